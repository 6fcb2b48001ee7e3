from nutgraf.bullets.judge import Grade, grades
from nutgraf.draft.reader import read_draft

STORY = """\
A fire destroyed the Marrowby grain terminal on Monday and injured six workers, officials said.

The terminal handled 40 percent of the region's wheat exports, according to the port authority.

And then, slowly, came the silence.

Our leaders should be ashamed of themselves, and we must demand better.
"""


def test_each_kind_of_sentence_gets_its_grade():
    chances = grades(read_draft(STORY))
    assert chances[0].argmax() == Grade.KEY
    assert chances[1].argmax() == Grade.GOOD
    assert chances[2, Grade.KEY] + chances[2, Grade.GOOD] < 0.25
    assert chances[3].argmax() == Grade.OPINION


def test_an_empty_draft_has_no_grades():
    assert grades(read_draft("")).shape == (0, len(Grade))
