import pytest

from nutgraf.concepts.hierarchy import load_hierarchy
from nutgraf.concepts.wavefront import find_concepts
from nutgraf.draft.reader import read_draft
from nutgraf.ranking.registry import load_ranker
from nutgraf.settings import Settings


def concepts_of(text, **options):
    return {c.name: set(c.words) for c in find_concepts(read_draft(text), **options)}


def test_groceries_fuse_into_food():
    concepts = concepts_of("Ines bought some vegetables, fruit, bread and milk.")
    assert concepts == {"food": {"vegetables", "fruit", "bread", "milk"}, "Ines": {"Ines"}}


def test_a_dominant_child_is_descended_into():
    text = "They sold bread. " * 5 + "They sold milk."
    assert set(concepts_of(text)) == {"bread", "milk"}
    assert set(concepts_of(text, branch_ratio=0.9)) == {"food"}


def test_the_descent_does_not_stop_above_the_starting_depth():
    text = "They sold bread and milk."
    assert set(concepts_of(text)) == {"food"}
    assert set(concepts_of(text, start_depth=7)) == {"bread", "milk"}


@pytest.mark.parametrize("depth", [0, 4])
def test_entity_and_object_are_never_topics(depth):
    text = "The object was an entity. A dog, a hammer, a river, a theory and a violin came next."
    assert set(concepts_of(text, start_depth=depth)) == {
        "dog",
        "hammer",
        "river",
        "theory",
        "violin",
    }


@pytest.mark.parametrize(
    ("text", "concept"),
    [
        ("They saw a crane, a heron and a stork.", "wading bird"),
        ("They hired a crane, a hoist and a winch.", "lifting device"),
    ],
)
def test_company_chooses_the_sense(text, concept):
    assert "crane" in concepts_of(text)[concept]


def test_the_usual_sense_in_the_news_beats_wordnets_first():
    hierarchy = load_hierarchy()
    senses = hierarchy.senses("bank")
    lineage = hierarchy.lineage(max(senses, key=senses.get))
    assert "financial institution" in [hierarchy.names[concept] for concept in lineage]


def test_names_and_unknown_words_are_counted():
    text = "Ana Bush sold the zorblet. Nobody told Bush that a zorblet is rare, or why Bush erred."
    concepts = find_concepts(read_draft(text))
    assert [(c.name, len(c.mentions)) for c in concepts] == [("Ana Bush", 3), ("zorblet", 2)]


def test_plurals_are_counted_with_their_singulars():
    (concept,) = find_concepts(read_draft("One child came. Then two children came."))
    assert (concept.name, len(concept.mentions)) == ("child", 2)


def test_the_ranker_prefers_sentences_with_the_storys_concepts():
    draft = read_draft(
        "It was very late. The market sells bread, cheese and fruit. A dog barked. Milk is dear."
    )
    ranking = load_ranker(Settings(model="wavefront")).rank(draft)
    assert ranking.scores.argmax() == 1
    assert ranking.scores[0] == 0
    assert "food" in ranking.reasons(draft.sentences[1])[0]


def test_the_ranker_takes_an_empty_draft():
    assert load_ranker(Settings(model="wavefront")).rank(read_draft("")).scores.size == 0
