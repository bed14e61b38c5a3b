"""Write an encoder as int8 ONNX.

The graph is standard and takes one window, so it needs no padding or mask. `src/model/network` does not
read its nodes: it looks the weights up by name and does the same arithmetic.
"""

import json
import shutil
from pathlib import Path
from typing import Any

import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from encoder import EPSILON, Encoder, Layer, base_folder
from tagger import Tagger

# Seven bits: without VNNI, processors add pairs of products in 16 bits, and full-range weights would saturate.
WEIGHT_LIMIT = 63
# The Rust side attends in 16-bit fixed point. Queries, keys and values reach about a third of this.
ATTENTION_LIMIT = 31.0
PIECE_TABLE = "pieces.data"


def quantised(rows: Tensor, limit: int) -> tuple[Tensor, Tensor]:
    scales = rows.abs().amax(1).clamp(min=1e-8) / limit
    return (rows / scales[:, None]).round().to(torch.int8), scales


class Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def constant(self, name: str, value: Tensor) -> str:
        self.constants.append(numpy_helper.from_array(value.detach().contiguous().numpy(), name))
        return name

    def outputs(self, count: int, operator: str, *inputs: str | Tensor, **attributes: Any) -> list[str]:
        names = [f"{operator}{len(self.nodes)}.{i}" for i in range(count)]
        given = [x if isinstance(x, str) else self.constant(f"constant{len(self.constants)}", x) for x in inputs]
        self.nodes.append(helper.make_node(operator, given, names, names[0], **attributes))
        return names

    def apply(self, operator: str, *inputs: str | Tensor, **attributes: Any) -> str:
        return self.outputs(1, operator, *inputs, **attributes)[0]

    def norm(self, name: str, states: str, norm: nn.LayerNorm) -> str:
        weight, bias = self.constant(f"{name}.weight", norm.weight), self.constant(f"{name}.bias", norm.bias)
        return self.apply("LayerNormalization", states, weight, bias, epsilon=EPSILON)

    def bytes_of(self, states: str) -> tuple[str, str, str]:
        """Each piece's row as bytes, with the step and the lowest value that turn them back."""
        lowest, highest = (self.apply(end, states, torch.tensor([-1])) for end in ("ReduceMin", "ReduceMax"))
        span = self.apply("Max", self.apply("Sub", highest, lowest), torch.tensor(EPSILON))
        step = self.apply("Div", span, torch.tensor(255.0))
        steps = self.apply("Round", self.apply("Div", self.apply("Sub", states, lowest), step))
        return self.apply("Cast", steps, to=TensorProto.UINT8), step, lowest

    def linear(self, name: str, states: str, linear: nn.Linear) -> str:
        values, step, lowest = self.bytes_of(states)
        integers, scales = quantised(linear.weight, WEIGHT_LIMIT)
        weight = self.apply("Transpose", self.constant(f"{name}.weight", integers))
        product = self.apply("Cast", self.apply("MatMulInteger", values, weight), to=TensorProto.FLOAT)
        offset = self.apply("Mul", lowest, self.constant(f"{name}.sums", integers.sum(1).float()))
        unscaled = self.apply("Add", self.apply("Mul", product, step), offset)
        scaled = self.apply("Mul", unscaled, self.constant(f"{name}.scales", scales))
        return self.apply("Add", scaled, self.constant(f"{name}.bias", linear.bias))

    def layer(self, name: str, states: str, layer: Layer) -> str:
        projected = self.linear(f"{name}.qkv", states, layer.qkv)
        clipped = self.apply("Clip", projected, torch.tensor(-ATTENTION_LIMIT), torch.tensor(ATTENTION_LIMIT))
        qkv = self.outputs(3, "Split", clipped, axis=-1, num_outputs=3)
        attended = self.apply("Attention", *qkv, q_num_heads=layer.heads, kv_num_heads=layer.heads)
        mixed = self.apply("Add", self.linear(f"{name}.mix", attended, layer.mix), states)
        states = self.norm(f"{name}.mix_norm", mixed, layer.mix_norm)
        widened = self.apply("Gelu", self.linear(f"{name}.up", states, layer.up))
        narrowed = self.apply("Add", self.linear(f"{name}.down", widened, layer.down), states)
        return self.norm(f"{name}.down_norm", narrowed, layer.down_norm)

    def encoder(self, encoder: Encoder, folder: Path) -> str:
        integers, scales = quantised(encoder.pieces.weight, 127)
        (folder / PIECE_TABLE).write_bytes(integers.numpy().tobytes())
        table = TensorProto(name="pieces.weight", data_type=TensorProto.INT8, dims=integers.shape)
        table.data_location = TensorProto.EXTERNAL
        for key, value in {"location": PIECE_TABLE, "offset": 0, "length": integers.numel()}.items():
            table.external_data.add(key=key, value=str(value))
        self.constants.append(table)
        rows = self.apply("Cast", self.apply("Gather", table.name, "pieces"), to=TensorProto.FLOAT)
        row_scales = self.apply("Gather", self.constant("pieces.scales", scales[:, None]), "pieces")
        states = self.apply("Mul", rows, row_scales)
        for name, embedding in {"shapes": encoder.shapes, "positions": encoder.positions}.items():
            rows = self.apply("Gather", self.constant(f"{name}.weight", embedding.weight), name)
            states = self.apply("Add", states, rows)
        states = self.norm("norm", states, encoder.norm)
        for i, layer in enumerate(encoder.layers):
            assert isinstance(layer, Layer)
            states = self.layer(f"layers.{i}", states, layer)
        return states

    def head(self, states: str, head: nn.Linear) -> str:
        weight = self.apply("Transpose", self.constant("head.weight", head.weight))
        return self.apply("Add", self.apply("MatMul", states, weight), self.constant("head.bias", head.bias))

    def save(self, output: str, width: int, path: Path, metadata: dict[str, str]) -> None:
        names = ("pieces", "shapes", "positions")
        inputs = [helper.make_tensor_value_info(name, TensorProto.INT32, [1, "length"]) for name in names]
        outputs = [helper.make_tensor_value_info(output, TensorProto.FLOAT, [1, "length", width])]
        graph = helper.make_graph(self.nodes, path.stem, inputs, outputs, self.constants)
        model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", 23)])
        helper.set_model_props(model, metadata)
        path.write_bytes(model.SerializeToString())


def export_tagger(tagger: Tagger, folder: Path) -> None:
    shutil.copyfile(base_folder() / "vocab.txt", folder / "vocabulary.txt")
    graph = Graph()
    scores = graph.head(graph.encoder(tagger.encoder, folder), tagger.head)
    chains = {"role_transitions": tagger.roles, "name_transitions": tagger.names}
    metadata = {name: json.dumps(chain.transitions().tolist()) for name, chain in chains.items()}
    graph.save(scores, tagger.head.out_features, folder / "tagger.onnx", metadata)
