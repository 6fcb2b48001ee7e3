"""Bullets that the writer asks for."""

from dataclasses import replace

from nutgraf.bullets.choosing import Chooser
from nutgraf.bullets.compose import bullet_of, eligible, entries_of
from nutgraf.bullets.model import Bullet
from nutgraf.bullets.options import Candidates
from nutgraf.bullets.tracing import trace
from nutgraf.draft.model import BlockBullet, Draft, Sentence
from nutgraf.language.words import token_spans
from nutgraf.spans import Span

_MOST_SELECTED = 8
"""How many sentences of a long selection are read closely."""
_SHORTEST_PASSAGE = 3
"""A selection with fewer content words only points at its sentence."""


def bullet_for(candidates: Candidates, span: Span) -> Bullet | None:
    """A bullet from the sentence at a cursor, or the best from a selection of sentences.

    A selected part of a sentence gives the shortest safe version that has all of its words. The
    writer's choice overrides what keeps a sentence out of the suggestions.
    """
    touched = [s for s in candidates.draft.sentences if s.touches(span.start, span.end)]
    selected = [s for s in touched if s.start < span.end and span.start < s.end] or touched[:1]
    selected = sorted(selected, key=candidates.promise, reverse=True)[:_MOST_SELECTED]
    standing = _standing(candidates.draft)
    worths = {
        option: worth for worth, option in Chooser(candidates).weighed(candidates.of(selected))
    }
    if not worths:
        return None
    wanted = _selected_words(selected[0], span) if len(selected) == 1 else set()
    choices = [option for option in worths if option.wording.faithful] or list(worths)
    choices = [option for option in choices if wanted.issubset(option.kept)] or choices
    if len(wanted) >= _SHORTEST_PASSAGE:
        return bullet_of(
            min(choices, key=lambda option: option.version.length), standing, candidates
        )
    return bullet_of(max(choices, key=worths.__getitem__), standing, candidates)


def another(candidates: Candidates, bullet: BlockBullet) -> Bullet | None:
    """A different fact to put in the place of `bullet`.

    It comes from further down the ranking, and then from the top again, so that asking
    repeatedly goes through the story and does not swap two bullets back and forth.
    """
    draft = candidates.draft
    others = entries_of(draft, [text for text in _standing(draft) if text != bullet.text])
    sentences = eligible(candidates)
    source = next(iter(trace(draft, bullet.text)), None)
    if source in sentences:
        place = sentences.index(source)
        sentences = [*sentences[place + 1 :], *sentences[:place]]
    option = Chooser(candidates, others).first_fit(sentences, unlike=bullet.text)
    return bullet_of(option, _above(draft, bullet), candidates) if option else None


def variants(candidates: Candidates, bullet: BlockBullet) -> tuple[Bullet, ...]:
    """Other versions of a bullet's source: the best of each length, shortest first."""
    if candidates.settings.style != "short":
        settings = replace(candidates.settings, style="short")
        candidates = Candidates(candidates.ranking, candidates.context, settings)
    above = _above(candidates.draft, bullet)
    weighed = Chooser(candidates).weighed(candidates.of(trace(candidates.draft, bullet.text)[:1]))
    choices = [o for _, o in sorted(weighed, key=lambda pair: pair[0]) if o.wording.faithful]
    choices = [option for option in choices if option.wording.stands_alone] or choices
    bullets = (bullet_of(option, above, candidates) for option in choices)
    by_length = {len(each.text.split()): each for each in bullets}
    by_length.pop(len(bullet.text.split()), None)
    return tuple(by_length[length] for length in sorted(by_length))


def _standing(draft: Draft) -> list[str]:
    return [bullet.text for bullet in draft.block.bullets] if draft.block else []


def _above(draft: Draft, bullet: BlockBullet) -> list[str]:
    return [b.text for b in draft.block.bullets if b.start < bullet.start] if draft.block else []


def _selected_words(sentence: Sentence, span: Span) -> set[int]:
    """The content words that a selection picks out; none if it takes them all."""
    places = [sentence.locate(start, end) for start, end in token_spans(sentence.text)]
    content = {token for token, stem in enumerate(sentence.words.stems) if stem}
    inside = {
        t
        for t in content
        if span.start < places[t].end and places[t].start < span.end and span.start < span.end
    }
    return inside if inside != content else set()
