"""The claims in a fact check, and the verdicts on them."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from nutgraf.context.quotations import Quoting
from nutgraf.draft.model import Draft, Role, Sentence
from nutgraf.language.wordlists import word_set
from nutgraf.language.words import stems_in

_CLAIM_LABEL = re.compile(
    r"(?:(?:the )?(?P<word>claim|statement|rumou?r|myth|quote)|what \w+ (?:said|claimed))(?:: ?|$)",
    re.IGNORECASE,
)
_SPEAKER_LABEL = re.compile(r"[A-Z][A-Z.'’ -]{2,40}(?:, [^:]{1,80})?: ")
_FINDING_LABEL = re.compile(
    r"(?:(?:the |our |\w+['’]s )?(?:facts?|verdict|rating|ruling|reality|truth|assessment|evidence"
    r"|conclusion|bottom line)|what we found)(?:: ?|$)",
    re.IGNORECASE,
)
_RULING = re.compile(
    r"(?:(?:This|That|It|The claim)(?: is|['’]s) |We rate (?:this|it|the)(?: claim)? )?"
    r"((?:(?:mostly|partly|half|not) )?(?:false|true|misleading|unproven|wrong|incorrect)"
    r"|missing context)(?:[.,;:]|$)",
    re.IGNORECASE,
)
_CLOSING_RULING = re.compile(
    r"(?:[^\"“”,]{1,30}, )?"
    r"(?:[Ww]e rate [^\"“”]{1,100}|[Tt]h(?:e|is) claim [^\"“”]{0,150}?is (?:\w+ )?)"
    r"(?i:true|false|misleading)\."
)
_VERDICT = re.compile(
    r"\b(?:false(?:ly|hoods?)?|untrue|wrong(?:ly)?|incorrect(?:ly)?|inaccurate(?:ly)?|misled"
    r"|mis(?:lead|stat|represent|us|quot|characteri[sz])\w+|exaggerat\w+|overstat\w+|distort\w+"
    r"|inflate[sd]?|unfounded|baseless|unsupported|unproven|debunked|deceptive|bogus|fabricated"
    r"|hoax|flawed|no (?:evidence|proof|basis|record)|without evidence|out of context|at odds with"
    r"|(?:is|was|are|were|s|not|t|mostly|half|partly)[ -](?:true|accurate|correct|right)"
    r"|correctly|accurately|checks out)\b",
    re.IGNORECASE,
)
_CLAIM_WORDS = frozenset(
    (
        "claim",
        "claims",
        "according",
        "post",
        "posts",
        "rumor",
        "rumour",
        "viral",
        "called",
        "accused",
    )
)
_EVIDENCE = re.compile(
    r"\b(?:data|figures|records|statistics|stud(?:y|ies)|audit|experts|economists|scientists"
    r"|researchers) (?:\w+ ){0,3}?(?:show|say|said|f[io]u?nd|suggest|indicat|put|give|agree|warn)"
    r"|\b[Aa]ccording to (?:[\w.'’]+ ){0,5}?(?:data|figures|records|statistics|study|audit)\b"
)
_LONGEST_VERDICT = 12
_LONGEST_HEADING = 16


@dataclass(frozen=True, slots=True)
class Claim:
    """A sentence of a fact check that gives what is being checked."""

    verdict: str
    """The words that judge it; empty if the draft has none short and certain enough to use."""
    label: str = ""
    """The word that the draft puts over it, such as "Claim"."""
    start: int = 0
    """Where the claim starts, after any label."""


def has_fact_check_labels(draft: Draft) -> bool:
    texts = [paragraph.text for paragraph in draft.paragraphs]
    return (
        any(text.startswith("THE FACTS:") for text in texts)
        or (any(map(_CLAIM_LABEL.match, texts)) and any(map(_FINDING_LABEL.match, texts)))
        or any(_CLOSING_RULING.fullmatch(sentence.text) for sentence in draft.sentences[-2:])
    )


def finding_start(text: str) -> int:
    """Where a sentence of a fact check starts, after a label such as "THE FACTS:"."""
    match = _FINDING_LABEL.match(text)
    return match.end() if match else 0


def verdict_words(text: str) -> set[str]:
    return {match[0].lower() for match in _VERDICT.finditer(text)}


def claims_in(draft: Draft, quotings: Sequence[Quoting], fallen: set[int]) -> dict[int, Claim]:
    """The sentences of a fact check that give a claim and do not judge it, by index."""
    claims = {}
    labels = _claim_paragraphs(draft)
    rulings = _rulings(draft, labels)
    for sentence, quoting in zip(draft.sentences, quotings, strict=True):
        index = sentence.index
        if sentence.paragraph in labels:
            label, own = labels[sentence.paragraph], _CLAIM_LABEL.match(sentence.text)
            ruling = rulings[sentence.paragraph] if label else ""
            claims[index] = Claim(ruling, label, own.end() if own else 0)
        elif _reports(sentence, quoting) and (index in fallen or not verdict_words(sentence.text)):
            judged = (
                not quoting.whole
                and index + 1 < len(quotings)
                and _is_bare_verdict(draft.sentences[index + 1], quotings[index + 1])
            )
            claims[index] = Claim(draft.sentences[index + 1].text if judged else "")
        elif index and _may_be_heading(draft, sentence.paragraph):
            claims[index] = Claim("")
    return claims


def _may_be_heading(draft: Draft, place: int) -> bool:
    """A fact check often sets a claim on a line of its own, unmarked, and then discusses it."""
    text = draft.paragraphs[place].text
    if text.count(" ") >= _LONGEST_HEADING or place + 1 == len(draft.paragraphs):
        return False
    discussion = draft.paragraphs[place + 1]
    shared = stems_in(text).intersection(discussion.words.stems)
    is_finding = _FINDING_LABEL.match(text) or _EVIDENCE.search(text) or verdict_words(text)
    return bool(shared) and len(discussion.text) > len(text) and not is_finding


def _reports(sentence: Sentence, quoting: Quoting) -> bool:
    keys = sentence.words.keys
    speaks = not (word_set("speech-verbs").isdisjoint(keys) and _CLAIM_WORDS.isdisjoint(keys))
    return quoting.whole or (
        (speaks or bool(quoting.quoted)) and not _EVIDENCE.search(sentence.text)
    )


def _is_bare_verdict(sentence: Sentence, quoting: Quoting) -> bool:
    """As "That is false." is: a judgement of the sentence before, and nothing else."""
    keys = sentence.words.keys
    return (
        len(keys) <= _LONGEST_VERDICT
        and not (quoting.quoted or sentence.withheld)
        and not {"that", "this", "it", "claim"}.isdisjoint(keys[:3])
        and bool(verdict_words(sentence.text))
    )


def _claim_paragraphs(draft: Draft) -> dict[int, str]:
    """Paragraphs under a label or heading such as "Claim", with that word; or under a name."""
    labels, heading = {}, ""
    for place, paragraph in enumerate(draft.paragraphs):
        label = _CLAIM_LABEL.match(paragraph.text)
        if _FINDING_LABEL.match(paragraph.text) or (paragraph.role is Role.SUBHEAD and not label):
            heading = ""
        elif label:
            labels[place] = (label["word"] or label[0].rstrip(": ")).capitalize()
            heading = labels[place] if label.end() == len(paragraph.text) else ""
        elif heading or _SPEAKER_LABEL.match(paragraph.text):
            labels[place] = heading
    return labels


def _rulings(draft: Draft, claims: Collection[int]) -> dict[int, str]:
    """For each claim's paragraph, the labelled one-word ruling that comes before the next claim."""
    rulings, ruling = {}, ""
    for place in reversed(range(len(draft.paragraphs))):
        text = draft.paragraphs[place].text
        if place in claims:
            rulings[place] = ruling
            ruling = ruling if place - 1 in claims else ""
        elif label := _FINDING_LABEL.match(text):
            rest = text[label.end() :] or "".join(
                p.text for p in draft.paragraphs[place + 1 : place + 2]
            )
            if match := _RULING.match(rest):
                ruling = match[1].capitalize()
    return rulings
