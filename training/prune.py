"""Cuts out the attention heads and neurons that a tagger's answers depend on least."""

import torch
from torch import Tensor, nn
from torch.distributions import Categorical

from corpus import Batch
from encoder import HEAD_WIDTH, Layer
from tagger import CHOICES, Tagger

# The Rust kernels write 12 outputs and read 32 inputs at a time.
NEURON_STEP = 96


def prune(tagger: Tagger, sample: list[Batch], heads: int, neurons: int) -> None:
    """Leaves this many heads and neurons, shared among the layers by need."""
    layers = [layer for layer in tagger.encoder.layers if isinstance(layer, Layer)]
    units = {layer.mix: HEAD_WIDTH for layer in layers} | {layer.down: 1 for layer in layers}
    worth = importance(tagger, sample, units)
    kept_heads = best([worth[layer.mix] for layer in layers], heads, 1)
    kept_neurons = best([worth[layer.down] for layer in layers], neurons, NEURON_STEP)
    for layer, its_heads, its_neurons in zip(layers, kept_heads, kept_neurons, strict=True):
        features = (its_heads[:, None] * HEAD_WIDTH + torch.arange(HEAD_WIDTH)).flatten()
        keep_outputs(layer.qkv, torch.cat([features + part * layer.mix.in_features for part in range(3)]))
        keep_inputs(layer.mix, features)
        keep_outputs(layer.up, its_neurons)
        keep_inputs(layer.down, its_neurons)
    print("heads and neurons:", [(layer.heads, layer.up.out_features) for layer in layers], flush=True)


def importance(tagger: Tagger, sample: list[Batch], units: dict[nn.Linear, int]) -> dict[nn.Linear, Tensor]:
    """The Fisher information of a gate on each unit of inputs: how far the answers would move without it."""
    worth = {linear: torch.zeros(linear.in_features // size) for linear, size in units.items()}
    seen: dict[nn.Module, Tensor] = {}
    hooks = [
        linear.register_forward_pre_hook(lambda module, given: seen.update({module: given[0]})) for linear in units
    ]
    for batch in sample:
        scores = tagger(*batch.inputs())[0][batch.words()]
        guesses = [Categorical(logits=scores[:, choice]) for choice in CHOICES]
        likelihood = torch.stack([guess.log_prob(guess.sample()) for guess in guesses]).sum()
        slopes = torch.autograd.grad(likelihood, [seen[linear] for linear in units])
        for (linear, size), slope in zip(units.items(), slopes, strict=True):
            by_window = (seen[linear].detach().float() * slope).sum(1).unflatten(-1, (-1, size)).sum(-1)
            worth[linear] += by_window.square().sum(0)
    for hook in hooks:
        hook.remove()
    return worth


def best(worths: list[Tensor], total: int, step: int) -> list[Tensor]:
    """The units that each layer keeps: `total` in all, and in each layer `step` or a multiple of it."""
    ranked = [worth.sort(descending=True) for worth in worths]
    further = [ranking.values.view(-1, step).sum(1)[1:] for ranking in ranked]
    bar = torch.cat(further).sort(descending=True).values[total // step - len(worths) - 1]
    counts = [step * (1 + int((steps >= bar).sum())) for steps in further]
    return [ranking.indices[:count].sort().values for ranking, count in zip(ranked, counts, strict=True)]


def keep_outputs(linear: nn.Linear, kept: Tensor) -> None:
    linear.weight, linear.bias = nn.Parameter(linear.weight[kept]), nn.Parameter(linear.bias[kept])
    linear.out_features = len(kept)


def keep_inputs(linear: nn.Linear, kept: Tensor) -> None:
    linear.weight = nn.Parameter(linear.weight[:, kept])
    linear.in_features = len(kept)
