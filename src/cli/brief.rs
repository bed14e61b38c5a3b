//! `firsthand brief`

use std::io::{self, BufWriter, Write};

use super::{Failure, InputArgs, Intake};

#[derive(Debug, clap::Args)]
pub(super) struct BriefArgs {
    #[command(flatten)]
    input: InputArgs,

    /// Print everything as one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &BriefArgs, intake: &mut Intake) -> Result<(), Failure> {
    let brief = intake.brief(&arguments.input);
    let mut out = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, &brief).map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(out.flush()?)
}
