"""Inputs of any format as records of JSON, spread evenly over the cluster."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from urllib.parse import unquote

import pyarrow
from pyspark.sql import DataFrame, DataFrameReader, SparkSession
from pyspark.sql import functions as sql

from .. import _native, _sources
from ._rows import Row, map_rows

SCHEMA = pyarrow.schema({"file": "string", "record": "binary", "problem": "string", "warning": "string"})
# The most that Spark holds in one cell, less room for the rest of the row.
LARGEST_FILE = 2_000_000_000
# A few minutes of analysis, which is what a lost task costs.
BYTES_PER_TASK = 8_000_000


def read(spark: SparkSession, paths: list[str], reading: _sources.Reading) -> DataFrame:
    """Spark splits JSON Lines and Parquet. Any other file goes whole to the core, which knows it by its content."""

    def reader() -> DataFrameReader:
        return spark.read.option("recursiveFileLookup", True)

    file = sql.col("_metadata.file_path").alias("file")
    files = reader().format("binaryFile").load(paths).select(file, "length", "content")
    count, size, parquet_files = files.selectExpr("count(*)", "sum(length)", "count_if(file like '%.parquet')").head()
    if not count:
        raise FileNotFoundError(f"no files in {', '.join(paths)}")

    lines = reader().option("pathGlobFilter", "*.{jsonl,ndjson}").text(paths)
    records = lines.select(file, sql.col("value").cast("binary").alias("record"))
    if parquet_files:
        # Spark has no type for nanoseconds, which pandas writes. The core reads them as a Unix time.
        spark.conf.set("spark.sql.legacy.parquet.nanosAsLong", "true")
        rows = reader().options(pathGlobFilter="*.parquet", mergeSchema=True).parquet(*paths)
        records = records.union(rows.select(file, sql.to_json(sql.struct("*"), {"timeZone": "UTC"}).cast("binary")))

    whole = files.where(~sql.col("file").rlike(r"\.(jsonl|ndjson|parquet)$"))
    unpacked = map_rows(whole.where(whole.length <= LARGEST_FILE), partial(_unpack, reading=reading), SCHEMA)
    refusal = sql.lit("over the limit of 2 GB; split it, or unpack it if it is JSON Lines").alias("problem")
    for more in (unpacked, whole.where(whole.length > LARGEST_FILE).select("file", refusal)):
        records = records.unionByName(more, allowMissingColumns=True)
    return records.repartition(max(size // BYTES_PER_TASK, 4 * spark.sparkContext.defaultParallelism))


def name_of(file: str) -> str:
    """Spark's address of a file, as a user would write it."""
    return re.sub("^file:(//)?", "", unquote(file))


def _unpack(files: Iterable[Row], reading: _sources.Reading) -> Iterator[Row]:
    options = _sources.options(reading)
    for row in files:
        for article, problem, warnings in _native.Reader((name_of(row["file"]), row["content"]), options):
            # With this key a record is Firsthand's own, and keeps its links, language and file when it is read again.
            record = article and ('{"firsthand":null,' + article[1:]).encode()
            yield {"file": row["file"], "record": record, "problem": problem}
            yield from ({"file": row["file"], "warning": warning} for warning in warnings)
