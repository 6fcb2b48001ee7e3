import json
import lzma
import subprocess
import sys

import pytest

from nutgraf import Settings
from nutgraf.cli import extract


def lines_of(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def records_of(out):
    return [json.loads(line) for line in out.splitlines()]


def test_a_record_has_sources_highlights_and_topics(nutgraf, sample):
    text = "🌉 " + sample.split("— ", 1)[1]
    story = {"id": 7, "text": text, "title": None, "unknown": []}
    status, out, _ = nutgraf("extract", "--count", 2, "--model", "lead", "-", stdin=lines_of(story))
    [record] = records_of(out)
    assert (status, record["id"]) == (0, 7)
    assert set(record) == {"id", "sources", "highlights", "desk", "topics"}
    assert len(record["sources"]) == len(record["highlights"]) == 2
    first = record["sources"][0]
    assert text[first["start"] : first["end"]].endswith("for at least six months.")
    for highlight in record["highlights"]:
        source = text[highlight["source"]["start"] : highlight["source"]["end"]]
        assert len(set(highlight["text"].split()) & set(source.split())) >= 4


@pytest.mark.parametrize("text", ["", "Short.", "\ud800"])
def test_a_short_text_is_no_error(nutgraf, text):
    status, out, _ = nutgraf("extract", "-", stdin=lines_of({"id": "a", "text": text}))
    assert (status, records_of(out)[0]["highlights"]) == (0, [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"", "empty"),
        (b"{", "not valid JSON"),
        (b"[" * 100_000, "not valid JSON"),
        (b'{"id": NaN, "text": ""}', '"id"'),
        (b'{"id": 1e999, "text": ""}', '"id"'),
        (b"[]", "not a JSON object"),
        (b'{"id": "b"}', '"text"'),
        (b'{"text": "", "title": 3}', '"title"'),
        (b'{"text": "caf\xe9"}', "not UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_gets_an_error_record_and_the_rest_go_on(nutgraf, line, cause):
    good = b'{"id": "ok", "text": "Fine."}\n'
    status, out, err = nutgraf("extract", "-", stdin=good + line + b"\n" + good)
    first, bad, last = records_of(out)
    assert (status, first["id"], bad["line"], last["id"]) == (2, "ok", 2, "ok")
    assert cause in bad["error"]
    assert "-:2: " in err


def test_a_bom_crlf_and_blank_lines_at_the_end_change_nothing(nutgraf):
    lines = lines_of({"id": "a", "text": "Fine."}, {"id": "b", "text": "Good."})
    as_saved = "\ufeff" + (lines + "\n \n").replace("\n", "\r\n")
    assert nutgraf("extract", "-", stdin=as_saved) == nutgraf("extract", "-", stdin=lines)


def test_a_bug_fails_one_line_and_quotes_nothing(nutgraf, monkeypatch):
    def fail(text, **_):
        raise KeyError(text)

    monkeypatch.setattr(extract, "Analysis", fail)
    _, out, err = nutgraf("extract", "-", stdin=lines_of({"id": "a", "text": "Embargoed."}))
    assert "KeyError" in records_of(out)[0]["error"]
    assert "Embargoed" not in out + err


def test_a_story_that_opts_out_gets_no_highlights(nutgraf, invented_stories):
    story = {"text": "[nutgraf: ignore]\n\n" + invented_stories[0]["text"]}
    [record] = records_of(nutgraf("extract", "-", stdin=lines_of(story)).out)
    assert record["sources"] == record["highlights"] == []


def test_xz_is_read_and_a_damaged_file_is_named(nutgraf, tmp_path, invented_stories):
    lines = lines_of(*invented_stories[:2])
    data = lzma.compress(lines.encode())
    (tmp_path / "whole.jsonl.xz").write_bytes(data)
    (tmp_path / "cut.jsonl.xz").write_bytes(data[:40])
    assert nutgraf("extract", "whole.jsonl.xz") == nutgraf("extract", "-", stdin=lines)
    assert "cut.jsonl.xz is cut short" in nutgraf("extract", "cut.jsonl.xz").err


def test_jobs_change_neither_results_nor_order(nutgraf, invented_stories):
    lines = lines_of(*invented_stories[:5], *({"id": i, "text": ""} for i in range(150)), [])
    assert nutgraf("extract", "--jobs", 2, "-", stdin=lines) == nutgraf("extract", "-", stdin=lines)


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_first_result_does_not_wait_for_the_whole_input(jobs):
    lines = iter([b'{"text": ""}'] * 10_000)
    records = extract.extract(lines, Settings(), jobs=jobs)
    assert next(records)["sources"] == []
    records.close()
    assert len(list(lines)) > 9_800


def test_a_reader_that_leaves_early_causes_no_complaint(invented_archive):
    command = [sys.executable, "-m", "nutgraf", "extract", invented_archive]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141
