"""Concept signatures on Reuters-21578: single-label stories of the 32 largest classes, ModApte.

python tests/benchmarks/topic_signatures.py $CORPORA
"""

import sys
from collections import Counter
from pathlib import Path
from statistics import mean

from nutgraf.topics.signatures import Matching, support
from nutgraf.topics.terms import Passage, count_terms
from nutgraf.training.topics.archive import read_archives
from nutgraf.training.topics.learning import learn_classifier, learn_signatures, learn_vocabulary

CLASSES = 32


def read_split(records, split):
    """A story that cannot be read has no stems, and stays in."""
    chosen = [record for record in records if record.text("split") == split]
    drafts = (record.read() for record in chosen)
    stems = [Passage.of_draft(draft).stems if draft else [] for draft in drafts]
    return stems, [record.texts("topics")[0] for record in chosen]


def report(name, given, labels):
    """`given` has `None` where nothing was claimed."""
    hits = Counter(label for guess, label in zip(given, labels, strict=True) if guess == label)
    claims, sizes = Counter(filter(None, given)), Counter(labels)
    figures = (
        hits.total() / sizes.total(),
        hits.total() / claims.total(),
        mean(hits[label] / sizes[label] for label in sizes),
        mean(hits[label] / max(claims[label], 1) for label in sizes),
    )
    print(f"| {name} |", " | ".join(f"{figure:.3f}" for figure in figures), "|")


def main(corpora):
    records = read_archives([corpora / "topics-reuters.jsonl.xz"])
    single = [record for record in records if len(record.texts("topics")) == 1]
    sizes = Counter(r.texts("topics") for r in single if r.text("split") == "train")
    largest = dict(sizes.most_common(CLASSES))
    single = [record for record in single if record.texts("topics") in largest]
    (stems, labels), (test_stems, truth) = read_split(single, "train"), read_split(single, "test")
    vocabulary = learn_vocabulary(stems)
    texts, tests = (
        [vocabulary.weigh(count_terms(s)) for s in part] for part in (stems, test_stems)
    )

    print(f"{len(texts)} stories to train on, {len(tests)} to test")
    print("| Method | Micro recall | Micro precision | Macro recall | Macro precision |")
    for matching in (*Matching, None):
        model = learn_signatures(vocabulary, texts, list(zip(labels)), matching=matching, seed=0)
        name = matching or "refitted"
        report(f"{name}, closest", [model.names[model.match(t).argmax()] for t in tests], truth)
        strengths = (support(model.evidence(text)) / model.thresholds for text in tests)
        claimed = [model.names[each.argmax()] if each.max() >= 1 else None for each in strengths]
        report(f"{name}, with threshold", claimed, truth)
    linear = learn_classifier(vocabulary, texts, labels, seed=0)
    report("linear classifier", [linear.names[linear.chances(t).argmax()] for t in tests], truth)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
