//! What the server keeps between requests.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::needs::Needs;
use super::uploads::Upload;
use crate::article::without_folders;
use crate::case::{Added, Case, CaseError};
use crate::corrections::Question;
use crate::findings::Brief;
use crate::read::ReadOptions;
use crate::report::Catalogue;

pub(crate) struct Room {
    pub(super) case: Case,
    pub(super) options: ReadOptions,
    /// Who the corrections made here are recorded as.
    pub(super) author: String,
    edition: Mutex<Arc<Edition>>,
    /// Held while claims are worked out, so that no two requests do the same work.
    judging: Mutex<()>,
    uploads: Mutex<Vec<Upload>>,
}

/// The case as it was at one revision.
pub(super) struct Edition {
    pub(super) revision: String,
    pub(super) catalogue: Catalogue,
    /// Whether it has the claims of every story that the case has judged before.
    has_opened: bool,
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
        Ok(Room { case, options, author, edition, judging: Mutex::new(()), uploads })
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

    /// An edition with the claims that a page needs.
    pub(super) fn with_claims(&self, edition: Arc<Edition>, needs: &Needs) -> Result<Arc<Edition>, CaseError> {
        // Whether a story was opened in an earlier edition is only asked of the case once.
        let is_met = |edition: &Edition| {
            edition.catalogue.stories.iter().all(|story| story.judged || !needs.hold(story, !edition.has_opened))
        };
        if is_met(&edition) {
            return Ok(edition);
        }
        let _turn = locked(&self.judging);
        let edition =
            Some(locked(&self.edition).clone()).filter(|it| it.revision == edition.revision).unwrap_or(edition);
        if is_met(&edition) {
            return Ok(edition);
        }
        let mut brief = (*edition.catalogue).clone();
        brief.add(self.case.judge(&brief, &|story, is_opened| needs.hold(story, is_opened), &|_, _| ())?);
        let has_opened = edition.has_opened || needs.with_opened;
        let fuller = Arc::new(Edition { has_opened, ..Edition::new(edition.revision.clone(), brief) });
        let mut known = locked(&self.edition);
        if known.revision == fuller.revision {
            *known = fuller.clone();
        }
        Ok(fuller)
    }

    pub(super) fn case_name(&self) -> String {
        without_folders(&self.case.path().to_string_lossy())
    }

    pub(super) fn uploads(&self) -> MutexGuard<'_, Vec<Upload>> {
        locked(&self.uploads)
    }
}

impl Edition {
    /// The revision is read first: if the case changes meanwhile, the edition passes for stale and not for fresh.
    fn of(case: &Case) -> Result<Self, CaseError> {
        let revision = case.revision()?;
        Ok(Edition::new(revision, case.traced()?))
    }

    fn new(revision: String, brief: Brief) -> Self {
        Edition { revision, catalogue: Catalogue::new(brief), has_opened: false, questions: OnceLock::new() }
    }

    pub(super) fn questions(&self) -> &[Question] {
        self.questions.get_or_init(|| self.catalogue.questions())
    }
}

/// Nothing here is ever left half changed, so a panic elsewhere spoils nothing.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
