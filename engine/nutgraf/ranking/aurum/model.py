"""A trained AURUM, and its file."""

from dataclasses import asdict, dataclass
from typing import Self

import numpy as np

from nutgraf.arrays import Floats, chance
from nutgraf.model_files import ModelFile
from nutgraf.ranking.aurum.cues import Lexicon
from nutgraf.ranking.aurum.features import FEATURES, Extractor
from nutgraf.ranking.aurum.phrases import FIRST_TERM, PhraseTables

KIND, VERSION = "aurum", 1


@dataclass(frozen=True, slots=True, eq=False)
class Weights:
    by_feature: Floats
    bias: float

    def chances(self, features: Floats) -> Floats:
        """For each sentence, the chance that it is a source."""
        return chance(features @ self.by_feature + self.bias)


@dataclass(frozen=True, slots=True, eq=False)
class AurumModel:
    extractor: Extractor
    weights: Weights
    threshold: float

    def to_file(self) -> ModelFile:
        tables, lexicon = self.extractor.tables, self.extractor.lexicon
        meta = {
            "weights": dict(zip(FEATURES, self.weights.by_feature.tolist(), strict=True)),
            "bias": self.weights.bias,
            "threshold": self.threshold,
            "lexicon": {name: sorted(words) for name, words in asdict(lexicon).items()},
            "vocabulary": list(tables.vocabulary),
        }
        arrays = {
            # The gaps between sorted codes compress far better than the codes.
            "code_gaps": np.diff(tables.codes, prepend=0),
            "scores": tables.scores.astype(np.float16),
            "priors": tables.priors,
        }
        return ModelFile(KIND, VERSION, meta, arrays)

    @classmethod
    def from_file(cls, file: ModelFile) -> Self:
        meta, arrays = file.meta, file.arrays
        tables = PhraseTables(
            {term: number for number, term in enumerate(meta["vocabulary"], FIRST_TERM)},
            arrays["code_gaps"].cumsum(),
            arrays["scores"].astype(np.float32),
            arrays["priors"],
        )
        lexicon = Lexicon(**{name: frozenset(words) for name, words in meta["lexicon"].items()})
        weights = np.array([meta["weights"][name] for name in FEATURES], dtype=np.float32)
        return cls(Extractor(tables, lexicon), Weights(weights, meta["bias"]), meta["threshold"])
