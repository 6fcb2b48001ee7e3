import pytest

from nutgraf.draft.model import Format, Role
from nutgraf.draft.reader import read_draft

LEAD = "The harbor bridge closed on Monday after inspectors found a crack."
MORE = "Crews will work through the night, the mayor said."


def bodies(text, **options):
    return [sentence.text for sentence in read_draft(text, **options).sentences]


@pytest.mark.parametrize(
    "dateline",
    [
        "PORT ELLIS, Maine (AP) — ",
        "PORT ELLIS (Reuters) - ",
        "PORT ELLIS/DOVER, March 3 (Reuters) - ",
        "Port Ellis, Maine (CNN) -- ",
        "Port Ellis (CNN)",
        "(CNN)",
        "(Bloomberg) -- ",
        "(EllisNews.com) -- ",
        "PORT ELLIS — ",
        "PORT ELLIS, Maine—",
        "ST. ANNE, Minn. – ",
        "McCALL, Idaho (KTVX) — ",
        "PORT ELLIS, March 3, 2024 (AFP) - ",
        "PORT ELLIS, March 3 (UPI) -- ",
        "PORT ELLIS, Maine, March 3, 2024 /PRNewswire/ -- ",
        "PORT ELLIS: ",
        "Port Ellis, Mar 3 (PTI) ",
        "SÃO TOMÉ (AP) _ ",
        "Port Ellis, Maine — ",
        "Mumbai: ",
        "Hyderabad, Telangana: ",
        "New York (CNN Business) ",
        "Port Ellis(CNN Business)",
        "SYDNEY (EllisWire) ",
        "Port Ellis (Kerala) [India], March 4 (ANI): ",
        "PORT ELLIS, May 2. /TASS/. ",
        "(ANSA) - PORT ELLIS, MAY 2 - ",
        "ŁÓDŹ, Poland — ",
        "PORT ELLIS • ",
        "PORT ELLIS >> ",
    ],
)
def test_a_dateline_is_split_off(dateline):
    draft = read_draft(f"{dateline}{LEAD}\n\n{MORE}")
    assert (draft.paragraphs[0].role, draft.paragraphs[0].text) == (Role.DATELINE, dateline.strip())
    assert (draft.sentences[0].start, draft.sentences[0].text) == (len(dateline), LEAD)


@pytest.mark.parametrize(
    ("paragraph", "role"),
    [
        ("READ MORE: Ferry fares will rise in May", Role.TEASER),
        ("Related: Is the tunnel next?", Role.TEASER),
        ("Watch the crews at work »", Role.TEASER),
        ("Follow Ada Voss on Twitter.", Role.TEASER),
        ("[Note to desk: the toll is not confirmed. Hold it.]", Role.NOTE),
        ("Editor’s note: Ada Voss is a cousin of the mayor. She had no part in this.", Role.NOTE),
        ("EDS: Updates with the closure.", Role.NOTE),
        ("(Adds comment from the mayor)", Role.NOTE),
        ("Correction: The bridge is 60 years old. It is not 50.", Role.CORRECTION),
        ("CORRECTION (March 3, 2024, 8:45 a.m.): It is 60 years old.", Role.CORRECTION),
        ("An earlier version of this story said 12 people were hurt.", Role.CORRECTION),
        ("Editor's note: This story has been corrected to say 15.", Role.CORRECTION),
        ("Photo: Crews inspect a girder on Monday.", Role.CAPTION),
        ("Tom Reed contributed to this report.", Role.BOILERPLATE),
        ("(Reporting by Ada Voss; Editing by Tom Reed)", Role.BOILERPLATE),
        ("***", Role.BOILERPLATE),
        ("What comes next", Role.SUBHEAD),
        ("1. Dover", Role.SUBHEAD),
        ("10:42 a.m. ET", Role.TIMESTAMP),
        ("[Updated at 9:15 a.m. ET]", Role.TIMESTAMP),
        ("Monday, March 3, 14:05 GMT", Role.TIMESTAMP),
        ("12 min ago", Role.TIMESTAMP),
    ],
)
def test_furniture_gets_its_role_and_has_no_sentences(paragraph, role):
    draft = read_draft(f"{LEAD}\n\n{paragraph}\n\n{MORE}")
    assert (draft.paragraphs[1].role, draft.paragraphs[1].text) == (role, paragraph)
    assert [sentence.text for sentence in draft.sentences] == [LEAD, MORE]


@pytest.mark.parametrize(
    "sentence",
    [
        "Corrections officers found 12 knives.",
        "An earlier version of the report put the cost at $2 million.",
        "Reporting by The Ellis Courier found three more cracks.",
        "The Environmental Protection Agency (EPA) Administrator resigned.",
        "By Christmas, the bridge was shut.",
        "By Monday, Voss had resigned.",
        "Ada Voss — Ellis’s mayor — said it was safe.",
        "CLAIM: The bridge is safe.",
        "POLICE: The driver was drunk.",
        "Voss: The bridge is safe.",
        "At 9:15 a.m. the bridge closed.",
        "Repairs cost a lot.",
        "Nobody died.",
        "The water causes rashes.",
        "Not true.",
        "Police said 12 people were hurt",
        "Q: Is it safe?",
    ],
)
@pytest.mark.parametrize("before", [[], [LEAD]])
def test_a_sentence_that_resembles_furniture_is_body(sentence, before):
    paragraphs = [*before, sentence, MORE]
    assert bodies("\n\n".join(paragraphs)) == paragraphs


@pytest.mark.parametrize("stamp", ["10:42 a.m. —", "[Updated 9:15 a.m. ET]", "Update, 3 p.m.:"])
def test_a_time_that_opens_an_entry_is_split_off(stamp):
    draft = read_draft(f"{LEAD}\n\n{stamp} {MORE}")
    assert [(each.role, each.text) for each in draft.paragraphs[1:]] == [
        (Role.TIMESTAMP, stamp),
        (Role.BODY, MORE),
    ]


@pytest.mark.parametrize(
    "credit", ["(AP Photo/Tom Reed)", "Tom Reed/Getty Images", "Photograph: Tom Reed."]
)
def test_a_credit_marks_a_caption_but_does_not_take_a_long_paragraph_with_it(credit):
    assert bodies(f"{LEAD}\n\nCrews inspect a girder. {credit}\n\n{MORE}") == [LEAD, MORE]
    assert bodies(f"{LEAD} " * 12 + credit) == [LEAD] * 12


def test_subheads_with_full_stops_count_where_they_are_a_habit():
    parts = [LEAD, "Long detours.", "Nobody died.", "Rising costs.", MORE, "Next steps.", MORE]
    assert bodies("\n\n".join(parts)) == [LEAD, "Nobody died.", MORE, MORE]


def test_a_dateline_below_an_unlabelled_byline():
    assert bodies(f"Ada Voss\n\nTHE COURIER\n\nDOVER – {LEAD}", title="Shut") == [LEAD]
    assert bodies(f"ada voss\n\nDOVER – {LEAD}", title="Shut")[-1] == LEAD


def test_a_city_that_speaks_in_a_headline_is_no_dateline():
    headline = "Moscow: Ferry talks are over"
    assert read_draft(f"{headline}\n\n{LEAD}").title == headline


def test_a_note_between_sentences_is_left_out():
    assert bodies(f"{LEAD} [Desk: is this right? Ask Tom.] {MORE}") == [LEAD, MORE]


def test_a_correction_heading_takes_one_paragraph_and_not_the_story():
    draft = read_draft(f"## Correction\n\nWe said 12.\n\n{LEAD}", format=Format.MARKDOWN)
    assert [each.role for each in draft.paragraphs] == [Role.CORRECTION] * 2 + [Role.BODY]


def test_a_detached_stop_marks_a_caption_only_in_text_that_is_run_together():
    caption = "Crews stand on the bridge at dawn ."
    assert caption not in bodies(f"{LEAD} " * 16 + f"{caption} {MORE}")
    assert caption in bodies(f"{LEAD} {caption} {MORE}")


@pytest.mark.parametrize(
    "headline",
    [
        "Harbor bridge closes after crack is found",
        "Harbor Bridge Closes",
        "Is the Harbor Bridge Safe?",
        "Mayor to shut harbor bridge",
        "Opinion: The bridge should stay shut",
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_an_unmarked_headline(headline, gap):
    draft = read_draft(f"{headline}{gap}{LEAD}{gap}{MORE}")
    assert (draft.title, len(draft.sentences)) == (headline, 2)


@pytest.mark.parametrize(
    "sentence",
    [LEAD, "Inspectors found a crack in the bridge, officials said.", f"DOVER (AP) — {LEAD}"],
)
def test_a_first_sentence_is_no_headline_at_any_point_in_its_typing(sentence):
    for end in range(sentence.index("the bri" if "Insp" in sentence else "harbor"), len(sentence)):
        assert read_draft(f"{sentence[:end]}\n\n{MORE}").title is None
    for end in range(1, len(sentence)):
        assert read_draft(sentence[:end]).title is None


def test_a_byline_settles_a_doubtful_headline():
    draft = read_draft(f"The day the bridge was shut\nBy Ada Voss and Tom Reed, Courier\n\n{LEAD}")
    assert (draft.title, draft.author) == ("The day the bridge was shut", "Ada Voss and Tom Reed")
    assert len(draft.sentences) == 1


def test_a_given_title_is_used():
    assert read_draft(f"{LEAD}\n\n{MORE}", title=" Bridge\xa0shut").title == "Bridge shut"
