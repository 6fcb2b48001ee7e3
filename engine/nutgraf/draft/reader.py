"""Text in, `Draft` out."""

from collections.abc import Mapping
from pathlib import PurePath

from nutgraf.draft.block_finder import find_block
from nutgraf.draft.directions import read_directions
from nutgraf.draft.english import is_foreign
from nutgraf.draft.front_matter import FrontMatter, find_front_matter, find_list
from nutgraf.draft.layout import Layout
from nutgraf.draft.model import Block, Draft, Format
from nutgraf.draft.plain import read_plain
from nutgraf.draft.prose import clean, verbatim
from nutgraf.draft.story import read_story
from nutgraf.errors import DraftError
from nutgraf.settings import Settings

SIZE_LIMIT = 1_000_000
"""In characters: about 160,000 words."""
PAGE_SIZE_LIMIT = 4_000_000
"""For HTML with its markup, since a saved page is mostly scripts."""

_DEFAULTS = Settings()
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
    """Read a draft. `title` supplies a headline that the text lacks.

    Raises `DraftError` if it is too long, or is not English and has not opted out.
    """
    settings = settings or _DEFAULTS
    _check_size(len(text), PAGE_SIZE_LIMIT if format is Format.HTML else SIZE_LIMIT)
    matter = find_front_matter(text)
    values = (matter and matter.values) or {}
    layout = read_layout(text, format, matter)
    if len(text) > SIZE_LIMIT:
        _check_size(sum(len(passage.prose.text) for passage in layout.passages), SIZE_LIMIT)
    directions = read_directions(layout.comments, len(text))
    found = find_block(text, format, layout.passages, directions, settings.heading)
    opted_out = directions.opted_out or values.get("nutgraf") in (False, "false", "off", "ignore")
    if not opted_out and is_foreign(found.rest):
        raise DraftError("the draft is not in English, the only language that nutgraf reads")

    title = _text_field(values, "title", "headline") or (title and clean(verbatim(title)).text)
    story = read_story(text, found.rest, title or None, directions.withheld)
    below_headline = story.headline.end if story.headline else layout.top
    block, fault = found.block, found.fault
    if matter and settings.highlights_key:
        block, fault = _block_in_front_matter(matter, settings.highlights_key, block, fault)
    return Draft(
        text=text,
        format=format,
        front_matter=values,
        title=story.headline.prose.text if story.headline else title or layout.title,
        author=story.author or _text_field(values, "author", "authors", "byline"),
        paragraphs=story.paragraphs,
        sentences=story.sentences,
        block=block,
        opted_out=opted_out,
        block_place=below_headline if found.place is None else found.place,
        block_fault=fault,
    )


def read_layout(text: str, format: Format, matter: FrontMatter | None) -> Layout:
    """The passages below the front matter. Each parser is imported only when it is needed."""
    start = matter.body_start if matter else int(text.startswith("\ufeff"))
    if format is Format.PLAIN:
        return read_plain(text, start)
    if format is Format.HTML:
        from nutgraf.draft.html import read_html

        return read_html(text, start)
    from nutgraf.draft.markdown import read_markdown

    return read_markdown(text, start, mdx=format is Format.MDX)


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise DraftError(f"the draft is too long: {size:,} characters, and the limit is {limit:,}")


def _block_in_front_matter(
    matter: FrontMatter, key: str, in_body: Block | None, fault: str | None
) -> tuple[Block | None, str | None]:
    """A block that the body already has stays the block until the key exists."""
    try:
        block = find_list(matter, key)
    except DraftError as error:
        return in_body, str(error)
    return (block, None) if block else (in_body, fault)


def _text_field(values: Mapping[str, object], *keys: str) -> str | None:
    """The first of these fields that holds text, a list of names, or a table with a name."""
    for key in keys:
        value = values.get(key, values.get(key.title()))
        items = value if isinstance(value, list) else [value]
        names = [item.get("name") if isinstance(item, dict) else item for item in items]
        joined = " and ".join([name for name in names if isinstance(name, str)])
        if words := clean(verbatim(joined)).text:
            return words.removeprefix("By ") if "title" not in keys else words
    return None
