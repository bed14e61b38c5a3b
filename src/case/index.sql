-- The search index, made from the corrected brief. `{schema}` is `main`, or `temp` where the case cannot be written.

CREATE TABLE {schema}.indexed_state (state TEXT NOT NULL);

CREATE TABLE {schema}.indexed_articles (
    row INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    digest TEXT NOT NULL,
    title TEXT,
    outlet TEXT,
    date TEXT,
    outlet_key TEXT,
    outlet_words TEXT,
    first_day TEXT,
    last_day TEXT
);

CREATE TABLE {schema}.indexed_statements (
    row INTEGER PRIMARY KEY,
    article INTEGER NOT NULL,
    statement INTEGER NOT NULL,
    start INTEGER NOT NULL,
    speaker TEXT,
    speaker_words TEXT NOT NULL,
    act TEXT NOT NULL,
    naming TEXT NOT NULL
);
CREATE INDEX {schema}.indexed_statements_by_article ON indexed_statements (article);

CREATE VIRTUAL TABLE {schema}.article_words USING fts5 (text, title, tokenize = 'porter unicode61 remove_diacritics 2');
CREATE VIRTUAL TABLE {schema}.statement_words USING fts5 (text, speaker, tokenize = 'porter unicode61 remove_diacritics 2');
