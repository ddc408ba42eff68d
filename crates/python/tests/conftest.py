"""The installed package and its command, on the repository's sample."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import pytest

import verbarium

FIXTURES = Path(__file__).resolve().parents[3] / "fixtures"
SAMPLE = FIXTURES / "sample"
TALK = FIXTURES / "format-1" / "talk.conllu"


def command(*arguments: object, status: int = 0) -> str:
    line = [str(Path(sys.executable).with_name("verbarium")), *map(str, arguments)]
    finished = subprocess.run(line, capture_output=True, encoding="utf-8")
    assert finished.returncode == status, finished.stderr
    return finished.stdout


def command_rows(*arguments: object) -> list[Any]:
    lines = command(*arguments, "--format", "jsonl").split("\n")
    return [json.loads(line) for line in lines if line]


@pytest.fixture(scope="session")
def lexicon(tmp_path_factory: pytest.TempPathFactory) -> verbarium.Lexicon:
    return verbarium.learn(SAMPLE, tmp_path_factory.mktemp("lexicon") / "verbs.db", by="file")
