"""Shorten one sentence, with no story around it."""

from collections.abc import Sequence

from nutgraf.draft.datelines import dateline_end
from nutgraf.shortening.model import Version
from nutgraf.shortening.versions import versions_of

_STRICTNESS = 3


def shorten(text: str, *, words: int = 14) -> str:
    """The best version within `words`, or as near to that as is safe."""
    sentence = " ".join(text.split())
    start, is_dateline = dateline_end(sentence)
    (versions,) = versions_of([sentence[start:] if is_dateline else sentence])
    return best_version(versions, words=words).text


def best_version(versions: Sequence[Version], *, words: int) -> Version:
    """A sound version that is a word too long beats a doubtful one that fits."""

    def merit(version: Version) -> float:
        fit = words / max(version.length, words)
        return version.soundness * version.gist * fit**_STRICTNESS

    return max(versions, key=merit)
