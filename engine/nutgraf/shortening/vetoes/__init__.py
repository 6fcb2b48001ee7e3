"""The rules of meaning and grammar that overrule the cutter."""
