"""Turn a version of a sentence into words that can stand in a block, and note what they lack."""

from dataclasses import dataclass

from nutgraf.bullets.framing import Frame
from nutgraf.bullets.standing import Lean, Leaning, leanings
from nutgraf.context.kinds import Kind
from nutgraf.context.quotations import quoting_of
from nutgraf.context.reading import Context
from nutgraf.context.verdicts import verdict_words
from nutgraf.language.words import token_spans, words_of
from nutgraf.shortening.model import Version
from nutgraf.syntax.parser import parse

_FINITE = frozenset(("VBD", "VBZ", "VBP", "MD"))


@dataclass(frozen=True, slots=True)
class Wording:
    text: str
    """With its speaker, item or verdict, and a name for any pronoun that certainly has one."""
    leans: tuple[tuple[Lean, str], ...]
    """How it still leans on other sentences, each with the stem of the word that does."""
    dangling: int
    """A mask of the frame's tokens that point to nothing."""
    faithful: bool
    """False where the story would make it a false or unfair thing to say."""

    @property
    def stands_alone(self) -> bool:
        return not any(lean in (Lean.PERSON, Lean.LOOSE) for lean, _ in self.leans)


def wording_of(frame: Frame, version: Version, context: Context) -> Wording:
    text = version.text
    places = _source_places(frame, version)
    [tree] = parse([frame.text])
    tags = [tree.tags[place] if place is not None and tree.tags else "VBZ" for place in places]
    labelled = bool(frame.speaker)
    found = list(leanings(text, tags, labelled=labelled))
    pronoun = next((each.token for each in found if each.lean is Lean.PERSON), None)
    if pronoun is not None and (place := places[pronoun]) is not None:
        text, tags = _named(text, tags, pronoun, frame, place + frame.shift, context)
        places[pronoun:pronoun] = [place] * (len(tags) - len(places))
        found = list(leanings(text, tags, labelled=labelled))
    stems = words_of(text).stems
    item = "" if _names(text, frame.item) else frame.item
    found = [each for each in found if not (item and _means_item(each, text))]
    leans = [(each.lean, stems[each.token]) for each in found]
    dangling = {places[each.token] for each in found if each.lean is Lean.LOOSE}
    if _FINITE.isdisjoint(tags) or (tags[0] == "VB" and not labelled):
        leans.append((Lean.LOOSE, ""))
    faithful = _is_faithful(text, frame, context)
    text = ": ".join(filter(None, (frame.speaker, item, text)))
    if frame.verdict:
        text = f"{with_stop(text)} {frame.verdict}"
    return Wording(
        text, tuple(leans), sum(1 << place for place in dangling if place is not None), faithful
    )


def with_stop(text: str) -> str:
    """`text` with a full stop, inside the marks of a closing quotation."""
    words = text.rstrip("\"”'’") if quoting_of(text).quoted else text
    return text if words.endswith((".", "!", "?")) else f"{words}.{text[len(words) :]}"


def _source_places(frame: Frame, version: Version) -> list[int | None]:
    """For each of a version's tokens, the token of the frame's text that it came from."""
    source = words_of(frame.text).keys
    unused = list(version.kept)
    places = []
    for key in words_of(version.text).keys:
        place = next(
            (place for place in unused if source[place].rstrip(".") == key.rstrip(".")), None
        )
        if place is None:
            place = source.index(key) if key in source else None
        else:
            unused.remove(place)
        places.append(place)
    return places


def _named(
    text: str, tags: list[str], pronoun: int, frame: Frame, token: int, context: Context
) -> tuple[str, list[str]]:
    """The text and its tags with a surname in place of a pronoun, if the surname is certain."""
    keys = words_of(text).keys
    contracted = keys[pronoun + 1 : pronoun + 2] in (("'s",), ("'d",), ("'ll",))
    if contracted or keys[pronoun].endswith(("self", "ers")):
        return text, tags
    person = context.referents.meant_by(frame.sentence, token)
    if person is None or person.surname in text:
        return text, tags
    start, end = token_spans(text)[pronoun]
    name, name_tags = person.surname, ["NNP"]
    if tags[pronoun] == "PRP$" or keys[pronoun] == "his":
        apostrophe = "’" if "’" in context.draft.text else "'"
        name, name_tags = f"{name}{apostrophe}s", ["NNP", "POS"]
    name = name[0].upper() + name[1:] if start == 0 else name
    return text[:start] + name + text[end:], [*tags[:pronoun], *name_tags, *tags[pronoun + 1 :]]


def _names(text: str, item: str) -> bool:
    return set(words_of(item.partition(",")[0]).stems) - {""} <= set(words_of(text).stems)


def _means_item(leaning: Leaning, text: str) -> bool:
    """Under an item's name, an opening "It", "This" or "The city" is that item."""
    key = words_of(text).keys[leaning.token]
    opens = leaning.token == 0 and key in ("it", "its", "this", "he", "she", "his", "her")
    return opens or leaning.lean is Lean.SUBJECT


def _is_faithful(text: str, frame: Frame, context: Context) -> bool:
    quoting = quoting_of(text)
    if (
        quoting.stray
        or quoting.unclosed
        or (quoting.whole and not (frame.speaker or frame.verdict))
    ):
        return False
    if context.kind is Kind.FACT_CHECK and not verdict_words(frame.text) <= verdict_words(text):
        return False
    return not (context.overtaken_by(frame.sentence, text) or context.retraction_of(text))
