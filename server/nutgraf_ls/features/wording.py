"""Phrases that several features share. A score is a likelihood, never a grade."""

import math

from nutgraf.topics.model import Topic


def plain_score(score: float) -> float:
    """JSON can carry neither a numpy scalar nor NaN."""
    return round(float(score), 4) if math.isfinite(score) else 0.0


def percent(score: float) -> str:
    return f"{plain_score(score):.0%}"


def likely_highlight(score: float) -> str:
    return f"Likely highlight ({percent(score)})"


def highlights(count: int) -> str:
    return "1 highlight" if count == 1 else f"{count} highlights"


def with_words(topic: Topic, most: int) -> str:
    """A topic, and the draft's words that speak for it."""
    return f"{topic.name} ({', '.join(topic.words[:most])})" if topic.words else topic.name
