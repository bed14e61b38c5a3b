"""Write the judge in int8, with PyTorch's answers on some invented windows for the Rust side to be held against."""

import json
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn

from export import WEIGHT_LIMIT, quantised
from judge.network import Judge
from judge.pieces import encode, vocabulary
from judge.train import sentence_scores
from judge.windows import Window

LEAD = "The Orsay ferry hit the pier at Tarn on Monday, a deckhand who was on board told the Vale Herald."
SENTENCES = (
    "“That’s simply false,” said Zoë Großmann-Ruiz, the company’s lawyer.",
    "The harbour master declined to comment.",
    "A log seen by the Herald puts the impact at 6:05 a.m., and the cost at £1.25m ⛴⛴.",
    "Una Berg, the mayor, said that she had seen no evidence of a collision.",
    "Fish prices have doubled since the ﬁrst week of spring.",
)
REFERENCES = [
    ("The Orsay ferry hit the pier at Tarn.", "Ferry hits pier", (LEAD, *SENTENCES[:2])),
    ("Did the ferry strike the pier?", LEAD, SENTENCES),
    ("fish is dearer", "", SENTENCES[-1:]),
    ("The damage came to more than a million pounds.", " ".join(SENTENCES), (*SENTENCES, LEAD, LEAD, LEAD)),
]


@torch.no_grad()
def export(judge: Judge, folder: Path) -> None:
    table, scales = quantised(judge.pieces.weight, 127)
    (folder / "pieces.data").write_bytes(table.numpy().tobytes())
    (folder / "vocabulary.txt").write_text("".join(f"{piece}\t{score:.4f}\n" for piece, score in vocabulary().values()))
    save_file({**in_int8(judge), "pieces.scales": scales}, folder / "layers.safetensors")
    (folder / "reference.json").write_text(json.dumps([reference(judge, *given) for given in REFERENCES]) + "\n")


def in_int8(judge: Judge) -> dict[str, Tensor]:
    """All but the word pieces."""
    tensors = {name: value for name, value in judge.state_dict().items() if name != "pieces.weight"}
    for name, linear in judge.layers.named_modules(prefix="layers"):
        if isinstance(linear, nn.Linear):
            integers, tensors[f"{name}.scales"] = quantised(linear.weight, WEIGHT_LIMIT)
            tensors[f"{name}.weight"], tensors[f"{name}.sums"] = integers, integers.sum(1).float()
    return tensors


def reference(judge: Judge, claim: str, before: str, sentences: tuple[str, ...]) -> dict[str, object]:
    pieces, numbers = encode(claim, Window("", LEAD, before, (), sentences))
    scores, _ = sentence_scores(judge(torch.tensor([pieces]), judge.project()), torch.tensor([numbers]))
    log_odds = [[round(score, 2) for score in row] for row in scores[0, : len(sentences)].tolist()]
    return {
        "claim": claim,
        "lead": LEAD,
        "before": before,
        "sentences": sentences,
        "pieces": pieces,
        "log_odds": log_odds,
    }
