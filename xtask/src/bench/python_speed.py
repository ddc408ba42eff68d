"""Times the Python package beside the command that it ships, on a file of JSON Lines."""

import gzip
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import verbarium

SENTENCE = "Ann was quickly loading the cart with hay."


def seconds(job: Callable[[], object], runs: int) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def main(corpus: Path) -> None:
    with gzip.open(corpus, "rt", encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines]
    line = [str(Path(sys.executable).with_name("verbarium")), "frames", str(corpus)]
    line += ["--format", "jsonl"]
    quiet = subprocess.DEVNULL
    command = seconds(lambda: subprocess.run(line, stdout=quiet, stderr=quiet, check=True), 5)
    path = seconds(lambda: verbarium.frames(corpus), 5)
    dicts = seconds(lambda: verbarium.frames(records), 5)
    print(f"\nOn {corpus.name}, Python's `frames` takes {path / command:.2f} times the command's")
    print(f"time from a path, and {dicts / command:.2f} times from dicts.")
    short = seconds(lambda: verbarium.frames(SENTENCE), 1000)
    print(f"It answers one sentence in {1000 * short:.2f} ms.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
