"""The learned model of how each version of a sentence would read in a block."""
