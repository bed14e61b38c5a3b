//! Reduces a page to the operators that place text, before the text library sees it.
//!
//! That library panics on colours and pictures that it does not know, misplaces text in forms, follows forms and
//! parents without end, and lacks two operators. A page with only text, one set of fonts and no forms avoids it all.

use pdf_extract::content::{Content, Operation};
use pdf_extract::{Dictionary, Document, Object, ObjectId, Stream, decode_text_string};

use super::fonts;
use super::lines::{Collector, LinkArea, Page};
use crate::read::error::{Problem, Result};
use crate::read::limits;

const TEXT_OPERATORS: &[&str] =
    &["q", "Q", "cm", "BT", "ET", "Tc", "Tw", "Tz", "TL", "Ts", "Td", "TD", "Tm", "T*", "Tj", "TJ"];

/// A document rewired to show one page, which is replaced by each of its real pages in turn.
pub(super) struct SinglePage<'a> {
    document: &'a mut Document,
    pages: Vec<(u32, ObjectId)>,
    page: ObjectId,
    content: ObjectId,
    /// Whether the page last read showed a picture.
    pub(super) has_pictures: bool,
}

impl<'a> SinglePage<'a> {
    pub(super) fn new(document: &'a mut Document) -> Self {
        let pages = document.get_pages().into_iter().collect();
        let (page, content) = (document.new_object_id(), document.new_object_id());
        let tree = document.add_object(dictionary([("Type", "Pages".into()), ("Kids", vec![page.into()].into())]));
        let catalog = document.add_object(dictionary([("Type", "Catalog".into()), ("Pages", tree.into())]));
        document.trailer.set("Root", catalog);
        SinglePage { document, pages, page, content, has_pictures: false }
    }

    pub(super) fn pages(&self) -> Vec<(u32, ObjectId)> {
        self.pages.clone()
    }

    pub(super) fn lines(&mut self, id: ObjectId) -> Result<Page> {
        let document = &*self.document;
        let page = document.get_dictionary(id).map_err(damaged)?;
        let bounds = inherited(document, page, b"MediaBox").and_then(numbers).unwrap_or([0.0, 0.0, 612.0, 792.0]);
        let links = link_areas(document, id);
        let mut text = TextOnly::new(document);
        let resources = inherited(document, page, b"Resources").and_then(|found| found.as_dict().ok());
        text.add(&document.get_page_content(id).map_err(damaged)?, resources, 0)?;

        let TextOnly { operations, fonts, meanings, has_pictures, .. } = text;
        let mut collector = Collector::new(bounds, links, meanings);
        self.has_pictures = has_pictures;
        let content = Content { operations }.encode().map_err(damaged)?;
        self.document.set_object(self.content, Stream::new(Dictionary::new(), content));
        let page = dictionary([
            ("Type", "Page".into()),
            ("MediaBox", bounds.map(Object::from).to_vec().into()),
            ("Resources", dictionary([("Font", fonts.into())]).into()),
            ("Contents", self.content.into()),
        ]);
        self.document.set_object(self.page, page);
        pdf_extract::output_doc(self.document, &mut collector).map_err(damaged)?;
        Ok(collector.finish())
    }
}

struct TextOnly<'a> {
    document: &'a Document,
    operations: Vec<Operation>,
    fonts: Dictionary,
    /// For each string shown, the text that it stands for where the page says so, as it does for ligatures.
    meanings: Vec<Option<String>>,
    actual_text: Option<String>,
    size: usize,
    has_pictures: bool,
}

impl<'a> TextOnly<'a> {
    fn new(document: &'a Document) -> Self {
        let (operations, fonts, meanings) = Default::default();
        TextOnly { document, operations, fonts, meanings, actual_text: None, size: 0, has_pictures: false }
    }

    /// Adds a page's or a form's content.
    fn add(&mut self, content: &[u8], resources: Option<&'a Dictionary>, depth: usize) -> Result {
        self.size += content.len();
        if self.size > limits::DOWNLOAD {
            return Err(Problem::TooLarge("a page", limits::DOWNLOAD));
        }
        for Operation { operator, mut operands } in Content::decode(content).map_err(damaged)?.operations {
            match &*operator {
                "Tf" => {
                    let Some(font) = self.resource(resources, b"Font", &operands) else { continue };
                    // Each form has its own names for fonts, so a font is renamed for where it is in memory.
                    let name = format!("F{font:p}").into_bytes();
                    if let (false, Ok(font)) = (self.fonts.has(&name), font.as_dict()) {
                        self.fonts.set(name.clone(), fonts::with_plain_widths(self.document, font));
                    }
                    operands[0] = Object::Name(name);
                    self.push("Tf", operands);
                }
                "'" | "\"" => {
                    self.push("T*", Vec::new());
                    self.push("Tj", operands.pop().into_iter().collect());
                }
                "Do" => {
                    match self.resource(resources, b"XObject", &operands).and_then(|found| found.as_stream().ok()) {
                        Some(form)
                            if form
                                .dict
                                .get(b"Subtype")
                                .and_then(Object::as_name)
                                .is_ok_and(|kind| kind == b"Form") =>
                        {
                            self.add_form(form, resources, depth)?;
                        }
                        _ => self.has_pictures = true,
                    }
                }
                "BDC" => {
                    let text = operands.get(1).and_then(|marks| marks.as_dict().ok()?.get(b"ActualText").ok());
                    self.actual_text = text.and_then(|text| decode_text_string(text).ok());
                }
                "EMC" => self.actual_text = None,
                "BI" => self.has_pictures = true,
                operator if TEXT_OPERATORS.contains(&operator) => self.push(operator, operands),
                _ => {}
            }
        }
        Ok(())
    }

    fn add_form(&mut self, form: &'a Stream, resources: Option<&'a Dictionary>, depth: usize) -> Result {
        if depth == limits::NESTING {
            return Err(Problem::TooDeep("forms", depth));
        }
        self.push("q", Vec::new());
        if let Ok(matrix) = form.dict.get(b"Matrix").and_then(Object::as_array) {
            self.push("cm", matrix.clone());
        }
        let own = form.dict.get_deref(b"Resources", self.document).and_then(Object::as_dict).ok();

        self.add(&form.get_plain_content().map_err(damaged)?, own.or(resources), depth + 1)?;
        self.push("Q", Vec::new());
        Ok(())
    }

    /// What the name that an operator gives first stands for.
    fn resource(&self, resources: Option<&'a Dictionary>, kind: &[u8], operands: &[Object]) -> Option<&'a Object> {
        let name = operands.first()?.as_name().ok()?;
        let all = resources?.get_deref(kind, self.document).and_then(Object::as_dict).ok()?;
        all.get_deref(name, self.document).ok()
    }

    fn push(&mut self, operator: &str, operands: Vec<Object>) {
        let shown = match (operator, operands.first()) {
            ("TJ", Some(Object::Array(parts))) => parts.iter().filter(|part| part.as_str().is_ok()).count(),
            (operator, _) => usize::from(operator == "Tj"),
        };
        self.meanings.extend((0..shown).map(|_| self.actual_text.as_mut().map(std::mem::take)));
        self.operations.push(Operation::new(operator, operands));
    }
}

fn link_areas(document: &Document, page: ObjectId) -> Vec<LinkArea> {
    const MOST: usize = 500;
    let area = |annotation: &Dictionary| {
        let action = annotation.get_deref(b"A", document).and_then(Object::as_dict).ok()?;
        let target = action.get_deref(b"URI", document).and_then(Object::as_str).ok()?;
        Some(LinkArea {
            corners: numbers(annotation.get(b"Rect").ok()?)?,
            target: String::from_utf8_lossy(target).into_owned(),
        })
    };
    document.get_page_annotations(page).unwrap_or_default().into_iter().filter_map(area).take(MOST).collect()
}

fn inherited<'a>(document: &'a Document, page: &'a Dictionary, key: &[u8]) -> Option<&'a Object> {
    let parent = |node: &&'a Dictionary| node.get_deref(b"Parent", document).and_then(Object::as_dict).ok();
    std::iter::successors(Some(page), parent).take(64).find_map(|node| node.get_deref(key, document).ok())
}

fn numbers<const N: usize>(array: &Object) -> Option<[f64; N]> {
    let numbers = array.as_array().ok()?.iter().filter_map(|number| number.as_float().ok().map(f64::from));
    numbers.collect::<Vec<_>>().try_into().ok()
}

fn dictionary<const N: usize>(entries: [(&str, Object); N]) -> Dictionary {
    entries.into_iter().collect()
}

fn damaged(error: impl std::fmt::Display) -> Problem {
    Problem::damaged("PDF", error)
}
