"""Train the news model with some outlets left out, and measure its desks and tags on them.

python tests/benchmarks/topic_desks.py $CORPORA WORK_FOLDER
"""

import sys
from collections import Counter
from pathlib import Path

import numpy as np

from nutgraf.topics.signatures import support
from nutgraf.topics.tagging import MOST_TAGS
from nutgraf.topics.terms import count_terms
from nutgraf.training.topics.news import (
    LABELLED,
    UNLABELLED,
    given_desk,
    given_tags,
    learn_news_model,
    read_news,
)

# The BBC's stories are in two corpora, and are left out of both.
LEFT_OUT_OF_ALLSIDES = ("BBC News", "USA TODAY")


def desk_of(model, story):
    text = model.vocabulary.weigh(count_terms(story.stems))
    return model.desks.names[model.desks.chances(text).argmax()]


def tags_of(model, story):
    text = model.vocabulary.weigh(count_terms(story.stems))
    strengths = support(model.tags.evidence(text)) / model.tags.thresholds
    return {model.tags.names[i] for i in np.argsort(-strengths)[:MOST_TAGS] if strengths[i] >= 1}


def report_desks(name, model, stories):
    pairs = [(given_desk(story), desk_of(model, story)) for story in stories if given_desk(story)]
    desks = {true for true, _ in pairs}
    counted = sum(given in desks for _, given in pairs)
    right = sum(true == given for true, given in pairs)
    print(
        f"{name}: {len(pairs)} stories, {counted / len(pairs):.1%} given a desk that it has,",
        f"{right / counted:.1%} of those right, {right / len(pairs):.1%} of all",
    )
    for desk in sorted(desks):
        print(f"  {desk}:", Counter(given for true, given in pairs if true == desk).most_common(4))


def report_tags(name, model, stories):
    pairs = [(given_tags(story), tags_of(model, story)) for story in stories if given_tags(story)]
    found = sum(bool(true & given) for true, given in pairs)
    print(f"{name}: the outlet's own tag is given to {found / len(pairs):.1%} of {len(pairs)}")


def main(corpora, work):
    stories = [s for name in (*LABELLED, UNLABELLED) for s in read_news(corpora, name, work=work)]
    bbc = [story for story in stories if story.corpus == "topics-bbc"]
    allsides = [story for story in stories if story.outlet in LEFT_OUT_OF_ALLSIDES]
    rest = [s for s in stories if s.corpus != "topics-bbc" and s.outlet not in LEFT_OUT_OF_ALLSIDES]
    model = learn_news_model(rest, seed=0)
    for name, left_out in (("BBC", bbc), (" and ".join(LEFT_OUT_OF_ALLSIDES), allsides)):
        report_desks(name, model, left_out)
        report_tags(name, model, left_out)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
