from dataclasses import replace

import pytest

from nutgraf.shortening.cutter.appraisal import Cut
from nutgraf.shortening.versions import shortening_of, shortenings_of


@pytest.fixture
def if_proposed():
    """A sentence's versions, had the cutter proposed just these runs of tokens."""

    def versions(sentence, runs, chance=0.3):
        [real] = shortenings_of([sentence])
        cuts = tuple(Cut(tokens, chance, 1.0) for tokens in runs)
        return shortening_of(real.surface, replace(real.appraisal, cuts=cuts)).versions

    return versions
