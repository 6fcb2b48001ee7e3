"""Errors that a user can mend. Each message names the cause and holds no draft text."""


class NutgrafError(Exception):
    """Base of every error that is meant to be shown to a person."""


class DraftError(NutgrafError):
    """A draft cannot be read, or cannot be edited safely."""


class SettingsError(NutgrafError):
    """A setting is unknown or has a bad value."""


class ModelError(NutgrafError):
    """A model is missing, damaged or too new."""


class CorpusError(NutgrafError):
    """Stories for training or evaluation cannot be used."""
