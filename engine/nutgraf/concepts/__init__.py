"""The concepts that a draft keeps coming back to, counted over WordNet."""
