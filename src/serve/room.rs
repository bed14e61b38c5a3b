//! What the server keeps between requests.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::upload::Upload;
use crate::report::html::Catalogue;
use crate::{Added, Case, CaseError, Question, ReadOptions};

pub(crate) struct Room {
    pub(super) case: Case,
    pub(super) options: ReadOptions,
    /// Who the corrections made here are recorded as.
    pub(super) author: String,
    edition: Mutex<Arc<Edition>>,
    uploads: Mutex<Vec<Upload>>,
}

/// The case as it was at one revision.
pub(super) struct Edition {
    pub(super) revision: String,
    pub(super) catalogue: Catalogue,
    questions: OnceLock<Vec<Question>>,
}

impl Room {
    /// `added` tells of the inputs on the command line, so that the page too can show what was not read.
    pub(crate) fn new(
        case: Case,
        options: ReadOptions,
        author: String,
        added: Option<&Added>,
    ) -> Result<Self, CaseError> {
        let edition = Mutex::new(Arc::new(Edition::of(&case)?));
        let uploads = Mutex::new(added.map(Upload::of_command_line).into_iter().collect());
        Ok(Room { case, options, author, edition, uploads })
    }

    /// The case as it is now, whoever changed it. During an upload it changes every second, so it is left as it was.
    pub(super) fn edition(&self) -> Result<Arc<Edition>, CaseError> {
        if self.uploads().iter().any(Upload::is_running) { Ok(locked(&self.edition).clone()) } else { self.refresh() }
    }

    pub(super) fn refresh(&self) -> Result<Arc<Edition>, CaseError> {
        let known = locked(&self.edition).clone();
        if known.revision == self.case.revision()? {
            return Ok(known);
        }
        let fresh = Arc::new(Edition::of(&self.case)?);
        *locked(&self.edition) = fresh.clone();
        Ok(fresh)
    }

    pub(super) fn uploads(&self) -> MutexGuard<'_, Vec<Upload>> {
        locked(&self.uploads)
    }
}

impl Edition {
    /// The revision is read first: if the case changes meanwhile, the edition passes for stale and not for fresh.
    fn of(case: &Case) -> Result<Self, CaseError> {
        let revision = case.revision()?;
        Ok(Edition { revision, catalogue: Catalogue::new(case.brief()?), questions: OnceLock::new() })
    }

    pub(super) fn questions(&self) -> &[Question] {
        self.questions.get_or_init(|| self.catalogue.questions())
    }
}

/// Nothing here is ever left half changed, so a panic elsewhere spoils nothing.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
