//! Reads and analyses a command's inputs, and tells the user how that went.

use std::fmt::Display;
use std::path::PathBuf;

use indicatif::ProgressBar;

use super::failure::UNREAD_INPUT;
use super::input::InputArgs;
use super::judging::Judging;
use super::progress::{tell, ticking, with_spinner};
use crate::annotate::annotate_all;
use crate::article::Article;
use crate::case::{Added, Case, Contents};
use crate::findings::Annotated;
use crate::read::{ReadOptions, read};
use crate::text::counted;
use crate::trace::trace;

#[derive(Default)]
pub(super) struct Intake {
    read: usize,
    unread: usize,
}

impl Intake {
    /// The inputs' articles, analysed. A progress bar is drawn if wanted and standard error is a terminal.
    pub(super) fn annotated(&mut self, input: &InputArgs, with_progress: bool) -> impl Iterator<Item = Annotated> {
        let bar = if with_progress { progress_bar() } else { ProgressBar::hidden() };
        self.analyse(articles(&input.paths, input.options()), bar)
    }

    /// The brief of all the inputs, with the corrections of those that are cases, and no claims yet.
    pub(super) fn trace(&mut self, input: &InputArgs) -> Judging {
        let (cases, files): (Vec<PathBuf>, Vec<PathBuf>) =
            input.paths.iter().cloned().partition(|path| Case::is_at(path));
        if let ([path], []) = (&cases[..], &files[..]) {
            let judging = with_spinner("Tracing", || Judging::of_case(&Case::open(path)?));
            let judging = self.admit(judging, &ProgressBar::hidden()).unwrap_or_default();
            let unread = judging.brief.counted_articles().filter(|traced| !traced.is_analysed()).count();
            if unread > 0 {
                tell("warning", &format!("not in English, and not analysed: {}", counted(unread, "article")));
            }
            return judging;
        }
        let bar = progress_bar();
        let open = |path: &PathBuf| Case::open(path).and_then(|case| Ok((case.contents()?, case)));
        let (contents, cases): (Vec<Contents>, _) =
            cases.iter().filter_map(|path| self.admit(open(path), &bar)).unzip();
        let contents = contents.into_iter().reduce(Contents::join);
        self.read += contents.as_ref().map_or(0, Contents::article_count);
        let annotated = self.analyse(read(files, &input.options()), bar);
        let brief = match contents {
            Some(mut contents) => contents.brief(annotated),
            None => trace(annotated, &[], None),
        };
        Judging { brief, cases, is_one_case: false }
    }

    /// Counts what a case has read for itself.
    pub(super) fn count(&mut self, added: &Added) {
        self.read += added.new + added.held;
        self.unread += added.unread.len();
    }

    fn analyse(
        &mut self,
        outcomes: impl Iterator<Item = Result<Article, impl Display>>,
        bar: ProgressBar,
    ) -> impl Iterator<Item = Annotated> {
        let reading = bar.clone();
        let articles = outcomes.filter_map(move |outcome| {
            let article = self.admit(outcome, &reading)?;
            article.warnings.iter().for_each(|warning| reading.suspend(|| tell("warning", warning)));
            self.read += 1;
            reading.inc_length(1);
            Some(article)
        });
        annotate_all(articles).inspect(move |_| bar.inc(1))
    }

    fn admit<T>(&mut self, outcome: Result<T, impl Display>, bar: &ProgressBar) -> Option<T> {
        self.unread += usize::from(outcome.is_err());
        outcome.inspect_err(|error| bar.suspend(|| tell("error", &error.to_string()))).ok()
    }

    /// Sums up if anything was left unread.
    pub(super) fn status(&self) -> u8 {
        if self.unread == 0 {
            return 0;
        }
        let (read, unread) = (counted(self.read, "article"), counted(self.unread, "input"));
        tell("summary", &format!("read {read}; could not read {unread}"));
        UNREAD_INPUT
    }
}

/// The articles of files and cases, in the order given.
fn articles(paths: &[PathBuf], options: ReadOptions) -> impl Iterator<Item = Result<Article, String>> {
    let runs = paths.chunk_by(|a, b| !Case::is_at(a) && !Case::is_at(b));
    runs.flat_map(move |run| -> Box<dyn Iterator<Item = _>> {
        if !Case::is_at(&run[0]) {
            return Box::new(read(run, &options).map(|outcome| outcome.map_err(|error| error.to_string())));
        }
        match Case::open(&run[0]).and_then(|case| case.contents()) {
            Ok(mut contents) => Box::new(contents.annotated().into_iter().map(as_extracted).map(Ok)),
            Err(error) => Box::new(std::iter::once(Err(error.to_string()))),
        }
    })
}

/// The article as it would be read from the output of `extract`, so that it is not analysed again.
fn as_extracted(annotated: Annotated) -> Article {
    Article { earlier_analysis: serde_json::to_string(&annotated).ok(), ..annotated.article }
}

/// Inputs are streamed, so the bar's length is the number of articles found so far.
fn progress_bar() -> ProgressBar {
    ticking("{spinner} {bar:30} {human_pos} of {human_len} articles so far, {elapsed}")
}
