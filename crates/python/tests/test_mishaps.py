"""Errors, warnings, progress and Ctrl-C."""

import itertools
import signal
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest
from conftest import SAMPLE

import verbarium
from verbarium import Lexicon

TEXT = "Ann gave Ben a pear."
STRAY: Any = {"verb": "give"}
MIXED: Any = [TEXT, SAMPLE]


@pytest.mark.parametrize(
    ("job", "error", "words"),
    [
        (lambda _: verbarium.frames(TEXT, match="V ("), verbarium.PatternError, "match"),
        (lambda _: verbarium.frames(Path("missing.txt")), FileNotFoundError, "missing.txt"),
        (lambda _: verbarium.frames([{"body": TEXT}]), verbarium.InputError, "text_field"),
        (lambda _: verbarium.frames(TEXT, where="genre=x"), verbarium.OptionError, "genre"),
        (lambda _: verbarium.frames(TEXT, threads=0), verbarium.OptionError, "threads"),
        (lambda _: verbarium.frames(TEXT, **STRAY), TypeError, "verb"),
        (lambda _: verbarium.frames(MIXED), TypeError, "item 1"),
        (lambda _: Lexicon("missing.db"), FileNotFoundError, "missing.db"),
        (lambda _: Lexicon(SAMPLE / "glass.txt"), verbarium.LexiconError, "not a Verbarium"),
        (lambda it: it["braek"], verbarium.UnknownVerbError, "break"),
        (lambda it: it.export("nothing"), verbarium.OptionError, "biases"),
        (lambda _: verbarium.trace(TEXT, input_format="x"), verbarium.OptionError, "conllu"),
        (lambda it: it.export(by="genre"), verbarium.OptionError, "genre"),
        (lambda it: verbarium.learn(TEXT, it), FileExistsError, "force=True"),
        (lambda it: it.report(it, force=True), FileExistsError, "is an input"),
    ],
)
def test_each_error_has_its_class_and_names_no_flag(
    lexicon: Lexicon, job: Callable[[Lexicon], object], error: type[Exception], words: str
) -> None:
    with pytest.raises(error, match=words) as raised:
        job(lexicon)
    assert "--" not in str(raised.value)


def test_notices_are_warnings_at_the_callers_line(lexicon: Lexicon, tmp_path: Path) -> None:
    with pytest.warns(verbarium.VerbariumWarning, match='did you mean "break"') as caught:
        lexicon.export(verbs="broke")
    assert caught[0].filename == __file__
    (tmp_path / "a.jsonl").write_text('{"text": "Ann left."}\n{"text": \n')
    with pytest.warns(verbarium.IncompleteWarning, match="a.jsonl:2"):
        assert verbarium.frames(tmp_path / "a.jsonl")["entry"] == ["leave"]


def test_a_source_that_fails_leaves_no_lexicon(tmp_path: Path) -> None:
    def texts() -> Iterator[str]:
        yield from [TEXT] * 5000
        raise ConnectionError

    with pytest.raises(ConnectionError):
        verbarium.learn(texts(), tmp_path / "verbs.db")
    assert not list(tmp_path.iterdir())


def test_ctrl_c_stops_an_endless_source_that_is_being_streamed(
    tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    # The timer's thread runs only if the job lets go of the GIL.
    threading.Timer(1, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        verbarium.learn(itertools.repeat(TEXT), tmp_path / "verbs.db", progress=True)
    assert "words" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
