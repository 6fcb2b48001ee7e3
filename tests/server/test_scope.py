import asyncio
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from nutgraf import Settings
from nutgraf_ls.scope import why_not_a_draft

from .stories import SENTENCES, STORY

DESK = PurePosixPath("/home/archive/desk")


def is_draft(name, root=DESK, **settings):
    return why_not_a_draft("file:///", root / name, Settings(**settings), root) is None


@pytest.mark.parametrize(
    "name", ["README.md", "docs/readme.txt", "CHANGELOG.md", "LICENSE", "NEWS.md", "robots.txt"]
)
def test_a_projects_own_files_are_left_alone(name):
    assert not is_draft(name)


@pytest.mark.parametrize("name", ["news.md", "license-plate-row.md", "changes-at-city-hall.md"])
def test_stories_with_similar_names_are_not(name):
    assert is_draft(name)


@pytest.mark.parametrize(
    ("pattern", "matched", "spared"),
    [
        ("archive", "old/archive/2019/flood.md", "archives/flood.md"),
        ("/old/", "old/flood.md", "new/old/flood.md"),
        ("./old", "old/flood.md", "new/old/flood.md"),
        ("*.txt", "notes/calls.txt", "notes/calls.md"),
        ("old/*.md", "old/flood.md", "old/2019/flood.md"),
        ("old/**/*.md", "old/flood.md", "bold/flood.md"),
        ("old/**", "old/2019/flood.md", "flood.md"),
        ("day-?.md", "day-1.md", "day-12.md"),
    ],
)
def test_patterns(pattern, matched, spared):
    for root in (DESK, PureWindowsPath("C:/My Drafts")):
        assert not is_draft(matched, root, exclude=(pattern,))
        assert is_draft(spared, root, exclude=(pattern,))
        assert is_draft(matched, root, include=(pattern,))
        assert not is_draft(spared, root, include=(pattern,))


def test_include_replaces_the_default_and_exclude_wins():
    assert is_draft("README.md", include=("README.md",))
    assert not is_draft("flood.md", include=("*.md",), exclude=("flood.md",))


async def test_what_is_no_draft_gets_nothing(editor, draft, tmp_path):
    (tmp_path / "nutgraf.toml").write_text('exclude = ["/old"]\n')
    for buffer in (
        draft(name="README.md"),
        draft(name="old/flood.md"),
        draft(f"---\nnutgraf: false\n---\n\n{STORY}"),
        editor.open("git:/desk/flood.md?ref=HEAD", STORY),
    ):
        assert (await buffer.status()).state == "off"
        assert await buffer.published() == await buffer.lenses() == []
        assert await buffer.hover("barley") is await buffer.suggestion() is None
    assert editor.messages == []


async def test_a_draft_can_be_toggled_off_and_on(draft):
    buffer = draft()
    assert await buffer.run("toggle") == {"enabled": False}
    await buffer.published(lambda diagnostics: not diagnostics)
    assert await buffer.run("insertHighlights") == {"applied": False}
    buffer.publications.clear()
    await buffer.choose((await buffer.actions("barley"))["Switch nutgraf on for this draft"])
    assert await buffer.marked() == list(SENTENCES[:4])


async def test_toggling_overrides_the_default(draft):
    buffer = draft(name="README.md")
    assert await buffer.run("toggle") == {"enabled": True}
    assert await buffer.marked(bool) == list(SENTENCES[:4])


async def test_two_quick_toggles_cancel_out(draft):
    buffer = draft()
    replies = await asyncio.gather(buffer.run("toggle"), buffer.run("toggle"))
    assert sorted(reply["enabled"] for reply in replies) == [False, True]
