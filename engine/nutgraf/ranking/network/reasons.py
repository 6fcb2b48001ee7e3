"""Explain a score by asking the network again, with one thing about the sentence made ordinary.

Each trait is replaced in turn by the draft's average. The traits that move the score most are its
reasons. A trait is named only when it is plainly true of the sentence, and never guessed at.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nutgraf.arrays import Floats
from nutgraf.draft.model import Sentence
from nutgraf.language.wordlists import word_set
from nutgraf.ranking.network import features as groups
from nutgraf.ranking.network.layers import Network
from nutgraf.ranking.network.model import Trace
from nutgraf.ranking.network.vocabulary import FORM, QUOTED, Shape

_MOST_REASONS = 3
_HIGH = 0.67
"""A score is high if it beats this share of the draft's others."""
_SLIGHT = 0.08
"""A change in log-odds too small to make a third reason."""
_NOTHING = slice(0, 0)


class _Trait(NamedTuple):
    raises: str
    lowers: str
    sentence_features: slice = _NOTHING
    token_features: slice = _NOTHING
    words: NDArray[np.bool_] | slice = _NOTHING


def explain(
    network: Network, trace: Trace, sentence: Sentence, word_scores: Floats
) -> tuple[str, ...]:
    logit = float(network.sentence_logits(trace.related[sentence.index, None])[0])
    effects = [
        (logit - _logit_without(trait, network, trace, sentence.index), trait)
        for trait in _traits(trace, sentence, word_scores)
    ]
    worded = ((effect, t.raises if effect > 0 else t.lowers) for effect, t in effects)
    reasons = [(effect, text) for effect, text in worded if text]
    # What explains a high score, or a low one, comes before what tells against it.
    side = 1 if logit > np.quantile(network.sentence_logits(trace.related), _HIGH) else -1
    if all(side * effect <= 0 for effect, _ in reasons):
        side = -side
    ranked = sorted(((side * effect, text) for effect, text in reasons), reverse=True)
    return tuple(
        text if effect > 0 else f"But {text[0].lower()}{text[1:]}"
        for place, (effect, text) in enumerate(ranked[:_MOST_REASONS])
        if place < _MOST_REASONS - 1 or effect > _SLIGHT
    )


def _logit_without(trait: _Trait, network: Network, trace: Trace, index: int) -> float:
    features, rows = trace.features, trace.rows(index)
    states, of_tokens = trace.encodings[index].copy(), features.tokens[rows].copy()
    of_sentence = features.sentences[index, None].copy()
    states[trait.words] = trace.states.mean(0)
    of_tokens[:, trait.token_features] = features.tokens[:, trait.token_features].mean(0)
    of_sentence[:, trait.sentence_features] = features.sentences[:, trait.sentence_features].mean(0)
    window, place = divmod(index, groups.WINDOW)
    pooled = trace.pooled[window * groups.WINDOW : (window + 1) * groups.WINDOW].copy()
    tokens = network.situate(states, of_tokens)
    pooled[place] = network.pool(tokens, np.array([0, len(tokens)]), of_sentence)[0]
    return float(network.sentence_logits(network.relate(pooled, features.pairs[window]))[place])


def _traits(trace: Trace, sentence: Sentence, word_scores: Floats) -> Iterator[_Trait]:
    yield from _traits_in_the_story(trace, sentence)
    yield from _traits_of_wording(trace, sentence, word_scores)


def _traits_in_the_story(trace: Trace, sentence: Sentence) -> Iterator[_Trait]:
    table = trace.features.sentences
    above = table[sentence.index] > table.mean(0)
    of_tokens = trace.features.tokens[trace.rows(sentence.index)]

    def either(is_high: bool, high: str, low: str) -> tuple[str, str]:
        return (high, "") if is_high else ("", low)

    early = "It opens the story" if sentence.index == 0 else "It comes early in the story"
    is_early = sentence.index < min(8, len(table) / 2)
    yield _Trait(*either(is_early, early, "It comes well down the story"), groups.PLACE)

    themes = _quote_best(sentence, of_tokens[:, groups.TOKEN_THEME.start])
    yield _Trait(
        *either(
            above[groups.THEME].any() and bool(themes),
            f"The story keeps returning to {themes}",
            "It has little to do with the rest of the story",
        ),
        groups.THEME,
        groups.TOKEN_THEME,
    )
    is_new = above[groups.NOVELTY.start]
    yield _Trait(
        *either(is_new, "It adds something new", "Much of it has been mentioned already"),
        groups.NOVELTY,
        groups.TOKEN_NOVELTY,
    )
    if len(trace.codes.title):
        echoes = _quote_best(sentence, of_tokens[:, groups.TOKEN_TITLE.start])
        yield _Trait(
            *either(
                bool(echoes),
                f"It echoes the headline: {echoes}",
                "It shares no word with the headline",
            ),
            groups.TITLE,
            groups.TOKEN_TITLE,
        )
    is_long = above[groups.SIZE.start]
    yield _Trait(*either(is_long, "It carries a lot of detail", "It is short"), groups.SIZE)


def _traits_of_wording(trace: Trace, sentence: Sentence, word_scores: Floats) -> Iterator[_Trait]:
    forms = trace.codes.tokens[trace.rows(sentence.index), FORM]
    words = sentence.words
    is_quoted = forms % (2 * QUOTED) >= QUOTED
    is_figure = forms % QUOTED == Shape.FIGURE
    is_content = np.array([bool(stem) for stem in words.stems]) & ~is_figure & ~is_quoted
    leans = np.zeros(len(forms), dtype=bool)
    leans[0] = words.keys[0] in word_set("leaning-openers")
    if is_quoted.any() or trace.features.sentences[sentence.index, groups.QUOTE.start]:
        lowers = "Quotations seldom become highlights"
        yield _Trait("It has a telling quotation", lowers, groups.QUOTE, words=is_quoted)
    if figures := _quote_best(sentence, word_scores * is_figure):
        yield _Trait(f"It gives a figure: {figures}", "", words=is_figure)
    if leans.any():
        yield _Trait("", f"“{words.tokens[0]}” leans on the sentence before", words=leans)
    if likely := _quote_best(sentence, word_scores * is_content):
        yield _Trait(
            f"It has words that highlights tend to use: {likely}",
            "Its wording is not that of a key fact",
            words=is_content,
        )


def _quote_best(sentence: Sentence, values: Floats) -> str:
    """The two words with the highest values above 0, in quotation marks."""
    best: dict[str, str] = {}
    for index in np.argsort(-values, kind="stable")[: np.count_nonzero(values > 0)]:
        best.setdefault(sentence.words.stems[index], sentence.words.tokens[index])
    return " and ".join(f"“{token}”" for token in list(best.values())[:2])
