"""How often the set of marks changes on a keystroke that ends no sentence.

    python tests/benchmarks/calm_marks.py $CORPORA

Replays stories through the server's own views, a word to a keystroke. A pause is a gap longer than
`debounceMs`, after which the marks come to rest; what changes then counts against the keystroke.
"""

import argparse
import re
from collections import Counter
from itertools import islice
from pathlib import Path
from random import Random

from nutgraf import Analysis, Settings
from nutgraf.spans import Edit, apply_edits
from nutgraf.training.corpus import read_records
from nutgraf_ls.client import Client
from nutgraf_ls.documents import Revision
from nutgraf_ls.snapshot import Snapshot

PAUSES = {"never": 0, "after 1 word in 10": 0.1, "after every word": 1}
REVISED_SENTENCES = 4


def typing(text, start, end):
    """Keystrokes that type `text[start:end]` into its place."""
    for word in re.finditer(r"\s*\S+\s*?(?=\s|$)", text[start:end]):
        yield Edit(start + word.start(), start + word.start(), word[0])


def written(text, sentences, random):
    """The story from its first word to its last."""
    yield "", list(typing(text, 0, len(text)))


def revised(text, sentences, random):
    """By turns, a sentence typed into the story, and half of one rubbed out and typed again."""
    middle = sentences[1 : len(sentences) * 2 // 3]
    for number, sentence in enumerate(random.sample(middle, min(REVISED_SENTENCES, len(middle)))):
        keystrokes = list(typing(text, sentence.start, sentence.end))
        if number % 2:
            retyped = keystrokes[len(keystrokes) // 2 : -1]
            erasures = [Edit(each.start, each.start + len(each.text), "") for each in retyped[::-1]]
            yield text, erasures + retyped
        else:
            yield text[: sentence.start] + text[sentence.end :], keystrokes


def revision(text, before, settings):
    snapshot = Snapshot(
        uri="untitled:1",
        version=0,
        text=text,
        language_id="plaintext",
        path=None,
        settings=settings,
        client=Client(),
        left_out=None,
        switch=None,
    )
    return Revision(snapshot, before)


def same_sentences(before, after, keystroke):
    """Whether each mark still starts or ends where it did, once the keystroke is allowed for."""
    growth = len(keystroke.text) - (keystroke.end - keystroke.start)

    def stays(old, new):
        return new == (old if old <= keystroke.start else old + growth)

    old, new = (getattr(view, "marks", ()) for view in (before, after))
    return len(old) == len(new) and all(
        stays(a.sentence.start, b.sentence.start) or stays(a.sentence.end, b.sentence.end)
        for a, b in zip(old, new, strict=True)
    )


def replay(text, keystrokes, sentence_ends, *, pauses, random, settings):
    tally = Counter()
    current = revision(text, None, settings)
    view = current.view()
    for keystroke in keystrokes:
        text = apply_edits(text, [keystroke])
        current = revision(text, view, settings)
        before, view = view, current.settle() if random.random() < pauses else current.view()
        if not keystroke.text or keystroke.start + len(keystroke.text) not in sentence_ends:
            tally["keystrokes"] += 1
            tally["changes"] += not same_sentences(before, view, keystroke)
    assert current.settle().marks == Analysis(text, settings=settings).sources
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--stories", type=int, default=20)
    parser.add_argument("--model", default="default")
    arguments = parser.parse_args()
    settings = Settings(model=arguments.model)
    records = islice(read_records(arguments.corpora / "cnn-dev.jsonl.xz"), arguments.stories)
    texts = [record["text"] for record in records]

    print(f"{'Replay':10}{'Pauses':22}{'Keystrokes':>10}{'Marks change':>14}")
    for scenario in (written, revised):
        for name, pauses in PAUSES.items():
            tally, choosing, pausing = Counter(), Random(0), Random(0)
            for text in texts:
                sentences = Analysis(text).draft.sentences
                ends = {sentence.end for sentence in sentences}
                for start, keystrokes in scenario(text, sentences, choosing):
                    tally += replay(
                        start, keystrokes, ends, pauses=pauses, random=pausing, settings=settings
                    )
            share = tally["changes"] / tally["keystrokes"]
            print(f"{scenario.__name__:10}{name:22}{tally['keystrokes']:10}{share:14.2%}")


if __name__ == "__main__":
    main()
