"""Measures the Spark job against the command, on two local executor processes.

    python eval/bench_spark.py cost
    python eval/bench_spark.py stories ../shared/data/piles/fnc1.jsonl.gz

Run it with a Python that has the wheel and its `spark` extra. Runs on Linux, and needs Java.
"""

import argparse
import contextlib
import gzip
import itertools
import json
import math
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from pathlib import Path

import pyarrow.parquet

from bench import ROOT, Rows, measure
from bench_case import archive_lines

COMMAND = Path(sys.executable).with_name("firsthand")
SPARK = ["--master", "local-cluster[2,1,2048]", "--conf=spark.executor.memory=2g", "--conf=spark.ui.enabled=false"]
SHUFFLE_PARTITIONS = 4
SMALLER_BY = 5
TRACED_COLUMNS = ["source", "stance", "claim", "in_copy", "source_id", "claim_id", "story_id"]


def run_job(pile: Path, output: Path, story_limit: int) -> Counter[str]:
    """The CPU-seconds of all its processes, by program. They are sampled, since Spark does not wait for them all."""
    job = [sys.executable, "-m", "firsthand.spark", str(pile), f"--output={output}", f"--story-limit={story_limit}"]
    job.append("--no-claims")
    settings = [*SPARK, f"--conf=spark.sql.shuffle.partitions={SHUFFLE_PARTITIONS}", "--conf=spark.log.level=ERROR"]
    environment = os.environ | {"SPARK_LOCAL_IP": "127.0.0.1", "PYSPARK_PYTHON": sys.executable}
    latest: dict[int, tuple[str, float]] = {}
    with subprocess.Popen(job + settings, env=environment, start_new_session=True) as process:
        while process.poll() is None:
            latest.update(cpu_of_session(process.pid))
            time.sleep(0.25)
    if process.returncode:
        sys.exit(f"the job ended with status {process.returncode}")
    seconds: dict[str, float] = {"java": 0, "python": 0}
    for program, spent in latest.values():
        seconds["java" if program == "java" else "python"] += spent
    return Counter({program: round(spent) for program, spent in seconds.items()})


def cpu_of_session(session: int) -> Iterator[tuple[int, tuple[str, float]]]:
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            head, _, tail = stat.read_text().rpartition(") ")
            (pid, _, program), fields = head.partition(" ("), tail.split()
            if int(fields[3]) == session:
                yield int(pid), (program, (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK"))


def cost(lines: list[bytes], story_limit: int, scratch: Path) -> Rows:
    """Two sizes, to tell what a job costs in any case from what each further article does."""
    sizes = (len(lines) // SMALLER_BY, len(lines))
    spent = []
    for size in sizes:
        (scratch / "pile.jsonl").write_bytes(b"".join(lines[:size]))
        spent.append(run_job(scratch / "pile.jsonl", scratch / str(size), story_limit))
        yield f"Spark, {size:,} articles", f"{spent[-1].total()} CPU-seconds, {spent[-1]['java']} of them in Java"
    alone = measure(COMMAND, "export", scratch / "pile.jsonl", "--format=parquet").cpu_seconds * 1000 / len(lines)
    further = (spent[1].total() - spent[0].total()) * 1000 / (sizes[1] - sizes[0])
    words = sum(len(json.loads(line)["text"].split()) for line in lines) // len(lines)
    yield f"a further thousand, of {words:,} words each", f"{further:.0f} CPU-seconds"
    yield "the same by the command", f"{alone:.0f} CPU-seconds; Spark takes {further / alone:.2f} times that"
    yield "ten million at that rate", f"{further * 10_000 / 3600:.0f} CPU-hours"
    written = sum(file.stat().st_size for file in (scratch / str(len(lines))).rglob("*.parquet"))
    yield "written for a thousand, work included", f"{written / 1000 / len(lines):.0f} MB"


def stories(pile: Path, story_limit: int, scratch: Path) -> Rows:
    """`pile` has each article's `gold_story`. It is analysed once by each side."""
    with gzip.open(pile) as lines:
        gold = {str(article["id"]): article["gold_story"] for article in map(json.loads, lines)}
    measure(COMMAND, "add", scratch / "alone.firsthand", pile)
    measure(COMMAND, "brief", scratch / "alone.firsthand", "--json", "--no-claims", output=scratch / "brief.json")
    measure(COMMAND, "export", scratch / "alone.firsthand", "--format=parquet", output=scratch / "alone.parquet")
    alone = {
        article["id"]: article["story"] for article in json.loads((scratch / "brief.json").read_text())["articles"]
    }
    yield "stories, on one machine", f"{pair_f1(alone, gold):.3f}"

    run_job(pile.resolve(), scratch / "spark", story_limit)
    shared = {
        row["article"]: row["story_id"] for row in pyarrow.parquet.read_table(scratch / "spark/stories").to_pylist()
    }
    yield f"stories, on Spark with a story limit of {story_limit:,}", f"{pair_f1(shared, gold):.3f}"
    ours, theirs = statements(scratch / "spark/statements"), statements(scratch / "alone.parquet")
    yield (
        "statements that only one side has",
        f"{(ours - theirs).total() + (theirs - ours).total()} of {theirs.total():,}",
    )


def statements(table: Path) -> Counter[Hashable]:
    rows = pyarrow.parquet.read_table(table).drop_columns([*TRACED_COLUMNS, "file"]).to_pylist()
    return Counter(tuple(row.values()) for row in rows)


def pair_f1(found: dict[str, str], gold: dict[str, str]) -> float:
    def pairs(labels: Iterable[Hashable]) -> int:
        return sum(math.comb(size, 2) for size in Counter(labels).values())

    return (
        2 * pairs((gold[key], story) for key, story in found.items()) / (pairs(found.values()) + pairs(gold.values()))
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("benchmark", choices=["cost", "stories"])
    parser.add_argument("pile", type=Path, nargs="?", help="for stories: gzipped JSON Lines with `gold_story`")
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared", help="the folder with data/")
    parser.add_argument("--articles", type=int, default=2500, help="for cost (default: %(default)s)")
    parser.add_argument("--story-limit", type=int, default=400, help="low, so that a pile is shared out (%(default)s)")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if given.benchmark == "stories":
            rows = stories(given.pile or parser.error("name a pile"), given.story_limit, Path(scratch))
        else:
            lines = list(itertools.islice(archive_lines(given.shared / "data/archive"), given.articles))
            if len(lines) < given.articles:
                parser.error(f"{given.shared} has too few articles in data/archive")
            if given.articles // SMALLER_BY <= given.story_limit:
                parser.error(f"both piles must be shared out; give over {SMALLER_BY} times the story limit of articles")
            rows = cost(lines, given.story_limit, Path(scratch))
        for label, result in rows:
            print(f"{label:<60} {result}", flush=True)


if __name__ == "__main__":
    main()
