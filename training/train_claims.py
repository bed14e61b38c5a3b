"""Train the meanings and, on top of them, the judge of whether two remarks are about one claim."""

import json
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from export import export_meanings
from pairs import features
from remarks import Story, stories
from train_meanings import STANCE_GAIN, Meanings, fit

SEED = 7
# A remark without a label often bears on a claim all the same, so such pairs are weak evidence.
UNLABELLED_WEIGHT = 0.02


def fit_judge(read: list[tuple[Story, Tensor]]) -> nn.Linear:
    """A logistic regression, in which a large story weighs more than a small one but not by its number of pairs."""
    rows, answers, weights = [], [], []
    for story, meanings in read:
        labelled = torch.tensor([remark.claim is not None for remark in story])
        wanted = (labelled[:, None] | labelled).triu(1)
        weight = torch.where(labelled[:, None] & labelled, 1.0, UNLABELLED_WEIGHT)[wanted]
        rows.append(features(story, meanings)[wanted])
        answers.append(torch.tensor([[float(a.claim == b.claim) for a in story] for b in story])[wanted])
        weights.append(weight / weight.sum().clamp(min=1).sqrt())
    given, answer, weight = torch.cat(rows), torch.cat(answers), torch.cat(weights)
    judge = nn.Linear(given.shape[1], 1)
    optimiser = torch.optim.LBFGS(judge.parameters(), max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        misses = functional.binary_cross_entropy_with_logits(judge(given)[:, 0], answer, weight / weight.mean())
        total = misses + 4e-4 * judge.weight.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    return judge


def weights_of(layer: nn.Linear, gain: float = 1.0) -> dict[str, object]:
    weight = [[round(gain * value, 4) for value in row] for row in layer.weight.tolist()]
    return {"weight": weight, "bias": [round(value, 4) for value in layer.bias.tolist()]}


def train(data: Path, program: Path, work: Path, folder: Path) -> None:
    torch.manual_seed(SEED)
    torch.set_flush_denormal(True)
    model = Meanings()
    all_stories = [(story, model.read(story)) for story in stories("train", data, program, work)]
    # The judge must learn how far to trust the meanings on stories that they have not seen.
    unseen, seen = all_stories[::3], [story for i, story in enumerate(all_stories) if i % 3]
    fit(model, [seen] * 4, 1.0, work / "meanings_part.pt")
    judge = fit_judge([(story, model.read(story)) for story, _ in unseen])
    fit(model, [unseen, unseen, all_stories], 0.7, work / "meanings.pt")

    export_meanings(model.encoder.eval(), folder)
    judges = {"pair": weights_of(judge), "stance": weights_of(model.stance, STANCE_GAIN)}
    (folder / "judges.json").write_text(json.dumps(judges, separators=(",", ":")) + "\n")
