-- From format 2 to format 3, in which an article may have been read from a picture.

ALTER TABLE articles ADD COLUMN ocr INTEGER NOT NULL DEFAULT FALSE;
PRAGMA user_version = 3;
