//! `firsthand extract`

use std::io::{self, BufWriter, IsTerminal, Write};

use super::failure::Failure;
use super::input::InputArgs;
use super::intake::Intake;

pub(super) fn run(input: &InputArgs, intake: &mut Intake) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    // On a terminal the lines themselves show the progress.
    for annotated in intake.annotated(input, !io::stdout().is_terminal()) {
        serde_json::to_writer(&mut out, &annotated).map_err(io::Error::from)?;
        writeln!(out)?;
    }
    Ok(out.flush()?)
}
