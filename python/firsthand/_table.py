"""A table, for whichever library the user works with."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas
    import polars
    import pyarrow

    from ._native import _Columns


class Table:
    """The rows and columns that `firsthand export` writes. Iterating gives a dict for each row.

    A column has the same type whether or not it has values, so tables of different piles can be joined.
    """

    def __init__(self, columns: _Columns) -> None:
        self._columns = columns

    @property
    def columns(self) -> list[str]:
        """The names of the columns."""
        return [name for name, _, _ in self._columns]

    def __len__(self) -> int:
        return len(self._columns[0][2])

    def __iter__(self) -> Iterator[dict[str, Any]]:
        names, rows = self.columns, zip(*(values for _, _, values in self._columns), strict=True)
        return (dict(zip(names, row, strict=True)) for row in rows)

    def to_pandas(self) -> pandas.DataFrame:
        import pandas

        types = {"text": "string", "count": "Int64", "flag": "bool"}
        return pandas.DataFrame({name: pandas.array(values, types[kind]) for name, kind, values in self._columns})

    def to_polars(self) -> polars.DataFrame:
        import polars

        types = {"text": polars.String, "count": polars.Int64, "flag": polars.Boolean}
        return polars.DataFrame([polars.Series(name, values, types[kind]) for name, kind, values in self._columns])

    def to_arrow(self) -> pyarrow.Table:
        import pyarrow

        types = {"text": pyarrow.string(), "count": pyarrow.int64(), "flag": pyarrow.bool_()}
        return pyarrow.table({name: pyarrow.array(values, types[kind]) for name, kind, values in self._columns})

    def __repr__(self) -> str:
        return f"<firsthand.Table rows={len(self)} columns={self.columns}>"
