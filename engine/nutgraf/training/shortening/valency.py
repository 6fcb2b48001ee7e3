"""Count, in parsed news, what each word is followed by."""

from collections import Counter
from collections.abc import Iterable

from nutgraf.shortening.needs import completions, frame_of
from nutgraf.shortening.times import is_day
from nutgraf.shortening.tree import Tree

_FEWEST_USES = 12
_BOUND_SHARE = 0.2
_LOOSE_BOUND_SHARE = 0.5
_LOOSE_OPENERS = ("in", "at", "after", "when", "that", "who")
_FINISHED_SHARE = 0.15
_ALONE_SHARE = 0.25


def count_valency(trees: Iterable[Tree]) -> dict[str, list[str]]:
    """The tables that `shortening.needs` reads."""
    uses: Counter[str] = Counter()
    finished: Counter[str] = Counter()
    followed: Counter[tuple[str, str]] = Counter()
    for tree in trees:
        for head in tree.downwards:
            if _is_counted(tree, head):
                frame, phrases = frame_of(tree, head), completions(tree, head)
                uses[frame] += 1
                finished[frame] += not phrases
                openers = {tree.keys[tree.first(p)] for p in phrases if not is_day(tree, p)}
                followed.update((frame, opener) for opener in openers)
    common = {frame: count for frame, count in uses.items() if count >= _FEWEST_USES}
    bonds = [
        f"{frame} {opener}"
        for (frame, opener), count in followed.items()
        if frame in common
        and count / common[frame]
        > (_LOOSE_BOUND_SHARE if opener in _LOOSE_OPENERS else _BOUND_SHARE)
    ]
    unfinished = [
        frame
        for frame, count in common.items()
        if finished[frame] / count < (_ALONE_SHARE if frame.endswith("alone") else _FINISHED_SHARE)
    ]
    return {"bonds": sorted(bonds), "unfinished": sorted(unfinished)}


def _is_counted(tree: Tree, index: int) -> bool:
    if tree.is_verb(index):
        # "What happened" and "the film that opened" end where a sentence could not.
        is_relative = tree.labels[index] == "relcl" or tree.tags[tree.first(index)].startswith("W")
        return not is_relative and tree.labels[index] not in ("aux", "auxpass", "amod", "prep")
    return tree.tags[index] == "NN" and tree.labels[index] in ("dobj", "pobj")
