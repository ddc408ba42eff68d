"""The rows that a job gives."""

from __future__ import annotations

import html
from collections.abc import Iterator
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, overload

from . import _native

if TYPE_CHECKING:
    import pandas
    import polars
    import pyarrow

ROWS_AT_ONCE = 500
ROWS_SHOWN = 10
CHARACTERS_SHOWN = 60


class Table:
    """Rows in Arrow's memory, with the columns that the command writes as JSON Lines.

    It gives each row as a dict, `table[0]` one row, and `table["frame"]` one column as a list.
    Any library that reads Arrow takes it as it is.

    Attributes:
        notices: What the command would have said on standard error.
    """

    def __init__(self, rows: _native.Rows, notices: list[str]) -> None:
        self._rows = rows
        self.notices = notices

    @property
    def columns(self) -> list[str]:
        """The names of the columns."""
        return self._rows.columns()

    def to_pandas(self) -> pandas.DataFrame:
        """The rows as a pandas data frame. This is quicker if PyArrow is installed."""
        import pandas

        if find_spec("pyarrow"):
            return self.to_arrow().to_pandas()
        return pandas.DataFrame({name: self[name] for name in self.columns})

    def to_polars(self) -> polars.DataFrame:
        """The rows as a Polars data frame."""
        import polars

        return polars.DataFrame(self)

    def to_arrow(self) -> pyarrow.Table:
        """The rows as a PyArrow table, which shares their memory."""
        import pyarrow

        return pyarrow.table(self)

    def to_list(self) -> list[dict[str, Any]]:
        """The rows as dicts."""
        return list(self)

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self._rows.stream()

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        for start in range(0, len(self), ROWS_AT_ONCE):
            yield from self._rows.rows(start, start + ROWS_AT_ONCE)

    @overload
    def __getitem__(self, key: int) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: slice) -> list[dict[str, Any]]: ...
    @overload
    def __getitem__(self, key: str) -> list[Any]: ...
    def __getitem__(self, key: int | slice | str) -> Any:
        if isinstance(key, slice):
            return [self[place] for place in range(len(self))[key]]
        if not isinstance(key, str):
            place = range(len(self))[key]
            return self._rows.rows(place, place + 1)[0]
        if key not in self.columns:
            raise KeyError(f"no column {key!r}; the columns are {', '.join(self.columns)}")
        return self._rows.column(self.columns.index(key))

    def __repr__(self) -> str:
        return f"<verbarium.Table: {self._size()} of {', '.join(self.columns)}>"

    def _repr_html_(self) -> str:
        lines = ["".join(f"<th>{html.escape(name)}</th>" for name in self.columns)]
        lines += ["".join(map(_cell, row.values())) for row in self[:ROWS_SHOWN]]
        rows = "".join(f"<tr>{line}</tr>" for line in lines)
        style = "white-space: nowrap"
        return (
            f'<table class="dataframe tex2jax_ignore" style="{style}">{rows}</table>{self._size()}'
        )

    def _size(self) -> str:
        return "1 row" if len(self) == 1 else f"{len(self):,} rows"


def _cell(value: object) -> str:
    text = "" if value is None else f"{value:.4g}" if isinstance(value, float) else str(value)
    shown = text if len(text) <= CHARACTERS_SHOWN else text[: CHARACTERS_SHOWN - 1] + "…"
    return f"<td>{html.escape(shown)}</td>"
