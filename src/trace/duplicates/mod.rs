//! Puts the articles in one order, marks second readings and earlier versions, and makes ids unique.

mod entry;
mod ids;
mod kin;

use rustc_hash::{FxHashMap, FxHashSet};

pub(super) use entry::{Entry, position, readings};

use super::versions;
use crate::article::Article;
use crate::findings::Annotated;
use crate::text::tokens;
use ids::give_ids;
use kin::{Kin, find_kin};

/// The entries are in the order of their ids, and a counted one comes before its duplicates of the same id.
/// The pairs of ids in `apart` are known to be two articles.
pub(super) fn mark(articles: Vec<Annotated>, apart: &FxHashSet<[&str; 2]>) -> Vec<Entry> {
    let mut given: Vec<(usize, Annotated)> = articles.into_iter().enumerate().collect();
    given.sort_by(|(_, a), (_, b)| order(&a.article).cmp(&order(&b.article)));
    let (turns, articles): (Vec<usize>, Vec<Annotated>) = given.into_iter().unzip();
    let kin = find_kin(&articles, apart);
    let counted = choose_counted(&articles, &turns, &kin);
    let entry = |(at, (annotated, kin)): (usize, (Annotated, &Kin))| Entry {
        annotated,
        given_id: None,
        duplicate_of: None,
        is_superseded: false,
        is_uncertain: kin.is_uncertain && at != counted[at],
    };
    let mut entries: Vec<Entry> = articles.into_iter().zip(&kin).enumerate().map(entry).collect();
    for (at, &counted) in counted.iter().enumerate() {
        let differs = !have_same_words(&entries[at].annotated.article, &entries[counted].annotated.article);
        entries[at].is_superseded = differs && !entries[at].is_uncertain;
    }
    give_ids(&mut entries, &counted);
    entries.sort_by(|a, b| {
        (&a.annotated.article.id, a.duplicate_of.is_some()).cmp(&(&b.annotated.article.id, b.duplicate_of.is_some()))
    });
    entries
}

/// For each article, the one that is counted: the latest version, in the reading of it that knows most.
fn choose_counted(articles: &[Annotated], turns: &[usize], kin: &[Kin]) -> Vec<usize> {
    let mut families: FxHashMap<usize, Vec<usize>> = FxHashMap::default();
    for (at, kin) in kin.iter().enumerate().filter(|(_, kin)| !kin.is_uncertain) {
        families.entry(kin.first).or_default().push(at);
    }
    let choose = |(first, members): (usize, Vec<usize>)| {
        let mut as_given = members.clone();
        as_given.sort_by_key(|&at| turns[at]);
        let article = |at: usize| &articles[at].article;
        let later = |so_far, next| if versions::supersedes(article(next), article(so_far)) { next } else { so_far };
        let latest = as_given.into_iter().reduce(later).unwrap_or(first);
        (first, members.into_iter().find(|&at| have_same_words(article(at), article(latest))).unwrap_or(latest))
    };
    let counted: FxHashMap<usize, usize> = families.into_iter().map(choose).collect();
    kin.iter().map(|kin| counted[&kin.first]).collect()
}

fn have_same_words(a: &Article, b: &Article) -> bool {
    let [a, b] = [&a.text, &b.text];
    a == b || tokens(a, 0..a.len()).map(|it| it.folded()).eq(tokens(b, 0..b.len()).map(|it| it.folded()))
}

/// Those that know most come first.
fn order(article: &Article) -> impl Ord {
    let unknown = [&article.outlet, &article.date, &article.url, &article.title].map(Option::is_none);
    let facts = (&article.outlet, &article.date, &article.url, &article.title, &article.authors);
    (unknown, article.hyperlinks.is_empty(), &article.id, &*article.text, facts, &article.file)
}
