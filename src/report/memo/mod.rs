//! The page that a fact-checker hands an editor: what a claim rests on, who answers it, and what is left to do.

mod claim;
mod formats;

use super::catalogue::Catalogue;
use super::escaping::web_address;
use super::html::Site;
use crate::corrections::NO_NAME;
use crate::findings::{Brief, Claim, Note};
use crate::text::clipped;

const CAVEAT: &str = "Found by a program, among the articles given. It says who says what, and not what is true. Read each passage before you print it.";

/// A person's own verdict. Firsthand gives none.
#[derive(Clone, Debug)]
pub(crate) struct Conclusion {
    pub(crate) author: String,
    pub(crate) text: String,
}

pub(crate) struct Memo {
    blocks: Vec<Block>,
}

enum Block {
    /// Of level 1, 2 or 3.
    Heading(usize, String),
    Paragraph(String),
    /// With a lead in bold, which may be empty.
    Item(String, String),
    /// Belongs to the item before it.
    Quotation(String),
    Source {
        number: usize,
        citation: String,
        url: Option<String>,
    },
}

struct Writer<'a> {
    site: Site<'a>,
    blocks: Vec<Block>,
    /// The ids of the articles, in the order in which they are first cited.
    cited: Vec<&'a str>,
}

impl Memo {
    /// Several claims come under the title of their story.
    pub(crate) fn of(brief: &Brief, claims: &[&Claim], conclusion: Option<&Conclusion>, notes: &[&Note]) -> Self {
        let catalogue = Catalogue::new(brief.clone());
        let mut writer =
            Writer { site: Site { catalogue: &catalogue, is_served: false }, blocks: Vec::new(), cited: Vec::new() };
        let claims: Vec<&Claim> = claims.iter().filter_map(|claim| catalogue.claim_with_id(&claim.id)).collect();
        let title = match claims[..] {
            [only] => &only.text,
            [first, ..] if claims.iter().all(|claim| claim.story == first.story) => {
                catalogue.story_with_id(&first.story).map_or("Memo", |story| &story.title)
            }
            _ => "Memo",
        };
        writer.blocks.push(Block::Heading(1, title.to_owned()));
        if let Some(Conclusion { author, text }) = conclusion {
            let author = if author == NO_NAME { "The author" } else { author };
            writer.blocks.push(Block::Heading(2, format!("{author}’s conclusion")));
            let paragraphs = text.lines().filter(|line| !line.trim().is_empty());
            writer.blocks.extend(paragraphs.map(|line| Block::Paragraph(line.to_owned())));
            writer.blocks.extend((claims.len() == 1).then(|| Block::Heading(2, "Finding".to_owned())));
        }
        for claim in &claims {
            writer.blocks.extend((claims.len() > 1).then(|| Block::Heading(2, claim.text.clone())));
            writer.claim(claim, if claims.len() > 1 { 3 } else { 2 });
        }
        let notes = notes.iter().map(|note| Block::Item(note.author.clone(), format!(": {}", note.text)));
        writer.section(2, "Notes", |writer| writer.blocks.extend(notes));
        writer.finish()
    }
}

impl<'a> Writer<'a> {
    /// "[3]"
    fn cite(&mut self, article: &'a str) -> String {
        if !self.cited.contains(&article) {
            self.cited.push(article);
        }
        format!("[{}]", self.cited.iter().take_while(|&&known| known != article).count() + 1)
    }

    /// "Daily Ledger [1]"
    fn name(&mut self, article: &'a str) -> String {
        format!("{} {}", self.site.byline(article).name, self.cite(article))
    }

    /// Leaves out the heading too if there is nothing to say.
    fn section(&mut self, level: usize, heading: &str, write: impl FnOnce(&mut Self)) {
        let start = self.blocks.len();
        write(self);
        if self.blocks.len() > start {
            self.blocks.insert(start, Block::Heading(level, heading.to_owned()));
        }
    }

    fn finish(mut self) -> Memo {
        self.section(2, "Sources", |writer| {
            for (number, id) in (1..).zip(&writer.cited) {
                let (byline, article) = (writer.site.byline(id), writer.site.article(id).map(|traced| &traced.article));
                let title = article.and_then(|it| it.title.as_deref()).map(|title| format!("“{}”", clipped(title, 70)));
                let parts: Vec<String> = [Some(byline.name), byline.date, title].into_iter().flatten().collect();
                let url = web_address(article.and_then(|it| it.url.as_deref()));
                writer.blocks.push(Block::Source { number, citation: parts.join(", "), url });
            }
        });
        self.blocks.push(Block::Paragraph(CAVEAT.to_owned()));
        Memo { blocks: self.blocks }
    }
}
