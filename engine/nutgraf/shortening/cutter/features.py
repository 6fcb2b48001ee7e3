"""What the cutter sees of a parsed sentence, besides the parser's own states."""

import numpy as np

from nutgraf.arrays import Floats, Indices
from nutgraf.shortening.masks import bits_of
from nutgraf.shortening.tree import Tree

FEATURES = 8
IS_WORD = 0
"""The feature that tells a word from punctuation."""
RELATIONS = 4


def token_features(tree: Tree) -> Floats:
    flags = bits_of([tree.words, tree.quoted, tree.names], tree.size)
    places = np.arange(tree.size)
    depths = [1] * tree.size
    for index in tree.downwards[1:]:
        depths[index] = depths[tree.heads[index]] + 1
    sizes = [phrase.bit_count() for phrase in tree.below]
    counts = np.array((depths, sizes, places + 1, tree.size - places, [tree.size] * tree.size))
    return np.vstack((flags, np.log(counts) / 2 - 1), dtype=np.float32).T


def relations(heads: Indices) -> Floats:
    """Matrices by which each token hears its head, its dependants, all above it and all below.

    `heads` may be one sentence's, or a row for each of several of one length.
    """
    itself = np.eye(heads.shape[-1], dtype=np.float32)
    up = itself[heads] * (1 - itself)
    above = np.linalg.inv(itself - up)
    links = np.stack((up, up.swapaxes(-1, -2), above, above.swapaxes(-1, -2)), axis=-3)
    scaled: Floats = links / np.sqrt(np.maximum(links.sum(-1, keepdims=True), 1))
    return scaled
