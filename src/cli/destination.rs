//! A file that a command writes. It is replaced whole or not at all, and is never an input or a case.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::{Failure, InputArgs};

pub(super) struct Destination {
    /// As the user wrote it.
    named: PathBuf,
    /// With links followed, so that a link stays one.
    path: PathBuf,
}

impl Destination {
    /// Refuses what it can before the work starts.
    pub(super) fn new(named: &Path, input: &InputArgs) -> Result<Self, Failure> {
        let destination = Destination { named: named.into(), path: named.canonicalize().unwrap_or(named.into()) };
        match destination.objection(input) {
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
        let unique = getrandom::u64().map_err(|error| io::Error::other(error.to_string()))?;
        let unfinished = self.folder().join(format!(".firsthand-{unique:016x}"));
        let file = File::create_new(&unfinished)?;
        let written = permissions
            .map_or(Ok(()), |permissions| file.set_permissions(permissions))
            .and_then(|()| fill(&file))
            .and_then(|()| file.sync_all());
        // Not every system renames or removes a file that is open.
        drop(file);
        written.and_then(|()| fs::rename(&unfinished, &self.path)).inspect_err(|_| _ = fs::remove_file(&unfinished))
    }

    fn objection(&self, input: &InputArgs) -> Option<&'static str> {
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
        } else if input.paths.iter().any(is_read) {
            Some("is among the inputs, and is never overwritten; choose a name outside them")
        } else {
            existing.permissions().readonly().then_some("is read-only; choose another name")
        }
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
