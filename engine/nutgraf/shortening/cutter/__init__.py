"""The learned model of how a copy editor would cut a sentence."""
