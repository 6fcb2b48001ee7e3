"""Short versions of one sentence, made by deleting words and never changing what it claims."""
