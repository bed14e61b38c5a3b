"""Each block, sorted into stories and traced by the core."""

from collections.abc import Sequence

import pyarrow
from pyspark import TaskContext
from pyspark.sql import DataFrame
from pyspark.sql.pandas.types import from_arrow_schema

from .. import _native
from .._brief import Brief, TableName
from ._rows import Row

# The cast spans all stories, and notes need a case.
EXPORTED: tuple[TableName, ...] = ("articles", "sources", "timeline", "changes", "links", "claims", "statements")
STORIES = pyarrow.schema(dict.fromkeys(("story_id", "story", "article", "given_id", "duplicate_of"), "string"))


def trace(articles: DataFrame, blocks: int, from_mixed_pile: bool, claims: bool) -> DataFrame:
    """The rows of every table. There is a column for each table, and a row fills one of them."""

    def trace_block(block: pyarrow.Table) -> pyarrow.Table:
        return _rows(block.to_pylist(), from_mixed_pile, claims)

    # Left to itself, Spark would gather many blocks in a task, since it goes by their bytes and not by their cost.
    by_block = articles.repartition(4 * blocks, "block").groupBy("block")
    return by_block.applyInArrow(trace_block, from_arrow_schema(_rows([], from_mixed_pile, claims).schema))


def _rows(articles: Sequence[Row], from_mixed_pile: bool, claims: bool) -> pyarrow.Table:
    # Rows come in no fixed order, and their order settles which of two undated versions counts.
    extraction = _native.Extraction.from_lines(sorted((article["id"], article["line"]) for article in articles))
    task = TaskContext.get()
    brief = Brief(_native.Brief(extraction, from_mixed_pile, claims, task.cpus() if task else 1))
    tables = {"stories": _stories(brief, articles)} | {name: _fixed(brief.table(name).to_arrow()) for name in EXPORTED}
    nested = [pyarrow.table({name: table.to_struct_array()}) for name, table in tables.items()]
    return pyarrow.concat_tables(nested, promote_options="default")


def _fixed(table: pyarrow.Table) -> pyarrow.Table:
    """Without the input's own columns, as Spark must know the schema before it reads a row."""
    return table.select([name for name in table.column_names if not name.startswith("own_") or name == "own_reports"])


def _stories(brief: Brief, articles: Sequence[Row]) -> pyarrow.Table:
    """Where each article went. The exported tables leave duplicates out."""
    titles = {story["id"]: story["title"] for story in brief.stories}
    given_ids = {article["id"]: article["given_id"] for article in articles}
    rows = [
        {
            "story_id": article["story"],
            "story": titles[article["story"]],
            "article": article["id"],
            "given_id": given_ids[article["id"]],
            "duplicate_of": article["duplicate_of"],
        }
        for article in brief.articles
    ]
    return pyarrow.Table.from_pylist(rows, STORIES)
