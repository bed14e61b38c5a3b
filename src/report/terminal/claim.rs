//! One claim: its counts, who stands where on it, and what changed.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::Printer;
use super::sheet::{FAINT, PLAIN, STRONG, coloured};
use crate::findings::{Amendment, Claim, Drift, DriftKind, Note, Passage, Position, Stance};
use crate::report::origins;
use crate::text::counted;

const CHANGED: Style = coloured(AnsiColor::Magenta);

impl<W: Write> Printer<'_, W> {
    pub(super) fn claim(&mut self, claim: &Claim, drift: &[&Drift]) -> io::Result<()> {
        self.sheet.gap()?;
        self.sheet.line(STRONG, &claim.text)?;
        self.sheet.note(PLAIN, &counts(claim))?;
        self.sheet.note(FAINT, &format!("{} ({})", claim.reason, claim.id))?;
        self.notes(|note| note.claim.as_ref() == Some(&claim.id))?;
        for side in claim.positions.chunk_by(|a, b| a.stance == b.stance) {
            // An origin is never folded away: each count has its list.
            let counted_in = side.iter().filter(|position| position.is_counted()).count();
            let unfolded = if side[0].stance == Stance::Asserts { counted_in.max(1) } else { 4 };
            let (shown, folded) = side.split_at(self.at_most(unfolded).min(side.len()));
            shown.iter().try_for_each(|position| self.position(position))?;
            self.folded(folded)?;
        }
        if let Some(first) = claim.narrated.first() {
            let articles = Passage::articles(&claim.narrated);
            self.sheet.row(FAINT, "states", &format!("in their own voice: {}", self.names.articles(&articles)))?;
            if claim.unsourced || self.whole {
                self.sheet.detail(FAINT, &self.names.quote(first, self.at_most(240)))?;
            }
        }
        self.aside("unsure", "may answer this", &claim.may_answer, 2)?;
        self.aside("mentions", "not counted", &claim.mentions, 0)?;
        self.changes(
            &drift.iter().copied().filter(|change| change.claim.as_ref() == Some(&claim.id)).collect::<Vec<_>>(),
        )
    }

    /// Passages that are in no count. Where none is shown, nothing is said of them.
    fn aside(&mut self, label: &str, remark: &str, passages: &[Passage], most: usize) -> io::Result<()> {
        let shown = &passages[..self.at_most(most).min(passages.len())];
        if !shown.is_empty() {
            self.sheet.row(FAINT, label, &format!("{} · {remark}", counted(passages.len(), "passage")))?;
        }
        shown.iter().try_for_each(|passage| self.sheet.detail(FAINT, &self.names.quote(passage, self.at_most(240))))
    }

    pub(super) fn notes(&mut self, is_wanted: impl Fn(&Note) -> bool) -> io::Result<()> {
        let mut notes = self.brief.notes.iter().filter(|note| is_wanted(note));
        notes.try_for_each(|note| self.sheet.row(STRONG, "note", &format!("{} ({})", note.text, note.author)))
    }

    fn position(&mut self, position: &Position) -> io::Result<()> {
        let mut parts = vec![self.names.voice(position.voice.as_deref())];
        parts.extend(position.hedged.then(|| "hedged".to_owned()));
        parts.extend(position.explanation());
        parts.extend(
            (position.articles.len() > 1).then(|| format!("in {}", counted(position.articles.len(), "article"))),
        );
        parts.extend(
            (!position.left_out_by.is_empty())
                .then(|| format!("left out by {}", self.names.articles(&position.left_out_by))),
        );
        let (style, verb) = verb(position);
        self.sheet.row(style, verb, &parts.join(" · "))?;
        let (passages, length) = (position.passages.iter().take(self.at_most(1)), self.at_most(240));
        passages.into_iter().try_for_each(|passage| self.sheet.detail(FAINT, &self.names.quote(passage, length)))
    }

    /// Names the sources that get no passage, and says why they are not counted.
    fn folded(&mut self, positions: &[Position]) -> io::Result<()> {
        let voiced: Vec<&Position> = positions.iter().filter(|position| position.voice.is_some()).collect();
        for alike in voiced.chunk_by(|a, b| a.standing == b.standing) {
            let mut names: Vec<String> =
                alike.iter().take(4).map(|position| self.names.voice(position.voice.as_deref())).collect();
            names.extend((alike.len() > names.len()).then(|| format!("{} more", alike.len() - names.len())));
            let why =
                if alike[0].stance == Stance::Asserts { alike[0].standing.explanation() } else { verb(alike[0]).1 };
            self.sheet.row(FAINT, "also", &format!("{} · {why}", names.join("; ")))?;
        }
        Ok(())
    }

    /// One row for each change, however many articles make it. Omissions are shown with the position left out.
    pub(super) fn changes(&mut self, drift: &[&Drift]) -> io::Result<()> {
        let mut rows: Vec<(&Drift, Vec<String>)> = Vec::new();
        for &change in drift.iter().filter(|change| change.kind != DriftKind::Omission) {
            let is_same = |first: &Drift| {
                first.amendment.is_none()
                    && first.kind == change.kind
                    && self.brief.quote(&first.passage) == self.brief.quote(&change.passage)
            };
            match rows.iter_mut().find(|(first, _)| is_same(first)) {
                Some((_, articles)) => articles.push(change.passage.article.clone()),
                None => rows.push((change, Vec::new())),
            }
        }
        let shown = self.at_most(4).min(rows.len());
        for (change, also_in) in &rows[..shown] {
            if let Some(Amendment { summary, still_in, .. }) = &change.amendment {
                self.sheet.row(
                    CHANGED,
                    "changed",
                    &format!("{} {summary}", self.names.article(&change.passage.article)),
                )?;
                if !still_in.is_empty() {
                    let articles = self.names.articles(&Passage::articles(still_in));
                    self.sheet.detail(PLAIN, &format!("the old words are still in {articles}"))?;
                }
                continue;
            }
            let also =
                if also_in.is_empty() { String::new() } else { format!(", also in {}", self.names.articles(also_in)) };
            self.sheet.row(CHANGED, "changed", &format!("{}{also}", what_changed(change.kind)))?;
            for (label, passage) in change.was.iter().map(|was| ("was", was)).chain([("now", &change.passage)]) {
                self.sheet.detail(FAINT, &format!("{label}: {}", self.names.quote(passage, self.at_most(240))))?;
            }
        }
        self.more(rows.len() - shown, "more change")
    }
}

fn counts(claim: &Claim) -> String {
    let origins = match claim.origins {
        [0, 0] if claim.unsourced => "no source".to_owned(),
        _ => origins::in_words(claim),
    };
    let contested = if claim.contested { " · contested" } else { "" };
    let corrected = match claim.confirmed_by.len() {
        0 => "",
        1 if claim.kept => " · kept",
        _ => " · corrected by a person",
    };
    format!(
        "{} · {} with own reporting · {origins}{contested}{corrected}",
        counted(claim.articles.len(), "article"),
        claim.own_reports.len()
    )
}

fn verb(position: &Position) -> (Style, &'static str) {
    match position.stance {
        Stance::Asserts => (coloured(AnsiColor::Blue), if position.confirms { "confirms" } else { "asserts" }),
        Stance::Denies => (coloured(AnsiColor::Red), "denies"),
        Stance::Declines => (coloured(AnsiColor::Yellow), "declines"),
        Stance::Doubts => (coloured(AnsiColor::Red), "doubts"),
    }
}

fn what_changed(kind: DriftKind) -> &'static str {
    match kind {
        DriftKind::Number => "a number",
        DriftKind::Quote => "words inside a quotation",
        DriftKind::Hedge => "a hedge was lost",
        DriftKind::Attribution => "who said it",
        DriftKind::Omission => "left out",
        DriftKind::Corrected => "corrected",
    }
}
