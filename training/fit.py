"""One stage of training a tagger. Stopped at any point, it goes on from its checkpoint."""

import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor

from corpus import Batch
from tagger import UNLABELLED, Tagger
from trial import cut

LEARNING_RATE = 2.5e-4
WARM_UP = 0.06

Loss = Callable[[Batch, Tagger], Tensor]


def optimiser_for(tagger: Tagger) -> torch.optim.Optimizer:
    fresh = [*tagger.head.parameters(), tagger.encoder.shapes.weight]
    chains = [tagger.roles.learned, tagger.names.learned]
    pretrained = [p for name, p in tagger.encoder.named_parameters() if p.requires_grad and "shapes" not in name]
    groups = [
        {"params": pretrained, "lr": LEARNING_RATE, "weight_decay": 0.05},
        {"params": fresh, "lr": 4 * LEARNING_RATE},
        {"params": chains, "lr": 40 * LEARNING_RATE},
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.0, fused=True)


def label_loss(batch: Batch, tagger: Tagger, scores: Tensor) -> Tensor:
    tags = batch.column("tags", UNLABELLED)
    if batch.labels == "attributions":
        return tagger.statement_loss(scores, tags, batch.column("sides", UNLABELLED))
    return tagger.name_loss(scores, tags)


def supervised(batch: Batch, tagger: Tagger) -> Tensor:
    return label_loss(batch, tagger, tagger(*batch.inputs())[0])


def fit(tagger: Tagger, run: list[Batch], pace: float, checkpoint: Path, loss_on: Loss = supervised) -> None:
    optimiser, done, run = optimiser_for(tagger), 0, cut(run, 2)
    peaks = [pace * group["lr"] for group in optimiser.param_groups]
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        tagger.load_state_dict(saved["tagger"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
    started, losses = time.monotonic(), []
    for step, batch in enumerate(run[done:], done + 1):
        progress = step / (len(run) + 1)
        for group, peak in zip(optimiser.param_groups, peaks, strict=True):
            group["lr"] = peak * min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP))
        loss = loss_on(batch, tagger)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(tagger.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % 100 == 0 or step == len(run):
            partial = checkpoint.with_suffix(".partial")
            torch.save({"tagger": tagger.state_dict(), "optimiser": optimiser.state_dict(), "done": step}, partial)
            partial.replace(checkpoint)
            mean, seconds = sum(losses) / len(losses), time.monotonic() - started
            print(f"step {step} of {len(run)}, loss {mean:.3f}, {seconds:.0f} s", flush=True)
            losses.clear()
