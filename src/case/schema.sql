-- Format 1, which format-2.sql builds on. Every later release must open it, so it never changes.

-- What the user gave. Nothing else can bring it back.

CREATE TABLE originals (
    sha256 TEXT PRIMARY KEY,
    gzip BLOB NOT NULL
);

CREATE TABLE articles (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    reading TEXT NOT NULL UNIQUE, -- the same whenever this article is added again from a file of this name
    digest TEXT NOT NULL,         -- of the article's fields, but for id and file
    series INTEGER NOT NULL,      -- shared by the versions of one article
    version INTEGER NOT NULL,
    added_at TEXT NOT NULL,
    sha256 TEXT REFERENCES originals,
    place TEXT NOT NULL,
    address TEXT,                 -- the URL, without what differs between two links to one page
    id TEXT NOT NULL,
    file TEXT NOT NULL,
    title TEXT,
    outlet TEXT,
    date TEXT,
    url TEXT,
    authors TEXT NOT NULL,        -- JSON
    language TEXT,
    hyperlinks TEXT NOT NULL,     -- JSON
    text TEXT NOT NULL
);
CREATE INDEX articles_by_id ON articles (id);
CREATE INDEX articles_by_address ON articles (address);
CREATE INDEX articles_by_place ON articles (place);
CREATE INDEX articles_by_title ON articles (title, outlet);
CREATE INDEX articles_by_series ON articles (series, version);
CREATE INDEX articles_by_original ON articles (sha256);

CREATE TABLE corrections (
    id INTEGER PRIMARY KEY,
    made_at TEXT,
    author TEXT,
    body TEXT, -- JSON
    undone_at TEXT,
    undone_by TEXT
);

-- What was worked out from that. A key covers all that went into its JSON, the release and the model too.

CREATE TABLE annotations (key TEXT PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE stories (key TEXT PRIMARY KEY, body TEXT NOT NULL);
