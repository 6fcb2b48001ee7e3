"""Measures rankers on stories that have highlights, as the AURUM paper does."""
