"""Shrinks the tagger in rounds, while it learns to answer unlabelled news as it did at full size."""

from copy import deepcopy
from functools import partial
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from corpus import Article, Batch, mixed, read
from encoder import HEADS, LAYERS, WIDTH, base_folder
from fit import fit, label_loss
from inversions import inverted_leads
from prune import prune
from tagger import CHOICES, Tagger
from train_tagger import SEED, taught_names
from trial import cut
from words import Vocabulary

KEPT_HEADS, KEPT_NEURONS = 38, 3360
ROUNDS, ROUND_STEPS, SAMPLE_STEPS = 6, 110, 12
ARCHIVE_ARTICLES = 4200
# An article's opening holds more kinds of attribution than its tail.
OPENING = 3000
TEMPERATURE = 2.0
STATE_WEIGHT, LABEL_WEIGHT = 0.5, 0.3


def imitation(teacher: Tagger, batch: Batch, student: Tagger) -> Tensor:
    inputs, words = batch.inputs(), batch.words()
    with torch.no_grad():
        wanted_scores, wanted_states = teacher(*inputs)
    scores, states = student(*inputs)
    loss = STATE_WEIGHT * functional.mse_loss(states[words], wanted_states[words])
    for choice in CHOICES:
        given, wanted = ((side[words][:, choice] / TEMPERATURE).log_softmax(-1) for side in (scores, wanted_scores))
        loss = loss + TEMPERATURE**2 * functional.kl_div(given, wanted, reduction="batchmean", log_target=True)
    return loss + LABEL_WEIGHT * label_loss(batch, student, scores) if batch.labels else loss


def lessons(data: Path, work: Path, parts: range) -> list[Batch]:
    random, vocabulary = Random(SEED + 1 + parts.start), Vocabulary(base_folder() / "vocab.txt")
    statements, names = read(data / "polnear/train.jsonl.gz"), read(data / "names/worldwide-train.jsonl.gz")
    archive = [article["text"] for part in parts for article in read(data / f"archive/part-{part}.jsonl.gz")]
    unlabelled = [{"text": text[:OPENING]} for text in random.sample(archive, ARCHIVE_ARTICLES)]
    labelled = [statements, inverted_leads(statements, random), names, names, taught_names(data, work, vocabulary)]
    return mixed([unlabelled, fragments(statements, random), *labelled], vocabulary, random)


def fragments(articles: list[Article], random: Random) -> list[Article]:
    """Lone paragraphs, and the contents of statements, which are searched alone for statements inside them."""
    lines = [line for article in articles for line in article["text"].splitlines() if line.strip()]
    contents = [
        article["text"][start:end]
        for article in articles
        for statement in article["attributions"]
        for start, end in statement["content"]
    ]
    return [{"text": text} for texts in (lines, contents) for text in random.sample(texts, len(texts) // 5)]


def distil(teacher: Tagger, data: Path, work: Path) -> Tagger:
    student, run = deepcopy(teacher).eval(), lessons(data, work, range(1, 4))
    teacher.eval().encoder.bfloat16()
    loss = partial(imitation, teacher)
    for number in range(1, ROUNDS + 1):
        # The first cuts are the cheapest, so they are the largest.
        left = (1 - number / ROUNDS) ** 1.5
        heads = round(KEPT_HEADS + left * (LAYERS * HEADS - KEPT_HEADS))
        neurons = round(KEPT_NEURONS + left * (LAYERS * 4 * WIDTH - KEPT_NEURONS))
        torch.manual_seed(SEED + number)
        prune(student, cut(run[:SAMPLE_STEPS], 1), heads, neurons)
        steps = ROUND_STEPS if number < ROUNDS else len(run)
        fit(student, run[:steps], 1.2, work / f"student_{number}.pt", loss)
        run = run[len(cut(run[:steps], 2)) :]
    fit(student, lessons(data, work, range(4, 7)), 0.7, work / "student.pt", loss)
    return student
