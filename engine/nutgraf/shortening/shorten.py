"""Shorten one sentence, with no story around it."""

from collections.abc import Sequence

from nutgraf.draft.datelines import dateline_end
from nutgraf.shortening.model import Version
from nutgraf.shortening.versions import versions_of

_COST_OF_A_WORD_OVER = 0.8


def shorten(text: str, *, words: int = 14) -> str:
    """The best version within `words`, or as near to that as is safe."""
    sentence = " ".join(text.split())
    start, is_dateline = dateline_end(sentence)
    (versions,) = versions_of([sentence[start:] if is_dateline else sentence])
    return best_version(versions, words=words).text


def best_version(versions: Sequence[Version], *, words: int) -> Version:
    """A sound version that is a word too long beats a doubtful one that fits."""
    return max(
        versions,
        key=lambda version: (
            version.soundness
            * version.gist**0.5
            * _COST_OF_A_WORD_OVER ** max(version.length - words, 0)
        ),
    )
