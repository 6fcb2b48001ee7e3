"""A bullet whose source has gone from the story.

A free paraphrase and a bullet that has lost its source look alike: neither is close to any one
sentence. The rest of the block tells them apart. Where the other bullets were cut from the story's
sentences, this one probably was too.
"""

from collections.abc import Iterator

from nutgraf.check.comparison import Comparison
from nutgraf.check.findings import Finding
from nutgraf.finding_codes import Code
from nutgraf.language.terms import terms_of

# The likeness that a bullet needs, by how many of its neighbours are cuttings.
_AMONG_PARAPHRASES = 0.1
_AMONG_SOME_CUTTINGS = 0.25
_AMONG_CUTTINGS = 0.5
# A short bullet has few words to share, and one synonym costs it a large part of them.
_PER_WORD = 0.03
_IF_SCATTERED = 0.21
_PIECED_SHARE = 0.8
_NEIGHBOURS = 6


def check_support(comparison: Comparison, *, details_hold: bool) -> Iterator[Finding]:
    """`details_hold` if the story has all the bullet's figures and names, as for a paraphrase."""
    closeness, words = comparison.closeness, len(comparison.bullet.text.split())
    if details_hold and closeness >= _AMONG_PARAPHRASES + _PER_WORD * words:
        return
    if closeness < _AMONG_CUTTINGS and closeness < _needed(comparison):
        message = "No sentence of the story is close to this bullet. Has its source been cut?"
        yield comparison.finding(Code.NO_SOURCE, message)


def _needed(comparison: Comparison) -> float:
    least = _IF_SCATTERED if _is_scattered(comparison) else _AMONG_PARAPHRASES
    return max(least, _needed_among_neighbours(comparison))


def _needed_among_neighbours(comparison: Comparison) -> float:
    block = comparison.draft.block
    others = [b for b in block.bullets[:_NEIGHBOURS] if b != comparison.bullet] if block else []
    cuttings = sum(Comparison(comparison.context, other).is_cutting for other in others)
    if cuttings == 0 or comparison.is_cutting or _is_pieced_together(comparison):
        return _AMONG_PARAPHRASES
    if cuttings == 1:
        return _AMONG_SOME_CUTTINGS if len(others) == 1 else _AMONG_PARAPHRASES
    return _AMONG_CUTTINGS if cuttings == len(others) else _AMONG_SOME_CUTTINGS


def _is_scattered(comparison: Comparison) -> bool:
    """Whether no sentence has even two of its words."""
    content, sentences = comparison.terms.content, comparison.draft.sentences
    return len(content) > 2 and all(len(content & terms_of(s.text).content) < 2 for s in sentences)


def _is_pieced_together(comparison: Comparison) -> bool:
    """Whether its sources hold most of its words between them."""
    content = comparison.terms.content
    held = {term for s in comparison.tracing.sources for term in terms_of(s.text).content}
    return len(content & held) >= _PIECED_SHARE * len(content)
