# ruff: noqa: E501
"""A phrase in a shape that caveats take must stay, though no list holds its words."""

import re

import pytest

from nutgraf.shortening.masks import run
from nutgraf.shortening.surface import Surface

# The words in braces must stay. Those of the second sentence, in the same shape, may go.
SHAPES = {
    "an interjection": ("Pupils burned the head teacher, {in cardboard}, at the spring fair.", "Pupils lit a bonfire, {near the river}, at the spring fair."),
    "a bare noun": ("Lind praised her rival on Tuesday, {tongue in cheek}, at a dinner.", "Lind praised Tom Vail, {chairman of the port}, at a dinner."),
    "an adjective": ("The chef served horse meat to diners, {unaware that his supplier had swapped it for beef}, a court heard.", "The chef served horse meat to diners, {after his supplier had run out of beef}, a court heard."),
    "a limited sequel": ("The wells are foul, {going by a test of just four}.", "The wells ran dry, {forcing the mill to close}."),
    "a break in the verb": ("The dam will, {on the gloomiest of the three projections made by its own engineers}, burst in May.", "The dam will, {despite the three repairs made by its own engineers}, burst in May."),
    "a participle": ("The raid on the bank, {thwarted by a guard}, was planned in Dunmore.", "The bridge, {built by a local firm}, was closed on Monday."),
    "an opening": ("{In a dry spell}, the ferry carries no cars.", "{In a rare move}, the council met on a Sunday."),
    "an opening that is the subject": ("{Doing so}, however, may raise the fares.", "{Speaking at the pier}, Lind praised the pilots."),
    "an idiom": ("The port paid the pilots {in kind}.", "The port hired a pilot {in Dunmore}."),
    "a limit": ("The rebels laid down their arms {in just two towns}.", "The rebels laid down their arms {in the town}."),
    "a measure": ("The car was found {half a mile} from the farm.", "The car was found {near the farm}."),
    "a denial": ("Talk of a merger, {for which nobody saw any grounds}, lifted the shares.", "Talk of a merger, {which began on Monday}, lifted the shares."),
    "a concession": ("The pier passed its inspection, {although the inspector was the owner's son}.", "The pier passed its inspection, {and the ferry returned}."),
    "a hedged addition": ("The flood ruined 30 homes, {and probably many more}.", "The flood ruined 30 homes, {and a school}."),
    "a negated adverb": ("The port {no longer} hires pilots.", "The port {already} hires pilots."),
    "a definition": ("A boat {that resembles theirs} was seen off the cape.", "A report {published on Monday} blamed the pilot."),
    "a kind": ("The boy carried a {water} pistol into the bank.", "The boy carried a {huge} pistol into the bank."),
    "a closing source": ("A blockade would double the price of bread, {two economists reckon}.", "Four people died in a bus crash, {officials said}."),
    "a source in mid-sentence": ("The ministry, {a rival party claims}, covered up the deaths.", "The minister, {a former pilot}, opened the pier."),
}  # fmt: skip


def is_cut(marked, if_proposed):
    before, phrase, after = re.split("[{}]", marked)
    start = Surface(before).size
    tokens = run(start, start + Surface(phrase).size - 1)
    return len(if_proposed(before + phrase + after, [tokens], 0.99)) > 1


@pytest.mark.parametrize(("caveat", "harmless"), SHAPES.values(), ids=SHAPES)
def test_only_the_harmless_phrase_of_a_shape_goes(caveat, harmless, if_proposed):
    assert not is_cut(caveat, if_proposed)
    assert is_cut(harmless, if_proposed)
