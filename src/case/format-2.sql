-- From format 1 to format 2, in which a correction on a claim carries the claim's wording.
--
-- No correction is rewritten. One without a wording stands for the claim that its first passage makes, and that
-- passage is the one that format 1 worded the claim from.

CREATE TABLE judgements (key TEXT PRIMARY KEY, body TEXT NOT NULL); -- by article; and an empty row for a judged story
DELETE FROM stories;
PRAGMA user_version = 2;
