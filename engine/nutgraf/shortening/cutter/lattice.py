"""Every version of a sentence, as a path that steps from each kept word to the next.

The nodes are the start, the tokens and the end, so token `i` is node `i + 1`. A step that skips
words is a cut. A path's odds are the product of its steps', which lets one matrix inversion sum
over all the paths. `training.cutter.lattice` is the twin of this in torch.
"""

import numpy as np

from nutgraf.arrays import Floats, Numbers

KEEP, LEAVE, RESUME = range(3)
"""A node's first outputs score keeping it, a cut just after it, and a cut just before it."""
SEAM = 3
"""The rest are two equal halves, whose product scores the words on either side of a cut."""
CUT_BIAS = -2


def step_scores(outputs: Floats, is_word: Floats) -> Numbers:
    """The log-odds [from, to] of each step, given each node's outputs. Marks are not stepped on."""
    is_node = np.concatenate(([1], is_word, [1])) > 0
    rank = is_node.cumsum()
    stride = rank - rank[:, None]
    before, after = outputs[:, SEAM:].reshape(len(outputs), 2, -1).swapaxes(0, 1)
    seams = before @ after.T * before.shape[1] ** -0.5
    seams += outputs[:, LEAVE, None] + outputs[:, RESUME] + CUT_BIAS
    scores = (outputs[:, KEEP] + seams * (stride > 1)).astype(np.float64)
    return np.where((stride > 0) & is_node & is_node[:, None], scores, -np.inf)


def step_chances(scores: Numbers) -> tuple[Numbers, float]:
    """The chance that a path takes each step, and the log of the summed odds of all paths."""
    odds = np.exp(scores)
    between = np.linalg.inv(np.eye(len(odds)) - odds)
    total = between[0, -1]
    return between[0, :, None] * odds * (between[:, -1] / total), float(np.log(total))
