import numpy as np
import pytest

from nutgraf.draft.reader import read_draft
from nutgraf.ranking.lead import LeadRanking
from nutgraf.ranking.selection import select


def chosen(scores, **options):
    draft = read_draft(" ".join(f"The boat left at dawn on day {n}." for n in range(len(scores))))
    ranking = LeadRanking(draft, np.array(scores, dtype=np.float32), threshold=0.5)
    return [(source.sentence.index, source.rank) for source in select(ranking, **options)]


@pytest.mark.parametrize(
    ("scores", "count"),
    [
        ([0.9, 0.1, 0.1, 0.1, 0.1], 3),
        ([0.8, 0.5, 0.5, 0.4, 0.39], 4),
        ([0.5] * 9, 6),
        ([0.5, 0.1], 2),
        ([], 0),
    ],
)
def test_the_threshold_rule_marks_three_to_six(scores, count):
    assert len(chosen(scores)) == count


def test_sources_come_in_the_drafts_order_with_their_ranks():
    assert chosen([0.2, 0.1, 0.9, 0.5], count=3) == [(0, 3), (2, 1), (3, 2)]


def test_a_barred_sentence_neither_is_marked_nor_sets_the_bar():
    assert [i for i, _ in chosen([0.9, 0.2, 0.2, 0.2, 0.2], barred={0})] == [1, 2, 3, 4]
