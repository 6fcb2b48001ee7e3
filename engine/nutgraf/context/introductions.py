"""The draft's own words for who someone is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from nutgraf.context.bodies import name_end
from nutgraf.context.cast import Mention, Person
from nutgraf.context.people import HONORIFICS, given_names, is_person_noun
from nutgraf.draft.model import Sentence
from nutgraf.language.names import is_common
from nutgraf.language.wordlists import word_set
from nutgraf.language.words import Words, token_spans
from nutgraf.syntax.parser import Parse, parse

_LONGEST_TITLE = 7
_LONGEST_DESCRIPTION = 12
_MODIFIER_TAGS = frozenset(("NN", "NNS", "NNP", "NNPS", "JJ", "JJS"))
_MODIFIER_LABELS = frozenset(("compound", "nmod", "amod"))
_POSSESSIVES = frozenset(("his", "her", "their", "its", "my", "our", "whose", "another"))
_ALSO_VERBS = frozenset(
    ("guard", "coach", "judge", "host", "partner", "guide", "sponsor", "witness", "suspect", "head")
) | {"chair", "nurse", "mentor", "champion", "rival", "star", "counsel", "father", "whip", "pilot"}
_OPENS_A_DESCRIPTION = frozenset(("a", "an", "the", "former", "author", "one"))
_ENDS_A_DESCRIPTION = frozenset((",", ".", ";", ":", "--", "(", "who", "whose"))
_PROPER = frozenset(("NNP", "NNPS"))
_AFTER_A_HEAD = frozenset(("IN", "TO", "CC"))
_OPENS_A_TAIL = frozenset(("IN", "WDT", "VBG", "VBN"))
_AFTER_AN_AFFILIATION = frozenset((",", ".", "VBD", "VBZ"))
_DEFINES = (("is", "a"), ("is", "an"), ("is", "the"))
_DESCRIBES = frozenset(("appos", "attr"))
_HOLDS_A_JOB = frozenset(
    ("served", "serves", "headed", "heads", "leads", "runs", "ran", "chairs", "directs", "owns")
) | {"represents", "teaches", "studies", "oversees", "manages", "founded", "works", "worked"}
_PARTY = re.compile(r"[DRI]-[A-Z][a-z]+\.")
_ELSEWHEN = re.compile(r"^[\"“]|\b(?:19|20)\d\d\b|\bwhen\b|\bago\b")
_MOST_PLACES = 2
"""Each has to be parsed."""


@dataclass(frozen=True, slots=True)
class Introduction:
    name: str
    """With any affiliation: "Ana Reyes of the Harbor Institute"."""
    title: str = ""
    """What goes before the name: "former Mayor"."""
    description: str = ""
    """What follows it between commas: "an engineer at the port"."""

    @property
    def is_described(self) -> bool:
        return self.description.count(" ") > 1

    @property
    def titled(self) -> str:
        return f"{self.title} {self.name}".lstrip()


def introduction_of(person: Person) -> Introduction:
    """How the draft presents a person, in the first place where it says who they are."""
    first = _introduction_at(person.name, person.sentence, person.start, person.end)
    # Further down, a title in somebody's mouth or beside a year may not be today's.
    later = [
        (sentence, run.start, run.end)
        for sentence, run in person.namings
        if (run.titled or sentence.words.keys[run.end : run.end + 1] == (",",))
        and not _ELSEWHEN.search(sentence.text)
    ]
    found = (_introduction_at(person.name, *place) for place in later[:_MOST_PLACES])
    # "Owner" or "the reporter" says little away from its own sentence.
    telling = (e for e in found if e and (e.title.istitle() or " " in e.title or e.is_described))
    return first or next(telling, Introduction(person.name))


def _introduction_at(name: str, sentence: Sentence, start: int, end: int) -> Introduction | None:
    text, words = sentence.text, sentence.words
    [tree] = parse([text])
    if not tree.tags:
        return None
    spans = token_spans(text)

    def quote(start: int, end: int) -> str:
        phrase = text[spans[start][0] : spans[end - 1][1]] if start < end else ""
        return _uncapitalised(phrase, words, tree) if start == 0 else phrase

    if title := quote(_title_start(words, tree, start), start):
        return Introduction(name, title=title)
    if place := _description_after(words, tree, end) or _description_before(
        words, tree, start, end
    ):
        return Introduction(name, description=quote(*place))
    if stop := _affiliation_end(words, tree, end):
        return Introduction(f"{name} {quote(end, stop)}")
    return None


def is_introduced(words: Words, mention: Mention) -> bool:
    """Whether the words around a name say who it is."""
    keys = words.keys
    if mention.end - mention.start < len(mention.person.name.split()[:2] if mention.person else ()):
        return mention.start > 0 and keys[mention.start - 1] in word_set("formal-titles")
    before = keys[max(mention.start - 4, 0) : mention.start]
    if before and before[-1] not in HONORIFICS and is_person_noun(before[-1].removesuffix("s")):
        return True
    attached = bool(before) and (before[-1] == "," or words.tokens[mention.start - 1].istitle())
    if attached and any(map(is_person_noun, before)):
        return True
    after = keys[mention.end : mention.end + 9]
    return bool(after) and (
        after[0] == "of"
        or after[:2] == (",", "who")
        or (after[0] in (",", "is", "was", "as") and any(map(is_person_noun, after)))
    )


def _title_start(words: Words, tree: Parse, name: int) -> int:
    """Where the title before a name starts: all of it or none, lest "former" be left behind."""
    keys, start = words.keys, name
    while start and name - start <= _LONGEST_TITLE and _modifies(words, tree, start - 1, name):
        start -= 1
    title = keys[start:name]
    has_role = any(is_person_noun(key) and key not in HONORIFICS for key in title)
    has_role &= not (title and _is_plural_title(title[-1]))
    is_whole = len(title) <= _LONGEST_TITLE and not (start and _goes_on(words, tree, start - 1))
    # In "hired to guard Tom Vail", the word before the name is a verb.
    lone = title[0] if len(title) == 1 and words.tokens[start].islower() else ""
    may_be_verb = lone in _ALSO_VERBS and keys[start - 1] not in (
        "said",
        "says",
        "by",
        "with",
        "of",
    )
    if not (has_role and is_whole) or may_be_verb:
        return name
    # In "tireless campaigner Sen. Reyes", the rank is enough and the rest is the writer's colour.
    ranks = (
        place
        for place in range(start + 1, name)
        if words.tokens[place - 1].islower()
        and is_person_noun(keys[place - 1])
        and keys[place].endswith(".")
        and is_person_noun(keys[place])
    )
    return next(ranks, start)


def _is_plural_title(key: str) -> bool:
    """As in "Sens. Reyes and Vail"."""
    singular = key[:-2] + "." if key.endswith("s.") else key.removesuffix("s")
    return is_person_noun(singular) and not is_person_noun(key)


def _goes_on(words: Words, tree: Parse, place: int) -> bool:
    """Whether the token before a title may be more of it."""
    key = words.keys[place]
    if key == "of":
        return place > 0 and words.tokens[place - 1].istitle()
    if key == "and":
        is_modifier = place > 0 and tree.labels[place - 1] in (*_MODIFIER_LABELS, "conj")
        return is_modifier and not _is_surname(words, place - 1)
    return (
        key in _POSSESSIVES
        or key in ("'s", "'", "-", "--", "/", "then", "fellow")
        or (tree.tags[place] in ("VBN", "NN", "JJ", "CD") and not key.endswith("day"))
        or (tree.heads[place] > place and tree.labels[place] in _MODIFIER_LABELS)
    )


def _is_surname(words: Words, place: int) -> bool:
    token, has_given_name = words.tokens[place], place and words.tokens[place - 1] in given_names()
    return token.istitle() and bool(has_given_name or not is_common(token))


def _modifies(words: Words, tree: Parse, place: int, name: int) -> bool:
    token, key = words.tokens[place], words.keys[place]
    if key == "of":  # Secretary of State
        head = words.keys[place - 1] if place else ""
        heads_a_title = is_person_noun(head) or head in word_set("institution-nouns")
        return (
            heads_a_title
            and words.tokens[place - 1].istitle()
            and words.tokens[place + 1].istitle()
            and place + 1 < name
        )
    if tree.tags[place] == "POS":  # Marlow County Sheriff's spokesman, teachers' union president
        return place > 0 and (words.tokens[place - 1].istitle() or key == "'") and place + 1 < name
    is_tie = key in word_set("connectives") or key in ("fellow", "then") or key.endswith("day")
    if is_tie or not words.stems[place] or key in word_set("speech-verbs"):
        return False
    if key in ("former", "acting", "retired", "outgoing", "incoming", "ousted", "late", "interim"):
        return True
    if (token[0].isupper() and place > 0) or is_person_noun(key):
        return True
    return tree.heads[place] > place and (
        tree.labels[place] in _MODIFIER_LABELS
        or (tree.tags[place] in _MODIFIER_TAGS and place == 0)
    )


def _description_after(words: Words, tree: Parse, end: int) -> tuple[int, int] | None:
    """As in "Ana Reyes, an engineer at the port," or "Ana Reyes is an engineer at the port"."""
    keys, start = words.keys, end + 1
    is_defined = keys[end : start + 1] in _DEFINES and tree.heads[end - 1] == tree.heads[end] == end
    if keys[end:start] != (",",) and not is_defined:
        return None
    if keys[start + 1 : start + 2] == (",",) and keys[start][0].isdigit():
        start += 2  # An age.
    if start < len(keys) and _PARTY.fullmatch(words.tokens[start]):
        return start, start + 1
    if keys[start : start + 1] == ("who",):
        return _job_clause(words, tree, start)
    stop = _stop(keys, start)
    # "And" may stand among the modifiers: "the energy and mining minister".
    ends = (p for p in range(start, stop) if tree.tags[p] in _AFTER_A_HEAD)
    head_end = next((p for p in ends if keys[p] != "and" or is_person_noun(keys[p - 1])), stop)
    if head_end == start or not is_person_noun(keys[head_end - 1]):
        return None
    if keys[head_end : head_end + 1] == ("and",) and tree.labels[head_end - 1] not in _DESCRIBES:
        return None  # One of a list.
    # The first of two descriptions is still true: "a lawyer for the union and a former judge".
    second = (
        p
        for p in range(head_end, stop - 1)
        if keys[p] == "and" and keys[p + 1] in _OPENS_A_DESCRIPTION
    )
    stop = next(second, stop)
    # So is the start of a long one, unless the rest says which: "the head of the board that".
    breaks = [
        p
        for p in range(head_end, stop)
        if tree.tags[p] in _OPENS_A_TAIL
        and (tree.tags[p - 1] in _PROPER or (keys[start] in ("a", "an") and p > head_end))
        and keys[p] != "of"
        and (tree.tags[p][0] != "I" or tree.tags[p - 1] not in _PROPER or keys[p + 1] != "the")
        and (tree.tags[p][0] != "I" or not words.tokens[p + 1][0].isupper())
    ]
    stops = (p for p in (stop, *reversed(breaks)) if _is_whole_description(words, tree, start, p))
    return (start, stop) if (stop := next(stops, 0)) else None


def _stop(keys: Sequence[str], start: int) -> int:
    return next((p for p in range(start, len(keys)) if keys[p] in _ENDS_A_DESCRIPTION), len(keys))


def _is_whole_description(words: Words, tree: Parse, start: int, stop: int) -> bool:
    # The comma may be inside it: "the chief of the Dover, Ohio, police".
    runs_on = (
        tree.tags[stop - 1 : stop + 2] == ("NNP", ",", "NNP")
        and "," in words.keys[stop + 2 : stop + 4]
    )
    fits = stop - start <= _LONGEST_DESCRIPTION
    return fits and not runs_on and _is_plain_phrase(words, tree, start, stop)


def _job_clause(words: Words, tree: Parse, start: int) -> tuple[int, int] | None:
    """As in "who runs the port", which may be all that the draft says of someone."""
    keys, stop = words.keys, _stop(words.keys, start + 1)
    is_job = not _HOLDS_A_JOB.isdisjoint(keys[start + 1 : start + 2])
    is_whole = is_job and stop > start + 2 and _is_whole_description(words, tree, start + 2, stop)
    return (start, stop) if is_whole and stop - start <= _LONGEST_DESCRIPTION else None


def _affiliation_end(words: Words, tree: Parse, end: int) -> int:
    """Where "of the Harbor Institute" ends after a name, or 0."""
    keys = words.keys
    start = end + 1 + (keys[end + 1 : end + 2] == ("the",))
    is_name = not _PROPER.isdisjoint(tree.tags[start : start + 1])
    if keys[end : end + 1] != ("of",) or tree.heads[end] != end - 1 or not is_name:
        return 0
    stop = name_end(words, start)
    is_whole = stop == len(keys) or tree.tags[stop] in _AFTER_AN_AFFILIATION
    return stop if is_whole and "and" not in keys[start:stop] else 0


def _description_before(words: Words, tree: Parse, name: int, end: int) -> tuple[int, int] | None:
    """As in "the port's chief engineer, Ana Reyes"."""
    comma, noun = name - 1, tree.heads[end - 1]
    if comma < 1 or words.keys[comma] != "," or tree.labels[end - 1] != "appos":
        return None
    if noun >= comma or not is_person_noun(words.keys[noun]):
        return None
    start = noun
    while start and (
        start <= tree.heads[start - 1] <= noun or "'s" in words.keys[start - 1 : start + 1]
    ):
        start -= 1
    fits = 2 < comma - start <= _LONGEST_DESCRIPTION and _is_plain_phrase(words, tree, start, comma)
    return (start, comma) if fits else None


def _is_plain_phrase(words: Words, tree: Parse, start: int, end: int) -> bool:
    return (
        all(
            key not in _POSSESSIVES and key not in ('"', ",", "other")
            for key in words.keys[start:end]
        )
        and not any(tag in ("VBD", "VBZ", "VBP", "MD", "PRP") for tag in tree.tags[start:end])
        and tree.tags[end - 1].startswith("NN")
    )


def _uncapitalised(phrase: str, words: Words, tree: Parse) -> str:
    """A phrase that opened its sentence, as it would stand inside one."""
    first, *rest = phrase.split() or [""]
    if not rest:
        is_plain = is_common(first) and first.lower() not in word_set("formal-titles")
    else:
        is_plain = (is_common(first) or not words.stems[0]) and (
            rest[0].islower() or tree.tags[0] in ("JJ", "DT", "VBN", "VBG")
        )
    return phrase[:1].lower() + phrase[1:] if is_plain else phrase
