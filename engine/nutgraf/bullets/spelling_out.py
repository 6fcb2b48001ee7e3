"""Give a body its full name in the first bullet that speaks of it."""

from collections.abc import Sequence

from nutgraf.context.bodies import Body, body_called, is_short_name
from nutgraf.context.quotations import quoting_of
from nutgraf.context.reading import Context
from nutgraf.language.words import token_spans, words_of
from nutgraf.syntax.parser import parse

_LONGEST_MODIFIER = 4
"""A longer name is too much to put in front of a noun."""
_DETERMINED = frozenset(("DT", "PRP$", "POS", "JJ"))
_NAMES_IT = frozenset(("known", "named", "called", "dubbed", "or"))
_SAYS_WHICH = frozenset(("for", "on", "that", "which", "where", "in", "at"))


def spelt_out(text: str, above: Sequence[str], context: Context) -> str:
    """`text` with the full name for its first short one that is certain."""
    told = " ".join((context.draft.title or "", *above))
    words = words_of(text)
    for place, token in enumerate(words.tokens):
        if not is_short_name(token) or place in quoting_of(text).quoted:
            continue
        is_initials = token.isupper()
        if words.keys[place - 1] != "the" and not is_initials:
            continue
        # Initials in the headline are the desk's choice. A noun there may have another sense.
        if token.lower() in words_of(told if is_initials else " ".join(above)).keys:
            continue
        body = body_called(token, context.draft.sentences)
        if body and body.name not in f"{told} {text}" and (fuller := _with(body, text, place)):
            return fuller
    return text


def _with(body: Body, text: str, place: int) -> str | None:
    """`text` with a name for the word at `place`, if that word stands alone."""
    words, spans = words_of(text), token_spans(text)
    [tree] = parse([text])
    if not tree.tags:
        return None
    before, after = ("", *tree.tags)[place], (*tree.tags, "")[place + 1]
    following, is_initials = (*words.keys, "")[place + 1], words.tokens[place].isupper()
    modifies = after.startswith("NN") or after == "JJ"
    if before in ("NNP", "-LRB-") or after in ("NNP", "CD") or following in (")", "of"):
        return None
    if modifies and (words.tokens[place].islower() or body.name.count(" ") >= _LONGEST_MODIFIER):
        return None
    if not _NAMES_IT.isdisjoint(words.keys[max(place - 2, 0) : place]):
        return None
    if following in _SAYS_WHICH and not is_initials:
        return None
    (start, end), name = spans[place], body.name
    article = words.keys[place - 1] if place else ""
    if article in ("a", "an"):
        has_vowel = name[0] in "AEIOU" and not name.startswith(("U.S.", "Uni", "Eu"))
        start, name = spans[place - 1][0], f"{'an' if has_vowel else 'a'} {name}"
    elif article == "the" and not (body.has_article or is_initials):
        start = spans[place - 1][0]
    elif body.has_article and not modifies and before not in _DETERMINED:
        name = f"the {name}"
    if start == 0 or text.endswith(": ", 0, start):
        name = name[0].upper() + name[1:]
    return text[:start] + name + text[end:]
