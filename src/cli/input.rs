//! The arguments that say what to read, shared by every command that takes articles.

use std::path::PathBuf;

use firsthand::{Articles, ReadOptions};

#[derive(Debug, clap::Args)]
pub(crate) struct InputArgs {
    /// Files, folders or http(s) URLs to read; `-` is standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
}

impl InputArgs {
    pub(crate) fn articles(&self) -> Articles {
        firsthand::read(&self.paths, &ReadOptions::default())
    }
}
