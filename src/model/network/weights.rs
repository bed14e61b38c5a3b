//! Finds the weights in a file by the names that `training/export.py` and `training/judge/export.py` give them.

use std::borrow::Cow;
use std::collections::HashMap;

use rten_onnx::onnx::ModelProto;
use safetensors::SafeTensors;

use super::kernel::{TILE_ROWS, TileColumn};
use super::layer::{Layer, Linear, Norm};
use super::{Dense, Head, Network};

pub(super) struct Tensors(HashMap<String, Cow<'static, [u8]>>);

impl Network {
    /// Panics unless `onnx` is a built-in MiniLM.
    pub(in crate::model) fn minilm(onnx: &'static [u8], piece_table: &'static [u8]) -> Self {
        let (mut file, metadata) = Tensors::parse(onnx);
        let (shapes, positions) = (file.floats("shapes.weight"), file.floats("positions.weight"));
        Network { shapes, positions, metadata, ..file.network(piece_table) }
    }

    /// Panics unless the files are a built-in DeBERTa. A later one's tensors take the place of an earlier one's.
    pub(in crate::model) fn deberta(safetensors: &[&'static [u8]], piece_table: &'static [u8]) -> Self {
        let parse = |file| SafeTensors::deserialize(file).expect("a built-in model is valid").tensors();
        let tensors = safetensors.iter().copied().flat_map(parse);
        let mut file = Tensors(tensors.map(|(name, tensor)| (name, tensor.data().into())).collect());
        let mut network = file.network(piece_table);
        network.learn_distances(&file.floats("distances"));
        network
    }
}

impl Tensors {
    /// A file's tensors and its metadata.
    pub(super) fn parse(onnx: &[u8]) -> (Self, HashMap<String, String>) {
        let model = ModelProto::parse_buf(onnx).expect("a built-in model is valid");
        let tensors = model.graph.into_iter().flat_map(|graph| graph.initializer);
        let tensors = tensors.filter_map(|tensor| Some((tensor.name?, tensor.raw_data?.take().into())));
        let metadata = model.metadata_props.into_iter().filter_map(|entry| entry.key.zip(entry.value));
        (Tensors(tensors.collect()), metadata.collect())
    }

    fn network(&mut self, piece_table: &'static [u8]) -> Network {
        Network {
            piece_table,
            piece_scales: self.floats("pieces.scales"),
            shapes: Vec::new(),
            positions: Vec::new(),
            norm: self.norm("norm"),
            layers: (0..).map_while(|number| self.layer(&format!("layers.{number}"))).collect(),
            head: self.head(),
            metadata: HashMap::new(),
        }
    }

    pub(super) fn bytes(&mut self, name: &str) -> Cow<'static, [u8]> {
        self.0.remove(name).unwrap_or_else(|| panic!("a built-in model lacks {name}"))
    }

    pub(super) fn floats(&mut self, name: &str) -> Vec<f32> {
        self.bytes(name).as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
    }

    fn norm(&mut self, name: &str) -> Norm {
        Norm { weight: self.floats(&format!("{name}.weight")), bias: self.floats(&format!("{name}.bias")) }
    }

    fn linear(&mut self, name: &str) -> Linear {
        let [sums, scales, bias] = ["sums", "scales", "bias"].map(|part| self.floats(&format!("{name}.{part}")));
        Linear { weight: tiled(&self.bytes(&format!("{name}.weight")), bias.len()), sums, scales, bias }
    }

    fn layer(&mut self, name: &str) -> Option<Layer> {
        self.0.contains_key(&format!("{name}.qkv.weight")).then(|| {
            let [qkv, mix, up, down] = ["qkv", "mix", "up", "down"].map(|part| self.linear(&format!("{name}.{part}")));
            let [mix_norm, down_norm] = ["mix_norm", "down_norm"].map(|part| self.norm(&format!("{name}.{part}")));
            Layer { qkv, distances: None, mix, mix_norm, up, down, down_norm }
        })
    }

    fn head(&mut self) -> Option<Head> {
        match (self.dense("head.0"), self.dense("head.2")) {
            (Some(hidden), Some(outputs)) => Some(Head::OnFirstPiece([hidden, outputs])),
            _ => self.dense("head").map(Head::OnEachPiece),
        }
    }

    fn dense(&mut self, name: &str) -> Option<Dense> {
        let present = self.0.contains_key(&format!("{name}.weight"));
        present.then(|| Dense {
            weight: self.floats(&format!("{name}.weight")),
            bias: self.floats(&format!("{name}.bias")),
        })
    }
}

/// Rearranges a matrix that has a row for each of its `outputs`.
pub(super) fn tiled(matrix: &[u8], outputs: usize) -> Vec<TileColumn> {
    let quads = matrix.as_chunks().0;
    let width = quads.len() / outputs;
    let mut columns = Vec::with_capacity(quads.len() / TILE_ROWS);
    for tile in quads.chunks_exact(TILE_ROWS * width) {
        columns.extend((0..width).map(|column| std::array::from_fn(|row| tile[row * width + column])));
    }
    columns
}
