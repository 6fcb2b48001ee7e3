"""The list of what is never promoted automatically: the shipped one, as a desk has edited it."""

import re
from dataclasses import dataclass
from functools import lru_cache

from nutgraf.errors import SettingsError
from nutgraf.language.wordlists import word_list

# A suicide bombing is an attack, and its means are the news.
_ATTACK = re.compile(r"\bsuicide[ -](?:car |truck )?(?:bomb|attack|vest|belt|blast|mission|squad)")


@dataclass(frozen=True, eq=False)
class NeverPromote:
    entries: tuple[tuple[re.Pattern[str], ...], ...]
    """Each entry's parts, all of which a sentence must have."""

    def matches(self, text: str) -> bool:
        return _matches(self, text)


@lru_cache(maxsize=8)
def never_promote(edits: tuple[str, ...]) -> NeverPromote:
    """The shipped list plus `edits`, in which `!name` takes a shipped group or phrase off it."""
    lifted = {edit[1:].strip().lower() for edit in edits if edit.startswith("!")}
    shipped = [line.split(": ") for line in word_list("never-promote")]
    known = {name for name, _ in shipped}
    known.update(phrase for _, entry in shipped for part in _parts(entry) for phrase in part)
    if unknown := sorted(lifted - known):
        raise SettingsError(f"neverPromote: !{unknown[0]} names nothing on the shipped list")
    entries = [
        [[phrase for phrase in part if phrase not in lifted] for part in _parts(entry)]
        for name, entry in shipped
        if name not in lifted
    ]
    entries += [_parts(edit) for edit in edits if not edit.startswith("!")]
    return NeverPromote(tuple(tuple(map(_pattern, parts)) for parts in entries if all(parts)))


def _parts(entry: str) -> list[list[str]]:
    return [
        [phrase.strip() for phrase in part.split("|") if phrase.strip(" *")]
        for part in _folded(entry).split(" + ")
    ]


def _pattern(phrases: list[str]) -> re.Pattern[str]:
    return re.compile(
        "|".join(
            # The boundary is tested after the phrase, so that the search can skip ahead by letter.
            rf"{re.escape(stem)}(?<!\w{re.escape(stem)})" + ("" if phrase != stem else r"(?!\w)")
            for phrase in phrases
            for stem in [phrase.rstrip("*")]
        )
    )


def _folded(text: str) -> str:
    return text.lower().replace("’", "'")


@lru_cache(maxsize=4096)
def _matches(terms: NeverPromote, text: str) -> bool:
    text = _ATTACK.sub("", _folded(text))
    return any(all(part.search(text) for part in entry) for entry in terms.entries)
