"""Learn which phrases a sentence can do without."""
