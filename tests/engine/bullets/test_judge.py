from nutgraf import Analysis, Settings
from nutgraf.bullets.judge import Grade, judge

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


def judged(text, **settings):
    return judge(Analysis(text, settings=Settings(**settings)).ranking)


def test_each_kind_of_sentence_gets_its_grade():
    judgement = judged(STORY)
    assert judgement.grades[0].argmax() == Grade.KEY
    assert judgement.grades[1].argmax() in (Grade.GOOD, Grade.MINOR)
    assert judgement.grades[2, [Grade.KEY, Grade.GOOD]].sum() < 0.25
    assert judgement.leads.argmax() == 0


def test_a_column_is_told_from_a_report():
    assert judged(COLUMN).column > 0.5 > 0.1 > judged(STORY).column


def test_the_judgement_does_not_depend_on_the_ranker():
    assert (judged(STORY, model="lead").grades == judged(STORY).grades).all()
