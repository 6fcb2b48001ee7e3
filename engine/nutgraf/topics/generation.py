"""SUMMARIST's second and third levels of generation. The first is the list of topics itself."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from nutgraf.bullets.choosing import PUBLISHABLE, Chooser
from nutgraf.bullets.compose import bullet_of, eligible
from nutgraf.bullets.options import Candidates, Option
from nutgraf.bullets.wording import with_stop
from nutgraf.concepts.wavefront import find_concepts
from nutgraf.context.kinds import Kind
from nutgraf.context.reading import Context
from nutgraf.draft.model import Draft, Sentence
from nutgraf.language.words import stems_in, token_spans
from nutgraf.ranking.ranker import Ranking
from nutgraf.settings import Settings
from nutgraf.shortening.shorten import shorten
from nutgraf.syntax.parser import MAX_TOKENS, Parse, parse
from nutgraf.topics.model import Topic, Topics

DESCRIPTION_LENGTH = 160

_MOST_PHRASES = 5
_MOST_NOUN_PHRASES = 4
_SENTENCES_A_TOPIC = 6
_LONGEST_CLAUSE = 120
_NOUN_MODIFIERS = frozenset(("amod", "compound", "det", "nmod", "nummod", "poss", "case"))

_SENTENCES_TRIED = 12
_MAIN_CONCEPTS = 6
_TEASER_LENGTH = 70
_DESCRIPTION_WORDS = 26
# A description has to say what the story is about, which a good highlight need not. These are
# added to a sentence's score.
_CONCEPT_WEIGHT = 0.6
_HEADLINE_WEIGHT = 0.6
_LEAD_WEIGHT = 0.3
_EARLINESS_WEIGHT = 0.2
_TEASER_WEIGHT = -0.3
_QUOTATION_WEIGHT = -0.3


def phrases(draft: Draft, topics: Topics) -> tuple[str, ...]:
    """For each tag and fused concept, the noun phrases that support it, and then a clause."""
    fusers = [*topics.tags, *(concept for concept in topics.concepts if len(concept.words) > 1)]
    distinct = {topic.name.casefold(): topic for topic in fusers or [topics.desk]}
    said: set[str] = set()
    made = []
    for topic in distinct.values():
        support = _support(draft, topic)
        if nouns := _noun_phrases(support, topic):
            clause = next((c for c in _clauses(support, topic) if c not in said), "")
            said.add(clause)
            name = topic.name[0].upper() + topic.name[1:]
            made.append(f"{with_stop(f'{name}: {_listed(nouns)}')} {clause}".rstrip())
    return tuple(made[:_MOST_PHRASES])


def describe(ranking: Ranking, context: Context, settings: Settings) -> str | None:
    """One sentence for the page's description, or `None` if no safe one is short enough.

    It is a bullet with a longer budget, and so is held to every rule that a bullet is.
    """
    longer = replace(settings, style="short", words=_DESCRIPTION_WORDS, full_stop=True)
    candidates = Candidates(ranking, context, longer)
    for sentence in _most_descriptive(candidates):
        weighed = Chooser(candidates).weighed(candidates.of([sentence]))
        for worth, option in sorted(weighed, key=lambda pair: -pair[0]):
            if worth > PUBLISHABLE and _can_stand_alone(option, context):
                text = bullet_of(option, (), candidates).text
                if len(text) <= DESCRIPTION_LENGTH:
                    return text
    return None


def _can_stand_alone(option: Option, context: Context) -> bool:
    """An accusation that the story answers cannot, as there is no room for the answer."""
    wording = option.wording
    return (
        wording.faithful
        and not option.frame.orphan
        and not context.answers_to(wording.text, option.sentence)
    )


def _most_descriptive(candidates: Candidates) -> list[Sentence]:
    ranking, context = candidates.ranking, candidates.context
    # A sentence that is too long to parse cannot be shortened to fit.
    sentences = [s for s in eligible(candidates) if len(s.words.keys) <= MAX_TOKENS]
    if context.kind in (Kind.LIVE, Kind.FACT_CHECK):
        return sentences[:_SENTENCES_TRIED]  # the newest entry, or the verdict, is first already
    concepts = find_concepts(ranking.draft)[:_MAIN_CONCEPTS]
    mentions = sum(len(concept.mentions) for concept in concepts)
    shares = [(concept.sentences, len(concept.mentions) / mentions) for concept in concepts]
    headline = stems_in(ranking.draft.title or "")

    def merit(sentence: Sentence) -> float:
        echo = len(headline.intersection(sentence.words.stems)) / max(len(headline), 1)
        return float(
            ranking.scores[sentence.index]
            + _CONCEPT_WEIGHT * sum(share for where, share in shares if sentence.index in where)
            + _HEADLINE_WEIGHT * echo
            + _LEAD_WEIGHT * (sentence.index == 0 and context.kind is Kind.NEWS)
            + _EARLINESS_WEIGHT / (1 + sentence.index)
            + _TEASER_WEIGHT * (len(sentence.text) < _TEASER_LENGTH)
            + _QUOTATION_WEIGHT * context.quotings[sentence.index].whole
        )

    return sorted(sentences, key=merit, reverse=True)[:_SENTENCES_TRIED]


def _support(draft: Draft, topic: Topic) -> list[Sentence]:
    """The sentences with most of a topic's words."""
    stems = stems_in(", ".join(topic.words))
    found = [s for s in draft.sentences if not (s.withheld or stems.isdisjoint(s.words.stems))]
    return sorted(found, key=lambda s: -len(stems.intersection(s.words.stems)))[:_SENTENCES_A_TOPIC]


def _clauses(sentences: Sequence[Sentence], topic: Topic) -> Iterator[str]:
    """Those statements that can be made short and still have one of the topic's words."""
    for sentence in sentences:
        clause = with_stop(shorten(sentence.text))
        on_topic = any(stems_in(words) <= stems_in(clause) for words in topic.words)
        if on_topic and len(clause) <= _LONGEST_CLAUSE and "?" not in clause:
            yield clause


def _noun_phrases(sentences: Sequence[Sentence], topic: Topic) -> list[str]:
    """The first noun phrase that has each of a topic's words, in the order of the words."""
    found = [
        phrase
        for sentence, parsed in zip(sentences, parse([s.text for s in sentences]), strict=True)
        for phrase in _chunks(sentence.text, parsed)
    ]
    chosen = (
        next((phrase for phrase in found if stems_in(words) <= stems_in(phrase)), None)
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


def _listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))
