"""What the editor tests share: the installed editors, a story, and a way to wait."""

import os
import time
from pathlib import Path

from nutgraf.analysis import Analysis
from nutgraf.draft.reader import format_of
from nutgraf.settings import Settings

REPOSITORY = Path(__file__).parents[2]
PATIENCE_S = 120

# The first sentences are marked whatever the trained models make of the story.
SETTINGS = 'model = "lead"\ncount = 3\nstyle = "sentence"\n'

# The accents and the emoji make bytes, UTF-16 units and characters three different counts.
STORY = """\
# Warehouse fire forces families from their homes

A fire at the Café Señor 🔥 warehouse injured 12 workers on Monday night. Firefighters evacuated \
40 homes along the canal before dawn.

The county opened a shelter at Larkfield School for displaced families.

Investigators are examining a faulty boiler, fire chief Odile Marchetti said at a briefing.

The warehouse was built in 1971 and stored coffee for shops across the region.

Neighbours said they heard two loud bangs shortly after the late shift began.

Rail services through the valley were suspended until engineers could inspect the line.

The company promised to pay its staff in full while the building is repaired.

Health officials advised people living nearby to keep their windows closed until Thursday.

Volunteers spent the morning collecting blankets and serving breakfast in the school hall.

A public meeting about the cleanup is planned for next week at the town library.
"""

BULLET = "A fire at the warehouse injured 12 workers on Monday night"
WITH_BLOCK = STORY.replace(
    "\n\n", f"\n\n<!-- highlights -->\n- {BULLET}\n<!-- /highlights -->\n\n", 1
)
BRIEF = "The road will reopen at TK on Friday.\n"
NEW_LEAD = "Mayor Ines Halloran declared an emergency across the harbour district."


def installed(name):
    """Something that .ci/editors put in its cache."""
    cache = os.environ.get("NUTGRAF_EDITORS")
    if not cache:
        raise RuntimeError("These tests need real editors: run them with .ci/editors")
    return Path(cache) / name


def make_desk(folder, drafts):
    for name, text in {"nutgraf.toml": SETTINGS, **drafts}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return folder


def analysis_of(file):
    """What the engine makes of a saved draft, and so what an editor must show."""
    settings = Settings().updated_from(file.parent / "nutgraf.toml")
    return Analysis(file.read_bytes().decode(), format=format_of(file), settings=settings)


def sources_of(file):
    return [source.sentence.text for source in analysis_of(file).sources]


def bullets_of(file):
    block = analysis_of(file).draft.block
    return [bullet.text for bullet in block.bullets] if block else []


def wait_for(look, expected=...):
    """Look again and again, until what is seen is `expected` or, without that, is anything."""
    deadline = time.monotonic() + PATIENCE_S
    while True:
        seen = look()
        if seen if expected is ... else seen == expected:
            return seen
        assert time.monotonic() < deadline, f"gave up waiting, and last saw {seen!r}"
        time.sleep(0.1)
