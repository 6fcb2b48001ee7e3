import numpy as np
import pytest

from nutgraf import Analysis
from nutgraf.bullets.critic.features import Inputs
from nutgraf.bullets.critic.network import KIND, VERSION, Critic, Outcome, outcomes
from nutgraf.language.words import stems_in
from nutgraf.model_files import ModelFile

STORY = """\
A fire destroyed the Marrowby grain terminal on Monday and injured six workers, officials said.

The council ordered a review of sprinkler rules last year, after a smaller fire at a mill.

The terminal handled 40 percent of the region's wheat exports, according to the port authority.

The review was never finished.

Marrowby has seen it all before.
"""
LEAD = "A fire destroyed the Marrowby grain terminal"


def inputs_of(words, *above):
    analysis = Analysis(STORY)
    [candidate] = analysis.candidates.of([s for s in analysis.draft.sentences if words in s.text])
    return candidate.profile.beneath(stems_in(*above), opens=not above)


def passes(words, *above):
    return outcomes(inputs_of(words, *above))[:, [Outcome.KEY, Outcome.PASSABLE]].sum(1).max()


def test_a_fact_passes_and_a_flourish_does_not():
    assert passes("40 percent", LEAD) > 0.7 > 0.55 > passes("seen it all", LEAD)


def test_a_bullet_is_the_better_for_one_above_that_explains_it():
    explaining = "The council ordered a review of sprinkler rules"
    assert passes("never finished", LEAD, explaining) > passes("never finished", LEAD) + 0.1


def test_the_news_opens_a_block_better_than_a_detail():
    news, detail = (outcomes(inputs_of(w))[:, Outcome.KEY].max() for w in ("destroyed", "wheat"))
    assert news > 0.6 > 0.3 > detail


def test_training_learns_and_numpy_gives_what_torch_gives():
    torch = pytest.importorskip("torch")
    from nutgraf.training.critic.module import fit
    from nutgraf.training.exporting import export

    every = inputs_of("destroyed")
    whole, short = (Inputs(every.words, every.pools[:, [v]], every.versions[[v]]) for v in (0, -1))
    module = fit([(whole, Outcome.LONG), (short, Outcome.EMPTY)] * 1000, seed=0)
    chances = Critic(ModelFile(KIND, VERSION, {}, export(module)))(every)[[0, -1]]
    with torch.no_grad():
        assert chances == pytest.approx(module([whole, short]).softmax(1).numpy(), abs=0.01)
    assert np.argmax(chances, axis=1).tolist() == [Outcome.LONG, Outcome.EMPTY]
