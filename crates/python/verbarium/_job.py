"""Runs a job while Python's thread feeds it, shows its progress and hears Ctrl-C."""

import itertools
import json
import os
import sys
import time
import warnings
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from . import _native, errors
from ._options import conditions
from ._source import open_source
from ._table import Table

PATIENCE_SECONDS = 1.0
REDRAW_SECONDS = 0.2

# On a source this short, these jobs end too soon to be worth a thread or to need Ctrl-C.
QUICK_JOBS = ("frames", "parse", "conllu")
SHORT_BYTES = 1 << 14


class Result(NamedTuple):
    table: Table
    text: str


def run(name: str, arguments: Mapping[str, Any], /) -> Result:
    """Runs the job of a public function, which passes its `locals()`."""
    options = dict(arguments)
    options.pop("self", None)
    options.update(options.pop("options", {}))
    line = _ProgressLine(options.pop("progress", None))
    if "where" in options:
        options["where"] = conditions(options["where"])
    if isinstance(options.get("verbs"), os.PathLike):
        options["verbs_file"] = options.pop("verbs")
    chunks = open_source(options.pop("source"), options) if "source" in options else None

    short = None
    if chunks is not None and name in QUICK_JOBS:
        first = list(itertools.islice(chunks, 2))
        if len(first) < 2 and sum(map(len, first)) < SHORT_BYTES:
            short, chunks = b"".join(first), None
            options.setdefault("threads", 1)
        else:
            chunks = itertools.chain(first, chunks)

    job = _native.Job(name, json.dumps(options, default=_plain), short)
    try:
        if chunks is not None:
            _feed(job, chunks, line)
        while (outcome := job.wait()) is None:
            line.show(job)
    except BaseException:
        job.cancel()
        raise
    finally:
        line.clear()
        notices = job.notices()
        for category, message in notices:
            if category:
                warnings.warn(message, getattr(errors, category), stacklevel=3)
    return Result(Table(outcome[0], [message for _, message in notices]), outcome[1])


def _feed(job: _native.Job, chunks: Iterator[bytes], line: "_ProgressLine") -> None:
    while True:
        chunk = next(chunks, b"")
        while (is_taken := job.feed(chunk)) is None:
            line.show(job)
        if not chunk or not is_taken:
            return
        line.show(job)


def _plain(value: Any) -> Any:
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Iterable):
        return list(value)
    raise TypeError(f"an argument cannot be {type(value).__name__}")


class _ProgressLine:
    """One line on standard error, for a terminal or a notebook."""

    def __init__(self, is_wanted: bool | None) -> None:
        self.is_wanted = is_wanted
        self.next_time = time.monotonic() + (0 if is_wanted else PATIENCE_SECONDS)
        self.width = 0

    def show(self, job: _native.Job) -> None:
        if time.monotonic() < self.next_time:
            return
        self.next_time = time.monotonic() + REDRAW_SECONDS
        if self.is_wanted is None:
            self.is_wanted = "ipykernel" in sys.modules or bool(sys.stderr and sys.stderr.isatty())
        done, total, words = job.progress()
        parts = [f"{done / total:.0%}" if total else "", f"{words:,} words" if words else ""]
        if self.is_wanted and any(parts):
            self._write("Verbarium: " + ", ".join(filter(None, parts)))

    def clear(self) -> None:
        if self.width:
            self._write("")

    def _write(self, text: str) -> None:
        print(f"\r{text:{self.width}}", end="" if text else "\r", file=sys.stderr, flush=True)
        self.width = len(text)
