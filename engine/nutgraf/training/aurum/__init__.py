"""Trains AURUM: phrase tables from one set of stories, then weights and threshold from another."""
