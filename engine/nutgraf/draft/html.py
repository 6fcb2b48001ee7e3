"""HTML, from a fragment to a saved web page: which text is in which kind of element."""

import re
from collections import Counter
from dataclasses import dataclass
from html import unescape

from nutgraf.draft.html_tags import Kind, Tag, tags_in
from nutgraf.draft.layout import Comment, Layout, Passage, paragraph_cache
from nutgraf.draft.lines import passages_in
from nutgraf.draft.model import Role
from nutgraf.draft.prose import WRAPPED_AT_HYPHEN, assemble, rewrite, verbatim
from nutgraf.draft.sentences import ends_sentence
from nutgraf.language.wordlists import word_set

_HEADINGS = frozenset(("h1", "h2", "h3", "h4", "h5", "h6"))
# A passage takes in these tags, so that an edit can treat the element as a whole.
_HOLDERS = frozenset(("p", "li", "title", *_HEADINGS))
_SECTIONS = frozenset(("html", "body", "main", "article", "section", "div", "header", "form"))
_ROLES = {
    **dict.fromkeys(_HEADINGS, Role.SUBHEAD),
    **dict.fromkeys(("nav", "footer", "aside", "dialog", "menu", "address"), Role.BOILERPLATE),
    **dict.fromkeys(("figcaption", "caption"), Role.CAPTION),
    "h1": Role.HEADLINE,
}
_ENTITY_OR_LINE_END = re.compile(
    r"&#\d{1,8};?|&#[xX][\da-fA-F]{1,8};?|&\w{2,32};?|[\r\n][ \t\r\n]*"
)
_STORY_SHARE = 0.6


@dataclass(frozen=True, slots=True)
class _Element:
    """An open element, with what it inherits from those around it."""

    name: str = ""
    role: Role | None = None
    hidden: bool = False
    quoted: bool = False
    linked: bool = False
    in_cell: bool = False
    main: bool = False
    article: int | None = None
    """The start of the outermost article."""
    outermost: int | None = None
    """The start of the outermost element that a block could not stand in."""


def read_html(text: str, start: int) -> Layout:
    page = _Page(text, start, trust_names=True)
    if page.is_all_boilerplate():
        # A wrapper such as `<div class="sidebar-layout">` has been taken for what it wraps.
        page = _Page(text, start, trust_names=False)
    passages = _story_only(page.passages, page.elements)
    tops = (
        passage.start if element.outermost is None else element.outermost
        for passage, element in zip(passages, page.elements, strict=True)
        if passage.role is not Role.BOILERPLATE
    )
    return Layout(passages, page.comments, next(tops, page.body_start), page.title)


class _Page:
    """Gathers text into passages as tags come and go. Tags may be unclosed or misnested."""

    def __init__(self, text: str, start: int, *, trust_names: bool) -> None:
        self.passages: list[Passage] = []
        self.elements: list[_Element] = []
        self.comments: list[Comment] = []
        self.title: str | None = None
        self.body_start = start
        self._text = text
        self._stack = [_Element()]
        self._open: Counter[str] = Counter()
        # The passage being gathered: where its text stands, whose it is, and where its tag opens.
        self._runs: list[tuple[int, int]] = []
        self._owner = _Element()
        self._all_linked = True
        self._listed = False
        self._start: int | None = None
        # Whether the `</li>` of `<li><p>…</p></li>` would still belong to the last passage.
        self._closable = False
        self._trust_names = trust_names
        for base, tags in tags_in(text, start):
            for tag in tags:
                self._take(tag, base)
        self._flush(len(text))

    def is_all_boilerplate(self) -> bool:
        roles = {each.role for each in self.passages if each.prose.text.endswith(".")}
        return Role.BOILERPLATE in roles and None not in roles

    def _take(self, tag: Tag, base: int) -> None:
        start, end = base + tag.start, base + tag.end
        if tag.kind is Kind.OPEN:
            self._open_element(tag, start, end)
        elif tag.kind is Kind.CLOSE:
            self._close_element(tag, start, end)
        elif tag.kind is Kind.COMMENT:
            self.comments.append(Comment(start, end, tag.name))
        elif not self._stack[-1].hidden and (self._runs or tag.kind is Kind.TEXT):
            if tag.kind is Kind.TEXT:
                self._note_words(self._stack[-1])
            self._runs.append((start, end))

    def _flush(self, end: int) -> None:
        """End the passage that is being gathered, if there is one."""
        if not self._runs:
            return
        start = self._runs[0][0] if self._start is None else self._start
        runs = tuple([(left - start, right - start) for left, right in self._runs])
        owner = self._owner
        raw = self._text[start:end].rstrip()
        for passage in _read_passages(raw, runs, owner.role, owner.quoted, self._listed):
            if owner.name == "title":
                self.title = self.title or passage.prose.text
                continue
            if (self._all_linked or owner.in_cell) and not (
                passage.role or ends_sentence(passage.prose.text)
            ):
                passage = passage._replace(role=Role.BOILERPLATE if owner.in_cell else Role.TEASER)
            self.passages.append(passage.moved(start))
            self.elements.append(owner)
            self._closable = self._start is not None
        self._runs, self._start, self._listed, self._all_linked = [], None, False, True

    def _note_words(self, element: _Element) -> None:
        # A role that only some of the words have, such as a dateline's, is not the passage's.
        if not self._runs or (self._owner.role and not element.role):
            self._owner = element
        self._all_linked &= element.linked
        self._closable = False

    def _open_element(self, tag: Tag, start: int, end: int) -> None:
        name = tag.name
        if name in word_set("html-blocks") and not (self._stack[-1].hidden and name != "body"):
            self._flush(start)
            self._closable = False
            if self._open["p"]:
                self._pop("p")
            if self._stack[-1].name == name and name in ("li", "td", "dd", "dt"):
                self._pop(name)
            if name not in _HOLDERS:
                self._start = None
            elif self._start is None or self._stack[-1].name != "li":
                self._start = start
            self._listed |= name == "li"
            if name == "body":
                self.body_start = end
        if tag.role is Role.BOILERPLATE and not self._trust_names:
            tag = tag._replace(role=None)
        if not tag.empty:
            self._stack.append(_inside(self._stack[-1], tag, start))
            self._open[name] += 1

    def _close_element(self, tag: Tag, start: int, end: int) -> None:
        if not self._open[tag.name]:
            return
        hidden = self._stack[-1].hidden
        self._pop(tag.name)
        if tag.name in word_set("html-blocks") and not (hidden and self._stack[-1].hidden):
            holds = tag.name in _HOLDERS
            if holds and not self._runs and self._closable:
                self.passages[-1] = self.passages[-1]._replace(end=end)
            self._flush(end if holds else start)
            self._closable &= holds and self._stack[-1].name == "li"
            self._start, self._listed = None, False

    def _pop(self, name: str) -> None:
        while True:
            element = self._stack.pop()
            self._open[element.name] -= 1
            if element.name == name:
                return


def _inside(parent: _Element, tag: Tag, start: int) -> _Element:
    name = tag.name
    role = tag.role or _ROLES.get(name)
    if parent.role is Role.BOILERPLATE or not role:
        role = parent.role
    keeps_out = (
        parent.outermost is None and name not in _SECTIONS and name in word_set("html-blocks")
    )
    return _Element(
        name,
        role,
        parent.hidden or tag.hidden,
        parent.quoted or name == "blockquote",
        parent.linked or name == "a",
        name in ("td", "th") or (parent.in_cell and name not in _HEADINGS),
        parent.main or name == "main",
        start if parent.article is None and name == "article" else parent.article,
        start if keeps_out else parent.outermost,
    )


@paragraph_cache
def _read_passages(
    raw: str, runs: tuple[tuple[int, int], ...], role: Role | None, quoted: bool, listed: bool
) -> tuple[Passage, ...]:
    """The passages of one element, whose text and line breaks stand at `runs`."""
    shown = assemble(
        (
            "\u2028" if _is_line_break(raw[left:right]) else raw[left:right],
            left,
            min(right, len(raw)),
        )
        for left, right in runs
    )
    found = _ENTITY_OR_LINE_END.finditer(shown.text)
    prose = rewrite(shown, [(*match.span(), _shown_as(match)) for match in found])
    whole = Passage(verbatim(""), 0, len(raw), role, quoted, listed)
    return tuple(passages_in(prose, whole, flowing=False))


def _is_line_break(run: str) -> bool:
    return run[:3].lower() == "<br"


def _shown_as(code: re.Match[str]) -> str:
    if code[0][0] != "&":
        return "" if WRAPPED_AT_HYPHEN.match(code.string, code.start()) else " "
    return unescape(code[0]).replace("\n", " ").replace("\r", " ")


def _story_only(passages: list[Passage], elements: list[_Element]) -> list[Passage]:
    """Count as boilerplate whatever lies outside the page's article, or failing that its main."""
    has_main = any(element.main for element in elements)
    sizes: Counter[int | None] = Counter()
    for passage, element in zip(passages, elements, strict=True):
        if passage.role is None and element.main == has_main:
            sizes[element.article] += len(passage.prose.text)
    article, size = sizes.most_common(1)[0] if sizes else (None, 0)
    if article is not None and size >= _STORY_SHARE * sizes.total():
        inside = [element.article == article for element in elements]
    elif has_main:
        inside = [element.main for element in elements]
    else:
        return passages
    # Many pages set the headline above the article.
    headlines = [place for place, each in enumerate(passages) if each.role is Role.HEADLINE]
    if not any(inside[place] for place in headlines):
        first = inside.index(True)
        for place in [place for place in headlines if place < first][-1:]:
            inside[place] = True
    return [
        passage if keep else passage._replace(role=Role.BOILERPLATE)
        for passage, keep in zip(passages, inside, strict=True)
    ]
