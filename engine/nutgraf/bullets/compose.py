"""Compose a block."""

from collections.abc import Sequence

from nutgraf.bullets.model import Bullet, Suggestion
from nutgraf.bullets.repeats import same_fact
from nutgraf.bullets.standing import dangling_words
from nutgraf.context.reading import Context
from nutgraf.draft.model import Sentence
from nutgraf.ranking.ranker import Ranking
from nutgraf.settings import Settings


def suggest(ranking: Ranking, context: Context, settings: Settings) -> Suggestion:
    """The bullets for a fresh block."""
    return Suggestion(fill(ranking, context, settings, (), settings.count or 3))


def top_up(ranking: Ranking, context: Context, settings: Settings) -> tuple[Bullet, ...]:
    """What fills the draft's block up to the count, or a whole block if it has none."""
    block = ranking.draft.block
    standing = [bullet.text for bullet in block.bullets] if block else []
    return fill(ranking, context, settings, standing, (settings.count or 3) - len(standing))


def whole(ranking: Ranking, settings: Settings, sentence: Sentence) -> Bullet:
    text = sentence.text if settings.full_stop else sentence.text.removesuffix(".")
    kept = tuple(range(len(sentence.words.tokens)))
    return Bullet(text, sentence, float(ranking.scores[sentence.index]), kept)


def fill(
    ranking: Ranking, context: Context, settings: Settings, standing: Sequence[str], count: int
) -> tuple[Bullet, ...]:
    chosen: list[Bullet] = []
    for sentence in sorted(ranking.draft.sentences, key=lambda s: -ranking.scores[s.index]):
        if len(chosen) >= count:
            break
        said = [*standing, *(bullet.text for bullet in chosen)]
        if not (
            sentence.index in context.unfit
            or dangling_words(sentence.text)
            or any(same_fact(sentence.text, text) for text in said)
        ):
            chosen.append(whole(ranking, settings, sentence))
    return tuple(sorted(chosen, key=lambda bullet: bullet.sentence.index))
