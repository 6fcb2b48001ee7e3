import json

TRUE = "Repairs will cost $38 million, city engineers say"
STALE = "Repairs will cost $31 million, city engineers say"


def test_a_draft_with_no_block_passes(nutgraf, story):
    assert nutgraf("check", story).status == 0


def test_advice_alone_does_not_fail(nutgraf, with_block):
    status, out, _ = nutgraf("check", with_block(TRUE, TRUE))
    assert status == 0
    assert ": advice: " in out


def test_a_stale_figure_fails_with_its_place_and_its_source(nutgraf, with_block):
    story = with_block(STALE)
    story.write_bytes(story.read_bytes().replace(b"\n", b"\r\n"))
    status, out, _ = nutgraf("check", "story.md")
    assert status == 1
    assert "story.md:4:21: error: " in out
    assert "story.md:17:" in out


def test_json_gives_the_words_and_the_fix(nutgraf, with_block):
    out = nutgraf("check", "--json", with_block(STALE)).out
    [finding] = [record for record in map(json.loads, out.splitlines()) if record["fails"]]
    assert (finding["line"], finding["column"]) == (4, 21)
    assert (finding["text"], finding["replacement"]) == ("$31 million", "$38 million")
    assert finding["related"][0]["line"] == 17


def test_an_error_outranks_a_finding(nutgraf, with_block):
    assert nutgraf("check", "missing.md", with_block(STALE)).status == 2
