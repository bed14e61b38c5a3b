//! Whether an article has reporting of its own.

use rustc_hash::{FxHashMap, FxHashSet};

use super::lineage::Lineage;
use super::prose::Prose;
use crate::annotate::outlet_key;
use crate::findings::{Act, Credit, Naming, Reporting, Statement};
use crate::text::Span;

/// The weight of circumstantial evidence from which an article is taken to have its own reporting. It and the
/// weights in [`Signs::weight`] are a logistic regression on the labelled training stories, rounded.
const ENOUGH: f32 = 1.0;
const FEWEST_QUOTED_WORDS: usize = 8;
const DATELINE_REACH: usize = 80;

/// What hints at reporting, where an article does not say that it did any.
struct Signs {
    interviews: usize,
    /// Quotations from interviews that no other text has.
    exclusives: usize,
    /// Quotations that other texts have too.
    common_quotations: usize,
    confidential: usize,
    refusals: usize,
    /// Statements made to, or reported by, another outlet.
    relayed: usize,
    /// Whether it credits an outlet only as spoken to, as an outlet speaks of itself...
    names_a_listener: bool,
    /// ...and no other text credits that outlet.
    listener_is_unknown_elsewhere: bool,
    is_cited: bool,
}

/// An article's place among the others.
struct Setting<'a> {
    index: usize,
    lineage: &'a Lineage,
    /// The quotations that more than one text has, each by its article and number.
    common: &'a FxHashSet<(usize, usize)>,
    texts_crediting: &'a FxHashMap<String, FxHashSet<usize>>,
}

pub(super) fn judge(articles: &[Prose], lineage: &Lineage) -> Vec<Reporting> {
    let across_texts =
        lineage.quotations.iter().filter(|shared| lineage.original[shared.this.0] != lineage.original[shared.other.0]);
    let common: FxHashSet<(usize, usize)> = across_texts.flat_map(|shared| [shared.this, shared.other]).collect();
    let mut texts_crediting: FxHashMap<String, FxHashSet<usize>> = FxHashMap::default();
    for (index, prose) in articles.iter().enumerate() {
        for credit in &prose.annotated.credits {
            texts_crediting.entry(outlet_key(&credit.outlet)).or_default().insert(lineage.original[index]);
        }
    }
    let alone = |index: usize| {
        let prose = &articles[index];
        let setting = Setting { index, lineage, common: &common, texts_crediting: &texts_crediting };
        let signs = Signs::of(prose, &setting);
        if says_so(prose) || signs.weight() >= ENOUGH {
            Reporting::Own
        } else if prose.annotated.credits.is_empty()
            && signs.common_quotations == 0
            && (signs.weight() >= ENOUGH / 2.0 || prose.annotated.statements.is_empty())
        {
            Reporting::Unclear
        } else {
            Reporting::Relays
        }
    };
    // A copy is the same report, whatever outlet's name it now bears.
    let verdicts: Vec<Reporting> = (0..articles.len()).map(alone).collect();
    lineage.original.iter().map(|&original| verdicts[original]).collect()
}

/// A wire dateline shows no reporting if all else in the story is credited to others.
fn says_so(prose: &Prose) -> bool {
    let is_dateline =
        |span: &Span| span.start < DATELINE_REACH && prose.slice(*span).chars().take(DATELINE_REACH).any(|c| c == '(');
    let has_sources =
        prose.annotated.statements.iter().any(|statement| is_interview(prose, statement) && statement.via.is_some());
    prose
        .annotated
        .own_reporting
        .iter()
        .any(|span| !is_dateline(span) || has_sources || prose.annotated.credits.is_empty())
}

impl Signs {
    fn of(prose: &Prose, setting: &Setting) -> Self {
        let Setting { index, lineage, common, texts_crediting } = *setting;
        let is_common = |quotation: usize| common.contains(&(index, quotation));
        // What it has from an article that it credits is that article's reporting.
        let retold: Vec<Span> = lineage.retold_in(index).collect();
        let is_retold = |statement: &Statement| retold.iter().any(|passage| passage.overlaps(statement.extent()));
        let statements = &prose.annotated.statements;
        let count = |wanted: &dyn Fn(&Statement) -> bool| {
            statements.iter().filter(|statement| wanted(statement) && !is_retold(statement)).count()
        };
        let long =
            (0..prose.quotations.len()).filter(|&quotation| prose.quotations[quotation].len() >= FEWEST_QUOTED_WORDS);
        let (common, rare): (Vec<usize>, Vec<usize>) = long.partition(|&quotation| is_common(quotation));
        let speakers = rare.into_iter().filter_map(|quotation| prose.quoting_statement(quotation));

        let mut only_listens: FxHashMap<String, bool> = FxHashMap::default();
        for credit in &prose.annotated.credits {
            *only_listens.entry(outlet_key(&credit.outlet)).or_insert(true) &= is_spoken_to(prose, credit);
        }
        only_listens.retain(|_, only_listens| *only_listens);
        Signs {
            interviews: count(&|statement| is_interview(prose, statement)),
            exclusives: speakers
                .filter(|&at| is_interview(prose, &statements[at]) && !is_retold(&statements[at]))
                .count(),
            common_quotations: common.len(),
            confidential: count(&|statement| statement.speaker.confidential && is_ours(prose, statement)),
            refusals: count(&|statement| statement.act == Act::Declines && is_ours(prose, statement)),
            relayed: count(&|statement| !is_ours(prose, statement)),
            names_a_listener: !only_listens.is_empty(),
            listener_is_unknown_elsewhere: only_listens.keys().any(|outlet| texts_crediting[outlet].len() == 1),
            is_cited: lineage.is_cited(index),
        }
    }

    fn weight(&self) -> f32 {
        let counts = [
            (0.4, self.exclusives.min(4)),
            (-0.15, self.common_quotations.min(4)),
            (0.35, self.confidential.min(2)),
            (0.45, self.refusals.min(1)),
            (-0.25, self.relayed.min(3)),
            (0.3, usize::from(self.names_a_listener)),
            (0.5, usize::from(self.listener_is_unknown_elsewhere)),
            (0.5, usize::from(self.is_cited)),
            (0.35, (self.interviews + 1).ilog2() as usize),
        ];
        counts.iter().map(|&(weight, count)| weight * count as f32).sum()
    }
}

fn is_ours(prose: &Prose, statement: &Statement) -> bool {
    let outer = statement.within.map(|outer| &prose.annotated.statements[outer]);
    [statement]
        .into_iter()
        .chain(outer)
        .all(|statement| statement.via.as_deref().is_none_or(|via| Some(outlet_key(via)) == prose.outlet))
}

/// Whether someone is quoted as speaking, and not to another outlet or in a post.
fn is_interview(prose: &Prose, statement: &Statement) -> bool {
    const VERBS: [&str; 5] = ["said", "says", "told", "tells", "added"];
    let is_spoken = statement.cue.iter().any(|&cue| VERBS.iter().any(|verb| prose.slice(cue).ends_with(verb)));
    let is_person = matches!(statement.speaker.naming, Naming::Named | Naming::Unnamed);
    is_person && is_spoken && statement.within.is_none() && is_ours(prose, statement)
}

fn is_spoken_to(prose: &Prose, credit: &Credit) -> bool {
    let first = prose.words_in(credit.span).start;
    let before =
        prose.words[first.saturating_sub(3)..first].iter().rev().map(|word| prose.slice(word.span).to_lowercase());
    let before: Vec<String> = before.filter(|word| word != "the").collect();
    matches!(before.first().map(String::as_str), Some("told" | "tells" | "telling" | "to" | "with" | "by" | "from"))
        && !before.iter().any(|word| matches!(word.as_str(), "according" | "report" | "reported" | "story"))
}
