"""Text in, `Draft` out: formats, furniture, sentences and their places in the raw text."""
