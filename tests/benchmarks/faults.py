"""Faults to plant in a bullet's source. They use none of the checker's own readers."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
SMALL = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
NEW_NAMES = ("Okonjo", "Varga", "Lindqvist", "Tanaka", "Moreau", "Castellano", "Whitlock", "Nasser")
CALENDAR = re.compile(r"\w+day|Jan|Feb|Mar(ch|$)|Apr|May$|June?$|July?$|Aug|Sept|Oct|Nov|Dec")
NUMBER = re.compile(rf"(?<![\w.,:/])(?:\d+(?:[.,]\d+)*|(?i:{'|'.join(SMALL)}))(?![\w:/])")
PROPER = re.compile(r"\b[A-Z][a-z]{2,}\b(?![.'’]\w\w|\. )")
NEGATED = re.compile(r"(?: not| never|(?<!ca)(?<!wo)n['’]t) (?!only|just)(\w+)")
STATED = re.compile(
    r"\b(is|are|was|were|has|have|had|will|would|could|should|can) (?!no|never|only|just)"
    r"(?:been |be |an? |the )?\w+"
)


@dataclass(frozen=True)
class Fault:
    """Put `text` in place of `source[start:end]`."""

    start: int
    end: int
    text: str


def shared(pattern: re.Pattern[str], bullet: str, source: str) -> list[re.Match[str]]:
    """The matches that the source has once, and that the bullet has too."""
    wanted = {match[0].lower() for match in pattern.finditer(bullet)}
    found = list(pattern.finditer(source))
    spellings = [match[0].lower() for match in found]
    return [m for m in found if m[0].lower() in wanted and spellings.count(m[0].lower()) == 1]


def pick(faults: Iterable[Fault], random: Random) -> Fault | None:
    return random.choice(list(faults) or [None])


def change_figure(bullet: str, source: str, body: str, random: Random) -> Fault | None:
    def another(old: str) -> str:
        if old.lower() in SMALL:
            new = random.choice([word for word in SMALL if word != old.lower()])
            return new.capitalize() if old.istitle() else new
        if re.fullmatch(r"(19|20)\d\d|\d\d?", old):
            return str(abs(int(old) + random.choice((-3, -1, 1, 3, 7))) or 9)
        # A longer figure moves by more than rounding could explain.
        value = float(re.sub(r",|\.(?=.*\.)", "", old)) * random.choice((0.6, 0.75, 1.6, 2.1))
        return f"{value + 0.1:.1f}" if "." in old else f"{value:,.0f}"

    changes = ((m, another(m[0])) for m in shared(NUMBER, bullet, source))
    return pick((Fault(*m.span(), new) for m, new in changes if new != m[0]), random)


def change_weekday(bullet: str, source: str, body: str, random: Random) -> Fault | None:
    faults = (
        Fault(*match.span(), day)
        for match in shared(re.compile("|".join(WEEKDAYS)), bullet, source)
        for day in WEEKDAYS
        if day != match[0]
    )
    return pick(faults, random)


def is_name(word: str, body: str) -> bool:
    """Capitalised inside a sentence, and never in lower case in the story."""
    inside = re.search(rf"[\w,] {word}\b", body)
    return bool(inside) and not CALENDAR.match(word) and not re.search(rf"\b{word.lower()}\b", body)


def change_name(bullet: str, source: str, body: str, random: Random) -> Fault | None:
    """One word of a name becomes a word that the story does not have."""
    names = (match for match in shared(PROPER, bullet, source) if is_name(match[0], body))
    return pick((Fault(*match.span(), random.choice(NEW_NAMES)) for match in names), random)


def swap_name(bullet: str, source: str, body: str, random: Random) -> Fault | None:
    """One word of a name becomes a word of another name in the story."""
    fault = change_name(bullet, source, body, random)
    if fault is None:
        return None
    old = source[fault.start : fault.end]
    words = sorted(set(PROPER.findall(body)))
    random.shuffle(words)
    others = (
        word
        for word in words
        if word[:4] not in source + bullet
        and is_name(word, body)
        and not re.search(rf"{old}( \w+)? {word}|{word}( \w+)? {old}", body)
    )
    return next((Fault(fault.start, fault.end, word) for word in others), None)


def flip_negation(bullet: str, source: str, body: str, random: Random) -> Fault | None:
    """Take "not" from a verb that both negate, or give it to a verb that both state."""
    for match in NEGATED.finditer(source):
        if re.search(rf"(?:not|never|n['’]t) {match[1]}\b", bullet):
            return Fault(match.start(), match.start(1) - 1, "")
    verbs = (match for match in STATED.finditer(source) if re.search(rf"\b{match[0]}\b", bullet))
    return pick((Fault(verb.end(1), verb.end(1), " not") for verb in verbs), random)


def delete_source(bullet: str, source: str, body: str, random: Random) -> Fault | None:
    return Fault(0, len(source), "")


PLANTERS: dict[str, Callable[[str, str, str, Random], Fault | None]] = {
    "figure": change_figure,
    "weekday": change_weekday,
    "name": change_name,
    "swapped name": swap_name,
    "negation": flip_negation,
    "source": delete_source,
}
