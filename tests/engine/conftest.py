import json
import random

import pytest

_TOWNS = ["Port Alden", "Marrowby", "East Quill", "Dunhollow", "Saltreach", "Verrin"]
_FACTS = [
    "Inspectors ordered the {thing} in {town} closed after finding {n} cracks",
    "Voters approved a tax for the {town} {other} by {n} ballots",
    "Firefighters rescued {n} workers from a flooded {place} on Monday",
]
_FILLERS = [
    "It was a grey morning, and a few people stood about with their coffee.",
    "Some of them had lived there for as long as they could remember.",
    '"I suppose we will just have to wait and see," one man said.',
    "A dog slept in the doorway of the shop across the street.",
    "Others were not so sure what to make of it all.",
    "The wind had dropped by the time that they went home.",
    "Nobody could recall a spring quite like this one.",
    "There was talk of a meeting, though it came to little.",
    "The talk then turned to the weather, as it often does.",
]


def _invented_story(number):
    """Three facts, which are its highlights, at random places among sentences that say nothing."""
    chance = random.Random(number)
    facts = [
        fact.format(
            town=chance.choice(_TOWNS),
            thing=chance.choice(["bridge", "dam", "pier"]),
            other=chance.choice(["library", "hospital", "ferry"]),
            place=chance.choice(["mine", "tunnel", "quarry"]),
            n=chance.randrange(12, 900),
        )
        for fact in _FACTS
    ]
    sentences = [*(f"{fact}." for fact in facts), *_FILLERS]
    chance.shuffle(sentences)
    return {"id": f"story-{number}", "text": "\n\n".join(sentences), "highlights": facts}


@pytest.fixture(scope="session")
def invented_stories():
    return [_invented_story(number) for number in range(120)]


@pytest.fixture(scope="session")
def invented_archive(tmp_path_factory, invented_stories):
    path = tmp_path_factory.mktemp("archive") / "stories.jsonl"
    path.write_text("".join(json.dumps(story) + "\n" for story in invented_stories))
    return path
