"""SUMMARIST's second and third levels of generation. The first is the list of topics itself."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from nutgraf.bullets.choosing import Chooser
from nutgraf.bullets.compose import bullet_of, eligible
from nutgraf.bullets.options import Candidates
from nutgraf.bullets.wording import with_stop
from nutgraf.context.kinds import Kind
from nutgraf.context.reading import Context
from nutgraf.draft.model import Draft, Sentence
from nutgraf.language.words import token_spans, words_of
from nutgraf.ranking.ranker import Ranking
from nutgraf.ranking.wavefront import Wavefront
from nutgraf.settings import Settings
from nutgraf.shortening.shorten import shorten
from nutgraf.syntax.parser import Parse, parse
from nutgraf.topics.model import Topic, Topics

DESCRIPTION_LENGTH = 160

_MOST_PHRASES = 5
_MOST_NOUN_PHRASES = 4
_SENTENCES_A_TOPIC = 4
_NOUN_MODIFIERS = frozenset(("amod", "compound", "det", "nmod", "nummod", "poss", "case"))

_SENTENCES_TRIED = 8
_WORD_BUDGETS = (26, 21, 16)
# A description has to say what the story is about, which a good highlight need not.
_CONCEPT_WEIGHT = 0.3


def phrases(draft: Draft, topics: Topics) -> tuple[str, ...]:
    """For each tag and fused concept, the noun phrases that support it, and then a clause."""
    fusers = [*topics.tags, *(concept for concept in topics.concepts if len(concept.words) > 1)]
    distinct = {topic.name.casefold(): topic for topic in fusers or [topics.desk]}
    clauses: set[Sentence] = set()
    made = []
    for topic in distinct.values():
        support = _support(draft, topic)
        if nouns := _noun_phrases(support, topic):
            made.append(f"{topic.name[0].upper()}{topic.name[1:]}: {_listed(nouns)}.")
            if clause := next((s for s in support if s not in clauses), None):
                clauses.add(clause)
                made[-1] += " " + with_stop(shorten(clause.text))
    return tuple(made[:_MOST_PHRASES])


def describe(ranking: Ranking, context: Context, settings: Settings) -> str | None:
    """One sentence for the page's description, or `None` if no safe one is short enough.

    It is the longest of a sentence's bullets that fits, and so is held to every rule that a bullet
    is. An accusation that the story answers is passed over, as the answer would not fit beside it.
    """
    styled = replace(settings, full_stop=True, words=_WORD_BUDGETS[0])
    attempts = [
        Candidates(ranking, context, each)
        for each in (
            replace(styled, style="sentence"),
            *(replace(styled, style="short", words=words) for words in _WORD_BUDGETS),
        )
    ]
    for sentence in _most_descriptive(attempts[0]):
        for candidates in attempts:
            if option := Chooser(candidates).first_fit([sentence], unlike=""):
                text = bullet_of(option, (), candidates).text
                if len(text) <= DESCRIPTION_LENGTH:
                    return text
    return None


def _most_descriptive(candidates: Candidates) -> list[Sentence]:
    ranking, kind = candidates.ranking, candidates.context.kind
    sentences = eligible(candidates)
    if kind in (Kind.LIVE, Kind.FACT_CHECK):
        return sentences[:_SENTENCES_TRIED]  # the newest entry, or the verdict, is first already
    merits = ranking.scores + _CONCEPT_WEIGHT * Wavefront().rank(ranking.draft).scores
    sentences.sort(key=lambda s: (s.index > 0 or kind is not Kind.NEWS, -merits[s.index]))
    return sentences[:_SENTENCES_TRIED]


def _support(draft: Draft, topic: Topic) -> list[Sentence]:
    """The sentences with most of a topic's words."""
    stems = _stems(", ".join(topic.words))
    shared = {s: len(stems.intersection(s.words.stems)) for s in draft.sentences if not s.withheld}
    return sorted(filter(shared.get, shared), key=lambda s: -shared[s])[:_SENTENCES_A_TOPIC]


def _noun_phrases(sentences: Sequence[Sentence], topic: Topic) -> list[str]:
    """The first noun phrase that has each of a topic's words, in the order of the words."""
    found = [
        phrase
        for sentence, parsed in zip(sentences, parse([s.text for s in sentences]), strict=True)
        for phrase in _chunks(sentence.text, parsed)
    ]
    chosen = (
        next((phrase for phrase in found if _stems(words) <= _stems(phrase)), None)
        for words in topic.words
    )
    return [phrase for phrase in dict.fromkeys(chosen) if phrase][:_MOST_NOUN_PHRASES]


def _chunks(text: str, parsed: Parse) -> Iterator[str]:
    """Each noun with the modifiers that stand before it."""
    spans = token_spans(text)
    for noun, (tag, label) in enumerate(zip(parsed.tags, parsed.labels, strict=True)):
        if tag.startswith("NN") and label not in _NOUN_MODIFIERS:
            first = noun
            while first and parsed.labels[first - 1] in _NOUN_MODIFIERS:
                if not first - 2 <= parsed.heads[first - 1] <= noun:
                    break
                first -= 1
            chunk = text[spans[first][0] : spans[noun][1]]
            is_capital_by_place = first == 0 and not parsed.tags[0].startswith("NNP")
            yield chunk[0].lower() + chunk[1:] if is_capital_by_place else chunk


def _stems(text: str) -> set[str]:
    return set(words_of(text).stems) - {""}


def _listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))
