"""Measures what a story's claims cost, against `extract` of the same articles in this run.

    python3 eval/bench_claims.py target/release/firsthand

The story is the largest among the archive's articles on one matter. Runs on Linux, and needs an idle machine.
"""

import argparse
import json
import tempfile
from pathlib import Path

from bench import ROOT, Cost, Rows, measure
from bench_case import archive_lines

MATTER, CLAIM = "Kavanaugh", "Brett Kavanaugh sexually assaulted Christine Blasey Ford at a party."


class ClaimsBench:
    def __init__(self, binary: Path, archive: Path, scratch: Path) -> None:
        self.binary, self.scratch = binary, scratch
        self.story = self.largest_story([line for line in archive_lines(archive) if line.count(MATTER.encode()) > 4])

    def largest_story(self, lines: list[bytes]) -> list[bytes]:
        traced = self.scratch / "traced.json"
        measure(self.binary, "brief", self.pile(lines), "--no-claims", "--json", output=traced)
        ids = set(json.loads(traced.read_bytes())["stories"][0]["articles"])
        return [line for line in lines if json.loads(line)["id"] in ids]

    def pile(self, lines: list[bytes]) -> Path:
        path = self.scratch / f"{len(lines)}.jsonl"
        path.write_bytes(b"".join(lines))
        return path

    def run(self, command: str, count: int, *options: str) -> Cost:
        return measure(self.binary, command, self.pile(self.story[:count]), *options)

    def rows(self) -> Rows:
        extracting = min((self.run("extract", 10) for _ in range(3)), key=lambda cost: cost.cpu_seconds)

        def against_extract(cost: Cost) -> str:
            cores = cost.cpu_seconds / cost.wall_seconds
            return f"{cost.cpu_seconds / extracting.cpu_seconds:.1f} times the CPU, on {cores:.2f} cores; {cost}"

        yield "extract of ten articles", str(extracting)
        yield "one asked claim", against_extract(self.run("brief", 10, "--json", "--claim", CLAIM))
        case = self.scratch / "ten.firsthand"
        yield "the brief, unasked", against_extract(self.run("brief", 10, "--json"))
        measure(self.binary, "add", case, self.pile(self.story[:10]))
        measure(self.binary, "brief", case, "--json")
        yield "the same again, from a case", against_extract(measure(self.binary, "brief", case, "--json"))
        yield from self.check_rows()
        most = min(200, len(self.story) // 10 * 10)
        small, large = (self.run("brief", count, "--json") for count in (most // 10, most))
        yield (
            f"{most} articles against {most // 10}",
            f"{large.cpu_seconds / small.cpu_seconds:.1f} times the CPU; {large}",
        )

    def check_rows(self) -> Rows:
        """The draft is another article of the story, so that few of its sentences pass at the first try."""
        case, draft = self.scratch / "fifty.firsthand", self.scratch / "draft.txt"
        texts = (json.loads(line)["text"].split(" ") for line in self.story[50:])
        draft.write_text(" ".join(next(words for words in texts if len(words) > 1000)[:1000]), encoding="utf-8")
        measure(self.binary, "add", case, self.pile(self.story[:50]))
        extracting = self.run("extract", 50)
        for label in ["1,000 words checked against 50", "the same again"]:
            cost = measure(self.binary, "check", draft, case, "--json", status=3)
            yield label, f"{cost.cpu_seconds / extracting.cpu_seconds:.1f} times the CPU of extracting them; {cost}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared", help="the folder with data/")
    arguments = parser.parse_args()
    if not (archive := arguments.shared / "data/archive").is_dir():
        parser.error(f"{arguments.shared} has no data/archive folder; name the right one with --shared")
    with tempfile.TemporaryDirectory() as scratch:
        for label, result in ClaimsBench(arguments.binary.resolve(), archive, Path(scratch)).rows():
            print(f"{label:<30} {result}", flush=True)


if __name__ == "__main__":
    main()
