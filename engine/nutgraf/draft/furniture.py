"""Recognising what is not the story, from the words of one paragraph or sentence alone."""

import re

from nutgraf.draft.datelines import DATE, WEEKDAY, dateline_end
from nutgraf.draft.model import Role
from nutgraf.draft.sentences import ends_sentence
from nutgraf.language.wordlists import word_set
from nutgraf.language.words import words_of

_ZONE = r"(?:\ ?\(?(?:[ECMP][SD]?T|GMT|UTC|[A-Z]{1,3}[SDE]T|local\ time)\b\)?)?"
_CLOCK = (
    rf"(?:\d\d?(?:[:.]\d\d)?\ ?(?i:[ap]\.?m\b\.?)|\d\d?:\d\d(?::\d\d)?"
    rf"|\d{{4}}(?=\ GMT)){_ZONE}"
)
_DAY = rf"(?:(?:{WEEKDAY},?\ )?(?:{DATE}|\d{{4}}-\d\d-\d\d|\d\d?/\d\d?/\d{{2,4}})|{WEEKDAY})"
_MOMENT = (
    rf"(?:{_DAY},?\ (?:at\ |[-–—|·]\ )?)?{_CLOCK}(?:,?\ (?:on\ )?{_DAY})?"
    r"|\d\d?\ ?(?:m|h|min|mins|minutes?|hr|hrs|hours?)\ ago"
)
_FILED = (
    r"(?i:(?:(?:last|latest|first|breaking|news?|previous|original|story|updated?|posted|published"
    r"|filed|alert|previously|at|on)\b[,:]?\ ?){1,6})"
)
_TIMESTAMP = re.compile(
    rf"""[\[(](?:{_FILED})?(?:{_MOMENT})[\])]:?\ ?
       | (?:{_FILED})?(?:{_MOMENT})(?:[.:]?$|:\ |\ ?(?:--|[—–|])\ ?(?!\d)|\ -\ (?!\d))
       | \d\d:\d\d{_ZONE}\ (?![ap]\.?m)(?=[A-Z"“])
       | \[(?i:original\ story|previous\ story|breaking\ news\ update)[^\]]{{0,60}}\]\ ?""",
    re.VERBOSE,
)
_DATE_ALONE = re.compile(rf"(?:{_FILED})?{_DAY}\.?", re.VERBOSE)
_LABEL = re.compile(r"[\[(]{0,2}([A-Za-z][A-Za-z.'’ ]{1,24}?)(?: ?:| --| [—–-] |\. (?=[A-Z]))")
_CORRECTION = re.compile(
    rf"""[\[(]?(?:
        (?i:corrections?|clarifications?|corrected|retraction|for\ the\ record(?=:))
          (?:\ ?\([^()]{{1,50}}\)|,?\ {_DAY}(?:,?\ (?:at\ )?{_CLOCK})?)?
          (?:\ ?:|\ --|\ ?[—–]|\ -\ |\.\ |\.?$)
      | (?:[\w'’\ ]{{4,16}}:\ )?
          (?:(?:An?|The)\ (?:earlier|previous|original|prior)|Earlier|Previous)
          \ versions?\ of\ (?:this\ (?:story|article|report|post|piece|column|headline)|the\ story)
      | (?:[\w'’\ ]{{4,16}}:\ )?This\ (?:story|article|report|post|piece|column)
          \ (?:(?:has\ been|was)\ (?:corrected|amended|updated\ to\ (?:correct|clarify))
             |(?:originally|previously|incorrectly)\ (?:said|stated|reported|misstated))
      | Because\ of\ an\ (?:editing|reporting)\ error
    )""",
    re.VERBOSE,
)
_CAPTION = re.compile(
    r"""[\[(]?(?i:(?:photo(?:graph)?|image|picture|illustration|graphic|file\ photo)
                  (?:\ (?:credit|caption|source))?|caption|cutline|credit|pictured)
          (?::|\ by\ (?=[A-Z])|\ courtesy\b)
      | FILE(?:\ PHOTO)?\ ?[-–—:]""",
    re.VERBOSE,
)
_CREDIT = re.compile(
    r"""(?<=\ )(?: \((?:AP\ Photo|Photo(?:\ by|:|\ credit))[^()]{0,80}\)
                 | (?:Image|Photo|Photograph|Picture|Credit):\ [A-Z][\w\ /&'’-]{1,60}
                 | REUTERS/[\w\ /]{1,50}
                 | \(?(?:[A-Z][\w.'’-]*+[\ /]){0,6}?[\w.'’-]++(?:/|\ via\ )
                   (?:Getty(?:\ Images)?|AP|AFP|Reuters)\)?
                 | hide\ caption
        )\.?$""",
    re.VERBOSE,
)
_BOILERPLATE = re.compile(
    r"""\(?(?:©|Copyright\ (?:©|\(c\)|\d{4})|E-?mail\ to\ a\ friend|All\ About\ [^.]*•
      | (?:Additional\ reporting|Reporting|Editing|Writing)\ by\ [A-Z]
          (?:[^a-z]|\B[a-z]|\b(?:and|in|by|editing|writing|additional|reporting)\b)*+$
      | Contributing:|The\ (?:opinions|views)\ expressed\ (?:in\ this|here|are|by\ columnists)
      | (?i:advertisement|story\ continue[sd]\ below(?:\ \w+){0,2}|ends|end|-?30-?
          |share\ this(?:\ \w+)?|(?:begin|end)\ (?:video|audio)\ ?(?:clip|tape))\)?[.:]?$
      | This\ (?:story|article)\ (?:was\ )?(?:originally|first)\ (?:appeared|published)
      | This\ is\ a\ (?:developing|breaking)(?:\ news)?\ story|This\ material\ may\ not\ be
      | (?:https?://|pic\.twitter\.com/)\S+$
    )""",
    re.VERBOSE,
)
_ADVISORY = re.compile(r"\((?:Adds|Updates|Recasts|Corrects|Changes|Fixes|Refiles)\b[^()]*\)\.?")
_PAST = re.compile(rf"\b(?:said|told|was|were|had|ha(?:s|ve) been|yesterday|{WEEKDAY}(?!['’]))\b")
_SIGN_OFF = re.compile(
    r"(?:contributed (?:reporting(?: from [^.]+)?|(?:reporting )?to this (?:report|story|article)"
    r"(?: from [^.]+)?)|[Aa]ll [Rr]ights [Rr]eserved)\.?\)?$"
)
_TEASER = re.compile(
    r"""\(?(?:(?i:click\ here)|Scroll\ down\ for|Read\ (?:more|the\ (?:full|rest))\b|READ\ MORE
      | Follow\ (?:us\b|@|[^.]{1,40}\ on\ (?:Twitter|Facebook|Instagram|X\b))|Join\ us\ on\ Facebook
      | See\ the\ (?:original|full)\ (?:story|article)|Sign\ up\ (?:for|to)\ (?:our|the)\b
      | Subscribe\ to\ |(?:Complete|Full)\ coverage\ o[fn]\b|More\ about\ [^.]+\)
    )""",
    re.VERBOSE,
)
_NAME = r"(?:[A-ZÀ-Þ][\w.'’-]*+|de|van|von|der|al|el|bin|da|la|del)"
_NAMES = rf"{_NAME}(?:\ (?!Staff\b|Senior\b|Updated\b|Published\b){_NAME}){{0,4}}"
_BYLINE = re.compile(
    rf"""(?:(?:Written|Story|Words|Reported|Opinion|Analysis|Commentary)\ by|By|BY|by|Byline|Author)
         :?\ (?!{WEEKDAY}|{DATE})(?P<author>{_NAMES}(?:(?:,\ {_NAMES})*\ (?:and|AND|&)\ {_NAMES})?)
         (?P<rest>$|(?:,|\ [|/·•–—(-]|\ (?:for|in|Staff|Senior|Updated|Published)\b).*)""",
    re.VERBOSE,
)
_BARE_LABELS = ("correction", "corrections", "clarification", " note")
_LONGEST_BYLINE = 140
_LONGEST_CREDIT = 100
_LONGEST_TEASER = 220


def paragraph_role(text: str) -> Role | None:
    """The role that a paragraph's own words give it, wherever it stands."""
    if _CORRECTION.match(text):
        return Role.CORRECTION
    if role := _labelled_role(text):
        return role
    if text.lower().replace("’", "'") in ("editor's note", "editors' note"):
        return Role.NOTE
    if _CAPTION.match(text):
        return Role.CAPTION
    if _DATE_ALONE.fullmatch(text):
        return Role.TIMESTAMP
    if (text[0] == "[" and text.find("]") >= len(text) - 2 > 0) or _ADVISORY.fullmatch(text):
        return Role.NOTE
    return None if any(map(str.isalnum, text)) else Role.BOILERPLATE


def sentence_role(text: str) -> Role | None:
    """The role of a sentence that is furniture even in the middle of a paragraph."""
    if _BOILERPLATE.match(text) or (
        ("contributed" in text or "eserved" in text) and _SIGN_OFF.search(text[-120:])
    ):
        return Role.BOILERPLATE
    if _TEASER.match(text) or (text.endswith(("»", "» .", "».")) and "«" not in text):
        return Role.TEASER
    if ":" in text[:30] and (role := _labelled_role(text)):
        return role
    return Role.CORRECTION if _CORRECTION.match(text) else None


def timestamp_end(text: str) -> int:
    """Where the time that opens a live-blog entry ends, or 0."""
    match = _TIMESTAMP.match(text)
    return match.end() if match else 0


def credit_start(text: str) -> int:
    """Where the picture credit that ends a paragraph begins, or 0."""
    tail = text[-_LONGEST_CREDIT:]
    if not ("/" in tail or ":" in tail or "Photo" in tail or not ends_sentence(tail)):
        return 0
    match = _CREDIT.search(text, len(text) - len(tail))
    return match.start() if match else 0


def byline_author(text: str) -> str | None:
    """The name in a paragraph that is a byline."""
    match = _BYLINE.match(text) if len(text) <= _LONGEST_BYLINE else None
    if not match:
        return None
    # "By Christmas, the bridge was shut" is a sentence.
    plain_words = sum(word.islower() for word in match["rest"].split())
    if plain_words > (1 if ends_sentence(text) else 4) or (
        plain_words and " " not in match["author"]
    ):
        return None
    return match["author"].removesuffix(".")


def opens_furniture(line: str) -> bool:
    """Whether a line begins something other than a sentence of the story."""
    return bool(paragraph_role(line) or sentence_role(line) or timestamp_end(line))


def stands_alone(line: str, next_line: str) -> bool:
    """Whether a line with no full stop is complete, to judge by itself and what follows."""
    return bool(
        byline_author(line.strip("*_"))
        or timestamp_end(line) == len(line)
        or byline_author(next_line.strip("*_"))
        or dateline_end(next_line)[1]
    )


def dangles(text: str) -> bool:
    """Whether text breaks off where no headline or subhead would."""
    return text.endswith((",", ";", "-", "—", "–")) or (
        text.rpartition(" ")[2] in word_set("dangling-words")
    )


def reports_the_past(text: str) -> bool:
    """Whether text has the tense, or names the day, as sentences do and headings do not."""
    return bool(_PAST.search(text))


def is_bare_label(text: str) -> bool:
    """Whether a correction or note is only the label, with its substance still to come."""
    return text.rstrip(".:").lower().endswith(_BARE_LABELS) and text.count(" ") < 2


def looks_like_heading(text: str) -> bool:
    """Whether a paragraph of one sentence has the shape of a subhead."""
    length = text.count(" ") + 1
    if not ends_sentence(text):
        unfinished = dangles(text) or text.endswith(":") or text[0].islower()
        return length <= 14 and not (unfinished or reports_the_past(text))
    # Some publishing systems add a full stop to every paragraph.
    if length > 4 or text[-1] != "." or text[0] in '"“(' or ":" in text or text.endswith(".."):
        return False
    signs = word_set("sentence-signs")
    keys = words_of(text).keys
    has_object = not {"a", "an", "the"}.isdisjoint(keys[1:])
    return not (has_object or any(key in signs or key.endswith("ed") for key in keys))


def _labelled_role(text: str) -> Role | None:
    match = _LABEL.match(text)
    if not match:
        return None
    label = match[1].lower().replace("’", "'")
    has_colon = match[0].endswith(":")
    if label in word_set("note-labels") and (has_colon or "note" in label):
        return Role.NOTE
    is_teaser = label in word_set("teaser-labels") or label.startswith(("read more", "more from"))
    return Role.TEASER if is_teaser and has_colon and len(text) <= _LONGEST_TEASER else None
