"""The last touches, which depend on the bullets above: who is who, and the full stop."""

from collections.abc import Sequence

from nutgraf.bullets.spelling_out import spelt_out
from nutgraf.bullets.wording import with_stop
from nutgraf.context.cast import Mention
from nutgraf.context.introductions import Introduction, introduction_of, is_introduced
from nutgraf.context.people import HONORIFICS, SUFFIXES, given_names, is_person_noun
from nutgraf.context.quotations import quoting_of
from nutgraf.context.reading import Context
from nutgraf.language.figures import WEEKDAYS
from nutgraf.language.names import is_common
from nutgraf.language.wordlists import word_set
from nutgraf.language.words import Words, token_spans, words_of
from nutgraf.settings import Settings

_BEFORE_A_BARE_NAME = frozenset(("said", "says", "that", "to", "with", "by", "against", "for"))
_CLOSES_A_PHRASE = frozenset(("", ":", ";", ")", ".", "--"))
_NO_ROOM_BEFORE = frozenset(("'s", "'", ",", "and", "(", "himself", "herself", "of"))
_NO_ROOM_AFTER = frozenset(("and", "whom", "which"))
_LONGEST_FIRST_SURNAME = 5
_MODIFIES_A_NAME = frozenset(("the", "a", "an", "his", "her", "their", "'s", "former", "late"))


def present(text: str, above: Sequence[str], context: Context, settings: Settings) -> str:
    """A wording as it should stand below the bullets `above`."""
    if settings.style == "short":
        text = _unintroduced(text, above, context)
    text = spelt_out(introduced(text, above, context), above, context)
    if (columnist := context.columnist) and any(each.startswith(columnist) for each in above):
        text = text.replace(f"{columnist}:", f"{_surnames(columnist)}:", 1)
    return with_stop(text) if settings.full_stop else text


def introduced(text: str, above: Sequence[str], context: Context) -> str:
    """`text` with the draft's introduction of each person whom no bullet above it names."""
    for mention in reversed(strangers(text, above, context)):
        if mention.person and mention.start not in quoting_of(text).quoted:
            text = _introduce(text, mention, introduction_of(mention.person))
    return text


def strangers(text: str, above: Sequence[str], context: Context) -> list[Mention]:
    """The first mention of each person who is neither named above nor introduced in `text`."""
    met = [mention for each in above for mention in context.cast.mentions(each)]
    found = []
    for mention in context.cast.mentions(text):
        is_byline = mention.start == 0 and context.columnist is not None
        is_known = any(
            other.person is mention.person
            if other.person and mention.person
            else other.surname == mention.surname
            for other in met
        )
        if not (is_known or is_byline or is_introduced(words_of(text), mention)):
            found.append(mention)
        met.append(mention)
    return found


def _surnames(byline: str) -> str:
    """Of all the writers, or else the whole byline."""
    names = [_surname(writer) for writer in byline.split(" and ")]
    return byline if any(" " in name for name in names) else " and ".join(names)


def _surname(writer: str) -> str:
    """The whole name, unless it is plain which part is the surname."""
    names = [name for name in writer.split() if name not in SUFFIXES]
    given = [name for name in names[:-1] if not name.endswith(".")]
    # A short name that is not known as a given name may be a surname put first: "Xu Lanting".
    comes_last = all(
        name in given_names() or (len(name) > _LONGEST_FIRST_SURNAME and not is_common(name))
        for name in given
    )
    is_simple = len(given) < 2 and "," not in writer and comes_last
    return names[-1] if is_simple else writer


def _unintroduced(text: str, above: Sequence[str], context: Context) -> str:
    """`text` with the surname alone for anyone whom a bullet above has introduced."""
    met = {mention.person for each in above for mention in context.cast.mentions(each)}
    for mention in reversed(context.cast.mentions(text)):
        person, words = mention.person, words_of(text)
        if (
            not person
            or person not in met
            or mention.end - mention.start < 2
            or mention.start in quoting_of(text).quoted
        ):
            continue
        spans = token_spans(text)
        start, end = spans[mention.start][0], spans[mention.end - 1][1]
        title = introduction_of(person).title
        if title and text[:start].lower().endswith(f"{title.lower()} "):
            start -= len(title) + 1
        is_free = start == 0 or text[:start].split()[-1].lower() in _BEFORE_A_BARE_NAME
        if (
            is_free
            and context.cast.goes_by_surname(person)
            and words.keys[mention.end : mention.end + 1] not in (("of",), ("(",), (",",))
        ):
            text = text[:start] + person.surname[0].upper() + person.surname[1:] + text[end:]
    return text


def _introduce(text: str, mention: Mention, introduction: Introduction) -> str:
    words, spans = words_of(text), token_spans(text)
    first, name = mention.start, introduction.titled
    before = words.keys[first - 1] if first else ""
    after = words.keys[mention.end] if mention.end < len(spans) else ""
    is_crowded = before not in HONORIFICS and _has_words_in_front(words, mention)
    if before in HONORIFICS:
        first -= 1
    if is_crowded:
        name = introduction.name
    elif introduction.description and after not in _NO_ROOM_BEFORE and before not in _NO_ROOM_AFTER:
        name += f", {introduction.description}" + ("" if after in _CLOSES_A_PHRASE else ",")
    start, end = spans[first][0], spans[mention.end - 1][1]
    if start == 0 or text.endswith(": ", 0, start):
        name = name[0].upper() + name[1:]
    return text[:start] + name + text[end:]


def _has_words_in_front(words: Words, mention: Mention) -> bool:
    """A name that already has a title or a modifier has no room for another."""
    if mention.start == 0:
        return False
    place = mention.start - 1
    token, key = words.tokens[place], words.keys[place]
    is_verb = key.endswith(("ed", "ing", "s")) or key in word_set("speech-verbs")
    # A full name may have a description that no list holds: "literary giant Ana Reyes".
    describes = token[0].isupper() or (mention.end - mention.start > 1 and not is_verb)
    is_label = describes and bool(words.stems[place]) and token not in WEEKDAYS
    return is_label or is_person_noun(key) or key in _MODIFIES_A_NAME or "-" in key.strip("-")
