//! The `firsthand` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    // Past a limit on the size of files, a write is to fail and be cleaned up, and not to end the process.
    #[cfg(unix)]
    // SAFETY: no handler is installed, and no other thread runs yet.
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
    firsthand::run_command(std::env::args_os()).into()
}
