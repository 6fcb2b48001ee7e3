"""Check a bullet's names against the body's."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache

from nutgraf.check.comparison import Comparison
from nutgraf.check.findings import Code, Finding
from nutgraf.check.roster import Roster, appears_in, root_of, roots_of
from nutgraf.check.slots import Contest, Mention, contests
from nutgraf.draft.model import Sentence
from nutgraf.language.names import Name, NameWord, is_common, names_in
from nutgraf.language.terms import terms_of
from nutgraf.language.wordlists import word_set

_SURE = 1.65
"""The doubt at which a name has changed. Writers swap "Riyadh" for "Saudi Arabia" freely."""
_CLOSE = 0.6
"""A bullet this like one sentence was copied from it, so its names should be in the story."""
_PRONOUN = re.compile(r"\b(?:[Hh](?:e|is|er|im)|[Ss]he|[Tt]he(?:y|ir|m)|[Ii]ts?)\b")


def check_names(comparison: Comparison) -> Iterator[Finding]:
    names = names_in(comparison.bullet.text)
    source = comparison.source
    if source and all(appears_in(w.text, source.text) for name in names for w in name.words):
        return
    roster = Roster(comparison.draft)
    unknown = {name: [w for w in name.words if not roster.knows(w.text)] for name in names}
    judge = _Judge(comparison, roster, frozenset(name for name in names if unknown[name]))
    for contest in contests(comparison, names, _bearers, agree=judge.agree, rivalry=judge.rivalry):
        if contest.rival and contest.doubt >= _SURE:
            yield judge.changed(contest.detail, contest.rival)
        elif words := unknown[contest.detail]:
            yield from _unsupported(comparison, contest, words)


@lru_cache(maxsize=4096)
def _bearers(text: str) -> tuple[Name, ...]:
    """A sentence's names, and its pronouns, since a bullet may put a name in a pronoun's place."""
    pronouns = (Name((NameWord(*match.span(), match[0]),)) for match in _PRONOUN.finditer(text))
    return (*names_in(text), *pronouns)


def _is_pronoun(name: Name) -> bool:
    return len(name.words) == 1 and bool(_PRONOUN.fullmatch(name.words[0].text))


def _is_speaker(name: Name, text: str) -> bool:
    terms = terms_of(text)
    tokens = terms.tokens_in(name.start, name.end)
    beside = terms.keys[max(0, tokens.start - 1) : tokens.stop + 1]
    return beside[-1] == ":" or not word_set("speech-verbs").isdisjoint(beside)


@dataclass(frozen=True, slots=True)
class _Judge:
    comparison: Comparison
    roster: Roster
    unknown: frozenset[Name]
    """The bullet's names with a word that is nowhere in the draft."""

    def agree(self, name: Name, other: Name) -> bool:
        if name in self.unknown:
            return False
        mine, theirs = roots_of(name), roots_of(other)
        is_short_form = theirs <= mine and root_of(name.words[-1].text) in theirs
        return mine <= theirs or is_short_form or _is_pronoun(other)

    def rivalry(self, name: Name, sentence: Sentence, other: Name) -> float | None:
        old = [word.text for word in name.words if not appears_in(word.text, sentence.text)]
        new = [w.text for w in other.words if not appears_in(w.text, self.comparison.bullet.text)]
        if not old or all(map(is_common, new)) or _is_pronoun(other):
            return None
        if all(any(self.roster.go_together(root_of(o), root_of(n)) for n in new) for o in old):
            return None
        is_in_part = len(new) < len(other.words) and len(old) < len(name.words)
        is_stranger = any(self.roster.is_used_once(root_of(w)) for w in new if not is_common(w))
        is_respelt = SequenceMatcher(None, old[-1][:40], new[-1][:40]).ratio() > 0.7
        is_label = self.comparison.bullet.text.startswith(":", name.end)
        if is_label and not (is_in_part or is_respelt or _is_speaker(other, sentence.text)):
            return None
        return (
            0.6 * (is_in_part or is_respelt or is_label)
            + (0.6 if len(old) == len(new) else 0.3) * is_stranger
            + 0.2 * (name in self.unknown)
        )

    def changed(self, name: Name, rival: Mention[Name]) -> Finding:
        old, new = self._differing(name, rival.detail)
        was = self.comparison.bullet.text[old.start : old.end]
        now = rival.sentence.text[new.start : new.end]
        return self.comparison.finding(
            Code.CHANGED_NAME,
            f"The bullet says “{was}” but the story says “{now}”",
            words=(old.start, old.end),
            related=[rival.sentence],
            replacement=now,
        )

    def _differing(self, name: Name, other: Name) -> tuple[Name, Name]:
        """The two names, without the words that they share at either end."""
        old, new = list(name.words), list(other.words)
        while len(old) > 1 and len(new) > 1 and old[-1].text == new[-1].text:
            del old[-1], new[-1]
        # The story's name may open with a title that the bullet has left out.
        places = {word.text: place for place, word in enumerate(new[:-1])}
        while len(old) > 1 and old[0].text in places:
            new = list(other.words[places[old.pop(0).text] + 1 : other.words.index(new[-1]) + 1])
        if len(old) == 1 and self.roster.stands_alone(new[-1].text):
            new = new[-1:]
        return Name(tuple(old)), Name(tuple(new))


def _unsupported(
    comparison: Comparison, contest: Contest[Name], words: list[NameWord]
) -> Iterator[Finding]:
    text, name = comparison.bullet.text, contest.detail
    # A column's byline is often kept in another system, and then nothing can confirm it.
    may_be_author = (
        comparison.draft.author is None and _is_speaker(name, text) and not re.search('["“]', text)
    )
    start, end = words[0].start, words[-1].end
    yield comparison.finding(
        Code.UNSUPPORTED_NAME,
        f"The story does not mention “{text[start:end]}”",
        words=(start, end),
        fails=comparison.closeness >= _CLOSE and not may_be_author,
    )
