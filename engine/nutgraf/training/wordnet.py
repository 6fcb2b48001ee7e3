"""WordNet for training, from the corpora's archive of NLTK data."""

import tarfile
from pathlib import Path

import nltk
from nltk.corpus.reader.wordnet import WordNetCorpusReader


def open_wordnet(corpora: Path, work: Path) -> WordNetCorpusReader:
    data = (work / "nltk_data").resolve()
    if not data.exists():
        with tarfile.open(corpora / "nltk_data.tar.xz") as archive:
            # The filter also clears group write permission, which NLTK refuses.
            archive.extractall(work, filter="data")
    nltk.data.path.insert(0, str(data))
    reader: WordNetCorpusReader = nltk.corpus.wordnet
    return reader
