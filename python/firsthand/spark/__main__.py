"""Traces an archive with Apache Spark, and writes Parquet tables of its statements, links and claims."""

import argparse
import sys
from typing import Any, get_args

from pyspark.errors import AnalysisException
from pyspark.sql import SparkSession

from .._sources import DateOrder
from ._job import STORY_LIMIT, run


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m firsthand.spark", description=__doc__)
    pairs: dict[str, Any] = {"action": "append", "default": [], "type": _pair}
    parser.add_argument("inputs", nargs="+", metavar="PATH", help="files, folders or globs: JSON Lines, Parquet, WARC")
    parser.add_argument("-o", "--output", required=True, metavar="FOLDER", help="a new folder for the tables")
    parser.add_argument(
        "--story-limit", type=int, default=STORY_LIMIT, metavar="N", help="larger stories are cut (%(default)s)"
    )
    parser.add_argument("--no-claims", action="store_true", help="leave out the claims, which take most of the time")
    parser.add_argument("--column", **pairs, metavar="FIELD=NAME", help="the column or key that holds a field")
    parser.add_argument("--date-order", choices=get_args(DateOrder), help="how to read a date like 01/02/2024")
    parser.add_argument("--encoding", metavar="NAME", help="the encoding of text that is not Unicode")
    parser.add_argument("--master", metavar="URL", help="the cluster, as for spark-submit")
    parser.add_argument("--conf", **pairs, metavar="KEY=VALUE", help="a setting of Spark's")
    given = parser.parse_args()

    settings = dict(given.conf) | ({"spark.master": given.master} if given.master else {})
    with SparkSession.builder.appName("firsthand").config(map=settings).getOrCreate() as spark:
        reading: dict[str, Any] = {"columns": dict(given.column), "date_order": given.date_order}
        reading |= {"encoding": given.encoding}
        try:
            run(spark, given.inputs, given.output, story_limit=given.story_limit, claims=not given.no_claims, **reading)
        except (AnalysisException, OSError, ValueError) as error:
            print(f"error: {error}", file=sys.stderr)
            return 2
        traced, unread = (spark.read.parquet(f"{given.output}/{name}").count() for name in ("stories", "unreadable"))
    print(f"{given.output}: articles {traced:,}, unreadable {unread:,}", file=sys.stderr)
    return 1 if unread else 0


def _pair(argument: str) -> tuple[str, str]:
    key, equals, value = argument.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError("write it as KEY=VALUE")
    return key, value


if __name__ == "__main__":
    sys.exit(main())
