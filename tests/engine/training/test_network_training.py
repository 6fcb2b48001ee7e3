import itertools
import re

import numpy as np
import pytest

torch = pytest.importorskip("torch")

from nutgraf import Settings  # noqa: E402
from nutgraf.errors import CorpusError  # noqa: E402
from nutgraf.ranking.registry import DEFAULT_MODEL, load_ranker  # noqa: E402
from nutgraf.training.corpus import Story  # noqa: E402
from nutgraf.training.network import fitting  # noqa: E402
from nutgraf.training.network.adapt import adapt  # noqa: E402
from nutgraf.training.network.batches import collate  # noqa: E402
from nutgraf.training.network.examples import make_examples  # noqa: E402
from nutgraf.training.network.learner import Learner  # noqa: E402


def test_numpy_and_torch_agree(invented_stories):
    learner = Learner.load(DEFAULT_MODEL)
    texts = [story["text"] for story in invented_stories[:7]]
    stories = [
        Story("long", "\n\n".join(texts), ("A bridge closed",), title="Bridge closed"),
        Story("short", "Go. The dam in Verrin closed.", ("A dam closed",)),
    ]
    batch = collate(list(make_examples(stories, learner.vocabulary)), learner.rarity)
    with torch.no_grad():
        sentences, words = learner.module.eval()(batch)
    rankings = [load_ranker(Settings()).rank(story.read()) for story in stories]
    scores = np.concatenate([ranking.scores for ranking in rankings])
    word_scores = np.concatenate([r.word_scores(s) for r in rankings for s in r.draft.sentences])
    np.testing.assert_allclose(scores, sentences[:, 0].sigmoid(), atol=1e-4)
    np.testing.assert_allclose(word_scores, words[batch.token_rows, 0].sigmoid(), atol=1e-4)


@pytest.fixture(scope="module")
def adapted(invented_archive, tmp_path_factory):
    out = tmp_path_factory.mktemp("adapted") / "ours.npz"
    return out, adapt([invented_archive], out, seed=0, epochs=3)


def test_adapting_learns_the_archives_taste_and_reports_on_held_out_stories(adapted):
    out, report = adapted
    f = {row[0]: float(row[1]) for row in re.findall(r"^(lead|shipped|new).* (\S+)$", report, re.M)}
    assert f["new"] >= f["shipped"]
    assert f["new"] > 80 > f["lead"]
    assert load_ranker(Settings(model=str(out))) is not load_ranker(Settings())


def test_an_interrupted_run_carries_on_to_the_same_model(
    adapted, invented_archive, tmp_path, monkeypatch
):
    steps = itertools.count()

    def interrupted_once(*arguments):
        if next(steps) == 12:
            raise KeyboardInterrupt
        return collate(*arguments)

    monkeypatch.setattr(fitting, "_CHECKPOINT_EVERY", 5)
    monkeypatch.setattr(fitting, "collate", interrupted_once)
    out = tmp_path / "ours.npz"
    with pytest.raises(KeyboardInterrupt):
        adapt([invented_archive], out, seed=0, epochs=3)
    adapt([invented_archive], out, seed=0, epochs=3)
    assert next(steps) < 13 + 15, "it began again"
    assert out.read_bytes() == adapted[0].read_bytes()
    assert list(tmp_path.iterdir()) == [out]


def test_a_tiny_archive_is_refused(invented_archive, tmp_path):
    tiny = tmp_path / "tiny.jsonl"
    tiny.write_text("".join(invented_archive.read_text().splitlines(keepends=True)[:5]))
    with pytest.raises(CorpusError, match="has 5 usable stories"):
        adapt([tiny], tmp_path / "ours.npz", seed=0)
