"""Code that a site generator runs before Markdown is rendered: shortcodes, Liquid and MDX."""

import re

from nutgraf.draft.layout import Comment
from nutgraf.spans import Span

# No alternative can pass the next opening of its own kind, which keeps the search linear.
_SHORTCODES = r"""
      \{\{[<%]\ *highlight\b (?:(?!\{\{).)*+ \{\{[<%]\ */highlight\ *[>%]\}\}
    | \{\{ (?:[^{}]|\{(?!\{)|\}(?!\}))*+ \}\}
    | \{% (?:[^{}%]|%(?!\}))*+ %\}
    | \{(?:\#|:\ ?[.\#])[\w\ .\#-]++\}
    | (?<![^\n])\[\^[\w-]++\]:[^\n\r]*+
    | \[\^[\w-]++\]
    | \[!(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]
"""
_MDX = r"""
      \{/\* (?P<comment>(?:(?!\*/\}|\{/\*).)*+) \*/\}
    | (?<![^\n\ufeff])(?:import|export)\ (?=[^\n]{0,300}?(?:[={'"]|default))(?:[^\r\n]++\r?\n?)++
    | </?[A-Z][\w.]*+ (?:[^<>{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+ >
"""
_IN_MARKDOWN = re.compile(rf"(?=[{{\[])(?<!\\)(?:{_SHORTCODES})", re.VERBOSE | re.DOTALL)
_IN_MDX = re.compile(rf"(?=[{{\[<ie])(?<!\\)(?:{_MDX}|{_SHORTCODES})", re.VERBOSE | re.DOTALL)


def template_code(text: str, start: int, *, mdx: bool) -> tuple[list[Span], list[Comment]]:
    """The spans that no reader will see, and the MDX comments among them."""
    if not (mdx or "{" in text or "[^" in text or "[!" in text):
        return [], []
    found = list((_IN_MDX if mdx else _IN_MARKDOWN).finditer(text, start))
    comments = [Comment(*code.span(), code["comment"]) for code in found if code.lastgroup]
    return [Span(*code.span()) for code in found], comments
