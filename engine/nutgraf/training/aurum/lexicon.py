"""AURUM's learned word lists: verbs widened with WordNet, and bonus words from the tables."""

import re
from collections.abc import Iterable

from nltk.corpus.reader.wordnet import VERB, WordNetCorpusReader

from nutgraf.language.names import is_common
from nutgraf.language.wordlists import word_list, word_set
from nutgraf.ranking.aurum.phrases import TABLES, PhraseTables

_BONUS_WORDS = 100
# The endings of adjectives and adverbs, such as the paper's "historic" and "badly".
_DESCRIBING = re.compile(r"[a-z]{3,}(ly|ic|ical|ional|ous|ive|ful|less|able|ible)")


def widen(seeds: Iterable[str], wordnet: WordNetCorpusReader) -> frozenset[str]:
    """Every inflection of the seed verbs and of their synonyms."""
    # Only a verb's commonest sense: the second already makes "fence" a way to argue.
    lemmas = {lemma for seed in seeds for lemma in wordnet.synsets(seed, VERB)[0].lemma_names()}
    lemmas -= word_set("stop-words")
    return frozenset(w for w in word_list("common-words") if wordnet.morphy(w, VERB) in lemmas)


def bonus_words(tables: PhraseTables) -> frozenset[str]:
    """The adjectives and adverbs whose neighbours most often reach the highlights."""
    words = [word for word in tables.vocabulary if _DESCRIBING.fullmatch(word) and is_common(word)]
    scores = tables.look_up(tables.vocabulary[word] for word in words)
    triggers = scores[0, :, TABLES.index("trigger phrase")]
    return frozenset(words[i] for i in (-triggers).argsort(kind="stable")[:_BONUS_WORDS])
