"""Tell what kind of copy a draft is from its labels: front matter, path, headline and notes."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from pathlib import PurePath

from nutgraf.context.quotations import Quoting
from nutgraf.context.signatures import SHORTEST_COLUMN, Signature
from nutgraf.draft.model import Draft, Role


class Kind(StrEnum):
    NEWS = "news"
    OPINION = "opinion"
    FACT_CHECK = "fact check"
    LIVE = "live"
    LIST = "list"
    INTERVIEW = "interview"
    FEATURE = "feature"


_LABEL_KEYS = (
    "section",
    "type",
    "kind",
    "category",
    "categories",
    "tags",
    "layout",
    "kicker",
    "desk",
    "format",
    "genre",
)
_FOLDERS = 3
"""Folders further up belong to the writer's machine, and say nothing of the story."""
_LONGEST_KICKER = 30
_LABEL_BREAK = re.compile(r"[:|\[\]()]| [-–—] ")
_OPINION = re.compile(
    r"(?:guest )?(?:opinions?|op ?eds?|columns?|columnists?|editorials?|commentary|commentaries"
    r"|viewpoints?|(?:our|my) view)|comment|comment is free|guest essay"
)
_EDITORIAL = re.compile(r"editorials?|our view")
_FEATURE = re.compile(
    r"features?|profiles?|essays?|long ?reads?|magazine|reviews?|analysis|obituar(?:y|ies)"
)
_FACT_CHECK = re.compile(r"(?:\w+ )?(?:fact ?check(?:s|er)?|reality check)|fact ?checking .*")
_CALLS_OUT = re.compile(
    r"\b(?:makes?|repeats?|made) (?:[\w,]+ ){0,3}(?:false|misleading) (?:claim|statement)"
    r"|\bfalsely (?:says|claims)|^debunking\b",
    re.IGNORECASE,
)
_NAME = r"[A-Z][\w'’-]+(?: (?:(?:van|von|de|der) )*[A-Z][\w'’.-]*){1,3}"
_OPINION_NOTE = re.compile(
    r"(?:opinions|views) expressed (?:by columnists|(?:here |in this (?:\w+ )?\w+ )?"
    rf"are (?:solely )?(?:those of (?P<name>{_NAME}(?:(?:, {_NAME})* and {_NAME})?)"
    r"|those|his|her|the))"
)
_OWN_VOICE = frozenset(("i", "my", "me", "we", "our", "should", "must", "let"))
_VOICED_SHARE = 0.2
_FEWEST_VOICED = 5


def is_labelled_opinion(draft: Draft, path: PurePath | None) -> bool:
    return (
        draft.front_matter.get("opinion") is True
        or _is_labelled(_OPINION, draft, path)
        or any(_OPINION_NOTE.search(text) for text in _notes(draft))
    )


def is_by_a_guest(draft: Draft, signatures: Sequence[Signature]) -> bool:
    """A story that is only begun may not have come back yet to someone whom it names."""
    return len(draft.sentences) >= SHORTEST_COLUMN and any(each.is_guest for each in signatures)


def is_labelled_fact_check(draft: Draft, path: PurePath | None) -> bool:
    return _is_labelled(_FACT_CHECK, draft, path) or bool(_CALLS_OUT.search(draft.title or ""))


def is_labelled_feature(draft: Draft, path: PurePath | None) -> bool:
    return _is_labelled(_FEATURE, draft, path)


def columnist(draft: Draft, path: PurePath | None, signatures: Sequence[Signature]) -> str | None:
    """Whose opinions a column's are: the byline's, a note's, or an unsigned editorial's own."""
    if draft.author:
        return draft.author
    for text in _notes(draft):
        if (match := _OPINION_NOTE.search(text)) and match["name"]:
            return match["name"].rstrip(".")
    if signatures:
        return " and ".join(each.name for each in signatures)
    return "Editorial" if _is_labelled(_EDITORIAL, draft, path) else None


def opinion_heading(draft: Draft) -> str | None:
    """The part of the headline that marks it as opinion."""
    parts = (part.strip() for part in _LABEL_BREAK.split(draft.title or ""))
    return next((part.capitalize() for part in parts if _OPINION.fullmatch(part.lower())), None)


def is_voiced(draft: Draft, quotings: Sequence[Quoting]) -> bool:
    """Whether the writer often speaks as "I" or "we", or says what should be."""
    voiced = sum(
        any(
            key in _OWN_VOICE and place not in quoting.quoted and keys[place - 1] != "you"
            for place, key in enumerate(keys)
        )
        for sentence, quoting in zip(draft.sentences, quotings, strict=True)
        if not _OWN_VOICE.isdisjoint(keys := sentence.words.keys) and "said" not in keys
    )
    return voiced >= max(_FEWEST_VOICED, _VOICED_SHARE * len(draft.sentences))


def _notes(draft: Draft) -> list[str]:
    ends = (*draft.paragraphs[:3], *draft.paragraphs[-3:])
    return [paragraph.text for paragraph in ends if paragraph.role is not Role.TEASER]


def _is_labelled(pattern: re.Pattern[str], draft: Draft, path: PurePath | None) -> bool:
    return any(
        pattern.fullmatch(re.sub(r"[-_‑]", " ", label).strip().lower())
        for label in _labels(draft, path)
    )


def _labels(draft: Draft, path: PurePath | None) -> Iterator[str]:
    for key in _LABEL_KEYS:
        value = draft.front_matter.get(key)
        values = value if isinstance(value, list | tuple) else [value]
        yield from (each for each in values if isinstance(each, str))
    if path:
        # A folder named "editorial" usually holds all of a newsroom's copy.
        yield from (name for name in path.parent.parts[-_FOLDERS:] if name.lower() != "editorial")
        words = [word for word in re.split(r"[-_. ]", path.stem) if not word.isdigit()]
        if words[1:2] not in (["poll"], ["polls"]):
            yield from (" ".join(words[:length]) for length in (1, 2))
    for kicker in draft.paragraphs[:2]:  # ANALYSIS/OPINION:
        if len(kicker.text) <= _LONGEST_KICKER and kicker.text.isupper():
            yield from kicker.text.rstrip(":").split("/")
    if draft.title:
        parts = _LABEL_BREAK.split(draft.title)
        yield from parts if len(parts) > 1 or draft.title.lower().startswith("fact") else ()
