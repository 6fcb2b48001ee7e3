import pytest

from nutgraf.draft.sentences import sentence_bounds


@pytest.mark.parametrize(
    "marked",
    [
        "Sen. Ada Voss met Gov. Tom Reed and Lt. Col. Ann Oke.|They spoke.",
        "She flew to the U.S.|Officials met her at the U.S. Embassy.",
        "It shut at 9 a.m. Monday.|It opened at 7 a.m.|Lines of trucks formed.",
        "At 5 a.m. Voss left.|She spoke at 9 a.m. London time, or 4 a.m. ET.",
        "The team is No. 1 in the league.|Voss said no.|Reed agreed.",
        "“It is closed.|It is not safe,” Voss said.|“Stay away.”|Reed left.",
        '"Is it safe?" Voss asked.|"Is it safe?"|Reed had no answer.',
        "“Get out!” she shouted.",
        "‘We are ready.’|The crew left.",
        "Mary J. Voss and T.R. Reed work at Acme Inc. in Dover, Del.|Both resigned.",
        "The driver was ill.|Voss drove to Springfield, Ill., and on to Mt. Vernon.",
        "It cost $2.4 million, or 3.5% of the budget.|See ellis.gov for more.",
        "He said it was ... well, odd.|Nobody laughed.",
        "It ended in 2019.|20 people lost their jobs.|eBay hired two.",
        "She won on Jeopardy! Masters last year.|(It was her first try.)|Reed lost.",
        "The case is Voss v. Reed.|It opens Jan. 5.",
        "It is shut.|“Stay away.” — Ada Voss, mayor",
        "1. Check the cables.",
        "A half-typed sentence with no end",
    ],
)
def test_boundaries(marked):
    text = marked.replace("|", " ")
    assert [text[start:end] for start, end in sentence_bounds(text)] == marked.split("|")
