"""Rebuild the weights in `model/`. Stopped at any point, it goes on from its checkpoints."""

import argparse
import json
import os
import subprocess
from pathlib import Path

import regressions
import train_tagger
import trial
from distil import distil
from export import export_tagger
from judge import stories, support
from judge.export import export as export_judge
from judge.train import train as train_judge

ROOT = Path(__file__).resolve().parent.parent
STAGES = ("tagger", "judge", "support", "regressions")
TRIAL_SECONDS = 10


def built() -> Path:
    subprocess.run(["cargo", "build", "--release"], cwd=ROOT, check=True)
    return ROOT / "target/release/firsthand"


def fit_regressions(binary: Path, data: Path, out: Path) -> None:
    """The judge's scores are weighed on stories that it has not seen."""
    product, labelled = regressions.Product(binary), stories.labelled(data)
    unseen, seen = ([it for it in labelled if stories.is_held_out(it) == wanted] for wanted in (True, False))
    fitted = {
        "confidence.json": regressions.confidence(product, data),
        "proposals.json": regressions.proposals(product, trial.cut(seen, 8)),
        "judge/weighing.json": regressions.weighing(product, trial.cut(unseen, 2)),
    }
    for name, weights in fitted.items():
        (out / name).write_text(json.dumps(weights, separators=(",", ":")) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with polnear/, names/, claims/ and archive/")
    parser.add_argument("--only", choices=STAGES, nargs="+", default=STAGES)
    parser.add_argument("--trial", action="store_true", help="run each stage briefly, and leave model/ as it is")
    parser.add_argument("--work", type=Path, default=ROOT / "target/training", help="where checkpoints are kept")
    parser.add_argument(
        "--binary", type=Path, help="a build to take the regressions' signs from, in place of a new one"
    )
    parser.add_argument("--judge-hours", type=float, default=3, help="how long the judge learns (default: %(default)s)")
    parser.add_argument("--judge-from", type=Path, metavar="LAYERS", help="an exported judge to go on from")
    given = parser.parse_args()
    data, work, out, seconds = given.data, given.work, ROOT / "model", 3600 * given.judge_hours
    if given.trial:
        os.environ[trial.VARIABLE] = "1"
        work, out, seconds = work / "trial", work / "trial/model", TRIAL_SECONDS
    for folder in (work, out / "judge"):
        folder.mkdir(parents=True, exist_ok=True)
    if "tagger" in given.only:
        export_tagger(distil(train_tagger.train(data, work), data, work), out)
    if "judge" in given.only:
        export_judge(train_judge(data, work / "judge.pt", seconds, given.judge_from), out / "judge")
    if "support" in given.only:
        support.export(support.train(data, work / "support.pt"), out / "judge")
    if "regressions" in given.only:
        fit_regressions(given.binary or built(), data, out)


if __name__ == "__main__":
    main()
