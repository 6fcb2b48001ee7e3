"""Train AURUM on an archive, or rebuild the model that ships."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum
from pathlib import Path

from tqdm import tqdm

from nutgraf.errors import CorpusError
from nutgraf.language.wordlists import word_list
from nutgraf.model_files import SHIPPED, load_model
from nutgraf.ranking.aurum.cues import Lexicon
from nutgraf.ranking.aurum.features import Extractor
from nutgraf.ranking.aurum.model import KIND, VERSION, AurumModel
from nutgraf.ranking.aurum.ranker import Aurum
from nutgraf.training.aurum.fitting import Example, fit
from nutgraf.training.aurum.lexicon import bonus_words, widen
from nutgraf.training.aurum.tables import PhraseCounter
from nutgraf.training.corpus import Story, read_stories
from nutgraf.training.evaluation.cases import Case, draw_lot, readable
from nutgraf.training.evaluation.measuring import gains_over_lead
from nutgraf.training.wordnet import open_wordnet

FILE_NAME = "aurum.npz"


class _Part(StrEnum):
    TABLES = "phrase tables"
    WEIGHTS = "weights"
    HELD_OUT = "held-out test"


# More stories than these add time and memory, and next to nothing to the scores.
_ENOUGH = {_Part.TABLES: 12_000, _Part.WEIGHTS: 3_000, _Part.HELD_OUT: 1_000}
_FEWEST = {_Part.TABLES: 30, _Part.WEIGHTS: 5, _Part.HELD_OUT: 1}


def train(archives: Sequence[Path], out: Path, *, seed: int, outlet: str) -> str:
    """Write a model of a newsroom's own, and report on stories that it was not trained on."""
    # The verb classes owe nothing to the corpus, so the shipped ones save fetching WordNet.
    shipped = AurumModel.from_file(load_model(SHIPPED / FILE_NAME, {KIND: VERSION}))
    stories = read_stories(archives)
    return _train(stories, shipped.extractor.lexicon, out, seed=seed, outlet=outlet)


def build(corpora: Path, out: Path, *, work: Path, seed: int) -> None:
    wordnet = open_wordnet(corpora, work)
    verbs = Lexicon(
        bonus_words=frozenset(),
        talk_verbs=widen(word_list("aurum-talk-verbs"), wordnet),
        action_verbs=widen(word_list("aurum-action-verbs"), wordnet),
    )
    # A story from each file in turn, in case the files are in order of date.
    files = [read_stories([file]) for file in sorted(corpora.glob("cnn-train-*.jsonl.xz"))]
    stories = (story for row in zip(*files, strict=False) for story in row)
    _train(stories, verbs, out / FILE_NAME, seed=seed, outlet="CNN")


def _train(stories: Iterable[Story], verbs: Lexicon, out: Path, *, seed: int, outlet: str) -> str:
    counter, cases, sizes = _share_out(stories, seed=seed)
    tables = counter.learn()
    extractor = Extractor(tables, replace(verbs, bonus_words=bonus_words(tables)))
    examples = [
        Example(case.draft, extractor.features(case.draft, outlet=outlet), case.sources)
        for case in tqdm(cases[_Part.WEIGHTS], "Fitting weights", unit=" stories", disable=None)
    ]
    model = fit(extractor, examples)
    model.to_file().save(out)
    shares = ", ".join(f"{sizes[part]:,} for the {part}" for part in _Part)
    return f"Stories: {shares}.\n{gains_over_lead(Aurum(model, outlet), cases[_Part.HELD_OUT])}"


def _share_out(
    stories: Iterable[Story], *, seed: int
) -> tuple[PhraseCounter, dict[_Part, list[Case]], Counter[_Part]]:
    counter = PhraseCounter()
    cases: dict[_Part, list[Case]] = {_Part.WEIGHTS: [], _Part.HELD_OUT: []}
    sizes: Counter[_Part] = Counter()
    for story in tqdm(stories, "Reading", unit=" stories", disable=None):
        part = _part_of(story, seed)
        if sizes[part] < _ENOUGH[part] and (draft := readable(story)):
            sizes[part] += 1
            if part is _Part.TABLES:
                counter.add(draft, story.highlights)
            else:
                cases[part].append(Case.of(story, draft))
        if sizes.total() == sum(_ENOUGH.values()):
            break
    if any(sizes[part] < _FEWEST[part] for part in _Part):
        raise CorpusError(
            f"the archive has {sizes.total()} usable stories with highlights, which is too few to "
            "share between AURUM's tables, weights and test: give it 100 or more"
        )
    return counter, cases, sizes


def _part_of(story: Story, seed: int) -> _Part:
    lot = draw_lot(story, 16, seed=seed)
    return _Part.TABLES if lot < 12 else _Part.WEIGHTS if lot < 15 else _Part.HELD_OUT
