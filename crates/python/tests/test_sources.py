"""Text comes in as Python has it."""

import datetime
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy
import pandas
import polars
import pyarrow
import pyarrow.parquet
import pytest

import verbarium

TEXTS = ["Ann gave Ben a pear.", None, "Zoë slept."]
RECORDS = [{"text": text, "year": 1900 + place} for place, text in enumerate(TEXTS)]


@pytest.mark.parametrize(
    "make",
    [
        lambda: TEXTS,
        lambda: iter(RECORDS),
        lambda: numpy.array(TEXTS),
        lambda: pandas.Series(TEXTS),
        lambda: pandas.DataFrame(RECORDS),
        lambda: polars.Series(TEXTS),
        lambda: polars.DataFrame(RECORDS),
        lambda: polars.LazyFrame(RECORDS),
        lambda: pyarrow.array(TEXTS),
        lambda: pyarrow.chunked_array([TEXTS]),
        lambda: pyarrow.Table.from_pylist(RECORDS),
        lambda: pyarrow.Table.from_pylist(RECORDS).to_reader(),
    ],
)
def test_every_kind_of_source_gives_the_same_rows(make: Callable[[], Any]) -> None:
    table = verbarium.frames(make())
    assert [(row["document"], row["entry"], row["start"]) for row in table] == [
        ("0", "give", 4),
        ("2", "sleep", 4),
    ]


def test_metadata_keeps_its_types_and_can_be_saved(tmp_path: Path) -> None:
    first = {"year": numpy.int64(1900), "score": float("nan"), "day": datetime.date(1900, 1, 2)}
    records = [{"id": "a", "body": "Ann left.", **first}, {"body": "Ben left.", "score": -0.5}]
    table = verbarium.frames(records, text_field="body", fields="year")
    assert (table["document"], table["year"]) == (["a", "1"], ["1900", None])
    assert table["metadata"] == [
        {"year": 1900, "score": None, "day": "1900-01-02"},
        {"year": None, "score": -0.5, "day": None},
    ]
    for rows in (table, verbarium.frames("Ann left.")):
        pyarrow.parquet.write_table(rows.to_arrow(), tmp_path / "rows.parquet")


def test_a_data_frames_index_names_its_documents() -> None:
    frame = pandas.DataFrame(RECORDS, index=["x", "y", "z"])
    assert verbarium.frames(frame, where={"year": range(1901, 1903)})["document"] == ["z"]


def test_a_string_is_text_even_if_it_names_a_file(tmp_path: Path) -> None:
    path = tmp_path / "a.txt"
    path.write_text("Ann slept.")
    with pytest.warns(verbarium.VerbariumWarning, match="was read as text"):
        assert "sleep" not in verbarium.frames(str(path))["entry"]
    assert verbarium.frames(path)["entry"] == ["sleep"]


def test_verbs_can_come_from_a_file(tmp_path: Path) -> None:
    (tmp_path / "verbs.txt").write_text("sleep\n", encoding="utf-16")
    assert verbarium.frames(TEXTS, verbs=tmp_path / "verbs.txt")["entry"] == ["sleep"]


def test_trees_read_back_from_a_string() -> None:
    trees = verbarium.conllu(TEXTS)
    again = verbarium.frames(trees, input_format="conllu")
    assert again["dependents"] == verbarium.frames(TEXTS)["dependents"]


def test_text_that_comes_in_parts_is_learned_as_one(tmp_path: Path) -> None:
    first, second = ["Ann slept.", "Ben left."], ["Cal broke the jug.", "Ann slept."]
    whole = verbarium.learn(first + second, tmp_path / "whole.db")
    parts = verbarium.learn(first, tmp_path / "parts.db")
    verbarium.learn(second[:1], parts, add=True)
    assert sorted(parts.export()["entry"]) == ["break", "leave", "sleep"]
    assert whole.export(verbs="sleep")["count"] == [2]
