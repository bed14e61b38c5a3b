"""MiniLM in plain PyTorch: small enough to train on a CPU and to export operator by operator."""

from pathlib import Path

import torch
from huggingface_hub import snapshot_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from words import PAD, SHAPES

BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH, HEADS, LAYERS, VOCABULARY, POSITIONS = 384, 12, 6, 30522, 192
HEAD_WIDTH = WIDTH // HEADS
HEAD_SCALE = HEAD_WIDTH**-0.5
EPSILON = 1e-12


def base_folder() -> Path:
    return Path(snapshot_download(BASE_MODEL, allow_patterns=["vocab.txt", "model.safetensors"]))


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.qkv = nn.Linear(WIDTH, 3 * WIDTH)
        self.mix = nn.Linear(WIDTH, WIDTH)
        self.mix_norm = nn.LayerNorm(WIDTH, EPSILON)
        self.up = nn.Linear(WIDTH, 4 * WIDTH)
        self.down = nn.Linear(4 * WIDTH, WIDTH)
        self.down_norm = nn.LayerNorm(WIDTH, EPSILON)
        self.dropout = nn.Dropout(0.1)

    @property
    def heads(self) -> int:
        return self.mix.in_features // HEAD_WIDTH

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        query, key, value = self.qkv(states).unflatten(-1, (3, -1, HEAD_WIDTH)).permute(2, 0, 3, 1, 4)
        # Written out, because the backward pass of PyTorch's fused attention is several times slower on a CPU.
        attended = (query * HEAD_SCALE @ key.transpose(2, 3) + mask).softmax(-1) @ value
        states = self.mix_norm(states + self.dropout(self.mix(attended.transpose(1, 2).flatten(2))))
        output: Tensor = self.down_norm(states + self.dropout(self.down(functional.gelu(self.up(states)))))
        return output


class Encoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.pieces = nn.Embedding(VOCABULARY, WIDTH).requires_grad_(False)
        self.positions = nn.Embedding(POSITIONS, WIDTH)
        # The base model is uncased and blind to spaces; this gives it both back.
        self.shapes = nn.Embedding.from_pretrained(torch.zeros(SHAPES, WIDTH), freeze=False)
        self.norm = nn.LayerNorm(WIDTH, EPSILON)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))

    def forward(self, pieces: Tensor, shapes: Tensor) -> Tensor:
        embedded = self.pieces(pieces) + self.shapes(shapes) + self.positions.weight[: pieces.shape[1]]
        states: Tensor = self.norm(embedded)
        mask = ((pieces == PAD) * -1e4).bfloat16()[:, None, None, :]
        for layer in self.layers:
            states = layer(states, mask)
        return states

    def load_base(self) -> None:
        base = load_file(base_folder() / "model.safetensors")
        positions = base["embeddings.position_embeddings.weight"][:POSITIONS]
        weights = {
            "pieces.weight": base["embeddings.word_embeddings.weight"],
            "positions.weight": positions + base["embeddings.token_type_embeddings.weight"][0],
            "shapes.weight": self.shapes.weight,
        }
        renamed = {
            "mix": "attention.output.dense",
            "mix_norm": "attention.output.LayerNorm",
            "up": "intermediate.dense",
            "down": "output.dense",
            "down_norm": "output.LayerNorm",
        }
        for part in ("weight", "bias"):
            weights[f"norm.{part}"] = base[f"embeddings.LayerNorm.{part}"]
            for i in range(LAYERS):
                roles = [base[f"encoder.layer.{i}.attention.self.{role}.{part}"] for role in ("query", "key", "value")]
                weights[f"layers.{i}.qkv.{part}"] = torch.cat(roles)
                for ours, theirs in renamed.items():
                    weights[f"layers.{i}.{ours}.{part}"] = base[f"encoder.layer.{i}.{theirs}.{part}"]
        self.load_state_dict(weights)
