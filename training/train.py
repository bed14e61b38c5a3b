"""Rebuild the weights in `model/`. Stopped at any point, it goes on from its checkpoints."""

import argparse
import os
import subprocess
from pathlib import Path

import train_claims
import train_tagger
from distil import distil
from export import export_tagger

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with polnear/, names/, piles/ and archive/")
    parser.add_argument("--work", type=Path, default=ROOT / "target/training", help="where checkpoints are kept")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)

    teacher = train_tagger.train(arguments.data, arguments.work)
    export_tagger(distil(teacher, arguments.data, arguments.work), ROOT / "model")
    fit_confidence = ["cargo", "test", "--lib", "confidence::fit", "--", "--ignored"]
    subprocess.run(fit_confidence, cwd=ROOT, check=True, env={**os.environ, "FIRSTHAND_DATA": arguments.data.resolve()})
    # The claims are learned from statements as the new tagger finds them.
    subprocess.run(["cargo", "build", "--release", "--target-dir", "target"], cwd=ROOT, check=True)
    train_claims.train(arguments.data, ROOT / "target/release/firsthand", arguments.work, ROOT / "model")


if __name__ == "__main__":
    main()
