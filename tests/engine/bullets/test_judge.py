from nutgraf.bullets.judge import Grade, grades
from nutgraf.draft.reader import read_draft

STORY = """\
A fire destroyed the Marrowby grain terminal on Monday and injured six workers, officials said.

The terminal handled 40 percent of the region's wheat exports, according to the port authority.

And then, slowly, came the silence.
"""
COLUMN = """\
I have had enough of the port authority, and so should you.

Its leaders are cowards who care more about their pensions than about our safety.

We must stop pretending that another inquiry will fix a culture this rotten.

The governor should sack the whole board, and she should do it now.
"""


def test_each_kind_of_sentence_gets_its_grade():
    chances = grades(read_draft(STORY))
    assert chances[0].argmax() == Grade.KEY
    assert chances[1].argmax() == Grade.GOOD
    assert chances[2, Grade.KEY] + chances[2, Grade.GOOD] < 0.25


def test_a_columns_arguments_are_opinion_and_a_reports_facts_are_not():
    assert grades(read_draft(COLUMN))[2:, Grade.OPINION].min() > 0.4
    assert grades(read_draft(STORY))[:2, Grade.OPINION].max() < 0.1


def test_an_empty_draft_has_no_grades():
    assert grades(read_draft("")).shape == (0, len(Grade))
