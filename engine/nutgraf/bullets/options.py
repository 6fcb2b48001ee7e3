"""The ways in which a sentence could become a bullet, and what each is worth to a block.

Worth is counted in words that an editor's own highlights would be expected to share.
"""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from nutgraf.arrays import Floats
from nutgraf.bullets.framing import Frame, frame_of
from nutgraf.bullets.judge import Grade, grades
from nutgraf.bullets.weights import UNPUBLISHABLE, WEIGHTS
from nutgraf.bullets.wording import Wording, wording_of
from nutgraf.context.kinds import Kind
from nutgraf.context.reading import Context
from nutgraf.context.tolls import is_casualty, tolls_in
from nutgraf.context.verdicts import verdict_words
from nutgraf.draft.model import Sentence
from nutgraf.language.words import words_of
from nutgraf.ranking.ranker import Ranking
from nutgraf.settings import Settings
from nutgraf.shortening.model import Version
from nutgraf.shortening.versions import versions_of

_USUAL_WORDS = Settings().words
_FEWEST_WORDS = 8
_COLUMN = 0.3
"""The share of a draft that is unowned opinion, past which nearly every draft is a column."""
_FEWEST_SENTENCES = 8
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
    keeps: Floats
    """For each option, 1 at each token that it keeps."""
    stems: tuple[str, ...]
    chances: Floats
    """What each token is worth, unless another bullet has its stem already."""
    worths: Floats
    """What each option is worth apart from its words and its score, less the cost of its length."""
    opening: Floats
    """What each is worth besides as a block's first pick, which has to carry the news."""

    def ranked(self, said: Collection[str], score: float) -> list[tuple[float, Option]]:
        """The options, best first, each with the most that it could add to what is `said`."""
        fresh = self.chances * [stem not in said for stem in self.stems]
        hopes = self.worths + self.keeps @ fresh + _score_worth(score)
        hopes = hopes if said else hopes + self.opening
        return sorted(zip(hopes.tolist(), self.options, strict=True), key=lambda pair: -pair[0])


class Candidates:
    """Makes each sentence's options once, and parses no sentence that is not asked for."""

    def __init__(self, ranking: Ranking, context: Context, settings: Settings) -> None:
        self.ranking, self.settings = ranking, settings
        self._made: dict[int, Candidate] = {}
        chances = grades(ranking.draft)
        self._grades: list[list[float]] = chances.tolist()
        is_opinionated = chances[:, Grade.OPINION].sum() > _COLUMN * max(
            len(chances), _FEWEST_SENTENCES
        )
        self.reads_as_column = (
            is_opinionated and settings.opinion == "auto" and context.kind in _UNLABELLED
        )
        """No label says that the draft is opinion, but much of it is the writer's own view."""
        as_column = replace(context, settings=replace(settings, opinion="always"))
        self.context = as_column if self.reads_as_column and as_column.columnist else context

    def of(self, sentences: Sequence[Sentence]) -> list[Candidate]:
        frames = [frame_of(s, self.context) for s in sentences if s.index not in self._made]
        if frames:
            for frame, versions in zip(frames, versions_of([f.text for f in frames]), strict=True):
                self._made[frame.sentence.index] = self._candidate(frame, versions)
        return [self._made[sentence.index] for sentence in sentences]

    def promise(self, sentence: Sentence) -> float:
        """What a sentence may be worth, judged without parsing it."""
        is_listed = sentence.index in self.context.items
        is_hopeless = sentence.words.keys[0] in _POINTING_OPENERS and not is_listed
        return (
            _score_worth(float(self.ranking.scores[sentence.index]))
            + self._lead_worth(sentence)
            + self._own_worth(sentence)
            - UNPUBLISHABLE * is_hopeless
        )

    def _lead_worth(self, sentence: Sentence) -> float:
        return WEIGHTS.lead * self._grades[sentence.index][Grade.KEY]

    def _own_worth(self, sentence: Sentence) -> float:
        context, index = self.context, sentence.index
        chance = self._grades[index]
        has_owner = context.opinion_label or index in context.turns or context.quotings[index].whole
        worth = (
            WEIGHTS.good * (chance[Grade.KEY] + chance[Grade.GOOD])
            - WEIGHTS.dependent * chance[Grade.DEPENDENT]
            - WEIGHTS.empty * (chance[Grade.EMPTY] + chance[Grade.FURNITURE])
            + chance[Grade.OPINION] * (WEIGHTS.good / 2 if has_owner else -WEIGHTS.opinion)
            - WEIGHTS.quotation * len(context.quotings[index].quoted) / len(sentence.words.keys)
        )
        if context.kind is Kind.FACT_CHECK:
            claim = context.claims.get(index)
            if claim.verdict if claim else verdict_words(sentence.text):
                worth += WEIGHTS.verdict
        if context.updates:
            worth += WEIGHTS.freshness * (context.updates.freshness(sentence) - 0.5)
        return worth

    def _candidate(self, frame: Frame, versions: Sequence[Version]) -> Candidate:
        sentence, budget = frame.sentence, self.settings.words
        # A quotation on its own is its speaker's sentence, and a verdict is on the whole claim.
        quoted = self.context.quotings[sentence.index].whole
        if self.settings.style == "sentence" or frame.verdict or quoted:
            versions = versions[:1]
        versions = [version for version in versions if version.length]
        lengths = np.array([version.length for version in versions], np.float32)
        soundness = np.array([version.soundness for version in versions], np.float32)
        lost = np.array([(1 - version.gist) ** 2 for version in versions], np.float32)
        over = np.maximum(lengths + len(frame.speaker.split()) - budget, 0)
        # A tight budget makes every word dearer, and a loose one cheaper.
        tightness = min(_USUAL_WORDS / budget, 2)
        word, overrun = WEIGHTS.word * min(tightness, 1), WEIGHTS.overrun * tightness**2
        costs = (
            word * lengths
            + overrun * over
            + WEIGHTS.sprawl * over**2
            + WEIGHTS.stub * np.maximum(min(_FEWEST_WORDS, budget) - lengths, 0)
            + WEIGHTS.unsoundness * (1 - soundness)
            + WEIGHTS.lost_gist * lost
        )
        stems = words_of(frame.text).stems
        relief = WEIGHTS.lead_relief / max(tightness, 1) ** 2
        # The sentence that states the story's point may run long, and had better keep that point.
        is_key = min(2 * self._grades[sentence.index][Grade.KEY], 1)
        leeway = relief * (word + overrun) * over - WEIGHTS.lost_gist * lost
        return Candidate(
            sentence,
            tuple(Option(frame, version, self.context) for version in versions),
            _bits([version.mask for version in versions], len(stems)),
            tuple(stem or " " for stem in stems),
            self._chances(frame),
            worths=self._own_worth(sentence) - costs,
            opening=(self._lead_worth(sentence) + is_key * leeway).astype(np.float32),
        )

    def _chances(self, frame: Frame) -> Floats:
        sentence, words = frame.sentence, words_of(frame.text)
        scores = self.ranking.word_scores(sentence)
        # With no word scores to go by, highlights use the words that the story repeats.
        given = (
            [0.15 + 0.06 * min(self._uses[stem], 5) for stem in sentence.words.stems]
            if scores is None
            else scores.tolist()
        )
        headline = words_of(self.ranking.draft.title or "").stems
        tolls = {toll.figure.text.split()[0] for toll in tolls_in(frame.text) if is_casualty(toll)}
        chances = []
        for place, stem in enumerate(words.stems):
            if stem and 0 <= place + frame.shift < len(given):
                chance = given[place + frame.shift] + WEIGHTS.headline_word * (stem in headline)
                chance += WEIGHTS.toll * (words.tokens[place] in tolls)
                chances.append(chance / words.stems.count(stem))
            else:
                chances.append(WEIGHTS.function_word * words.keys[place][0].isalnum())
        return np.array(chances, dtype=np.float32)

    @cached_property
    def _uses(self) -> Counter[str]:
        return Counter(stem for s in self.ranking.draft.sentences for stem in s.words.stems)


def _score_worth(score: float) -> float:
    """The root keeps a sentence that hardly any editor would use from winning by being short."""
    return WEIGHTS.score * math.sqrt(max(score, 0))


def _bits(masks: Sequence[int], size: int) -> Floats:
    width = size // 8 + 1
    packed = np.frombuffer(b"".join(mask.to_bytes(width, "little") for mask in masks), np.uint8)
    bits = np.unpackbits(packed.reshape(-1, width), axis=1, count=size, bitorder="little")
    return bits.astype(np.float32)
