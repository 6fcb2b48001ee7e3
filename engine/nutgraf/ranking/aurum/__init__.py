"""AURUM (Kastner and Monz, 2009): a maximum-entropy ranker over 21 features of a sentence."""
