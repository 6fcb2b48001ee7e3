"""Time the server over stdio, as an editor meets it. Memory and idle time need Linux.

    python tests/benchmarks/server_speed.py $CORPORA

For figures on one core, run it under `taskset -c 0` on a quiet machine.
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
import time
from itertools import count, cycle, islice
from pathlib import Path
from random import Random

from nutgraf import Analysis, Format, apply_edits, insert
from nutgraf.training.corpus import read_records

CAPABILITIES = {
    "general": {"positionEncodings": ["utf-32"]},
    "experimental": {"nutgraf": True},
    "workspace": {"applyEdit": True, "workspaceEdit": {"documentChanges": True}},
    "textDocument": {
        "hover": {"contentFormat": ["markdown"]},
        "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}},
    },
}
# Longer than the server waits before it checks the block.
REST_SECONDS = 0.1
WARNING = 2


class Server:
    """A client that does as little as it can, so that the time is the server's."""

    def __init__(self):
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            [sys.executable, "-m", "nutgraf_ls"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.numbers = count(1)
        options = {"debounceMs": 0}
        self.request("initialize", capabilities=CAPABILITIES, initializationOptions=options)
        self.initialized = time.perf_counter()
        self.send(method="initialized", params={})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate()

    def send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def wait_for(self, wanted):
        while True:
            length = int(self.process.stdout.readline().split(b":")[1])
            while self.process.stdout.readline().strip():
                pass
            message = json.loads(self.process.stdout.read(length))
            if message.get("method") == "workspace/applyEdit":
                self.send(id=message["id"], result={"applied": True})
            elif (
                message.get("method") == "window/showMessage"
                and message["params"]["type"] <= WARNING
            ):
                sys.exit(message["params"]["message"])
            elif wanted(message):
                return message

    def request(self, method, **params):
        number = next(self.numbers)
        self.send(id=number, method=method, params=params)
        return self.wait_for(lambda message: message.get("id") == number)["result"]

    def open(self, uri, text):
        document = {"uri": uri, "languageId": "markdown", "text": text}
        self._marks_after("didOpen", document)

    def change(self, uri, text):
        self._marks_after("didChange", {"uri": uri}, contentChanges=[{"text": text}])

    def _marks_after(self, method, document, **params):
        document["version"] = version = next(self.numbers)
        self.send(method=f"textDocument/{method}", params={"textDocument": document, **params})
        published = self.wait_for(
            lambda message: (
                message.get("method") == "textDocument/publishDiagnostics"
                and message["params"]["version"] == version
            )
        )
        assert published["params"]["diagnostics"], "the draft got no marks"

    def megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024

    def cpu_ms(self):
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(each.read_text().split()[0]) for each in threads) / 1e6


def drafts_of(texts, words):
    """Drafts of about that many words, in whole paragraphs, each with a block."""
    paragraphs = []
    for text in texts:
        for paragraph in filter(str.strip, text.splitlines()):
            paragraphs.append(paragraph)
            if sum(len(each.split()) for each in paragraphs) >= words:
                body = "\n\n".join(paragraphs) + "\n"
                if edits := insert(Analysis(body, format=Format.MARKDOWN)):
                    yield apply_edits(body, edits)
                paragraphs = []
                break


def keystrokes(text, random):
    """Endless versions of a draft, in which words are retyped a letter at a time, misspelt."""
    words = list(re.finditer(r"(?<= )[a-z]{4,}(?= )", text))
    while True:
        word = random.choice(words)
        for length in range(1, len(word[0]) + 1):
            typed = word[0][: length - 1] + random.choice("abcdefghijklmnopqrstuvwxyz")
            yield text[: word.start()] + typed + text[word.end() :]


def timed(action, *arguments, **options):
    start = time.perf_counter()
    action(*arguments, **options)
    return (time.perf_counter() - start) * 1000


def report(name, times, note=""):
    ordered = sorted(times)
    worst = ordered[min(len(ordered) - 1, int(0.99 * len(ordered)))]
    print(f"{name:34} median {statistics.median(times):7.1f} ms   99th {worst:7.1f} ms   {note}")


def time_start(draft, runs):
    answers, marks = [], []
    for _ in range(runs):
        with Server() as server:
            server.open("untitled:start", draft)
            marks.append((time.perf_counter() - server.started) * 1000)
            answers.append((server.initialized - server.started) * 1000)
    report("start to initialize", answers)
    report("start to first marks", marks)


def time_edits(server, name, drafts, edits):
    times, cpu_ms = [], 0
    for draft in drafts:
        server.open("untitled:edits", draft)
        server.request("textDocument/codeLens", textDocument={"uri": "untitled:edits"})
        time.sleep(REST_SECONDS)
        before = server.cpu_ms()
        versions = islice(keystrokes(draft, Random(0)), edits // len(drafts))
        times += [timed(server.change, "untitled:edits", text) for text in versions]
        cpu_ms += server.cpu_ms() - before
    report(f"edit to marks, {name}", times, f"(server CPU {cpu_ms / len(times):.1f} ms an edit)")


def time_requests(server, drafts):
    """Each is the first request on its version, so that it finds only the marks worked out."""
    uri, times = "untitled:requests", {}

    def measure(name, method, params):
        before = server.cpu_ms()
        elapsed = timed(server.request, method, textDocument={"uri": uri}, **params)
        times.setdefault(name, []).append((elapsed, server.cpu_ms() - before))

    for draft in drafts:
        server.open(uri, draft)
        measure("lenses, on opening a draft", "textDocument/codeLens", {})
        lines = draft.split("\n")
        bullet = {
            "line": next(i for i, line in enumerate(lines) if line[:2] == "- "),
            "character": 4,
        }
        body = {"line": len(lines) - 2, "character": 1}
        unfinished = re.sub(r"^- .*\n(?!- )", "", draft, count=1, flags=re.MULTILINE)

        def actions(place, **context):
            return {
                "range": {"start": place, "end": place},
                "context": {"diagnostics": [], **context},
            }

        for name, text, method, params in (
            ("hover", draft, "textDocument/hover", {"position": body}),
            ("lenses", draft, "textDocument/codeLens", {}),
            ("check", draft, "textDocument/codeAction", actions(bullet, only=["quickfix"])),
            ("code actions on a bullet", draft, "textDocument/codeAction", actions(bullet)),
            ("code actions in the body", draft, "textDocument/codeAction", actions(body)),
            (
                "insert",
                unfinished,
                "workspace/executeCommand",
                {"command": "nutgraf.insertHighlights", "arguments": [uri]},
            ),
        ):
            server.change(uri, next(keystrokes(text, Random(name))))
            measure(name, method, params)
    for name, ((first, _), *others) in times.items():
        elapsed, cpu_ms = zip(*others, strict=True)
        note = f"(server CPU {statistics.median(cpu_ms):.1f} ms; the first took {first:.0f} ms)"
        report(name, elapsed, note)


def measure_memory(drafts, edits):
    with Server() as server:
        typists = {f"untitled:{n}": keystrokes(each, Random(n)) for n, each in enumerate(drafts)}
        for uri, typist in typists.items():
            server.open(uri, next(typist))
        # So that every model is loaded.
        server.request("workspace/executeCommand", command="nutgraf.writeTopics", arguments=[uri])
        sizes = []
        for number, uri in enumerate(islice(cycle(typists), edits), 1):
            server.change(uri, next(typists[uri]))
            if number % 7 == 0:
                server.request("textDocument/codeLens", textDocument={"uri": uri})
            if number % (edits // 5) == 0:
                sizes.append(f"{server.megabytes():.0f}")
        print(f"memory, {len(drafts)} drafts, by fifths of {edits} edits: {', '.join(sizes)} MB")
        time.sleep(2)
        before = server.cpu_ms()
        time.sleep(3)
        print(f"CPU in 3 s of idleness: {server.cpu_ms() - before:.1f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--edits", type=int, default=10_000, help="for memory; a tenth for time")
    parser.add_argument("--starts", type=int, default=5)
    arguments = parser.parse_args()
    texts = (record["text"] for record in read_records(arguments.corpora / "cnn-dev.jsonl.xz"))
    short = list(islice(drafts_of((each for each in texts if len(each.split()) > 650), 650), 20))
    long = list(islice(drafts_of(texts, 6500), 2))

    time_start(short[0], arguments.starts)
    with Server() as server:
        time_requests(server, short)
        time_edits(server, "650 words", short[:10], arguments.edits // 10)
        time_edits(server, "6,500 words", long, arguments.edits // 50)
    measure_memory(short, arguments.edits)


if __name__ == "__main__":
    main()
