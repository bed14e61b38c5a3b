"""Labelled articles to batches of windows."""

import gzip
import json
import re
from bisect import bisect_left
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from tagger import NAME_KINDS, ROLES, UNLABELLED
from trial import cut
from words import CLOSE, CONTINUATION_SHAPE, EDGE_SHAPE, MASK, OPEN, WINDOW_PIECES, Vocabulary, Word, split, windows

BATCH_PIECES = 1700
SWAPPED_MARKS = str.maketrans('"“”‘’', "'''\"'")

Article = dict[str, Any]


@dataclass
class Example:
    pieces: list[int]
    shapes: list[int]
    firsts: list[int]
    tags: list[int]
    sides: list[int]


@dataclass
class Batch:
    labels: str | None
    """What its articles are labelled with: `attributions`, `entities` or nothing."""
    examples: list[Example]

    def column(self, name: str, padding: int = 0) -> Tensor:
        rows = [torch.tensor(getattr(example, name)) for example in self.examples]
        return pad_sequence(rows, batch_first=True, padding_value=padding)

    def inputs(self) -> tuple[Tensor, Tensor, Tensor]:
        return self.column("pieces"), self.column("shapes"), self.column("firsts")

    def words(self) -> Tensor:
        """Where there is a word, and not padding."""
        return self.column("firsts") > 0


def read(path: Path) -> list[Article]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def roughened(text: str, random: Random) -> str:
    """The text as another house style or a careless copy would have it, at the same offsets."""
    if random.random() < 0.12:
        text = text.translate(SWAPPED_MARKS)
    if random.random() < 0.1:
        text = re.sub("\n", lambda line_end: " " if random.random() < 0.6 else line_end[0], text)
    return re.sub('["“”]', lambda mark: " " if random.random() < 0.01 else mark[0], text)


def labels(article: Article, words: list[Word]) -> tuple[list[int], list[int]]:
    """Each word's tag, and for a source or content word whether its cue comes later."""
    starts = [word.start for word in words]
    tags, sides = [0] * len(words), [UNLABELLED] * len(words)

    def mark(start: int, end: int, kind: int, side: int = UNLABELLED) -> None:
        for offset, i in enumerate(range(bisect_left(starts, start), bisect_left(starts, end))):
            tags[i], sides[i] = 1 + 2 * kind + (offset > 0), side

    for name in article.get("entities", []):
        if name["type"] in NAME_KINDS:
            mark(name["start"], name["end"], NAME_KINDS.index(name["type"]))
    for statement in article.get("attributions", []):
        cues = statement["cue"]
        for kind, role in enumerate(ROLES):
            for start, end in statement[role]:
                mark(start, end, kind, int(cues[0][0] > start) if cues and role != "cue" else UNLABELLED)
    for i in range(1, len(tags)):
        if tags[i] and tags[i] % 2 == 0 and tags[i] - tags[i - 1] not in (0, 1):
            tags[i] -= 1
    return tags, sides


def encode(words: list[Word]) -> tuple[list[int], list[int], list[int]]:
    pieces, shapes, firsts = [OPEN], [EDGE_SHAPE], []
    for word in words:
        firsts.append(len(pieces))
        pieces += word.pieces
        shapes += [word.shape] + [CONTINUATION_SHAPE] * (len(word.pieces) - 1)
    return [*pieces, CLOSE], [*shapes, EDGE_SHAPE], firsts


def examples(article: Article, vocabulary: Vocabulary, random: Random) -> list[Example]:
    words = split(roughened(article["text"], random), vocabulary)
    tags, sides = labels(article, words)
    found = []
    for window in windows(words, first_limit=random.randint(WINDOW_PIECES // 3, WINDOW_PIECES)):
        part = slice(window.start, window.stop)
        pieces, shapes, firsts = encode(words[part])
        # Hiding a few words makes the tagger read the sentence, and not only remember who speaks in 2016.
        pieces = [MASK if random.random() < 0.03 else piece for piece in pieces]
        if len(window) > 1:
            found.append(Example(pieces, shapes, firsts, tags[part], sides[part]))
    return found


def batches(articles: list[Article], vocabulary: Vocabulary, random: Random) -> list[Batch]:
    """One pass over the articles, windows of like length together."""
    pool = [example for article in articles for example in examples(article, vocabulary, random)]
    random.shuffle(pool)
    labelled_with = next((key for key in ("attributions", "entities") if key in articles[0]), None)
    found: list[Batch] = []
    for example in sorted(pool, key=lambda example: len(example.pieces)):
        if not found or (len(found[-1].examples) + 1) * len(example.pieces) > BATCH_PIECES:
            found.append(Batch(labelled_with, []))
        found[-1].examples.append(example)
    return found


def mixed(parts: list[list[Article]], vocabulary: Vocabulary, random: Random) -> list[Batch]:
    run = [batch for articles in parts for batch in batches(cut(articles, 12), vocabulary, random)]
    random.shuffle(run)
    return run
