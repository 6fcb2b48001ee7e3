import codecs
import re

import pytest

from nutgraf import Analysis, Format


def test_plain_prints_the_librarys_bullets_and_nothing_else(nutgraf, story, sample):
    bullets = Analysis(sample, format=Format.MARKDOWN).suggestion.bullets
    assert len(bullets) >= 3
    assert nutgraf("suggest", "--plain", story) == (0, "".join(f"{b.text}\n" for b in bullets), "")


def test_each_source_has_its_rank_score_and_line(nutgraf, story):
    out = nutgraf("suggest", "--model", "lead", story).out
    assert re.search(r"^ +1 +100% +5  The city closed the Harbor Bridge", out, re.MULTILINE)


@pytest.mark.parametrize("count", [1, 2, 5])
def test_count_is_exact(nutgraf, story, count):
    out = nutgraf("suggest", "--count", count, story).out
    assert len(re.findall(r"^- ", out, re.MULTILINE)) == count
    assert len(re.findall(r"^ +\d+ +\d+%", out, re.MULTILINE)) == count


def test_standard_input_reads_like_a_markdown_file(nutgraf, story, sample):
    assert nutgraf("suggest", "-", stdin=sample) == nutgraf("suggest", story)


def test_options_override_the_settings_file_above_the_draft(nutgraf, tmp_path, sample):
    draft = tmp_path / "desk" / "city" / "story.md"
    draft.parent.mkdir(parents=True)
    draft.write_bytes(sample.encode())
    (tmp_path / "desk" / "nutgraf.toml").write_text("count = 2\n")
    assert nutgraf("suggest", "--plain", draft).out.count("\n") == 2
    assert nutgraf("suggest", "--plain", "--count", 1, draft).out.count("\n") == 1


def test_a_bad_setting_is_named(nutgraf, story):
    story.with_name("nutgraf.toml").write_text("cuont = 2\n")
    status, _, err = nutgraf("suggest", story)
    assert status == 2
    assert "nutgraf.toml" in err
    assert "cuont" in err


def test_write_adds_the_block_once_and_keeps_bom_and_line_ends(nutgraf, story, sample):
    before = codecs.BOM_UTF8 + sample.replace("\n", "\r\n").encode()
    story.write_bytes(before)
    assert nutgraf("suggest", "--write", story).status == 0
    after = story.read_bytes()
    block = re.search(rb"<!-- highlights -->.*<!-- /highlights -->\r\n\r\n", after, re.DOTALL)[0]
    assert after.replace(block, b"") == before
    assert after.count(b"\n") == after.count(b"\r\n")
    assert "left as it was" in nutgraf("suggest", "--write", story).err
    assert story.read_bytes() == after


def test_only_replace_discards_the_writers_bullet(nutgraf, with_block):
    story = with_block("Haddock sales suffer at the fish market")
    nutgraf("suggest", "--write", story)
    assert "Haddock sales suffer" in story.read_text("utf-8")
    nutgraf("suggest", "--replace", story)
    assert "Haddock sales suffer" not in story.read_text("utf-8")


def test_write_on_standard_input_is_a_filter(nutgraf, story, sample):
    nutgraf("suggest", "--write", story)
    assert nutgraf("suggest", "--write", "-", stdin=sample).out.encode() == story.read_bytes()


@pytest.mark.parametrize(
    "text",
    ["", "Too short.\n", "<!-- /highlights -->\n\n{sample}", "---\nnutgraf: false\n---\n{sample}"],
)
def test_the_filter_gives_back_a_draft_that_it_cannot_add_to(nutgraf, sample, text):
    text = text.format(sample=sample)
    assert nutgraf("suggest", "--write", "-", stdin=text).out == text


def test_the_filter_gives_back_bytes_that_it_cannot_read(nutgraf):
    status, out, err = nutgraf("suggest", "--write", "-", stdin=b"A\0B")
    assert (status, out) == (2, "A\0B")
    assert "UTF-8" in err


def test_a_draft_that_opts_out_is_left_alone(nutgraf, story, sample):
    story.write_bytes(before := f"---\nnutgraf: false\n---\n{sample}".encode())
    status, out, err = nutgraf("suggest", "--write", story)
    assert (status, out, story.read_bytes()) == (0, "", before)
    assert "opts out" in err


def test_a_bad_file_is_named_and_stops_no_other(nutgraf, story, sample):
    story.with_name("word.md").write_bytes(sample.encode("utf-16"))
    status, out, err = nutgraf("suggest", "missing.md", "word.md", "story.md")
    assert status == 2
    assert "missing.md: cannot read it" in err
    assert "word.md: this is not UTF-8" in err
    assert out.startswith("==> story.md <==\nStory highlights\n- ")


def test_an_unknown_model_is_an_error(nutgraf, story):
    status, _, err = nutgraf("suggest", "--model", "argentum", story)
    assert status == 2
    assert "argentum" in err
