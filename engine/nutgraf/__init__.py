"""Story highlights for news drafts: text in, plain data out."""
