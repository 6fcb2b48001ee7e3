"""Give a draft its desk and its tags."""

import re
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from nutgraf.arrays import Floats, Indices
from nutgraf.draft.model import Draft
from nutgraf.language.words import words_of
from nutgraf.settings import Settings
from nutgraf.topics.model import Topic, Topics
from nutgraf.topics.signatures import support
from nutgraf.topics.terms import Passage, TermVector, count_terms
from nutgraf.topics.topic_model import TopicModel, load_topic_model

MOST_TAGS = 5
_MOST_WORDS = 5
# A word with less than this share of the strongest word's evidence explains nothing.
_LEAST_EVIDENCE = 0.15
# With the headline and the first sentence counting twice.
_LEAST_MENTIONS = 3


def find_topics(draft: Draft, settings: Settings) -> Topics:
    """The desk and tags by `settings.topic_model`, with tags only from `settings.tags` if set."""
    model = load_topic_model(settings.topic_model)
    passage = Passage.of_draft(draft)
    text = model.vocabulary.weigh(count_terms(passage.stems))
    spellings, unknown = _resolve(model.tags.names, settings.tags)
    tags = [*_matched_tags(model, passage, text, spellings), *_named_tags(passage, unknown)]
    tags.sort(key=lambda tag: -tag.score)
    return Topics(_desk(model, passage, text), tuple(tags[:MOST_TAGS]), draft)


def _desk(model: TopicModel, passage: Passage, text: TermVector) -> Topic:
    chances = model.desks.chances(text)
    best = int(chances.argmax())
    evidence = text.weights * model.desks.weights[text.terms, best]
    words = _words_behind(model, passage, text.terms, evidence)
    return Topic(model.desks.names[best], float(chances[best]), words)


def _matched_tags(
    model: TopicModel, passage: Passage, text: TermVector, spellings: dict[int, str]
) -> Iterator[Topic]:
    evidence = model.tags.evidence(text)
    strengths = support(evidence) / model.tags.thresholds
    for row in np.flatnonzero(strengths >= 1).tolist():
        if row in spellings:
            words = _words_behind(model, passage, model.tags.terms[row], evidence[row])
            yield Topic(spellings[row], _score(float(strengths[row])), words)


def _named_tags(passage: Passage, tags: tuple[str, ...]) -> Iterator[Topic]:
    """A desk's own tags that have no signature are claimed where the draft keeps naming them."""
    if not tags:
        return
    text = _normalise(" ".join(token or "|" for token in passage.tokens))
    for tag in tags:
        mentions = text.count(_normalise(" ".join(words_of(tag).tokens)))
        if mentions >= _LEAST_MENTIONS:
            yield Topic(tag, _score(mentions / _LEAST_MENTIONS), (tag,))


def _score(strength: float) -> float:
    """From multiples of the threshold to a score, which is 0.5 at the threshold."""
    return strength / (1 + strength)


@lru_cache(maxsize=16)
def _resolve(
    known: tuple[str, ...], allowed: tuple[str, ...]
) -> tuple[dict[int, str], tuple[str, ...]]:
    """The desk's spelling of each allowed signature, and the allowed tags that have none."""
    if not allowed:
        return dict(enumerate(known)), ()
    rows = {_stems(name): row for row, name in enumerate(known)}
    listed = {_stems(name): name for name in reversed(allowed)}
    return (
        {rows[stems]: name for stems, name in listed.items() if stems in rows},
        tuple(name for stems, name in listed.items() if stems not in rows),
    )


def _stems(name: str) -> tuple[str, ...]:
    """What `Gun control`, `gun-controls` and `gun_control` have in common."""
    words = words_of(_normalise(name))
    return tuple(stem or key for stem, key in zip(words.stems, words.keys, strict=True))


def _normalise(text: str) -> str:
    """Lower case, with each word between spaces of its own."""
    return " " + re.sub(r"[\s_-]+", "  ", text.casefold()) + " "


def _words_behind(
    model: TopicModel, passage: Passage, terms: Indices, evidence: Floats
) -> tuple[str, ...]:
    """The strongest terms as the draft spells them. A pair stands in for the words in it."""
    strongest = np.argsort(-evidence)[: 2 * _MOST_WORDS]
    strongest = strongest[evidence[strongest] > _LEAST_EVIDENCE * evidence.max(initial=0)]
    found = [model.vocabulary.terms[place] for place in terms[strongest].tolist()]
    pairs = {stem: term for term in reversed(found) if " " in term for stem in term.split(" ")}
    distinct = dict.fromkeys(pairs.get(term, term) for term in found)
    return tuple(map(passage.spell, list(distinct)[:_MOST_WORDS]))
