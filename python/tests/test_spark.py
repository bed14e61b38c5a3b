"""One run of the Spark job on two executor processes, one of which is killed midway."""

import gzip
import json
import os
import random
import signal
import sys
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import polars
import pytest
from harness import BRIDGE, CHEESE, FERRY
from pyspark.sql import SparkSession

import firsthand
import firsthand.spark

LIMIT = 16
HUGE = 40
BROKEN = [b'{"text": "cut off', b"A line of prose.", b'{"title": "No text"}', b"\xff\xfe\x00"]
SETTINGS = {
    "spark.master": "local-cluster[2,1,1024]",
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.driver.host": "127.0.0.1",
    "spark.eventLog.enabled": "true",
    "spark.eventLog.compress": "false",
    "spark.eventLog.rolling.enabled": "false",
    "spark.sql.shuffle.partitions": "2",
    # So little data is not worth compiling for.
    "spark.sql.codegen.wholeStage": "false",
    "spark.sql.codegen.factoryMode": "NO_CODEGEN",
    "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
    "spark.executor.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
}

Record = dict[str, Any]


def invented_story(name: str, size: int) -> list[Record]:
    """Articles that each use some of their story's rare words, in a statement."""
    chance = random.Random(name)
    words = [f"{name}{first}{second}" for first in "bcd" for second in "aeiou"]
    return [
        {"id": f"{name}-{number}", "text": f"The {' and the '.join(chance.sample(words, 11))} fell, the mayor said."}
        for number in range(size)
    ]


def web_archive(url: str, text: str) -> bytes:
    page = f"<html><head><title>Ferry aground</title></head><body><article><p>{text}</p><p>{text}</p></article></html>"
    response = f"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n{page}".encode()
    head = f"WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: {url}\r\nContent-Length: {len(response)}\r\n\r\n"
    return gzip.compress(head.encode() + response + b"\r\n\r\n")


def write_pile(folder: Path) -> list[Any]:
    """Deals each story out over files of each format. Returns the same articles as sources for one machine."""
    fields = ("id", "title", "outlet", "date", "text")
    records = [{field: dict(article)[field] for field in fields} for article in firsthand.extract(BRIDGE)]
    records += [record for name in ("quor", "zent", "plim", "varn", "holk") for record in invented_story(name, 4)]
    records += invented_story("huge", HUGE)
    shared_id: list[Record] = [
        {"id": "twice", "text": CHEESE},
        {"id": "twice", "text": "A comet is due, astronomers said."},
    ]
    dated: Record = {"id": "dated", "text": "It rained, Bo Ng said.", "date": "01/02/2024"}
    awkward = [*shared_id, records[0], dated]

    def lines(some: list[Record]) -> list[bytes]:
        return [json.dumps(record).encode() for record in some]

    (folder / "a b.jsonl").write_bytes(b"\n".join([*BROKEN, b"", *lines(records[0::3] + awkward[:1])]))
    (folder / "more.jsonl.gz").write_bytes(gzip.compress(b"\n".join(lines(records[1::3] + awkward[1:]))))
    polars.DataFrame(records[2::3]).write_parquet(folder / "rows.parquet")
    crawl = web_archive("https://coast.example/ferry", f"{FERRY} Tugs will try to free the vessel at high tide. " * 3)
    (folder / "crawl.warc.gz").write_bytes(crawl)
    (folder / "cut.warc.gz").write_bytes(crawl[:100])
    return [records + awkward, folder / "crawl.warc.gz"]


def executors_under(pid: int) -> Iterator[int]:
    """Only descendants, so only what this test has started."""
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in map(int, read_if_alive(children).split()):
            if "CoarseGrainedExecutorBackend" in read_if_alive(Path(f"/proc/{child}/cmdline")):
                yield child
            else:
                yield from executors_under(child)


def read_if_alive(file: Path) -> str:
    try:
        return file.read_text()
    except OSError:
        return ""


@dataclass(frozen=True)
class Run:
    spark: SparkSession
    pile: Path
    output: Path
    logs: Path
    alone: firsthand.Brief
    executors: list[int]

    def rows(self, table: str) -> list[Record]:
        return polars.read_parquet(self.output / table / "*.parquet").to_dicts()


@pytest.fixture(scope="module")
def run(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Run]:
    pile, output, logs = map(tmp_path_factory.mktemp, ("pile", "output", "logs"))
    with pytest.warns(firsthand.ReadWarning, match="ambiguous"):
        alone = firsthand.brief(*write_pile(pile))
    os.environ.update(SPARK_LOCAL_IP="127.0.0.1", PYSPARK_PYTHON=sys.executable)
    settings = SETTINGS | {"spark.eventLog.dir": logs.as_uri()}
    with SparkSession.builder.config(map=settings).getOrCreate() as spark, ThreadPoolExecutor() as background:
        job = background.submit(firsthand.spark.run, spark, pile, output, story_limit=LIMIT)
        # Once some articles have been extracted and written, and others have not.
        while not job.done() and not any(output.glob("work/outcomes/_temporary/0/task_*")):
            wait([job], timeout=0.02)
        executors = list(executors_under(os.getpid()))
        if executors:
            os.kill(executors[0], signal.SIGKILL)
        job.result()
        yield Run(spark, pile, output, logs, alone, executors)


def counted(rows: Iterable[Record], columns: Iterable[str]) -> Counter[Hashable]:
    """Files differ between the two runs, and with them the ending of an id that had to change."""
    wanted = [column for column in columns if column != "file"]
    return Counter(tuple(str(row[column]).partition("twice#")[0] for column in wanted) for row in rows)


def test_a_killed_executor_costs_only_retries(run: Run) -> None:
    # Spark is still writing the last line.
    events = [json.loads(line) for log in run.logs.glob("app-*") for line in log.read_text().splitlines()[:-1]]
    endings = {event["Task End Reason"]["Reason"] for event in events if "Task End Reason" in event}
    assert len(run.executors) == 2
    assert endings & {"ExecutorLostFailure", "FetchFailed", "Resubmitted"}


def test_statements_are_those_of_one_machine(run: Run) -> None:
    columns = firsthand.extract([]).table().columns
    assert len(run.rows("statements")) > 100
    assert counted(run.rows("statements"), columns) == counted(run.alone.table("statements"), columns)


@pytest.mark.parametrize("table", ["statements", "claims", "links"])
def test_a_story_spread_over_files_is_traced_as_on_one_machine(run: Run, table: Any) -> None:
    ids = {article["id"] for article in firsthand.extract(BRIDGE)}
    expected = run.alone.table(table)

    def of_bridge(rows: Iterable[Record]) -> Counter[Hashable]:
        return counted((row for row in rows if row.get("article", row.get("from")) in ids), expected.columns)

    assert of_bridge(run.rows(table)) == of_bridge(expected) != Counter()


def test_only_the_huge_story_is_cut_and_the_output_says_so(run: Run) -> None:
    stories = {
        (row["article"].partition("-")[0], row["story_id"]) for row in run.rows("stories") if "-" in row["article"]
    }
    parts = {story for name, story in stories if name == "huge"}
    assert len(parts) > 1
    assert len(stories) == len({story for _, story in stories}) == len(parts) + 5
    assert {row["story_id"] for row in run.rows("cuts")} == parts
    assert all(row["story_is_cut"] == (row["story_id"] in parts) for row in run.rows("claims"))
    assert max(Counter(row["block"] for row in run.rows("work/members")).values()) < 2 * LIMIT


def test_an_id_that_came_twice_still_joins_the_tables(run: Run) -> None:
    rows = run.rows("stories")
    story_of = {row["article"]: row["story_id"] for row in rows}
    assert len(story_of) == len(rows) == len(run.alone.articles)
    assert len({row["story_id"] for row in rows if row["given_id"] == "twice"}) == 2
    assert [row["duplicate_of"] == row["given_id"] for row in rows if row["duplicate_of"]] == [True]
    assert all(story_of[row["article"]] == row["story_id"] for row in run.rows("statements"))


def test_what_cannot_be_read_has_a_table_of_its_own(run: Run) -> None:
    expected = [(str(run.pile / "a b.jsonl"), line.decode(errors="backslashreplace")) for line in BROKEN]
    rows = run.rows("unreadable")
    assert Counter((row["file"], row["record"]) for row in rows) == Counter(
        [*expected, (str(run.pile / "cut.warc.gz"), None)]
    )
    assert all(row["problem"].startswith(row["file"]) for row in rows)
    assert ["ambiguous" in row["warning"] for row in run.rows("warnings")] == [True]


def test_mistakes_are_refused_before_any_work(run: Run, tmp_path: Path) -> None:
    with pytest.raises(FileExistsError, match="earlier run"):
        firsthand.spark.run(run.spark, run.pile, run.output)
    with pytest.raises(FileNotFoundError, match="no files"):
        firsthand.spark.run(run.spark, tmp_path, tmp_path / "output")
