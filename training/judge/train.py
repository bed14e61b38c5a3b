"""Fine-tune the judge's upper layers on a CPU. Stopped at any point, it goes on from its checkpoint."""

import copy
import random
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from judge.examples import Example, draw
from judge.network import OUTPUTS, Judge
from judge.pieces import encode
from judge.stories import is_held_out, labelled
from judge.windows import MOST_SENTENCES
from trial import cut

FROZEN_LAYERS = 6
LEARNING_RATE, WARM_UP_STEPS, DECAYING_SHARE = 1.1e-4, 30, 0.9
# A few windows at a time stay in the cache, and each core takes its own.
WINDOWS_IN_A_PART, PARTS_IN_A_STEP, WINDOWS_IN_A_ROUND = 4, 4, 3200
# A missed denial or refusal costs more, and a mention is often a matter of taste.
OUTPUT_WEIGHTS = torch.tensor([1.0, 1.3, 1.3, 1.0, 0.4, *[0.9] * 5])

Part = tuple[Tensor, ...]
Loss = Callable[[Judge, Part, list[Tensor]], Tensor]


def parts_of(examples: list[Example]) -> list[Part]:
    """Pieces, their sentences' numbers and targets, for a few windows of like length at a time."""
    encoded = sorted(((*encode(it.claim, it.window), it.targets) for it in examples), key=lambda it: len(it[0]))
    parts: list[Part] = []
    for start in range(0, len(encoded), WINDOWS_IN_A_PART):
        group = encoded[start : start + WINDOWS_IN_A_PART]
        inputs = torch.zeros(2, len(group), (len(group[-1][0]) + 7) // 8 * 8, dtype=torch.long)
        targets = torch.full((len(group), MOST_SENTENCES, OUTPUTS), -1.0)
        for row, (pieces, numbers, wanted) in enumerate(group):
            inputs[:, row, : len(pieces)] = torch.tensor([pieces, numbers])
            targets[row, : len(wanted)] = torch.tensor(wanted)
        parts.append((inputs[0], inputs[1], targets))
    return parts


def sentence_scores(scores: Tensor, numbers: Tensor) -> tuple[Tensor, Tensor]:
    """A sentence's scores are the mean of its pieces'. The second result says which sentences there are."""
    members = functional.one_hot(numbers, MOST_SENTENCES + 1)[..., 1:].float().transpose(1, 2)
    sizes = members.sum(2, keepdim=True)
    return members @ scores / sizes.clamp(min=1), sizes > 0


def loss_on(judge: Judge, part: Part, projected: list[Tensor]) -> Tensor:
    pieces, numbers, targets = part
    scores, present = sentence_scores(judge(pieces, projected), numbers)
    losses = functional.binary_cross_entropy_with_logits(scores, targets.clamp(min=0), reduction="none")
    return ((losses * OUTPUT_WEIGHTS * present * (targets >= 0)).sum((1, 2)) / present.sum((1, 2)).clamp(min=2)).mean()


class Trainer:
    """Gradients come from a copy, in bfloat16 where the processor has it, and are applied to exact weights."""

    def __init__(self, judge: Judge, loss: Loss = loss_on) -> None:
        self.loss = loss
        judge.layers[:FROZEN_LAYERS].requires_grad_(False)
        self.copy = copy.deepcopy(judge).to(torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float)
        self.exact, self.rounded = ([p for p in it.parameters() if p.requires_grad] for it in (judge, self.copy))
        self.frozen = self.copy.project()[:FROZEN_LAYERS]
        self.optimiser = torch.optim.AdamW(self.exact, LEARNING_RATE, (0.9, 0.98), weight_decay=0.05, fused=True)
        self.pool = ThreadPoolExecutor(2, initializer=torch.set_num_threads, initargs=(1,))

    def gradients(self, part: Part) -> tuple[float, tuple[Tensor, ...]]:
        tuned = [layer.project(self.copy.distances) for layer in self.copy.layers[FROZEN_LAYERS:]]
        loss = self.loss(self.copy, part, self.frozen + tuned)
        return loss.item(), torch.autograd.grad(loss, self.rounded)

    def step(self, parts: list[Part], rate: float) -> float:
        losses, gradients = zip(*self.pool.map(self.gradients, parts), strict=True)
        for parameter, *shares in zip(self.exact, *gradients, strict=True):
            parameter.grad = sum(shares[1:], shares[0]).float()
        nn.utils.clip_grad_norm_(self.exact, len(parts))
        self.optimiser.param_groups[0]["lr"] = rate
        self.optimiser.step()
        with torch.no_grad():
            for rounded, exact in zip(self.rounded, self.exact, strict=True):
                rounded.copy_(exact)
        return sum(losses) / len(losses)


def train(data: Path, checkpoint: Path, seconds: float, first: Path | None = None, seed: int = 0) -> Judge:
    torch.set_num_threads(1)
    judge, saved = Judge(), torch.load(checkpoint, weights_only=False) if checkpoint.exists() else {}
    judge.load_base()
    if first:
        judge.load_exported(load_file(first))
    judge.load_state_dict(saved.get("judge", {}), strict=False)
    trainer, stories = Trainer(judge), [story for story in labelled(data) if not is_held_out(story)]
    if saved:
        trainer.optimiser.load_state_dict(saved["optimiser"])
    steps, seen, began = saved.get("steps", 0), saved.get("seen", Counter()), time.monotonic() - saved.get("spent", 0)
    while time.monotonic() - began < seconds:
        chance, losses = random.Random(seed + steps), []
        parts = parts_of(draw(cut(stories, 5), WINDOWS_IN_A_ROUND, seen, chance))
        chance.shuffle(parts)
        while parts and (left := 1 - (time.monotonic() - began) / seconds) > 0:
            steps += 1
            rate = LEARNING_RATE * min(steps / WARM_UP_STEPS, 1, left / DECAYING_SHARE)
            losses.append(trainer.step(parts[-PARTS_IN_A_STEP:], rate))
            del parts[-PARTS_IN_A_STEP:]
        tuned = {name: value for name, value in judge.named_parameters() if value.requires_grad}
        state = {"judge": tuned, "optimiser": trainer.optimiser.state_dict(), "steps": steps, "seen": seen}
        torch.save({**state, "spent": time.monotonic() - began}, checkpoint.with_suffix(".partial"))
        checkpoint.with_suffix(".partial").replace(checkpoint)
        print(
            f"step {steps}, loss {sum(losses) / max(len(losses), 1):.3f}, {time.monotonic() - began:.0f} s", flush=True
        )
    return judge
