//! `firsthand completions` and `firsthand manual`

use std::io::{self, Write};
use std::path::PathBuf;

use clap_complete::Shell;

use super::failure::Failure;

#[derive(Debug, clap::Args)]
pub(super) struct CompletionsArgs {
    /// The shell to complete in
    shell: Shell,
}

#[derive(Debug, clap::Args)]
pub(super) struct ManualArgs {
    /// Write a page for each command into this folder, such as ~/.local/share/man/man1
    folder: Option<PathBuf>,
}

pub(super) fn completions(arguments: &CompletionsArgs, mut command: clap::Command) -> Result<(), Failure> {
    // The generator panics if it cannot write, as into a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut command, "firsthand", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub(super) fn manual(arguments: &ManualArgs, command: clap::Command) -> Result<(), Failure> {
    let Some(folder) = &arguments.folder else {
        return Ok(clap_mangen::Man::new(command).render(&mut io::stdout().lock())?);
    };
    std::fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(command, folder))
        .map_err(|error| Failure::Refused(format!("could not write into {}: {error}", folder.display())))
}
