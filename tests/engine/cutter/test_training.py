import numpy as np
import pytest

from nutgraf.model_files import SHIPPED, ModelFile, load_model
from nutgraf.shortening.cutter.appraisal import KIND, VERSION, Cutter
from nutgraf.shortening.masks import bits_of, mask_of
from nutgraf.shortening.tree import Tree
from nutgraf.syntax.parser import parse

torch = pytest.importorskip("torch")

from nutgraf.training.cutter.lattice import step_chances, steps_of, surprise  # noqa: E402
from nutgraf.training.cutter.student import Inputs, Student, Verdict, fit  # noqa: E402
from nutgraf.training.exporting import export  # noqa: E402

TEXT = 'The old pier, which "nobody" uses, closed on Monday.'
TREE = Tree(TEXT, parse([TEXT])[0])
META = load_model(SHIPPED / "parser.npz", {"parser": 1}).meta
INPUTS = Inputs.of(TREE, META["labels"])


@pytest.fixture
def student():
    torch.manual_seed(0)
    words = torch.randn(len(META["vocabulary"]) + 1, 4) / 2
    return Student(
        words, states=INPUTS.states.shape[1], labels=len(META["labels"]), grades=2
    ).eval()


def appraisal_by(student):
    return Cutter(ModelFile(KIND, VERSION, META, export(student)))([TREE])[0]


def steps_keeping(mask):
    return steps_of(torch.from_numpy(bits_of([mask], TREE.size)) > 0)


def test_numpy_gives_what_torch_gives(student):
    with torch.no_grad():
        scores, _, _ = student([INPUTS])
    appraisal = appraisal_by(student)
    assert appraisal.keeps == pytest.approx(step_chances(scores)[0].sum(0)[1:-1].numpy(), abs=0.01)
    for cut in appraisal.cuts:
        odds = -surprise(scores, steps_keeping(TREE.words & ~cut.tokens)).item()
        assert appraisal.odds + cut.gain == pytest.approx(odds, abs=0.05)
    assert appraisal.cuts


def test_the_student_learns_the_cuts_that_it_is_shown(student):
    kept = mask_of(TREE.tokens.index(word) for word in ("old", "pier", "closed"))
    blank = np.zeros(TREE.size, np.float16)
    verdict = Verdict(steps_keeping(kept)[0].half().numpy(), np.eye(2, dtype=np.float16)[0], blank)
    fit(student, [(INPUTS, verdict)] * 64, epochs=30, seed=0)
    assert mask_of(np.flatnonzero(appraisal_by(student).keeps > 0.5).tolist()) == kept
