//! What an index outside this program needs in order to bring the articles of a story together.

use super::candidates::KEY_TERMS;
use super::cluster::Cluster;
use super::terms::Vocabulary;
use super::terms_of;
use crate::article::Article;
use crate::id::content_id;

/// The words that tell most about an article's story, as stems with their weights, heaviest first.
///
/// They serve to share out a pile that is too large for one machine: the sum of the products of two articles' weights
/// is their likeness, from 0 to 1. An article without English words has one term, which stands for its whole text.
/// Terms and weights may change between releases.
pub fn key_terms(article: &Article) -> Vec<(String, f32)> {
    let mut vocabulary = Vocabulary::default();
    let terms = terms_of(article, &mut vocabulary);
    let mut heaviest = Cluster::new(&terms, &vocabulary.weights_in_news(), None).key_terms(KEY_TERMS);
    heaviest.retain(|&(_, weight)| weight > 0.0);
    if heaviest.is_empty() {
        return vec![(content_id("#", [&*article.text]), 1.0)];
    }
    heaviest.sort_by(|a, b| b.1.total_cmp(&a.1));
    let length = heaviest.iter().map(|(_, weight)| weight * weight).sum::<f32>().sqrt();
    let stems = vocabulary.into_stems();
    heaviest.iter().map(|(term, weight)| (stems[term].clone(), weight / length)).collect()
}
