"""What the engine knows of English words, whatever draft they stand in."""
