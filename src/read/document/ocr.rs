//! Scans and photographs, read by Tesseract where it is installed.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use super::opening;
use crate::read::draft::Draft;
use crate::read::error::{Problem, Result};
use crate::read::isolate::isolated;
use crate::read::prose::{self, Paragraph};

/// Fewer words than this are a logo or a street sign.
const FEWEST_WORDS: usize = 4;

/// The pages are pictures in any format that Tesseract reads.
pub(in crate::read) fn draft(pages: Vec<Vec<u8>>) -> Result<Draft> {
    let texts = pages.into_iter().map(|page| isolated(page, recognise)).collect::<Result<Vec<String>>>()?;
    let lines = prose::lines(&texts.join("\n\n"));
    if lines.iter().map(Paragraph::words).sum::<usize>() < FEWEST_WORDS {
        return Err(Problem::NothingLegible);
    }
    let mut draft = opening::draft(lines)?;
    draft.warnings.push("read by OCR, so hold any words that you quote against the picture".to_owned());
    Ok(Draft { ocr: true, ..draft })
}

fn recognise(picture: &[u8]) -> Result<String> {
    let mut command = Command::new("tesseract");
    command.args(["stdin", "stdout", "-l", "eng", "--psm", "1"]).env("OMP_THREAD_LIMIT", "1");
    let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut tesseract = started.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Problem::NoTesseract,
        _ => error.into(),
    })?;
    // It reads all of its input before it writes. If it ends early, its message says why.
    if let Some(mut input) = tesseract.stdin.take() {
        _ = input.write_all(picture);
    }
    let output = tesseract.wait_with_output()?;
    match output.status.success() {
        true => Ok(String::from_utf8_lossy(&output.stdout).into_owned()),
        false => Err(Problem::damaged(
            "picture",
            String::from_utf8_lossy(&output.stderr).lines().next().unwrap_or("unreadable"),
        )),
    }
}
