import pytest

from nutgraf.bullets.tracing import trace
from nutgraf.draft.reader import read_draft

DRAFT = read_draft(
    "The city closed the bridge on Tuesday after inspectors found cracked cables.\n\n"
    "The bridge carries 52,000 vehicles a day.\n\n"
    "Repairs to the bridge will cost $38 million. Free ferries will run every twelve minutes."
)


@pytest.mark.parametrize(
    ("bullet", "sources"),
    [
        ("The bridge carries 52,000 vehicles a day", [1]),
        ("Cracks in cables close bridge", [0]),
        ("A ferry every 12 minutes", [3]),
        ("Bridge repairs will cost $38 million; ferries are free", [2, 3]),
        ("Council elects a new treasurer", []),
        ("...", []),
    ],
)
def test_sources_come_best_first(bullet, sources):
    assert [sentence.index for sentence in trace(DRAFT, bullet)] == sources


def test_an_empty_draft_has_no_sources():
    assert trace(read_draft(""), "The bridge is closed") == ()
