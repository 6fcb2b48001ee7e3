from nutgraf.bullets.steering import another, bullet_for, variants
from nutgraf.spans import Span

FIRST = "Floodwater forced 900 people from their homes in Marlow Bend on Tuesday"


def drafted(story, *texts):
    items = "".join(f"- {text}\n" for text in texts)
    return f"<!-- highlights -->\n{items}<!-- /highlights -->\n\n{story}"


def selecting(text, words):
    return Span(text.index(words), text.index(words) + len(words))


def test_a_cursor_gives_its_sentences_bullet(stages, story):
    place = story.index("$12")
    bullet = bullet_for(stages(story), Span(place, place))
    assert bullet.text.startswith("Mayor Ana Reyes asked the state for $12 million")


def test_a_person_whom_the_block_has_introduced_keeps_the_surname(stages, story):
    text = drafted(story, "Mayor Ana Reyes declared an emergency")
    assert bullet_for(stages(text), selecting(text, "$12")).text.startswith("Reyes asked")


def test_a_selection_keeps_its_words(stages, story):
    words = "cutting the only route to the county hospital"
    assert words in bullet_for(stages(story, words=6), selecting(story, words)).text


def test_a_selection_cannot_change_the_meaning(stages):
    text = "Tom Vail denied that he sold weak concrete to the county."
    assert "denied" in bullet_for(stages(text), selecting(text, "sold weak concrete")).text


def test_a_selection_of_several_sentences_gives_the_best(stages, story):
    span = Span(story.index("Farmers"), len(story))
    assert "sandbags" in bullet_for(stages(story, favour=["sandbags"]), span).text


def test_there_is_no_bullet_outside_the_body(stages, story):
    assert bullet_for(stages("# Flood hits town", story), Span(3, 3)) is None


def test_the_writer_may_promote_what_nutgraf_would_not(stages, story):
    candidates = stages(story, never_promote=("sandbags",))
    assert "sandbags" in bullet_for(candidates, selecting(story, "sandbags")).text


def test_asking_again_and_again_goes_through_the_story(stages, story):
    text, sources = "Volunteers filled 20,000 sandbags", []
    for _ in range(5):
        candidates = stages(drafted(story, FIRST, text))
        bullet = another(candidates, candidates.draft.block.bullets[1])
        text = bullet.text
        sources.append(bullet.sentence.index)
    assert len(set(sources)) == 5
    assert 0 not in sources


def test_there_is_no_other_when_every_fact_is_taken(stages):
    candidates = stages(drafted(f"{FIRST}.", FIRST))
    assert another(candidates, candidates.draft.block.bullets[0]) is None


def test_variants_run_from_shorter_to_the_whole_sentence(stages, story):
    candidates = stages(drafted(story, FIRST))
    texts = [each.text for each in variants(candidates, candidates.draft.block.bullets[0])]
    lengths = [len(text.split()) for text in texts]
    assert lengths == sorted(set(lengths))
    assert lengths[0] < len(FIRST.split())
    assert FIRST not in texts
    assert texts[-1] == story.partition(".")[0]


def test_a_bullet_with_no_source_has_no_variants(stages, story):
    candidates = stages(drafted(story, "Penguins hatch at zoo"))
    assert variants(candidates, candidates.draft.block.bullets[0]) == ()
