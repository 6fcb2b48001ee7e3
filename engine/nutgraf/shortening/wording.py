"""Turn the tokens that a version keeps into finished text."""

from dataclasses import dataclass
from functools import cached_property

from nutgraf.shortening.masks import indices_of, run
from nutgraf.shortening.punctuation import Punctuation
from nutgraf.shortening.surface import Surface

_CLOSING_MARKS = {'"': '"', "“": "”", "'": "'", "‘": "’", "«": "»", "„": "“"}
_OPENING_MARKS = {"”": "“", "»": "«"}
_SCHEMES = ("http", "https", "www")
_MISMATCHED = ('“"', '"”', "””", "““")


@dataclass(frozen=True, slots=True)
class Rewrite:
    """Another form for one token, used in the versions that have none of the `obstacles`."""

    index: int
    form: str
    obstacles: int


class Wording:
    """Renders versions of one sentence."""

    def __init__(self, surface: Surface, rewrite: Rewrite | None = None) -> None:
        self._surface = surface
        self._rewrite = rewrite
        self._punctuation = Punctuation(surface)

    def punctuate(self, mask: int) -> tuple[int, ...]:
        """The tokens to print."""
        return tuple(indices_of(self._punctuation.printed(mask)))

    def text(self, kept: tuple[int, ...], mask: int) -> str:
        surface, rewrite = self._surface, self._rewrite
        parts: list[str] = []
        capitalised = is_mended = False
        previous = -1
        for index in kept:
            token = self._matching_marks.get(index) or surface.tokens[index]
            if rewrite and rewrite.index == index and not rewrite.obstacles & mask:
                token = rewrite.form
            if index in self._dashes and not mask & surface.words & run(*self._dashes):
                token = ","  # Something else needs a pause where a pair of dashes stood.
            if not capitalised and surface.words >> index & 1:
                capitalised = True
                is_address = token in _SCHEMES or "." in token or surface.key(index + 1) == "@"
                if token.partition("-")[0].islower() and not is_address:  # nor is eBay altered
                    token = token[0].upper() + token[1:]
            if parts and token != "," and (is_mended or self._is_spaced(previous, index)):
                parts.append(" ")
            parts.append(token)
            previous, is_mended = index, token == "," != surface.tokens[index]
        return self._balanced("".join(parts), mask)

    def _is_spaced(self, left: int, right: int) -> bool:
        surface = self._surface
        if right == left + 1:
            return surface.spaced[right]
        leans_left = not surface.spaced[right] and not surface.counted >> right & 1
        opens = any(pair.opening == left for pair in (*surface.quotations, *surface.brackets))
        follows_dash = surface.keys[left] == "--" and not surface.spaced[left + 1]
        return not (leans_left or opens or follows_dash)

    def _balanced(self, text: str, mask: int) -> str:
        """Supply the mark that a quotation has in another sentence."""
        tokens = self._surface.tokens
        for pair in reversed(self._surface.quotations):
            if pair.closing is None and pair.opening is not None and mask >> pair.opening & 1:
                text += _CLOSING_MARKS.get(tokens[pair.opening], "")
            elif pair.opening is None and pair.closing is not None and mask >> pair.closing & 1:
                text = _OPENING_MARKS.get(tokens[pair.closing], '"') + text
        return text

    @cached_property
    def _dashes(self) -> list[int]:
        """The sentence's pair of dashes, if it has just two."""
        dashes = indices_of(self._surface.separators & self._surface.keyed("--", "-"))
        return dashes if len(dashes) == 2 else []

    @cached_property
    def _matching_marks(self) -> dict[int, str]:
        """Mend a quotation that opens with one style of double mark and closes with another."""
        tokens = self._surface.tokens
        mended: dict[int, str] = {}
        for pair in self._surface.quotations:
            if pair.opening is not None and pair.closing is not None:
                marks = tokens[pair.opening] + tokens[pair.closing]
                if marks in _MISMATCHED:
                    mended |= {pair.opening: "“", pair.closing: "”"}
        return mended
