"""Compile WordNet's nouns into the tables of `concepts.hierarchy`."""

from collections import Counter, defaultdict
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nutgraf.concepts.hierarchy import KIND, VERSION, Use, singulars
from nutgraf.language.wordlists import word_list
from nutgraf.model_files import ModelFile

# WordNet has two concepts named food, with bread and vegetables under one and milk under the other.
_MERGED = {"food.n.02": "food.n.01"}
_PARTS_OF_SPEECH = dict(zip("12345", "nvara", strict=True))
_BEST_PRIOR = 255


def compile_tables(wordnet: Any) -> ModelFile:
    """`wordnet` is NLTK's reader. Proper names and terms of three words or more are left out."""
    uses = _tagged_uses(wordnet)
    senses = _senses(wordnet, uses)
    places: dict[Any, int] = {}
    parents: list[int] = []

    def place(synset: Any) -> int:
        if synset.name() in _MERGED:
            synset = wordnet.synset(_MERGED[synset.name()])
        if synset not in places:
            # Of two parents, take the one in its own field: edible fruit is food, not a plant part.
            above = sorted(synset.hypernyms(), key=lambda s: (s.lexname() != synset.lexname(), s))
            parents.append(place(above[0]) if above else 0)
            places[synset] = len(places)
        return places[synset]

    nouns = sorted(senses)
    concepts: list[int] = []
    priors: list[int] = []
    starts = [0]
    for noun in nouns:
        merged: Counter[int] = Counter()
        for synset, weight in senses[noun].items():
            merged[place(synset)] += weight
        concepts += merged
        priors += (max(1, _BEST_PRIOR * w // max(merged.values())) for w in merged.values())
        starts.append(len(concepts))
    names = (_plain(synset.lemma_names()[0]) for synset in places)
    arrays: dict[str, NDArray[Any]] = {
        "parents": np.array(parents, np.int32),
        "uses": np.array([_usual_use(wordnet, uses, noun) for noun in nouns], np.uint8),
        "starts": np.array(starts, np.int32),
        "concepts": np.array(concepts, np.int32),
        "priors": np.array(priors, np.uint8),
    }
    plurals = (line.split() for line in wordnet.raw("noun.exc").splitlines())
    irregulars = {plural: singular for plural, singular, *_ in plurals if singular in senses}
    meta = {"nouns": "\n".join(nouns), "names": "\n".join(names), "irregulars": irregulars}
    return ModelFile(KIND, VERSION, meta, arrays)


def _tagged_uses(wordnet: Any) -> Counter[str]:
    """Uses in WordNet's tagged texts, both by sense key and by `lemma.part of speech`."""
    uses: Counter[str] = Counter()
    for line in wordnet.raw("cntlist.rev").splitlines():
        key, _, count = line.split()
        lemma, sense = key.split("%")
        uses[key] += int(count)
        uses[f"{lemma}.{_PARTS_OF_SPEECH[sense[0]]}"] += int(count)
    return uses


def _senses(wordnet: Any, uses: Counter[str]) -> dict[str, dict[Any, int]]:
    """Each noun's synsets, weighted by their use, their rank and the list of senses in news."""
    senses: defaultdict[str, dict[Any, int]] = defaultdict(dict)
    for word in wordnet.all_lemma_names("n"):
        if word.count("_") > 1 or len(word) < 3 or not word[0].isalpha():
            continue
        if any(uses[f"{singular}.n"] > uses[f"{word}.n"] for singular in singulars(word)):
            continue  # "eggs" and "years" have entries, but are better read as plurals
        for rank, lemma in enumerate(wordnet.lemmas(word, "n")):
            if lemma.name().islower() and lemma.synset().hypernyms():
                senses[_plain(word)][lemma.synset()] = 2 * uses[lemma.key()] + max(1, 4 - rank)
    for line in word_list("news-senses"):
        noun, name = line.split()
        senses[noun][wordnet.synset(name)] = 4 * sum(senses[noun].values())
    return senses


def _usual_use(wordnet: Any, uses: Counter[str], noun: str) -> Use:
    word = noun.replace(" ", "_")
    as_noun = 1 + uses[f"{word}.n"] + sum(uses[f"{singular}.n"] for singular in singulars(word))
    # "Saw" and "fell" are verbs in their own right and forms of commoner ones, and only NLTK's
    # private method gives both. A verb's uses are spread over about four forms.
    as_verb = sum(uses[f"{verb}.v"] for verb in wordnet._morphy(word, "v")) / 4
    as_modifier = 2 * (uses[f"{word}.a"] + uses[f"{word}.r"])
    return Use(int(np.argmax([as_noun, as_verb, as_modifier])))


def _plain(lemma: str) -> str:
    return lemma.replace("_", " ")
