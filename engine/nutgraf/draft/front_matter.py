"""YAML and TOML front matter: its values, and where a list of bullets stands in it."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from nutgraf.draft.directions import read_directions
from nutgraf.draft.layout import Comment
from nutgraf.draft.model import Block, BlockBullet, Prose
from nutgraf.draft.prose import clean, rewrite, verbatim
from nutgraf.errors import DraftError
from nutgraf.spans import Span

_OPENING = re.compile(r"\ufeff?\s{0,20}?(?<![ \t])(---|\+\+\+)[ \t]*(?:\r\n?|\n)")
_CLOSING = {
    "---": re.compile(r"(?<=[\r\n])(?:---|\.\.\.)[ \t]*(?:\r\n?|\n|\Z)"),
    "+++": re.compile(r"(?<=[\r\n])\+\+\+[ \t]*(?:\r\n?|\n|\Z)"),
}
_YAML_KEY = re.compile(r"""(?:^|\r)["']?[\w-]+["']?[ \t]*:""", re.MULTILINE)
_LONGEST = 50_000
_COMMENT = re.compile(r"#([^\r\n]*)")
_TRAILING_COMMENT = re.compile(r"[ \t]*#[^\r\n]*|")
_TOML_TOKEN = re.compile(
    r"""(?P<string>\"{3}(?:\\.|[^\\])*?\"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\])*+"|'[^']*')
      | (?P<comment>\#[^\r\n]*) | [\w.-]+ | [\[\]{}=\n]""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r"\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|\r?\n\s*|.)")
_SPACE_ESCAPES = frozenset("tnrvfNLP_\t ")


@dataclass(frozen=True, slots=True)
class FrontMatter(Span):
    """Its span is what stands between the fences."""

    source: str
    is_toml: bool
    body_start: int
    values: Mapping[str, object] | None = field(compare=False)
    """`None` while it does not parse."""

    def checked_values(self) -> Mapping[str, object]:
        if self.values is None:
            if len(self.source) > _LONGEST:
                raise DraftError(f"the front matter is longer than {_LONGEST:,} characters")
            language = "TOML" if self.is_toml else "YAML"
            raise DraftError(f"the front matter is not valid {language}: mend it first")
        return self.values


def find_front_matter(text: str) -> FrontMatter | None:
    opening = _OPENING.match(text)
    closing = opening and _CLOSING[opening[1]].search(text, opening.end())
    if not (opening and closing):
        return None
    source, is_toml = text[opening.end() : closing.start()], opening[1] == "+++"
    values = _parse(source, is_toml) if len(source) <= _LONGEST else None
    if values is None and not is_toml and not _YAML_KEY.search(source):
        return None  # Prose between two rules.
    return FrontMatter(opening.end(), closing.start(), source, is_toml, closing.end(), values)


@lru_cache(maxsize=64)
def _parse(source: str, is_toml: bool) -> Mapping[str, object] | None:
    try:
        values = tomllib.loads(source) if is_toml else _load_yaml(source)
    except (ValueError, RecursionError):
        return None
    if not isinstance(values, dict):
        return None
    return MappingProxyType({str(key): value for key, value in values.items()})


def _load_yaml(source: str) -> object:
    import yaml

    if "<<" in source and source.count("*") > 30:
        return None  # Merged aliases can multiply without limit.
    try:
        values = yaml.safe_load(source)
    except (yaml.YAMLError, LookupError, AttributeError):  # The last two come of a misused tag.
        return None
    return {} if values is None else values


@lru_cache(maxsize=64)
def find_list(matter: FrontMatter, key: str) -> Block | None:
    """The field named `key` as a block. Each bullet's `item` is its scalar, quotes and all."""
    values = matter.checked_values()
    if key not in values:
        return None
    value = [] if values[key] in (None, "") else values[key]
    found = None
    if isinstance(value, list) and not any(isinstance(item, list | dict) for item in value):
        found = _toml_field(matter, key) if matter.is_toml else _yaml_field(matter, key)
    if found is None:
        raise DraftError(f"the front-matter key {key} must hold a plain list of strings")
    whole, scalars = found
    trailing = _TRAILING_COMMENT.match(matter.source, whole.end)
    end = trailing.end() if trailing else whole.end
    stops = [*(scalar.start for scalar in scalars[1:]), end]
    bullets = []
    for scalar, stop in zip(scalars, stops, strict=False):
        raw = verbatim(matter.source[scalar.start : scalar.end], matter.start + scalar.start)
        prose = clean(_unquoted(raw, matter.is_toml))
        waivers = read_directions(comments_in(matter.source, scalar.end, stop), stop).waivers
        if prose.text:
            item, waiver = Span(raw.start, raw.end), waivers[0].text if waivers else None
            bullets.append(
                BlockBullet(prose.start, prose.end, prose.text, prose.origins, item, waiver)
            )
    return Block(matter.start + whole.start, matter.start + end, tuple(bullets), key)


def comments_in(text: str, start: int, end: int) -> list[Comment]:
    """The comments in a stretch of front matter that holds no scalar."""
    return [Comment(*match.span(), match[1]) for match in _COMMENT.finditer(text, start, end)]


def first_table(matter: FrontMatter) -> int:
    """Where the top-level keys end: at the first TOML table, or else at the closing fence."""
    if matter.is_toml:
        for statement in _toml_statements(matter.source):
            if statement[0][0] == "[":
                return matter.start + matter.source.rfind("\n", 0, statement[0].start()) + 1
    return matter.end


def _yaml_field(matter: FrontMatter, key: str) -> tuple[Span, list[Span]] | None:
    import yaml

    root: Any = yaml.compose(matter.source, yaml.SafeLoader)
    for name, value in reversed([] if root.flow_style else root.value):
        if name.value != key:
            continue
        is_list = isinstance(value.value, list)
        scalars = [_yaml_span(matter, item) for item in value.value] if is_list else []
        last = scalars[-1] if scalars and not value.flow_style else _yaml_span(matter, value)
        whole = Span(name.start_mark.index, last.end)
        # An alias stands for text elsewhere, and an anchor is text that others stand for.
        spans = [_yaml_span(matter, value), *scalars]
        shared = any(matter.source.startswith(("&", "!"), span.start) for span in spans)
        return None if shared else (whole, scalars)
    return None


def _yaml_span(matter: FrontMatter, node: Any) -> Span:
    start = node.start_mark.index
    return Span(start, start + len(matter.source[start : node.end_mark.index].rstrip()))


def _toml_field(matter: FrontMatter, key: str) -> tuple[Span, list[Span]] | None:
    for name, *rest in _toml_statements(matter.source):
        if name[0] == "[":
            break
        if name[0].strip("\"'") == key:
            if any(token[0] not in "[]=" and not token.lastgroup for token in rest):
                break
            scalars = [Span(*token.span()) for token in rest if token.lastgroup == "string"]
            return Span(name.start(), rest[-1].end()), scalars
    return None


def _toml_statements(source: str) -> Iterator[list[re.Match[str]]]:
    """The tokens of each statement in valid TOML. The standard parser keeps no positions."""
    depth = 0
    tokens: list[re.Match[str]] = []
    for token in _TOML_TOKEN.finditer(source):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if token[0] != "\n" and token.lastgroup != "comment":
            tokens.append(token)
        elif tokens and not depth:
            yield tokens
            tokens = []


def _unquoted(scalar: Prose, is_toml: bool) -> Prose:
    raw = scalar.text
    if raw.startswith(("|", ">")):
        return rewrite(scalar, [(0, len(raw.partition("\n")[0]), "")])
    if not raw.startswith(("'", '"')):
        return scalar
    width = 3 if is_toml and raw.startswith(raw[0] * 3) else 1
    inner = verbatim(raw[width:-width], scalar.start + width)
    if raw[0] == '"':
        escapes = _ESCAPE.finditer(inner.text)
        return rewrite(inner, [(*escape.span(), _unescaped(escape[0][1:])) for escape in escapes])
    doubled = () if is_toml else re.finditer("''", inner.text)
    return rewrite(inner, [(*quote.span(), "'") for quote in doubled])


def _unescaped(code: str) -> str:
    if code[0] in "xuU":
        return chr(int(code[1:], 16))
    return " " if code in _SPACE_ESCAPES else code if code in '"\\/' else ""
