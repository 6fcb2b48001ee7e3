"""Markdown and MDX: the block structure, read a paragraph at a time so that it can be reused."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from markdown_it.common.utils import normalizeReference
from markdown_it.token import Token

from nutgraf.draft.html import read_html
from nutgraf.draft.layout import Comment, Layout, Passage, mask, paragraph_cache, read_in_chunks
from nutgraf.draft.lines import passages_in
from nutgraf.draft.markdown_inline import MARKUP, parser, without_markup
from nutgraf.draft.model import Prose, Role
from nutgraf.draft.prose import Piece, assemble, verbatim
from nutgraf.draft.sentences import ends_sentence
from nutgraf.draft.templates import template_code
from nutgraf.spans import LINE_END, Span

# Only a fence or raw HTML can carry on into a line at the margin, if that line follows a blank one
# or has a bullet.
_CUT = re.compile(r"\n(?:[ \t]*+\r?\n(?=[^ \t\r\n])|(?=[-*+] \S))")
_ONE_LINE = re.compile(r"""[A-Za-z"“‘'(][^\r\n]*+[\r\n]*+""")
_DEFINITION = re.compile(r"^ {0,3}\[([^\[\]\r\n]{1,200})\]:", re.MULTILINE)
_LINK_ALONE = re.compile(r"[*_]{0,3}\[[^\[\]]+\]\([^()]*\)[*_]{0,3}")
_PICTURE_ALONE = re.compile(r"\[?!\[[^\n]*\)")
_EMPHASIS_ALONE = re.compile(r"([*_])[^*_]+\1")
_BOLD_ALONE = re.compile(r"(\*\*|__)[^*_\n]{1,140}\1")
_CODE = re.compile(r"[{}=<>\\]|;$", re.MULTILINE)


@dataclass(slots=True)
class _Chunk:
    passages: list[Passage] = field(default_factory=list)
    comments: list[Comment] = field(default_factory=list)
    fences: list[Span] = field(default_factory=list)
    ends_in_picture: bool = False


def read_markdown(text: str, start: int, *, mdx: bool) -> Layout:
    hidden, comments = template_code(text, start, mdx=mdx)
    # A no-break space after `#` or `-` would make it ordinary text.
    text = mask(text, hidden).replace("\xa0", " ")
    labels: frozenset[str] = frozenset()
    if "]:" in text:
        labels = frozenset(map(normalizeReference, _DEFINITION.findall(text)))
    cuts = [start, *[cut.end() for cut in _CUT.finditer(text, start)], len(text)]
    passages: list[Passage] = []
    fences: list[Span] = []
    after_picture = False
    for base, chunk in read_in_chunks(text, cuts, lambda source: _read_chunk(source, labels)):
        moved = [passage.moved(base) for passage in chunk.passages]
        if (
            after_picture
            and moved
            and _EMPHASIS_ALONE.fullmatch(text, moved[0].start, moved[0].end)
        ):
            moved[0] = moved[0]._replace(role=Role.CAPTION)
        after_picture = chunk.ends_in_picture
        passages += moved
        if chunk.comments or chunk.fences:
            comments += [comment.moved(base) for comment in chunk.comments]
            fences += [Span(base + fence.start, base + fence.end) for fence in chunk.fences]
    return Layout(passages, list(_outside(sorted(comments), fences)), start)


def _outside(comments: Sequence[Comment], fences: Sequence[Span]) -> Iterator[Comment]:
    pending = list(reversed(fences))
    for comment in comments:
        while pending and pending[-1].end <= comment.start:
            pending.pop()
        if not pending or comment.start < pending[-1].start:
            yield comment


@paragraph_cache
def _read_chunk(source: str, labels: frozenset[str]) -> tuple[_Chunk, bool]:
    """What is in a chunk, and whether it ends inside a fence or raw HTML."""
    if _ONE_LINE.fullmatch(source) and not MARKUP.search(source):
        line = verbatim(source.rstrip())
        return _Chunk(list(passages_in(line, Passage(line, 0, line.end), flowing=True))), False
    reader = _ChunkReader(source, labels)
    return reader.chunk, reader.read()


class _ChunkReader:
    def __init__(self, source: str, labels: frozenset[str]) -> None:
        self.chunk = _Chunk()
        self._source = source
        self._labels = labels
        breaks = [match.span() for match in LINE_END.finditer(source)]
        self._starts = [0, *(end for _, end in breaks)]
        self._ends = [*(start for start, _ in breaks), len(source)]
        self._quotes = 0
        self._item_line: int | None = None

    def read(self) -> bool:
        tokens: list[Token] = []
        parser().block.parse(LINE_END.sub("\n", self._source), parser(), {}, tokens)
        tokens = list(self._with_indents_as_prose(tokens))
        for place, token in enumerate(tokens):
            if token.tag == "blockquote":
                self._quotes += token.nesting
            elif token.tag == "li":
                self._item_line = token.map[0] if token.map else None
            elif token.map:
                self._read_block(token, tokens[place + 1 : place + 2], *token.map)
        last = tokens[-1] if tokens else None
        return bool(
            last
            and last.type in ("fence", "html_block")
            and last.map
            and last.map[1] >= len(self._starts) - 1
        )

    def _with_indents_as_prose(self, tokens: list[Token]) -> Iterator[Token]:
        """Join an indented first line, which Markdown takes for code, to the rest of its text."""
        for token, following in pairwise(tokens):
            is_pair = (token.type, following.type) == ("code_block", "paragraph_open")
            if is_pair and not token.level and token.map and following.map:
                (first, middle), (start, stop) = token.map, following.map
                text = self._source[self._starts[first] : self._ends[stop - 1]]
                if middle == start and _is_indented_prose(text):
                    following.type, following.map = "typewritten", [first, stop]
                    continue
            yield token
        yield from tokens[-1:]

    def _read_block(self, token: Token, following: list[Token], first: int, stop: int) -> None:
        match token.type:
            case "heading_open":
                role = Role.HEADLINE if token.tag == "h1" else Role.SUBHEAD
                content = following[0].content
                # Underlined sentences are a paragraph and a rule, whatever Markdown makes of them.
                is_prose = token.markup == "-" and content.endswith(".")
                self._add(self._lines(content, first), first, stop, None if is_prose else role)
            case "paragraph_open":
                self._add_paragraph(following[0].content, first)
            case "code_block" if _is_indented_prose(token.content.strip()):
                self._add(self._lines(token.content, first), first, stop, None)
            case "typewritten":
                # The indents stay, since they tell where each paragraph starts.
                bounds = zip(self._starts[first:stop], self._ends[first:stop], strict=True)
                self._add([(self._source[a:b], a, b) for a, b in bounds], first, stop, None)
            case "html_block":
                self._add_html(token.content, first)
            case "fence":
                self.chunk.fences.append(Span(self._starts[first], self._ends[stop - 1]))

    def _lines(self, content: str, first: int) -> list[Piece]:
        """Where each line of a token's content stands, past any indent and container marks."""
        lines = []
        for number, line in enumerate(content.removesuffix("\n").split("\n"), first):
            words = line.strip()
            number = min(number, len(self._starts) - 1)
            start = self._source.rfind(words, self._starts[number], self._ends[number])
            lines.append(
                (words, start, start + len(words))
                if start >= 0
                else ("", self._ends[number], self._ends[number])
            )
        return lines

    def _add_paragraph(self, content: str, first: int) -> None:
        lines = self._lines(content, first)
        count = len(lines)
        if self._item_line is not None:
            # Markdown runs an unindented line into the item above, but it may be body text.
            for place, (words, start, _) in enumerate(lines[1:], 1):
                if start == self._starts[first + place] and not words[:1].islower():
                    count = place
                    break
        elif _PICTURE_ALONE.fullmatch(lines[0][0]):
            self.chunk.ends_in_picture = count == 1
            if count > 1 and _EMPHASIS_ALONE.fullmatch(lines[1][0]):
                self._add(lines[:2], first, first + 2, Role.CAPTION)
                lines, first, count = lines[2:], first + 2, count - 2
        self._add(lines[:count], first, first + count, None)
        self._add(lines[count:], first + count, first + len(lines), None)

    def _add(self, lines: list[Piece], first: int, stop: int, role: Role | None) -> None:
        if not lines:
            return
        source = _joined(lines)
        prose, comments = without_markup(source, self._labels)
        self.chunk.comments += comments
        listed = self._item_line is not None
        if not (role or ends_sentence(prose.text)):
            if _LINK_ALONE.fullmatch(source.text):
                role = Role.TEASER
            elif not listed and _BOLD_ALONE.fullmatch(source.text):
                role = Role.SUBHEAD
        start = self._starts[first if self._item_line is None else self._item_line]
        whole = Passage(prose, start, self._ends[stop - 1], role, self._quotes > 0, listed)
        passages = list(passages_in(prose, whole, flowing=True))
        self.chunk.passages += [self._with_whole_lines(passage, whole) for passage in passages]
        if passages:
            self._item_line = None

    def _with_whole_lines(self, passage: Passage, whole: Passage) -> Passage:
        """Widen a passage that is some lines of a paragraph to take in its closing markup."""
        line_end = LINE_END.search(self._source, passage.end, min(passage.end + 200, whole.end + 1))
        if line_end and "<br" not in self._source[passage.end : line_end.start()]:
            return passage._replace(end=line_end.start())
        return passage

    def _add_html(self, content: str, first: int) -> None:
        lines = self._lines(content, first)
        base = done = lines[0][1]
        parts: list[str] = []
        for words, start, end in lines:
            parts += " " * (start - done), words
            done = end
        layout = read_html("".join(parts), 0)
        self.chunk.passages += [passage.moved(base) for passage in layout.passages]
        self.chunk.comments += [comment.moved(base) for comment in layout.comments]


def _joined(lines: list[Piece]) -> Prose:
    pieces = lines[:1]
    for line in lines[1:]:
        pieces += ("\n", pieces[-1][2], line[1]), line
    return assemble(pieces)


def _is_indented_prose(content: str) -> bool:
    """Whether what Markdown takes for code is only a writer's indented paragraph."""
    has_sentence = ". " in content or any(map(ends_sentence, content.splitlines()))
    return (
        has_sentence and content.count(" ") > 3 and len(_CODE.findall(content)) < len(content) / 100
    )
