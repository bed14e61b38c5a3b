"""Scores a binary on labelled data, and fails if a figure is outside its bound in floors.toml.

    python3 eval/figures.py target/release/firsthand [GROUP ...]

The data and its scorers are not part of the project, because the articles belong to their publishers.
"""

import argparse
import importlib
import json
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

import calibration
import verdicts

ROOT = Path(__file__).resolve().parent.parent

# Judging all the stories labelled for claims takes longer than CI has, so it scores one in this many.
CLAIMS_SAMPLED = 12
# Those figures of the older stories that need no claims. The rest assume one claim to a statement.
STORY_FIGURES = ("credits", "copies", "reporting", "found", "voices", "drift", "drift_per_article")
# The parts of the archive that `training/change_labels.jsonl` draws on.
JUDGED_PARTS = range(3, 9)

Row = dict[str, Any]
Figures = dict[str, float]


class Scoring:
    """Runs the scorers. No file is analysed twice: `brief` is given the output of `extract`."""

    def __init__(self, binary: Path, shared: Path, scratch: Path) -> None:
        self.binary = binary
        self.data = shared / "data"
        self.scratch = scratch
        self.extracted: dict[str, dict[str, Row]] = {}
        sys.path.insert(0, str(shared / "score"))
        self.common = scorer("common")

    def extract(self, name: str) -> dict[str, Row]:
        if name not in self.extracted:
            self.extracted[name] = self.extract_file(self.data / name)
        return self.extracted[name]

    def extract_file(self, path: Path) -> dict[str, Row]:
        output = subprocess.run([self.binary, "extract", path], stdout=subprocess.PIPE, check=True).stdout
        return {row["id"]: row for row in map(json.loads, output.splitlines())}

    def write(self, rows: Iterable[Row]) -> Path:
        path = self.scratch / "articles.jsonl"
        path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
        return path

    def against_gold(self, module: str, name: str) -> Figures:
        return dict(scorer(module).score(self.common.by_id(self.data / name), self.extract(name)))

    def confidence(self) -> Figures:
        labels, part = self.own_labels("statement", "measure"), self.common.by_id(self.data / "archive/part-7.jsonl.gz")
        return calibration.score(labels, self.extract_file(self.write(part[row["article"]] for row in labels)))

    def withheld(self, sample: str, part: int) -> Figures:
        """A label has its source's start and end, whether its name is withheld, and how many like it it stands for."""
        labels, archive = (
            self.own_labels("withheld", sample),
            self.common.by_id(self.data / f"archive/part-{part}.jsonl.gz"),
        )
        found = self.extract_file(self.write(archive[row["article"]] for row in labels))
        both = labelled = marked = 0.0
        for row in labels:
            sources = [it["source"][:1] for it in found[row["article"]]["statements"] if it["speaker"]["confidential"]]
            for start, end, is_withheld, weight in row["sources"]:
                is_marked = [[start, end]] in sources
                both += weight * is_withheld * is_marked
                labelled += weight * is_withheld
                marked += weight * is_marked
        return {"precision": both / marked, "recall": both / labelled}

    def pages(self) -> Figures:
        gold = self.common.read_lines(self.data / "pages/gold.jsonl")
        return dict(scorer("pages").score(gold, self.extract("pages/html").values()))

    def pair(self) -> Figures:
        return dict(scorer("pair").score(self.binary))

    def stories(self) -> Figures:
        labels = self.common.read_lines(self.data / "stories/labels.jsonl")
        return self.score_stories(labels, lambda story: self.extract(f"stories/{story['story']}.jsonl").values())

    def held_out_stories(self) -> Figures:
        pile = self.extract("piles/fnc1.jsonl.gz")
        return self.score_stories(
            self.own_labels("story", "measure"), lambda story: [pile[a["id"]] for a in story["articles"]]
        )

    def score_stories(self, labels: list[Row], articles_of: Callable[[Row], Iterable[Row]]) -> Figures:
        briefs = (self.common.brief(self.binary, self.write(articles_of(story)), "--no-claims") for story in labels)
        figures = scorer("stories").score(labels, briefs)
        return {name: figures[name] for name in STORY_FIGURES}

    def claims_sample(self) -> Figures:
        stories = self.common.read_lines(self.data / "claims/dev.jsonl.gz")[::CLAIMS_SAMPLED]
        return dict(scorer("claims").run(self.binary, self.write(stories)))

    def voices_and_changes(self) -> Figures:
        stories = self.common.read_lines(self.data / "claims/dev.jsonl.gz")
        briefs = [(it, self.common.brief(self.binary, self.write(it["articles"]), "--no-claims")) for it in stories]
        figures = scorer("claims").score_whole(briefs)
        return {name: figure for name, figure in figures.items() if name.startswith("voices") or "changes" in name}

    def judged(self, what: str) -> Iterator[tuple[Row, list[Row]]]:
        """The groups of articles that have verdicts on their "lines" or their "changes"."""
        groups = [row for row in self.common.read_lines(ROOT / "training/change_labels.jsonl") if row[what]]
        archive: dict[str, Row] = {}
        for part in JUDGED_PARTS:
            archive |= self.common.by_id(self.data / f"archive/part-{part}.jsonl.gz")
        return ((group, [archive[key] for key in group["articles"]]) for group in groups)

    def changes(self) -> Figures:
        found = []
        for group, articles in self.judged("changes"):
            found += verdicts.change_verdicts(
                group, self.common.brief(self.binary, self.write(articles), "--no-claims")
            )
        return verdicts.score(found)

    def routes(self) -> Figures:
        found, report = [], self.scratch / "report.html"
        for group, articles in self.judged("lines"):
            subprocess.run(
                [self.binary, "brief", self.write(articles), "--html", report], capture_output=True, check=True
            )
            found += verdicts.line_verdicts(group, articles, report.read_text(encoding="utf-8"))
        return verdicts.score(found)

    def check(self) -> Figures:
        return dict(scorer("check").run(self.binary, self.data / "claims/dev.jsonl.gz"))

    def grouping(self, name: str, without: Iterable[Row] = ()) -> Figures:
        left_out = {story["story"] for story in without}
        story_of = {key: row["gold_story"] for key, row in self.common.by_id(self.data / name).items()}
        kept = (key for key, story in story_of.items() if story not in left_out)
        pile = self.write({**self.extract(name)[key], "gold_story": story_of[key]} for key in kept)
        return dict(scorer("grouping").run(self.binary, pile))

    def own_labels(self, kind: str, use: str) -> list[Row]:
        return [row for row in self.common.read_lines(ROOT / f"training/{kind}_labels.jsonl") if row["use"] == use]


GROUPS: dict[str, Callable[[Scoring], Figures]] = {
    "attribution": lambda run: run.against_gold("attribution", "polnear/dev.jsonl.gz"),
    "speakers": lambda run: run.against_gold("speakers", "markkula/dev.jsonl.gz"),
    "names": lambda run: run.against_gold("names", "names/worldwide-dev.jsonl.gz"),
    "confidence": Scoring.confidence,
    "withheld": lambda run: run.withheld("close", 9),
    "withheld_wide": lambda run: run.withheld("wide", 0),
    "dates": lambda run: run.against_gold("dates", "dates/aquaint.jsonl.gz"),
    "cases": lambda run: run.against_gold("cases", "hard/cases.jsonl"),
    "pages": Scoring.pages,
    "pair": Scoring.pair,
    "stories": Scoring.stories,
    "held_out_stories": Scoring.held_out_stories,
    "claims_sample": Scoring.claims_sample,
    "voices_and_changes": Scoring.voices_and_changes,
    "changes": Scoring.changes,
    "routes": Scoring.routes,
    "check": Scoring.check,
    "grouping_fnc1": lambda run: run.grouping("piles/fnc1.jsonl.gz"),
    "grouping_fnc1_untrained": lambda run: run.grouping(
        "piles/fnc1.jsonl.gz", without=run.own_labels("story", "train")
    ),
    "grouping_basil": lambda run: run.grouping("piles/basil.jsonl.gz"),
}


def scorer(name: str) -> ModuleType:
    return importlib.import_module(name)


def report(group: str, figures: Figures, bounds: Row) -> list[bool]:
    """Prints a group's figures, and returns whether each of its bounds holds."""
    floors, ceilings = bounds.get("at_least", {}), bounds.get("at_most", {})
    if unknown := (floors.keys() | ceilings.keys()) - figures.keys():
        sys.exit(f"floors.toml: {group} has no figure called {', '.join(sorted(unknown))}")
    holds = []
    for name, exact in figures.items():
        value, note = round(exact, 3), ""
        if name in floors:
            holds.append(value >= floors[name])
            note += f"  at least {floors[name]}{'' if holds[-1] else '  FAILED'}"
        if name in ceilings:
            holds.append(value <= ceilings[name])
            note += f"  at most {ceilings[name]}{'' if holds[-1] else '  FAILED'}"
        print(f"{group:<24} {name:<20} {value:>7.3f}{note}", flush=True)
    return holds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", type=Path)
    parser.add_argument(
        "groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(GROUPS)} (default: those that CI scores)"
    )
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared", help="the folder with data/ and score/")
    arguments = parser.parse_intermixed_args()
    bounds = tomllib.loads((ROOT / "eval/floors.toml").read_text(encoding="utf-8"))
    if unknown := {*arguments.groups, *bounds} - GROUPS.keys():
        parser.error(f"no group called {', '.join(sorted(unknown))}")
    if not (arguments.shared / "score").is_dir():
        parser.error(f"{arguments.shared} has no score/ folder; name the right one with --shared")

    holds = []
    with tempfile.TemporaryDirectory() as scratch:
        scoring = Scoring(arguments.binary.resolve(), arguments.shared, Path(scratch))
        for group in arguments.groups or [name for name in bounds if not bounds[name].get("only_if_named")]:
            holds += report(group, GROUPS[group](scoring), bounds.get(group, {}))
    print(f"figures: {holds.count(True)} passed, {holds.count(False)} failed")
    return 0 if all(holds) else 1


if __name__ == "__main__":
    sys.exit(main())
