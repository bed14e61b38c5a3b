"""Holds the confidences of statements and speakers against the verdicts in training/statement_labels.jsonl."""

from bisect import bisect
from collections import defaultdict
from typing import Any

Row = dict[str, Any]
Forecasts = list[tuple[float, bool]]

BINS = (0.2, 0.4, 0.6, 0.8, 0.9)


def score(labelled: list[Row], extracted: dict[str, Row]) -> dict[str, float]:
    """A verdict counts only while the statement is found just as it was judged. One that is left out ranks lowest."""
    statements: Forecasts = []
    speakers: Forecasts = []
    left_out: Forecasts = []
    for labels in labelled:
        found = {key(s, s["speaker"]["name"]): s for s in extracted[labels["article"]]["statements"]}
        for verdict in labels["statements"]:
            if statement := found.get(key(verdict, verdict["name"])):
                statements.append((statement["confidence"], verdict["is_right"]))
                if verdict["is_speaker_right"] is not None:
                    speakers.append((statement["speaker"]["confidence"], verdict["is_speaker_right"]))
            else:
                left_out.append((0.0, verdict["is_right"]))
    figures = {"still_found": len(statements) / sum(len(labels["statements"]) for labels in labelled)}
    for name, forecasts in {"statement": statements, "speaker": speakers}.items():
        figures[f"{name}_right"] = sum(is_right for _, is_right in forecasts) / len(forecasts)
        figures[f"{name}_error"] = calibration_error(forecasts)
        figures[f"{name}_ranking"] = ranking(forecasts + left_out if name == "statement" else forecasts)
    return figures


def key(statement: Row, name: str | None) -> str:
    return repr((statement["source"], statement["content"], name))


def calibration_error(forecasts: Forecasts) -> float:
    """The mean gap between the confidence and the share that is right, over bins weighted by their size."""
    gaps: dict[int, float] = defaultdict(float)
    for confidence, is_right in forecasts:
        gaps[bisect(BINS, confidence)] += confidence - is_right
    return sum(map(abs, gaps.values())) / len(forecasts)


def ranking(forecasts: Forecasts) -> float:
    """The chance that a right one has more confidence than a wrong one: the area under the ROC curve."""
    right = [confidence for confidence, is_right in forecasts if is_right]
    wrong = [confidence for confidence, is_right in forecasts if not is_right]
    return sum((a > b) + (a == b) / 2 for a in right for b in wrong) / (len(right) * len(wrong))
