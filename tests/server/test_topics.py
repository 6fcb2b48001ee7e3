from .harness import in_clients
from .stories import STORY, analysed

WRITE = "Write section, tags and description into the front matter"


async def topics_lens(buffer):
    lenses = await buffer.lenses()
    return next(lens for lens in lenses if lens.command.command == "nutgraf.showTopics")


async def test_the_lens_shows_desk_and_tags_and_a_click_the_words_behind_each(editor, draft):
    buffer, topics = draft(), analysed(STORY).topics
    lens = await topics_lens(buffer)
    assert lens.command.title.startswith(f"Desk: {topics.desk.name}")
    await buffer.choose(lens)
    (question,) = await editor.until(lambda: editor.questions)
    for topic in (topics.desk, *topics.tags):
        assert topic.name in lens.command.title
        assert f"{topic.name} ({topic.words[0]}" in question.message
    assert buffer.text == STORY


async def test_its_button_writes_the_front_matter(editor, draft):
    editor.presses_buttons = True
    buffer = draft()
    await buffer.choose(await topics_lens(buffer))
    await editor.until(lambda: editor.edits)
    front_matter = analysed(buffer.text).draft.front_matter
    assert front_matter["section"] == analysed(STORY).topics.desk.name
    assert 0 < len(front_matter["description"]) <= 160
    assert buffer.text.endswith(STORY)


@in_clients("utf-8")
async def test_the_writers_fields_stay_and_a_desk_can_rename_the_keys(editor, draft):
    editor.configure(descriptionKey="summary")
    buffer = draft(f"---\nsection: weather  # mine\n---\n\n{STORY}")
    await buffer.choose((await buffer.actions("barley"))[WRITE])
    assert "section: weather  # mine\n" in buffer.text
    assert "summary" in analysed(buffer.text).draft.front_matter
    assert WRITE not in await buffer.actions("barley")
    assert await buffer.run("writeTopics") == {"applied": False}


async def test_a_bad_topic_model_costs_only_the_topics(editor, draft, tmp_path):
    editor.configure(topicModel=str(tmp_path / "missing.npz"))
    buffer = draft()
    await buffer.choose(await topics_lens(buffer))
    assert "missing.npz" in editor.messages[-1]
    assert "Add as highlight" in await buffer.actions("barley")
    assert (await buffer.suggestion()).bullets
