//! The formats and tables that can be asked for.

/// A file format that a brief can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExportFormat {
    /// One table.
    Csv,
    /// A workbook with a sheet for each table.
    Xlsx,
    /// One table, with typed columns.
    Parquet,
    /// A report to read, or one table.
    Markdown,
    /// The graph of how articles derive from each other.
    Graphml,
    /// The statements as a W3C Web Annotation collection.
    WebAnnotation,
    /// FollowTheMoney entities, one a line.
    FollowTheMoney,
    /// A memo for Word.
    Docx,
    /// A memo as a web page.
    Html,
}

impl ExportFormat {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Csv,
        Self::Xlsx,
        Self::Parquet,
        Self::Markdown,
        Self::Graphml,
        Self::WebAnnotation,
        Self::FollowTheMoney,
        Self::Docx,
        Self::Html,
    ];

    /// The format with this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.name() == name)
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Markdown => "markdown",
            Self::WebAnnotation => "annotations",
            Self::FollowTheMoney => "ftm",
            _ => self.extension(),
        }
    }

    /// How its files' names end, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Xlsx => "xlsx",
            Self::Parquet => "parquet",
            Self::Markdown => "md",
            Self::Graphml => "graphml",
            Self::WebAnnotation => "jsonld",
            Self::FollowTheMoney => "ijson",
            Self::Docx => "docx",
            Self::Html => "html",
        }
    }

    pub(crate) fn is_only_a_memo(self) -> bool {
        matches!(self, Self::Docx | Self::Html)
    }

    /// Whether a table can be chosen for it.
    pub(crate) fn has_tables(self) -> bool {
        matches!(self, Self::Csv | Self::Xlsx | Self::Parquet | Self::Markdown)
    }
}

/// A table of an export.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExportTable {
    /// What articles attribute to sources.
    Statements,
    /// The claims, with their origins.
    Claims,
    /// The first-hand sources.
    Sources,
    /// Each account of each event.
    Timeline,
    /// The people and organisations.
    Cast,
    /// The articles.
    Articles,
    /// How articles derive from each other.
    Links,
    /// What changed on the way.
    Changes,
    /// People's notes.
    Notes,
}

impl ExportTable {
    /// Whether any of its columns needs the claims.
    pub(crate) fn tells_of_claims(self) -> bool {
        matches!(self, Self::Statements | Self::Claims | Self::Changes | Self::Notes)
    }

    /// Every table, in the order of a workbook's sheets.
    pub const ALL: &[Self] = &[
        Self::Statements,
        Self::Claims,
        Self::Sources,
        Self::Timeline,
        Self::Cast,
        Self::Articles,
        Self::Links,
        Self::Changes,
        Self::Notes,
    ];

    /// The table with this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|table| table.name() == name)
    }

    /// Its name on the command line and in a workbook.
    pub fn name(self) -> &'static str {
        match self {
            Self::Statements => "statements",
            Self::Claims => "claims",
            Self::Sources => "sources",
            Self::Timeline => "timeline",
            Self::Cast => "cast",
            Self::Articles => "articles",
            Self::Links => "links",
            Self::Changes => "changes",
            Self::Notes => "notes",
        }
    }
}
