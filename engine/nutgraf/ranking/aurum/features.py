"""A draft as a matrix of sentences by features. Training and ranking both read it from here."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

import numpy as np

from nutgraf.arrays import Floats
from nutgraf.draft.model import Draft
from nutgraf.language.words import words_of
from nutgraf.ranking.aurum.cues import SENTENCE_CUES, WORD_CUES, Lexicon, cues_in
from nutgraf.ranking.aurum.phrases import LONGEST, TABLES, PhraseTables

POSITION = "sentence position"
_PHRASE_FEATURES = [f"{table}, {size}-gram" for size in range(1, LONGEST + 1) for table in TABLES]
FEATURES: tuple[str, ...] = (POSITION, *SENTENCE_CUES, *WORD_CUES, *_PHRASE_FEATURES)

WORD_COLUMNS = slice(1 + len(SENTENCE_CUES), None)
PHRASE_COLUMNS = slice(-len(_PHRASE_FEATURES), None)

# Word features are divided by the sentence's length plus this. By its length alone, one lucky word
# would carry a sentence of three to the top.
_PADDING = 5


@dataclass(frozen=True, slots=True, eq=False)
class Extractor:
    tables: PhraseTables
    lexicon: Lexicon

    def features(self, draft: Draft, *, outlet: str) -> Floats:
        count = len(draft.sentences)
        matrix = np.empty((count, len(FEATURES)), dtype=np.float32)
        if not count:
            return matrix
        terms, cues = zip(*(_read(self, s.text, outlet) for s in draft.sentences), strict=True)
        lengths = np.array([len(sentence) for sentence in terms])
        scores = self.tables.look_up(chain.from_iterable(terms))
        sums = np.add.reduceat(scores, lengths.cumsum() - lengths, axis=1)
        matrix[:, 0] = 1 - np.log(np.arange(1, count + 1)) / np.log(max(count, 2))
        matrix[:, 1 : PHRASE_COLUMNS.start] = cues
        matrix[:, PHRASE_COLUMNS] = sums.transpose(1, 0, 2).reshape(count, -1)
        matrix[:, WORD_COLUMNS] /= (lengths - 1 + _PADDING)[:, None]
        return matrix


@lru_cache(maxsize=1024)
def _read(extractor: Extractor, text: str, outlet: str) -> tuple[list[int], list[int]]:
    """A sentence's term numbers, and how many of each cue it counts."""
    found = cues_in(text, extractor.lexicon, outlet=outlet)
    counts = [*(bool(found[c]) for c in SENTENCE_CUES), *(len(found[c]) for c in WORD_CUES)]
    return extractor.tables.encode(words_of(text)), counts
