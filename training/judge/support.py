"""Teach a second set of upper layers whether some evidence bears out a draft's sentence, and write them in int8."""

import json
import random
import time
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from judge.drafts import Trial, is_held_out, trials
from judge.export import LEAD, SENTENCES, in_int8
from judge.network import WIDTH, Judge
from judge.pieces import CLOSE, MOST_PIECES, OPEN, base_folder, pieces
from judge.stories import read
from judge.train import FROZEN_LAYERS, PARTS_IN_A_STEP, WINDOWS_IN_A_PART, Part, Trainer
from trial import cut

LEARNING_RATE, WARM_UP_STEPS, EPOCHS = 7e-5, 25, 2
MOST_IN_SENTENCE = 90
REFERENCES = [
    (LEAD, "A deckhand said that the ferry struck the pier."),
    (" ".join(SENTENCES), "The mayor said that she had seen evidence of a collision."),
    (" ".join(SENTENCES * 5), "The pier has been closed for repairs."),
]


def published() -> Judge:
    """The base model, with its own head: contradiction, entailment, neither."""
    judge, base = Judge(), load_file(base_folder() / "model.safetensors")
    judge.load_base()
    judge.head = nn.Sequential(nn.Linear(WIDTH, WIDTH), nn.GELU(), nn.Linear(WIDTH, 3))
    for ours, theirs in {0: "pooler.dense", 2: "classifier"}.items():
        judge.head[ours].load_state_dict({part: base[f"{theirs}.{part}"] for part in ("weight", "bias")})
    return judge


def encode(evidence: str, sentence: str) -> list[int]:
    """The twin of `src/model/judge/support.rs`."""
    tail = [CLOSE, *pieces(sentence)[:MOST_IN_SENTENCE], CLOSE]
    return [OPEN, *pieces(evidence)][: MOST_PIECES - len(tail)] + tail


def parts_of(examples: list[Trial]) -> list[Part]:
    encoded = sorted(((encode(it.evidence, it.sentence), it.allowed) for it in examples), key=lambda it: len(it[0]))
    parts: list[Part] = []
    for start in range(0, len(encoded), WINDOWS_IN_A_PART):
        group = encoded[start : start + WINDOWS_IN_A_PART]
        length = (len(group[-1][0]) + 7) // 8 * 8
        inputs = torch.tensor([row + [0] * (length - len(row)) for row, _ in group])
        parts.append((inputs, torch.tensor([allowed for _, allowed in group])))
    return parts


def loss_on(judge: Judge, part: Part, projected: list[Tensor]) -> Tensor:
    inputs, allowed = part
    chances = judge(inputs, projected)[:, 0].log_softmax(-1)
    return -chances.masked_fill(~allowed, -1e4).logsumexp(-1).mean()


def train(data: Path, checkpoint: Path) -> Judge:
    torch.set_num_threads(1)
    judge, saved = published(), torch.load(checkpoint) if checkpoint.exists() else {}
    judge.load_state_dict(saved.get("judge", {}), strict=False)
    trainer, began = Trainer(judge, loss_on), time.monotonic()
    if saved:
        trainer.optimiser.load_state_dict(saved["optimiser"])
    stories = [story for story in read(data / "claims/train.jsonl.gz") if "draft" in story and not is_held_out(story)]
    for epoch in range(saved.get("epochs", 0), EPOCHS):
        chance = random.Random(epoch)
        parts = parts_of(list(trials(cut(stories, 2), chance)))
        chance.shuffle(parts)
        steps, losses = len(parts) // PARTS_IN_A_STEP, []
        for step in range(steps):
            done = epoch * steps + step + 1
            rate = LEARNING_RATE * min(done / WARM_UP_STEPS, 1 - done / (EPOCHS * steps + 1))
            losses.append(trainer.step(parts[step * PARTS_IN_A_STEP :][:PARTS_IN_A_STEP], rate))
            if step % 25 == 24:
                loss, seconds = sum(losses[-25:]) / 25, time.monotonic() - began
                print(f"{done} of {EPOCHS * steps}: {loss:.3f}, {seconds:.0f} s", flush=True)
        tuned = {name: value for name, value in judge.named_parameters() if value.requires_grad}
        torch.save({"judge": tuned, "optimiser": trainer.optimiser.state_dict(), "epochs": epoch + 1}, checkpoint)
    return judge


@torch.no_grad()
def export(judge: Judge, folder: Path) -> None:
    own = tuple(f"layers.{number}." for number in range(FROZEN_LAYERS, len(judge.layers)))
    tensors = {name: value for name, value in in_int8(judge).items() if name.startswith((*own, "head."))}
    save_file(tensors, folder / "support.safetensors")
    references = []
    for evidence, sentence in REFERENCES:
        chances = judge(torch.tensor([encode(evidence, sentence)]), judge.project())[0, 0].softmax(-1)
        references.append(
            {"evidence": evidence, "sentence": sentence, "chances": [round(it, 3) for it in chances.tolist()]}
        )
    (folder / "support-reference.json").write_text(json.dumps(references) + "\n")
