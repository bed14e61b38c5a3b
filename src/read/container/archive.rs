//! ZIP and tar. Office files are ZIPs too, and are told by their members.

use std::io::{Read, Seek};

use zip::ZipArchive;
use zip::result::ZipError;

use super::exactly::Exactly;
use crate::read::document::office::{self, Dialect, Parts};
use crate::read::error::{Problem, Result};
use crate::read::isolate::isolated;
use crate::read::limits::read_whole;
use crate::read::sink::Sink;
use crate::read::source::Source;
use crate::read::table::workbook;

pub(in crate::read) fn read_zip(sink: &dyn Sink, stream: impl Read + Seek, source: &Source) -> Result {
    let mut zip = ZipArchive::new(stream)?;
    let main = office::main_part(&mut zip).unwrap_or_default();
    let mut part = |name: &str| match zip.by_name(name) {
        Ok(member) => read_whole(source.meter.unpacked(member)).map(Some),
        Err(ZipError::FileNotFound) => Ok(None),
        Err(error) => Err(Problem::from(error)),
    };
    let media_type = part("mimetype")?.unwrap_or_default();
    let (dialect, body) = match &media_type[..] {
        b"application/vnd.oasis.opendocument.text" => (Dialect::Odt, part("content.xml")?),
        _ => (Dialect::Docx, part(&main)?),
    };
    if let Some(body) = body {
        let relations = part(&format!("{}.rels", main.replacen("word/", "word/_rels/", 1)))?.unwrap_or_default();
        let beside = |name: &str| part(&name.strip_prefix('/').map_or_else(|| format!("word/{name}"), str::to_owned));
        let parts = Parts::load(&relations, beside)?;
        let drafts = isolated(body, move |body| office::parse(dialect, body, &parts))?;
        let source = if source.is_evidence { &source.holding(&packed(zip)?) } else { source };
        return sink.emit_all(source, drafts);
    }
    let has = |name: &str| zip.index_for_name(name).is_some();
    if has("xl/workbook.xml") || has("xl/workbook.bin") || media_type.ends_with(b"opendocument.spreadsheet") {
        return read_workbook(sink, zip, source);
    }
    if has("[Content_Types].xml") || has("Index/Document.iwa") || media_type.starts_with(b"application/vnd.oasis") {
        return Err(Problem::Unsupported("slides or another kind of office file", "save it as DOCX, XLSX or PDF"));
    }
    read_members(sink, zip, &source.inside()?)
}

fn read_workbook(sink: &dyn Sink, mut zip: ZipArchive<impl Read + Seek>, source: &Source) -> Result {
    // The spreadsheet library unpacks without a limit, so the parts are measured first.
    for index in 0..zip.len() {
        std::io::copy(&mut source.meter.unpacked(zip.by_index(index)?), &mut std::io::sink())?;
    }
    workbook::read(sink, packed(zip)?, source)
}

/// The bytes of the archive itself.
fn packed(zip: ZipArchive<impl Read + Seek>) -> Result<Vec<u8>> {
    let mut stream = zip.into_inner();
    stream.rewind()?;
    read_whole(stream)
}

fn read_members(sink: &dyn Sink, mut zip: ZipArchive<impl Read + Seek>, source: &Source) -> Result {
    let names = zip.file_names_raw().map(|name| String::from_utf8_lossy(name).into_owned());
    let mut members: Vec<(String, usize)> = names.zip(0..).collect();
    members.retain(|(name, _)| !name.ends_with('/') && !is_clutter(name, |page| zip.index_for_name(page).is_some()));
    members.sort();
    if members.is_empty() {
        return Err(Problem::NoArticles("archive"));
    }
    for (name, index) in members.into_iter().take_while(|_| !source.meter.is_spent()) {
        let source = source.member(&name);
        match zip.by_index(index) {
            Ok(member) if member.is_symlink() => {}
            Ok(member) => sink.open(&mut source.meter.unpacked(member), &source)?,
            Err(error) => sink.emit(&source, Err(error.into()))?,
        }
    }
    Ok(())
}

pub(in crate::read) fn read_tar(sink: &dyn Sink, stream: impl Read, source: &Source) -> Result {
    let source = source.inside()?;
    for entry in tar::Archive::new(stream).entries()? {
        let entry = entry?;
        let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        if entry.header().entry_type().is_file() && !is_clutter(&name, |_| false) {
            let mut member = Exactly::new(entry.size(), entry);
            sink.open(&mut member, &source.member(name.trim_start_matches("./")))?;
        }
    }
    Ok(())
}

/// Whether a path is a hidden or system file, or among the pictures and scripts that a browser saved beside a page.
pub(in crate::read) fn is_clutter(path: &str, exists: impl Fn(&str) -> bool) -> bool {
    let is_hidden = |name: &str| {
        name.starts_with('.') && !matches!(name, "." | "..")
            || name.starts_with("~$")
            || matches!(name, "__MACOSX" | "Thumbs.db" | "desktop.ini")
    };
    let page = path.split_once("_files/").map(|(page, _)| page).or(path.strip_suffix("_files"));
    path.split('/').any(is_hidden)
        || page.is_some_and(|page| exists(&format!("{page}.html")) || exists(&format!("{page}.htm")))
}

impl From<ZipError> for Problem {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::Io(error) => error.into(),
            ZipError::InvalidPassword | ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Problem::Encrypted,
            ZipError::CompressionMethodNotSupported(_) => {
                Problem::Unsupported("an unusual compression", "unpack it first")
            }
            // The end-of-central-directory record is the last thing in a ZIP.
            ZipError::InvalidArchive(cause) if cause.contains("EOCD") => Problem::CutOff,
            error => Problem::damaged("ZIP", error),
        }
    }
}
