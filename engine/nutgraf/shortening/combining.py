"""From the cuts that may be made, the likeliest versions of each length."""

from collections.abc import Iterable
from operator import itemgetter

from nutgraf.shortening.cutter.appraisal import Appraisal, Cut
from nutgraf.shortening.masks import first_of, last_of, mask_of, run
from nutgraf.shortening.model import Version
from nutgraf.shortening.tree import Tree
from nutgraf.shortening.wording import Wording

_FEWEST_WORDS = 4
_PER_LENGTH = 2
_MOST_VERSIONS = 20
_BEAM = 60
_HOPELESS = 7.0
"""How far a version's odds may fall below the best one's."""

_Draft = tuple[float, int, int, tuple[Cut, ...]]
"""A version's odds, its mask, the tokens that no further cut may touch, and its cuts."""


def combine(
    tree: Tree, appraisal: Appraisal, whole: int, cuts: Iterable[tuple[Cut, ...]], wording: Wording
) -> tuple[Version, ...]:
    """Longest first. `whole` is the sentence once tidied. Each group of cuts is made as one."""
    counted = whole & tree.counted
    drafts: list[_Draft] = [(appraisal.odds, whole, 0, ())]
    uncut = appraisal.odds
    for group in cuts:
        gain, gone, reach = _effect(tree, group, whole)
        # A cut of what tidying took anyway only adds to the odds.
        made = group if gone else ()
        uncut += 0 if gone else max(gain, 0)
        drafts += [
            (odds + gain, mask & ~gone, taken | reach, cuts + made)
            for odds, mask, taken, cuts in drafts
            if not taken & reach
        ]
        if len(drafts) > _BEAM:
            drafts[1:] = _best(drafts[1:], counted, each=_PER_LENGTH + 1)
    shorter = [draft for draft in drafts if (draft[1] ^ whole) & counted]
    shorter = _best(shorter, counted, each=_PER_LENGTH)[: _MOST_VERSIONS - 1]
    shorter.sort(key=lambda draft: -(draft[1] & counted).bit_count())
    chosen = [(min(uncut, 0), whole, 0, ()), *shorter]
    return tuple(
        Version(mask, (mask & counted).bit_count(), odds, made, wording)
        for odds, mask, _, made in chosen
    )


def _effect(tree: Tree, group: tuple[Cut, ...], whole: int) -> tuple[float, int, int]:
    gain, gone, reach = 0.0, 0, 0
    for cut in group:
        taken, touched = _extent(tree, cut, whole)
        gain, gone, reach = gain + cut.gain, gone | taken, reach | touched
    if len(group) > 1:  # the comma before a relative pronoun
        gone |= (group[0].tokens & tree.words) >> 1
    return gain, gone, reach


def _extent(tree: Tree, cut: Cut, whole: int) -> tuple[int, int]:
    """The tokens that a cut takes, and the run from its first word to the next that stays.

    Separators at its ends are left for the wording to judge. Paired marks go with the last word
    between them.
    """
    words = cut.tokens & tree.words
    first, last = first_of(words), last_of(words)
    reach = run(first, tree.word_after(last) or tree.size)
    gone = run(first, last) | reach & tree.keyed("'", "?", "!", "...")
    for pair in (*tree.quotations, *tree.brackets):
        marks = mask_of(mark for mark in (pair.opening, pair.closing) if mark is not None)
        if pair.mask & tree.words & whole & ~words:
            gone &= ~marks
        elif pair.mask & words:
            gone |= pair.mask & ~tree.separators
    return gone if words & whole else 0, reach


def _best(drafts: list[_Draft], counted: int, *, each: int) -> list[_Draft]:
    """The likeliest of each length, then the next likeliest of each, and so on."""
    drafts.sort(key=itemgetter(0), reverse=True)
    ranks: list[list[_Draft]] = [[] for _ in range(each)]
    rivals: dict[int, list[int]] = {}
    for draft in drafts:
        if draft[0] < drafts[0][0] - _HOPELESS:
            break
        words = draft[1] & counted
        seen = rivals.setdefault(words.bit_count(), [])
        if len(seen) < each and words not in seen and words.bit_count() >= _FEWEST_WORDS:
            ranks[len(seen)].append(draft)
            seen.append(words)
    return [draft for rank in ranks for draft in rank]
