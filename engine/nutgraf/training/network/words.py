"""Choose the vocabulary, and give each entry a starting vector from MiniLM's word table."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

from nutgraf.arrays import Floats
from nutgraf.draft.model import Draft
from nutgraf.ranking.network.vocabulary import NAME, UNKNOWN, WORD, Vocabulary, entries_for
from nutgraf.training.network.examples import Example

_TEACHER = "sentence-transformers/all-MiniLM-L6-v2"
_WORDS, _ENDINGS = 18_000, 300
_LOWER_CASE_SHARE = 0.12
"""A word that is in lower case less often than this is a name."""
_NAME_RARITY = 4.0
_TITLES = "sen. rep. gov. mr. mrs. ms. dr. gen. lt. col. sgt. capt. rev. i"


def choose_vocabulary(drafts: Iterable[Draft]) -> Vocabulary:
    tokens: Counter[tuple[str, str]] = Counter()
    for draft in drafts:
        for sentence in draft.sentences:
            # A sentence's first capital says nothing about whether the word is a name.
            tokens.update(zip(sentence.words.tokens[1:], sentence.words.keys[1:], strict=True))
    every: Counter[str] = Counter()
    lower: Counter[str] = Counter()
    for (token, key), count in tokens.items():
        entry = next(entries_for(token, key))
        every[entry] += count
        lower[entry] += count * (not token[0].isupper() or entry.startswith("<"))
    common = [e for e, count in every.most_common() if lower[e] >= _LOWER_CASE_SHARE * count]
    endings = Counter(f"-{entry[-3:]}" for entry in common[_WORDS:] if entry[-3:].isalpha())
    entries = [UNKNOWN, NAME, '"', *_TITLES.split(), *common[:_WORDS]]
    entries += [ending for ending, _ in endings.most_common(_ENDINGS)]
    return Vocabulary(list(dict.fromkeys(entries)))


def measure_rarity(vocabulary: Vocabulary, examples: Sequence[Example]) -> Floats:
    """Inverse document frequency. Entries that stand for many words count as rare."""
    stories = np.ones(len(vocabulary.entries))
    for example in examples:
        stories[example.codes.tokens[:, WORD]] += 1
    rarity = np.log((len(examples) + 2) / stories)
    for number, entry in enumerate(vocabulary.entries):
        if entry in (NAME, UNKNOWN) or entry.startswith(("-", "0")):
            rarity[number] = max(rarity[number], _NAME_RARITY)
    return rarity.astype(np.float16).astype(np.float32)


def starting_vectors(vocabulary: Vocabulary, width: int) -> Floats:
    """The principal components of the mean of each entry's word pieces."""
    table = load_file(hf_hub_download(_TEACHER, "model.safetensors"))
    pieces = table["embeddings.word_embeddings.weight"]
    names = Path(hf_hub_download(_TEACHER, "vocab.txt")).read_text(encoding="utf-8").split("\n")
    numbers = {name: number for number, name in enumerate(names)}
    vectors = np.array([pieces[_split(entry, numbers)].mean(0) for entry in vocabulary.entries])
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    components = np.linalg.svd(vectors - vectors.mean(0), full_matrices=False).U[:, :width]
    return np.asarray(0.5 * components / components.std(), dtype=np.float32)


def _split(entry: str, numbers: Mapping[str, int]) -> list[int]:
    """WordPiece: the longest piece first, with `##` before one that goes on with a word."""
    found = []
    for part in re.findall(r"\w+|\S", entry):
        prefix = ""
        while part:
            size = next((n for n in range(len(part), 1, -1) if prefix + part[:n] in numbers), 1)
            found.append(numbers.get(prefix + part[:size], numbers["[UNK]"]))
            part, prefix = part[size:], "##"
    return found
