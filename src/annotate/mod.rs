//! One article to its statements, speakers, names, times and credits. No article is seen beside another here.

mod confidence;
mod earlier;
mod furniture;
mod inserts;
mod lexicon;
mod manner;
mod names;
mod nouns;
mod outlets;
mod page;
mod revise;
mod setting;
mod speakers;
mod statements;
pub(crate) mod times;
mod turns;
mod via;

use rayon::prelude::*;

pub(crate) use furniture::furniture;
pub(crate) use inserts::blanked;
pub(crate) use lexicon::{SPEAKING_CUES, SPEECH};
pub(crate) use manner::{HEDGES, NEGATIONS};
pub(crate) use nouns::{TITLES, describes_a_source};
pub(crate) use outlets::{masthead_key, outlet_key};
pub(crate) use setting::Setting;
pub(crate) use speakers::LOOSE_ENDS;
pub(crate) use turns::timecode_at;

use crate::article::Article;
use crate::findings::{Annotated, Confidence, Credit, Marker, Name, Statement};
use crate::model::tag;
use crate::text::{Span, Text};
use confidence::Signs;
use names::Mention;
use outlets::OutletMention;
use page::{Bytes, Page};
use statements::Draft;

/// Enough text to keep every core busy, and little enough that memory stays flat.
const BYTES_PER_CORE: usize = 100_000;

/// Finds what one article says by itself.
pub fn annotate(mut article: Article) -> Annotated {
    let earlier = article.earlier_analysis.take().and_then(|line| Annotated::from_earlier(&line, &article));
    earlier.unwrap_or_else(|| analyse(article, &mut |_, _| ()))
}

/// [`annotate`] for a stream of articles, on all cores, in the order given.
pub fn annotate_all(articles: impl IntoIterator<Item = Article>) -> impl Iterator<Item = Annotated> {
    let mut articles = articles.into_iter().fuse();
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let next_batch = move || {
        let (mut batch, mut size) = (Vec::new(), 0);
        while size < BYTES_PER_CORE * cores
            && let Some(article) = articles.next()
        {
            size += article.text.len() + size_of::<Article>();
            batch.push(article);
        }
        (!batch.is_empty()).then(|| batch.into_par_iter().with_max_len(1).map(annotate).collect::<Vec<_>>())
    };
    std::iter::from_fn(next_batch).flatten()
}

/// `observe` is shown each statement with its signs, before the unlikely ones are dropped.
pub(crate) fn analyse(mut article: Article, observe: &mut dyn FnMut(&Statement, Signs)) -> Annotated {
    let text = &article.text;
    let is_english = article.language.is_none();
    let prose = inserts::blanked(if is_english { text } else { "" });
    let page = Page::new(&prose);
    let tags = tag(page.text);
    let mut names = names::settle(&page, tags.names);
    let outlets = outlets::find(&page, &names);
    names::mark_as_organisations(&mut names, outlets.iter().map(|mention| &mention.bytes));
    let publisher = article.outlet.clone().or_else(|| outlets::publisher(&page, &outlets));

    let drafts = statements::find(&page, tags.parts);
    let mut statements = statements_of(text, &page, &drafts, &names, &outlets);
    for (statement, draft) in statements.iter_mut().zip(&drafts) {
        let signs = confidence::estimate(text, if draft.is_signed { &[] } else { &tags.chances }, statement);
        observe(statement, signs);
    }
    let mut statements = confidence::without_unlikely(statements);
    if is_english {
        turns::apply(text, &mut statements);
    }
    let credits = outlets::credited(&page, &outlets, publisher.as_deref()).into_iter();
    let credits =
        credits.map(|credit| Credit { span: text.span(credit.bytes.clone()), outlet: credit.outlet.clone() }).collect();
    let own_reporting = spans(text, &outlets::own_reporting(&page, &outlets, publisher.as_deref()));
    let names = names.into_iter().map(|name| Name { span: text.span(name.bytes), kind: name.kind }).collect();
    let times = if is_english { times::find(text, article.date.as_deref()) } else { Vec::new() };

    let outlet_from_text = article.outlet.is_none() && publisher.is_some();
    article.outlet = publisher;
    let marker = Marker::of(&article);
    Annotated { marker, article, outlet_from_text, statements, names, times, credits, own_reporting }
}

fn statements_of(
    text: &Text,
    page: &Page,
    drafts: &[Draft],
    names: &[Mention],
    outlets: &[OutletMention],
) -> Vec<Statement> {
    let speakers = speakers::resolve(page, names, outlets, drafts);
    let statements = drafts.iter().zip(speakers).enumerate().map(|(index, (draft, speaker))| Statement {
        source: spans(text, draft.source.as_slice()),
        cue: spans(text, draft.cue.as_slice()),
        content: spans(text, &draft.content),
        within: draft.within,
        form: manner::form(page, draft),
        act: manner::act(page, draft, drafts.get(index + 1).filter(|next| next.within == Some(index))),
        hedged: manner::is_hedged(page, draft),
        via: via::via(page, outlets, draft),
        speaker,
        confidence: Confidence::default(),
    });
    statements.collect()
}

fn spans(text: &Text, places: &[Bytes]) -> Vec<Span> {
    places.iter().map(|bytes| text.span(bytes.clone())).collect()
}
