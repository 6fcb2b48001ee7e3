"""The ways in which a sentence could become a bullet, and what each is worth to a block.

Worth is counted in words that an editor's own highlights would be expected to share.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from nutgraf.bullets.framing import Frame, frame_of
from nutgraf.bullets.weights import WEIGHTS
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
    """What each option is worth apart from its words, less the cost of its length."""

    def ranked(self, said: Collection[str]) -> list[tuple[float, Option]]:
        """The options, best first, each with the most that it could add to what is `said`."""
        fresh = self.chances * [stem not in said for stem in self.stems]
        hopes = (self.worths + self.keeps @ fresh).tolist()
        return sorted(zip(hopes, self.options, strict=True), key=lambda pair: -pair[0])


class Candidates:
    """Makes each sentence's options once, and parses no sentence that is not asked for."""

    def __init__(self, ranking: Ranking, context: Context, settings: Settings) -> None:
        self.ranking, self.context, self.settings = ranking, context, settings
        self._made: dict[int, Candidate] = {}

    def of(self, sentences: Sequence[Sentence]) -> list[Candidate]:
        frames = [frame_of(s, self.context) for s in sentences if s.index not in self._made]
        for frame, versions in zip(frames, versions_of([f.text for f in frames]), strict=True):
            self._made[frame.sentence.index] = self._candidate(frame, versions)
        return [self._made[sentence.index] for sentence in sentences]

    def promise(self, sentence: Sentence) -> float:
        """What a sentence is worth before it is read closely."""
        context, keys = self.context, sentence.words.keys
        score = float(self.ranking.scores[sentence.index])
        worth = WEIGHTS.score * score
        if sentence.index == 0 and context.kind in (Kind.NEWS, Kind.FACT_CHECK):
            worth += WEIGHTS.lead * score
        quoted = context.quotings[sentence.index].quoted
        worth -= WEIGHTS.quotation * len(quoted) / (len(keys) or 1)
        judges = not word_set("judging-words").isdisjoint(keys) and word_set(
            "speech-verbs"
        ).isdisjoint(keys)
        if judges and not (quoted or context.columnist or sentence.index in context.turns):
            worth -= WEIGHTS.judgement
        if context.kind is Kind.FACT_CHECK:
            claim = context.claims.get(sentence.index)
            worth += WEIGHTS.verdict * bool(
                claim.verdict if claim else verdict_words(sentence.text)
            )
        if context.updates:
            worth += WEIGHTS.freshness * (context.updates.freshness(sentence) - 0.5)
        return worth

    @cached_property
    def word_cost(self) -> float:
        """A larger budget makes words cheaper."""
        return WEIGHTS.word * min(_USUAL_WORDS / self.settings.words, 1.5)

    def _candidate(self, frame: Frame, versions: Sequence[Version]) -> Candidate:
        # A quotation on its own is its speaker's sentence, and a verdict is on the whole claim.
        quoted = self.context.quotings[frame.sentence.index].whole
        if self.settings.style == "sentence" or frame.verdict or quoted:
            versions = versions[:1]
        versions = [version for version in versions if version.length]
        stems = words_of(frame.text).stems
        return Candidate(
            frame.sentence,
            tuple(Option(frame, version, self.context) for version in versions),
            _bits([version.mask for version in versions], len(stems)),
            tuple(stem or " " for stem in stems),
            self._chances(frame),
            self._worths(frame, versions),
        )

    def _worths(self, frame: Frame, versions: Sequence[Version]) -> Floats:
        budget, worth = self.settings.words, self.promise(frame.sentence)
        label, fewest = len(frame.speaker.split()), min(_FEWEST_WORDS, budget)
        return np.array(
            [
                worth
                - WEIGHTS.unsoundness * (1 - version.soundness)
                - WEIGHTS.lost_gist * (1 - version.gist)
                - self.word_cost * (version.length + label)
                - WEIGHTS.overrun * max(version.length + label - budget, 0)
                - WEIGHTS.sprawl * max(version.length + label - budget, 0) ** 2
                - WEIGHTS.stub * max(fewest - version.length, 0)
                for version in versions
            ],
            dtype=np.float32,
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
        chances = []
        for place, stem in enumerate(words.stems):
            if stem and 0 <= place + frame.shift < len(given):
                chances.append(given[place + frame.shift] / words.stems.count(stem))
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
