"""The ways in which a sentence could become a bullet, and what each is worth to a block.

Worth is counted in words that an editor's own highlights would be expected to share.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from nutgraf.bullets.framing import Frame, frame_of
from nutgraf.bullets.weights import UNPUBLISHABLE, WEIGHTS
from nutgraf.bullets.wording import Wording, wording_of
from nutgraf.context.kinds import Kind
from nutgraf.context.reading import Context
from nutgraf.context.verdicts import verdict_words
from nutgraf.draft.model import Sentence
from nutgraf.language.wordlists import word_set
from nutgraf.language.words import words_of
from nutgraf.ranking.ranker import Floats, Ranking
from nutgraf.settings import Settings
from nutgraf.shortening.model import Version
from nutgraf.shortening.versions import versions_of

_USUAL_WORDS = Settings().words
_FEWEST_WORDS = 8
_TOP = 4
"""How many of a story's first sentences may run long in order to open its block."""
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
        hopes = self.worths + self.keeps @ fresh + WEIGHTS.score * score
        hopes = hopes if said else hopes + self.opening
        return sorted(zip(hopes.tolist(), self.options, strict=True), key=lambda pair: -pair[0])


class Candidates:
    """Makes each sentence's options once, and parses no sentence that is not asked for."""

    def __init__(self, ranking: Ranking, context: Context, settings: Settings) -> None:
        self.ranking, self.context, self.settings = ranking, context, settings
        self._made: dict[int, Candidate] = {}

    def of(self, sentences: Sequence[Sentence]) -> list[Candidate]:
        frames = [frame_of(s, self.context) for s in sentences if s.index not in self._made]
        if frames:
            for frame, versions in zip(frames, versions_of([f.text for f in frames]), strict=True):
                self._made[frame.sentence.index] = self._candidate(frame, versions)
        return [self._made[sentence.index] for sentence in sentences]

    def promise(self, sentence: Sentence) -> float:
        """What a sentence may be worth, judged without parsing it."""
        is_hopeless = (
            sentence.words.keys[0] in _POINTING_OPENERS and sentence.index not in self.context.items
        )
        return (
            WEIGHTS.score * float(self.ranking.scores[sentence.index])
            + self._lead_worth(sentence)
            + self._own_worth(sentence)
            - UNPUBLISHABLE * is_hopeless
        )

    def _lead_worth(self, sentence: Sentence) -> float:
        """A news story's point is at its top, if the ranker does not take that for an anecdote."""
        if self.context.kind not in (Kind.NEWS, Kind.FACT_CHECK):
            return 0
        return WEIGHTS.lead * float(self.ranking.scores[sentence.index]) / (1 + sentence.index)

    def _own_worth(self, sentence: Sentence) -> float:
        context, keys, index = self.context, sentence.words.keys, sentence.index
        quoted = context.quotings[index].quoted
        worth = -WEIGHTS.quotation * len(quoted) / len(keys)
        if not word_set("judging-words").isdisjoint(keys):
            has_source = quoted or context.columnist or index in context.turns
            if not has_source and word_set("speech-verbs").isdisjoint(keys):
                worth -= WEIGHTS.judgement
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
        lost = 1 - np.array([version.gist for version in versions], np.float32)
        over = np.maximum(lengths + len(frame.speaker.split()) - budget, 0)
        # A tight budget makes every word dearer, and a loose one cheaper.
        tightness = min(_USUAL_WORDS / budget, 2)
        overrun = (WEIGHTS.overrun * over + WEIGHTS.sprawl * over**2) * tightness**2
        costs = (
            WEIGHTS.word * min(tightness, 1) * lengths
            + overrun
            + WEIGHTS.stub * np.maximum(min(_FEWEST_WORDS, budget) - lengths, 0)
            + WEIGHTS.unsoundness * (1 - soundness)
            + WEIGHTS.lost_gist * lost
        )
        stems = words_of(frame.text).stems
        relief = WEIGHTS.lead_relief / max(tightness, 1) ** 2
        opening = self._lead_worth(sentence) + (sentence.index < _TOP) * (
            relief * (overrun + WEIGHTS.word * over) - WEIGHTS.lost_gist * lost
        )
        return Candidate(
            sentence,
            tuple(Option(frame, version, self.context) for version in versions),
            _bits([version.mask for version in versions], len(stems)),
            tuple(stem or " " for stem in stems),
            self._chances(frame),
            worths=self._own_worth(sentence) - costs,
            opening=opening,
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
        chances = []
        for place, stem in enumerate(words.stems):
            if stem and 0 <= place + frame.shift < len(given):
                chance = given[place + frame.shift] + WEIGHTS.headline_word * (stem in headline)
                chances.append(chance / words.stems.count(stem))
            else:
                chances.append(WEIGHTS.function_word * words.keys[place][0].isalnum())
        return np.array(chances, dtype=np.float32)

    @cached_property
    def _uses(self) -> Counter[str]:
        return Counter(stem for s in self.ranking.draft.sentences for stem in s.words.stems)


def _bits(masks: Sequence[int], size: int) -> Floats:
    width = size // 8 + 1
    packed = np.frombuffer(b"".join(mask.to_bytes(width, "little") for mask in masks), np.uint8)
    bits = np.unpackbits(packed.reshape(-1, width), axis=1, count=size, bitorder="little")
    return bits.astype(np.float32)
