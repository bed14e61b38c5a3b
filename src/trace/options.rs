//! Tracing for a program that shares out a pile, or that must be able to give up.

use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::rulings::pile;
use super::{Brief, assemble, cast, sort_into_stories, story};
use crate::annotate::Annotated;

/// How [`brief_with`] differs from [`brief`](crate::brief). By default it does not.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct BriefOptions<'a> {
    /// Whether the articles were picked from an archive on many topics, as by their [`key_terms`](crate::key_terms).
    /// It then takes as much likeness to make a story as it would in that archive.
    pub from_mixed_pile: bool,
    /// Once another thread sets this, no further story is traced.
    pub stop: Option<&'a AtomicBool>,
}

/// [`brief`](crate::brief), with options. `None` if it was stopped.
pub fn brief_with(articles: impl IntoIterator<Item = Annotated>, options: &BriefOptions) -> Option<Brief> {
    let goes_on = || options.stop.is_none_or(|stop| !stop.load(Ordering::Relaxed));
    let (entries, locations) = pile::entries(articles.into_iter().collect(), &[]);
    let stories = sort_into_stories(&entries, &[], &locations, options.from_mixed_pile);
    let traced = stories.into_par_iter().with_max_len(1).map(|story| goes_on().then(|| story::trace(story)));
    let traced = traced.collect::<Option<_>>()?;
    let mut brief = assemble(entries, traced);
    brief.cast = cast::gather(&brief, &[]);
    Some(brief)
}

#[cfg(test)]
mod tests {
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
