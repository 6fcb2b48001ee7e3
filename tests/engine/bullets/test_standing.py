import pytest

from nutgraf.bullets.critic.network import Outcome
from nutgraf.bullets.repeats import same_fact
from nutgraf.bullets.standing import bare_nouns, dangling_words
from nutgraf.bullets.tagged import Tagged
from nutgraf.syntax.parser import parse


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("But the levee held", "But"),
        ("As a result, the school closed", "As"),
        ("He resigned on Monday", "He"),
        ("Police said he fled on foot", "he"),
        ("Ana Reyes said he was drunk", "he"),
        ("Tom Vail praised him", "him"),
        ("This is the third flood since May", "This"),
        ("Voters rejected that plan in May", "that"),
        ("Tom Vail was drunk, he said", "he"),
        ("Along with pumps, they sell sandbags", "they"),
        ("With Tresk he has won two cups, a league and a shield", "he"),
        ("The second has to do with money", "The"),
        ("The former, the Marlow Centre, is named for a pilot", "The"),
        ("Tom Vail views the levee in the same light", "same"),
        ("Both were hurt and taken to hospital", "Both"),
        ("They will vote on Friday", "They"),
        ("It was built in 1962", "It"),
        ("Ana Reyes said it was a mistake", "it"),
        ("We need a new levee", "We"),
        ("A Tresk Herald Poll found that she would win", "she"),
        ("Tom Vail, a county engineer, agreed", "agreed"),
        ("Pilots disagreed, saying the channel is safe", "disagreed"),
        ("Tom Vail echoed the point", "echoed"),
        ("Two months later, Tom Vail resigned", "later"),
        ("All are popular with voters", "All"),
        ("Later Vail showed the video", "Later"),
        ("Tom Vail died a year after its release", "its"),
        ("The League for Safety thanked him", "him"),
        ("No other state has such bans", "such"),
        ("The new ferry does all three", "all"),
        ("Tom Vail was treated for the latter in May", "latter"),
        ("Two other engineers doubt the levee will hold", "other"),
        ("The council responded by closing the road", "responded"),
        ("Only in May, however, did Vail find the cracks", "however"),
        ("Tom Vail himself was paid $900", "himself"),
        ("The toll, for example is $4", "example"),
        ('"They knew the risk," Ana Reyes said', "They"),
    ],
)
def test_a_word_that_points_outside_the_bullet_is_found(text, word):
    start, end = dangling_words(text)
    assert text[start:end] == word


@pytest.mark.parametrize(
    "text",
    [
        "Ana Reyes said she will resign",
        "The mayor lost his seat",
        "In her first speech, Ana Reyes promised a new levee",
        "Mayor Stone lost his seat",
        "Stone has appealed his conviction",
        "Farmers say they need help",
        "The council said it would appeal",
        "It is unclear whether the levee will hold",
        "Schools will reopen this week",
        "Aid will go to those who lost homes",
        "Reyes said that the levee held",
        "So far 300 claims have been filed",
        "Both Reyes and Vail voted no",
        "US troops will help",
        "Vail agreed to resign",
        "All three ferries are back in service",
        "Tom Vail defended himself in court",
        '"We will rebuild," Ana Reyes said',
        "Nora Quill: We need a new levee",
    ],
)
def test_a_bullet_that_explains_its_own_words_stands_alone(text):
    assert dangling_words(text) is None


def test_shared_names_do_not_make_one_fact():
    assert same_fact("Flood forces 900 from homes", "900 people were forced from their homes")
    assert same_fact("Blast kills three miners", "Three miners died in an explosion")
    both = "Nora Quill and Tom Vail: "
    assert not same_fact(f"{both}Levees fail", f"{both}Taxes must rise")
    assert not same_fact("Mayor Ana Reyes resigns", "Mayor Ana Reyes was born in Tresk")
    assert not same_fact("Nora Quill: Levees fail", "Nora Quill: Taxes must rise")


def test_a_certain_pronoun_becomes_the_introduced_name(block, story):
    texts = block(story, favour=["spent its reserves"], count=1)
    assert texts[0].startswith("Mayor Ana Reyes sa")


def test_an_uncertain_pronoun_gives_way_to_another_source(block, story):
    doubt = "Tom Vail met Paul Dray at the levee. He promised $5 million for pumps."
    assert not any("pumps" in text for text in block(story, doubt, favour=["pumps"]))


def test_only_the_first_bullet_says_who_someone_is(block, story):
    more = "Reyes will tour the levee with federal inspectors on Friday."
    first, second = block(story, more, favour=["$12", "tour"], count=2)
    assert first.startswith("Mayor Ana Reyes asked")
    assert second.startswith("Reyes will tour")


def test_a_description_follows_the_name(block, story):
    vail = "Tom Vail, a county engineer, inspected the levee in May.", "Vail found 14 cracks."
    assert "Tom Vail, a county engineer, found 14 cracks" in block(story, *vail, favour=["cracks"])


def test_a_signpost_is_dropped(block, story):
    texts = block(
        story, "Why it matters: Most homes have no flood cover.", favour=["cover"], count=1
    )
    assert texts == ["Most homes have no flood cover"]


@pytest.mark.parametrize(
    ("text", "nouns"),
    [
        ("The new bill drew opposition", ["bill"]),
        ("Barge owners fought the measure in May", ["measure"]),
        ("The Tresk levee bill drew opposition", []),
        ("The bill that funds levees drew opposition", []),
        ("Vail wrote a bill, and Reyes signed the bill", []),
    ],
)
def test_a_noun_is_bare_unless_the_bullet_pins_it_down(text, nouns):
    bullet = Tagged(text, parse([text])[0].tags)
    assert [bullet.keys[noun] for _, noun in bare_nouns(bullet)] == nouns


def test_a_headline_explains_a_bare_noun(block, story):
    more = "The bill drew opposition from 40 barge owners."
    assert "barge" in block("# Levee law passes", story, more, favour=["barge"], count=1)[0]


@pytest.mark.parametrize(
    "scrap",
    [
        "Will the levee hold through the weekend?",
        "Because the levee was never rebuilt after the war.",
        "Myth: The levee was built to last a century.",
        "A long and bitter night for the levee crews.",
        "Pictures of the levee are at www.example.org today.",
    ],
)
def test_what_states_nothing_is_no_bullet(block, story, scrap):
    assert scrap[:20] not in " ".join(block(story, scrap, favour=[scrap]))


@pytest.mark.parametrize(
    "sentence",
    [
        "The bill drew opposition from 40 barge owners.",
        "The singer gave $2 million to 40 barge owners.",
        "Deputies used “two fully approved methods” on 40 barge owners.",
    ],
)
def test_an_unexplained_noun_or_quotation_is_no_bullet(block, story, sentence):
    assert "barge" not in " ".join(block(story, sentence, favour=["barge"], count=1))


def test_a_shared_surname_does_not_follow_the_wrong_namesake(block, story):
    more = (
        "Tom Reyes donated 600 blankets to the county shelter.",
        "Reyes said federal inspectors will tour Marlow Bend on Friday.",
    )
    text = " ".join(block(story, *more, favour=["blankets", "tour"], count=2))
    assert ("blankets" in text) != ("tour" in text)


def test_a_first_name_that_two_people_share_is_no_speaker(block, story):
    toms = "Tom Vail met Tom Dray at the levee.", "Barges dumped 80 tons of rock, Tom said."
    assert "rock" not in " ".join(block(story, *toms, favour=["rock"]))


def test_a_bare_report_needs_a_bullet_above_that_names_it(block):
    paragraphs = (
        "The report lists 14 cracks in county flood walls.",
        "Inspectors counted 14 cracks in county flood walls.",
    )
    story = "Rain fell all week.", "A state report blames poor upkeep.", *paragraphs
    assert block("# Levee", *story, favour=["14 cracks"], count=1)[0].startswith("Inspectors")


def test_an_age_is_no_name(block, story):
    aged = "The 70-year-old works with the county on flood maps."
    assert "70" not in block(story, aged, favour=["70"], graded={"70": Outcome.KEY}, count=1)[0]
