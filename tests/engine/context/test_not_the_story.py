import pytest

from nutgraf.context.kinds import Kind
from nutgraf.context.scraps import is_scrap

BODY = " ".join(f"The pool had {count} swimmers that week." for count in range(20, 30))


@pytest.mark.parametrize(
    ("text", "scrap"),
    [
        ("The Tresk Ledger is a nonprofit newsroom that covers the coast.", True),
        ("Harbor Hour is produced by a staff of editors in Tresk.", True),
        ("Please allow a day for the captions to appear.", True),
        ("Get the best local stories every Friday.", True),
        ("The tide tables come to your inbox at dawn.", True),
        ("This interview was lightly condensed for space.", True),
        ("Tips go to desk@ledger.example.com at any hour.", True),
        ("Harbor Aid is a nonprofit group that feeds sailors.", False),
        ("The Tresk Ledger is closing its newsroom.", False),
        ('Please stay off the ice," the mayor said.', False),
    ],
)
def test_a_notice_to_the_reader_is_a_scrap(text, scrap):
    assert is_scrap(text) is scrap


@pytest.mark.parametrize(("above", "unfit"), [("Reyes was blunt:", True), ("Reyes left.", False)])
def test_a_post_runs_from_its_lead_in_to_its_signature(read, find, above, unfit):
    post = "The pool should stay open.", "So should the gym.", "Vote. — Ana (@ana) May 2, 2031"
    context = read("The pool may close.", above, *post)
    assert (find(context, "the gym").index in context.unfit) is unfit


@pytest.mark.parametrize(
    ("view", "following", "in_column", "in_news"),
    [
        ("At first glance, the plan saves money.", "It has ten parts.", True, True),
        ("Backers of the plan claim it saves money.", "It has ten parts.", True, False),
        ("Critics say the pool costs too much.", "But it pays its way.", True, False),
        ("Critics say the pool costs too much.", "They have a point.", False, False),
        ("Admittedly, the pool is old.", "Yet it is always full.", True, False),
        ("In theory, the pool could reopen in May.", "It needs a pump.", False, False),
        ("At first glance it saves money, but it costs more.", "It has ten parts.", False, False),
    ],
)
def test_a_set_up_is_no_bullet(read, view, following, in_column, in_news):
    for opinion, unfit in (("always", in_column), ("never", in_news)):
        context = read("The council meets today.", view, following, opinion=opinion)
        assert (1 in context.unfit) is unfit


@pytest.mark.parametrize(
    ("top", "name"),
    [
        (["# Nora Quill - Keep the pool"], "Nora Quill"),
        (["# Keep the pool | Nora Quill"], "Nora Quill"),
        (["# Exclusive- Nora Quill: Keep the pool"], "Nora Quill"),
        (["# OPINION: Keep the pool"], None),
        (["# Keep the pool", "Nora Quill"], "Nora Quill"),
        (["# Keep the pool", "Nora Quill is a coach in Tresk."], "Nora Quill"),
        (["# Keep the pool", "Nora Quill is a coach in Tresk.", "She swims daily."], None),
        (
            ["Editor's note: Nora Quill is a coach. Tom Vail is a lawyer in Tresk."],
            "Nora Quill and Tom Vail",
        ),
        (
            ["The views expressed here are those of Nora Quill and Tom von Vail."],
            "Nora Quill and Tom von Vail",
        ),
    ],
)
def test_a_column_is_signed_without_a_byline(read, top, name):
    assert read(*top, BODY, opinion="always").columnist == name


def test_a_name_after_the_headline_does_not_make_a_column(read):
    assert read("# Pool to close - Nora Quill", BODY).kind is Kind.NEWS


def test_a_correspondent_speaks_for_the_newsroom(read, find):
    context = read(
        "IDA MARSH, HOST: What did the audit find?",
        "TOM VAIL, BYLINE: The pool lost money.",
        "MARSH: And the gym?",
        "VAIL: The gym broke even.",
    )
    assert context.turns[find(context, "broke even").index].speaker == ""
