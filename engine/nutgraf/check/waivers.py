"""A writer's "I checked this", which holds until the bullet or what it rests on changes."""

import hashlib

from nutgraf.bullets.tracing import trace
from nutgraf.draft.model import BlockBullet, Draft

_LENGTH = 8


def fingerprint(draft: Draft, bullet: BlockBullet) -> str:
    """A short digest of a bullet and its sources, in lower-case hexadecimal."""
    texts = [bullet.text, *sorted(sentence.text for sentence in trace(draft, bullet.text))]
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:_LENGTH]
