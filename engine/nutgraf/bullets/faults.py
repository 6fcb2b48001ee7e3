"""What an option costs a block once it is worded, given the bullets around it."""

from collections.abc import Sequence

from nutgraf.bullets.options import Option
from nutgraf.bullets.presenting import introduced, strangers
from nutgraf.bullets.repeats import SAME_FACT, overlap
from nutgraf.bullets.standing import Lean
from nutgraf.bullets.weights import UNPUBLISHABLE, WEIGHTS
from nutgraf.context.introductions import is_introduced
from nutgraf.context.people import Mention
from nutgraf.context.reading import Context
from nutgraf.context.scraps import is_scrap
from nutgraf.language.wordlists import word_set
from nutgraf.language.words import words_of


def cost_of(option: Option, *, above: Sequence[str], beside: Sequence[str]) -> float:
    """`beside` has all of the block's other bullets, and `above` those that come first."""
    wording = option.wording
    likeness = max((overlap(wording.text, text) for text in beside), default=0)
    flaws = (not wording.stands_alone) + is_scrap(option.frame.text) + (likeness >= SAME_FACT)
    return (
        UNPUBLISHABLE * flaws
        + WEIGHTS.overlap * likeness**2
        + WEIGHTS.aside * _is_aside(option, beside)
        + sum(_leaning_cost(lean, stem, above) for lean, stem in wording.leans)
        + _strangers_cost(wording.text, above, option.context)
    )


def _is_aside(option: Option, beside: Sequence[str]) -> bool:
    """Whether a bullet shares no word with the rest of the block or the headline."""
    stems = set(words_of(option.wording.text).stems) - {""}
    others = (*beside, option.context.draft.title or "")
    return bool(beside) and all(stems.isdisjoint(words_of(text).stems) for text in others)


def _leaning_cost(lean: Lean, stem: str, above: Sequence[str]) -> float:
    cost = {Lean.SUBJECT: WEIGHTS.vague_subject, Lean.NOUN: WEIGHTS.vague_noun}.get(
        lean, WEIGHTS.hint
    )
    is_explained = stem and any(stem in words_of(text).stems for text in above)
    return cost * WEIGHTS.explained if is_explained else cost


def _strangers_cost(text: str, above: Sequence[str], context: Context) -> float:
    if not strangers(text, above, context):
        return 0
    fuller = introduced(text, above, context)
    unknown = sum(_needs_introducing(m, fuller, context) for m in strangers(fuller, above, context))
    added = fuller.count(" ") - text.count(" ")
    return WEIGHTS.introduction * added + WEIGHTS.stranger * unknown


def _needs_introducing(mention: Mention, text: str, context: Context) -> bool:
    """A full name is enough for someone whom the draft itself thinks famous, unless a source."""
    around = words_of(text).keys[max(mention.start - 1, 0) : mention.end + 1]
    speaks = ":" in around or not word_set("speech-verbs").isdisjoint(around)
    person = mention.person
    if person is None or mention.end - mention.start == 1:
        return True
    first = Mention(person.start, person.end, mention.surname, person)
    return (speaks and person.sentence.index > 0) or is_introduced(person.sentence.words, first)
