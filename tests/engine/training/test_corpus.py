import json

import pytest

from nutgraf.draft.reader import read_draft
from nutgraf.errors import CorpusError
from nutgraf.training.alignment import source_labels
from nutgraf.training.corpus import read_stories

BODY = "The ferry stopped running on Monday.\n\nIts engine had failed twice in a week.\n"


def test_a_folder_may_mix_every_form_of_archive(tmp_path):
    record = {"id": "a", "text": BODY, "highlights": ["Ferry stops"]}
    (tmp_path / "a.jsonl").write_text(f"\ufeff{json.dumps(record)}\r\n\r\n", encoding="utf-8")
    (tmp_path / "b.story").write_text(f"{BODY}\n@highlight\n\nFerry stops\n")
    block = "<!-- highlights -->\n- Ferry stops\n<!-- /highlights -->\n\n"
    (tmp_path / "c.md").write_text(block + BODY)
    (tmp_path / "no-block.md").write_text(BODY)
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8")
    stories = list(read_stories([tmp_path]))
    assert [story.highlights for story in stories] == [("Ferry stops",)] * 3
    assert [len(story.read().sentences) for story in stories] == [2] * 3


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "not JSON"),
        ("[]", "JSON object"),
        ('{"highlights": []}', '"text"'),
        ('{"text": "", "highlights": "One"}', '"highlights"'),
        ('{"text": "", "highlights": [], "source_sentences": [0]}', '"sentences"'),
    ],
)
def test_a_bad_record_is_named_by_its_line(tmp_path, line, cause):
    (tmp_path / "a.jsonl").write_text(f"\n{line}\n")
    with pytest.raises(CorpusError, match=rf"a\.jsonl:2: .*{cause}"):
        list(read_stories([tmp_path / "a.jsonl"]))


def test_highlights_are_aligned_with_the_sentences_they_reword():
    draft = read_draft(
        "The ferry stopped running on Monday. Passengers waited in the rain for hours. "
        "Its engine had failed twice in a week, the operator said. A new boat arrives in June."
    )
    assert source_labels(draft, ["Operator blames failing engine", "New boat due in June"]) == {
        2,
        3,
    }
    assert source_labels(draft, []) == set()
