from nutgraf.topics.terms import Passage, count_terms
from nutgraf.topics.topic_model import load_topic_model
from nutgraf.training.topics.seeds import seeds_of, subjects, weak_desk, weak_tags, without


def terms(*sentences):
    return count_terms(Passage.of(sentences).stems)


def test_every_seed_is_a_term_that_a_story_can_have():
    seeds = [seed.split(" ") for subject in subjects() for seed in subject.seeds]
    assert [stems for stems in seeds if len(stems) > 2 or not all(stems)] == []


def test_the_shipped_model_has_the_listed_tags():
    assert set(load_topic_model("default").tags.names) == {s.tag for s in subjects()} - {""}


def test_a_tag_takes_fewer_mentions_when_the_summary_has_it():
    body = terms("The earthquake struck at dawn.", "An aftershock followed.")
    assert weak_tags(body, terms("Town wakes early")) == set()
    assert weak_tags(body, terms("Quake wakes town")) == {"earthquakes"}


def test_crime_abroad_goes_to_the_world_desk():
    arrest = "Police arrested a suspect, who is in custody and charged with murder."
    abroad = "It happened in Cairo, the capital of Egypt, which is at odds with Libya and Sudan."
    assert weak_desk(terms(arrest), terms()) == "crime"
    assert weak_desk(terms(arrest, abroad), terms("Arrest in Egypt")) == "world"
    assert weak_desk(terms("The police came."), terms()) is None


def test_masking_hides_subjects_but_not_places():
    stems = Passage.of(["China warned of climate change and emissions"]).stems
    masked = without(stems, seeds_of({"China", "climate change"}))
    assert list(filter(None, masked)) == ["china", "warn"]
