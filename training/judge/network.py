"""DeBERTa in plain PyTorch, which on a CPU trains several times as fast as the library's."""

import itertools
import math

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from judge.pieces import MOST_PIECES, PAD, base_folder, vocabulary

WIDTH, HEADS, LAYERS, OUTPUTS = 384, 6, 12, 10
HEAD_WIDTH = WIDTH // HEADS
# A score is the sum of three products: query by key, query by distance, and key by distance.
HEAD_SCALE = (3 * HEAD_WIDTH) ** -0.5
EPSILON = 1e-7
EXACT_DISTANCES, FARTHEST, SAME_PLACE = 128, 511, 256
BASE_NAMES = {
    "mix": "attention.output.dense",
    "mix_norm": "attention.output.LayerNorm",
    "up": "intermediate.dense",
    "down": "output.dense",
    "down_norm": "output.LayerNorm",
}


def bucket(distance: int) -> int:
    """The base model's row for a query that stands this far after its key."""
    if abs(distance) <= EXACT_DISTANCES:
        return SAME_PLACE + distance
    beyond = math.log(abs(distance) / EXACT_DISTANCES) / math.log(FARTHEST / EXACT_DISTANCES)
    return SAME_PLACE + int(math.copysign(EXACT_DISTANCES + math.ceil(beyond * (EXACT_DISTANCES - 1)), distance))


def skewed(by_distance: Tensor) -> Tensor:
    """Row i, column j of the result is row i, column `length - 1 - i + j` of an input that is twice as wide."""
    length = by_distance.shape[-2]
    flat = by_distance.flatten(-2)[..., length - 1 : length - 1 + length * (2 * length - 1)]
    return flat.unflatten(-1, (length, -1))[..., :length]


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.qkv = nn.Linear(WIDTH, 3 * WIDTH)
        self.mix = nn.Linear(WIDTH, WIDTH)
        self.mix_norm = nn.LayerNorm(WIDTH, EPSILON)
        self.up = nn.Linear(WIDTH, 4 * WIDTH)
        self.down = nn.Linear(4 * WIDTH, WIDTH)
        self.down_norm = nn.LayerNorm(WIDTH, EPSILON)

    def project(self, distances: Tensor) -> Tensor:
        """The queries and the keys of the distances: two matrices for each head, with a column for each distance."""
        projected = functional.linear(distances, self.qkv.weight[: 2 * WIDTH], self.qkv.bias[: 2 * WIDTH])
        return projected.unflatten(-1, (2, HEADS, HEAD_WIDTH)).permute(1, 2, 3, 0)

    def forward(self, states: Tensor, mask: Tensor, projected: Tensor) -> Tensor:
        batch, length = states.shape[:2]
        query, key, value = self.qkv(states).unflatten(-1, (3, HEADS, -1)).permute(2, 3, 0, 1, 4).contiguous()
        queries = projected[0, ..., MOST_PIECES - length + 1 : MOST_PIECES + length + 1]
        keys = projected[1, ..., MOST_PIECES - length : MOST_PIECES + length].flip(-1)
        to_distance = skewed((query.flatten(1, 2) @ keys).unflatten(1, (batch, length)))
        from_distance = skewed((key.flatten(1, 2) @ queries).unflatten(1, (batch, length))).transpose(2, 3)
        scores = torch.add(mask, query @ key.transpose(2, 3) + to_distance + from_distance, alpha=HEAD_SCALE)
        attended = (scores.softmax(-1) @ value).permute(1, 2, 0, 3).flatten(2)
        states = self.mix_norm(states + self.mix(attended))
        output: Tensor = self.down_norm(states + self.down(functional.gelu(self.up(states))))
        return output


class Judge(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.pieces = nn.Embedding(len(vocabulary()), WIDTH).requires_grad_(False)
        # One row for each distance from -MOST_PIECES to MOST_PIECES.
        self.distances = nn.Parameter(torch.zeros(2 * MOST_PIECES + 1, WIDTH), requires_grad=False)
        self.norm = nn.LayerNorm(WIDTH, EPSILON).requires_grad_(False)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        head = nn.Linear(WIDTH, OUTPUTS)
        nn.init.constant_(head.bias, -3)
        self.head: nn.Module = head

    def project(self) -> list[Tensor]:
        return [layer.project(self.distances) for layer in self.layers]

    def forward(self, pieces: Tensor, projected: list[Tensor]) -> Tensor:
        states = self.norm(self.pieces(pieces))
        mask = ((pieces == PAD) * -1e4).to(states.dtype)[None, :, None, :]
        for layer, distances in zip(self.layers, projected, strict=True):
            states = layer(states, mask, distances)
        return self.head(states).float()

    def load_base(self) -> None:
        base = load_file(base_folder() / "model.safetensors")
        base = {name.removeprefix("deberta."): value for name, value in base.items()}
        rows = base["encoder.rel_embeddings.weight"][[bucket(d) for d in range(-MOST_PIECES, MOST_PIECES + 1)]]
        norm = base["encoder.LayerNorm.weight"], base["encoder.LayerNorm.bias"]
        self.load_state_dict(
            {
                "pieces.weight": base["embeddings.word_embeddings.weight"][list(vocabulary())],
                "distances": functional.layer_norm(rows, [WIDTH], *norm, EPSILON),
                **{f"norm.{part}": base[f"embeddings.LayerNorm.{part}"] for part in ("weight", "bias")},
            },
            strict=False,
        )
        weights = {}
        for i, part in itertools.product(range(LAYERS), ("weight", "bias")):
            roles = (f"encoder.layer.{i}.attention.self.{role}_proj.{part}" for role in ("query", "key", "value"))
            weights[f"layers.{i}.qkv.{part}"] = torch.cat([base[role] for role in roles])
            for ours, theirs in BASE_NAMES.items():
                weights[f"layers.{i}.{ours}.{part}"] = base[f"encoder.layer.{i}.{theirs}.{part}"]
        self.load_state_dict(weights, strict=False)

    def load_exported(self, exported: dict[str, Tensor]) -> None:
        def exact(name: str, value: Tensor) -> Tensor:
            return value * exported[name.replace(".weight", ".scales")][:, None] if value.dtype == torch.int8 else value

        self.load_state_dict({name: exact(name, value) for name, value in exported.items()}, strict=False)
