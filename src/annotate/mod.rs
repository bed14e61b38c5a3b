//! One article to its statements, speakers, names, times and credits. No article is seen beside another here.

mod annotated;
mod manner;
mod names;
mod outlets;
mod page;
mod revise;
mod setting;
mod speakers;
mod statement;
mod statements;
pub(crate) mod times;

use rayon::prelude::*;

pub use annotated::Annotated;
pub(crate) use manner::HEDGES;
pub use names::{Name, NameKind};
pub use outlets::Credit;
pub(crate) use outlets::outlet_key;
pub(crate) use setting::Setting;
pub use statement::{Act, Form, Naming, Speaker, Statement};
use times::Time;

use crate::article::Article;
use crate::model::tag;
use annotated::Marker;
use outlets::OutletMention;
use page::{Bytes, Page, overlapping};
use statements::Draft;
pub(crate) use statements::SPEECH;

/// Enough text to keep every core busy, and little enough that memory stays flat.
const BYTES_PER_CORE: usize = 100_000;

/// Finds what one article says by itself.
pub fn annotate(mut article: Article) -> Annotated {
    let earlier = article.earlier_analysis.take().and_then(|line| Annotated::from_earlier(&line, &article));
    earlier.unwrap_or_else(|| analyse(article))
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

fn analyse(mut article: Article) -> Annotated {
    let text = &article.text;
    let is_english = article.language.is_none();
    let page = Page::new(if is_english { text } else { "" });
    let tags = tag(page.text);
    let names = names::settle(&page, tags.names);
    let outlets = outlets::find(&page, &names);
    let publisher = article.outlet.clone().or_else(|| outlets::publisher(&page, &outlets));
    let drafts = statements::find(&page, tags.parts);
    let speakers = speakers::resolve(&page, &names, &outlets, &drafts);

    let spans = |parts: &[Bytes]| parts.iter().map(|bytes| text.span(bytes.clone())).collect::<Vec<_>>();
    let statements = drafts.iter().zip(speakers).enumerate().map(|(index, (draft, speaker))| Statement {
        source: spans(draft.source.as_slice()),
        cue: spans(draft.cue.as_slice()),
        content: spans(&draft.content),
        within: draft.within,
        form: manner::form(&page, draft),
        act: manner::act(&page, draft, drafts.get(index + 1).filter(|next| next.within == Some(index))),
        hedged: manner::is_hedged(&page, draft),
        via: via(&page, &outlets, draft),
        speaker,
    });
    let statements = statements.collect();
    let credits = outlets::credited(&page, &outlets, publisher.as_deref()).into_iter();
    let credits =
        credits.map(|credit| Credit { span: text.span(credit.bytes.clone()), outlet: credit.outlet.clone() }).collect();
    let own_reporting = spans(&outlets::own_reporting(&page, &outlets, publisher.as_deref()));
    let names = names.into_iter().map(|name| Name { span: text.span(name.bytes), kind: name.kind }).collect();
    let times = if is_english { times::find(text, article.date.as_deref()) } else { Vec::new() };

    let outlet_from_text = article.outlet.is_none() && publisher.is_some();
    article.outlet = publisher;
    Annotated {
        marker: Marker::of(&article),
        article,
        outlet_from_text,
        statements,
        names,
        times,
        credits,
        own_reporting,
    }
}

/// The outlet nearest to a statement's cue in its sentence, leaving aside any that the content only talks about.
fn via(page: &Page, outlets: &[OutletMention], draft: &Draft) -> Option<String> {
    let cue = draft.cue.as_ref()?;
    let is_in_content =
        |mention: &&OutletMention| draft.content.iter().any(|content| content.contains(&mention.bytes.start));
    let in_sentence = overlapping(outlets, &page.sentence(cue.start), |mention| &mention.bytes).iter();
    let outside = in_sentence.filter(|mention| !is_in_content(mention) && page.furniture_in(&mention.bytes).is_empty());
    outside.min_by_key(|mention| mention.bytes.start.abs_diff(cue.end)).map(|mention| mention.outlet.clone())
}
