"""Shorten one sentence, with no story around it."""

from collections.abc import Sequence

from nutgraf.draft.datelines import dateline_end
from nutgraf.shortening.model import Version
from nutgraf.shortening.versions import versions_of

_OVERRUN = 0.7
"""What each word over the budget costs, in log-odds."""
_LEAST_CHANCE = 0.1
"""Less likely cuts too often lose the point, or the grammar, to be made unread."""


def shorten(text: str, *, words: int = 14) -> str:
    """The best version within `words`, or as near to that as is safe."""
    sentence = " ".join(text.split())
    start, is_dateline = dateline_end(sentence)
    (versions,) = versions_of([sentence[start:] if is_dateline else sentence])
    return _best_version(versions, words=words).text


def _best_version(versions: Sequence[Version], *, words: int) -> Version:
    """A sound version that is a word too long beats a doubtful one that fits."""
    if versions[0].length <= words:
        return versions[0]
    sound = (each for each in versions if all(cut.chance >= _LEAST_CHANCE for cut in each.cuts))
    return max(sound, key=lambda each: each.odds - _OVERRUN * max(each.length - words, 0))
