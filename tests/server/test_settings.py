from lsprotocol import types

from .harness import in_clients
from .stories import SENTENCES, bullets_in


async def has_marks(buffer, count):
    return await buffer.marked(lambda texts: len(texts) == count) == list(SENTENCES[:count])


def announce(editor, file):
    event = types.FileEvent(file.as_uri(), types.FileChangeType.Changed)
    editor.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))


@in_clients("utf-16", "bare")
async def test_settings_change_live_and_revert(editor, draft):
    buffer = draft()
    editor.configure(count=2)
    assert await has_marks(buffer, 2)
    buffer.publications.clear()
    editor.configure(count=None)
    assert await has_marks(buffer, 4)


async def test_the_section_is_fetched_when_the_news_comes_without_it(editor, draft):
    buffer = draft()
    editor.section = {"count": 5}
    editor.client.workspace_did_change_configuration(types.DidChangeConfigurationParams(None))
    assert await has_marks(buffer, 5)


async def test_a_bad_setting_is_named_once_and_costs_only_itself(editor, draft):
    for _ in range(2):
        editor.configure(words="few", cuont=3, count=2, server={"path": "x"}, trace={})
    assert await has_marks(draft(), 2)
    words, typo = editor.messages
    assert "words must be a whole number" in words
    assert "cuont (did you mean count?)" in typo


async def test_the_file_above_a_draft_wins_and_the_editor_fills_in(editor, draft, tmp_path):
    (tmp_path / "nutgraf.toml").write_text("count = 2\n")
    editor.configure(count=5, fullStop=True)
    buffer = draft(name="2027/01/flood.md")
    assert await has_marks(buffer, 2)
    await buffer.run("insertHighlights")
    assert [bullet[-1] for bullet in bullets_in(buffer.text)] == [".", "."]


async def test_the_file_is_watched(editor, draft, tmp_path):
    ((watch,),) = [each.registrations for each in await editor.until(lambda: editor.registrations)]
    assert watch.register_options == {"watchers": [{"globPattern": "**/nutgraf.toml"}]}
    buffer, file = draft(), tmp_path / "nutgraf.toml"
    await buffer.published()
    file.write_text("count = 1\n")
    announce(editor, file)
    assert await has_marks(buffer, 1)
    buffer.publications.clear()
    file.unlink()
    announce(editor, file)
    assert await has_marks(buffer, 4)


@in_clients("bare")
async def test_an_unwatched_file_is_noticed_on_the_next_edit(draft, tmp_path):
    (tmp_path / "nutgraf.toml").write_text("count = 1\n")
    buffer = draft()
    assert await has_marks(buffer, 1)
    (tmp_path / "nutgraf.toml").write_text("count = 3  # for now\n")
    buffer.revise("1987", "1988")
    assert len(await buffer.marked()) == 3


async def test_a_broken_file_is_named_once(editor, draft, tmp_path):
    (tmp_path / "nutgraf.toml").write_text("count = \n")
    buffer = draft()
    buffer.revise("1987", "1988")
    assert await has_marks(buffer, 4)
    (message,) = editor.messages
    assert "nutgraf.toml" in message


async def test_a_missing_model_gets_a_message_and_no_stale_marks(editor, draft, tmp_path):
    buffer = draft()
    await buffer.published()
    editor.configure(model=str(tmp_path / "gone.npz"))
    await buffer.published(lambda diagnostics: not diagnostics)
    (message,) = await editor.until(lambda: editor.messages)
    assert "gone.npz" in message
