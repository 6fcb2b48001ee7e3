"""Which of the editor's documents are drafts."""

import re
from functools import lru_cache
from pathlib import Path, PurePath

from pygls.uris import to_fs_path, uri_scheme

from nutgraf.settings import Settings

_SCHEMES = ("file", "untitled")
_PROJECT_FILE = re.compile(
    r"""(agents|authors|change(log|s)|claude|cmakelists|code[-_]of[-_]conduct|contribut(ing|ors)
        |copying|licen[cs]e([-_](apache|bsd|gpl|mit))?|readme([-_].*)?|release[-_]notes
        |requirements(-dev|-test)?|robots|todo|commit_editmsg)(\..*)?
      # In lower case, these could be the slug of a story.
      | (?-i:HISTORY|INSTALL|NEWS|NOTICE|SECURITY|SUPPORT)(\..*)?""",
    re.IGNORECASE | re.VERBOSE,
)
_WILDCARDS = {"**/": "(.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}


def path_of(uri: str) -> Path | None:
    """The file behind a URI. Neovim gives an unnamed buffer a `file` URI with no path."""
    path = Path(to_fs_path(uri) or "")
    return path if path.name else None


def why_not_a_draft(
    uri: str, path: PurePath | None, settings: Settings, root: PurePath | None
) -> str | None:
    """`None` for a draft. Patterns are matched against the path below `root`."""
    if uri_scheme(uri) not in _SCHEMES:
        return "This document is not a file."
    if path is None:
        return None
    if _matches(settings.exclude, path, root):
        return "The exclude setting leaves this file out."
    if settings.include:
        included = _matches(settings.include, path, root)
        return None if included else "The include setting leaves this file out."
    return "This file is not a story." if _PROJECT_FILE.fullmatch(path.name) else None


def _matches(patterns: tuple[str, ...], path: PurePath, root: PurePath | None) -> bool:
    if not patterns:
        return False
    below = path.relative_to(root) if root and path.is_relative_to(root) else path
    return any(_compile(pattern).search(below.as_posix()) for pattern in patterns)


@lru_cache(maxsize=256)
def _compile(pattern: str) -> re.Pattern[str]:
    glob = pattern.removeprefix(".") if pattern.startswith("./") else pattern
    parts = re.split(r"(\*\*/|\*\*|\*|\?)", glob.strip("/"))
    body = "".join(_WILDCARDS.get(part) or re.escape(part) for part in parts)
    return re.compile(("^/?" if glob.startswith("/") else "(^|/)") + body + "(/|$)")
