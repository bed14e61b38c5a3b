//! Opens inputs, sends each stream to the reader of its format, and hands on what comes back.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::mpsc::SyncSender;

use flate2::bufread::MultiGzDecoder;

use super::container::{archive, feed, mail, warc};
use super::draft::{Draft, Drafts};
use super::error::{Problem, ReadError, Result};
use super::isolate::{catch_panic, isolated};
use super::limits::{WHOLE_ORIGINAL, read_whole};
use super::options::ReadOptions;
use super::sink::Sink;
use super::sniff::{self, Format};
use super::source::{Hints, Source};
use super::table::{csv, json, workbook};
use super::web::fetch::{self, Fetched, Fetcher};
use super::{document, encoding, link_list};
use crate::article::Article;

/// How much of a stream is looked at to tell its format.
const HEAD: u64 = 64 * 1024;

/// Something to read.
pub(crate) enum Input {
    /// A file, a folder, a URL or `-`.
    Named(PathBuf),
    /// A file's content, such as an upload.
    Bytes {
        name: String,
        bytes: Vec<u8>,
    },
    Fetched(Fetched),
}

pub(super) struct Reader {
    options: ReadOptions,
    sink: SyncSender<Result<Article, ReadError>>,
    fetcher: Fetcher,
    /// The real path of the case that the articles are for, if they are for one.
    case: Option<PathBuf>,
}

impl Reader {
    pub(super) fn new(
        options: ReadOptions,
        case: Option<PathBuf>,
        sink: SyncSender<Result<Article, ReadError>>,
    ) -> Self {
        Reader { options, case, sink, fetcher: Fetcher::default() }
    }

    /// Reads one input and reports its problems. Like the other methods that report, it fails only to stop reading.
    pub(super) fn input(&self, input: Input) -> Result {
        match input {
            Input::Named(path) => self.named(&path),
            Input::Fetched(page) => self.fetched(&page, self.source(Path::new(&page.url), false)),
            Input::Bytes { name, bytes } => {
                let source = self.source(Path::new(&name), false);
                self.open(&mut source.meter.packed(&bytes[..]), &source)
            }
        }
    }

    fn named(&self, input: &Path) -> Result {
        let source = self.source(input, true);
        if source.file == "-" {
            self.open(&mut source.meter.packed(io::stdin().lock()), &source)
        } else if fetch::is_url(&source.file) {
            self.url(&source.file)
        } else {
            self.report(&source, self.path(input, &source, &mut Vec::new()))
        }
    }

    /// Loads a document whole and parses it in isolation.
    fn document(&self, stream: impl Read, source: &Source, parse: fn(&[u8], &Hints) -> Result<Drafts>) -> Result {
        let (bytes, hints) = (read_whole(stream)?, source.hints.clone());
        self.emit_all(&source.holding(&bytes), isolated(bytes, move |bytes| parse(bytes, &hints))?)
    }

    fn pdf(&self, bytes: Vec<u8>, source: &Source) -> Result {
        match self.document(&bytes[..], source, document::pdf::parse) {
            Err(Problem::Scanned) => {
                let source = source.holding(&bytes);
                self.emit(&source, isolated(bytes, document::pdf::scans::pictures).and_then(document::ocr::draft))
            }
            outcome => outcome,
        }
    }

    fn source(&self, path: &Path, named: bool) -> Source {
        let encoding = self.options.encoding.map(|encoding| encoding.0);
        Source::new(path.display().to_string(), named, Hints { encoding, ..Hints::default() }, self.case.is_some())
    }

    fn path(&self, path: &Path, source: &Source, ancestors: &mut Vec<PathBuf>) -> Result {
        let metadata = fs::metadata(path)?;
        if metadata.is_dir() {
            return self.folder(path, ancestors);
        }
        if !metadata.is_file() && !source.named {
            return Err(Problem::Unsupported("a pipe or device", "name it on the command line to read from it"));
        }
        let mut file = File::open(path)?;
        // A ZIP's index is at its end. On disk it can be read from there, and the rest left where it is.
        if metadata.is_file() && is_zip(&mut file)? {
            source.meter.add_packed(metadata.len());
            return catch_panic(|| archive::read_zip(self, BufReader::new(file), source));
        }
        self.open(&mut source.meter.packed(file), source)
    }

    fn folder(&self, folder: &Path, ancestors: &mut Vec<PathBuf>) -> Result {
        let real = fs::canonicalize(folder)?;
        if ancestors.contains(&real) {
            return Ok(()); // A link back up the tree: its files are being read already.
        }
        let mut names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name())).collect::<Result<Vec<_>>>()?;
        let exists = |name: &str| folder.join(name).exists();
        names.retain(|name| !archive::is_clutter(&name.to_string_lossy(), exists));
        names.retain(|name| !self.is_the_case(&real.join(name)));
        names.sort();
        if names.is_empty() && ancestors.is_empty() {
            return Err(Problem::NoArticles("folder"));
        }
        ancestors.push(real);
        for path in names.iter().map(|name| folder.join(name)) {
            let source = self.source(&path, false);
            self.report(&source, self.path(&path, &source, ancestors))?;
        }
        ancestors.pop();
        Ok(())
    }

    /// A case is often kept in the folder that it is filled from. Its journal comes and goes while it is written.
    fn is_the_case(&self, path: &Path) -> bool {
        let Some(case) = &self.case else { return false };
        let rest = path.as_os_str().as_encoded_bytes().strip_prefix(case.as_os_str().as_encoded_bytes());
        matches!(rest, Some(b"" | b"-journal"))
    }

    fn url(&self, url: &str) -> Result {
        let source = self.source(Path::new(url), false);
        match self.fetcher.get(url) {
            Ok(page) => self.fetched(&page, source),
            Err(problem) => self.emit(&source, Err(problem)),
        }
    }

    fn fetched(&self, page: &Fetched, mut source: Source) -> Result {
        source.hints = source.hints.with_response(&page.url, &page.content_type);
        self.open(&mut source.meter.packed(&page.body[..]), &source)
    }

    fn stream(&self, stream: &mut dyn Read, source: &Source) -> Result {
        let mut head = Vec::new();
        let mut failure = (&mut *stream).take(HEAD).read_to_end(&mut head).err();
        let format = sniff::format(&head, source, &self.options);
        let (mut ahead, mut source) = (Vec::new(), source.clone());
        if source.is_evidence && failure.is_none() && matches!(format, Ok(Format::Csv(_) | Format::Feed)) {
            // A row or an entry says little without its file, so all of the file is kept if it is small enough.
            failure = (&mut *stream).take(WHOLE_ORIGINAL as u64).read_to_end(&mut ahead).err();
            if head.len() + ahead.len() <= WHOLE_ORIGINAL {
                source = source.holding(&[&head[..], &ahead].concat());
            }
        }
        let source = &source;
        // What came before a failure is still read, and then the failure is met again.
        let rest: Box<dyn Read> = match failure {
            Some(error) if head.is_empty() => return Err(error.into()),
            Some(error) => Box::new(Failing(Some(error))),
            None => Box::new(stream),
        };
        let mut stream = BufReader::new((&head[..]).chain(&ahead[..]).chain(rest));
        let text = |stream| encoding::to_utf8(stream, &head, source.hints.encoding);
        match format? {
            Format::Gzip => self.stream(&mut source.meter.unpacked(MultiGzDecoder::new(stream)), &source.inside()?),
            Format::Zip => archive::read_zip(self, Cursor::new(read_whole(stream)?), source),
            Format::Tar => archive::read_tar(self, stream, source),
            Format::Warc => warc::read(self, stream, source),
            Format::Mail => mail::read(self, read_whole(stream)?, source),
            Format::Mailbox => mail::read_mailbox(self, stream, source),
            Format::Feed => feed::read(self, text(stream), source),
            Format::Json => json::read(self, text(stream), source),
            Format::Csv(separator) => csv::read(self, text(stream), separator, source),
            Format::Xls => workbook::read(self, read_whole(stream)?, source),
            Format::Pdf => self.pdf(read_whole(stream)?, source),
            Format::Picture => {
                let bytes = read_whole(stream)?;
                self.emit(&source.holding(&bytes), document::ocr::draft(vec![bytes]))
            }
            Format::Rtf => self.document(stream, source, document::rtf::parse),
            Format::Html => self.document(stream, source, super::web::page::parse),
            Format::Markdown => self.document(stream, source, document::markdown::parse),
            Format::Text => self.document(stream, source, document::plain::parse),
            Format::Links => self.links(&mut stream, source),
        }
    }

    fn links(&self, list: &mut dyn BufRead, source: &Source) -> Result {
        // Nothing is fetched on the word of a file that the user may never have opened.
        if !source.named {
            return Err(Problem::UnaskedLinks);
        }
        let bytes = read_whole(list)?;
        for (number, link) in link_list::entries(&encoding::decode(&bytes, source.hints.encoding)) {
            match fetch::is_url(link) {
                true => self.url(link)?,
                false => self.emit(&source.at("line", number), Err(Problem::Fetch("not an http(s) URL".to_owned())))?,
            }
        }
        Ok(())
    }
}

impl Sink for Reader {
    fn options(&self) -> &ReadOptions {
        &self.options
    }

    fn open(&self, stream: &mut dyn Read, source: &Source) -> Result {
        self.report(source, catch_panic(|| self.stream(stream, source)))
    }

    fn emit(&self, source: &Source, draft: Result<Draft>) -> Result {
        let article = draft.and_then(|draft| draft.finish(source, self.options.date_order));
        self.sink.send(article.map_err(|problem| ReadError::new(source, problem))).map_err(|_| Problem::Stopped)
    }
}

fn is_zip(file: &mut File) -> io::Result<bool> {
    let mut magic = Vec::new();
    (&mut *file).take(4).read_to_end(&mut magic)?;
    file.rewind()?;
    Ok(sniff::is_zip(&magic))
}

/// A stream that has nothing left but an error.
struct Failing(Option<io::Error>);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(self.0.take().unwrap_or_else(|| io::ErrorKind::UnexpectedEof.into()))
    }
}
