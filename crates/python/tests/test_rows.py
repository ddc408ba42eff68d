"""Each job gives the command's rows."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest
from conftest import SAMPLE, TALK, command, command_rows

import verbarium
from verbarium import Lexicon, Table

GLASS, HARBOUR = SAMPLE / "glass.txt", SAMPLE / "harbour.txt"


def filled(value: Any) -> Any:
    """Arrow has a place for every field in every row, where JSON leaves some out."""
    if isinstance(value, dict):
        kept = {name: filled(item) for name, item in value.items()}
        return {
            name: item
            for name, item in kept.items()
            if item not in (None, {}) and (name, item) != ("implicit", False)
        }
    return [filled(item) for item in value] if isinstance(value, list) else value


def check(table: Table, *arguments: object) -> None:
    expected = command_rows(*arguments)
    assert expected
    assert table.columns == list(expected[0])
    assert filled(table.to_list()) == filled(expected)
    assert table.to_arrow().to_pylist() == table.to_polars().to_dicts() == table.to_list()
    assert table.to_pandas().shape == (len(expected), len(table.columns))


@pytest.mark.parametrize(
    ("job", "arguments"),
    [
        (lambda: verbarium.frames(SAMPLE), ["frames", SAMPLE]),
        (
            lambda: verbarium.frames(SAMPLE, match="V NP", sample=70, seed=3, copula=True),
            ["frames", SAMPLE, "--match", "V NP", "--sample", 70, "--seed", 3, "--copula"],
        ),
        (
            lambda: verbarium.frames(TALK, where={"role": "Mother"}, verbs=["break"]),
            ["frames", TALK, "--where", "role=Mother", "--verb", "break"],
        ),
        (lambda: verbarium.parse([GLASS, TALK]), ["parse", GLASS, TALK]),
        (lambda: verbarium.trace(TALK, by="role"), ["trace", TALK, "--by", "role"]),
        (lambda: verbarium.trace(SAMPLE, summary=True), ["trace", SAMPLE, "--summary"]),
        (lambda: verbarium.evaluate(TALK), ["evaluate", TALK]),
        (
            lambda: verbarium.variants(SAMPLE, "particle"),
            ["variants", SAMPLE, "--alternation", "particle"],
        ),
        (
            lambda: verbarium.collexemes(SAMPLE, "V NP", "V"),
            ["collexemes", SAMPLE, "--match", "V NP", "--match", "V"],
        ),
        (verbarium.hierarchy, ["hierarchy"]),
    ],
)
def test_text_gives_the_commands_rows(job: Callable[[], Table], arguments: list[object]) -> None:
    check(job(), *arguments)


@pytest.mark.parametrize(
    "table", ["verbs", "frames", "biases", "fillers", "examples", "tests", "documents", "groups"]
)
def test_a_lexicon_gives_the_commands_tables(lexicon: Lexicon, table: str) -> None:
    check(lexicon.export(table), "export", lexicon.path, "--table", table)


def test_the_studies_give_the_commands_rows(lexicon: Lexicon) -> None:
    path = lexicon.path
    check(lexicon.compare("break", "put"), "compare", path, "break", "put")
    dative = ["compare", path, "--alternation", "dative", "--verbs", "give,put"]
    check(lexicon.productivity("dative", ["give", "put"]), *dative)
    check(verbarium.profile(TALK, lexicon), "profile", TALK, "--reference", path)


def test_merged_parts_are_the_whole(tmp_path: Path) -> None:
    parts = [verbarium.learn(text, tmp_path / f"{text.stem}.db") for text in (GLASS, HARBOUR)]
    merged = verbarium.merge(parts, tmp_path / "merged.db")
    whole = verbarium.learn([GLASS, HARBOUR], tmp_path / "whole.db")
    assert merged.export("frames").to_list() == whole.export("frames").to_list()


def test_views_are_the_commands_and_keep_text_as_text(lexicon: Lexicon, tmp_path: Path) -> None:
    entry = lexicon["broke"]
    assert (entry.name, str(entry)) == ("break", command("show", lexicon.path, "broke").rstrip())
    assert entry.export("frames")["entry"][0] == "break"
    assert "break" in lexicon and "blick" not in lexicon
    markup = "Ann broke the <b>jug</b>."
    assert "<b>" not in verbarium.explain(markup)._repr_html_()
    assert "<b>" not in verbarium.frames([{"text": "Ann left.", "x": markup}])._repr_html_()
    report = lexicon.report(tmp_path / "verbs.html").read_text(encoding="utf-8")
    assert report == command("report", lexicon.path, "-o", "-")


def test_a_verb_of_other_groups_is_not_in_a_lexicon(tmp_path: Path) -> None:
    path = verbarium.learn(TALK, tmp_path / "talk.db", by="role")
    mothers, children = (Lexicon(path, where={"role": role}) for role in ("Mother", "Child"))
    assert "mind" in mothers and "mind" not in children
    with pytest.raises(verbarium.UnknownVerbError):
        children.show("mind")


def test_a_row_is_the_same_however_it_is_reached() -> None:
    table = verbarium.frames(f"Ann put {number} pears on the shelf." for number in range(20_000))
    rows = table.to_arrow()
    assert len(rows.to_batches()) > 1
    assert list(table) == rows.to_pylist()
    assert [table[-1], *table[5:9000:4001]] == rows.take([19_999, 5, 4006, 8007]).to_pylist()


def test_a_table_with_no_rows_has_its_columns() -> None:
    table = verbarium.frames("No verbs at all.")
    assert (len(table), table["entry"]) == (0, [])
    assert "core_frame" in table.to_pandas().columns


def test_the_command_gives_its_status_and_its_notices() -> None:
    command("frames", "missing.txt", status=1)
    command("frames", status=2)
    assert "WordNet 3.0 Copyright" in command("licenses")
