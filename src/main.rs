//! The `firsthand` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    firsthand::run_command(std::env::args_os()).into()
}
