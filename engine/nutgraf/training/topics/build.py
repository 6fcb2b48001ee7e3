"""Rebuild the shipped position policy, WordNet tables and topic model."""

from itertools import islice
from pathlib import Path

from nutgraf.concepts import hierarchy
from nutgraf.ranking import position
from nutgraf.topics import topic_model
from nutgraf.training.topics.archive import read_archives
from nutgraf.training.topics.news import LABELLED, UNLABELLED, learn_news_model, read_news
from nutgraf.training.topics.position import learn_policy, samples_of
from nutgraf.training.topics.wordnet import compile_tables
from nutgraf.training.wordnet import open_wordnet

_POLICY_STORIES = 5000


def build(corpora: Path, out: Path, *, work: Path, seed: int) -> None:
    records = islice(read_archives([corpora / "cnn-train-0.jsonl.xz"]), _POLICY_STORIES)
    learn_policy(samples_of(records)).to_file().save(out / position.FILE_NAME)
    compile_tables(open_wordnet(corpora, work)).save(out / hierarchy.FILE_NAME)
    stories = [s for name in (*LABELLED, UNLABELLED) for s in read_news(corpora, name, work=work)]
    learn_news_model(stories, seed=seed).to_file().save(out / topic_model.FILE_NAME)
