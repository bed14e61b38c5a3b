"""Runs Python over a table's rows, by way of Arrow."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

import pyarrow
from pyspark.sql import DataFrame
from pyspark.sql.pandas.types import from_arrow_schema

Row: TypeAlias = dict[str, Any]

ROWS_PER_BATCH = 256


def map_rows(table: DataFrame, change: Callable[[Iterable[Row]], Iterator[Row]], schema: pyarrow.Schema) -> DataFrame:
    """Streams each partition through `change`. A column that a row lacks is null."""

    def change_batches(batches: Iterable[pyarrow.RecordBatch]) -> Iterator[pyarrow.RecordBatch]:
        rows = change(row for batch in batches for row in batch.to_pylist())
        while some := list(itertools.islice(rows, ROWS_PER_BATCH)):
            yield pyarrow.RecordBatch.from_pylist(some, schema)

    return table.mapInArrow(change_batches, from_arrow_schema(schema))
