"""Rebuild the weights in `model/`. Stopped at any point, it goes on from its checkpoints."""

import argparse
import subprocess
from pathlib import Path

import train_claims
import train_tagger
from export import export_tagger

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with polnear/, names/, piles/ and archive/")
    parser.add_argument("--work", type=Path, default=ROOT / "target/training", help="where checkpoints are kept")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)

    export_tagger(train_tagger.train(arguments.data, arguments.work), ROOT / "model")
    # The claims are learned from statements as the new tagger finds them.
    subprocess.run(["cargo", "build", "--release", "--target-dir", "target"], cwd=ROOT, check=True)
    train_claims.train(arguments.data, ROOT / "target/release/firsthand", arguments.work, ROOT / "model")


if __name__ == "__main__":
    main()
