"""Why a sentence scores as it does, and what a bullet leaves out of its source."""

from collections.abc import Iterator

from lsprotocol import types

from nutgraf.bullets.cuts import cut_spans
from nutgraf.bullets.steering import bullet_for
from nutgraf.bullets.tracing import trace
from nutgraf.draft.model import BlockBullet, Sentence
from nutgraf.spans import Span
from nutgraf_ls.features.markup import Markup
from nutgraf_ls.features.view import View
from nutgraf_ls.features.wording import likely_highlight, percent


def hover(view: View, position: types.Position) -> types.Hover | None:
    lines, markup = view.snapshot.lines, Markup(view.snapshot.client.markdown_hover)
    cursor = lines.cursor(position)
    if bullet := view.bullet_at(cursor):
        return types.Hover(markup.content(_about_bullet(view, bullet, markup)), lines.range(bullet))
    if sentence := view.sentence_at(cursor):
        paragraphs = _about_sentence(view, sentence, markup)
        return types.Hover(markup.content(paragraphs), lines.range(sentence))
    return None


def _about_sentence(view: View, sentence: Sentence, markup: Markup) -> Iterator[str]:
    analysis = view.analysis
    ranking, context = analysis.ranking, analysis.context
    chance = f"{percent(ranking.scores[sentence.index])} likely to be a highlight"
    if mark := next((each for each in view.marks if each.sentence.index == sentence.index), None):
        yield f"{markup.strong(likely_highlight(mark.score))}, {mark.rank} of {len(view.marks)}"
    elif sentence.withheld:
        yield f"{markup.strong('Kept out of the highlights')}, otherwise {chance}"
    elif sentence.index in context.unmarkable:
        yield f"{markup.strong('Never suggested as it stands')}, otherwise {chance}"
    else:
        yield f"{markup.strong('Not marked')}: {chance}"
    yield markup.items(ranking.reasons(sentence))
    if sentence.index in context.unmarkable:
        return
    if bullet := bullet_for(analysis.candidates, Span(sentence.start, sentence.start)):
        yield f"As a highlight: {markup.text(bullet.text)}"
        if cuts := cut_spans(sentence, bullet.text):
            yield f"What is cut: {_showing_cuts(sentence, cuts, markup)}"


def _about_bullet(view: View, bullet: BlockBullet, markup: Markup) -> Iterator[str]:
    sources = trace(view.analysis.draft, bullet.text)
    if not sources:
        yield "No sentence in the story matches this highlight."
    for source in sources:
        cuts = cut_spans(source, bullet.text)
        line = view.snapshot.lines.position(source.start).line + 1
        yield markup.strong(f"From line {line}") + (", with what was cut:" if cuts else ":")
        yield _showing_cuts(source, cuts, markup)


def _showing_cuts(sentence: Sentence, cuts: tuple[Span, ...], markup: Markup) -> str:
    pieces, place = [], 0
    for cut in cuts:
        pieces.append(markup.text(sentence.text[place : cut.start]))
        pieces.append(markup.struck(sentence.text[cut.start : cut.end]))
        place = cut.end
    return "".join((*pieces, markup.text(sentence.text[place:])))
