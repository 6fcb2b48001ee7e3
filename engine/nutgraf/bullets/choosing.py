"""Choose bullets one at a time, each for what it adds to those already in the block."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from nutgraf.bullets.faults import cost_of
from nutgraf.bullets.options import Candidate, Candidates, Option
from nutgraf.bullets.repeats import same_fact, share_a_toll
from nutgraf.bullets.weights import WEIGHTS
from nutgraf.context.accusations import is_answer
from nutgraf.draft.model import Sentence
from nutgraf.language.words import stems_in, words_of

PUBLISHABLE = -50.0
"""An option that is worth less has a fault that an editor must mend, or is far too long."""

_BATCH = 4
"""How many sentences are read beyond the count, and then each time that those give too little."""
_SPARE_SENTENCES = 8
_MOST_SENTENCES = 40
_MOST_ANSWERS = 3
_MOST_WORDINGS = 4
"""How many of one sentence's versions are worded for each place in the block."""


@dataclass(frozen=True, slots=True)
class Entry:
    """A bullet that is in the block, or will be."""

    text: str
    source: Sentence | None
    option: Option | None = None
    """`None` for one that stands in the draft already."""


@dataclass(frozen=True, slots=True)
class _Pick:
    worth: float = float("-inf")
    entries: tuple[Entry, ...] = ()
    """A bullet, and the answer that it needs if it accuses someone."""


_NO_PICK = _Pick()


class Chooser:
    """Holds a block while it grows."""

    def __init__(self, candidates: Candidates, standing: Iterable[Entry] = ()) -> None:
        self._candidates, self._context = candidates, candidates.context
        self.entries = list(standing)

    def fill(self, count: int, sentences: Sequence[Sentence], *, floor: float) -> None:
        """Add bullets from the first of `sentences`, while they are worth more than `floor`."""
        for entry in list(self.entries):
            if len(self.entries) < count and (answer := self._answer_for(entry)):
                self.entries.append(answer)
        reach = count + _BATCH
        while (room := count - len(self.entries)) > 0:
            pick = self._best(self._candidates.of(sentences[:reach]), room)
            while reach < len(sentences) and self._should_read(pick, reach - count):
                more = self._candidates.of(sentences[reach : reach + _BATCH])
                pick, reach = self._best(more, room, pick), reach + _BATCH
            if pick.worth <= floor:
                break
            self.entries += pick.entries

    def read_ahead(self, count: int, sentences: Sequence[Sentence]) -> None:
        """Read in one batch what filling up to `count` in several steps would read piecemeal."""
        self._candidates.of(sentences[: count + _BATCH])

    def first_fit(self, sentences: Sequence[Sentence], *, unlike: str) -> Option | None:
        """The best version of the first of `sentences` that fits, and has another fact."""
        for sentence in sentences[:_MOST_SENTENCES]:
            pick = self._best(self._candidates.of([sentence]), room=1)
            if pick.worth > PUBLISHABLE and not same_fact(pick.entries[0].text, unlike):
                return pick.entries[0].option
        return None

    def weighed(self, candidates: Iterable[Candidate]) -> list[tuple[float, Option]]:
        """Every option, with what it would add to the block."""
        ranked = (pair for each in self._ranked(candidates) for pair in each)
        return [(hope - self._faults(option), option) for hope, option in ranked]

    def place_of(self, option: Option) -> tuple[float, bool, int]:
        """The first pick, and then the story's order; but a live story's newest come first."""
        updates, index = self._context.updates, option.sentence.index
        if updates:
            return -updates.freshness(option.sentence), True, index
        return 0, bool(self.entries) and option is not self.entries[0].option, index

    def _should_read(self, best: _Pick, spare: int) -> bool:
        """Parsing is most of the work, so more is read only where the best so far is poor."""
        if best.worth < PUBLISHABLE:
            return spare < _MOST_SENTENCES + len(self.entries)
        return spare < _SPARE_SENTENCES and best.worth < WEIGHTS.disappointing

    def _best(self, candidates: Iterable[Candidate], room: int, best: _Pick = _NO_PICK) -> _Pick:
        """The best pick among `candidates`, or `best` if none of them beats it."""
        used = {entry.source.index for entry in self.entries if entry.source}
        rankings = self._ranked(each for each in candidates if each.sentence.index not in used)
        # Faults only lower an option's worth, so most options never need to be worded.
        for ranked in sorted(rankings, key=lambda ranked: -ranked[0][0]):
            for hope, option in _worth_wording(ranked):
                if hope <= best.worth:
                    break
                worth = hope - self._faults(option)
                if worth > best.worth and self._is_admissible(option):
                    entries = self._with_answer(Entry(option.wording.text, option.sentence, option))
                    worth -= WEIGHTS.poor_answer * any(
                        e.option and not e.option.wording.stands_alone for e in entries[1:]
                    )
                    if 0 < len(entries) <= room and worth > best.worth:
                        best = _Pick(worth, entries)
        return best

    def _ranked(self, candidates: Iterable[Candidate]) -> list[list[tuple[float, Option]]]:
        said = {stem for entry in self.entries for stem in words_of(entry.text).stems}
        sources = [entry.source.index for entry in self.entries if entry.source]
        scores = self._candidates.ranking.scores_given(sources).tolist()
        headline = self._context.draft.title or ""
        return [
            each.ranked(
                scores[each.sentence.index],
                above=stems_in(headline, *self._above(each.options[0])),
                said=said,
            )
            for each in candidates
            if each.options
        ]

    def _above(self, option: Option) -> list[str]:
        place = self.place_of(option)
        return [e.text for e in self.entries if not e.option or self.place_of(e.option) < place]

    def _faults(self, option: Option) -> float:
        beside = [entry.text for entry in self.entries]
        cost = cost_of(option, above=self._above(option), beside=beside)
        return cost + WEIGHTS.same_item * self._repeats_item(option.sentence)

    def _repeats_item(self, sentence: Sentence) -> bool:
        items = self._context.items
        taken = (items.get(entry.source.index) for entry in self.entries if entry.source)
        item = items.get(sentence.index)
        return item is not None and any(other and other.place == item.place for other in taken)

    def _is_admissible(self, option: Option) -> bool:
        text = option.wording.text
        return (
            option.wording.faithful
            and not option.frame.orphan
            and not any(text == e.text or share_a_toll(text, e.text) for e in self.entries)
        )

    def _with_answer(self, entry: Entry) -> tuple[Entry, ...]:
        """An entry and any answer that it needs; nothing if that answer cannot be a bullet."""
        if not self._unanswered(entry):
            return (entry,)
        answer = self._answer_for(entry)
        return (entry, answer) if answer else ()

    def _unanswered(self, entry: Entry) -> list[Sentence]:
        """The body's answers to an entry, unless the block has one of them."""
        answers = self._context.answers_to(entry.text, entry.source) if entry.source else []
        given = any(e.source in answers and is_answer(e.text) for e in self.entries if answers)
        return [] if given else answers

    def _answer_for(self, accusation: Entry) -> Entry | None:
        answers = [s for s in self._unanswered(accusation) if s.index not in self._context.unfit]
        if not answers:
            return None
        trial = Chooser(self._candidates, [*self.entries, Entry(accusation.text, None)])
        options = [
            (worth, option)
            for worth, option in trial.weighed(self._candidates.of(answers[:_MOST_ANSWERS]))
            if is_answer(option.version.text) and trial._is_admissible(option)
        ]
        if not options:
            return None
        _, best = max(options, key=lambda pair: pair[0])
        return Entry(best.wording.text, best.sentence, best)


def _worth_wording(ranked: Iterable[tuple[float, Option]]) -> Iterator[tuple[float, Option]]:
    """The best few options, less those with a word that dangled in a better one."""
    dangling, tried = 0, 0
    for hope, option in ranked:
        if not option.version.mask & dangling:
            yield hope, option
            dangling |= option.wording.dangling
            if (tried := tried + 1) == _MOST_WORDINGS:
                return
