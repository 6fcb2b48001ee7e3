"""A sentence's versions."""

from dataclasses import dataclass, field
from functools import cached_property

from nutgraf.shortening.cutter.appraisal import Appraisal, Cut
from nutgraf.shortening.surface import Surface
from nutgraf.shortening.wording import Wording

_LENIENCE = 0.1
"""A sound cut is often unlikely, since an editor has many to choose from."""


@dataclass(frozen=True)
class Version:
    """One way to word a sentence. The text is made only when it is asked for."""

    mask: int
    """Bit `i` is set if token `i` of `words_of(sentence)` was not cut."""
    length: int
    """In words."""
    odds: float
    """The log of the chance that an editor makes exactly these cuts."""
    cuts: tuple[Cut, ...]
    _wording: Wording = field(repr=False, compare=False)

    @property
    def soundness(self) -> float:
        """From 0 to 1: how sure it is that the least likely cut leaves a good sentence."""
        return float(min((cut.chance for cut in self.cuts), default=1.0) ** _LENIENCE)

    @cached_property
    def kept(self) -> tuple[int, ...]:
        """The tokens of `text`, as ascending indices into `words_of(sentence)`."""
        return self._wording.punctuate(self.mask)

    @cached_property
    def text(self) -> str:
        """Capitalised, with no final stop."""
        return self._wording.text(self.kept, self.mask)


@dataclass(frozen=True, slots=True)
class Shortening:
    surface: Surface
    """A `Tree`, unless the sentence could not be parsed."""
    appraisal: Appraisal | None
    """None if it could not."""
    versions: tuple[Version, ...]
    """Longest first. The first is the whole sentence, tidied."""
