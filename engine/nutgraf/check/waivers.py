"""A writer's "I checked this", which holds until the bullet or what it rests on changes."""

import hashlib

from nutgraf.check.comparison import Comparison
from nutgraf.check.verification import verify
from nutgraf.context.reading import read_context
from nutgraf.draft.model import BlockBullet, Draft
from nutgraf.settings import Settings

_LENGTH = 8


def fingerprint(draft: Draft, bullet: BlockBullet) -> str:
    """A short digest, in lower-case hexadecimal, of what the writer has checked.

    That is the bullet, its sources, and whatever else tells against it. So a later correction or
    live entry ends a waiver, while an edit elsewhere, a re-wrap or a change of settings does not.
    """
    comparison = Comparison(read_context(draft, Settings()), bullet)
    findings = verify(comparison)
    cited = {(span.start, span.end) for finding in findings for span in finding.related}
    cited.update((sentence.start, sentence.end) for sentence in comparison.tracing.sources)
    passages = {p.text for p in (*draft.sentences, *draft.paragraphs) if (p.start, p.end) in cited}
    checked = "\n".join((bullet.text, *sorted(passages)))
    return hashlib.sha256(checked.encode(errors="replace")).hexdigest()[:_LENGTH]


def is_waived(draft: Draft, bullet: BlockBullet) -> bool:
    return bullet.waiver is not None and bullet.waiver == fingerprint(draft, bullet)
