"""The stages of the job, in order."""

import os
from collections.abc import Iterable
from typing import Unpack

from pyspark.errors import AnalysisException
from pyspark.sql import DataFrame, SparkSession
from pyspark.sql import functions as sql

from .. import __version__, _sources
from . import _blocks, _extraction, _pairs, _records, _tracing
from ._folder import Folder

STORY_LIMIT = 1000


def run(
    spark: SparkSession,
    inputs: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
    output: str | os.PathLike[str],
    *,
    story_limit: int = STORY_LIMIT,
    claims: bool = True,
    **reading: Unpack[_sources.Reading],
) -> None:
    """Traces the articles of some files, folders or globs, and writes a folder of Parquet tables under `output`.

    No task traces more than twice `story_limit` articles. A story of more than `story_limit` may be cut into parts,
    and the table `cuts` then says so. `FileExistsError` is raised if `output` holds an earlier run.
    """
    _sources.options(reading)  # Refuses a mistake here, rather than in every task.
    if story_limit < 2:
        raise ValueError("story_limit must be at least 2")
    paths = [os.fspath(path) for path in ([inputs] if isinstance(inputs, str | os.PathLike) else inputs)]
    tables, work = Folder(os.fspath(output)), Folder(f"{os.fspath(output)}/work")

    records = _records.read(spark, paths, reading)
    _begin(spark, tables, paths, story_limit, claims)
    outcomes = work.save("outcomes", _extraction.extract(records, reading))
    tables.save("unreadable", outcomes.where("problem is not null").select("file", "problem", "record"))
    tables.save("warnings", outcomes.where("warning is not null").select("file", "warning"))

    articles = work.save("articles", _extraction.distinct_articles(outcomes))
    count = articles.count()
    # A pile that fits one task is grouped just as on one machine.
    is_shared_out = count > story_limit
    pairs = work.save("pairs", _pairs.alike(articles if is_shared_out else articles.limit(0)))
    members = work.save("members", _blocks.assign(articles, count, pairs, story_limit, work))

    blocks = members.join(outcomes.selectExpr("key", "id as given_id", "line").dropDuplicates(["key"]), "key")
    traced = work.save("traced", _tracing.trace(blocks, count // story_limit + 1, is_shared_out, claims))
    _publish(traced, members, pairs, story_limit, tables)


def _begin(spark: SparkSession, tables: Folder, paths: list[str], story_limit: int, claims: bool) -> None:
    """Records what the tables are made from. That fails now, and not hours later, if the folder is taken."""
    facts = {"version": __version__, "inputs": paths, "story_limit": story_limit, "claims": claims}
    try:
        tables.save("job", spark.range(1, numPartitions=1).select(*(sql.lit(v).alias(k) for k, v in facts.items())))
    except AnalysisException as error:
        if error.getCondition() != "PATH_ALREADY_EXISTS":
            raise
        raise FileExistsError(f"{tables.path} holds an earlier run; remove it, or name another folder") from None


def _publish(traced: DataFrame, members: DataFrame, pairs: DataFrame, story_limit: int, tables: Folder) -> None:
    rows = {name: traced.where(traced[name].isNotNull()).select(f"{name}.*") for name in traced.columns}
    stories = rows["stories"].select(sql.col("article").alias("id"), "story_id")
    cuts = tables.save("cuts", _blocks.cuts(members.join(stories, "id"), pairs, story_limit))
    cut = cuts.select("story_id", sql.lit(True).alias("story_is_cut")).distinct()
    claims = rows["claims"].join(cut, "story_id", "left").fillna({"story_is_cut": False})
    rows["claims"] = claims.select(*rows["claims"].columns, "story_is_cut")
    for name, table in rows.items():
        tables.save(name, table)
