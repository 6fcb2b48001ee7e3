import pytest

from nutgraf.block import editing
from nutgraf.block.front_matter import add_fields
from nutgraf.draft.model import Format
from nutgraf.draft.reader import read_draft
from nutgraf.errors import DraftError
from nutgraf.settings import Settings
from nutgraf.spans import apply_edits

BODY = "The bridge closed on Monday.\n"
SETTINGS = Settings(highlights_key="points")


def read(text, format=Format.MARKDOWN):
    return read_draft(text, format=format, settings=SETTINGS)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", '---\npoints:\n  - "New"\n---\n\n'),
        ("---\n---\n", '---\npoints:\n  - "New"\n---\n'),
        ("---\na: b # c\n---\n", '---\na: b # c\npoints:\n  - "New"\n---\n'),
        ("---\npoints:\na: b\n---\n", '---\npoints:\n  - "New"\na: b\n---\n'),
        ("---\npoints: []\n---\n", '---\npoints:\n  - "New"\n---\n'),
        (
            "---\npoints:\n- One # Tom's\n# Ask Ada\n- 'It''s' # sure\na: b\n---\n",
            "---\npoints:\n- One # Tom's\n# Ask Ada\n- 'It''s' # sure\n- \"New\"\na: b\n---\n",
        ),
        ("---\npoints: [One]\n---\n", '---\npoints:\n  - One\n  - "New"\n---\n'),
        (
            "---\npoints:\n  - >-\n    One\n    more\na: b\n---\n",
            '---\npoints:\n  - "One more"\n  - "New"\na: b\n---\n',
        ),
        (
            '+++\na = "points = []"\n\n[b]\npoints = 1\n+++\n',
            '+++\na = "points = []"\npoints = [\n  "New",\n]\n\n[b]\npoints = 1\n+++\n',
        ),
        (
            "+++\npoints = ['One ] #']\na = 1\n+++\n",
            "+++\npoints = [\n  'One ] #',\n  \"New\",\n]\na = 1\n+++\n",
        ),
    ],
)
def test_the_block_as_a_field(before, after, newline):
    before, after = (f"{matter}{BODY}".replace("\n", newline) for matter in (before, after))
    assert apply_edits(before, editing.append_bullets(read(before), ["New"], SETTINGS)) == after
    assert editing.append_bullets(read(after), ["New"], SETTINGS) == ()


@pytest.mark.parametrize(
    "matter",
    ['---\npoints: ["\\u00c9 \\"x\\" 12 hurt"]\n---', '+++\npoints = ["É \\"x\\" 12 hurt"]\n+++'],
)
def test_waiving_and_fixing_a_bullet_in_a_field(matter):
    draft = read(f"{matter}\n{BODY}")
    edits = editing.waive_bullet(draft, draft.block.bullets[0], "0a", SETTINGS)
    draft = read(apply_edits(draft.text, edits))
    (bullet,) = draft.block.bullets
    assert (bullet.text, bullet.waiver) == ('É "x" 12 hurt', "0a")
    edits = editing.rewrite_words(draft, bullet.locate(6, 8), '"15"', SETTINGS)
    assert read(apply_edits(draft.text, edits)).front_matter["points"] == ['É "x" "15" hurt']


def test_a_block_in_the_body_stays_the_block_until_the_key_exists():
    block = f"Key points\n- One\n\n{BODY}"
    assert read(f"---\na: b\n---\n{block}").block.key is None
    draft = read(f"---\npoints: [Two]\n---\n{block}")
    assert ([each.text for each in draft.block.bullets], len(draft.sentences)) == (["Two"], 1)


@pytest.mark.parametrize(
    ("matter", "cause"),
    [
        ("---\npoints: Some words\n---", "list of strings"),
        ("---\npoints: false\n---", "list of strings"),
        ("---\npoints:\n  - Mayor: It is safe\n---", "list of strings"),
        ("---\na: &a [One]\npoints: *a\n---", "list of strings"),
        ("+++\npoints = [1]\n+++", "list of strings"),
        ("---\na: [b\n---", "not valid YAML"),
        ("+++\na = \n+++", "not valid TOML"),
        ("---\n{a: b}\n---", "cannot add to safely"),
    ],
)
def test_a_field_that_cannot_be_edited_safely(matter, cause):
    with pytest.raises(DraftError, match=cause):
        editing.replace_bullets(read(f"{matter}\n{BODY}"), ["New"], SETTINGS)


def test_fields_are_added_but_never_overwritten():
    text = f"---\nTags: []\nnote: |\n  Keep\n\n---\n{BODY}"
    fields = {"tags": ["a"], "section": 'no: "x"', "description": ""}
    draft = read(apply_edits(text, add_fields(read(text), fields)))
    assert draft.front_matter == {"Tags": [], "note": "Keep\n", "section": 'no: "x"'}
    assert add_fields(draft, fields) == ()


def test_html_is_not_given_front_matter():
    draft = read(f"<p>{BODY}</p>", Format.HTML)
    assert "<li>New</li>" in editing.append_bullets(draft, ["New"], SETTINGS)[0].text
    with pytest.raises(DraftError, match="no front matter"):
        add_fields(draft, {"tags": ["a"]})
