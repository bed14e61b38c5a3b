//! Chooses the paragraphs of a page that are its article.
//!
//! Trafilatura finds the article well, but its copy loses spaces and moves words around links, which would spoil
//! quotations. So it only votes, and the paragraphs themselves are taken from the page.

use std::iter;

use ego_tree::{NodeId, NodeRef};
use rustc_hash::{FxHashMap, FxHashSet};
use scraper::{Html, Node};

use super::html::{self, Block};
use crate::read::LEXICON;
use crate::read::prose::{Paragraph, ends_sentence};
use crate::text::entries;

/// `extracted` is what trafilatura made of the page, and `stated` the body that its metadata gives, if any.
pub(super) fn choose(page: &Html, extracted: Vec<Paragraph>, stated: &[Paragraph]) -> Vec<Paragraph> {
    let votes = Votes::new(extracted.iter().chain(stated));
    let blocks = html::blocks(page, html::is_never_shown).into_iter().filter(|block| !is_caption(block));
    let blocks: Vec<(bool, Block)> = blocks.map(|block| (votes.are_for(&block.text), block)).collect();
    let chosen: Vec<&Block> = blocks.iter().filter(|(voted, _)| *voted).map(|(_, block)| block).collect();
    let is_in_markup = 2 * total_words(chosen.iter().map(|block| &block.text)) > total_words(&extracted);
    let Some(layout) = Layout::of(&chosen).filter(|_| is_in_markup) else {
        return without_promotions(extracted); // From a script's data.
    };
    let mut has_begun = false;
    let belongs = |(voted, block): &(bool, Block)| {
        let is_inside = layout.holds(block);
        has_begun |= is_inside;
        let is_standfirst = !has_begun && block.text.words() >= 10;
        if is_inside { *voted || layout.is_usual(block) } else { *voted && (layout.is_usual(block) || is_standfirst) }
    };
    without_promotions(blocks.into_iter().filter(belongs).map(|(_, block)| block.text).collect())
}

fn total_words<'a>(paragraphs: impl IntoIterator<Item = &'a Paragraph>) -> usize {
    paragraphs.into_iter().map(Paragraph::words).sum()
}

fn is_prose(paragraph: &Paragraph) -> bool {
    (ends_sentence(&paragraph.text) || paragraph.text.ends_with(':')) && !paragraph.is_all_links()
}

/// The extracted text, in a form that forgives its slips.
struct Votes<'a> {
    short: FxHashSet<String>,
    triples: FxHashSet<[&'a str; 3]>,
}

impl<'a> Votes<'a> {
    fn new(extracted: impl Iterator<Item = &'a Paragraph> + Clone) -> Self {
        let words: Vec<&str> = extracted.clone().flat_map(words).collect();
        let triples = words.array_windows().copied().collect();
        Votes { short: extracted.map(|paragraph| self::words(paragraph).collect()).collect(), triples }
    }

    fn are_for(&self, paragraph: &Paragraph) -> bool {
        let words: Vec<&str> = words(paragraph).collect();
        let found = words.array_windows().filter(|triple| self.triples.contains(*triple)).count();
        words.len() > 5 && found * 2 > words.len() || !words.is_empty() && self.short.contains(&words.concat())
    }
}

fn words(paragraph: &Paragraph) -> impl Iterator<Item = &str> {
    paragraph.text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Where the article is on the page, and how its paragraphs are marked up.
struct Layout<'a> {
    /// The innermost element with nearly all of the text.
    container: NodeId,
    /// How many paragraphs have each look.
    looks: FxHashMap<Look<'a>, usize>,
}

/// The tags and classes of a paragraph and of the element around it.
type Look<'a> = [Option<(&'a str, Option<&'a str>)>; 2];

impl<'a> Layout<'a> {
    fn of(blocks: &[&Block<'a>]) -> Option<Self> {
        let mut layout = Layout { container: blocks.first()?.element.tree().root().id(), looks: FxHashMap::default() };
        for block in blocks.iter().filter(|block| is_prose(&block.text)) {
            *layout.looks.entry(look(block)).or_default() += 1;
        }
        let usual: Vec<&Block> = blocks.iter().copied().filter(|block| layout.is_usual(block)).collect();
        let size = |blocks: &[&Block]| total_words(blocks.iter().map(|block| &block.text));
        let core = if size(&usual) * 2 > size(blocks) { &usual } else { blocks };
        // An element with most of the words holds the middle one, so only that one's ancestors need be weighed.
        let (total, mut passed) = (size(core), 0);
        let middle = core.iter().find(|block| {
            passed += block.text.words();
            passed * 2 >= total
        })?;
        let mut words_within: FxHashMap<NodeId, usize> =
            middle.element.ancestors().map(|node| (node.id(), 0)).collect();
        for block in core {
            let words = block.text.words();
            block
                .element
                .ancestors()
                .for_each(|node| _ = words_within.entry(node.id()).and_modify(|sum| *sum += words));
        }
        layout.container = middle.element.ancestors().find(|node| words_within[&node.id()] * 10 >= total * 9)?.id();
        Some(layout)
    }

    fn holds(&self, block: &Block) -> bool {
        block.element.ancestors().any(|element| element.id() == self.container)
    }

    /// Whether it is prose, marked up as the article's other paragraphs are.
    fn is_usual(&self, block: &Block<'a>) -> bool {
        is_prose(&block.text) && self.looks.get(&look(block)).is_some_and(|&count| count >= 3)
    }
}

fn look<'a>(block: &Block<'a>) -> Look<'a> {
    let marks =
        |node: NodeRef<'a, Node>| node.value().as_element().map(|element| (element.name(), element.attr("class")));
    [marks(block.element), block.element.parent().and_then(marks)]
}

fn is_caption(block: &Block) -> bool {
    let nearest = iter::once(block.element).chain(block.element.ancestors()).take(2);
    nearest.filter_map(|node| node.value().as_element()).any(|element| {
        let names_caption = |class: &str| class.to_lowercase().contains("caption");
        element.name() == "figcaption"
            || !matches!(element.name(), "body" | "article") && element.classes().any(names_caption)
    })
}

/// Without advertisements, links to other stories, and pull quotes or whatever else the page shows twice.
pub(in crate::read) fn without_promotions(paragraphs: Vec<Paragraph>) -> Vec<Paragraph> {
    let openings: Vec<&str> = entries(LEXICON, "promotions").collect();
    let mut seen = FxHashSet::default();
    let is_wanted = paragraphs.iter().map(|paragraph| {
        let (text, length) = (paragraph.text.to_lowercase(), paragraph.words());
        let opens_with =
            |opening: &str| text.strip_prefix(opening).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
        let is_promotion =
            length < 40 && openings.iter().copied().any(opens_with) || length < 6 && opens_with("advertisement");
        let is_teaser = paragraph.is_all_links() && !ends_sentence(&text);
        let runs = words(paragraph).collect::<Vec<_>>();
        let new = runs.array_windows::<8>().filter(|run| seen.insert(**run)).count();
        let is_repeat = runs.len() >= 8 && (new == 0 || length > 300 && new * 4 < length);
        !is_promotion && !is_teaser && !is_repeat
    });
    let is_wanted: Vec<bool> = is_wanted.collect();
    iter::zip(paragraphs, is_wanted).filter_map(|(paragraph, is_wanted)| is_wanted.then_some(paragraph)).collect()
}
