"""Which words of its source a bullet leaves out, whoever wrote or edited the bullet."""

from collections import Counter
from difflib import SequenceMatcher
from itertools import groupby

from nutgraf.draft.model import Sentence
from nutgraf.language.words import FORMS_OF_SAY, Words, token_spans, words_of
from nutgraf.spans import Span


def cut_spans(sentence: Sentence, bullet: str) -> tuple[Span, ...]:
    """The runs of words that are missing from `bullet`, as spans of `sentence.text`."""
    source, wanted = _comparable(sentence.words), _comparable(words_of(bullet))
    blocks = SequenceMatcher(a=source, b=wanted, autojunk=False).get_matching_blocks()
    kept = {block.a + step for block in blocks for step in range(block.size)}
    # A bullet may move words, as when the attribution goes from its start to its end.
    moved = Counter(wanted) - Counter(source[place] for place in kept)
    for place, word in enumerate(source):
        if place not in kept and word[0].isalnum() and moved[word]:
            moved[word] -= 1
            kept.add(place)

    spans = token_spans(sentence.text)
    runs = (
        list(run) for is_kept, run in groupby(range(len(source)), kept.__contains__) if not is_kept
    )
    return tuple(
        Span(spans[run[0]][0], spans[run[-1]][1])
        for run in runs
        if any(source[place][0].isalnum() for place in run)
    )


def _comparable(words: Words) -> list[str]:
    return ["say" if key in FORMS_OF_SAY else key for key in words.keys]
