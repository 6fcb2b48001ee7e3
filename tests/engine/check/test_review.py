from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nutgraf.actions import insert
from nutgraf.analysis import Analysis
from nutgraf.block.editing import waive_bullet
from nutgraf.check.waivers import fingerprint
from nutgraf.draft.model import Format
from nutgraf.errors import SettingsError
from nutgraf.finding_codes import Code
from nutgraf.settings import Settings
from nutgraf.spans import apply_edits

ROOT = Path(__file__).parents[3]
CLOSURE = "The city closed the bridge on Tuesday after inspectors found 14 cracked cables."
COST = "Repairs to the bridge will cost the city $38 million."
FERRIES = "Free ferries will cross the harbor every 20 minutes."
TRAFFIC = "The bridge carries 52,000 vehicles a day."
BULLETS = [sentence.rstrip(".") for sentence in (CLOSURE, COST, FERRIES)]


def story(*paragraphs):
    return "\n\n".join(paragraphs)


STORY = story(CLOSURE, COST, FERRIES, TRAFFIC)


def test_a_true_block_has_no_findings(check):
    assert check(BULLETS, STORY).analysis.findings == ()


@pytest.mark.parametrize("style", ["short", "sentence"])
def test_a_fresh_block_passes(style):
    text, settings = (ROOT / "examples/harbor-bridge.md").read_text("utf-8"), Settings(style=style)
    text = apply_edits(text, insert(Analysis(text, format=Format.MARKDOWN, settings=settings)))
    analysis = Analysis(text, format=Format.MARKDOWN, settings=settings)
    assert analysis.draft.block.bullets
    assert [finding for finding in analysis.findings if finding.fails] == []


def test_a_deleted_source_is_one_finding(check):
    checked = check(BULLETS, story(CLOSURE, FERRIES, TRAFFIC))
    assert checked.failures == [("no-source", BULLETS[1], None)]


def test_a_bullet_whose_words_are_only_scattered_through_the_story(check):
    assert check("Inspectors repair vehicles for free", STORY).codes == ["no-source"]


def test_a_block_with_no_body(check):
    assert check(BULLETS, "").codes == ["no-source"] * 3


def test_a_block_of_paraphrases_passes(check):
    bullets = [
        "Damaged cables shut bridge",
        "Repair bill: $38m",
        "Commuters get free boat rides across harbor",
    ]
    assert check(bullets, STORY).failures == []


def test_no_block_passes_unless_the_desk_requires_one(check):
    assert check([], STORY).failures == []
    assert check([], STORY, require_block=True).codes == ["no-block"]
    assert check([], "", require_block=True).codes == ["no-block"]
    assert check(BULLETS, STORY, require_block=True).codes == []


def test_bullets_past_the_limit_never_pass_unchecked(check):
    assert check(BULLETS[:1] * 101, STORY).codes == ["too-long"]


def test_a_code_can_be_switched_off(check):
    changed = STORY.replace("14", "16").replace("Tuesday", "Friday")
    assert check(BULLETS, changed).codes == ["changed-date", "changed-figure"]
    assert check(BULLETS, changed, ignore=("changed-date",)).codes == ["changed-figure"]


def test_an_unknown_code_is_an_error_that_lists_the_codes():
    with pytest.raises(SettingsError, match=r"ignore must be .*changed-figure.*changed-figures"):
        Settings().updated({"ignore": ["changed-figures"]})


def test_every_code_is_documented():
    page = (ROOT / "docs/checking.md").read_text("utf-8")
    assert [code for code in Code if f"`{code}`" not in page] == []


def test_a_placeholder_fails(check):
    checked = check("Repairs to the bridge will cost the city TK", STORY)
    assert checked.failures == [("placeholder", "TK", None)]


def test_a_retracted_claim_fails_though_the_body_still_has_it(check):
    note = (
        "Correction: An earlier version of this story said inspectors found 14 cracked cables."
        " They found 11."
    )
    checked = check(BULLETS, story(STORY, note))
    assert checked.codes == ["retracted"]
    assert checked.words(checked.analysis.findings[0].related[0]) == note


EARLY = "**9:15 a.m.**\n\nAt least 12 people died in the hostel fire."
LATER = "**10:40 a.m.**\n\nThe death toll has risen to 15."
ROADS = "**8:50 a.m.**\n\nRoads near the hostel are closed."


@pytest.mark.parametrize("entries", [(LATER, EARLY, ROADS), (ROADS, EARLY, LATER)])
def test_a_newer_entry_overtakes_a_bullet(check, entries):
    checked = check("At least 12 people died in the hostel fire", story(*entries))
    assert checked.failures == [("overtaken", "12", "15")]
    assert check(checked.fixed(), story(*entries)).failures == []


class TestWaivers:
    @pytest.fixture
    def waive(self, check):
        def waived(bullets, body):
            analysis = check(bullets, body).analysis
            draft, bullet = analysis.draft, analysis.draft.block.bullets[0]
            edits = waive_bullet(draft, bullet, fingerprint(draft, bullet), analysis.settings)
            return apply_edits(draft.text, edits)

        return waived

    @staticmethod
    def codes(text):
        findings = Analysis(text, format=Format.MARKDOWN, settings=Settings(model="lead")).findings
        return [finding.code for finding in findings if finding.fails]

    def test_it_covers_one_bullet(self, waive):
        text = waive(
            BULLETS, STORY.replace("14", "16").replace("Free ferries will", "Free ferries will not")
        )
        assert self.codes(text) == ["negation"]

    @pytest.mark.parametrize(
        ("old", "new"),
        [
            ("52,000", "53,000"),
            ("found 16", "found\n16"),
            ("\n", "\r\n"),
            ("a day.", "a day. It is old."),
        ],
    )
    def test_it_outlasts_other_edits(self, waive, old, new):
        assert self.codes(waive(BULLETS, STORY.replace("14", "16")).replace(old, new)) == []

    @pytest.mark.parametrize(
        ("old", "new"), [("16 cracked", "17 cracked"), ("14 cracked", "13 cracked")]
    )
    def test_it_lapses_when_the_bullet_or_its_source_changes(self, waive, old, new):
        text = waive(BULLETS, STORY.replace("14", "16"))
        assert self.codes(text.replace(old, new)) == ["changed-figure"]

    def test_it_lapses_when_a_newer_entry_overtakes_the_bullet(self, waive):
        text = waive("At least 12 people died in the hostel fire", story(ROADS, EARLY, LATER))
        assert self.codes(text) == []
        assert self.codes(story(text, "**11:30 a.m.**\n\nThe death toll has risen to 19.")) == [
            "overtaken"
        ]


class TestAdvice:
    def test_too_long_points_at_the_words_over_budget(self, check):
        checked = check(BULLETS[0], STORY, words=8)
        assert [checked.words(f.span) for f in checked.advice("too-long")] == [
            "inspectors found 14 cracked cables"
        ]
        assert check(BULLETS[0], STORY, words=8, style="sentence").advice("too-long") == []

    def test_a_repeat_links_to_the_first(self, check):
        checked = check([*BULLETS, "Bridge repairs will cost $38 million"], STORY)
        assert [checked.words(f.related[0]) for f in checked.advice("repeated")] == [BULLETS[1]]

    def test_a_bullet_that_cannot_stand_alone(self, check):
        checked = check("They will cross the harbor every 20 minutes", STORY)
        assert [checked.words(finding.span) for finding in checked.advice("dangling")] == ["They"]

    def test_the_strongest_sentence_left_out(self, check):
        checked = check(BULLETS[2], STORY)
        assert [checked.words(finding.span) for finding in checked.advice("uncovered")] == [CLOSURE]

    def test_an_accusation_without_its_answer(self, check):
        charge = "Prosecutors accused Ines Varga of stealing from the harbor fund"
        answer = "Varga denied the allegations"
        body = story(f"{charge}.", TRAFFIC, f"{answer} through her lawyer.")
        assert check(charge, body).advice("unanswered")
        assert not check([charge, answer], body).advice("unanswered")


class TestBuriedLead:
    NEWS = (
        "A chemical leak at the Alden water plant killed three workers on Tuesday, the city said."
    )
    ROUTINE = (
        "The council met in the old library, as its own chamber is being painted.",
        "Members approved the minutes of their last meeting.",
        "They heard a report on parking near the market.",
        "The clerk read a letter from the gardening club.",
        "A vote on new benches was put off until spring.",
        "The meeting broke briefly for coffee.",
    )
    AFTERMATH = (
        "The water plant will stay shut while the city looks into the leak.",
        "Workers had complained about the plant's chemical tanks.",
    )

    def buried(self, paragraphs, top=""):
        analysis = Analysis(top + story(*paragraphs), format=Format.MARKDOWN)
        assert not any(finding.fails for finding in analysis.findings)
        return [analysis.draft.text[f.span.start : f.span.end] for f in analysis.findings]

    @pytest.mark.parametrize("top", ["", "# Leak at water plant kills three\n\n"])
    def test_it_is_said_once(self, top):
        assert self.buried([*self.ROUTINE, self.NEWS, *self.AFTERMATH], top) == [self.NEWS]

    def test_a_lead_in_its_place_is_left_alone(self):
        assert self.buried([self.NEWS, *self.ROUTINE, *self.AFTERMATH]) == []

    @pytest.mark.parametrize("section", ["features", "opinion"])
    def test_features_and_columns_may_take_their_time(self, section):
        top = f"---\nsection: {section}\n---\n"
        assert self.buried([*self.ROUTINE, self.NEWS, *self.AFTERMATH], top) == []


WORDS = [
    *STORY.split(),
    "not",
    "no",
    "said",
    "may",
    '"',
    "'",
    ",",
    ":",
    "-",
    "U.S.",
    "Ana",
    "Voss",
    "n't",
    "TK",
]
PHRASES = st.lists(st.sampled_from(WORDS), min_size=1, max_size=14).map(" ".join)


@given(st.lists(PHRASES, max_size=3), st.lists(PHRASES, max_size=4))
def test_a_finding_on_a_bullet_lies_inside_it(bullets, paragraphs):
    text = "Story highlights\n" + "".join(f"- {bullet}\n" for bullet in bullets)
    for finding in Analysis(
        story(text, CLOSURE, *paragraphs), settings=Settings(model="lead")
    ).findings:
        if bullet := finding.bullet:
            assert bullet.start <= finding.span.start < finding.span.end <= bullet.end


def test_a_writers_paraphrase_passes_beside_cuttings(check):
    assert check([*BULLETS[:2], "Span is used by 52,000"], STORY).failures == []


def test_a_corrected_first_name_fails_a_paraphrase(check):
    body = "Prosecutors charged Laura Vasik on Monday with the murder of her business partner."
    assert Code.CHANGED_NAME in check("Lorna Vasik is accused of killing a colleague", body).codes


def test_a_block_that_cannot_be_read_does_not_pass(check):
    checked = check([], STORY, top=f"<!-- highlights -->\n\n{TRAFFIC}\n\n<!-- /highlights -->\n\n")
    [finding] = [each for each in checked.analysis.findings if each.fails]
    assert finding.code is Code.NO_BLOCK
    assert "cannot be checked" in finding.message
