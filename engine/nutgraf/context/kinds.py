"""Tell what kind of copy a draft is."""

import re
from enum import StrEnum
from pathlib import PurePath

from nutgraf.draft.model import Draft, Role
from nutgraf.settings import Settings


class Kind(StrEnum):
    NEWS = "news"
    OPINION = "opinion"
    FACT_CHECK = "fact check"
    LIVE = "live"
    LIST = "list"
    INTERVIEW = "interview"
    FEATURE = "feature"


_OPINION = re.compile(r"\b(?:opinions?|op-?eds?|columns?|editorials?|commentary)\b", re.I)


def kind_of(draft: Draft, settings: Settings, path: PurePath | None) -> Kind:
    label = (draft.title or "").partition(":")[0]
    if settings.opinion == "always" or (settings.opinion == "auto" and _OPINION.fullmatch(label)):
        return Kind.OPINION
    if sum(paragraph.role is Role.TIMESTAMP for paragraph in draft.paragraphs) > 1:
        return Kind.LIVE
    return Kind.NEWS
