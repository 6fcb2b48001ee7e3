"""The ways in which a sentence could become a bullet, and what each is worth to a block.

Worth is counted in words that an editor's own highlights would be expected to share.
"""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from nutgraf.arrays import Floats
from nutgraf.bullets.critic.features import Profile, profile_of
from nutgraf.bullets.critic.network import Outcome, outcomes
from nutgraf.bullets.framing import Frame, frame_of
from nutgraf.bullets.judge import Grade, Judgement, judge
from nutgraf.bullets.weights import UNPUBLISHABLE, WEIGHTS
from nutgraf.bullets.wording import Wording, wording_of
from nutgraf.context.kinds import Kind
from nutgraf.context.reading import Context
from nutgraf.context.tolls import is_casualty, tolls_in
from nutgraf.context.verdicts import verdict_words
from nutgraf.draft.model import Sentence
from nutgraf.language.words import stems_in, words_of
from nutgraf.ranking.ranker import Ranking
from nutgraf.settings import Settings
from nutgraf.shortening.masks import bits_of
from nutgraf.shortening.model import Shortening, Version
from nutgraf.shortening.versions import shortenings_of

_USUAL_WORDS = Settings().words
COLUMN = 0.5
"""The judge's chance, past which nine drafts in ten are columns."""
_FEWEST_SENTENCES = 8
"""The judge cannot tell a column by less."""
_UNLABELLED = (Kind.NEWS, Kind.FEATURE, Kind.LIST)
_POINTING_OPENERS = frozenset(("they", "their", "this", "these", "that", "those", "its"))


@dataclass(frozen=True, eq=False)
class Option:
    """One version of one sentence."""

    frame: Frame
    version: Version
    context: Context

    @property
    def sentence(self) -> Sentence:
        return self.frame.sentence

    @property
    def kept(self) -> tuple[int, ...]:
        places = (place + self.frame.shift for place in self.version.kept)
        return tuple(place for place in places if 0 <= place < len(self.sentence.words.keys))

    @cached_property
    def wording(self) -> Wording:
        """Worked out only for the few options that come close to being chosen."""
        return wording_of(self.frame, self.version, self.context)


@dataclass(frozen=True, eq=False)
class Candidate:
    """One sentence's options, with what is needed to weigh them all at once."""

    sentence: Sentence
    options: tuple[Option, ...]
    profile: Profile | None
    """`None` for a sentence that is too long to parse."""
    stems: tuple[str, ...]
    gains: Floats
    """What each option gains by each token, unless another bullet has its stem already."""
    worths: Floats
    """What each option is worth wherever it stands, less the cost of its length."""
    opening: Floats
    """What each is worth besides as a block's first bullet, which has to carry the news."""

    def ranked(
        self, score: float, *, above: Collection[str], said: Collection[str]
    ) -> list[tuple[float, Option]]:
        """The options, best first, each with the most that it could add to a block.

        `above` has the stems of the headline and the bullets above, and `said` those of all the
        block's bullets.
        """
        fresh = np.array([stem not in said for stem in self.stems], np.float32)
        hopes = self.worths + self.gains @ fresh + _score_worth(score)
        if not said:
            hopes += self.opening
        if self.profile:
            chances = outcomes(self.profile.beneath(above, opens=not said))
            hopes += chances @ _outcome_worths(opens=not said)
        return sorted(zip(hopes.tolist(), self.options, strict=True), key=lambda pair: -pair[0])


class Candidates:
    """Makes each sentence's options once, and parses no sentence that is not asked for."""

    def __init__(self, ranking: Ranking, context: Context, settings: Settings) -> None:
        self.ranking, self.settings, self.draft = ranking, settings, ranking.draft
        self._made: dict[int, Candidate] = {}
        self.reads_as_column = (
            settings.opinion == "auto"
            and len(self.draft.sentences) >= _FEWEST_SENTENCES
            and context.kind in _UNLABELLED
            and self._judgement.column > COLUMN
        )
        """No label says that the draft is opinion, but it argues its writer's own view."""
        as_column = replace(context, settings=replace(settings, opinion="always"))
        self.context = as_column if self.reads_as_column and as_column.columnist else context

    def of(self, sentences: Sequence[Sentence]) -> list[Candidate]:
        frames = [frame_of(s, self.context) for s in sentences if s.index not in self._made]
        for frame, shortening in zip(frames, shortenings_of([f.text for f in frames]), strict=True):
            self._made[frame.sentence.index] = self._candidate(frame, shortening)
        return [self._made[sentence.index] for sentence in sentences]

    def promise(self, sentence: Sentence) -> float:
        """What a sentence may be worth, judged without parsing it."""
        is_listed = sentence.index in self.context.items
        is_hopeless = sentence.words.keys[0] in _POINTING_OPENERS and not is_listed
        return (
            _score_worth(float(self.ranking.scores[sentence.index]))
            + self._judged[sentence.index]
            + self._own_worth(sentence)
            - UNPUBLISHABLE * is_hopeless
        )

    @cached_property
    def _judgement(self) -> Judgement:
        return judge(self.ranking)

    @cached_property
    def _judged(self) -> list[float]:
        grades, leads = self._judgement.grades, self._judgement.leads
        good = grades[:, Grade.KEY] + grades[:, Grade.GOOD] + grades[:, Grade.MINOR] / 2
        worths: list[float] = (WEIGHTS.passable * good + WEIGHTS.lead * leads).tolist()
        return worths

    def _own_worth(self, sentence: Sentence) -> float:
        context, worth = self.context, WEIGHTS.pick * float(self._judgement.picks[sentence.index])
        if context.kind is Kind.FACT_CHECK:
            claim = context.claims.get(sentence.index)
            if claim.verdict if claim else verdict_words(sentence.text):
                worth += WEIGHTS.verdict
        if context.updates:
            worth += WEIGHTS.freshness * (context.updates.freshness(sentence) - 0.5)
        return worth

    def _candidate(self, frame: Frame, shortening: Shortening) -> Candidate:
        sentence, budget, versions = frame.sentence, self.settings.words, shortening.versions
        # A quotation on its own is its speaker's sentence, and a verdict is on the whole claim.
        quoted = self.context.quotings[sentence.index].whole
        if self.settings.style == "sentence" or frame.verdict or quoted:
            versions = versions[:1]
        versions = tuple(version for version in versions if version.length)
        lengths = np.array([version.length for version in versions], np.float32)
        over = np.maximum(lengths + len(frame.speaker.split()) - budget, 0)
        # A tight budget makes every word dearer, and a loose one cheaper.
        tightness = min(_USUAL_WORDS / budget, 2)
        overrun = WEIGHTS.overrun * tightness**2 * over
        costs = WEIGHTS.word * min(tightness, 1) * lengths + overrun + WEIGHTS.sprawl * over**2
        relief = WEIGHTS.lead_relief / max(tightness, 1) ** 2 * overrun
        stems, appraisal = words_of(frame.text).stems, shortening.appraisal
        return Candidate(
            sentence,
            tuple(Option(frame, version, self.context) for version in versions),
            profile_of(frame, appraisal, versions, self._judgement, self.context)
            if appraisal and versions
            else None,
            tuple(stem or " " for stem in stems),
            bits_of([version.mask for version in versions], len(stems)) * self._gains(frame),
            worths=self._own_worth(sentence) - costs,
            opening=WEIGHTS.lead * self._judgement.leads[sentence.index] + relief,
        )

    def _gains(self, frame: Frame) -> Floats:
        sentence, words = frame.sentence, words_of(frame.text)
        scores = self.ranking.word_scores(sentence)
        given = (
            self._judgement.ranking.word_scores(sentence) if scores is None else scores
        ).tolist()
        headline = stems_in(self.draft.title or "")
        tolls = {toll.figure.text.split()[0] for toll in tolls_in(frame.text) if is_casualty(toll)}
        gains = []
        for place, stem in enumerate(words.stems):
            if stem and 0 <= place + frame.shift < len(given):
                gain = given[place + frame.shift] + WEIGHTS.headline_word * (stem in headline)
                gain += WEIGHTS.toll * (words.tokens[place] in tolls)
                gains.append(gain / words.stems.count(stem))
            else:
                gains.append(WEIGHTS.function_word * words.keys[place][0].isalnum())
        return np.array(gains, dtype=np.float32)


def _score_worth(score: float) -> float:
    """The root keeps a sentence that hardly any editor would use from winning by being short."""
    return WEIGHTS.score * math.sqrt(max(score, 0))


def _outcome_worths(*, opens: bool) -> Floats:
    worths = np.zeros(len(Outcome), np.float32)
    worths[Outcome.KEY] = WEIGHTS.passable + (WEIGHTS.point if opens else WEIGHTS.key)
    worths[Outcome.PASSABLE] = WEIGHTS.passable
    worths[Outcome.CHANGED] = -WEIGHTS.changed
    return worths
