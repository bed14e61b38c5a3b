//! Letter widths, rewritten in the forms that the text library gets right. With wrong ones, words fall apart.

use pdf_extract::{Dictionary, Document, Object};

pub(super) fn with_plain_widths(document: &Document, font: &Dictionary) -> Dictionary {
    let mut plain = font.clone();
    // Type 3 fonts, in which browsers print many web fonts, measure in their own units and not in thousandths.
    if let Some(scale) = array(document, font, b"FontMatrix").first().and_then(|scale| scale.as_float().ok()) {
        let widths =
            array(document, font, b"Widths").iter().map(|width| width.as_float().unwrap_or(0.0) * scale * 1000.0);
        plain.set("Widths", widths.map(Object::Real).collect::<Vec<_>>());
    }
    let descendant = array(document, font, b"DescendantFonts").first();
    if let Some(descendant) = descendant.and_then(|font| document.dereference(font).ok()?.1.as_dict().ok()) {
        let mut descendant = descendant.clone();
        descendant.set("W", without_ranges(document, array(document, &descendant, b"W")));
        if let Ok(default) = descendant.get(b"DW").and_then(Object::as_float) {
            descendant.set("DW", default.round() as i64);
        }
        plain.set("DescendantFonts", vec![descendant.into()]);
    }
    plain
}

/// Writes each `first last width` as `first [width width ...]`.
fn without_ranges(document: &Document, mut widths: &[Object]) -> Vec<Object> {
    let mut glyphs_left = 1 << 16;
    let mut lists = Vec::new();
    while let [first, next, rest @ ..] = widths {
        let list = match (first, document.dereference(next).map_or(next, |(_, next)| next), rest) {
            (&Object::Integer(first), &Object::Integer(last), [width, rest @ ..]) => {
                let count = last.saturating_sub(first).saturating_add(1).clamp(0, glyphs_left);
                (widths, glyphs_left) = (rest, glyphs_left - count);
                vec![width.clone(); count as usize].into()
            }
            (_, list, _) => {
                widths = rest;
                list.clone()
            }
        };
        lists.extend([first.clone(), list]);
    }
    lists
}

fn array<'a>(document: &'a Document, font: &'a Dictionary, key: &[u8]) -> &'a [Object] {
    font.get_deref(key, document).and_then(Object::as_array).map_or(&[], Vec::as_slice)
}
