import gc
import subprocess
import sys
from functools import cache
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from nutgraf import Analysis, Format, apply_edits, insert
from nutgraf.caching import BatchCache
from nutgraf.language.words import words_of

SAMPLE = Path(__file__).parents[2] / "examples" / "harbor-bridge.md"
TYPED = ["", " ", ". ", '"', "\n\n", "not ", " 15 ", "Okafor", "’", "Twelve people were hurt. "]
EDITS = st.tuples(st.floats(0, 1), st.integers(0, 40), st.sampled_from(TYPED))


def results(text):
    analysis = Analysis(text, format=Format.MARKDOWN)
    return (
        analysis.ranking.scores.tolist(),
        analysis.sources,
        [bullet.text for bullet in analysis.suggestion.bullets],
        analysis.findings,
        analysis.topics.tags,
    )


def forget_every_draft():
    """Bounded caches hold pieces of drafts; unbounded ones hold only models and word lists."""
    gc.unfreeze()
    kind = type(cache(len))
    caches = [each for each in gc.get_objects() if type(each) is kind]
    assert words_of in caches
    for each in caches:
        if each.__module__.startswith("nutgraf") and each.cache_parameters()["maxsize"]:
            each.cache_clear()
    for each in gc.get_objects():
        if type(each) is BatchCache:
            each._recent.clear()


@settings(max_examples=10)
@given(st.lists(EDITS, min_size=1, max_size=5))
def test_a_cached_result_equals_a_fresh_one(edits):
    text = SAMPLE.read_text(encoding="utf-8")
    text = apply_edits(text, insert(Analysis(text, format=Format.MARKDOWN)))
    for share, deleted, typed in edits:
        results(text)
        place = int(share * len(text))
        text = text[:place] + typed + text[place + deleted :]
    cached = results(text)
    forget_every_draft()
    assert results(text) == cached


def test_nothing_opens_a_connection():
    program = """
import sys
events = []
sys.addaudithook(lambda event, _: event.startswith("socket.") and events.append(event))
from nutgraf import Analysis
analysis = Analysis(open(sys.argv[1], encoding="utf-8").read())
print(len(analysis.suggestion.bullets), len(analysis.findings), bool(analysis.topics.concepts))
print(events)
"""
    run = subprocess.run([sys.executable, "-c", program, SAMPLE], capture_output=True, text=True)
    assert run.stdout.splitlines() == ["3 0 True", "[]"]
