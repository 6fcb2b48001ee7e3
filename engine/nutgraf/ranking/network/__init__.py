"""The default ranker: a small neural network, run in numpy."""
