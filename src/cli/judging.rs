//! A command's brief, whose claims are worked out as far as the command needs them.

use indicatif::ProgressBar;

use super::failure::Failure;
use super::progress::ticking;
use crate::case::Case;
use crate::check::{Review, review_draft};
use crate::claims::{Judge, Memory};
use crate::findings::{Annotated, Brief, Story};

#[derive(Default)]
pub(super) struct Judging {
    pub(super) brief: Brief,
    /// Those among the inputs. Their judgements are used.
    pub(super) cases: Vec<Case>,
    /// Whether the one case is all the input, and so keeps what is judged.
    pub(super) is_one_case: bool,
}

impl Judging {
    pub(super) fn of_case(case: &Case) -> Result<Self, Failure> {
        Ok(Judging { brief: case.traced()?, cases: vec![case.clone()], is_one_case: true })
    }

    pub(super) fn all(self) -> Result<Brief, Failure> {
        self.only(&|_, _| true)
    }

    /// `is_wanted` is also told whether the case has judged a story before.
    pub(super) fn only(mut self, is_wanted: &dyn Fn(&Story, bool) -> bool) -> Result<Brief, Failure> {
        let bar = progress_bar();
        let progress = |done, all| show(&bar, done, all);
        let judged = match self.cases.first().filter(|_| self.is_one_case) {
            Some(case) => case.judge(&self.brief, is_wanted, &progress)?,
            None => self.brief.judge(&|story| is_wanted(story, false), &Judge::new(self.memory()?, &progress)),
        };
        self.brief.add(judged);
        Ok(self.brief)
    }

    /// Of the claims it needs only those that a person has corrected. A case keeps the judge's answers.
    pub(super) fn check(self, draft: &Annotated) -> Result<(Brief, Review), Failure> {
        let (memory, case) = (self.memory()?, self.cases.first().filter(|_| self.is_one_case).cloned());
        let brief = self.only(&|_, _| false)?;
        let bar = ticking("{spinner} {bar:30} {percent}% of the draft checked, {elapsed}");
        let progress = |done, all| show(&bar, done, all);
        let judge = Judge::new(memory, &progress);
        let review = review_draft(draft, &brief, &judge);
        case.map(|case| case.remember(&judge.into_memory())).transpose()?;
        Ok((brief, review))
    }

    /// The brief with the answers to some words as its only claims. Asking changes nothing in a case.
    pub(super) fn ask(mut self, words: &str) -> Result<Brief, Failure> {
        let bar = progress_bar();
        let answers = self.brief.ask(words, &Judge::new(self.memory()?, &|done, all| show(&bar, done, all)));
        self.brief.narrow_to(answers);
        Ok(self.brief)
    }

    fn memory(&self) -> Result<Memory, Failure> {
        let mut memory = Memory::default();
        for case in &self.cases {
            memory.by_key.extend(case.memory()?.by_key);
        }
        Ok(memory)
    }
}

fn progress_bar() -> ProgressBar {
    ticking("{spinner} {bar:30} {percent}% of the passages put to their claims, {elapsed}")
}

fn show(bar: &ProgressBar, done: usize, all: usize) {
    bar.set_length(all as u64);
    bar.set_position(done as u64);
}

/// Reads the value of `--claim`.
pub(super) fn wording(words: &str) -> Result<String, String> {
    crate::corrections::check_wording(words).map(|()| words.to_owned())
}

pub(super) fn no_claim_like(words: &str) -> Failure {
    Failure::Refused(format!("the articles hold no claim like \"{words}\""))
}
