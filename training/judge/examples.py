"""Labelled stories as examples, and which of them are worth the time."""

import math
import random
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

from judge.pieces import pieces
from judge.windows import MOST_WORDS, Window, windows

STANCES = ("asserts", "denies", "declines", "doubts", "mentions")
# How the source of an asserting sentence would know. `own` is the article's own voice.
BASES = ("took_part", "record", "briefed", "none_shown", "own")
NOT_LEARNED = [-1.0] * len(BASES)
ONLY_MENTIONS = [0.0, 0.0, 0.0, 0.0, 1.0]
ANSWER = re.compile(
    r"\b(den(y|ie[sd]|ying|ials?)|not true|untrue|false(ly)?|disput\w+|reject\w+|refut\w+|dismiss\w+|hoax|fake|never|"
    r"baseless|unfounded|inaccurate|declin\w+|comment|respond\w*|confirm|evidence|lies?|wrongdoing|pushed back)\b",
    re.IGNORECASE,
)
AUXILIARY = re.compile(r"\b(is|are|was|were|will|would|(?:has|have|had)(?= been| \w+ed\b))( not)?\b")
REGULAR_PAST = re.compile(r"\b([a-z]{2,})ed\b")
EARLIER_VERB = re.compile(r"\w\wed\b|\b(who|that|which|said|told|no|never|some|made|gave|took|sent|met)\b|,")
# Answers are rare, and so are the windows that only sound like one.
SHARES = {
    "answers": 0.24,
    "declines": 0.04,
    "sounds like an answer": 0.22,
    "asserts": 0.3,
    "other": 0.19,
    "foreign": 0.01,
}

Story = dict[str, Any]
Targets = list[list[float]]


@dataclass
class Example:
    claim: str
    window: Window
    targets: Targets
    appeal: float = 1.0


def targets(claim: dict[str, Any], window: Window) -> Targets:
    rows = []
    for start, _ in window.spans:
        passages = [p for p in claim["passages"] if (p["article"], p["start"]) == (window.article, start)]
        row = [float(any(p["stance"] == stance for p in passages)) for stance in STANCES]
        basis_of = {"own": "own", **claim.get("basis", {})}
        bases = {basis_of.get(p["voice"]) for p in passages if p["stance"] == "asserts"} - {None}
        # What a labeller was unsure of is under `mentions`.
        if row == ONLY_MENTIONS:
            row[0] = 0.25
        rows.append(row + ([float(basis in bases) for basis in BASES] if bases else NOT_LEARNED))
    return rows


def kind_of(example: Example) -> str:
    asserts, denies, declines, doubts = (any(row[i] == 1 for row in example.targets) for i in range(4))
    if denies or doubts:
        return "answers"
    if declines or asserts:
        return "declines" if declines else "asserts"
    return "sounds like an answer" if ANSWER.search(" ".join(example.window.texts)) else "other"


def stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"\w{4,}", text.lower())}


def main_verb(pattern: re.Pattern[str], claim: str) -> re.Match[str] | None:
    verb = pattern.search(claim)
    return verb if verb and not EARLIER_VERB.search(claim[: verb.start()]) else None


def question(claim: str) -> str:
    claim = re.sub(r"^(The|An?) ", lambda article: article[0].lower(), claim.rstrip("."))
    if verb := main_verb(AUXILIARY, claim):
        return f"{verb[1].title()} {claim[: verb.start()]}{claim[verb.end(1) + 1 :]}?"
    if verb := main_verb(REGULAR_PAST, claim):
        stem = min(
            [verb[1], f"{verb[1]}e", verb[1][:-1]], key=lambda it: (len(pieces(it)), len(it) < len(verb[1]), pieces(it))
        )
        return f"Did {claim[: verb.start()]}{stem}{claim[verb.end() :]}?"
    return f"Did {claim}?"


def varied(example: Example, chance: random.Random) -> Example:
    """Now and then the opposite claim, a question, or one that is typed in haste."""
    claim, rows = example.claim, example.targets
    verb = main_verb(AUXILIARY, claim)
    if chance.random() < 0.07:
        claim = question(claim)
    elif verb and chance.random() < 0.15:
        claim = claim[: verb.start()] + (verb[1] if verb[2] else f"{verb[1]} not") + claim[verb.end() :]
        rows = [[d, float(a == 1), c, 0, m, *NOT_LEARNED] for a, d, c, _, m, *_ in rows]
    if chance.random() < 0.06:
        claim = claim.lower().rstrip(".")
    return Example(claim, example.window, rows)


def draw(stories: list[Story], count: int, seen: Counter[tuple[str, int]], chance: random.Random) -> list[Example]:
    """Those that were seen less often come first, and of the negatives those that share words with their claim."""
    kinds = defaultdict(list)
    for story in stories:
        cut = [w for a in story["articles"] for w in windows(a, chance.choice([MOST_WORDS, MOST_WORDS, 30, 55]))]
        worded = [(window, stems(" ".join([window.before, *window.texts]))) for window in cut]
        for claim in story["claims"]:
            asked = stems(claim["text"])
            for window, words in worded:
                example = Example(claim["text"], window, targets(claim, window))
                kind = kind_of(example)
                if kind in ("other", "sounds like an answer"):
                    example.appeal = 0.15 + len(asked & words) / max(len(asked), 1)
                example.appeal *= 0.3 ** max(seen[key] for key in keys_of(example))
                kinds[kind].append(example)
        window, foreign = chance.choice(cut), chance.choice(stories)["claims"][-1]
        if len(stems(foreign["text"]) & stems(" ".join(a["text"] for a in story["articles"]))) < 4:
            kinds["foreign"].append(Example(foreign["text"], window, targets(foreign, window)))
    drawn = []
    for kind, share in SHARES.items():
        drawn += sorted(kinds[kind], key=lambda it: -math.log(1 - chance.random()) / it.appeal)[: int(share * count)]
    seen.update(key for example in drawn for key in keys_of(example))
    return [varied(example, chance) for example in drawn]


def keys_of(example: Example) -> list[tuple[str, int]]:
    return [(example.claim + example.window.article, start) for start, _ in example.window.spans]
