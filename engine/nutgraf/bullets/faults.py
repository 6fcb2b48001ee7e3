"""What an option costs a block once it is worded, given the bullets around it."""

import re
from collections.abc import Sequence

from nutgraf.bullets.options import Option
from nutgraf.bullets.presenting import introduced, strangers
from nutgraf.bullets.repeats import SAME_FACT, overlap
from nutgraf.bullets.weights import UNPUBLISHABLE, WEIGHTS
from nutgraf.context.accusations import is_answer
from nutgraf.context.cast import Mention
from nutgraf.context.introductions import is_introduced
from nutgraf.context.reading import Context
from nutgraf.context.scraps import is_scrap
from nutgraf.context.tolls import is_casualty, tolls_in
from nutgraf.language.wordlists import word_set
from nutgraf.language.words import stems_in, words_of

_TOP = 12
_CHARGES = "accusation allegation charge involvement wrongdoing"
# Each line has nouns that mean nothing after a bare "the", and the words that would explain them.
_REFERENTS = (
    ("attack", "assault blast bomb bombing explosion gunman kill raid shooting shot stab strike"),
    ("bill measure", "amendment ban law legislation plan proposal resolution"),
    (_CHARGES, "accuse allege arrest blame claim indict inquiry investigate lawsuit sue suspect"),
)
_AGED = re.compile(r"The (?:[\w-]+-year-old|\w+genarian) (?![A-Z])\w+(?:ed|s)\b")
"""As in "The 70-year-old works", but not "The 70-year-old bridge"."""
_PERFORMERS = "actor actress comedian musician rapper singer star wrestler"


def cost_of(option: Option, *, above: Sequence[str], beside: Sequence[str]) -> float:
    """`beside` has all of the block's other bullets, and `above` those that come first."""
    wording, context = option.wording, option.context
    likeness = max((overlap(wording.text, text) for text in beside), default=0)
    flaws = (not wording.stands_alone) + is_scrap(option.frame.text) + (likeness >= SAME_FACT)
    headline = context.draft.title or ""
    flaws += _lacks_a_referent(option, [*above, headline])
    flaws += _mixes_namesakes([wording.text, *beside], context) > _mixes_namesakes(beside, context)
    return (
        UNPUBLISHABLE * flaws
        + WEIGHTS.vague_subject * _has_vague_subject(option, [*above, headline])
        + WEIGHTS.vague_noun * len(wording.bare - stems_in(*above, headline))
        + WEIGHTS.overlap * likeness**2
        + WEIGHTS.other_toll * _has_other_toll(option)
        + _strangers_cost(wording.text, above, context)
    )


def _lacks_a_referent(option: Option, above: Sequence[str]) -> bool:
    """As with "the bill" or "the singer", where nothing above says which."""
    bare = option.wording.bare
    if _AGED.match(option.version.text) or bare & stems_in(_PERFORMERS):
        return not any(map(option.context.cast.mentions, above))
    if is_answer(option.wording.text):  # "denies any involvement": in what?
        bare |= stems_in(option.wording.text) & stems_in(_CHARGES)
    if not bare:
        return False
    return any(
        bare & stems_in(nouns) and stems_in(nouns, kin).isdisjoint(stems_in(*above))
        for nouns, kin in _REFERENTS
    )


def _has_vague_subject(option: Option, above: Sequence[str]) -> bool:
    """As with "The report lists", where nothing above speaks of a report."""
    words = words_of(option.version.text)
    subject = option.wording.bare.intersection(words.stems[1:3])
    return words.keys[0] == "the" and bool(subject - stems_in(*above))


def _mixes_namesakes(texts: Sequence[str], context: Context) -> bool:
    """Whether a shared surname would be read as the lesser namesake, the only one named in full."""
    mentions = [mention for text in texts for mention in context.cast.mentions(text)]
    bare = {each.surname for each in mentions if not each.person}
    named = [(m.surname, context.cast.is_first_of_name(m.person)) for m in mentions if m.person]
    return any((name, False) in named and (name, True) not in named for name in bare)


def _has_other_toll(option: Option) -> bool:
    """Readers take any toll in a block for the story's own, which is the first that it gives."""
    text, context = option.wording.text, option.context
    tolls = [toll for toll in tolls_in(text) if is_casualty(toll)]
    if not tolls or context.updates or "toll" in text:
        return False
    top = context.draft.sentences[: min(option.sentence.index, _TOP)]
    return any(toll.rivals(first) for s in top for first in tolls_in(s.text) for toll in tolls)


def _strangers_cost(text: str, above: Sequence[str], context: Context) -> float:
    if not strangers(text, above, context):
        return 0
    fuller = introduced(text, above, context)
    unknown = sum(_obscurity(each, fuller, context) for each in strangers(fuller, above, context))
    added = fuller.count(" ") - text.count(" ")
    return WEIGHTS.introduction * added + WEIGHTS.stranger * unknown


def _obscurity(mention: Mention, text: str, context: Context) -> float:
    """How badly someone needs an introduction: a source does, and the famous do not."""
    person = mention.person
    if mention.surname in words_of(context.draft.title or "").keys:
        return 0.1
    if person is None or mention.end - mention.start == 1:
        return 1
    around = words_of(text).keys[max(mention.start - 1, 0) : mention.end + 1]
    speaks = ":" in around or not word_set("speech-verbs").isdisjoint(around)
    first = Mention(person.start, person.end, mention.surname, person)
    if is_introduced(person.sentence.words, first) or (speaks and person.sentence.index):
        return 0.7
    return 0.3 if person.sentence.index else 0
