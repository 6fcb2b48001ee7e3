"""Train the critic on model-labelled candidate bullets."""
