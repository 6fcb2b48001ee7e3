"""The kinds of finding. Settings name these codes, and docs/checking.md lists them."""

from enum import StrEnum


class Code(StrEnum):
    CHANGED_FIGURE = "changed-figure"
    CHANGED_DATE = "changed-date"
    CHANGED_NAME = "changed-name"
    UNSUPPORTED_FIGURE = "unsupported-figure"
    UNSUPPORTED_DATE = "unsupported-date"
    UNSUPPORTED_NAME = "unsupported-name"
    NEGATION = "negation"
    HEDGE = "hedge"
    ATTRIBUTION = "attribution"
    QUOTATION = "quotation"
    NO_SOURCE = "no-source"
    RETRACTED = "retracted"
    OVERTAKEN = "overtaken"
    PLACEHOLDER = "placeholder"
    NO_BLOCK = "no-block"
    TOO_LONG = "too-long"
    REPEATED = "repeated"
    DANGLING = "dangling"
    UNANSWERED = "unanswered"
    UNCOVERED = "uncovered"
    BURIED_LEAD = "buried-lead"
