"""Time nutgraf beside sumy, on the same articles and one core. Needs Linux, sumy and its Punkt.

    python tests/benchmarks/speed.py $CORPORA

server_speed.py times the server.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

from nutgraf import Analysis
from nutgraf.training.corpus import read_records

NUTGRAF = [sys.executable, "-m", "nutgraf"]
SAMPLE = Path(__file__).parents[2] / "examples" / "harbor-bridge.md"
STAGES = ("sources", "suggestion", "topics")
SUMY_METHODS = {
    "luhn": "LuhnSummarizer",
    "text_rank": "TextRankSummarizer",
    "lex_rank": "LexRankSummarizer",
    "lsa": "LsaSummarizer",
    "sum_basic": "SumBasicSummarizer",
}
# A child starts with its parent's peak memory, so a small process has to start it.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def sumy(method):
    """Set up as sumy's own command line does it, with its stemmer and stop words."""
    from importlib import import_module

    from sumy.nlp.stemmers import Stemmer
    from sumy.nlp.tokenizers import Tokenizer
    from sumy.parsers.plaintext import PlaintextParser
    from sumy.utils import get_stop_words

    tokenizer = Tokenizer("english")
    kind = getattr(import_module(f"sumy.summarizers.{method}"), SUMY_METHODS[method])
    summarizer = kind(Stemmer("english"))
    summarizer.stop_words = get_stop_words("english")
    return lambda text: summarizer(PlaintextParser.from_string(text, tokenizer).document, 4)


def mean_ms(action, texts):
    action(SAMPLE.read_text(encoding="utf-8"))
    start = time.perf_counter()
    for text in texts:
        action(text)
    return 1000 * (time.perf_counter() - start) / len(texts)


def stage_ms(texts):
    totals = dict.fromkeys(("reading", *STAGES), 0.0)
    for text in texts:
        start = time.perf_counter()
        analysis = Analysis(text)
        for stage in totals:
            if stage in STAGES:
                getattr(analysis, stage)
            start, before = time.perf_counter(), start
            totals[stage] += 1000 * (start - before) / len(texts)
    return ", ".join(f"{stage} {ms:.1f}" for stage, ms in totals.items())


def process(*command):
    """Seconds, and peak megabytes."""
    output = subprocess.check_output([sys.executable, "-c", LAUNCHER, *command])
    return tuple(map(float, output.split()))


def time_processes(records, fastest, cores):
    with tempfile.TemporaryDirectory() as folder:
        files = {count: Path(folder, f"{count}.jsonl") for count in (1000, 4000)}
        for count, file in files.items():
            file.write_text("".join(json.dumps(record) + "\n" for record in records[:count]))
        theirs, _ = process(sys.executable, __file__, "--sumy", fastest, files[1000])
        ours, memory = process(*NUTGRAF, "extract", files[1000])
        print(f"1,000 articles: sumy {theirs:.1f} s, extract {ours:.1f} s ({theirs / ours:.2f}x)")
        alone, more_memory = process(*NUTGRAF, "extract", files[4000])
        print(f"memory: {memory:.0f} MB for 1,000 articles, {more_memory:.0f} MB for 4,000")
        suggest = statistics.median(process(*NUTGRAF, "suggest", SAMPLE)[0] for _ in range(7))
        print(f"suggest, whole process: {suggest:.2f} s")
        os.sched_setaffinity(0, cores)
        together, _ = process(*NUTGRAF, "extract", "--jobs", str(len(cores)), files[4000])
        print(f"--jobs {len(cores)} on 4,000 articles: {alone / together:.2f}x one job")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--sumy", metavar="METHOD", help="only run sumy over a JSON Lines file")
    arguments = parser.parse_args()
    if arguments.sumy:
        summarize = sumy(arguments.sumy)
        for line in arguments.corpora.open():
            print(*summarize(json.loads(line)["text"]))
        return

    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    records = list(islice(read_records(arguments.corpora / "cnn-train-5.jsonl.xz"), 4000))
    texts = [record["text"] for record in records]
    short = [text for text in texts if 600 <= len(text.split()) <= 700][:200]
    long = ["\n\n".join(short[start : start + 10]) for start in range(0, 100, 10)]
    theirs = {method: mean_ms(sumy(method), short[:60]) for method in SUMY_METHODS}
    fastest = min(theirs, key=theirs.get)
    print("sumy, ms for 650 words:", ", ".join(f"{m} {ms:.1f}" for m, ms in theirs.items()))
    print(f"sumy's {fastest}, ms for 6,500 words: {mean_ms(sumy(fastest), long):.0f}")
    stage_ms(texts[-200:])
    print("nutgraf, ms for 650 words:", stage_ms(short[100:]))
    print("nutgraf, ms for 6,500 words:", stage_ms(long))
    time_processes(records, fastest, cores)


if __name__ == "__main__":
    main()
