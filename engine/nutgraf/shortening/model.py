"""Cuts, and the versions that they make."""

from dataclasses import dataclass, field
from functools import cached_property

from nutgraf.shortening.wording import Wording


@dataclass(frozen=True, slots=True)
class Cut:
    """Words that may go together."""

    words: int
    """A mask of tokens."""
    risk: float
    """How often a cut of this kind spoils a bullet, before this sentence is considered."""
    top: int | None = None
    """The word that heads them, where they are one phrase."""
    leans_on: int = 0
    """If not empty, tokens of which at least one must stay."""
    trusts: tuple[int, ...] = ()
    """Words whose heads the parser must have right for the cut to be what it seems."""


@dataclass(frozen=True)
class Version:
    """One way to word a sentence. The text is made only when it is asked for."""

    mask: int
    """Bit `i` is set if token `i` of `words_of(sentence)` was not cut."""
    length: int
    """In words."""
    soundness: float
    """From 0 to 1: how sure it is that the cuts leave a sentence that an editor would pass."""
    gist: float
    """From 0 to 1: the share it holds of the words that people keep when they shorten."""
    _wording: Wording = field(repr=False, compare=False)

    @cached_property
    def kept(self) -> tuple[int, ...]:
        """The tokens of `text`, as ascending indices into `words_of(sentence)`."""
        return self._wording.punctuate(self.mask)

    @cached_property
    def text(self) -> str:
        """Capitalised, with no final stop."""
        return self._wording.text(self.kept, self.mask)
