"""Measures speed and memory. Each figure that compares two things measures both in this run.

    python3 eval/bench.py target/release/firsthand [BENCHMARK ...]

Runs on Linux, and needs an idle machine. `speed` installs spaCy from conda-forge with micromamba, once.
Set FIRSTHAND_KERNEL to avxvnni or avx2 to measure as on a processor without AVX-512.
"""

import argparse
import gzip
import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
REPEATS = 3
SMALL_ARTICLES = 12
LONGER_ARTICLES = 300

Rows = Iterator[tuple[str, str]]


@dataclass(frozen=True)
class Cost:
    """What one whole process took."""

    cpu_seconds: float
    wall_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.cpu_seconds:.2f} CPU-seconds, {self.megabytes:.0f} MB"


def measure(*command: str | Path, output: Path = Path(os.devnull), cores: int | None = None, status: int = 0) -> Cost:
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    started = time.perf_counter()
    with output.open("wb") as out:
        process = subprocess.Popen(command, stdout=out, preexec_fn=lambda: os.sched_setaffinity(0, allowed))
        _, ended, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(ended)
    if process.returncode != status:
        sys.exit(f"{' '.join(map(str, command))} failed with status {process.returncode}")
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - started, usage.ru_maxrss / 1024)


@dataclass(frozen=True)
class Bench:
    binary: Path
    data: Path
    spacy: Path
    scratch: Path
    small: bool

    def articles(self, name: str) -> Path:
        """A file of the data, or its first few articles in a small run."""
        return self.first(SMALL_ARTICLES, name) if self.small else self.data / name

    def first(self, count: int, name: str) -> Path:
        sample = self.scratch / name.replace("/", "-")
        with gzip.open(self.data / name) as whole, gzip.open(sample, "wb") as first:
            first.writelines(itertools.islice(whole, count))
        return sample

    def archive(self) -> list[Path]:
        return [self.articles(f"archive/{part.name}") for part in sorted((self.data / "archive").glob("part-*"))]

    def fastest(self, *arguments: str | Path, cores: int | None = None) -> Cost:
        runs = [measure(self.binary, *arguments, cores=cores) for _ in range(1 if self.small else REPEATS)]
        return min(runs, key=lambda cost: cost.wall_seconds)

    def speed(self) -> Rows:
        articles = self.articles("polnear/dev.jsonl.gz")
        with gzip.open(articles) as lines:
            words = sum(len(json.loads(line)["text"].split()) for line in lines)
        timing, our_runs, their_runs = self.scratch / "spacy.txt", [], []
        # In turns, so that a slow spell of the machine falls on both.
        for _ in range(1 if self.small else REPEATS):
            our_runs.append(measure(self.binary, "extract", articles))
            theirs = measure(self.spacy_python(), ROOT / "eval/spacy_seconds.py", articles, output=timing)
            their_runs.append(float(timing.read_text()))
        ours, spacy_seconds = min(our_runs, key=lambda cost: cost.cpu_seconds), min(their_runs)
        yield "extract, whole process", f"{words / ours.cpu_seconds:,.0f} words a CPU-second, {ours.megabytes:.0f} MB"
        yield "spaCy, without loading", f"{words / spacy_seconds:,.0f} words a CPU-second, {theirs.megabytes:.0f} MB"
        yield "extract against spaCy", f"{spacy_seconds / ours.cpu_seconds:.2f} times as fast"

    def spacy_python(self) -> Path:
        python = self.spacy / "bin/python"
        if not python.exists():
            create: list[str | Path] = ["micromamba", "create", "--yes", "--quiet", "--prefix", self.spacy]
            subprocess.run([*create, "--channel", "conda-forge", "spacy", "spacy-model-en_core_web_lg"], check=True)
        return python

    def cores(self) -> Rows:
        """Starting up takes one core, which tells on a short run."""
        longer = self.first(SMALL_ARTICLES if self.small else LONGER_ARTICLES, "archive/part-0.jsonl.gz")
        for label, articles in (("PolNeAR", self.articles("polnear/dev.jsonl.gz")), ("archive", longer)):
            one, two = (self.fastest("extract", articles, cores=count) for count in (1, 2))
            yield f"two against one, {label}", f"{one.wall_seconds / two.wall_seconds:.2f} times as fast"

    def pair(self) -> Rows:
        yield "brief of two articles", f"{self.fastest('brief', self.data / 'pair').wall_seconds:.2f} seconds"

    def trace(self) -> Rows:
        extracted = self.scratch / "extracted.jsonl"
        extracting = measure(self.binary, "extract", self.articles("piles/fnc1.jsonl.gz"), output=extracted)
        tracing = measure(self.binary, "brief", extracted, "--json", "--no-claims")
        yield "extracting fnc1", str(extracting)
        yield "tracing fnc1", str(tracing)
        yield "tracing against extracting", f"{tracing.cpu_seconds / extracting.cpu_seconds:.2f} times the CPU"

    def long(self) -> Rows:
        with gzip.open(self.data / "archive/part-1.jsonl.gz") as lines:
            words = "\n\n".join(json.loads(line)["text"] for line in itertools.islice(lines, 400)).split(" ")
        costs, article = [], self.scratch / "long.txt"
        for count in (2_000, 20_000) if self.small else (20_000, 200_000):
            article.write_text(" ".join(words[:count]), encoding="utf-8")
            costs.append(measure(self.binary, "brief", article))
            yield f"brief of {count:,} words", str(costs[-1])
        yield "long against short", f"{costs[1].cpu_seconds / costs[0].cpu_seconds:.1f} times the CPU"

    def memory(self) -> Rows:
        parts = self.archive()
        one, whole = measure(self.binary, "extract", parts[0]), measure(self.binary, "extract", *parts)
        yield "extract, 1 part", str(one)
        yield f"extract, {len(parts)} parts", str(whole)
        yield "all against one", f"{whole.megabytes / one.megabytes:.2f} times the memory"

    def scale(self) -> Rows:
        parts, totals = self.archive(), []
        for label, given in (("1 part", parts[:1]), (f"{len(parts)} parts", parts)):
            case = self.scratch / f"{len(given)}.firsthand"
            adding = measure(self.binary, "add", case, *given)
            briefing = measure(self.binary, "brief", case, "--no-claims")
            totals.append(adding.cpu_seconds + briefing.cpu_seconds)
            yield f"add, {label}", str(adding)
            yield f"brief, {label}", str(briefing)
        yield "all against one", f"{totals[1] / totals[0]:.2f} times the CPU"


BENCHMARKS: dict[str, Callable[[Bench], Rows]] = {
    benchmark.__name__: benchmark
    for benchmark in (Bench.speed, Bench.cores, Bench.pair, Bench.trace, Bench.long, Bench.memory, Bench.scale)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", type=Path)
    parser.add_argument("names", nargs="*", metavar="BENCHMARK", help=f"any of {', '.join(BENCHMARKS)} (default: all)")
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared", help="the folder with data/")
    parser.add_argument("--spacy", type=Path, default=ROOT / "target/spacy", help="spaCy's conda environment")
    parser.add_argument("--small", action="store_true", help=f"try it out on {SMALL_ARTICLES} articles of each file")
    arguments = parser.parse_intermixed_args()
    if unknown := set(arguments.names) - BENCHMARKS.keys():
        parser.error(f"no benchmark called {', '.join(sorted(unknown))}")
    if not (data := arguments.shared / "data").is_dir():
        parser.error(f"{arguments.shared} has no data/ folder; name the right one with --shared")

    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.binary.resolve(), data, arguments.spacy, Path(scratch), arguments.small)
        for name in arguments.names or BENCHMARKS:
            for label, result in BENCHMARKS[name](bench):
                print(f"{name:<7} {label:<27} {result}", flush=True)


if __name__ == "__main__":
    main()
