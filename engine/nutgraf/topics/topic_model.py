"""The file that holds a vocabulary, a classifier for the desk and signatures for the tags."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nutgraf.errors import ModelError
from nutgraf.model_files import SHIPPED, ModelFile, load_model
from nutgraf.topics.classifier import Classifier
from nutgraf.topics.signatures import Matching, Signatures
from nutgraf.topics.terms import Vocabulary

KIND = "topics"
VERSION = 1
FILE_NAME = "topics.npz"


@dataclass(frozen=True, slots=True, eq=False)
class TopicModel:
    vocabulary: Vocabulary
    desks: Classifier
    tags: Signatures

    def to_file(self) -> ModelFile:
        meta = {
            "terms": "\n".join(self.vocabulary.terms),
            "desks": self.desks.names,
            "tags": self.tags.names,
            "matching": self.tags.matching,
        }
        arrays: dict[str, NDArray[Any]] = {
            "idf": self.vocabulary.idf.astype(np.float16),
            "desk_weights": self.desks.weights.astype(np.float16),
            "desk_biases": self.desks.biases,
            "tag_terms": self.tags.terms.astype(np.int32),
            "tag_weights": self.tags.weights.astype(np.float16),
            "tag_thresholds": self.tags.thresholds,
        }
        return ModelFile(KIND, VERSION, meta, arrays)


def load_topic_model(name: str) -> TopicModel:
    """The shipped model for `default`, and otherwise the one at that path."""
    path = SHIPPED / FILE_NAME if name == "default" else Path(name)
    try:
        changed = path.stat().st_mtime_ns
    except (OSError, ValueError) as error:
        raise ModelError(f"there is no topic model at {name}") from error
    return _read(path, changed)


@lru_cache(maxsize=4)
def _read(path: Path, changed: int) -> TopicModel:
    """`changed` is only a key for the cache, so that a retrained file is read again."""
    file = load_model(path, {KIND: VERSION})
    try:
        return _unpack(file)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise ModelError(f"{path} is damaged: its tables do not fit together") from error


def _unpack(file: ModelFile) -> TopicModel:
    floats = {name: array.astype(np.float32) for name, array in file.arrays.items()}
    vocabulary = Vocabulary(file.meta["terms"].split("\n"), floats["idf"])
    desks, tags = tuple(file.meta["desks"]), tuple(file.meta["tags"])
    terms = file.arrays["tag_terms"].astype(np.intp)
    if not (desks and np.all((terms >= 0) & (terms < len(vocabulary.terms)))):
        raise ValueError("no desk, or a term outside the vocabulary")
    # Reshaping an array to the shape that it should have refuses one of the wrong size.
    return TopicModel(
        vocabulary,
        Classifier(
            desks,
            floats["desk_weights"].reshape(len(vocabulary.terms), len(desks)),
            floats["desk_biases"].reshape(len(desks)),
        ),
        Signatures(
            vocabulary,
            tags,
            terms.reshape(len(tags), terms.shape[-1]),
            floats["tag_weights"].reshape(terms.shape),
            Matching(file.meta["matching"]),
            floats["tag_thresholds"].reshape(len(tags)),
        ),
    )
