"""The labelled stories as Firsthand reads them: each statement, with the claim and stance that the labels give it."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from corpus import Article, read

LABELS = Path(__file__).parent / "story_labels.jsonl"
ACTS = ("says", "confirms", "denies", "declines", "doubts", "thinks")
STANCES = ("asserts", "denies", "declines", "doubts")
LEAST_OVERLAP = 0.3


@dataclass(frozen=True)
class Remark:
    """The twin of `Remark` in `src/trace/remarks.rs`, with its labels. A remark on none of the claims has none."""

    article: str
    text: str
    act: str
    claim: str | None
    stance: str | None


Story = list[Remark]


def stories(use: str, data: Path, program: Path, work: Path) -> list[Story]:
    texts = {article["id"]: article["text"] for article in read(data / "piles/fnc1.jsonl.gz")}
    labelled = [json.loads(line) for line in LABELS.read_text(encoding="utf-8").splitlines()]
    return [remarks_of(labels, brief(labels, texts, program, work)) for labels in labelled if labels["use"] == use]


def brief(labels: dict[str, Any], texts: dict[str, str], program: Path, work: Path) -> list[Article]:
    cache = work / f"{labels['story']}.json"
    if not cache.exists():
        lines = "".join(json.dumps({"id": a["id"], "text": texts[a["id"]]}) + "\n" for a in labels["articles"])
        run = subprocess.run([program, "brief", "--json", "-"], input=lines.encode(), capture_output=True, check=True)
        cache.write_bytes(run.stdout)
    articles: list[Article] = json.loads(cache.read_bytes())["articles"]
    return articles


def remarks_of(labels: dict[str, Any], articles: list[Article]) -> Story:
    remarks, seen = [], set()
    for article in sorted(articles, key=lambda article: article["copy_of"] is not None):
        passages = [passage for passage in labels["passages"] if passage["article"] == article["id"]]
        for statement in article["statements"]:
            spans = words_of(statement)
            text = " ".join(" ".join(article["text"][start:end] for start, end in spans).split())
            key = (article["copy_of"] or article["id"], text)
            if not spans or article["duplicate_of"] or (article["copy_of"] and key in seen):
                continue
            seen.add(key)
            label = max(passages, key=lambda passage: overlap(passage, spans), default=None)
            claim, stance = (None, None)
            if label and overlap(label, spans) >= LEAST_OVERLAP:
                claim, stance = label["claim"], label["stance"]
            remarks.append(Remark(article["id"], text, statement["act"], claim, stance))
    return remarks


def words_of(statement: dict[str, Any]) -> list[list[int]]:
    is_attributed = statement["speaker"]["naming"] != "unknown" or statement["via"] or statement["form"] == "direct"
    cue_has_sense = statement["act"] in ("declines", "denies") or not is_attributed
    return sorted(statement["content"] + (statement["cue"] if cue_has_sense else []))


def overlap(passage: dict[str, Any], spans: list[list[int]]) -> float:
    shared = sum(max(0, min(end, passage["end"]) - max(start, passage["start"])) for start, end in spans)
    return float(shared / (sum(end - start for start, end in spans) + passage["end"] - passage["start"] - shared))
