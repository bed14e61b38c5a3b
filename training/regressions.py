"""Fits the logistic regressions, on signs that a build of the product reports."""

import json
import subprocess
from pathlib import Path
from typing import Any

import numpy

from corpus import read
from judge.examples import Story

Json = dict[str, Any]
Row = tuple[list[float], bool]

STATEMENT_LABELS = Path(__file__).resolve().parent / "statement_labels.jsonl"
NEWTON_STEPS = 25
# A proposal words a labelled claim if its sentence asserts that, and its words are this like the labeller's.
LEAST_LIKENESS = 0.5
SIDES = ({"asserts"}, {"denies", "doubts"}, {"declines"})


class Product:
    """One process for all requests, which so judges no window twice."""

    def __init__(self, binary: Path) -> None:
        self.process = subprocess.Popen([binary, "signs"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def examples(self, of: str | Json, story: Story) -> list[Any]:
        request = {"of": of, "articles": story["articles"], "claims": [claim["text"] for claim in story["claims"]]}
        assert self.process.stdin and self.process.stdout
        print(json.dumps(request), file=self.process.stdin, flush=True)
        return list(json.loads(self.process.stdout.readline()))


def regression(rows: list[Row], shrinkage: float) -> list[float]:
    """`shrinkage` is the precision of the prior that each weight is zero."""
    signs, labels = (numpy.array(column, dtype=float) for column in zip(*rows, strict=True))
    weights = numpy.zeros(signs.shape[1])
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + numpy.exp(-signs @ weights))
        curvature = (signs.T * chances * (1 - chances)) @ signs + shrinkage * numpy.eye(len(weights))
        weights -= numpy.linalg.solve(curvature, signs.T @ (chances - labels) + shrinkage * weights)
    return [round(float(weight), 3) for weight in weights]


def confidence(product: Product, data: Path) -> Json:
    """A verdict counts only while the tagger finds its statement just as it was judged."""
    labelled = map(json.loads, STATEMENT_LABELS.read_text().splitlines())
    verdicts = {labels["article"]: labels["statements"] for labels in labelled if labels["use"] == "train"}
    rows: dict[str, list[Row]] = {"statement": [], "speaker": []}
    for article in (
        it for part in sorted(data.glob("archive/*.jsonl.gz")) for it in read(part) if it["id"] in verdicts
    ):
        for found in product.examples("statements", {"articles": [article], "claims": []}):
            statement = found["statement"]
            key = statement["source"], statement["content"], statement["speaker"]["name"]
            verdict: Json = next(
                (it for it in verdicts[article["id"]] if (it["source"], it["content"], it["name"]) == key), {}
            )
            for part, label in (("statement", "is_right"), ("speaker", "is_speaker_right")):
                if verdict.get(label) is not None:
                    rows[part].append((found["signs"][part], verdict[label]))
    if not rows["speaker"]:
        raise SystemExit("No labelled statement was found again. Judge those of the new tagger.")
    return {part: regression(its_rows, 0.3) for part, its_rows in rows.items()}


def labels_at(example: Json, claim: Json) -> list[Json]:
    return [
        label
        for label in claim["passages"]
        for passage in example["passages"]
        if label["article"] == passage["article"]
        and label["start"] < passage["end"]
        and passage["start"] < label["end"]
    ]


def proposals(product: Product, stories: list[Story]) -> Json:
    promise, lead = list[Row](), list[Row]()
    for story in stories:
        for example in product.examples("proposals", story):
            words = [
                likeness >= LEAST_LIKENESS and any(label["stance"] == "asserts" for label in labels_at(example, claim))
                for claim, likeness in zip(story["claims"], example["likeness"], strict=True)
            ]
            promise.append((example["signs"], any(words)))
            lead.append((example["signs"], any(words[:1])))
    return {"promise": regression(promise, 1.0), "lead": regression(lead, 1.0)}


def weighing(product: Product, stories: list[Story]) -> Json:
    def labelled(of: str | Json) -> list[tuple[list[float], list[Json], Json]]:
        return [
            (example["signs"], labels_at(example, claim), claim)
            for story in stories
            for claim, examples in zip(story["claims"], product.examples(of, story), strict=True)
            for example in examples
        ]

    def knows(label: Json, claim: Json) -> bool:
        return label["stance"] == "asserts" and claim.get("basis", {}).get(label["voice"]) not in (None, "none_shown")

    sentences = [(signs, {label["stance"] for label in labels}) for signs, labels, _ in labelled("sentences")]
    # What a labeller was unsure of is under `mentions`, and teaches nothing.
    sides = [
        regression([(signs, bool(has & side)) for signs, has in sentences if has & side or "mentions" not in has], 2.0)
        for side in SIDES
    ]
    sources = [(signs, any(knows(it, claim) for it in labels)) for signs, labels, claim in labelled({"sources": sides})]
    return {"sides": sides, "knowing": regression(sources, 2.0)}
