import json
from itertools import islice

import pytest
from rouge_score.rouge_scorer import RougeScorer

from nutgraf.cli import main
from nutgraf.errors import CorpusError
from nutgraf.ranking.registry import load_ranker
from nutgraf.settings import Settings
from nutgraf.spans import Span
from nutgraf.training.corpus import Story, read_stories
from nutgraf.training.evaluation import systems
from nutgraf.training.evaluation.cases import Case
from nutgraf.training.evaluation.evaluate import evaluate
from nutgraf.training.evaluation.metrics import folds
from nutgraf.training.evaluation.rouge import BULLET_MEASURES, bullet_rouge
from nutgraf.training.evaluation.systems import Rule


@pytest.fixture(scope="module")
def stories(invented_archive):
    return list(islice(read_stories([invented_archive]), 15))


@pytest.fixture(scope="module")
def evaluation(stories):
    models = [Settings(model="lead"), Settings(model="aurum")]
    unusable = Story("bare", stories[0].text, highlights=())
    return evaluate([*stories, unusable], models, bullets=False, seed=0)


def test_results_are_counted_in_the_labellers_sentences():
    text = "The dam held; the pier fell. Crews came. They stayed all night."
    theirs = (Span(0, 13), Span(14, 28), Span(29, 63))
    story = Story("a", text, ("Crews stay",), sources=theirs[2:], sentences=theirs)
    case = Case.of(story, story.read())
    assert case.counterparts == ({0, 1}, {2}, {2})
    assert (case.gold, case.sources) == ({2}, {1, 2})


def test_the_lead_scores_what_can_be_counted_by_hand(evaluation, stories):
    found = sum(h in "".join(s.text.split("\n\n")[:4]) for s in stories for h in s.highlights)
    figures = evaluation.systems[0].selections[Rule.FIXED]
    assert (evaluation.stories, evaluation.skipped, sum(evaluation.sources_at)) == (15, 1, 45)
    assert figures.agreement["precision"].system == pytest.approx(found / 60)
    assert figures.agreement["recall"].lead == pytest.approx(found / 45)
    assert (figures.agreement["f"].p, figures.deep_recall, figures.unique_sources) == (1, 0, 0)
    assert sum(figures.found_at) == found


def test_aurum_is_also_refitted(evaluation):
    _, shipped, refitted = evaluation.systems
    assert len(shipped.weights) == 21
    f = refitted.selections[Rule.THRESHOLD].agreement["f"]
    assert f.system > 0.95
    assert f.p < 0.01


def test_no_fold_is_fitted_on_its_own_stories(stories, monkeypatch):
    cases = [Case.of(story, story.read()) for story in stories]
    aurum, fitted_on = load_ranker(Settings(model="aurum")), []

    def fit(_, examples):
        fitted_on.append({example.draft.text for example in examples})
        return aurum.model

    monkeypatch.setattr(systems, "fit", fit)
    systems.cross_validate(aurum, cases, folds(15), Settings())
    assert fitted_on == [
        {story.text for i, story in enumerate(stories) if i not in fold} for fold in folds(15)
    ]


def test_rouge_is_the_librarys_with_stemming():
    target, output = (
        ["Ferries running free", "Bridge closed"],
        ["The bridge closes", "A ferry runs"],
    )
    theirs = RougeScorer(BULLET_MEASURES, use_stemmer=True).score(*map("\n".join, (target, output)))
    assert bullet_rouge([target], [output]).tolist() == [[s.fmeasure for s in theirs.values()]]


def test_too_few_stories_are_refused(stories):
    with pytest.raises(CorpusError, match="has 2"):
        evaluate(stories[:2], [Settings()], bullets=False, seed=0)


def test_the_command_gives_the_same_figures_as_tables_and_as_json(invented_archive, capsys):
    command = ["evaluate", str(invented_archive), "--limit", "5", "--model", "lead", "--bullets"]
    assert main([*command, "--json"]) == 0
    [system] = json.loads(capsys.readouterr().out)["systems"]
    assert main(command) == 0
    tables = capsys.readouterr().out
    for figure in (system["selections"]["fixed"]["agreement"]["f"], system["bullets"]["rougeLsum"]):
        assert f" {100 * figure['system']:.2f} |" in tables


def test_plots_are_saved(evaluation, tmp_path):
    plots = pytest.importorskip("nutgraf.training.evaluation.plots")
    saved = plots.save_plots(evaluation, tmp_path)
    assert [path.read_bytes()[1:4] for path in saved] == [b"PNG", b"PNG"]
