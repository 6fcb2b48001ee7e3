"""Train the default ranker, or adapt it to an archive."""
