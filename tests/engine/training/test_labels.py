import json
import lzma
import re

import pytest

from nutgraf.bullets.critic.network import Outcome
from nutgraf.bullets.judge import Grade
from nutgraf.training.labels import edits, outcomes

TEXT = "The old pier closed on Monday.\n\nThe review was never finished."
SECOND = TEXT.index("The review")


@pytest.fixture
def labelled(tmp_path):
    def labelled(*lines):
        records = [{"text": "Another story."}, {"text": TEXT}]
        with lzma.open(tmp_path / "news.jsonl.xz", "wt") as file:
            file.writelines(json.dumps(record) + "\n" for record in records)
        with lzma.open(tmp_path / "labels.tsv.xz", "wt") as file:
            file.write("\n".join(lines))
        return tmp_path, tmp_path / "labels.tsv.xz"

    return labelled


def test_edits_are_found_by_their_places(labelled):
    [story] = edits.edited_stories(*labelled(f"news 1 O {SECOND},7 {SECOND}:D:3 0:K:d 7:G:1"))
    assert story.is_column
    assert [sentence.index for sentence in story.picks] == [1]
    assert [(e.sentence.index, e.grade, e.kept, e.faulty, e.is_lead) for e in story.edits] == [
        (1, Grade.DEPENDENT, 0, 0b11, True),
        (0, Grade.KEY, 0b1101, 0, False),
    ]


def test_a_story_whose_sentences_have_moved_gives_no_trials(labelled):
    lines = f"news 1 0:d:^ {SECOND}:1f:D", f"news 1 7:d:^ {SECOND}:1f:D"
    [(_, trials)] = outcomes.tried_stories(*labelled(*lines))
    assert [(t.sentence.index, t.kept, t.outcome) for t in trials] == [
        (0, 0b1101, None),
        (1, 0b11111, Outcome.DEPENDENT),
    ]


@pytest.mark.parametrize("file", [edits.FILE, outcomes.FILE])
def test_the_labels_hold_places_and_no_text(file):
    with lzma.open(file, "rt") as lines:
        fields = [field for line in lines for field in line.split()[2:]]
    assert len(fields) > 10_000
    assert all(re.fullmatch(r"[NFO-]|[\d,]+|\d+:[\da-f]+:.|\d+:.:[\da-f]+", f) for f in fields)
