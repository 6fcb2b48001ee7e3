"""Check a bullet's names against the body's."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache

from nutgraf.check.comparison import MOST_DETAILS, Comparison
from nutgraf.check.findings import Finding
from nutgraf.check.roster import Roster, appears_in, forms_of
from nutgraf.check.slots import Mention, contests
from nutgraf.context.bodies import body_called, is_short_name
from nutgraf.context.people import person_nouns
from nutgraf.draft.model import Sentence
from nutgraf.finding_codes import Code
from nutgraf.language.names import Name, NameWord, is_common, names_in
from nutgraf.language.terms import terms_of
from nutgraf.language.wordlists import word_set
from nutgraf.language.words import words_of

_SUSPECT = 1.4
"""The doubt at which a name has changed, in a bullet that was cut from its source."""
_SURE = 2.05
"""The same in a paraphrase, where a writer may put "Riyadh" for "Saudi Arabia"."""
_CLOSE = 0.67
"""A bullet this like one sentence was copied from it, so its names should be in the story."""
_RESPELT = 0.7
_OPENING = re.compile(r"[A-Z][a-z]{2,}\b")
_PRONOUN = re.compile(r"\b(?:[Hh](?:e|is|er|im)|[Ss]he|[Tt]he(?:y|ir|m)|[Ii]ts?)\b")


def check_names(comparison: Comparison) -> Iterator[Finding]:
    roster = Roster(comparison.draft)
    source = comparison.source.text if comparison.source else ""
    names = [
        name
        for name in _names_of(comparison, roster)[:MOST_DETAILS]
        if not all(appears_in(word.text, source) for word in name.words)
        and not _is_fuller_form(comparison, name, source)
    ]
    unknown = {name: [w for w in name.words if not roster.knows(w.text)] for name in names}
    judge = _Judge(comparison, roster, frozenset(name for name in names if unknown[name]))
    for contest in contests(comparison, names, _bearers, agree=judge.agree, rivalry=judge.rivalry):
        if contest.rival and contest.doubt >= _SUSPECT:
            is_sure = comparison.is_cutting or contest.doubt >= _SURE
            is_gone = unknown[contest.detail] and (
                _must_be_known(comparison, contest.detail)
                or _is_corrected(contest.detail, contest.rival.detail)
            )
            yield judge.changed(contest.detail, contest.rival, fails=is_sure or bool(is_gone))
        elif words := unknown[contest.detail]:
            yield _unsupported(comparison, contest.detail, words)


def _is_fuller_form(comparison: Comparison, name: Name, source: str) -> bool:
    """Whether it is what the body elsewhere calls a person or a body that the source names."""
    text, sentences = comparison.bullet.text[name.start : name.end], comparison.draft.sentences
    surname = name.words[-1].text
    adds_titles = all(_is_title(word.text) or appears_in(word.text, source) for word in name.words)
    # An opening "Stone" may be a mere word, and so is not among the source's names.
    if adds_titles or words_of(source).tokens[:1] == (surname,):
        return not _is_title(surname) and any(text in sentence.text for sentence in sentences)
    shorts = filter(is_short_name, words_of(source).tokens)
    return any((body := body_called(short, sentences)) and text in body.name for short in shorts)


def _names_of(comparison: Comparison, roster: Roster) -> list[Name]:
    """The bullet's names, with an opening word that only its neighbours show to be part of one."""
    text, source = comparison.bullet.text, comparison.source
    names = [name for name in names_in(text) if not _is_heading(comparison, name)]
    match = _OPENING.match(text)
    if not match or not is_common(match[0]) or not terms_of(match[0]).stems[0].isalpha():
        return names
    opening = NameWord(*match.span(), match[0])
    if names and names[0].start == opening.end + 1:
        # "Harbor Bridge", but not "Embattled Okafor"
        if all(is_common(word.text) for word in names[0].words):
            names[0] = Name((opening, *names[0].words))
    elif (
        source and opening.text not in source.text and _is_surname(opening.text, comparison, roster)
    ):
        names.insert(0, Name((opening,)))
    return names


def _is_surname(word: str, comparison: Comparison, roster: Roster) -> bool:
    """Whether the "Baker" of "Baker says" is a person: the body has it so, or has lost it."""
    is_lost = comparison.is_cutting and not roster.has(word)
    return roster.stands_alone(word) or (is_lost and not word.endswith("s") and not _is_title(word))


def _is_heading(comparison: Comparison, name: Name) -> bool:
    """Whether it is a label for a columnist or a list's item, which no sentence need name."""
    context, source = comparison.context, comparison.source
    if name.end > comparison.bullet.text.find(": "):
        return False
    item = context.items.get(source.index) if source else None
    heading = f"{context.columnist or comparison.draft.author or ''} {item.name if item else ''}"
    return all(appears_in(word.text, heading) for word in name.words)


@lru_cache(maxsize=1024)
def _bearers(text: str) -> tuple[Name, ...]:
    """A sentence's names, and its pronouns, since a bullet may put a name in a pronoun's place."""
    pronouns = (Name((NameWord(*match.span(), match[0]),)) for match in _PRONOUN.finditer(text))
    return (*names_in(text), *pronouns)


def _is_pronoun(name: Name) -> bool:
    return len(name.words) == 1 and bool(_PRONOUN.fullmatch(name.words[0].text))


def _is_title(word: str) -> bool:
    return word.lower() in person_nouns() or word in word_set("titles-before-names")


def _has_all(words: Sequence[NameWord], wanted: Iterable[NameWord]) -> bool:
    return all(any(forms_of(one.text) & forms_of(word.text) for word in words) for one in wanted)


def _differs_in_part(name: Name, other: Name, old: str, new: str) -> bool:
    """Whether the names share a word, with `old` and `new` on the same side of it."""
    mine, theirs = ([word.text for word in each.words] for each in (name, other))
    return any(
        (mine.index(old) < mine.index(word)) == (theirs.index(new) < theirs.index(word))
        for word in set(mine).intersection(theirs)
    )


def _is_corrected(name: Name, other: Name) -> bool:
    """Whether a first name and surname differ in just one of the two."""
    mine, theirs = (
        [word.text for word in each.words if not _is_title(word.text)] for each in (name, other)
    )
    is_pair = len(mine) == len(theirs) == 2
    return is_pair and (mine[0] == theirs[0]) != (mine[1] == theirs[1])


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
        untitled = [word for word in other.words if not _is_title(word.text)]
        is_short_form = _has_all(other.words, name.words[-1:]) and _has_all(name.words, untitled)
        return is_short_form or _has_all(other.words, name.words) or _is_pronoun(other)

    def rivalry(self, name: Name, sentence: Sentence, other: Name) -> float | None:
        text, roster = self.comparison.bullet.text, self.roster
        old = [word.text for word in name.words if not appears_in(word.text, sentence.text)]
        new = [word.text for word in other.words if not appears_in(word.text, text)]
        if not old or all(map(_is_title, new)) or _is_pronoun(other):
            return None
        if all(any(roster.go_together(mine, theirs) for theirs in new) for mine in old):
            return None
        is_edited = _differs_in_part(name, other, old[0], new[0])
        kept = (word.text for word in name.words if word.text not in old)
        if not is_edited and not all(is_common(word) or _is_title(word) for word in kept):
            return None  # The sentence has the name, in a shorter form and in another place.
        if not is_edited and other.words[-1].text not in new:
            return None  # The bullet has the other name too.
        is_edited |= SequenceMatcher(None, old[-1][:40], new[-1][:40]).ratio() > _RESPELT
        if text.startswith(":", name.end):
            if not (is_edited or _is_speaker(other, sentence.text)):
                return None
            is_edited = True
        # A name that the story uses nowhere else is seldom another way to say the bullet's.
        is_stranger = any(roster.is_used_once(word) and not is_common(word) for word in new)
        return (
            0.6 * is_edited
            + (0.6 if len(old) == len(new) else 0.3) * is_stranger
            + 0.2 * (name in self.unknown)
            + self._kinship(name, sentence, other)
        )

    def _kinship(self, name: Name, sentence: Sentence, other: Name) -> float:
        """One person in another's place is a change. "NATO" for its spokesman is a paraphrase."""
        cast = self.comparison.context.cast
        if name in self.unknown or not cast.mentions(sentence.text[other.start : other.end]):
            return 0
        return 0.4 if cast.mentions(self.comparison.bullet.text[name.start : name.end]) else -0.2

    def changed(self, name: Name, rival: Mention[Name], *, fails: bool) -> Finding:
        old, new = self._differing(name, rival.detail)
        was = self.comparison.bullet.text[old.start : old.end]
        now = rival.sentence.text[new.start : new.end]
        return self.comparison.finding(
            Code.CHANGED_NAME,
            f"The bullet says “{was}” but the story says “{now}”",
            words=(old.start, old.end),
            related=[rival.sentence],
            replacement=now,
            fails=fails,
        )

    def _differing(self, name: Name, other: Name) -> tuple[Name, Name]:
        """The two names, without the words that they share at either end."""
        old, new = list(name.words), list(other.words)
        while len(old) > 1 and len(new) > 1 and old[-1].text == new[-1].text:
            del old[-1], new[-1]
        while len(old) > 1 and any(word.text == old[0].text for word in new[:-1]):
            del old[0]
        # What the bullet has just before, such as a title, must not come twice.
        before = re.findall(r"[\w'’]+", self.comparison.bullet.text[: old[0].start])[-1:]
        shared = [place for place, word in enumerate(new[:-1]) if word.text in before]
        new = new[shared[-1] + 1 :] if shared else new
        if len(old) == 1 and self.roster.stands_alone(new[-1].text):
            new = new[-1:]
        return Name(tuple(old)), Name(tuple(new))


def _unsupported(comparison: Comparison, name: Name, words: list[NameWord]) -> Finding:
    start, end = words[0].start, words[-1].end
    return comparison.finding(
        Code.UNSUPPORTED_NAME,
        f"The story does not mention “{comparison.bullet.text[start:end]}”",
        words=(start, end),
        fails=_must_be_known(comparison, name),
    )


def _must_be_known(comparison: Comparison, name: Name) -> bool:
    text, source = comparison.bullet.text, comparison.source
    # A column's byline is often kept in another system, and then nothing can confirm it.
    is_own_story = source is not None and "i" in terms_of(source.text).keys
    may_be_author = comparison.draft.author is None and (is_own_story or _is_speaker(name, text))
    rest = comparison.terms.content - terms_of(text[name.start : name.end]).content
    is_all_it_adds = source is not None and rest <= terms_of(source.text).content
    return (comparison.closeness >= _CLOSE or is_all_it_adds) and not may_be_author
