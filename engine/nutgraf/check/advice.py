"""What would make a true block a better one. None of it fails a check."""

from collections.abc import Iterator, Sequence

from nutgraf.bullets.repeats import same_fact
from nutgraf.bullets.standing import dangling_words
from nutgraf.check.comparison import Comparison
from nutgraf.check.findings import Finding
from nutgraf.context.accusations import is_answer
from nutgraf.context.reading import Context
from nutgraf.finding_codes import Code
from nutgraf.ranking.ranker import Ranking
from nutgraf.spans import Span

_OVER_BUDGET = 1.5
"""The budget is an aim. A bullet is too long at this many times the budget."""
_STRONG = 0.5
_COVERED = 0.3
"""A bullet this like a sentence tells readers some of what it says."""
_BULLETS_COMPARED = 20


def advise(comparison: Comparison, block: Sequence[Comparison]) -> Iterator[Finding]:
    """Advice on one of a block's bullets."""
    text = comparison.bullet.text
    yield from _too_long(comparison)
    if words := dangling_words(text):
        message = f"“{text[slice(*words)]}” needs the story to make sense; a bullet is read alone"
        yield comparison.finding(Code.DANGLING, message, words=words, fails=False)
    for other in block[:_BULLETS_COMPARED]:
        if other is comparison:
            break
        if same_fact(other.bullet.text, text):
            message = "This repeats an earlier bullet"
            yield comparison.finding(Code.REPEATED, message, related=[other.bullet], fails=False)
            break
    yield from _unanswered(comparison, block)


def uncovered(ranking: Ranking, block: Sequence[Comparison], context: Context) -> Iterator[Finding]:
    """The story's best sentence, if it is strong and no bullet touches on it."""
    if not len(ranking.scores) or ranking.scores.max() < _STRONG:
        return
    best = ranking.draft.sentences[int(ranking.scores.argmax())]
    if any(
        best in each.tracing.sources
        or each.likeness(best) >= _COVERED
        or (each.source and same_fact(each.source.text, best.text))
        for each in block
    ):
        return
    if best.index not in context.unfit and not dangling_words(best.text):
        message = "This is the story's strongest sentence, and no bullet covers it"
        yield Finding(Code.UNCOVERED, Span(best.start, best.end), message, fails=False)


def _too_long(comparison: Comparison) -> Iterator[Finding]:
    settings = comparison.context.settings
    words = comparison.bullet.text.split(" ")
    if settings.style == "short" and len(words) > settings.words * _OVER_BUDGET:
        excess = len(" ".join(words[: settings.words])) + 1, len(comparison.bullet.text)
        message = f"This bullet has {len(words)} words; aim for {settings.words}"
        yield comparison.finding(Code.TOO_LONG, message, words=excess, fails=False)


def _unanswered(comparison: Comparison, block: Sequence[Comparison]) -> Iterator[Finding]:
    source = comparison.source
    answers = comparison.context.answers_to(comparison.bullet.text, source) if source else []
    given = (each for each in block if is_answer(each.bullet.text))
    if answers and not any(each.likeness(a) >= _COVERED for each in given for a in answers):
        message = "The story has the answer to this accusation, but the block leaves it out"
        yield comparison.finding(Code.UNANSWERED, message, related=answers[:1], fails=False)
