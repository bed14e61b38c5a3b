//! A file that a command writes. It is replaced whole or not at all, and is never an input or a case.
//!
//! A CSV file has no place for a signature, and a signed file may have been edited since. So what Firsthand writes
//! gets a digest of its content as the microseconds of its time of change. Any other program that saves it sets another.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use same_file::Handle;
use sha2::{Digest, Sha256};

use super::failure::Failure;

#[derive(Debug, clap::Args)]
pub(super) struct ReplacingArgs {
    /// Replace the file even if Firsthand did not write it, or it has been changed since
    #[arg(long, help_heading = "Output")]
    force: bool,
}

pub(super) struct Destination {
    /// As the user wrote it.
    named: PathBuf,
    /// With links followed, so that a link stays one.
    path: PathBuf,
}

impl Destination {
    /// Refuses what it can before the work starts.
    pub(super) fn new(named: &Path, inputs: &[PathBuf], replacing: &ReplacingArgs) -> Result<Self, Failure> {
        let destination = Destination { named: named.into(), path: named.canonicalize().unwrap_or(named.into()) };
        match destination.objection(inputs, replacing.force) {
            Some(objection) => Err(destination.failure(objection)),
            None => Ok(destination),
        }
    }

    pub(super) fn write(&self, content: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>) -> Result<(), Failure> {
        let fill = |file: &File| {
            let mut out = BufWriter::new(file);
            content(&mut out).and_then(|()| out.flush())
        };
        let written = match fs::metadata(&self.path) {
            // A pipe or a device cannot be replaced, and has nothing to lose.
            Ok(existing) if !existing.is_file() => File::create(&self.path).and_then(|file| fill(&file)),
            existing => self.replace(existing.ok().map(|existing| existing.permissions()), fill),
        };
        written.map_err(|error| self.failure(&format!("could not be written ({error})")))
    }

    fn replace(
        &self,
        permissions: Option<fs::Permissions>,
        fill: impl FnOnce(&File) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let unfinished = builder.prefix(".firsthand-").tempfile_in(self.folder())?;
        let file = unfinished.as_file();
        permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
        fill(file)?;
        file.sync_all()?;
        // Where the time cannot be set, the file is only harder to replace.
        _ = seal(unfinished.path()).and_then(|seal| file.set_modified(latest_time_with(seal)));
        unfinished.persist(&self.path).map(drop).map_err(|failure| failure.error)
    }

    fn objection(&self, inputs: &[PathBuf], is_forced: bool) -> Option<&'static str> {
        let Ok(existing) = fs::metadata(&self.path) else {
            return (!self.folder().is_dir()).then_some("its folder does not exist");
        };
        let is_read = |input: &PathBuf| match input.as_os_str() == "-" {
            true => self.is_standard_input(),
            false => input.canonicalize().is_ok_and(|input| self.path.starts_with(input)),
        };
        if existing.is_dir() {
            Some("is a folder; name a file")
        } else if !existing.is_file() {
            None
        } else if self.is_database() {
            Some("is a case or another database, and is never overwritten; choose another name")
        } else if inputs.iter().any(is_read) {
            Some("is among the inputs, and is never overwritten; choose a name outside them")
        } else if existing.permissions().readonly() {
            Some("is read-only; choose another name")
        } else if is_forced || existing.len() == 0 || self.is_as_we_wrote_it(&existing) {
            None
        } else {
            Some("exists, and is not as Firsthand wrote it; choose another name, or give --force to replace it")
        }
    }

    fn is_as_we_wrote_it(&self, existing: &fs::Metadata) -> bool {
        let changed = existing.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        changed.is_some_and(|changed| seal(&self.path).is_ok_and(|seal| seal == changed.subsec_micros()))
    }

    fn is_standard_input(&self) -> bool {
        matches!((Handle::stdin(), Handle::from_path(&self.path)), (Ok(input), Ok(file)) if input == file)
    }

    fn is_database(&self) -> bool {
        let mut opening = [0; 16];
        let read = File::open(&self.path).and_then(|mut file| file.read_exact(&mut opening));
        read.is_ok() && opening == *b"SQLite format 3\0" || self.path.extension().is_some_and(|it| it == "firsthand")
    }

    fn folder(&self) -> &Path {
        self.path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
    }

    fn failure(&self, problem: &str) -> Failure {
        Failure::Refused(format!("{}: {problem}", self.named.display()))
    }
}

/// From 1 to 999,999. A file system that keeps whole seconds gives 0.
fn seal(path: &Path) -> io::Result<u32> {
    let [a, b, c, d, ..]: [u8; 32] = Sha256::digest(fs::read(path)?).into();
    Ok(1 + u32::from_le_bytes([a, b, c, d]) % 999_999)
}

fn latest_time_with(microseconds: u32) -> SystemTime {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let seconds = now.as_secs().saturating_sub(u64::from(microseconds > now.subsec_micros()));
    UNIX_EPOCH + Duration::new(seconds, 1000 * microseconds)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_half_way_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("claims.csv");
        fs::write(&path, "old").unwrap();
        let outcome = Destination { named: path.clone(), path: path.clone() }.write(|out| {
            out.write_all(&[b'x'; 100_000])?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert!(outcome.unwrap_err().to_string().contains("claims.csv: could not be written"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
