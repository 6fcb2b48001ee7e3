"""Builds and measures the models. Nothing that runs for a writer imports this package."""
