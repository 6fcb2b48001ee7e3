"""Measure `nutgraf check`: false alarms, planted faults and buried leads.

python tests/benchmarks/checking.py $CORPORA [--stories N] [--only PART] [--show]
"""

import argparse
import re
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random

from faults import PLANTERS, Fault

from nutgraf.analysis import Analysis
from nutgraf.check.findings import Finding
from nutgraf.draft.model import Role
from nutgraf.finding_codes import Code
from nutgraf.settings import Settings
from nutgraf.spans import Edit, Span, apply_edits
from nutgraf.training.corpus import read_records

NAME_CODES = {Code.CHANGED_NAME, Code.UNSUPPORTED_NAME}
FIGURE_CODES = {Code.CHANGED_FIGURE, Code.UNSUPPORTED_FIGURE}
DATE_CODES = {Code.CHANGED_DATE, Code.UNSUPPORTED_DATE}
EXPECTED = {
    "figure": FIGURE_CODES | DATE_CODES,
    "weekday": DATE_CODES,
    "name": NAME_CODES,
    "swapped name": NAME_CODES,
    "negation": {Code.NEGATION},
    "source": {Code.NO_SOURCE},
}
# No failing finding depends on the ranker, so the quickest will do.
QUICK = Settings(model="lead")


@dataclass(frozen=True)
class Case:
    """A story, a block for it, and the sentences that each bullet came from."""

    body: str
    bullets: list[str]
    sources: list[list[Span]]

    def findings(self, body: str | None = None) -> list[list[Finding]]:
        """Each bullet's findings."""
        block = "".join(f"- {bullet}\n" for bullet in self.bullets)
        analysis = Analysis(f"Story highlights\n{block}\n{body or self.body}", settings=QUICK)
        bullets = analysis.draft.block.bullets
        return [[f for f in analysis.findings if f.bullet == bullet] for bullet in bullets]


class Tally:
    def __init__(self, title: str) -> None:
        self.title = title
        self.rows: dict[str, list[bool]] = defaultdict(list)

    def print(self) -> None:
        print(self.title)
        for name, hits in sorted(self.rows.items()):
            print(f"  {name:44}{sum(hits):5} of {len(hits):5}{100 * sum(hits) / len(hits):7.1f}%")


def editors_case(record: dict) -> Case:
    sources = [[Span(*record["sentences"][i]) for i in row] for row in record["highlight_sources"]]
    return Case(record["text"], [" ".join(text.split()) for text in record["highlights"]], sources)


def nutgraf_case(record: dict) -> Case:
    bullets = Analysis(record["text"]).suggestion.bullets
    sources = [[Span(bullet.sentence.start, bullet.sentence.end)] for bullet in bullets]
    return Case(record["text"], [bullet.text for bullet in bullets], sources)


def measure_blocks(title: str, cases: Iterator[Case], *, show: bool) -> None:
    tally, random = Tally(title), Random(0)
    for case in filter(lambda case: case.bullets, cases):
        sound = []
        for place, findings in enumerate(case.findings()):
            failing = [finding for finding in findings if finding.fails]
            tally.rows["as published: fails"].append(bool(failing))
            tally.rows["as published: only advice"].append(bool(findings) and not failing)
            sound += [] if failing else [place]
            for finding in failing if show else ():
                print(f"{finding.code}: {finding.message} | {case.bullets[place]}")
        for kind in PLANTERS:
            random.shuffle(sound)
            plant(case, sound, kind, tally, random, show=show)
    tally.print()


def plant(
    case: Case, places: list[int], kind: str, tally: Tally, random: Random, *, show: bool
) -> None:
    """Plant one fault of a kind in the story, under the first of these bullets that allows it."""
    for place in places:
        for span in case.sources[place]:
            source = case.body[span.start : span.end]
            fault = PLANTERS[kind](case.bullets[place], source, case.body, random)
            if fault:
                body = apply_edits(case.body, edits(fault, span, case.sources[place], kind))
                found = case.findings(body)[place]
                caught = [f for f in found if f.fails and f.code in EXPECTED[kind]]
                record(tally, kind, caught, source[fault.start : fault.end], fault, body)
                if show and not caught:
                    print(f"missed {kind} {fault.text!r}: {case.bullets[place]} | {source}")
                return


def edits(fault: Fault, span: Span, sources: list[Span], kind: str) -> list[Edit]:
    if kind == "source":
        return [Edit(source.start, source.end, "") for source in set(sources)]
    return [Edit(span.start + fault.start, span.start + fault.end, fault.text)]


def record(
    tally: Tally, kind: str, caught: list[Finding], old: str, fault: Fault, body: str
) -> None:
    tally.rows[f"{kind}: caught"].append(bool(caught))
    if kind in ("negation", "source"):
        return
    if re.search(rf"\b{re.escape(old)}\b", body):
        tally.rows[f"{kind}: caught, old value still elsewhere"].append(bool(caught))
    if fixes := [finding.replacement for finding in caught if finding.replacement]:
        is_right = any(fault.text.lower() in fix.lower() for fix in fixes)
        tally.rows[f"{kind}: the quick fix has the new value"].append(is_right)


def measure_mixed(records: list[dict]) -> None:
    """A writer's own paraphrase among nutgraf's bullets, which is held to a stricter standard."""
    tally = Tally("An editor's highlight added to nutgraf's block")
    for each in records:
        case = nutgraf_case(each)
        mixed = Case(case.body, [*case.bullets, editors_case(each).bullets[-1]], [])
        tally.rows["fails"].append(any(finding.fails for finding in mixed.findings()[-1]))
    tally.print()


def measure_leads(title: str, records: list[dict]) -> None:
    tally = Tally(title)
    for each in records:
        analysis = Analysis(each["text"], title=each.get("title"))
        tally.rows["as published"].append(buried_lead(analysis) is not None)
        paragraphs = [p.text for p in analysis.draft.paragraphs if p.role is Role.BODY]
        if len(paragraphs) >= 10:
            moved = [*paragraphs[1:7], paragraphs[0], *paragraphs[7:]]
            found = buried_lead(Analysis("\n\n".join(moved), title=each.get("title")))
            tally.rows["first paragraph made the seventh"].append(found is not None)
            tally.rows["first paragraph made the seventh, and named"].append(
                found is not None and found in paragraphs[0]
            )
    tally.print()


def buried_lead(analysis: Analysis) -> str | None:
    spans = (finding.span for finding in analysis.findings if finding.code is Code.BURIED_LEAD)
    return next((analysis.draft.text[span.start : span.end] for span in spans), None)


def measure_time(records: list[dict]) -> None:
    spent = words = 0
    for case in map(editors_case, records):
        block = "".join(f"- {bullet}\n" for bullet in case.bullets)
        analysis = Analysis(f"Story highlights\n{block}\n{case.body}", settings=QUICK)
        assert analysis.sources is not None
        start = time.process_time()
        assert analysis.findings is not None
        spent += time.process_time() - start
        words += len(case.body.split())
    print(f"A first check takes {650_000 * spent / words:.1f} ms for 650 words")


def main() -> None:
    parts = ("time", "editors", "nutgraf", "mixed", "leads", "titled-leads")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--stories", type=int, help="at most this many from each set")
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--show", action="store_true", help="print each alarm and each miss")
    options = parser.parse_args()

    def load(name: str) -> list[dict]:
        # Thresholds were set on cnn-train-6 and on the stories at even places.
        odd = islice(read_records(options.corpora / f"{name}.jsonl.xz"), 1, None, 2)
        return list(islice(odd, options.stories))

    labelled, recent, show = load("sources-dev"), load("cnn-dev"), options.show
    runs = {
        "time": lambda: measure_time(labelled),
        "editors": lambda: measure_blocks(
            "Editors' highlights", map(editors_case, labelled), show=show
        ),
        "nutgraf": lambda: measure_blocks("nutgraf's blocks", map(nutgraf_case, recent), show=show),
        "mixed": lambda: measure_mixed(labelled),
        "leads": lambda: measure_leads("Buried leads, with no headline", recent),
        "titled-leads": lambda: measure_leads("Buried leads, with a headline", labelled),
    }
    for part in options.only or parts:
        runs[part]()


if __name__ == "__main__":
    main()
