"""Marks of unfinished copy: TK, XX, [CHECK] and their kin."""

import re
from functools import lru_cache

_PLACEHOLDER = re.compile(
    r"""
      \b(?:TK){1,8}\b | \b(?:tk){1,8}\b | \bTK[A-Z]{3,12}\b | \b(?:TODO|FIXME|CQ)\b
    | (?<![\w-])[$£€]?(?:X{2,6}|x{2,6})(?:[.,][Xx]{1,3})*(?![\w-]) | [$£€]X\b | \bX(?=%|\ percent)
    | \b\d{1,3},?[Xx]{2,3}\b | \?{3,} | (?<=[\w$]\ )_{3,} | (?i:\blorem\ ipsum\b)
    | \[\ ?(?i:check|confirm|verify|insert|add|need|needs|get|fill|update|fix|source|cite|citation
             |link|name|date|number|figure|quote|age|title|tbc|tbd|todo|cq|ck|sp)\b[^\[\]]{0,80}\]
    | \[\ ?\?+\ ?\] | \((?:CHECK|CONFIRM|VERIFY|TB[CD]|(?i:ck|sp\??))\??\)
    """,
    re.VERBOSE,
)
_ANY_SIGN = re.compile(r"TK|tk|TODO|FIXME|CQ|X|xx|\?\?|__|psum|PSUM|\[|\(")
"""Every placeholder has one of these, and they are ten times as quick to look for."""
# XX and XXX are Roman numerals too, and then follow what they number.
_NUMBERED = re.compile(
    r"\b(?:Bowl|Olympiad|Games|Chapter|Article|Title|Volume|Part|Section|Congress|Corps|Pope \w+) $"
)
_NAMES = ("TK Maxx", "XX chromosome", "CQ Roll Call")
# A bracket in a quotation is the writer's clarification: "we will [need] more".
_CLARIFICATION = re.compile(r"\[(?:need|needs|get|add|fill|fix|update|link)\b")


@lru_cache(maxsize=1024)
def placeholders_in(text: str) -> tuple[tuple[int, int], ...]:
    """Where `text` still waits for a fact."""
    if not _ANY_SIGN.search(text):
        return ()
    return tuple(
        match.span() for match in _PLACEHOLDER.finditer(text) if not _is_meant(text, match)
    )


def _is_meant(text: str, match: re.Match[str]) -> bool:
    start = match.start()
    if text.startswith(_NAMES, start):
        return True
    if match[0] in ("XX", "XXX"):
        return bool(_NUMBERED.search(text, max(0, start - 20), start))
    in_quotation = text.count('"', 0, start) % 2 or text.count("“", 0, start) > text.count(
        "”", 0, start
    )
    return bool(in_quotation and _CLARIFICATION.match(match[0]))
