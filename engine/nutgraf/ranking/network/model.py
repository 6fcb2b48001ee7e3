"""A trained network with its tables, ready to read drafts."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from nutgraf.arrays import Floats
from nutgraf.draft.model import Draft
from nutgraf.model_files import ModelFile
from nutgraf.ranking.network.features import Features, extract_features
from nutgraf.ranking.network.layers import Encoder, Network
from nutgraf.ranking.network.vocabulary import DraftCodes, Vocabulary

_REMEMBERED = 1024
"""How many sentences' encodings are kept, at about 6 kB each."""

# Models that come from one pretraining have one vocabulary, and so can share its caches.
_vocabulary_of = lru_cache(maxsize=2)(Vocabulary)


@dataclass(frozen=True, slots=True)
class Trace:
    """What the network computed on its way through a draft."""

    codes: DraftCodes
    features: Features
    encodings: tuple[Floats, ...]
    """For each sentence, read alone. They are the cache's own, so an open draft holds no copy."""
    tokens: Floats
    """For each token, in the draft."""
    pooled: Floats
    """For each sentence, before it attends to the others."""
    related: Floats
    """For each sentence, after."""

    @property
    def states(self) -> Floats:
        """For each token, from its own sentence."""
        return np.concatenate(self.encodings)

    def rows(self, sentence: int) -> slice:
        """Where a sentence's tokens stand."""
        return slice(self.features.starts[sentence], self.features.starts[sentence + 1])


class Model:
    def __init__(self, file: ModelFile) -> None:
        self.vocabulary = _vocabulary_of(tuple(file.meta["vocabulary"]))
        self.rarity = file.arrays["rarity"].astype(np.float32)
        self.network, self._encoder = Network(file.arrays), Encoder(file.arrays)
        self._encode = lru_cache(maxsize=_REMEMBERED)(self._encode_sentence)

    def read(self, draft: Draft) -> Trace:
        """The draft must have a sentence. Only those not seen lately are encoded."""
        encodings = tuple(self._encode(sentence.text) for sentence in draft.sentences)
        codes = self.vocabulary.code(draft)
        features = extract_features(codes, self.rarity)
        states = np.concatenate(encodings)
        return Trace(codes, features, encodings, *self.network.read(states, features))

    def _encode_sentence(self, text: str) -> Floats:
        return self._encoder.encode(self.vocabulary.code_sentence(text)[0])
