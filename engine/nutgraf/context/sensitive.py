"""The list of what is never promoted automatically: the shipped one, as a desk has edited it."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from nutgraf.errors import SettingsError
from nutgraf.language.wordlists import word_list

_WORD = re.compile(r"\w+\*?")
# A suicide bombing is an attack, and its means are the news.
_ATTACK = re.compile(r"\bsuicide (?=(?:car |truck )?(?:bomb|attack|vest|belt|blast|mission|squad))")

_Entry = Sequence[Sequence[str]]
"""Parts that a sentence must all have, each a choice of phrases."""


@lru_cache(maxsize=8)
def never_promote(edits: tuple[str, ...]) -> Callable[[str], bool]:
    """A test for sentences on the list. In `edits`, `!name` lifts a shipped group or phrase."""
    entries = [entry for entry in _entries(edits) if all(entry)]
    # Most sentences have no word that could start a match, and need no closer look.
    cues = {max(phrase.split(), key=len) for entry in entries for phrase in entry[0]}
    whole = {cue for cue in cues if not cue.endswith("*")}
    beginnings = [cue[:-1] for cue in cues - whole]

    @lru_cache(maxsize=1024)
    def matches(text: str) -> bool:
        text = text.lower().replace("*", " ")
        words = _WORD.findall(text)
        if whole.isdisjoint(words) and not any(cue in text for cue in beginnings):
            return False
        spaced = _ATTACK.sub("", f" {' '.join(words)} ")
        return any(all(_has(spaced, part) for part in entry) for entry in entries)

    return matches


def _entries(edits: Sequence[str]) -> list[_Entry]:
    shipped = [
        (name, _parts(entry))
        for name, entry in (line.split(": ") for line in word_list("never-promote"))
    ]
    known = {name for name, _ in shipped} | {
        p for _, entry in shipped for part in entry for p in part
    }
    lifted = {_phrase(edit): edit for edit in edits if edit.startswith("!")}
    if unknown := [edit for phrase, edit in lifted.items() if phrase not in known]:
        raise SettingsError(f"neverPromote: {unknown[0]} names nothing on the shipped list")
    kept: list[_Entry] = [
        [[phrase for phrase in part if phrase not in lifted] for part in entry]
        for name, entry in shipped
        if name not in lifted
    ]
    return kept + [_parts(edit) for edit in edits if not edit.startswith("!")]


def _parts(entry: str) -> _Entry:
    return [[*filter(None, map(_phrase, part.split("|")))] for part in entry.split(" + ")]


def _phrase(text: str) -> str:
    return " ".join(_WORD.findall(text.lower()))


def _has(spaced: str, phrases: Sequence[str]) -> bool:
    return any((f" {p[:-1]}" if p.endswith("*") else f" {p} ") in spaced for p in phrases)
