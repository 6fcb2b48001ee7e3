"""Text in, `Draft` out."""

from pathlib import PurePath

from nutgraf.draft.model import Draft, Format
from nutgraf.draft.plain import read_plain
from nutgraf.draft.story import read_story
from nutgraf.settings import Settings

_FORMATS = {
    **dict.fromkeys((".md", ".markdown", ".mdown", ".mkd"), Format.MARKDOWN),
    **dict.fromkeys((".html", ".htm", ".xhtml"), Format.HTML),
    ".mdx": Format.MDX,
}


def format_of(path: PurePath) -> Format:
    """The format that a file's name implies; plain text if it implies none."""
    return _FORMATS.get(path.suffix.lower(), Format.PLAIN)


def read_draft(
    text: str,
    *,
    format: Format = Format.PLAIN,
    settings: Settings | None = None,
    title: str | None = None,
) -> Draft:
    layout = read_plain(text, 0)
    story = read_story([p for p in layout.passages if p.prose.text], title or None, ())
    title = story.headline.prose.text if story.headline else title
    return Draft(text, format, {}, title, story.author, story.paragraphs, story.sentences, None)
