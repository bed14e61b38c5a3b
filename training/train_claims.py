"""Train the meanings and, on top of them, the judge of whether two remarks are about one claim."""

import json
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from export import export_meanings
from pairs import features
from remarks import Remark, Story, stories
from train_meanings import STANCE_GAIN, STANCE_WEIGHTS, Meanings, fit, stance_labels

SEED = 7
# A remark without a label often bears on a claim all the same, so such pairs are weak evidence.
UNLABELLED_WEIGHT = 0.15
# A hundred stories are few, and the tuned weights forget what a paraphrase is. They are averaged with the base's.
TUNED_SHARE = 0.5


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
    minimise(
        judge, lambda: functional.binary_cross_entropy_with_logits(judge(given)[:, 0], answer, weight / weight.mean())
    )
    return judge


def fit_stance(model: Meanings, remarks: list[Remark]) -> None:
    meanings, answers = model.read(remarks), stance_labels(remarks)
    minimise(
        model.stance, lambda: functional.cross_entropy(model.stance_scores(meanings, remarks), answers, STANCE_WEIGHTS)
    )


def minimise(layer: nn.Linear, misses: Callable[[], Tensor]) -> None:
    optimiser = torch.optim.LBFGS(layer.parameters(), max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        total = misses() + 4e-4 * layer.weight.square().sum()
        total.backward()
        return total

    optimiser.step(loss)


def tempered(tuned: Meanings) -> Meanings:
    model = Meanings()
    base, weights = model.state_dict(), tuned.state_dict()
    model.load_state_dict({name: base[name].lerp(weights[name], TUNED_SHARE) for name in base})
    return model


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
    reader = tempered(model)
    judge = fit_judge([(story, reader.read(story)) for story, _ in unseen])
    fit(model, [unseen, unseen, all_stories], 0.7, work / "meanings.pt")
    model = tempered(model)
    fit_stance(model, [remark for story, _ in all_stories for remark in story if remark.stance])

    export_meanings(model.encoder.eval(), folder)
    judges = {"pair": weights_of(judge), "stance": weights_of(model.stance, STANCE_GAIN)}
    (folder / "judges.json").write_text(json.dumps(judges, separators=(",", ":")) + "\n")
