"""The types of the arguments that several functions share."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, Protocol, TypeAlias, TypedDict


class ArrowData(Protocol):
    """A data frame of pandas, Polars or PyArrow, or anything else that offers Arrow's stream."""

    def __arrow_c_stream__(self, requested_schema: Any = None) -> object: ...


FilePath: TypeAlias = str | os.PathLike[str]
Names: TypeAlias = str | Iterable[str]
Verbs: TypeAlias = Names | os.PathLike[str]
Where: TypeAlias = Names | Mapping[str, Any]
Text: TypeAlias = str | Mapping[str, Any]
Source: TypeAlias = (
    os.PathLike[str] | Iterable[os.PathLike[str]] | Text | Iterable[Text | None] | ArrowData
)


class AnalyserOptions(TypedDict, total=False):
    """How to analyse text.

    Attributes:
        copula: Also take the *be* of "Ann is tired" for a verb.
        tests: Files of named patterns to count beside the built-in tests.
        model: A model to use in place of the built-in one.
    """

    copula: bool
    tests: FilePath | Iterable[FilePath]
    model: FilePath


class InputOptions(AnalyserOptions, total=False):
    """How to read a source. Every function that takes one also takes these, and `AnalyserOptions`.

    Attributes:
        where: Read only what passes: `"age=24..36"`, a list of such, or `{"role": "Mother"}`.
        text_field: The field or column that holds the text, if not `text`.
        metadata: A CSV or TSV file of more metadata, with a row for each file or document id.
        input_format: The format of every file or of one string, such as `"chat"` or `"conllu"`.
        encoding: The encoding of files with no byte-order mark, if not UTF-8.
        keep_repeats: Count text again even if another file has it.
        threads: How many threads to use, if not one for each core.
        progress: Whether to show progress. By default, work that takes over a second does.
    """

    where: Where | None
    text_field: str
    keep_repeats: bool
    metadata: FilePath
    input_format: str
    encoding: str
    threads: int
    progress: bool


def conditions(where: Where | None) -> list[str]:
    """Conditions as the command takes them."""
    if not isinstance(where, Mapping):
        return [where] if isinstance(where, str) else list(where or [])
    return [f"{field}={_values(values)}" for field, values in where.items()]


def _values(values: object) -> str:
    if isinstance(values, range) and values.step == 1:
        return f"{values.start}..{values.stop}"
    if isinstance(values, Iterable) and not isinstance(values, str):
        return ",".join(map(_values, values))
    return "" if values is None else str(values)
