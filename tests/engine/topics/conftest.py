import json
import random

import pytest

_WORDS = {
    "farming": "wheat barley tractor harvest silo drought acreage fertiliser orchard livestock",
    "sailing": "regatta mast keel skipper spinnaker buoy hull tack rudder mooring",
    "chess": "gambit rook pawn checkmate grandmaster endgame bishop castling stalemate knight",
}


@pytest.fixture
def write_archive(tmp_path):
    def write(records):
        path = tmp_path / "archive.jsonl"
        path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
        return path

    return write


@pytest.fixture
def club_stories():
    """Pairs of a subject and a story made of its words."""
    chance = random.Random(0)

    def sentence(words):
        first, second, third = chance.sample(words.split(), 3)
        return f"The {first} and the {second} were the talk of the {third} this week."

    return [
        (subject, " ".join(sentence(words) for _ in range(4)))
        for subject, words in _WORDS.items()
        for _ in range(12)
    ]
