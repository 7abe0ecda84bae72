-- `role_at`, `jpeg_width` and `jpeg_height` are given by electron/store/backfill.ts.

-- `author` is the role in which a thing was last written: a side's ID, or 'umpire'.
-- `place` orders the leaves of one minute. Those that Dogger writes count from 0.
ALTER TABLE notes ADD COLUMN author TEXT NOT NULL DEFAULT 'umpire';
ALTER TABLE notes ADD COLUMN place REAL NOT NULL DEFAULT 0;
-- Otherwise its text is plain.
ALTER TABLE notes ADD COLUMN markdown INTEGER NOT NULL DEFAULT 0 CHECK (markdown IN (0, 1));
UPDATE notes SET author = role_at(step_id), place = 1000 + serial;

-- Its order on its note, and its size as it is shown.
ALTER TABLE photographs ADD COLUMN place INTEGER NOT NULL DEFAULT 0;
ALTER TABLE photographs ADD COLUMN width_px INTEGER;
ALTER TABLE photographs ADD COLUMN height_px INTEGER;
UPDATE photographs SET place = serial, (width_px, height_px) = (
  SELECT jpeg_width(jpeg), jpeg_height(jpeg) FROM pictures WHERE pictures.id = photographs.id
);

CREATE TABLE chapters (
  serial INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  step_id INTEGER NOT NULL REFERENCES steps (id),
  author TEXT NOT NULL,
  at INTEGER NOT NULL,
  turn INTEGER NOT NULL,
  place REAL NOT NULL,
  title TEXT NOT NULL
) STRICT;

CREATE INDEX chapters_by_turn ON chapters (turn);

-- What the player has done to a leaf that Dogger wrote. It keeps the leaf's date and words, so
-- that it can still be shown when the leaf has been undone.
CREATE TABLE amendments (
  serial INTEGER PRIMARY KEY,
  leaf_id TEXT NOT NULL,
  author TEXT NOT NULL,
  at INTEGER NOT NULL,
  turn INTEGER NOT NULL,
  place REAL NOT NULL,
  original BLOB NOT NULL,
  -- In Markdown. Null leaves the original.
  rewritten TEXT,
  hidden INTEGER NOT NULL CHECK (hidden IN (0, 1)),
  UNIQUE (leaf_id, author)
) STRICT;

CREATE INDEX amendments_by_turn ON amendments (turn);

-- Where a side's log stood when the player wrote in a day that had not ended: after so many of
-- its entries of that turn, the last at that minute. Nothing is folded across it.
CREATE TABLE seams (
  turn INTEGER NOT NULL,
  viewer TEXT NOT NULL,
  -- Empty for what only the umpire knows.
  side TEXT NOT NULL,
  entries INTEGER NOT NULL,
  at INTEGER NOT NULL,
  PRIMARY KEY (turn, viewer, side, entries, at)
) STRICT, WITHOUT ROWID;

-- What the diary had to tell of a battle still being fought, when the player wrote or posted.
CREATE TABLE dispatches (
  serial INTEGER PRIMARY KEY,
  -- The head at the time. It is in the diary only while that step stands.
  step_id INTEGER NOT NULL REFERENCES steps (id),
  viewer TEXT NOT NULL,
  turn INTEGER NOT NULL,
  dispatch BLOB NOT NULL
) STRICT;

CREATE INDEX dispatches_by_turn ON dispatches (turn);

-- How far each view has been posted.
CREATE TABLE posted_marks (
  viewer TEXT PRIMARY KEY,
  -- The head when it was set.
  step_id INTEGER NOT NULL REFERENCES steps (id),
  -- The game's time at that step.
  step_at INTEGER NOT NULL,
  -- The IDs of the last leaves posted, and the turns at which they begin and end.
  leaf_ids BLOB NOT NULL,
  from_turn INTEGER NOT NULL,
  to_turn INTEGER NOT NULL,
  -- Milliseconds since 1970, by the player's calendar.
  set_at INTEGER NOT NULL
) STRICT;

-- The rest is for searching, and can be made again from the tables above and the steps.

-- The player's own words. A row's ID is four times its source's serial, plus 0 for a note, 1 for a
-- caption, 2 for a chapter and 3 for a rewrite.
CREATE VIRTUAL TABLE own_words USING fts5 (
  words, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
);

CREATE VIEW own_writing (id, words) AS
SELECT serial * 4, text FROM notes
UNION ALL SELECT serial * 4 + 1, caption FROM photographs
UNION ALL SELECT serial * 4 + 2, title FROM chapters
UNION ALL SELECT serial * 4 + 3, rewritten FROM amendments;

INSERT INTO own_words (rowid, words) SELECT id, words FROM own_writing;

CREATE TRIGGER note_added AFTER INSERT ON notes BEGIN
  INSERT INTO own_words (rowid, words) VALUES (new.serial * 4, new.text);
END;
CREATE TRIGGER note_changed AFTER UPDATE OF text ON notes BEGIN
  UPDATE own_words SET words = new.text WHERE rowid = new.serial * 4;
END;
CREATE TRIGGER note_deleted AFTER DELETE ON notes BEGIN
  DELETE FROM own_words WHERE rowid = old.serial * 4;
END;

CREATE TRIGGER photograph_added AFTER INSERT ON photographs BEGIN
  INSERT INTO own_words (rowid, words) VALUES (new.serial * 4 + 1, new.caption);
END;
CREATE TRIGGER photograph_changed AFTER UPDATE OF caption ON photographs BEGIN
  UPDATE own_words SET words = new.caption WHERE rowid = new.serial * 4 + 1;
END;
CREATE TRIGGER photograph_deleted AFTER DELETE ON photographs BEGIN
  DELETE FROM own_words WHERE rowid = old.serial * 4 + 1;
END;

CREATE TRIGGER chapter_added AFTER INSERT ON chapters BEGIN
  INSERT INTO own_words (rowid, words) VALUES (new.serial * 4 + 2, new.title);
END;
CREATE TRIGGER chapter_changed AFTER UPDATE OF title ON chapters BEGIN
  UPDATE own_words SET words = new.title WHERE rowid = new.serial * 4 + 2;
END;
CREATE TRIGGER chapter_deleted AFTER DELETE ON chapters BEGIN
  DELETE FROM own_words WHERE rowid = old.serial * 4 + 2;
END;

CREATE TRIGGER amendment_added AFTER INSERT ON amendments BEGIN
  INSERT INTO own_words (rowid, words) VALUES (new.serial * 4 + 3, new.rewritten);
END;
CREATE TRIGGER amendment_changed AFTER UPDATE OF rewritten ON amendments BEGIN
  UPDATE own_words SET words = new.rewritten WHERE rowid = new.serial * 4 + 3;
END;
CREATE TRIGGER amendment_deleted AFTER DELETE ON amendments BEGIN
  DELETE FROM own_words WHERE rowid = old.serial * 4 + 3;
END;

-- The leaves that Dogger wrote, for each view and each day that has ended. A row's ID is 4096 times
-- its day's, plus the leaf's number in the day.
CREATE VIRTUAL TABLE told_words USING fts5 (
  words, tags, content = '', contentless_delete = 1,
  tokenize = 'unicode61 remove_diacritics 2'
);

-- The days in told_words. A view's run from the first, with no gap.
CREATE TABLE indexed_days (
  id INTEGER PRIMARY KEY,
  viewer TEXT NOT NULL,
  -- Counted from 1970.
  day INTEGER NOT NULL,
  -- The step that ended the day. The row is good while that step stands.
  step_id INTEGER NOT NULL REFERENCES steps (id),
  depth INTEGER NOT NULL,
  -- Of the wording of folded lines, which is not stored.
  edition INTEGER NOT NULL,
  UNIQUE (viewer, day)
) STRICT;

-- The ships, forces, squares and kinds of those days, each with the first day that tells of it.
CREATE TABLE indexed_subjects (
  viewer TEXT NOT NULL,
  filter TEXT NOT NULL,
  name TEXT NOT NULL,
  day INTEGER NOT NULL,
  PRIMARY KEY (viewer, filter, name)
) STRICT, WITHOUT ROWID;
