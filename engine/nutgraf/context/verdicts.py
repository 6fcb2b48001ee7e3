"""Claims that the story goes on to judge: in a fact check, or in the next sentence."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from nutgraf.context.quotations import Quoting
from nutgraf.draft.model import Draft, Role, Sentence
from nutgraf.language.wordlists import word_set
from nutgraf.language.words import words_of

_TURN = r"(?:(?:But|Yet|Except|Only|However|In fact|Actually|Of course|As it (?:turn(?:s|ed) out|happens)),? )?"
_CLAIM = (
    r"(?:(?:\w+ )?(?:claim|report|rumou?r|stor(?:y|ie)|account|figure|number|statement|assertion"
    r"|allegation|theor(?:y|ie)|information|post|video|image|photo|alert|announcement|tip|belief"
    r"|idea|prediction|estimate|assumption|charge|warning|message|toll|count)s?)"
)
_TRUE = r"(?:true|so|the case|correct|accurate|right|what happened)"
_FALSE = (
    r"(?:false|untrue|wrong|incorrect|inaccurate|mistaken|unfounded|baseless|bogus|fake|faked"
    r"|nonsense|misleading|premature|fabricated|made up|debunked|discredited|disproved|disproven"
    r"|retracted|withdrawn|corrected|revised|an? (?:\w+ )?(?:hoax|lie|myth|mistake|error|fabrication|false alarm"
    rf"|exaggeration)|(?:not|never|far from) (?:\w+ )?{_TRUE})"
)
_GAP = r"(?:[\w,]+ ){0,4}?"
_KNOCKS_DOWN = re.compile(
    rf"(?:^{_TURN}|\b(?:said|says?|confirmed|found|showed|admitted|determined) (?:that )?)"
    rf"(?:that|this|it|they|he|she|both|all of (?:that|it)|(?:th(?:at|is|e|ose|ese)|both) {_CLAIM})"
    r"(?:, \w+,)?(?:['’]s|['’]re| (?:\w+ )?(?:is|was|are|were|turn(?:s|ed) out|proved?|ha(?:s|ve|d)))"
    rf"(?: {_GAP}{_FALSE}|n['’]t (?:\w+ )?{_TRUE})"
    r"(?=[.,;:!]| [-–—]| (?:and|but|by|after|within|hours|minutes|later|because|on \w+day)\b|$)",
    re.IGNORECASE,
)
_FLAT_DENIAL = re.compile(
    rf"{_TURN}(?:(?:it|that|this|he|she|they|there) (?:is|was|were|are|did|does|do|has|have|had)(?: not|n['’]t)[.!]"
    r"|(?:not (?:so|true|quite|exactly|really|entirely)|wrong|false|nonsense|untrue)[.,!]"
    r"|(?:it|that|this) (?:never|did not|didn['’]t) happen"
    r"|nothing could be further|no such \w+ (?:exist|was|had|ever|took|happen|occur)"
    r"|there(?: is| was|['’]s) no (?:evidence|truth|basis|proof) (?:for|of|to|to support) (?:that|this|it|the claim)\b"
    r"|(?P<all>(?:none of (?:that|this|it|them|those \w+)|neither(?: \w+)?) (?:\w+ ){0,4}?(?:true|happened|correct|accurate)))",
    re.IGNORECASE,
)
_TAKEN_BACK = re.compile(
    rf"\b(?:later|since|then|quickly|soon) (?:retracted|withdrew|corrected|revised|recanted|walked back) (?:that|this|the|those|it|its|his|her)\b",
)
_INVENTED = re.compile(
    r"\b[Tt]he (?:whole |entire )?(?:incident|story|attack|account|episode|tale|kidnapping|robbery)"
    r" (?:was|had been|turned out to be) (?:fabricated|made up|invented|staged|a hoax)"
    r"|\b(?:admitted|confessed) (?:\w+ ){0,3}(?:ma(?:de|king) (?:it (?:all )?)?up|fabricat|invent)"
)
_KNOCKING_WORDS = frozenset(re.findall(r"[a-z]{3,}", f"{_FALSE} {_TAKEN_BACK.pattern}")) - {
    "the",
    "that",
    "this",
    "his",
    "her",
    "its",
    "from",
    "what",
    "then",
    "since",
} | {"n't", "staged", "invented", "admitted", "confessed"}
"""Most sentences have none of these, and so need no closer look."""
_LONGEST_KNOCK = 300
_LONGEST_TALE = 6

_CLAIM_LABEL = re.compile(
    r"(?i:(?:the )?(?P<word>claim|statement|rumou?r|myth|quote)|what (?:was|\w+) (?:said|claimed))(?:: ?|$)"
)
_SPEAKER_LABEL = re.compile(r"[A-Z][A-Z.'’ -]{2,40}(?:, [^:]{1,80})?: ")
_FINDING_LABEL = re.compile(
    r"(?i:(?:the |our |ap['’]s )?(?:facts?|verdict|rating|ruling|reality|truth|assessment|evidence|conclusion|bottom line)|what we found)(?:: ?|$)"
)
_VERDICT = re.compile(
    r"\b(?:false(?:ly|hoods?)?|untrue|wrong(?:ly)?|incorrect(?:ly)?|inaccurate(?:ly)?|mislead\w+|misled"
    r"|mis(?:stat|represent|us|quot|characteri[sz])\w+|exaggerat\w+|overstat\w+|inflate[sd]?|distort\w+"
    r"|unfounded|baseless|unsupported|unproven|debunked|deceptive|bogus|fabricated|hoax|flawed"
    r"|no (?:evidence|proof|basis|record)|without evidence|out of context|at odds with"
    r"|(?:is|was|are|were|['’]s|not|n['’]t|mostly|half|partly)[ -](?:true|accurate|correct|right)"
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
    r"\b(?:data|figures|records|statistics|study|studies|experts|economists|scientists|researchers|audit)\b"
)
_LONGEST_VERDICT = 12
_LONGEST_HEADING = 16


class _Reach(Enum):
    """How much of what comes before it a sentence knocks down."""

    SENTENCE = auto()
    PARAGRAPH = auto()
    TALE = auto()


@dataclass(frozen=True, slots=True)
class Claim:
    """A sentence of a fact check that gives what is being checked."""

    verdict: str
    """The words that judge it; empty if the draft has none short and certain enough to use."""
    label: str = ""
    """The word that the draft puts over it, such as "Claim"."""
    start: int = 0
    """Where the claim starts, after any label."""


def knocked_down(draft: Draft, quotings: Sequence[Quoting]) -> set[int]:
    """The sentences that a later one says are false, and the sentences that say no more than so."""
    fallen: set[int] = set()
    sentences = draft.sentences
    for sentence, quoting in zip(sentences[1:], quotings[1:], strict=True):
        reach = _knock(sentence.text)
        if reach is None or 0 in quoting.quoted:
            continue
        if reach is _Reach.TALE:
            tale = sentences[max(sentence.index - _LONGEST_TALE, 1) : sentence.index]
            fallen.update(each.index for each in tale if not verdict_words(each.text))
            continue
        first = sentence.index - 1
        while (
            first
            and sentences[first - 1].paragraph == sentences[first].paragraph
            and (reach is _Reach.PARAGRAPH or quotings[first].opened or quotings[first].whole)
            and first - 1 not in fallen
        ):
            first -= 1
        fallen.update(range(first, sentence.index + 1))
    return fallen


@lru_cache(maxsize=4096)
def _knock(text: str) -> _Reach | None:
    text = text[:_LONGEST_KNOCK]
    if match := _FLAT_DENIAL.match(text):
        return _Reach.PARAGRAPH if match["all"] else _Reach.SENTENCE
    if _KNOCKING_WORDS.isdisjoint(words_of(text).keys):
        return None
    if _KNOCKS_DOWN.search(text) or _TAKEN_BACK.search(text):
        return _Reach.SENTENCE
    return _Reach.TALE if _INVENTED.search(text) else None


def has_fact_check_labels(draft: Draft) -> bool:
    texts = [paragraph.text for paragraph in draft.paragraphs]
    return sum(text.startswith("THE FACTS:") for text in texts) > 0 or (
        any(map(_CLAIM_LABEL.match, texts)) and any(map(_FINDING_LABEL.match, texts))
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
        elif index and _may_be_heading(draft.paragraphs[sentence.paragraph].text):
            claims[index] = Claim("")
    return claims


def _may_be_heading(paragraph: str) -> bool:
    """A fact check often sets a claim on a line of its own, with nothing to mark it as one."""
    is_finding = (
        _FINDING_LABEL.match(paragraph) or _EVIDENCE.search(paragraph) or verdict_words(paragraph)
    )
    return paragraph.count(" ") < _LONGEST_HEADING and not is_finding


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


_RULING = re.compile(
    r"(?:(?:This|That|It|The claim)(?: is|['’]s) |We rate (?:this|it|the)(?: claim)? )?"
    r"((?:(?:mostly|partly|half|not) )?(?:false|true|misleading|unproven|wrong|incorrect)|missing context)(?:[.,;:]|$)",
    re.IGNORECASE,
)
