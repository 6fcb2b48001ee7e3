"""Rebuild the shipped ranker: learn from aligned highlights, then from people's labels."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch
from tqdm import tqdm

from nutgraf.model_files import ModelFile
from nutgraf.ranking.network.vocabulary import Vocabulary
from nutgraf.ranking.registry import DEFAULT_MODEL
from nutgraf.training.aligner import FOLDS
from nutgraf.training.corpus import Story, read_stories
from nutgraf.training.evaluation.cases import readable
from nutgraf.training.network.examples import Example, load_examples, make_examples, save_examples
from nutgraf.training.network.fitting import ADAPTING, PRETRAINING, fit
from nutgraf.training.network.learner import Learner
from nutgraf.training.network.module import WORD_WIDTH, Module
from nutgraf.training.network.words import choose_vocabulary, measure_rarity, starting_vectors

_HELD_BACK = 3599
"""The corpus's last stories are for tuning what comes after the ranker."""


def build(corpora: Path, out: Path, *, work: Path, seed: int) -> None:
    """Also leaves in `work` a model for each fold of the labelled set, trained without it."""
    pretrained = work / "pretrained.npz"
    if not pretrained.exists():
        _pretrain(sorted(corpora.glob("cnn-train-*.jsonl.xz")), work, seed).to_file().save(
            pretrained
        )
    labelled = list(read_stories([corpora / "sources-dev.jsonl.xz"]))
    for fold in range(FOLDS):
        others = [story for row, story in enumerate(labelled) if row % FOLDS != fold]
        _refine(pretrained, others, seed).save(work / f"fold-{fold}.npz")
    _refine(pretrained, labelled, seed).save(out / DEFAULT_MODEL.name)


def _pretrain(files: Sequence[Path], work: Path, seed: int) -> Learner:
    vocabulary = _vocabulary(files[0], work / "vocabulary.json")
    examples = [example for file in files for example in _examples(file, vocabulary, work)]
    del examples[-_HELD_BACK:]
    torch.manual_seed(seed)
    module = Module(len(vocabulary.entries))
    module.word_table.weight.data.copy_(torch.tensor(starting_vectors(vocabulary, WORD_WIDTH)))
    learner = Learner(module, vocabulary, measure_rarity(vocabulary, examples))
    fit(learner, examples, replace(PRETRAINING, seed=seed), checkpoint=work / "network.checkpoint")
    return learner


def _refine(pretrained: Path, stories: Sequence[Story], seed: int) -> ModelFile:
    learner = Learner.load(pretrained)
    fit(learner, list(make_examples(stories, learner.vocabulary)), replace(ADAPTING, seed=seed))
    return learner.tuned_to(stories).to_file()


def _vocabulary(corpus: Path, cache: Path) -> Vocabulary:
    if not cache.exists():
        drafts = filter(None, map(readable, read_stories([corpus])))
        cache.write_text(json.dumps(choose_vocabulary(drafts).entries), encoding="utf-8")
    return Vocabulary(json.loads(cache.read_text(encoding="utf-8")))


def _examples(corpus: Path, vocabulary: Vocabulary, work: Path) -> list[Example]:
    cache = work / corpus.name.replace(".jsonl.xz", ".npz")
    if not cache.exists():
        stories = tqdm(read_stories([corpus]), corpus.name, unit=" stories", disable=None)
        save_examples(list(make_examples(stories, vocabulary)), cache)
    return load_examples(cache)
