"""Follow quotation marks from sentence to sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from nutgraf.draft.model import Draft, Paragraph
from nutgraf.language.wordlists import word_set
from nutgraf.language.words import token_spans, words_of

_CLOSERS = {"“": "”", "‘": "’", "«": "»", '"': '"', "'": "'"}
_MARKS = frozenset("\"'")
_BEFORE_AN_OPENER = frozenset(" ([—–-:")
_LONGEST_SIGNATURE = 45
"""Of a post, as in "(@reyes) September 12, 2031"."""
_BRINGS_IN_WORDS = frozenset(
    ("answer", "excerpt", "reads", "statement", "states", "tweet", "tweeting", "tweets", "twitter")
) | {"via", "words", "writing"}
_LEAD_IN = 9
"""How many tokens before a colon may say that somebody's words follow."""
_CLIPPED = frozenset(("em", "n", "til", "cause"))


@dataclass(frozen=True, slots=True)
class Quoting:
    """How one sentence lies among quotation marks."""

    quoted: frozenset[int] = frozenset()
    """The tokens inside quotations, the marks included."""
    opened: str = ""
    """The mark of a quotation that an earlier sentence left open."""
    unclosed: str = ""
    """The mark of a quotation that this sentence leaves open."""
    whole: bool = False
    """Every word is quoted, so nothing in the sentence says who speaks."""
    stray: bool = False
    """It closes a quotation that nothing opened."""

    def balance(self, text: str) -> str:
        """The sentence's `text` with the marks that it needs in order to stand alone."""
        return self.opened + text + _CLOSERS.get(self.unclosed, "")


def quotings(draft: Draft) -> Iterator[Quoting]:
    """One for each sentence. A block quote or an embedded post counts as a quotation."""
    mark, paragraph = "", None
    for sentence in draft.sentences:
        # A quotation that runs on repeats its opening mark in each paragraph.
        if sentence.paragraph != paragraph or sentence.text[:1] in (mark, "“"):
            mark, paragraph = "", sentence.paragraph
        quoting = quoting_of(sentence.text, mark)
        mark = quoting.unclosed
        if _is_set_apart(draft.paragraphs[sentence.paragraph]) and not quoting.quoted:
            quoting = quoting_of(sentence.text, '"')
        yield quoting


def excerpts(draft: Draft, quotings: Sequence[Quoting]) -> set[int]:
    """The sentences of a paragraph under "Reyes wrote:" that has no marks.

    They are not the writer's own, and nothing shows whether they are the speaker's exact words.
    """
    verbs = word_set("speech-verbs") | _BRINGS_IN_WORDS
    places = {
        sentence.paragraph + 1
        for sentence in draft.sentences
        if sentence.text.endswith(":") and not verbs.isdisjoint(sentence.words.keys[-_LEAD_IN:])
    }
    return {
        sentence.index
        for sentence, quoting in zip(draft.sentences, quotings, strict=True)
        if sentence.paragraph in places
        and not (0 in quoting.quoted or draft.paragraphs[sentence.paragraph].listed)
    }


def _is_set_apart(paragraph: Paragraph) -> bool:
    return paragraph.quoted or " (@" in paragraph.text[-_LONGEST_SIGNATURE:]


@lru_cache(maxsize=1024)
def quoting_of(text: str, opened: str = "") -> Quoting:
    words = words_of(text)
    if not opened and _MARKS.isdisjoint(words.keys):
        return Quoting()
    quoted, mark, stray = set(), opened, False
    for place, (start, end) in enumerate(token_spans(text)):
        key = words.keys[place]
        if mark:
            quoted.add(place)
            if key in _MARKS and (key == "'") == (mark in "'‘") and _closes(text, start, end):
                mark = ""
        elif key in _MARKS:
            following = words.keys[place + 1] if place + 1 < len(words.keys) else ""
            if _opens(text, start, following):
                quoted.add(place)
                mark = text[start]
            elif _is_stray(text, start):
                stray = True
    whole = all(place in quoted or not key[0].isalnum() for place, key in enumerate(words.keys))
    return Quoting(frozenset(quoted), opened, mark, whole and bool(quoted), stray)


def _opens(text: str, start: int, following: str) -> bool:
    mark = text[start]
    if mark not in _CLOSERS or not following or text[start - 1 : start].isalpha():
        return False
    if mark in "'‘" and (following in _CLIPPED or (following[0].isdigit() and "s" in following)):
        return False  # rock 'n' roll, the '90s
    return mark not in _MARKS or start == 0 or text[start - 1] in _BEFORE_AN_OPENER


def _is_stray(text: str, start: int) -> bool:
    """Whether a mark is no inch sign or apostrophe."""
    before, rest = text[start - 1], text[start + 1 :]
    if text[start] in "'‘’":
        return (before in ".,!?" and text[start - 2].islower()) or (
            before != "s" and not rest.strip(".")
        )
    return not before.isdigit()


def _closes(text: str, start: int, end: int) -> bool:
    mark, before, after = text[start], text[start - 1 : start], text[end : end + 1]
    if mark in "“‘«" or (before in ("", " ") and after.isalnum()):
        return False
    if mark in "'’" and before == "s" and after == " ":  # The miners' union, if a closer follows.
        return not any(stop + mark in text[end:] for stop in ".,?!")
    return True
