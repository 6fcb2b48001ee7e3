"""The draft's own words for who someone is."""

from dataclasses import dataclass

from nutgraf.context.cast import Mention, Person
from nutgraf.context.people import HONORIFICS, is_person_noun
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


@dataclass(frozen=True, slots=True)
class Introduction:
    name: str
    title: str = ""
    """What goes before the name: "former Mayor"."""
    description: str = ""
    """What follows it between commas: "an engineer at the port"."""

    @property
    def titled(self) -> str:
        return f"{self.title} {self.name}".lstrip()


def introduction_of(person: Person) -> Introduction:
    """How the draft presents a person where it first gives the full name."""
    text, words = person.sentence.text, person.sentence.words
    [tree] = parse([text])
    if not tree.tags:
        return Introduction(person.name)
    spans = token_spans(text)

    def quote(start: int, end: int) -> str:
        phrase = text[spans[start][0] : spans[end - 1][1]] if start < end else ""
        return _uncapitalised(phrase, words, tree) if start == 0 else phrase

    if title := quote(_title_start(words, tree, person.start), person.start):
        return Introduction(person.name, title=title)
    place = _description_after(words, tree, person.end) or _description_before(words, tree, person)
    return Introduction(person.name, description=quote(*place) if place else "")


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
    return start if has_role and is_whole and not may_be_verb else name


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
    return words.tokens[place].istitle() and not is_common(words.tokens[place])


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
    keys, start = words.keys, end + 1
    if keys[end:start] != (",",):
        return None
    if keys[start + 1 : start + 2] == (",",) and keys[start][0].isdigit():
        start += 2  # An age.
    stop = next((p for p in range(start, len(keys)) if keys[p] in _ENDS_A_DESCRIPTION), len(keys))
    head_end = next((p for p in range(start, stop) if tree.tags[p] in ("IN", "TO", "CC")), stop)
    if head_end == start or not is_person_noun(keys[head_end - 1]):
        return None
    # The first of two descriptions is still true: "a lawyer for the union and a former judge".
    second = (
        p
        for p in range(head_end, stop - 1)
        if keys[p] == "and" and keys[p + 1] in _OPENS_A_DESCRIPTION
    )
    stop = next(second, stop)
    fits = stop - start <= _LONGEST_DESCRIPTION and _is_plain_phrase(words, tree, start, stop)
    is_listed = keys[head_end : head_end + 1] == ("and",) and tree.labels[head_end - 1] != "appos"
    # The comma may be inside it: "the chief of the Dover, Ohio, police".
    runs_on = (
        tree.tags[stop - 1 : stop + 2] == ("NNP", ",", "NNP") and "," in keys[stop + 2 : stop + 4]
    )
    return (start, stop) if fits and not (is_listed or runs_on) else None


def _description_before(words: Words, tree: Parse, person: Person) -> tuple[int, int] | None:
    """As in "the port's chief engineer, Ana Reyes"."""
    comma, noun = person.start - 1, tree.heads[person.end - 1]
    if comma < 1 or words.keys[comma] != "," or tree.labels[person.end - 1] != "appos":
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
