"""Turn a version of a sentence into words that can stand in a block, and note what they lack."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from nutgraf.bullets.antecedents import is_attribution
from nutgraf.bullets.framing import Frame
from nutgraf.bullets.standing import Lean, Leaning, is_fragment, leanings, unowned_quotation
from nutgraf.bullets.tagged import Tagged
from nutgraf.context.kinds import Kind
from nutgraf.context.people import is_person_noun
from nutgraf.context.quotations import quoting_of
from nutgraf.context.reading import Context
from nutgraf.context.verdicts import verdict_words
from nutgraf.draft.model import Sentence
from nutgraf.language.names import names_in
from nutgraf.language.wordlists import word_set
from nutgraf.language.words import stems_in, token_spans, words_of
from nutgraf.shortening.model import Version
from nutgraf.syntax.parser import FINITE, parse

_MEANS_AN_ITEM = frozenset(("it", "its", "this", "he", "she", "his", "her"))


@dataclass(frozen=True, slots=True)
class Wording:
    text: str
    """With its speaker, item or verdict, and a name for any pronoun that certainly has one."""
    stands_alone: bool
    leans: tuple[tuple[Lean, str], ...]
    """The lesser ways in which it leans on other sentences, each with its word's stem."""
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
    found = list(leanings(bullet, labelled=bool(frame.speaker)))
    if pronoun := next((each for each in found if each.lean is Lean.PERSON), None):
        token = pronoun.token
        if name := _name_for(bullet, token, frame, places[token], context):
            places[token:token] = places[token : token + 1] * (len(words_of(name).keys) - 1)
            bullet = _with_name(bullet, token, name, context)
            found = list(leanings(bullet, labelled=bool(frame.speaker)))
        elif _is_its_own_speaker(bullet, token, frame, places[token], context):
            found.remove(pronoun)
    found = [_in_story(each, bullet, frame, places, context) for each in found]
    found += _short_names(bullet, frame, context)
    if not (frame.speaker or frame.verdict) and (mark := unowned_quotation(bullet)) is not None:
        found.append(Leaning(Lean.LOOSE, mark))
    item = "" if _names(bullet.text, frame.item) else frame.item
    found = [each for each in found if not (item and _means_item(each, bullet))]
    text = ": ".join(filter(None, (frame.speaker, item, bullet.text)))
    return Wording(
        f"{with_stop(text)} {frame.verdict}" if frame.verdict else text,
        stands_alone=not (is_fragment(bullet) or any(each.dangles for each in found)),
        leans=tuple((each.lean, bullet.stems[each.token]) for each in found if not each.dangles),
        dangling=sum({1 << places[each.token] for each in found if each.lean is Lean.LOOSE}),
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


def _in_story(
    leaning: Leaning, bullet: Tagged, frame: Frame, places: list[int], context: Context
) -> Leaning:
    """A bare "the levee" leans harder if the story has spoken of a levee before."""
    if frame.sentence.index == 0 and leaning.token and bullet.keys[leaning.token] == "this":
        return replace(leaning, lean=Lean.HINT)  # "In this river town" means the dateline.
    if leaning.dangles or bullet.tags[leaning.token] not in ("NN", "NNS"):
        return leaning
    key, stem, index = bullet.keys[leaning.token], bullet.stems[leaning.token], frame.sentence.index
    was_cut = stem in words_of(frame.text).stems[: places[leaning.token]]
    if was_cut or context.first_uses.get(stem, index) < index:
        return replace(leaning, lean=Lean.NOUN) if leaning.lean is Lean.HINT else leaning
    # "The decision" can sum up what came before without repeating a word of it.
    sums_up = index and (key in word_set("vague-nouns") or is_person_noun(key))
    return leaning if sums_up else replace(leaning, lean=Lean.HINT)


def _short_names(bullet: Tagged, frame: Frame, context: Context) -> Iterator[Leaning]:
    """Names such as "the Times" or "FAFSA", which the story has given in full before."""
    for place, token in enumerate(bullet.tokens):
        is_alone = bullet.tags[place] == "NNP" and "NNP" not in (
            bullet.tag(place - 1),
            bullet.tag(place + 1),
        )
        if not is_alone or place in bullet.people or bullet.key(place - 1) in ("(", "in", "of"):
            continue
        first = context.draft.sentences[
            context.first_uses.get(bullet.stems[place], frame.sentence.index)
        ]
        if f"({token})" in first.text or (
            first.index < frame.sentence.index and _is_part_of_a_name(token, first)
        ):
            yield Leaning(Lean.NOUN, place)


def _is_part_of_a_name(token: str, sentence: Sentence) -> bool:
    return any(
        len(name.words) > 1
        and token in (name.words[0].text, name.words[-1].text)
        and not any(is_person_noun(word.text.lower()) for word in name.words)
        for name in names_in(sentence.text)
    )


def _names(text: str, item: str) -> bool:
    return stems_in(item.partition(",")[0]) <= stems_in(text)


def _means_item(leaning: Leaning, bullet: Tagged) -> bool:
    """Under an item's name, an opening "It", "This" or "The city" is that item."""
    opens = leaning.token == 0 and bullet.keys[0] in _MEANS_AN_ITEM
    return opens or leaning.lean is Lean.SUBJECT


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
