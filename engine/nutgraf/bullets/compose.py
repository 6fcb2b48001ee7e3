"""Compose a block: a fresh one, or the rest of one that the writer has begun."""

from collections.abc import Sequence

from nutgraf.bullets.choosing import PUBLISHABLE, Chooser, Entry
from nutgraf.bullets.model import Bullet, Suggestion
from nutgraf.bullets.options import Candidates, Option
from nutgraf.bullets.presenting import present
from nutgraf.bullets.tracing import trace
from nutgraf.bullets.weights import WEIGHTS
from nutgraf.context.kinds import Kind
from nutgraf.draft.model import Draft, Sentence

_COUNTS = ((550, 4), (100, 3), (45, 2))
"""The fewest words of body for each number of bullets."""
_USUAL_COUNT = 3

_TOO_SHORT = "This draft is too short to need highlights."
_NO_BYLINE = (
    "This is opinion, and it has no byline to put its claims to. Add the writer's name, or set"
    ' opinion to "never" if it is news.'
)
_PERHAPS_OPINION = (
    "This reads like a column, and it has no byline to put its claims to. Add the writer's name, or"
    ' set opinion to "never" if it is news.'
)
_NONE_FIT = "No sentence of this draft can stand alone as a highlight."
_FEW_FIT = "No other sentence of this draft can stand alone as a highlight."


def suggest(candidates: Candidates) -> Suggestion:
    """The bullets for a fresh block."""
    context, asked = candidates.context, candidates.settings.count
    count = asked or _usual_count(context.draft)
    is_unsigned = context.kind is Kind.OPINION and not context.columnist
    if is_unsigned and not (asked and context.opinion_label):
        return Suggestion((), _NO_BYLINE)
    if not count:
        return Suggestion((), _TOO_SHORT)
    # With no label to go by, this is a guess, and asking for a count overrules it.
    perhaps_opinion = candidates.reads_as_column and not context.columnist
    if perhaps_opinion and not asked:
        return Suggestion((), _PERHAPS_OPINION)
    bullets = _fill(candidates, (), count)
    if len(bullets) < (asked or min(count, _USUAL_COUNT)):
        return Suggestion(bullets, _FEW_FIT if bullets else _NONE_FIT)
    if is_unsigned:
        return Suggestion(bullets, _NO_BYLINE)
    return Suggestion(bullets, _PERHAPS_OPINION if perhaps_opinion else None)


def top_up(candidates: Candidates, fresh: tuple[Bullet, ...]) -> tuple[Bullet, ...]:
    """What fills the draft's block up to the size of a `fresh` one, with facts that it lacks."""
    draft = candidates.draft
    if not (draft.block and draft.block.bullets):
        return fresh
    texts, count = [bullet.text for bullet in draft.block.bullets], len(fresh)
    added: list[Bullet] = []
    # Each round reads the block as the next insert would, so that one finds nothing to add.
    while len(texts) < count and (more := _fill(candidates, entries_of(draft, texts), count)):
        added += more
        texts += [bullet.text for bullet in more]
    return tuple(added)


def entries_of(draft: Draft, texts: Sequence[str]) -> list[Entry]:
    """Bullets that stand in a draft, each with its likeliest source."""
    return [Entry(text, next(iter(trace(draft, text)), None)) for text in texts]


def eligible(candidates: Candidates) -> list[Sentence]:
    """The sentences that nutgraf may draw on unasked, the most promising first."""
    sentences, unfit = candidates.draft.sentences, candidates.context.unfit
    fit = (sentence for sentence in sentences if sentence.index not in unfit)
    return sorted(fit, key=candidates.promise, reverse=True)


def bullet_of(option: Option, above: Sequence[str], candidates: Candidates) -> Bullet:
    text = present(option.wording.text, above, candidates.context, candidates.settings)
    score = float(candidates.ranking.scores[option.sentence.index])
    return Bullet(text, option.sentence, score, option.kept)


def _usual_count(draft: Draft) -> int:
    words = sum(sentence.text.count(" ") + 1 for sentence in draft.sentences)
    count = next((count for fewest, count in _COUNTS if words >= fewest), 0)
    return min(count, len(draft.sentences) - 1) if len(draft.sentences) > 2 else 0


def _fill(candidates: Candidates, standing: Sequence[Entry], count: int) -> tuple[Bullet, ...]:
    chooser, sentences = Chooser(candidates, standing), eligible(candidates)
    if candidates.settings.count:
        chooser.fill(count, sentences, floor=float("-inf"))
    else:
        chooser.read_ahead(count, sentences)
        chooser.fill(min(count, _USUAL_COUNT), sentences, floor=PUBLISHABLE)
        chooser.fill(count, sentences, floor=WEIGHTS.fourth_bullet)
    texts = [entry.text for entry in standing]
    bullets = []
    chosen = (entry.option for entry in chooser.entries if entry.option)
    for option in _with_answers_in_place(sorted(chosen, key=chooser.place_of)):
        bullets.append(bullet_of(option, texts, candidates))
        texts.append(bullets[-1].text)
    return tuple(bullets)


def _with_answers_in_place(waiting: list[Option]) -> list[Option]:
    """Each answer goes straight after the first charge that it meets."""
    ordered: list[Option] = []
    answers = {o: o.context.answers_to(o.wording.text, o.sentence) for o in waiting}
    replies = [
        o
        for o in waiting
        if not answers[o] and any(o.sentence in each for each in answers.values())
    ]
    for option in waiting:
        if option not in replies:
            ordered.append(option)
            ordered += [o for o in replies if o.sentence in answers[option] and o not in ordered]
    return ordered
