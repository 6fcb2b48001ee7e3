"""What the critic sees: a sentence's words, which of them each version keeps, and the block."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from nutgraf.arrays import Floats, softmax
from nutgraf.bullets.framing import Frame
from nutgraf.bullets.judge import Judgement
from nutgraf.context.reading import Context
from nutgraf.language.words import words_of
from nutgraf.shortening.cutter.appraisal import Appraisal
from nutgraf.shortening.masks import bits_of
from nutgraf.shortening.model import Version

POOLS = 4
_UNLIKELIEST = -14


@dataclass(frozen=True, slots=True)
class Inputs:
    words: Floats
    """Word by feature."""
    pools: Floats
    """Pool by version by word: those kept, those cut, and the word before and after a cut opens."""
    versions: Floats
    """Version by feature."""


@dataclass(frozen=True, slots=True)
class Profile:
    """The inputs that do not depend on the other bullets."""

    own: Inputs
    stems: tuple[str, ...]
    is_old: Floats
    """For each word, whether it is a content word that the story has used before."""

    def beneath(self, said: Collection[str], *, opens: bool) -> Inputs:
        """`said` has the stems of the headline and the bullets above; if it `opens`, none is."""
        own = self.own
        is_said = np.array([stem in said for stem in self.stems], np.float32)
        is_content = np.array([bool(stem) for stem in self.stems], np.float32)
        place = np.full_like(is_said, opens)
        flags = np.array((is_said, self.is_old * (1 - is_said), is_content, place)).T
        counts = own.pools[0] @ flags
        return Inputs(
            np.hstack((own.words, flags)),
            own.pools,
            np.hstack((own.versions, counts / 8, counts / (counts[:, 2:3] + 1))),
        )


def profile_of(
    frame: Frame,
    appraisal: Appraisal,
    versions: Sequence[Version],
    judgement: Judgement,
    context: Context,
) -> Profile:
    sentence, ranking = frame.sentence, judgement.ranking
    places = np.flatnonzero(appraisal.keeps)
    in_sentence = (places + frame.shift).clip(0, len(sentence.words.keys) - 1)
    keeps = appraisal.keeps[places]
    words = np.column_stack(
        (
            appraisal.states[places],
            ranking.trace.features.tokens[ranking.trace.rows(sentence.index)][in_sentence],
            4 * ranking.word_scores(sentence)[in_sentence],
            4 * keeps - 2,
            appraisal.faults[places].clip(-6) / 2 + 3,
        )
    )
    kept = bits_of([version.mask for version in versions], len(appraisal.keeps))[:, places]
    cut = 1 - kept
    pools = np.array((kept, cut, np.zeros_like(kept), cut))
    pools[2, :, :-1] = kept[:, :-1] * cut[:, 1:]
    pools[3, :, 1:] *= kept[:, :-1]
    odds = np.array([version.odds for version in versions]).clip(_UNLIKELIEST)
    lengths = np.array([version.length for version in versions]) / 16
    columns = (
        odds / 4,
        np.sqrt(odds.max() - odds),
        lengths,
        np.maximum(lengths - 1.5, 0),
        np.maximum(0.7 - lengths, 0) * 4,
        [version.soundness for version in versions],
        pools[1] @ keeps / 4,
        (pools[1] * keeps).max(axis=1),
        kept @ (1 - keeps) / 4,
        np.log(kept @ np.exp(appraisal.faults[places]) + 0.01) / 2,
        pools[3].sum(axis=1) / 2,
        kept[:, 0],
        kept[:, -1],
        kept.mean(axis=1),
    )
    whole = np.append(
        _about_sentence(frame, judgement, context), _scaled(softmax(appraisal.grades))
    )
    about = np.tile(whole, (len(versions), 1))
    stems = tuple(compress(words_of(frame.text).stems, appraisal.keeps.tolist()))
    index = sentence.index
    is_old = [bool(stem) and context.first_uses.get(stem, index) < index for stem in stems]
    own = Inputs(words, pools, np.column_stack((*columns, about)).astype(np.float32))
    return Profile(own, stems, np.array(is_old, np.float32))


def _about_sentence(frame: Frame, judgement: Judgement, context: Context) -> Floats:
    index, quoting = frame.sentence.index, context.quotings[frame.sentence.index]
    judged = judgement.leads, judgement.picks, judgement.ranking.scores
    chances = [*judgement.grades[index], *(each[index] for each in judged)]
    return np.array(
        (
            *_scaled(np.array(chances)),
            judgement.column,
            index == 0,
            np.log1p(min(index, 60)) / 2,
            bool(context.draft.title),
            bool(frame.speaker),
            bool(frame.item),
            quoting.whole,
            len(quoting.quoted) / len(frame.sentence.words.keys),
        ),
        np.float32,
    )


def _scaled(chances: Floats) -> Floats:
    scaled: Floats = np.log(chances + 0.01) / 2 + 1
    return scaled
