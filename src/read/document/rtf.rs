//! Rich Text Format. Written here because the libraries for it lose paragraph breaks.

use std::mem;

use encoding_rs::{Encoding, MACINTOSH, WINDOWS_1252};
use rustc_hash::FxHashMap;

use super::office::field_link;
use crate::read::draft::Drafts;
use crate::read::error::{Problem, Result};
use crate::read::limits::MARKUP_DEPTH;
use crate::read::prose::Gap;
use crate::read::source::Hints;
use crate::read::writer::Writer;

/// Groups that hold no body text.
const NOT_TEXT: &[&str] = &[
    "colortbl",
    "stylesheet",
    "info",
    "pict",
    "object",
    "shprslt",
    "sp",
    "header",
    "headerf",
    "headerl",
    "headerr",
    "footer",
    "footerf",
    "footerl",
    "footerr",
    "footnote",
    "listtext",
    "pntext",
    "nonshppict",
    "nonesttables",
    "xe",
    "tc",
];

pub(in crate::read) fn parse(bytes: &[u8], _: &Hints) -> Result<Drafts> {
    let mut parser = Parser {
        rest: bytes,
        writer: Writer::default(),
        group: Group { fallback_length: 1, ..Group::default() },
        beside: Writer::default(),
        fonts: FxHashMap::default(),
        default_font: 0,
        outer: Vec::new(),
        encoding: WINDOWS_1252,
        bytes: Vec::new(),
        units: Vec::new(),
        fallback_left: 0,
        instruction: String::new(),
    };
    parser.run()?;
    let mut drafts = super::split::drafts(parser.writer.finish());
    if !parser.outer.is_empty() {
        drafts.retain(Result::is_ok);
        drafts.push(Err(Problem::CutOff));
    }
    Ok(drafts)
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Destination {
    #[default]
    Body,
    TextBox,
    Fonts,
    FieldInstruction,
    Nowhere,
}

/// The settings that a pair of braces confines.
#[derive(Clone, Copy, Default)]
struct Group {
    destination: Destination,
    /// How many characters follow each `\u`, for readers that know no Unicode.
    fallback_length: usize,
    bold: bool,
    is_link: bool,
    is_hidden: bool,
    is_deleted: bool,
    font: usize,
}

struct Parser<'a> {
    rest: &'a [u8],
    writer: Writer,
    /// Of the text box that is open.
    beside: Writer,
    /// The encodings of those fonts that have their own.
    fonts: FxHashMap<usize, &'static Encoding>,
    default_font: usize,
    group: Group,
    outer: Vec<Group>,
    encoding: &'static Encoding,
    /// Text not yet written, since a character may take several bytes or two UTF-16 units. One of them is empty.
    bytes: Vec<u8>,
    units: Vec<u16>,
    fallback_left: usize,
    instruction: String,
}

impl<'a> Parser<'a> {
    fn run(&mut self) -> Result {
        while let Some(&byte) = self.rest.split_off_first() {
            match byte {
                b'{' if self.outer.len() == MARKUP_DEPTH => return Err(Problem::TooDeep("groups", MARKUP_DEPTH)),
                b'{' => {
                    self.flush();
                    self.outer.push(self.group);
                }
                b'}' => self.close_group(),
                b'\\' => self.control(),
                b'\r' | b'\n' => {}
                _ if self.outer.is_empty() => {}
                byte => self.byte(byte),
            }
        }
        self.flush();
        Ok(())
    }

    fn close_group(&mut self) {
        self.flush();
        let Some(outer) = self.outer.pop() else { return };
        let closed = mem::replace(&mut self.group, outer);
        if closed.is_link && !outer.is_link {
            self.writer.link(None);
        }
        if closed.destination == Destination::TextBox && outer.destination != Destination::TextBox {
            self.writer.add_after_paragraph(mem::take(&mut self.beside).finish());
        }
        self.fallback_left = 0;
    }

    fn take_while(&mut self, test: impl Fn(&u8) -> bool) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.iter().take_while(|byte| test(byte)).count());
        self.rest = rest;
        str::from_utf8(taken).unwrap_or_default()
    }

    fn control(&mut self) {
        let word = self.take_while(u8::is_ascii_alphabetic);
        if word.is_empty() {
            return self.symbol();
        }
        let is_negative = matches!(self.rest, [b'-', b'0'..=b'9', ..]);
        self.rest = &self.rest[usize::from(is_negative)..];
        let number = self
            .take_while(u8::is_ascii_digit)
            .parse()
            .ok()
            .map(|number: i32| if is_negative { -number } else { number });
        self.rest = self.rest.strip_prefix(b" ").unwrap_or(self.rest);
        if let ("u", Some(unit)) = (word, number) {
            self.unit(unit as u16); // Units above 32767 are written as negative numbers.
            self.fallback_left = self.group.fallback_length;
        } else {
            self.flush();
            self.word(word, number);
        }
    }

    fn symbol(&mut self) {
        match self.rest.split_off_first() {
            Some(b'\'') => {
                let digits = self.rest.split_off(..2).and_then(|digits| str::from_utf8(digits).ok());
                digits
                    .and_then(|digits| u8::from_str_radix(digits, 16).ok())
                    .into_iter()
                    .for_each(|byte| self.byte(byte));
            }
            Some(&byte @ (b'\\' | b'{' | b'}')) => self.byte(byte),
            Some(b'~') => self.byte(b' '),
            Some(b'_') => self.byte(b'-'),
            Some(b'*') => self.group.destination = Destination::Nowhere,
            Some(b'\r' | b'\n') => {
                self.flush();
                self.word("par", None);
            }
            _ => {}
        }
    }

    fn word(&mut self, word: &str, number: Option<i32>) {
        let count = number.and_then(|number| usize::try_from(number).ok()).unwrap_or(0);
        match word {
            "bin" => self.rest = self.rest.get(count..).unwrap_or_default(),
            "uc" => self.group.fallback_length = count,
            "ansicpg" => self.encoding = code_page(count).unwrap_or(self.encoding),
            "mac" => self.encoding = MACINTOSH,
            "fldinst" => {
                self.instruction.clear();
                self.group.destination = Destination::FieldInstruction;
            }
            "fonttbl" => self.group.destination = Destination::Fonts,
            "shptxt" => self.group.destination = Destination::TextBox,
            "f" => self.group.font = count,
            "deff" => (self.group.font, self.default_font) = (count, count),
            "fcharset" => self.fonts.extend(of_charset(count).map(|encoding| (self.group.font, encoding))),
            "deleted" => self.group.is_deleted = number != Some(0),
            "v" => self.group.is_hidden = number != Some(0),
            "plain" => {
                self.group =
                    Group { bold: false, is_hidden: false, is_deleted: false, font: self.default_font, ..self.group }
            }
            "par" if self.group.destination == Destination::TextBox => self.beside.end(Gap::Paragraph),
            _ if NOT_TEXT.contains(&word) => self.group.destination = Destination::Nowhere,
            _ if !matches!(self.group.destination, Destination::Body | Destination::TextBox) => {}
            "par" | "line" if self.group.is_hidden || self.group.is_deleted => {}
            "fldrslt" => {
                self.writer.link(field_link(&mem::take(&mut self.instruction)));
                self.group.is_link = true;
            }
            "par" => self.writer.press(Gap::Paragraph),
            "line" => self.writer.press(Gap::Line),
            "cell" | "nestcell" | "row" | "page" | "sect" => self.writer.end(Gap::Paragraph),
            "b" => self.group.bold = number != Some(0),
            "tab" | "emspace" | "enspace" => self.write(" "),
            "emdash" => self.write("—"),
            "endash" => self.write("–"),
            "bullet" => self.write("•"),
            "lquote" => self.write("‘"),
            "rquote" => self.write("’"),
            "ldblquote" => self.write("“"),
            "rdblquote" => self.write("”"),
            _ => {}
        }
    }

    fn byte(&mut self, byte: u8) {
        if self.fallback_left > 0 {
            self.fallback_left -= 1;
        } else if self.group.destination != Destination::Nowhere {
            if !self.units.is_empty() {
                self.flush();
            }
            self.bytes.push(byte);
        }
    }

    fn unit(&mut self, unit: u16) {
        if !self.bytes.is_empty() {
            self.flush();
        }
        self.units.push(unit);
    }

    fn flush(&mut self) {
        let (bytes, units) = (mem::take(&mut self.bytes), mem::take(&mut self.units));
        if !bytes.is_empty() {
            let encoding = self.fonts.get(&self.group.font).unwrap_or(&self.encoding);
            self.write(&encoding.decode_without_bom_handling(&bytes).0);
        } else if !units.is_empty() {
            self.write(&String::from_utf16_lossy(&units));
        }
    }

    fn write(&mut self, text: &str) {
        self.writer.prominent = self.group.bold;
        match self.group.destination {
            _ if self.group.is_hidden || self.group.is_deleted => {}
            Destination::Body => self.writer.write(text),
            Destination::TextBox => self.beside.write(text),
            Destination::FieldInstruction => self.instruction.push_str(text),
            Destination::Fonts | Destination::Nowhere => {}
        }
    }
}

fn of_charset(number: usize) -> Option<&'static Encoding> {
    const CODE_PAGES: [(usize, usize); 14] = [
        (77, 10000),
        (128, 932),
        (129, 949),
        (134, 936),
        (136, 950),
        (161, 1253),
        (162, 1254),
        (163, 1258),
        (177, 1255),
        (178, 1256),
        (186, 1257),
        (204, 1251),
        (222, 874),
        (238, 1250),
    ];
    code_page(CODE_PAGES.iter().find(|(charset, _)| *charset == number)?.1)
}

fn code_page(number: usize) -> Option<&'static Encoding> {
    let label = match number {
        932 => "shift_jis",
        936 => "gbk",
        949 => "euc-kr",
        950 => "big5",
        10000 => "macintosh",
        65001 => "utf-8",
        _ => &format!("windows-{number}"),
    };
    Encoding::for_label(label.as_bytes())
}
