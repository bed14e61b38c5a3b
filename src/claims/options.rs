//! Briefing for a program that shares out a pile, or that must be able to give up.

use std::sync::atomic::AtomicBool;

use super::judge::Judge;
use crate::findings::{Annotated, Brief};
use crate::trace;

/// How [`brief_with`] differs from [`brief`](crate::brief). By default it does not.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct BriefOptions<'a> {
    /// Whether the articles were picked from an archive on many topics, as by their [`key_terms`](crate::key_terms).
    /// It then takes as much likeness to make a story as it would in that archive.
    pub from_mixed_pile: bool,
    /// Whether to leave out the claims, which take most of the time. [`Brief::claims_about`] still answers.
    pub without_claims: bool,
    /// Once another thread sets this, no further story is traced and no further passage judged.
    pub stop: Option<&'a AtomicBool>,
}

/// [`brief`](crate::brief), with options. `None` if it was stopped.
pub fn brief_with(articles: impl IntoIterator<Item = Annotated>, options: &BriefOptions) -> Option<Brief> {
    let mut judge = Judge::default();
    judge.stop = options.stop;
    let mut brief = trace::trace_while(articles, options.from_mixed_pile, &|| !judge.is_stopped())?;
    brief.add(brief.judge(&|_| !options.without_claims, &judge));
    (!judge.is_stopped()).then_some(brief)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::Ordering;

    use super::*;
    use crate::{Article, annotate, brief};

    #[test]
    fn it_gives_the_usual_brief_unless_it_is_stopped() {
        let (pile, stop) = ([annotate(Article::new("It sank, she said."))], AtomicBool::new(false));
        let options = BriefOptions { stop: Some(&stop), ..BriefOptions::default() };
        assert_eq!(brief_with(pile.clone(), &options), Some(brief(pile.clone())));
        stop.store(true, Ordering::Relaxed);
        assert_eq!(brief_with(pile, &options), None);
    }
}
