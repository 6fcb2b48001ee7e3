"""Who wrote a piece that has no byline, from its headline or from a line that names the writer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nutgraf.context.people import SUFFIXES, given_names, is_person_noun, name_runs
from nutgraf.context.referents import PRONOUNS
from nutgraf.draft.model import Draft, Role
from nutgraf.draft.sentences import ends_sentence, sentence_bounds
from nutgraf.language.names import is_common
from nutgraf.language.wordlists import word_set
from nutgraf.language.words import Words, words_of

_OPENING = re.compile(r"(?:Editor['’]s [Nn]ote: )?\W{0,3}")
_AFTER_THE_NAME = re.compile(
    r"(?P<aside>(?:, [^:\"“]{1,160}?,| \([^()]{1,40}\))?) "
    r"(?:(?P<has_job>is|serves as|served as|was)(?= )|writes|teaches|covers|represents|serves on"
    r"|(?:can|may) be (?:reached|contacted))|['’]s? (?:latest|new|newest|most recent) book is "
)
_REPORTERS = frozenset(("reporter", "correspondent", "journalist", "producer", "editor", "writer"))
_HEADLINE_BREAK = re.compile(r"(:|[-–—|] |, [Bb]y )")
_NAME_LINE = re.compile(r"[-–— ]*(?P<name>(?P<given>\w+)(?: [A-Z]\.)?(?: [A-Z][\w'’-]+){1,2})")
_SHOUTED = re.compile(r"[A-Z]{4,}")
_SPEAKS = frozenset(("said", "says", "told"))
SHORTEST_COLUMN = 10
_LONGEST_TITLE = 2
_JOB_WITHIN = 10
_LONGEST_BIO = 5
"""In sentences, for each end of the draft."""


@dataclass(frozen=True, slots=True)
class Signature:
    name: str
    is_guest: bool = False
    """The writer is named in the headline or has a job outside the newsroom: this is a column."""
    sentences: range = range(0)
    """The part of the body that is about the writer."""


def signatures_in(draft: Draft) -> list[Signature]:
    """From "Nora Quill is a coach" at either end, or else from "Nora Quill: Keep the pool"."""
    bios = list(_bios(draft))
    apart = {index for bio in bios for index in bio.sentences}

    def is_subject(signature: Signature) -> bool:
        """A piece that goes on about someone is not by them. A line with no stop is a byline."""
        names = [name for name in signature.name.split() if name not in SUFFIXES]
        # The last word of "Nora Quill Memoir" is no surname.
        surnames = {names[-1], *(name for name in names[1:] if name.istitle() and name.isalpha())}
        rest = (s for s in draft.sentences if s.index not in apart)
        rest = (s for s in rest if not surnames.isdisjoint(s.words.tokens))
        return any(ends_sentence(sentence.text) for sentence in rest)

    for found in (bios, list(_in_headline(draft.title or "")), list(_name_lines(draft))):
        if found and not any(map(is_subject, found)):
            return list({each.name: each for each in found}.values())
    return []


def _bios(draft: Draft) -> Iterator[Signature]:
    sentences = draft.sentences
    for paragraph in (*draft.paragraphs[:3], *draft.paragraphs[-3:]):
        if paragraph.role is Role.NOTE and _bio(paragraph.text):
            parts = (paragraph.text[start:end] for start, end in sentence_bounds(paragraph.text))
            yield from filter(None, map(_bio, parts))
    if len(sentences) < 2:
        return
    if (bio := _bio(sentences[0].text)) and _is_set_apart(draft, bio):
        yield Signature(bio.name, bio.is_guest, range(1))
    foot = sentences[max(len(sentences) - _LONGEST_BIO, 1) :]
    # Whoever is quoted after being introduced is a source.
    spoken = max((s.index for s in foot if not _SPEAKS.isdisjoint(s.words.keys)), default=0)
    is_open = False
    for sentence in foot:
        is_open |= sentence.paragraph != sentences[sentence.index - 1].paragraph
        if is_open and sentence.index > spoken and (bio := _bio(sentence.text)):
            yield Signature(bio.name, bio.is_guest, range(sentence.index, len(sentences)))


def _is_set_apart(draft: Draft, bio: Signature) -> bool:
    """A story that opens on "Nora Quill is a coach" has no disclaimer, and goes on about her."""
    first, second, *rest = draft.sentences
    following = draft.paragraphs[first.paragraph + 1 : first.paragraph + 3]
    if any(each.role is Role.BOILERPLATE and " expressed " in each.text for each in following):
        return True
    return (
        len(draft.sentences) >= SHORTEST_COLUMN
        and second.paragraph != first.paragraph
        and PRONOUNS.keys().isdisjoint(second.words.keys)
        and not any(bio.name.split()[0] in each.words.tokens for each in (second, *rest))
    )


def _name_lines(draft: Draft) -> Iterator[Signature]:
    """A name on a line of its own, first or last, with no "By"."""
    for paragraph in (*draft.paragraphs[:2], *draft.paragraphs[-1:]):
        match = _NAME_LINE.fullmatch(paragraph.text)
        if match and match["given"] in given_names():
            yield Signature(match["name"])


def _bio(text: str) -> Signature | None:
    text = _OPENING.sub("", text, count=1)
    words, runs = words_of(text), name_runs(text)
    if not runs or runs[0].start > (_LONGEST_TITLE if runs[0].titled else 0):
        return None
    run = runs[0]
    name = " ".join(words.tokens[run.start : run.end])
    is_name = run.titled if run.is_bare else _is_name(words.tokens[run.start : run.end])
    match = is_name and _AFTER_THE_NAME.match(text.partition(name)[2])
    if not match:
        return None
    rest = words_of(match.string[match.end() :])
    jobs = _jobs(rest) if match["has_job"] else set()
    if match["has_job"] and not jobs:
        return None
    jobs |= _jobs(words_of(match["aside"] or ""))
    return Signature(name, bool(jobs - {"author"}) and _REPORTERS.isdisjoint(jobs))


def _jobs(words: Words) -> set[str]:
    """The nouns for a person in "a coach and author", but none in "visiting the mayor"."""
    keys = [key.rstrip(".") for key in words.keys[:_JOB_WITHIN]]
    if not keys or keys[0].endswith(("ing", "ed", "ly")) or keys[0] in ("also", "not", "now"):
        return set()
    return {key.split("-")[0] for key in keys if is_person_noun(key.removesuffix("-in-chief"))}


def _in_headline(title: str) -> Iterator[Signature]:
    """A name at the end signs a reporter's story too, so only one that leads in is a guest's."""
    parts = _HEADLINE_BREAK.split(title)
    for place in range(0, len(parts), 2):
        label, is_last = parts[place].strip(), place == len(parts) - 1
        if is_last and (not place or parts[place - 1] == ":"):
            break
        words = words_of(label.title() if label.isupper() else label)
        start = next((p for p, key in enumerate(words.keys) if not is_person_noun(key)), 0)
        names = words.tokens[start:]
        is_phrase = any(
            len(name) > 1 and name.lower() in word_set("stop-words") for name in names[1:]
        )
        if len(names) > 1 and names[0] in given_names() and _is_name(names) and not is_phrase:
            yield Signature(" ".join(names), is_guest=not is_last)
        elif not is_last and _SHOUTED.fullmatch(label) and not is_common(names[0]):
            yield Signature(names[0])


def _is_name(names: Sequence[str]) -> bool:
    is_first_name = names[0] in given_names() or not is_common(names[0])
    return is_first_name and len(names) <= 4 and names[-1][0].isupper()
