//! A study of sourcing as a workbook that a reviewer can check: summary, method, sample and the articles' own counts.

use std::collections::BTreeSet;
use std::io::{self, Write};

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use super::html::Excerpt;
use crate::findings::{Brief, Naming, TracedArticle, TracedStatement};
use crate::id::digest;
use crate::text::clipped;
use crate::trace::{Rates, Sourcing, SourcingBy, Tally};

const METHOD: &str = include_str!("../../templates/study-method.txt");
/// Of the sources that are taken for anonymous, and as many of the other unnamed ones.
const SAMPLED: usize = 50;

enum Cell {
    Text(String),
    Count(usize),
    Figure(Option<f64>),
}

type Rows = Vec<Vec<Cell>>;

/// `column` is one of the user's own, to group by too.
pub(crate) fn write(brief: &Brief, column: Option<&str>, seed: u64, out: &mut impl Write) -> io::Result<()> {
    let method = format!("Made by Firsthand {}. The sample's seed is {seed}.\n{METHOD}", env!("CARGO_PKG_VERSION"));
    let method = (vec!["method".to_owned()], method.lines().map(|line| vec![text(line)]).collect());
    let sheets = [
        ("summary", summary(brief, column)),
        ("method", method),
        ("sample", sample(brief, seed)),
        ("articles", articles(brief)),
    ];
    let workbook = || {
        let mut workbook = Workbook::new();
        workbook.set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?));
        for (name, (headings, rows)) in &sheets {
            fill(workbook.add_worksheet().set_name(*name)?, headings, rows)?;
        }
        workbook.save_to_buffer()
    };
    out.write_all(&workbook().map_err(io::Error::other)?)
}

fn text(words: impl AsRef<str>) -> Cell {
    Cell::Text(clipped(words.as_ref(), 2000))
}

fn headings(names: &str) -> Vec<String> {
    names.split(' ').map(str::to_owned).collect()
}

fn summary(brief: &Brief, column: Option<&str>) -> (Vec<String>, Rows) {
    let mut groupings =
        vec![("outlet", brief.sourcing(SourcingBy::Outlet)), ("month", brief.sourcing(SourcingBy::Month))];
    groupings.extend(column.map(|name| (name, brief.sourcing_by_column(name))));
    let mut rows = Vec::new();
    for (by, groups) in groupings {
        for Sourcing { group, with_copies, without_copies } in &groups {
            for (copies, mix) in [("counted", with_copies), ("left out", without_copies)] {
                let mut row = vec![
                    text(by),
                    text(group.as_deref().unwrap_or("unknown")),
                    text(copies),
                    Cell::Count(mix.articles.len()),
                ];
                for estimate in mix.rates.iter().flat_map(Rates::estimates) {
                    let [low, high] = [0, 1].map(|end| estimate.interval.map(|it| it[end]));
                    row.extend([Some(estimate.value), low, high].map(Cell::Figure));
                }
                rows.push(row);
            }
        }
    }
    let figures = Rates::NAMES.iter().flat_map(|name| ["", "_low", "_high"].map(|end| format!("{name}{end}")));
    (headings("by group copies articles").into_iter().chain(figures).collect(), rows)
}

/// Each source without a name is drawn by its first statement.
fn sample(brief: &Brief, seed: u64) -> (Vec<String>, Rows) {
    let mut all: Vec<(&TracedArticle, &TracedStatement)> = Vec::new();
    for traced in brief.counted_articles().filter(|traced| traced.copy_of.is_none()) {
        let mut met = BTreeSet::new();
        let unnamed =
            traced.statements.iter().filter(|it| it.speaker.naming == Naming::Unnamed && met.insert(it.speaker.number));
        all.extend(unnamed.map(|statement| (traced, statement)));
    }
    all.sort_by_cached_key(|(traced, statement)| {
        digest([&*seed.to_string(), &traced.article.id, &statement.number.to_string()])
    });
    let mut rows = Vec::new();
    for (is_withheld, verdict) in [(true, "anonymous"), (false, "not anonymous")] {
        let stratum: Vec<_> =
            all.iter().filter(|(_, statement)| statement.speaker.confidential == is_withheld).collect();
        for (traced, statement) in stratum.iter().take(SAMPLED) {
            let (article, Excerpt { before, words, after, .. }) =
                (&traced.article, Excerpt::within(&traced.article.text, statement.extent()));
            let known = [statement.speaker.label(), Some(&[before, words, after].concat()), Some(verdict), None]
                .map(|it| text(it.unwrap_or_default()));
            let place = [Some(&article.id), article.outlet.as_ref(), article.url.as_ref()]
                .map(|it| text(it.map_or("", String::as_str)));
            rows.push(known.into_iter().chain([Cell::Count(stratum.len())]).chain(place).collect());
        }
    }
    (headings("source passage counted_as your_verdict drawn_from article outlet url"), rows)
}

fn articles(brief: &Brief) -> (Vec<String>, Rows) {
    let counted = || brief.counted_articles().filter(|traced| traced.is_analysed());
    let own: BTreeSet<&String> = counted().flat_map(|traced| traced.article.columns.keys()).collect();
    let row = |traced: &TracedArticle| {
        let (article, tally) = (&traced.article, Tally::of(traced));
        let optional = |words: Option<&String>| text(words.map_or("", String::as_str));
        let known = [
            Some(&article.id),
            article.title.as_ref(),
            article.outlet.as_ref(),
            article.date.as_ref(),
            traced.copy_of.as_ref(),
        ];
        let counts = [tally.anonymous_sources, tally.sources, tally.statements, tally.words].map(Cell::Count);
        known
            .map(optional)
            .into_iter()
            .chain(counts)
            .chain(own.iter().map(|&name| optional(article.columns.get(name))))
            .collect()
    };
    let names = headings("article title outlet published copy_of anonymous_sources sources statements words");
    (names.into_iter().chain(own.iter().map(|name| format!("own_{name}"))).collect(), counted().map(row).collect())
}

fn fill(sheet: &mut Worksheet, headings: &[String], rows: &Rows) -> Result<(), XlsxError> {
    // With a quote prefix, a cell stays text when someone edits it too.
    let (words, figure) = (Format::new().set_quote_prefix().set_text_wrap(), Format::new().set_num_format("0.00"));
    sheet.set_freeze_panes(1, 0)?.write_row_with_format(0, 0, headings, &Format::new().set_bold())?;
    for (down, row) in (1..).zip(rows) {
        for (across, cell) in (0..).zip(row) {
            match cell {
                Cell::Text(text) => sheet.write_string_with_format(down, across, text, &words),
                Cell::Count(count) => sheet.write(down, across, *count as f64),
                Cell::Figure(value) => sheet.write_with_format(down, across, *value, &figure),
            }?;
        }
    }
    sheet.set_autofit_max_width(600).autofit();
    Ok(())
}
