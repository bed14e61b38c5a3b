//! Each article's sources, before any is joined to another's.

use rustc_hash::FxHashMap;

use crate::findings::{Naming, Reporting, Speaker};
use crate::trace::prose::Prose;

/// In code points. A credit that comes later than this after a source is first heard is for something else.
const CREDIT_LAG: usize = 300;

/// One source as one article has it.
pub(super) struct Source<'a> {
    pub(super) article: usize,
    pub(super) speaker: &'a Speaker,
    /// The outlet that this article says it spoke to.
    pub(super) via: Option<&'a str>,
}

pub(super) struct Sources<'a> {
    pub(super) all: Vec<Source<'a>>,
    pub(super) of_statement: Vec<Vec<usize>>,
}

impl<'a> Sources<'a> {
    pub(super) fn new(articles: &[Prose<'a>], reporting: &[Reporting]) -> Self {
        let mut sources = Sources { all: Vec::new(), of_statement: Vec::new() };
        for (article, prose) in articles.iter().enumerate() {
            let (statements, first) = (&prose.annotated.statements, sources.all.len());
            let mut by_number: FxHashMap<usize, usize> = FxHashMap::default();
            let mut of_statement = Vec::new();
            for statement in statements {
                let index = *by_number.entry(statement.speaker.number).or_insert(sources.all.len());
                sources.all.extend((index == sources.all.len()).then_some(Source {
                    article,
                    speaker: &statement.speaker,
                    via: None,
                }));
                let outer = statement.within.map(|outer| &statements[outer]);
                let relayed_by = outer
                    .and_then(|outer| outer.speaker.name.as_deref().filter(|_| outer.speaker.naming == Naming::Outlet));
                let via = statement.via.as_deref().or(relayed_by).or(outer.and_then(|outer| outer.via.as_deref()));
                sources.all[index].via = sources.all[index].via.or(via);
                of_statement.push(index);
            }
            // A withheld name is known only to the outlet that did the reporting.
            let only_credit = prose
                .annotated
                .credits
                .first()
                .filter(|first| prose.annotated.credits.iter().all(|credit| credit.outlet == first.outlet));
            let reporter = match reporting[article] {
                Reporting::Own => prose.annotated.article.outlet.as_deref(),
                _ => only_credit.map(|credit| credit.outlet.as_str()),
            };
            for (index, source) in sources.all.iter_mut().enumerate().skip(first) {
                let heard_at = of_statement.iter().position(|&it| it == index).map(|at| statements[at].extent().end);
                let is_credited =
                    only_credit.zip(heard_at).is_some_and(|(credit, end)| credit.span.start < end + CREDIT_LAG);
                if source.speaker.confidential && (reporting[article] == Reporting::Own || is_credited) {
                    source.via = source.via.or(reporter);
                }
            }
            sources.of_statement.push(of_statement);
        }
        sources
    }
}
