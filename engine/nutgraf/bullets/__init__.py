"""From scored sentences to the bullets of a block."""
