"""Rankers give each sentence a score; selection turns scores into sources."""
