"""Rebuild the weights in `model/`. Stopped at any point, it goes on from its checkpoints."""

import argparse
import json
import os
import subprocess
from pathlib import Path

import train_tagger
from distil import distil
from export import export_tagger
from judge import stories, support
from judge.export import export as export_judge
from judge.train import train as train_judge

ROOT = Path(__file__).resolve().parent.parent


def fit(test: str, **environment: Path) -> None:
    """The regressions are fitted by tests, which see the private signs that they weigh."""
    given = {name: str(path.resolve()) for name, path in environment.items()}
    subprocess.run(["cargo", "test", "--lib", test, "--", "--ignored"], cwd=ROOT, check=True, env=os.environ | given)


def rebuild_tagger(data: Path, work: Path) -> None:
    export_tagger(distil(train_tagger.train(data, work), data, work), ROOT / "model")
    fit("confidence::fit", FIRSTHAND_DATA=data)


def rebuild_judge(data: Path, work: Path, seconds: float, first: Path | None) -> None:
    export_judge(train_judge(data, work / "judge.pt", seconds, first), ROOT / "model/judge")
    labelled = stories.labelled(data)
    for test, is_held_out in (("weighing::fit", True), ("proposals::fit", False)):
        chosen = (story for story in labelled if stories.is_held_out(story) == is_held_out)
        (work / "stories.jsonl").write_text("".join(json.dumps(story) + "\n" for story in chosen))
        fit(test, FIRSTHAND_STORIES=work / "stories.jsonl")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with polnear/, names/, claims/ and archive/")
    parser.add_argument("--only", choices=["tagger", "judge", "support"])
    parser.add_argument("--work", type=Path, default=ROOT / "target/training", help="where checkpoints are kept")
    parser.add_argument("--judge-hours", type=float, default=3, help="how long the judge learns (default: %(default)s)")
    parser.add_argument("--judge-from", type=Path, metavar="LAYERS", help="an exported judge to go on from")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    if arguments.only in (None, "tagger"):
        rebuild_tagger(arguments.data, arguments.work)
    if arguments.only in (None, "judge"):
        rebuild_judge(arguments.data, arguments.work, 3600 * arguments.judge_hours, arguments.judge_from)
    if arguments.only in (None, "support"):
        support.export(support.train(arguments.data, arguments.work / "support.pt"), ROOT / "model/judge")


if __name__ == "__main__":
    main()
