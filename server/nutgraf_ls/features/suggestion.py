"""The answer to `nutgraf/suggestion`, for a side view."""

from nutgraf import actions
from nutgraf_ls.features.view import View
from nutgraf_ls.features.wording import plain_score


def suggestion(view: View) -> dict[str, object]:
    analysis = view.analysis
    used = actions.used_sources(analysis)
    topics = view.topics if view.is_story else None
    return {
        "version": view.snapshot.version,
        "notice": analysis.suggestion.notice,
        "block": [bullet.text for bullet in view.bullets],
        "bullets": [
            {
                "text": bullet.text,
                "score": plain_score(bullet.score),
                "range": view.snapshot.lines.range(bullet.sentence),
                "inBlock": bullet.sentence.index in used,
            }
            for bullet in analysis.suggestion.bullets
        ],
        "desk": topics.desk.name if topics else None,
        "tags": [tag.name for tag in topics.tags] if topics else [],
    }
