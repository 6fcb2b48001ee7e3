"""What composing a block trades off, in words that an editor's highlights would share.

They favour what the critic passes. The cost of length holds the mean just under 16 words.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Weights:
    # Gains
    score: float = 22.0
    """Times the square root of the source's score."""
    pick: float = 8.0
    """Times the judge's chance that an editor would use the source."""
    passable: float = 44.0
    """Times the chance that the bullet can be published as it stands."""
    key: float = 15.0
    """Besides, times the chance that it is one that the block needs."""
    point: float = 20.0
    """The same for the first bullet, which should tell the story's point."""
    lead: float = 12.0
    """For the first bullet, times the judge's chance that its source is the best to open with."""
    lead_relief: float = 0.76
    """The share of the cost of its words past the budget that the first pick is forgiven."""
    headline_word: float = 0.25
    toll: float = 2.0
    """For a count of the dead or injured."""
    function_word: float = 0.2
    verdict: float = 2.0
    freshness: float = 2.0
    """From a live story's oldest entry to its newest."""

    # Costs of one bullet
    word: float = 0.95
    overrun: float = 1.0
    """For each word past the budget."""
    sprawl: float = 0.02
    """Times the square of the same."""
    changed: float = 55.0
    """Times the chance that it changes a meaning, or gives an opinion as fact."""
    vague_subject: float = 5.0
    vague_noun: float = 2.5
    """For each bare "the report" that nothing above explains, and more for a subject."""
    stranger: float = 10.0
    """For each person who needs introducing, and whom the draft gives no short way to."""
    introduction: float = 0.35
    """For each word that an introduction adds."""

    # Costs beside the other bullets
    overlap: float = 16.0
    """Times the square of the share that another bullet says too."""
    poor_answer: float = 3.0
    """For an accusation whose answer has to follow it, but cannot stand alone."""
    other_toll: float = 4.0
    same_item: float = 2.0

    # Bars
    disappointing: float = 23.0
    """Where the best bullet to hand is worth less, more sentences are read."""
    fourth_bullet: float = 36.0
    """What a fourth bullet must be worth, after its costs."""


WEIGHTS = Weights()

UNPUBLISHABLE = 300.0
"""The cost of a fault that an editor would have to mend, though it would mislead nobody.
It is more than all the gains together."""
