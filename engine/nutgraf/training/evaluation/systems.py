"""Run a ranker over the cases, with both of the paper's selections."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from nutgraf.arrays import Floats
from nutgraf.context.reading import read_context
from nutgraf.ranking.aurum.ranker import Aurum
from nutgraf.ranking.ranker import Ranking
from nutgraf.ranking.selection import select
from nutgraf.settings import Settings
from nutgraf.training.aurum.fitting import Example, fit
from nutgraf.training.evaluation.cases import Case

PAPERS_COUNT = 4


class Rule(StrEnum):
    FIXED = "fixed"
    THRESHOLD = "threshold"


@dataclass(frozen=True, slots=True, eq=False)
class Outcome:
    """What one ranker made of one case."""

    case: Case
    scores: Floats
    marked: dict[Rule, list[int]]
    """As indices into the draft's sentences."""

    @classmethod
    def of(cls, case: Case, ranking: Ranking, settings: Settings) -> Self:
        barred = read_context(case.draft, settings, None).unmarkable
        counts = {Rule.FIXED: settings.count or PAPERS_COUNT, Rule.THRESHOLD: None}
        marked = {
            rule: [source.sentence.index for source in select(ranking, count=count, barred=barred)]
            for rule, count in counts.items()
        }
        return cls(case, ranking.scores, marked)

    def chosen(self, rule: Rule) -> frozenset[int]:
        """As indices into the case's reference sentences."""
        return self.case.in_reference(self.marked[rule])


def cross_validate(
    aurum: Aurum, cases: Sequence[Case], folds: Sequence[Sequence[int]], settings: Settings
) -> list[Outcome]:
    """Each case's outcome under weights and a threshold that were fitted on the other folds."""
    extractor = aurum.model.extractor
    examples = [
        Example(case.draft, extractor.features(case.draft, outlet=aurum.outlet), case.sources)
        for case in cases
    ]
    outcomes: dict[int, Outcome] = {}
    for fold in folds:
        others = [examples[i] for other in folds if other is not fold for i in other]
        refitted = Aurum(fit(extractor, others))
        for i in fold:
            ranking = refitted.score(cases[i].draft, examples[i].features)
            outcomes[i] = Outcome.of(cases[i], ranking, settings)
    return [outcomes[i] for i in range(len(cases))]
