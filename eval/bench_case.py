"""Measures search and updates on a large case, against the time that building the case takes in this run.

    python3 eval/bench_case.py target/release/firsthand

Every figure is of whole processes. Runs on Linux, and needs an idle machine.
"""

import argparse
import gzip
import itertools
import json
import statistics
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bench import ROOT, Cost, Rows, measure

REPEATS = 5
# From rare words to the commonest, with each filter.
SEARCHES = [
    ["ceasefire"],
    ["health care"],
    ['"white house"'],
    ["said"],
    ["the"],
    ["report", "--act", "denies"],
    ["said", "--naming", "unnamed"],
    ["--speaker", "trump"],
    ["election", "--outlet", "times", "--since", "2017", "--until", "2019"],
]


@dataclass(frozen=True)
class CaseBench:
    binary: Path
    scratch: Path

    @property
    def case(self) -> Path:
        return self.scratch / "bench.firsthand"

    def run(self, command: str, *arguments: str | Path) -> Cost:
        return measure(self.binary, command, self.case, *arguments)

    def add(self, name: str, lines: list[bytes]) -> Cost:
        (self.scratch / name).write_bytes(b"".join(lines))
        return self.run("add", self.scratch / name)

    def searches(self) -> Rows:
        for search in SEARCHES:
            runs = [self.run("search", *search) for _ in range(REPEATS)]
            wall = statistics.median(run.wall_seconds for run in runs)
            cpu = statistics.median(run.cpu_seconds for run in runs)
            yield f"search {' '.join(search)}", f"{wall * 1000:.0f} ms, {cpu * 1000:.0f} ms of CPU"

    def update(self, change: Cost, building: Cost) -> str:
        """A change and the brief that follows it, against building. Neither judges a claim."""
        briefing = self.run("brief", "--no-claims")
        wall, cpu = change.wall_seconds + briefing.wall_seconds, change.cpu_seconds + briefing.cpu_seconds
        shares = f"1/{building.wall_seconds / wall:.0f} of the time, 1/{building.cpu_seconds / cpu:.0f} of the CPU"
        return f"{wall:.2f} seconds: {shares}"

    def reject_a_statement(self) -> Cost:
        search: list[str | Path] = [self.binary, "search", self.case, "said", "--json"]
        hit = json.loads(subprocess.run(search, capture_output=True, check=True).stdout)[0]
        return self.run("correct", "reject", f"{hit['article']}:{hit['statement']}", "--author", "benchmark")

    def rows(self, lines: list[bytes]) -> Rows:
        building = self.add("pile.jsonl", lines[:-1])
        yield f"build a case of {len(lines) - 1:,} articles", f"{building.wall_seconds:.1f} seconds, {building}"
        yield "its size", f"{self.case.stat().st_size / sum(map(len, lines[:-1])):.1f} times that of the JSON Lines"
        yield from self.searches()
        yield "add one article, and brief", self.update(self.add("one.jsonl", lines[-1:]), building)
        yield "make one correction, and brief", self.update(self.reject_a_statement(), building)


def archive_lines(archive: Path) -> Iterator[bytes]:
    for part in sorted(archive.glob("part-*")):
        with gzip.open(part) as lines:
            yield from lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared", help="the folder with data/")
    parser.add_argument("--articles", type=int, default=2000, help="the size of the case (default: %(default)s)")
    arguments = parser.parse_args()
    lines = list(itertools.islice(archive_lines(arguments.shared / "data/archive"), arguments.articles + 1))
    if len(lines) <= arguments.articles:
        parser.error(f"{arguments.shared} has too few articles in data/archive; name the right folder with --shared")

    with tempfile.TemporaryDirectory() as scratch:
        for label, result in CaseBench(arguments.binary.resolve(), Path(scratch)).rows(lines):
            print(f"{label:<60} {result}", flush=True)


if __name__ == "__main__":
    main()
