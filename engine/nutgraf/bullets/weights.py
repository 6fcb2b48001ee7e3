"""What composing a block trades off, in words that an editor's highlights would share."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Weights:
    # Gains
    score: float = 9.0
    """Times the source's score."""
    lead: float = 10.0
    """The same again for a news story's first sentence as first pick, and less further down."""
    lead_relief: float = 0.4
    """The share of the cost of its words past the budget that the first pick is forgiven."""
    headline_word: float = 0.25
    function_word: float = 0.2
    verdict: float = 2.0
    freshness: float = 2.0
    """From a live story's oldest entry to its newest."""

    # Costs of one bullet
    word: float = 0.35
    overrun: float = 0.1
    """For each word past the budget."""
    sprawl: float = 0.018
    """Times the square of the same."""
    stub: float = 0.4
    """For each word short of a bullet that can say something."""
    unsoundness: float = 5.0
    lost_gist: float = 1.5
    quotation: float = 2.0
    judgement: float = 2.0
    """For an opinion with no source."""
    vague_subject: float = 5.0
    vague_noun: float = 2.5
    hint: float = 0.3
    explained: float = 0.1
    """The share of those three costs that remains below a bullet which has the word."""
    stranger: float = 4.0
    """For each person who needs introducing, and whom the draft gives no short way to."""
    introduction: float = 0.2
    """For each word that an introduction adds."""

    # Costs beside the other bullets
    overlap: float = 6.0
    poor_answer: float = 3.0
    """For an accusation whose answer has to follow it, but cannot stand alone."""
    other_toll: float = 4.0
    aside: float = 1.0
    """For sharing no word with the other bullets or the headline."""
    same_item: float = 2.0

    # Bars
    disappointment: float = 3.5
    """How far below its promise a sentence is expected to fall, once it has been parsed."""
    fourth_bullet: float = 0.5


WEIGHTS = Weights()

UNPUBLISHABLE = 100.0
"""The cost of a fault that an editor would have to mend, though it would mislead nobody."""
