"""What the story as a whole says about a sentence: who speaks, and whether it still stands."""
