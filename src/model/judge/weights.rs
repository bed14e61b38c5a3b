//! The weights that the judge's two questions share.

pub(super) static PIECE_TABLE: &[u8] = include_bytes!("../../../model/judge/pieces.data");
pub(super) static LAYERS: &[u8] = include_bytes!("../../../model/judge/layers.safetensors");
