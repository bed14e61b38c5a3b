"""Holds a brief's changes, and the route of its first claim, against verdicts that were given on an earlier brief.

A row of `training/change_labels.jsonl` names some articles of the archive, and has a verdict on each line and change
that was shown for them. What has no verdict is counted, and cannot be scored.
"""

import html
import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

Row = dict[str, Any]

CARD = re.compile(r'<div class="card.*?<a [^>]*>(.*?)</a>.*?<p class="notes">(.*?)</p>', re.DOTALL)
RELATION = re.compile(r"<span>(?:cites|credits|retells|copies) (.*?)</span>")


def lines_drawn(report: str) -> list[tuple[str, str]]:
    """Each as the outlet that had the first claim, and the outlet that it had it from."""
    picture = report.partition('<div class="travel">')[2].partition("</section>")[0]
    relations = ((outlet, RELATION.search(notes)) for outlet, notes in CARD.findall(picture))
    return [(html.unescape(outlet), html.unescape(found[1])) for outlet, found in relations if found]


def line_verdicts(labels: Row, articles: list[Row], report: str) -> list[bool | None]:
    outlet = {article["id"]: article["outlet"] for article in articles}
    known = {(outlet[it["article"]], outlet.get(it["from"], it["from"])): it["right"] for it in labels["lines"]}
    return [known.get(line) for line in lines_drawn(report)]


def change_verdicts(labels: Row, brief: Row) -> list[bool | None]:
    def key(change: Row) -> tuple[str, str, int]:
        return change["kind"], change["article"], change["start"]

    known = {key(change): change["right"] for change in labels["changes"]}
    return [known.get(key(change)) for change in brief["drift"]]


def score(verdicts: Iterable[bool | None]) -> dict[str, float]:
    counts = Counter(verdicts)
    return {"right": counts[True], "precision": counts[True] / (counts[True] + counts[False]), "unjudged": counts[None]}
