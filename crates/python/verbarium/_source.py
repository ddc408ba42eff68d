"""From Python's objects to paths or JSON Lines, a little at a time."""

import itertools
import json
import math
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping
from json.encoder import encode_basestring_ascii as _quote
from typing import Any

from .errors import InputError, OptionError, VerbariumWarning

CHUNK_BYTES = 1 << 16
FRAME_ROWS = 1000


def open_source(source: Any, options: dict[str, Any]) -> Iterator[bytes] | None:
    """Names the source in the options, and gives the text to feed unless it is paths."""
    field = options.get("text_field") or "text"
    items = _items(source, field)
    first = list(itertools.islice(items, 1))
    if first and isinstance(first[0][1], os.PathLike):
        options["paths"] = [_path(item) for _, item in itertools.chain(first, items)]
        return None
    if first and _names_a_file(first[0][1]):
        advice = "to read the file, pass a pathlib.Path"
        warnings.warn(f"{first[0][1]!r} was read as text; {advice}", VerbariumWarning, stacklevel=4)
    # It says how files are encoded, and Python's strings are already text.
    options["stream"], options["encoding"] = "source", None
    if options.get("input_format") in (None, "jsonl"):
        options["input_format"] = "jsonl"
        return _lines(itertools.chain(first, items), field)
    if not isinstance(source, str):
        raise OptionError("input_format is for paths, or for one string")
    return iter([source.encode()] if source else [])


def _items(source: Any, field: str) -> Iterator[tuple[object, Any]]:
    """Each path, text or record, after the id that it gets if it has none."""
    library = type(source).__module__.partition(".")[0]
    if isinstance(source, str | os.PathLike | Mapping):
        return enumerate([source])
    if library == "pandas" and hasattr(source, "iloc"):
        return _pandas_rows(source, field)
    if library == "polars" and hasattr(source, "iter_rows"):
        return enumerate(source.iter_rows(named=True))
    if library == "polars" and hasattr(source, "collect_batches"):
        return enumerate(
            row for part in source.collect_batches() for row in part.iter_rows(named=True)
        )
    if library == "pyarrow" and hasattr(source, "to_pylist") and not hasattr(source, "schema"):
        starts = range(0, len(source), FRAME_ROWS)
        return enumerate(it for at in starts for it in source.slice(at, FRAME_ROWS).to_pylist())
    if library != "polars" and hasattr(source, "__arrow_c_stream__"):
        return enumerate(_arrow_rows(source))
    if isinstance(source, bytes | bytearray) or not isinstance(source, Iterable):
        raise TypeError(f"a source is paths, text or a data frame, not {type(source).__name__}")
    return enumerate(source)


def _pandas_rows(source: Any, field: str) -> Iterator[tuple[object, Any]]:
    frame = source.to_frame(field) if source.ndim == 1 else source
    if not frame.columns.is_unique:
        raise InputError("two columns of the data frame have one name")
    names = frame.columns.tolist()
    for start in range(0, len(frame), FRAME_ROWS):
        part = frame.iloc[start : start + FRAME_ROWS]
        cells = part.astype(object).where(part.notna(), None).to_numpy().tolist()
        rows = (dict(zip(names, row, strict=True)) for row in cells)
        labels = part.index if frame.index.is_unique else range(start, start + len(part))
        yield from zip(labels, rows, strict=True)


def _arrow_rows(source: Any) -> Iterator[Any]:
    import pyarrow

    for batch in pyarrow.RecordBatchReader.from_stream(source):
        for start in range(0, len(batch), FRAME_ROWS):
            yield from batch.slice(start, FRAME_ROWS).to_pylist()


def _names_a_file(text: object) -> bool:
    is_name = isinstance(text, str) and len(text) < 256 and text.strip("./") != ""
    return is_name and os.path.exists(str(text))


def _path(item: object) -> str:
    if not isinstance(item, os.PathLike):
        raise TypeError("a source is either all paths or all text")
    return os.fsdecode(item)


def _lines(items: Iterable[tuple[object, Any]], field: str) -> Iterator[bytes]:
    lines: list[str] = []
    size, key = 0, _quote(field)
    for place, (label, item) in enumerate(items):
        if isinstance(item, str):
            # A sentence is analysed in little more time than the general encoder would take.
            lines.append(f'{{"id":{_quote(str(label))},{key}:{_quote(item)}}}')
        else:
            lines.append(_line(_record(label, item, field, is_first=place == 0)))
        size += len(lines[-1])
        if size >= CHUNK_BYTES:
            yield "\n".join([*lines, ""]).encode()
            lines, size = [], 0
    if lines:
        yield "\n".join(lines).encode()


def _record(label: object, item: object, field: str, *, is_first: bool) -> dict[str, Any]:
    if isinstance(item, dict | Mapping):
        if is_first and field not in item:
            raise InputError(
                f"the source has no field {field!r}; name one of {list(item)} in `text_field`"
            )
        return {"id": str(label), **item}
    if _without_nan(item) is None:
        return {"id": str(label), field: None}
    raise TypeError(f"item {label} of the source is {type(item).__name__}, not a string or a dict")


def _line(record: dict[str, Any]) -> str:
    try:
        return _encode(record)
    except ValueError:
        return _encode(_without_nan(record))


def _without_nan(value: Any) -> Any:
    """JSON has no NaN, which data frames use for a missing value."""
    if isinstance(value, Mapping):
        return {name: _without_nan(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_without_nan(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _plain(value: Any) -> Any:
    """NumPy's values as Python's, and dates and the like as text."""
    if type(value).__name__ in ("NAType", "NaTType"):
        return None
    return _without_nan(value.tolist()) if hasattr(value, "tolist") else str(value)


_encode = json.JSONEncoder(allow_nan=False, default=_plain).encode
