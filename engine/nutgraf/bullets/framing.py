"""What must stand around a sentence for it to be true to its story: a speaker, a verdict."""

from dataclasses import dataclass

from nutgraf.context.cast import Person
from nutgraf.context.kinds import Kind
from nutgraf.context.people import given_names
from nutgraf.context.reading import Context
from nutgraf.context.verdicts import finding_start
from nutgraf.draft.model import Sentence
from nutgraf.language.wordlists import word_set
from nutgraf.language.words import words_of


@dataclass(frozen=True, slots=True)
class Frame:
    sentence: Sentence
    text: str
    """The sentence without any label of its own, and with its quotation marks balanced."""
    shift: int
    """Added to a token's place in `text`, this gives its place in the sentence."""
    speaker: str = ""
    """Whose words these are, to go before a colon."""
    item: str = ""
    """The name of the list item that the sentence is about."""
    verdict: str = ""
    """The draft's judgement, to follow a claim."""
    orphan: bool = False
    """Somebody's words, with nothing to say whose."""


def frame_of(sentence: Sentence, context: Context) -> Frame:
    index = sentence.index
    turn, item, claim = (
        context.turns.get(index),
        context.items.get(index),
        context.claims.get(index),
    )
    start = max((part.start for part in (turn, item, claim) if part), default=0)
    if context.kind is Kind.FACT_CHECK:
        start = start or finding_start(sentence.text)
    label, colon, _ = sentence.text.partition(": ")
    if label.lower().replace("’", "'") in word_set("signposts") and colon:
        start = start or len(label + colon)
    quoting = context.quotings[index]
    own = sentence.text[start:]
    shift = len(sentence.words.keys) - len(words_of(own).keys) - bool(quoting.opened)
    speaker: Person | str | None = ""
    if quoting.whole and not claim:
        speaker = (
            None if turn or context.kind is Kind.OPINION else context.referents.speaker_of(sentence)
        )
    elif turn and turn.speaker != "":
        speaker = turn.speaker
    elif context.kind is Kind.OPINION:
        speaker = context.opinion_label
    elif claim:
        speaker = claim.label
    return Frame(
        sentence,
        quoting.balance(own),
        shift,
        speaker=speaker.surname if isinstance(speaker, Person) else speaker or "",
        item=item.name if item and not (turn and turn.speaker) else "",
        verdict=claim.verdict.rstrip(".") if claim else "",
        orphan=speaker is None or quoting.stray or _is_by_a_first_name(sentence, context),
    )


def _is_by_a_first_name(sentence: Sentence, context: Context) -> bool:
    """As in "Tom says", where the draft has two Toms or gives him no other name."""
    tokens, keys = sentence.words.tokens, sentence.words.keys
    return any(
        each.person is None
        and tokens[each.start] in given_names()
        and not context.cast.has_surname(each.surname)
        and not word_set("speech-verbs").isdisjoint(keys[each.end : each.end + 1])
        for each in context.cast.mentions(sentence.text)
    )
