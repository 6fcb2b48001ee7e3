"""Score a draft with a trained AURUM, and say what moved each score."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from nutgraf.arrays import Floats
from nutgraf.draft.model import Draft, Sentence
from nutgraf.language.words import token_spans
from nutgraf.ranking.aurum.cues import Cue, cues_in
from nutgraf.ranking.aurum.features import FEATURES, PHRASE_COLUMNS
from nutgraf.ranking.aurum.model import AurumModel
from nutgraf.ranking.aurum.phrases import LONGEST
from nutgraf.ranking.ranker import Ranking

_WORDING = {
    Cue.NUMBER: "it gives a figure or a date",
    Cue.ATTRIBUTION: "it gives a source",
    Cue.NEGATION: "it has a negation",
    Cue.CAUSAL: "it gives a cause or a purpose",
    Cue.TEMPORAL: "it says when",
    Cue.OUTLET: "it names the outlet",
    Cue.BONUS: "it has a word that tends to go with news",
    Cue.TALK_VERB: "it reports speech",
    Cue.ACTION_VERB: "it reports an action",
    Cue.PROPER_NOUN: "it has names",
    Cue.SUPERLATIVE: "it has a superlative",
}
_MOST_REASONS = 3
_MOST_EXAMPLES = 3
_MOST_PHRASES = 2
# In log-odds. Less than this moves a score by about a point, which is no reason to give.
_LEAST_EFFECT = 0.05


@dataclass(frozen=True, slots=True)
class Aurum:
    model: AurumModel
    outlet: str = ""

    def rank(self, draft: Draft) -> "AurumRanking":
        return self.score(draft, self.model.extractor.features(draft, outlet=self.outlet))

    def score(self, draft: Draft, features: Floats) -> "AurumRanking":
        scores = self.model.weights.chances(features)
        return AurumRanking(draft, scores, self.model.threshold, features, self)


@dataclass(frozen=True, eq=False)
class AurumRanking(Ranking):
    features: Floats
    ranker: Aurum

    def reasons(self, sentence: Sentence) -> tuple[str, ...]:
        """The features that do most to set it above or below the draft's average sentence."""
        effects = sorted(self._effects(sentence), key=lambda effect: -abs(effect[0]))
        reasons = tuple(
            f"{'For' if size > 0 else 'Against'}: {wording}"
            for size, wording in effects[:_MOST_REASONS]
            if abs(size) >= _LEAST_EFFECT
        )
        return reasons or ("Nothing sets it apart from the story's average sentence",)

    def _effects(self, sentence: Sentence) -> Iterator[tuple[float, str]]:
        model, place = self.ranker.model, sentence.index
        above_average = self.features[place] - self.features.mean(axis=0)
        effects = above_average * model.weights.by_feature
        yield float(effects[0]), f"it is sentence {place + 1} of {len(self.scores)}"

        found = cues_in(sentence.text, model.extractor.lexicon, outlet=self.ranker.outlet)
        for cue, examples in found.items():
            column = FEATURES.index(cue)
            if examples and above_average[column] > 0:
                yield float(effects[column]), f"{_WORDING[cue]} ({_quote(examples)})"

        # The nine phrase features overlap so much that only their sum means anything.
        effect = float(effects[PHRASE_COLUMNS].sum())
        if effect < 0:
            yield effect, "it has little of the wording that highlights are made from"
        elif examples := self._telling_phrases(sentence):
            yield effect, f"it has wording that highlights are made from ({_quote(examples)})"

    def _telling_phrases(self, sentence: Sentence) -> list[str]:
        """The runs of three words that add most to the score, best first and without overlap."""
        tables, words = self.ranker.model.extractor.tables, sentence.words
        weights = self.ranker.model.weights.by_feature[PHRASE_COLUMNS].reshape(LONGEST, -1)
        scores = tables.look_up(tables.encode(words))
        credit = np.zeros(len(words.tokens))
        for extra in range(min(LONGEST, len(credit))):
            phrases = scores[extra, : len(credit) - extra] - tables.priors[extra]
            credit += np.convolve(phrases @ weights[extra], np.full(extra + 1, 1 / (extra + 1)))
        spans, totals = token_spans(sentence.text), np.convolve(credit, np.ones(LONGEST), "valid")
        starts: list[int] = []
        for start in np.argsort(-totals, kind="stable").tolist():
            run = slice(start, start + LONGEST)
            if (
                len(starts) < _MOST_PHRASES
                and len(words.keys[run]) == LONGEST
                and totals[start] > 0
                and any(words.stems[run])
                and all(key[0].isalnum() or key in "$£€%" for key in words.keys[run])
                and all(abs(start - other) >= LONGEST for other in starts)
            ):
                starts.append(start)
        return [sentence.text[spans[start][0] : spans[start + LONGEST - 1][1]] for start in starts]


def _quote(examples: list[str]) -> str:
    return ", ".join(f"“{example}”" for example in list(dict.fromkeys(examples))[:_MOST_EXAMPLES])
