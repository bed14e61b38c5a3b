-- From format 2 to format 3, in which an article may have been read from a picture and has the user's own columns, and
-- a case follows feeds.

ALTER TABLE articles ADD COLUMN ocr INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE articles ADD COLUMN columns TEXT NOT NULL DEFAULT '{}'; -- a JSON object
CREATE TABLE feeds (
    url TEXT PRIMARY KEY,
    etag TEXT NOT NULL DEFAULT '',
    modified TEXT NOT NULL DEFAULT '',
    seen TEXT NOT NULL DEFAULT '' -- the digests of its latest entries, parted by spaces
);
PRAGMA user_version = 3;
