//! Wrapped and styled lines. All text passes through here, so none of it can steer the terminal.

use std::io::{self, Write};

use anstyle::{AnsiColor, Color, Style};

use crate::text::printable;

pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const TITLE: Style = Style::new().bold().underline();

pub(super) const fn coloured(colour: AnsiColor) -> Style {
    Style::new().fg_color(Some(Color::Ansi(colour)))
}

/// The width of the column of labels such as "asserts", with the margin before it.
const GUTTER: usize = 12;
const MARGIN: &str = "  ";
const NARROWEST: usize = 32;

pub(crate) struct Sheet<W> {
    out: W,
    pub(super) width: usize,
}

impl<W: Write> Sheet<W> {
    pub(crate) fn new(out: W, width: usize) -> Self {
        Sheet { out, width: width.max(NARROWEST) }
    }

    pub(super) fn out(&mut self) -> &mut W {
        &mut self.out
    }

    pub(super) fn gap(&mut self) -> io::Result<()> {
        writeln!(self.out)
    }

    pub(super) fn line(&mut self, style: Style, text: &str) -> io::Result<()> {
        self.wrapped("", 0, style, text)
    }

    /// A line that belongs to the heading above it.
    pub(super) fn note(&mut self, style: Style, text: &str) -> io::Result<()> {
        self.wrapped(MARGIN, MARGIN.len(), style, text)
    }

    /// Text with a label in the gutter.
    pub(super) fn row(&mut self, label_style: Style, label: &str, text: &str) -> io::Result<()> {
        let label = format!("{MARGIN}{label_style}{label:0$}{label_style:#}", GUTTER - MARGIN.len());
        self.wrapped(&label, GUTTER, PLAIN, text)
    }

    /// Text under that of a row.
    pub(super) fn detail(&mut self, style: Style, text: &str) -> io::Result<()> {
        self.wrapped(&" ".repeat(GUTTER + 2), GUTTER + 2, style, text)
    }

    fn wrapped(&mut self, lead: &str, indent: usize, style: Style, text: &str) -> io::Result<()> {
        let (text, blank) = (printable(text), " ".repeat(indent));
        let options = textwrap::Options::new(self.width - indent).word_splitter(textwrap::WordSplitter::NoHyphenation);
        for (number, line) in textwrap::wrap(&text, options).iter().enumerate() {
            writeln!(self.out, "{}{style}{line}{style:#}", if number == 0 { lead } else { &blank })?;
        }
        Ok(())
    }
}
