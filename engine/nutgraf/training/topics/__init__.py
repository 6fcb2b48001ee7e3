"""Learn the position policy, the desks and the signatures, and compile the WordNet tables."""
