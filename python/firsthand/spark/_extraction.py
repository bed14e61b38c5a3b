"""Each record, analysed by itself."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from functools import partial

import pyarrow
from pyspark.sql import DataFrame
from pyspark.sql import functions as sql

from .. import _native, _sources
from ._records import name_of
from ._rows import Row, map_rows

SCHEMA = pyarrow.schema(
    {
        "file": "string",
        "problem": "string",
        "record": "string",
        "warning": "string",
        # An article. Its key comes from all of its line, since ids can repeat.
        "key": "int64",
        "id": "string",
        "rank": "string",
        "day": "string",
        "terms": pyarrow.map_(pyarrow.string(), pyarrow.float32()),
        "line": "string",
    }
)


def extract(records: DataFrame, reading: _sources.Reading) -> DataFrame:
    """A row for each article, problem and warning."""
    return map_rows(records, partial(_extract, reading=reading), SCHEMA)


def distinct_articles(outcomes: DataFrame) -> DataFrame:
    """Each article once, with an id of its own. Of those that came with one id, the first in rank keeps it."""
    articles = outcomes.where("key is not null").select("key", "id", "rank", "day", "terms").dropDuplicates(["key"])
    holders = articles.groupBy("id").agg(sql.min(sql.struct("rank", "key"))["key"].alias("holder"))
    own_id = sql.expr("if(key = holder, id, concat(id, '#', lower(hex(key))))").alias("id")
    return articles.join(holders, "id").select("key", own_id, "day", "terms")


def _extract(rows: Iterable[Row], reading: _sources.Reading) -> Iterator[Row]:
    options = _sources.options(reading)
    for row in rows:
        file, record = name_of(row["file"]), row["record"]
        if record is None:
            yield row | {"file": file}
        elif record.strip():
            yield from (outcome | {"file": file} for outcome in _outcomes(file, record, options))


def _outcomes(file: str, record: bytes, options: _native.Options) -> Iterator[Row]:
    # Alone, a line of prose would pass for a text file.
    if not record.lstrip().startswith(b"{"):
        yield _unreadable(f'{file}: not a JSON object; write each article as {{"text": "..."}}', record)
        return
    try:
        extraction = _native.Extraction([(file, record)], options, False, 1)
    except RuntimeError as fault:
        yield _unreadable(f"{file}: {fault}", record)
        return
    yield from (_article(extraction, index) for index in range(len(extraction)))
    yield from (_unreadable(problem, record) for problem in _without_line_number(extraction.unread))
    yield from ({"warning": warning} for warning in _without_line_number(extraction.warnings))


def _article(extraction: _native.Extraction, index: int) -> Row:
    line = extraction.line(index)
    article = json.loads(line)
    unknown = "".join("0" if article[field] else "1" for field in ("outlet", "date", "url", "title", "hyperlinks"))
    return {
        "key": int.from_bytes(hashlib.sha256(line.encode()).digest()[:8], signed=True),
        "id": article["id"],
        # As on one machine: the reading that knows more, and then by text.
        "rank": unknown + article["text"][:200],
        "day": article["date"] and article["date"][: len("yyyy-mm-dd")],
        "terms": extraction.key_terms(index),
        "line": line,
    }


def _unreadable(problem: str, record: bytes) -> Row:
    return {"problem": problem, "record": record.decode(errors="backslashreplace")}


def _without_line_number(messages: list[str]) -> list[str]:
    """Each record was read as a file of one line."""
    return [message.replace(", line 1", "", 1) for message in messages]
