//! Where a stream of bytes came from.

use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use encoding_rs::Encoding;

use super::error::{Problem, Result};
use super::limits::{self, Meter};
use crate::article::{Original, Provenance};

#[derive(Clone, Default)]
pub(super) struct Source {
    /// The path or URL. A member of an archive is named as if the archive were a folder.
    pub(super) file: String,
    /// Where in that file: "line 3", "row 7".
    position: Vec<String>,
    /// Whether the user gave this very file, rather than something that holds it.
    pub(super) named: bool,
    pub(super) hints: Hints,
    pub(super) meter: Rc<Meter>,
    depth: usize,
    /// Whether its articles are to come with their original bytes.
    pub(super) is_evidence: bool,
    original: Option<Arc<Original>>,
}

/// What is known of a document from outside it.
#[derive(Clone, Default)]
pub(super) struct Hints {
    /// The address that it was fetched from.
    pub(super) url: Option<String>,
    pub(super) encoding: Option<&'static Encoding>,
    /// What its server says it is, in lower case and without parameters.
    pub(super) media_type: String,
}

impl Source {
    pub(super) fn new(file: String, named: bool, hints: Hints, is_evidence: bool) -> Self {
        Source { file, named, hints, is_evidence, ..Source::default() }
    }

    /// The same place, whose articles have these bytes as their original.
    pub(super) fn holding(&self, bytes: &[u8]) -> Self {
        Source { original: self.is_evidence.then(|| Arc::new(Original::new(bytes.to_vec()))), ..self.clone() }
    }

    pub(super) fn lacks_original(&self) -> bool {
        self.is_evidence && self.original.is_none()
    }

    pub(super) fn provenance(&self) -> Option<Provenance> {
        self.is_evidence.then(|| Provenance { place: self.to_string(), original: self.original.clone() })
    }

    pub(super) fn at(&self, unit: &str, which: impl fmt::Display) -> Self {
        let mut source = self.clone();
        source.position.push(format!("{unit} {which}"));
        source
    }

    /// The same place, one container further in.
    pub(super) fn inside(&self) -> Result<Self> {
        if self.depth == limits::NESTING {
            return Err(Problem::TooDeep("archives", limits::NESTING));
        }
        Ok(Source { depth: self.depth + 1, ..self.clone() })
    }

    pub(super) fn member(&self, name: &str) -> Self {
        let hints = Hints { encoding: self.hints.encoding, ..Hints::default() };
        Source { file: format!("{}/{name}", self.file), named: false, hints, original: None, ..self.clone() }
    }

    /// In lower case. It only ever settles what the content leaves open.
    pub(super) fn extension(&self) -> String {
        let name = self.file.to_lowercase();
        name.trim_end_matches(".gz").rsplit_once('.').map_or("", |(_, extension)| extension).to_owned()
    }
}

impl Hints {
    /// With what an HTTP response adds. The user's choice of encoding comes first.
    pub(super) fn with_response(&self, url: &str, content_type: &str) -> Self {
        Hints {
            url: Some(url.to_owned()),
            encoding: self.encoding.or(super::encoding::declared(content_type.as_bytes())),
            media_type: content_type.split(';').next().unwrap_or_default().trim().to_ascii_lowercase(),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(if self.file == "-" { "standard input" } else { &self.file })?;
        self.position.iter().try_for_each(|step| write!(formatter, ", {step}"))
    }
}
