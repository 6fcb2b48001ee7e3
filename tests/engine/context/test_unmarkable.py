import pytest

from nutgraf.context.placeholders import placeholders_in
from nutgraf.context.sensitive import never_promote
from nutgraf.errors import SettingsError


@pytest.mark.parametrize(
    ("text", "placeholder"),
    [
        ("The repair will cost TK million.", "TK"),
        ("About TKTK homes lost power.", "TKTK"),
        ("The vote was won by XX votes.", "XX"),
        ("It will cost $XX,XXX a year.", "$XX,XXX"),
        ("Rents rose X percent.", "X"),
        ("The dam was built in 19XX.", "19XX"),
        ("The mayor is 54 [CHECK].", "[CHECK]"),
        ("The mayor is 54 [check age with clerk].", "[check age with clerk]"),
        ("The fund holds ??? in cash.", "???"),
        ("Ada Wrenn (sp?) found the boat.", "(sp?)"),
    ],
)
def test_placeholders_are_found(text, placeholder):
    assert [text[start:end] for start, end in placeholders_in(text)] == [placeholder]


@pytest.mark.parametrize(
    "text",
    [
        "The team last won at Super Bowl XX in January.",
        "He won by TKO in the third round.",
        "She posted the video on X on Monday.",
        "The shirts come in sizes up to XXL.",
        '"We will [need] more boats," she said.',
        "They shopped at TK Maxx on Saturday.",
        "Most women have two XX chromosomes.",
    ],
)
def test_finished_copy_has_no_placeholder(text):
    assert not placeholders_in(text)


@pytest.mark.parametrize(
    ("text", "barred"),
    [
        ("The inmate hanged himself in his cell.", True),
        ("He died of a self-inflicted gunshot wound.", True),
        ("She took her own life with an overdose.", True),
        ("The coroner ruled the death a suicide.", False),
        ("Overdose deaths fell last year.", False),
        ("A suicide bomber jumped the fence.", False),
        ("The painting has hung in the hall since 1920.", False),
        ("He hung up and poured himself a drink.", False),
    ],
)
def test_the_shipped_list_holds_methods_of_suicide(text, barred):
    assert never_promote(())(text) is barred


def test_a_desk_adds_entries():
    terms = never_promote(("home address", "juror + name*"))
    assert terms("Her Home Address was posted online.")
    assert terms("One juror was named in court.")
    assert not terms("One juror wept.")
    assert not terms("The home addressed the complaint.")
    assert terms("He shot himself.")


def test_a_desk_lifts_a_phrase_or_the_whole_group():
    assert not never_promote(("!shot himself",))("He shot himself in the foot.")
    assert never_promote(("!shot himself",))("He hanged himself.")
    assert not never_promote(("!suicide methods",))("He hanged himself.")


def test_lifting_what_is_not_on_the_list_is_an_error():
    with pytest.raises(SettingsError, match="!weather"):
        never_promote(("!weather",))


def test_only_withheld_unfinished_and_sensitive_sentences_lose_their_marks(read):
    context = read(
        "The ferry sank on Monday. That turned out to be false.",
        "It carried TK passengers.",
        "Its owner lives at a secret address.",
        "<!-- nutgraf: off -->",
        "The report is embargoed until noon.",
        "<!-- nutgraf: on -->",
        "Divers will return on Tuesday.",
        never_promote=("secret address",),
    )
    assert context.unmarkable == {2, 3, 4}
    assert context.unfit == {0, 1, 2, 3, 4}
