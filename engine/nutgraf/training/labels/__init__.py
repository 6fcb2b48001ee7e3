"""Model-labelled data, kept as places in the corpora so that none of their text is here."""
