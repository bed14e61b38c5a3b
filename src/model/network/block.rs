//! The shape in which pieces go through the layers.

use super::lanes::Lanes;

pub(in crate::model) const WIDTH: usize = 384;

/// Every feature of [`LANES`] pieces.
pub(super) type Block = [Lanes; WIDTH];

pub(super) fn row_of<T>(table: &[T], row: usize) -> &[T; WIDTH] {
    &table.as_chunks().0[row]
}
