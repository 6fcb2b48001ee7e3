"""Teach the parser."""
