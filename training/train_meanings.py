"""Fine-tune the encoder so that remarks on one claim point the same way, and a head that reads their stance."""

from functools import cache
from pathlib import Path
from random import Random

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from corpus import encode
from encoder import WIDTH, Encoder, base_folder
from remarks import ACTS, STANCES, Remark, Story
from tagger import UNLABELLED
from words import PAD, WINDOW_PIECES, Vocabulary, split

MOST_WORDS = 48
BATCH_REMARKS = 48
UNLABELLED_SHARE = 0.4
LEARNING_RATE = 1.2e-4
WARM_UP = 0.08
STANCE_WEIGHTS = torch.tensor([1.0, 2.0, 2.0, 1.0])
# A vector of length one has small parts, and a head on it would learn too slowly.
STANCE_GAIN = 4.0


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary(base_folder() / "vocab.txt")


@cache
def opening(text: str) -> tuple[Tensor, Tensor]:
    words = split(text, vocabulary())[:MOST_WORDS]
    while sum(len(word.pieces) for word in words) > WINDOW_PIECES:
        words.pop()
    pieces, shapes, _ = encode(words)
    return torch.tensor(pieces), torch.tensor(shapes)


class Meanings(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder()
        self.encoder.load_base()
        self.stance = nn.Linear(WIDTH + len(ACTS), len(STANCES))

    def forward(self, remarks: list[Remark]) -> Tensor:
        """A vector of length one for each remark. Like lengths run together, to waste little on padding."""
        inputs = [opening(remark.text) for remark in remarks]
        order = torch.tensor([len(pieces) for pieces, _ in inputs]).argsort()
        sums = []
        for run in order.split(BATCH_REMARKS // 3):
            pieces, shapes = (pad_sequence([inputs[i][part] for i in run], batch_first=True) for part in (0, 1))
            with torch.autocast("cpu", torch.bfloat16):
                states = self.encoder(pieces, shapes)
            sums.append((states.float() * (pieces != PAD)[..., None]).sum(1))
        return functional.normalize(torch.cat(sums)[order.argsort()])

    def stance_scores(self, vectors: Tensor, remarks: list[Remark]) -> Tensor:
        acts = torch.tensor([[float(remark.act == act) for act in ACTS] for remark in remarks])
        scores: Tensor = self.stance(STANCE_GAIN * torch.cat([vectors, acts], 1))
        return scores

    @torch.no_grad()
    def read(self, story: Story) -> Tensor:
        vectors: Tensor = self.eval()(story)
        return vectors


def targets(remarks: list[Remark], base: Tensor) -> Tensor:
    """Whether each pair is on one claim. Where neither has a label, only a close paraphrase is taken to be."""
    same = torch.tensor([[float(a.claim == b.claim) for a in remarks] for b in remarks])
    unlabelled = torch.tensor([remark.claim is None for remark in remarks])
    paraphrase = torch.sigmoid(14 * (base @ base.T - 0.62))
    one_unlabelled = torch.sigmoid(14 * (base @ base.T - 0.75))
    mixed = torch.where(unlabelled[:, None] | unlabelled, one_unlabelled, same)
    return torch.where(unlabelled[:, None] & unlabelled, paraphrase, mixed)


def pair_weights(remarks: list[Remark]) -> Tensor:
    """Pairs of labelled remarks are few, and are the surest."""
    labelled = torch.tensor([remark.claim is not None for remark in remarks])
    return torch.where(labelled[:, None] & labelled, 1.0, 0.4).fill_diagonal_(0)


def samples(story: Story, random: Random) -> list[list[int]]:
    """All labelled remarks once, in batches, each with some of the others."""
    labelled = [i for i, remark in enumerate(story) if remark.claim]
    others = [i for i, remark in enumerate(story) if not remark.claim]
    random.shuffle(labelled)
    count = -(-len(labelled) // round(BATCH_REMARKS * (1 - UNLABELLED_SHARE)))
    parts = [labelled[first::count] for first in range(count)]
    return [part + random.sample(others, min(len(others), round(len(part) * UNLABELLED_SHARE * 1.5))) for part in parts]


def stance_labels(remarks: list[Remark]) -> Tensor:
    return torch.tensor([STANCES.index(remark.stance) if remark.stance else UNLABELLED for remark in remarks])


def loss_on(model: Meanings, remarks: list[Remark], base: Tensor) -> Tensor:
    vectors, weights = model(remarks), pair_weights(remarks)
    odds = 8 * (vectors @ vectors.T - 0.5)
    pairs = functional.binary_cross_entropy_with_logits(odds, targets(remarks, base), weights, reduction="sum")
    stance = functional.cross_entropy(model.stance_scores(vectors, remarks), stance_labels(remarks), STANCE_WEIGHTS)
    return pairs / weights.sum().clamp(min=1) + 0.15 * stance


def fit(model: Meanings, epochs: list[list[tuple[Story, Tensor]]], pace: float, checkpoint: Path) -> None:
    """Each story comes with its vectors under the base model. A finished stage is not run again."""
    if checkpoint.exists():
        model.load_state_dict(torch.load(checkpoint))
        return
    random, run = Random(len(epochs)), []
    for epoch in epochs:
        batches = [([story[i] for i in part], base[part]) for story, base in epoch for part in samples(story, random)]
        run += random.sample(batches, len(batches))
    groups = [
        {"params": [p for p in model.encoder.parameters() if p.requires_grad], "lr": pace * LEARNING_RATE},
        {"params": list(model.stance.parameters()), "lr": 60 * pace * LEARNING_RATE},
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / len(run) / WARM_UP, (1 - step / len(run)) / (1 - WARM_UP))
    )
    model.train()
    for step, (remarks, base) in enumerate(run, 1):
        loss_on(model, remarks, base).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        if step % 50 == 0:
            print(f"step {step} of {len(run)}", flush=True)
    torch.save(model.state_dict(), checkpoint)
