"""How text, comments and line ends are written in each format, so that text stays text."""

import html
import re

from nutgraf.draft.model import Format
from nutgraf.draft.prose import clean, verbatim
from nutgraf.spans import LINE_END

_COMMENTS = {
    Format.MARKDOWN: "<!-- {} -->",
    Format.HTML: "<!-- {} -->",
    Format.MDX: "{{/* {} */}}",
    Format.PLAIN: "[{}]",
}
_MARKDOWN_SIGNS = re.compile(
    r"""[\\`*\[\]<{}~] | &(?=\#?\w+;) | (?<![^\W_])_ | _(?![^\W_])
      | ^[-+>\#=|]""",
    re.VERBOSE,
)
_LIST_NUMBER = re.compile(r"^(\d{1,9})([.)](?!\S))")
_UNPRINTABLE = re.compile("[\ud800-\udfff\ufffe\uffff]")


def line_end(text: str) -> str:
    """The line end that a text uses."""
    match = LINE_END.search(text)
    return match[0] if match else "\n"


def one_line(text: str) -> str:
    """Text as it will read back from a draft."""
    return clean(verbatim(_UNPRINTABLE.sub("\ufffd", text))).text


def comment(words: str, format: Format) -> str:
    return _COMMENTS[format].format(words)


def escape(text: str, format: Format) -> str:
    if format is Format.PLAIN:
        return text
    if format is Format.HTML:
        # A site generator would run what stands in braces.
        return html.escape(text, quote=False).replace("{", "&#123;")
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKDOWN_SIGNS.sub(r"\\\g<0>", text))


def quoted(text: str) -> str:
    """One clean line as a string that means the same in YAML and in TOML."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
