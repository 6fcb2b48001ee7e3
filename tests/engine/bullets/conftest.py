from dataclasses import dataclass, replace
from types import SimpleNamespace

import numpy as np
import pytest

from nutgraf.bullets.compose import suggest, top_up
from nutgraf.bullets.critic.network import Outcome
from nutgraf.bullets.judge import Grade, judge
from nutgraf.bullets.options import Candidates
from nutgraf.context.reading import read_context
from nutgraf.draft.model import Format
from nutgraf.draft.reader import read_draft
from nutgraf.ranking.ranker import Ranking
from nutgraf.settings import Settings
from nutgraf.shortening.masks import bits_of

STORY = """\
Floodwater forced 900 people from their homes in Marlow Bend on Tuesday after the Tresk River \
broke through a levee that was repaired last spring.

Mayor Ana Reyes declared an emergency and opened three schools as shelters.

Engineers expect the river to crest at 31 feet on Thursday, the highest level since records began.

Reyes asked the state for $12 million in aid. She said the town had spent its reserves.

The state closed Highway 9 in both directions, cutting the only route to the county hospital.

Farmers have lost about 4,000 acres of soybeans, according to the county extension office.

Volunteers filled 20,000 sandbags overnight at the fairground.

Insurers have received 300 claims so far.
"""


@dataclass(frozen=True, eq=False)
class Favouring(Ranking):
    def reasons(self, sentence):
        return ()


def shares_held(appraisal, versions):
    """How much each version holds of the words that an editor would keep."""
    if appraisal is None:
        return np.ones(len(versions))
    held = bits_of([version.mask for version in versions], len(appraisal.keeps)) @ appraisal.keeps
    return held / held[0]


@pytest.fixture
def story():
    return STORY


@pytest.fixture
def stages(monkeypatch):
    """A draft's candidates, under a ranker that wants the `favour`ed words.

    The judge and the critic are replaced too. The first sentence is the key one and the others are
    passable, unless `graded` says otherwise, and a version is the worse for what it loses.
    """

    def stages(*paragraphs, favour=(), graded=None, column=0.0, **settings):
        def outcome(sentence):
            given = (each for words, each in (graded or {}).items() if words in sentence.text)
            return next(given, Outcome.PASSABLE if sentence.index else Outcome.KEY)

        def judged(ranking):
            leads = np.array([outcome(s) is Outcome.KEY for s in draft.sentences], np.float32)
            grades = np.eye(len(Grade), dtype=np.float32)[[Grade.GOOD] * len(leads)]
            judgement = judge(ranking)
            return replace(judgement, grades=grades, leads=leads, picks=0 * leads, column=column)

        def profile_of(frame, appraisal, versions, *_):
            sure = 0.6 + 0.4 * shares_held(appraisal, versions)
            chances = np.outer(sure, np.eye(len(Outcome))[outcome(frame.sentence)])
            return SimpleNamespace(beneath=lambda *_, **__: chances)

        monkeypatch.setattr("nutgraf.bullets.options.judge", judged)
        monkeypatch.setattr("nutgraf.bullets.options.profile_of", profile_of)
        monkeypatch.setattr("nutgraf.bullets.options.outcomes", lambda chances: chances)
        settings = Settings(**settings)
        draft = read_draft("\n\n".join(paragraphs), format=Format.MARKDOWN, settings=settings)
        scores = [
            5 if any(words in sentence.text for words in favour) else 0.5 / (1 + sentence.index)
            for sentence in draft.sentences
        ]
        assert scores.count(5) >= len(favour)
        ranking = Favouring(draft, np.array(scores, dtype=np.float32), 0.25)
        return Candidates(ranking, read_context(draft, settings, None), settings)

    return stages


@pytest.fixture
def block(stages):
    """The texts of the bullets that are suggested."""

    def block(*paragraphs, **options):
        return [bullet.text for bullet in suggest(stages(*paragraphs, **options)).bullets]

    return block


@pytest.fixture
def topped_up(stages):
    """The bullets that an insert would add."""

    def topped_up(*paragraphs, **options):
        candidates = stages(*paragraphs, **options)
        return top_up(candidates, suggest(candidates).bullets)

    return topped_up
