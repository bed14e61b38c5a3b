//! What has become of the files that were sent to the room.

use crate::article::without_folders;
use crate::case::Added;
use crate::report::news::Bulletin;

/// How one upload is going, or how it went.
#[derive(Clone, Default)]
pub(super) struct Upload {
    pub(super) name: String,
    pub(super) stage: Stage,
    pub(super) new: usize,
    pub(super) held: usize,
    pub(super) unread: Vec<String>,
    pub(super) warnings: Vec<String>,
    /// The ids of the first few that came in.
    pub(super) articles: Vec<String>,
    pub(super) bulletin: Bulletin,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub(super) enum Stage {
    #[default]
    Reading,
    Tracing,
    Done,
    Failed(String),
}

impl Upload {
    pub(super) fn of_command_line(added: &Added) -> Self {
        let mut upload = Upload { name: "From the command line".to_owned(), ..Upload::default() };
        upload.note(added);
        for message in upload.unread.iter_mut().chain(&mut upload.warnings) {
            if let Some((place, rest)) = message.split_once(": ") {
                *message = format!("{}: {rest}", without_folders(place));
            }
        }
        Upload { stage: Stage::Done, ..upload }
    }

    pub(super) fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Reading | Stage::Tracing)
    }

    pub(super) fn note(&mut self, added: &Added) {
        (self.new, self.held) = (added.new, added.held);
        self.unread.extend(added.unread.iter().skip(self.unread.len()).map(|it| without_flags(&it.to_string())));
        self.warnings.extend(added.warnings.iter().skip(self.warnings.len()).map(|it| without_flags(it)));
        self.stage = if added.all_read { Stage::Tracing } else { Stage::Reading };
    }
}

/// A way out that needs the command line is none here.
fn without_flags(message: &str) -> String {
    match message.rsplit_once("; ").filter(|(_, advice)| advice.contains(" --")) {
        Some((cause, advice)) if advice.contains("--date-order") => format!("{cause}; set it on the article's page"),
        Some((cause, advice)) if advice.contains("--column") => format!("{cause}; call that one “text”"),
        Some((cause, advice)) if advice.contains("--encoding") => format!("{cause}; if it is text, save it as UTF-8"),
        _ => message.to_owned(),
    }
}
