//! What is found in one article, through the public interface. All articles, people and outlets here are invented.

mod acts;
mod command;
mod confidence;
mod credits;
mod layout;
mod properties;
mod speakers;
mod statements;

use firsthand::{Annotated, Article, Span, Speaker, Statement};

/// A text and its analysis, to be asked about by its words.
struct Reading(Annotated);

fn read(text: &str) -> Reading {
    Reading(firsthand::annotate(Article::new(text)))
}

impl Reading {
    fn words(&self, spans: &[Span]) -> String {
        spans.iter().map(|&span| self.0.article.text.slice(span)).collect::<Vec<_>>().join(" ")
    }

    /// The innermost statement whose cue or content holds these words.
    fn find(&self, words: &str) -> Option<&Statement> {
        assert!(self.0.article.text.contains(words), "the text lacks {words:?}");
        let holds = |statement: &&Statement| {
            format!("{} {}", self.words(&statement.cue), self.words(&statement.content)).contains(words)
        };
        self.0.statements.iter().rfind(holds)
    }

    #[track_caller]
    fn statement(&self, words: &str) -> &Statement {
        let Some(statement) = self.find(words) else {
            let contents: Vec<String> = self.0.statements.iter().map(|found| self.words(&found.content)).collect();
            panic!("no statement holds {words:?}; found {contents:?}");
        };
        statement
    }

    #[track_caller]
    fn speaker(&self, words: &str) -> &Speaker {
        &self.statement(words).speaker
    }

    #[track_caller]
    fn name(&self, words: &str) -> Option<&str> {
        self.speaker(words).name.as_deref()
    }

    fn credits(&self) -> Vec<&str> {
        self.0.credits.iter().map(|credit| credit.outlet.as_str()).collect()
    }
}
