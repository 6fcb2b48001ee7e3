from nutgraf import shorten

LONG = "The bridge, which opened in 1964 after years of delay, carries 52,000 vehicles a day."


def test_there_is_one_line_out_for_each_line_in(nutgraf):
    lines = LONG.encode() + b"\r\n\ncaf\xe9\n" + "Ferries will\u2028run.".encode()
    status, out, err = nutgraf("shorten", "--words", 8, stdin=lines)
    assert out.split("\n") == [shorten(LONG, words=8), "", "", "Ferries will run", ""]
    assert status == 2
    assert "line 3: this is not UTF-8" in err


def test_words_sets_the_budget(nutgraf):
    short, long = (nutgraf("shorten", "--words", words, stdin=LONG).out for words in (8, 30))
    assert len(short.split()) <= 8 < len(long.split())
