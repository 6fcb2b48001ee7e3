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


NEWS = tuple(f"The pool was shut for {days} days in May." for days in range(2, 12))


@pytest.mark.parametrize(
    ("foot", "name"),
    [
        ("Nora T. Quill is president of the Swimmers' League.", "Nora T. Quill"),
        ("— Nora Quill, a former judge, is a coach. She lives in Tresk.", "Nora Quill"),
        ("Nora Quill can be reached at the pool.", "Nora Quill"),
        ("Nora Quill is a coach.\n\nSend letters to the editor.", "Nora Quill"),
    ],
)
def test_a_line_about_the_writer_signs_a_column_and_is_no_bullet(read, find, foot, name):
    context = read("# Opinion: The pool", BODY, foot)
    assert context.columnist == name
    assert find(context, "Quill").index in context.unfit


def test_a_line_above_a_disclaimer_signs_a_column(read):
    top = "Nora Quill is a coach. The views expressed in this commentary are her own."
    assert read(top, BODY).columnist == "Nora Quill"


@pytest.mark.parametrize(
    ("title", "foot", "kind"),
    [
        ("The pool", "Nora Quill is president of the Swimmers' League.", Kind.OPINION),
        ("Exclusive - Sen. Nora Quill: Keep the pool", "It opens in June.", Kind.OPINION),
        ("The pool", "Nora Quill is the author of a book on pools.", Kind.NEWS),
        ("The pool", "Nora Quill is a reporter in Tresk.", Kind.NEWS),
        ("The pool", "Nora Quill is a coach. She said it would reopen.", Kind.NEWS),
        ("The pool", "Nora Quill is visiting the mayor.", Kind.NEWS),
        ("Nora Quill: Keep the pool", "Quill spoke on Monday.", Kind.NEWS),
    ],
)
def test_a_piece_by_a_guest_is_opinion(read, title, foot, kind):
    assert read(f"# {title}", *NEWS, foot).kind is kind


def test_a_story_that_is_only_begun_has_no_guest(read):
    assert read("# The pool", BODY, "Nora Quill is a coach.").kind is Kind.NEWS


def test_a_kicker_is_a_label(read):
    assert read("# The pool", "ANALYSIS/OPINION:", BODY).kind is Kind.OPINION


@pytest.mark.parametrize(
    ("title", "close", "kind"),
    [
        ("Mayor makes six false claims on crime", "It opens in June.", Kind.FACT_CHECK),
        ("Did crime double?", "In sum, the claim that crime doubled is false.", Kind.FACT_CHECK),
        ("Did crime double?", "We rate this claim Mostly False.", Kind.FACT_CHECK),
        ("Mayor sued", "Her lawyer said the claim is false.", Kind.NEWS),
    ],
)
def test_a_ruling_makes_a_fact_check(read, title, close, kind):
    assert read(f"# {title}", BODY, close).kind is kind


def test_a_surname_that_is_also_a_word_still_signs(read):
    foot = "Nora D. Will is a coach."
    assert read("# Opinion: The pool", "It will close.", foot).columnist == "Nora D. Will"
