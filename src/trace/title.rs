//! What a story is called.

use super::lineage::Lineage;
use super::prose::Prose;
use crate::text::one_line;

/// The headline of the article that has most in common with the others, or else its first sentence.
pub(super) fn title(articles: &[Prose], lineage: &Lineage) -> String {
    let mut centrality = vec![0.0; articles.len()];
    for found in lineage.matches.iter().filter(|found| found.this.1 < 2) {
        centrality[found.this.0] += found.likeness;
    }
    let rank = |index: usize| (articles[index].annotated.article.title.is_some(), centrality[index]);
    let best = (0..articles.len()).reduce(|best, next| if rank(next) > rank(best) { next } else { best });
    let prose = &articles[best.unwrap_or(0)];
    one_line(prose.annotated.article.title.as_deref().unwrap_or_else(|| {
        prose.body().next().or(prose.sentences.first()).map_or("", |sentence| prose.slice(sentence.span))
    }))
}
