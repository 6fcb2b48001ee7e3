import pytest

from nutgraf.context.kinds import Kind

BODY = "The council voted on Monday to close the pool."
COLUMN = (
    "I have swum in the town pool for thirty years.",
    "We paid for it, and we should keep it.",
    "Does anyone believe that the roof is beyond repair?",
    "The council must think again.",
    "Our children deserve better.",
    "My own daughter learned to swim there.",
)


@pytest.mark.parametrize(
    ("top", "path", "kind"),
    [
        ("---\nsection: Opinion\n---", None, Kind.OPINION),
        ("---\ncategories: [local, op-ed]\n---", None, Kind.OPINION),
        ("---\nopinion: true\n---", None, Kind.OPINION),
        ("# Opinion: Keep the pool", None, Kind.OPINION),
        ("# Keep the pool | Commentary", None, Kind.OPINION),
        ("# Keep the pool", "site/content/columns/pool.md", Kind.OPINION),
        ("# Keep the pool", "2031-05-02-opinion-pool.md", Kind.OPINION),
        ("# Opinion poll shows a close race", "opinion-poll-race.md", Kind.NEWS),
        ("# Court opinion: what it means for the pool", None, Kind.NEWS),
        ("# Pool to close", "opinion/archive/2031/news/local/pool.md", Kind.NEWS),
        ("# Pool to close", "editorial/pool.md", Kind.NEWS),
        ("# Fact check: Is the pool unsafe?", None, Kind.FACT_CHECK),
        ("# Fact-checking the mayor on the pool", None, Kind.FACT_CHECK),
        ("# Mayor attacks fact-checkers", None, Kind.NEWS),
        ("---\ntype: feature\n---", None, Kind.FEATURE),
    ],
)
def test_labels_tell_the_kind(read, top, path, kind):
    assert read(top, BODY, path=path).kind is kind


def test_the_setting_overrides_the_labels(read):
    assert read("# Opinion: Keep the pool", BODY, opinion="never").kind is Kind.NEWS
    assert read("# Pool to close", BODY, opinion="always").kind is Kind.OPINION


def test_a_piece_in_the_writers_voice_is_a_feature(read):
    assert read("# The pool", *COLUMN).kind is Kind.FEATURE


def test_a_note_can_name_the_columnist(read):
    note = (
        "Editor's note: Nora Quill is a coach. The opinions expressed in this commentary are hers."
    )
    assert read(note, BODY).columnist == "Nora Quill"


def test_a_closing_line_can_name_the_columnists(read):
    signed = "Sen. Nora Quill is a Democrat. Tom Vail is a coach."
    assert read("# Opinion: The pool", BODY, signed).columnist == "Nora Quill and Tom Vail"
    assert read("# Opinion: The pool", "Vail is wrong about it.", signed).columnist is None


def test_a_headline_can_name_the_columnist(read):
    assert read("# Opinion: Nora Quill: Keep the pool", *COLUMN).columnist == "Nora Quill"
    assert read("# Opinion: Nora Quill: Keep the pool", "Quill swims.", *COLUMN).columnist is None


def test_embedded_posts_are_not_the_writers_voice(read):
    posts = (f"{text} — Nora Quill (@nq) May 2, 2031" for text in COLUMN)
    assert read("# Swimmers object", BODY, *posts).kind is Kind.NEWS


def test_an_unsigned_editorial_speaks_for_itself(read):
    assert read("# Editorial: Keep the pool", BODY).columnist == "Editorial"
