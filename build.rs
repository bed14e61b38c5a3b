//! Takes a digest of the weights, word lists and rules behind each stage. See `src/version.rs`.

use std::path::Path;
use std::{env, fs, io};

use sha2::{Digest, Sha256};

/// Each stage also depends on all that the stages before it do.
const STAGES: [(&str, &[&str]); 2] = [
    ("FIRSTHAND_ANNOTATING", &["lexicon", "model", "src/annotate", "src/findings", "src/model", "src/text"]),
    ("FIRSTHAND_TRACING", &["src/trace"]),
];

fn main() -> io::Result<()> {
    let mut hasher = Sha256::new_with_prefix(env::var("CARGO_PKG_VERSION").unwrap_or_default());
    for (variable, folders) in STAGES {
        for folder in folders {
            println!("cargo::rerun-if-changed={folder}");
            take_in(Path::new(folder), &mut hasher)?;
        }
        let digest: String = hasher.clone().finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect();
        println!("cargo::rustc-env={variable}={digest}");
    }
    Ok(())
}

fn take_in(folder: &Path, hasher: &mut Sha256) -> io::Result<()> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        if path.is_dir() {
            take_in(&path, hasher)?;
        } else if path.extension().is_some_and(|extension| extension != "md") {
            hasher.update(fs::read(path)?);
        }
    }
    Ok(())
}
