//! The picture on each page of a scanned PDF, as a file that Tesseract reads.

use std::io::Read;

use flate2::read::ZlibDecoder;
use pdf_extract::{Document, Object, ObjectId};

use crate::read::error::{Problem, Result};
use crate::read::limits;

pub(in crate::read) fn pictures(bytes: &[u8]) -> Result<Vec<Vec<u8>>> {
    let document = super::file::load(bytes)?;
    document.page_iter().filter_map(|page| largest_picture(&document, page).transpose()).collect()
}

fn largest_picture(document: &Document, page: ObjectId) -> Result<Option<Vec<u8>>> {
    let pictures = document.get_page_images(page).map_err(|_| Problem::Scanned)?;
    let Some(picture) = pictures.iter().max_by_key(|it| it.width.saturating_mul(it.height)) else { return Ok(None) };
    let [width, height] = [picture.width, picture.height].map(|side| u32::try_from(side).unwrap_or(0));
    let filters: Vec<&str> = picture.filters.iter().flatten().map(String::as_str).collect();
    let file = match filters[..] {
        ["DCTDecode"] | ["JPXDecode"] => Some(picture.content.to_vec()),
        ["CCITTFaxDecode"] => Some(fax_as_tiff(picture.content, width, height)),
        [] | ["FlateDecode"] if is_within_limit(picture.content) => {
            let samples =
                document.get_object(picture.id).and_then(Object::as_stream).and_then(|it| it.decompressed_content());
            samples.ok().and_then(|samples| as_portable_map(&samples, width as usize, height as usize))
        }
        _ => None,
    };
    file.map(Some).ok_or(Problem::Scanned)
}

fn is_within_limit(packed: &[u8]) -> bool {
    let unpacked = std::io::copy(&mut ZlibDecoder::new(packed).take(limits::DOCUMENT as u64), &mut std::io::sink());
    !unpacked.is_ok_and(|size| size >= limits::DOCUMENT as u64)
}

/// Black and white, grey or colour, by how many samples there are.
fn as_portable_map(samples: &[u8], width: usize, height: usize) -> Option<Vec<u8>> {
    let (header, samples) = match samples.len().checked_div(height)? {
        row if row == width.div_ceil(8) => {
            (format!("P4 {width} {height}\n"), samples.iter().map(|byte| !byte).collect())
        }
        row if row == width => (format!("P5 {width} {height} 255\n"), samples.to_vec()),
        row if row == 3 * width => (format!("P6 {width} {height} 255\n"), samples.to_vec()),
        _ => return None,
    };
    Some([header.as_bytes(), &samples].concat())
}

/// A TIFF of one strip in Group 4, which is how scanners pack black and white pages.
fn fax_as_tiff(strip: &[u8], width: u32, height: u32) -> Vec<u8> {
    const LONG: u16 = 4;
    const HEADER: u32 = 8 + 2 + 7 * 12 + 4;
    let fields =
        [(256_u16, width), (257, height), (259, 4), (262, 0), (273, HEADER), (278, height), (279, strip.len() as u32)];
    let mut tiff = [&b"II*\0\x08\0\0\0"[..], &7_u16.to_le_bytes()].concat();
    for (tag, value) in fields {
        tiff.extend([&tag.to_le_bytes()[..], &LONG.to_le_bytes(), &1_u32.to_le_bytes(), &value.to_le_bytes()].concat());
    }
    [&tiff[..], &[0; 4], strip].concat()
}
