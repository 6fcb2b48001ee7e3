"""Turn a version of a sentence into words that can stand in a block, and note what they lack."""

from dataclasses import dataclass

from nutgraf.bullets.antecedents import is_attribution
from nutgraf.bullets.framing import Frame
from nutgraf.bullets.standing import bare_nouns, danglers, is_fragment, unowned_quotation
from nutgraf.bullets.tagged import Tagged
from nutgraf.context.kinds import Kind
from nutgraf.context.quotations import quoting_of
from nutgraf.context.reading import Context
from nutgraf.context.referents import PRONOUNS
from nutgraf.context.verdicts import verdict_words
from nutgraf.language.words import stems_in, token_spans, words_of
from nutgraf.shortening.model import Version
from nutgraf.syntax.parser import FINITE, parse

_MEANS_AN_ITEM = frozenset(("it", "its", "this", "he", "she", "his", "her"))


@dataclass(frozen=True, slots=True)
class Wording:
    text: str
    """With its speaker, item or verdict, and a name for any pronoun that certainly has one."""
    stands_alone: bool
    bare: frozenset[str]
    """The stems of nouns that only the rest of the story explains: "the bill"."""
    dangling: int
    """A mask of the frame's tokens that point to nothing."""
    faithful: bool
    """False where the story would make it a false or unfair thing to say."""


def wording_of(frame: Frame, version: Version, context: Context) -> Wording:
    places = _source_places(frame, version)
    [tree] = parse([frame.text])
    bullet = Tagged(
        version.text, [tree.tags[place] if tree.tags else "VBZ" for place in places], context.cast
    )
    found = list(danglers(bullet, labelled=bool(frame.speaker)))
    if (pronoun := next((p for p in found if bullet.keys[p] in PRONOUNS), None)) is not None:
        if name := _name_for(bullet, pronoun, frame, places[pronoun], context):
            places[pronoun:pronoun] = [places[pronoun]] * (len(words_of(name).keys) - 1)
            bullet = _with_name(bullet, pronoun, name, context)
            found = list(danglers(bullet, labelled=bool(frame.speaker)))
        elif _is_its_own_speaker(bullet, pronoun, frame, places[pronoun], context):
            found.remove(pronoun)
    if not (frame.speaker or frame.verdict) and (mark := unowned_quotation(bullet)) is not None:
        found.append(mark)
    item = "" if _names(bullet.text, frame.item) else frame.item
    found = [place for place in found if not _is_understood(bullet, place, frame, item)]
    text = ": ".join(filter(None, (frame.speaker, item, bullet.text)))
    return Wording(
        f"{with_stop(text)} {frame.verdict}" if frame.verdict else text,
        stands_alone=not (found or is_fragment(bullet)),
        bare=_unexplained(bullet, frame, places, item),
        # Another version may keep the person whom a "he" or "she" stands for.
        dangling=sum({1 << places[place] for place in found if bullet.keys[place] not in PRONOUNS}),
        faithful=_is_faithful(bullet.text, frame, context),
    )


def with_stop(text: str) -> str:
    """`text` with a full stop, inside the marks of a closing quotation."""
    words = text.rstrip("\"”'’") if quoting_of(text).quoted else text
    return text if words.endswith((".", "!", "?")) else f"{words}.{text[len(words) :]}"


def _source_places(frame: Frame, version: Version) -> list[int]:
    """For each of a version's tokens, the token of the frame's text that it came from."""
    keys, kept = words_of(version.text).keys, version.kept
    if len(keys) == len(kept):
        return list(kept)
    # A mark was supplied, or a cut changed how an abbreviation is read.
    source, places, reached = words_of(frame.text).keys, [], 0
    for key in keys:
        ahead = range(reached, min(reached + 3, len(kept)))
        step = next((step for step in ahead if source[kept[step]] == key), None)
        places.append(kept[min(reached, len(kept) - 1) if step is None else step])
        reached = reached if step is None else step + 1
    return places


def _meant_by(bullet: Tagged, pronoun: int, frame: Frame, place: int, context: Context) -> str:
    """The surname of the person whom a pronoun certainly means."""
    token = place + frame.shift
    if frame.sentence.words.keys[token : token + 1] != (bullet.keys[pronoun],):
        return ""
    person = context.referents.meant_by(frame.sentence, token)
    return person.surname if person else ""


def _name_for(bullet: Tagged, pronoun: int, frame: Frame, place: int, context: Context) -> str:
    key = bullet.keys[pronoun]
    if bullet.key(pronoun + 1) in ("'s", "'d", "'ll") or key in ("himself", "herself", "hers"):
        return ""
    # In "The 72-year-old denied he lied", the subject may be the same man under another name.
    verb = next((p for p in range(pronoun) if bullet.tags[p] in FINITE), None)
    if (
        verb
        and bullet.tags[verb - 1] != "NNS"
        and verb - 1 not in bullet.people
        and not is_attribution(bullet, pronoun)
    ):
        return ""
    name = _meant_by(bullet, pronoun, frame, place, context)
    if not name or name in bullet.tokens:
        return ""
    if key == "his" or bullet.tags[pronoun] == "PRP$":
        return name + ("’s" if "’" in context.draft.text else "'s")
    return name


def _is_its_own_speaker(
    bullet: Tagged, pronoun: int, frame: Frame, place: int, context: Context
) -> bool:
    """As in "Reyes will resign, she said", once it is certain that she is Reyes."""
    name = _meant_by(bullet, pronoun, frame, place, context)
    return is_attribution(bullet, pronoun) and name in bullet.tokens[:pronoun]


def _with_name(bullet: Tagged, pronoun: int, name: str, context: Context) -> Tagged:
    start, end = token_spans(bullet.text)[pronoun]
    name = name if start else name[0].upper() + name[1:]
    text = bullet.text[:start] + name + bullet.text[end:]
    tags = ["NNP"] + ["POS"] * (len(words_of(text).keys) - len(bullet.keys))
    return Tagged(text, [*bullet.tags[:pronoun], *tags, *bullet.tags[pronoun + 1 :]], context.cast)


def _is_understood(bullet: Tagged, place: int, frame: Frame, item: str) -> bool:
    """An opening "It" is the item named before it, and a lead's "in this town" the dateline."""
    if place == 0:
        return bool(item) and bullet.keys[0] in _MEANS_AN_ITEM
    return frame.sentence.index == 0 and bullet.keys[place] == "this"


def _unexplained(bullet: Tagged, frame: Frame, places: list[int], item: str) -> frozenset[str]:
    """An opening "The singer" is the item named before it. A lead leans only on its own words."""
    source = words_of(frame.text).stems
    return frozenset(
        bullet.stems[noun]
        for article, noun in bare_nouns(bullet)
        if (article or not item)
        and (frame.sentence.index or bullet.stems[noun] in source[: places[noun]])
    )


def _names(text: str, item: str) -> bool:
    return stems_in(item.partition(",")[0]) <= stems_in(text)


def _is_faithful(text: str, frame: Frame, context: Context) -> bool:
    quoting = quoting_of(text)
    if quoting.stray or quoting.unclosed or (quoting.whole and not frame.speaker):
        return False
    if text.endswith("?"):
        return False
    if context.kind is Kind.FACT_CHECK and not verdict_words(frame.text) <= verdict_words(text):
        return False
    if (
        frame.speaker
        and any(name in text for name in frame.speaker.split(" and "))
        and not frame.verdict
    ):
        return False  # Words about the speaker are probably somebody else's.
    return not (context.overtaken_by(frame.sentence, text) or context.retraction_of(text))
