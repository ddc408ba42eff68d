-- A Verbarium lexicon, format 2. Ids count from zero.

CREATE TABLE about (
  model       TEXT NOT NULL,     -- the fingerprint of the tagger's model
  grouping    TEXT NOT NULL,     -- a JSON array of the fields that keep evidence apart
  documents   INTEGER NOT NULL,
  entries     INTEGER NOT NULL,
  incomplete  INTEGER NOT NULL,  -- 1 if some input could not be read
  analysis    TEXT,              -- the fingerprint of the rest; NULL if merged from format 1
  copula      INTEGER NOT NULL,  -- 1 if copular clauses were counted
  age_field   TEXT,              -- NULL if it is unknown, or differs between parts
  kept_fields TEXT NOT NULL,     -- a JSON array of the other metadata that is kept
  examples    INTEGER NOT NULL,  -- 1 if sentences are quoted
  filters     TEXT NOT NULL,     -- a JSON array with the filters of each run that left words out
  words       INTEGER NOT NULL,  -- the rows of filler_words
  slots       INTEGER NOT NULL   -- the slots of the longest frame
);
CREATE TABLE problems (message TEXT NOT NULL);
CREATE TABLE left_out (reason TEXT NOT NULL, count INTEGER NOT NULL);
CREATE TABLE error_rates (
  feature TEXT NOT NULL, band TEXT NOT NULL,
  spurious REAL NOT NULL, missed REAL NOT NULL,
  spurious_clustering REAL NOT NULL, missed_clustering REAL NOT NULL
);
CREATE TABLE tests (id INTEGER PRIMARY KEY, name TEXT NOT NULL, pattern TEXT NOT NULL);
CREATE TABLE test_sets (id INTEGER PRIMARY KEY, tests INTEGER NOT NULL);  -- bit n is test n
CREATE TABLE voices (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE bands (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE noun_classes (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE determiner_kinds (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE frames (
  id       INTEGER PRIMARY KEY,
  notation TEXT NOT NULL,
  slots    TEXT NOT NULL         -- a JSON array of [phrase, marker], the subject first
);
CREATE TABLE frame_shapes (
  id INTEGER PRIMARY KEY, frame_id INTEGER NOT NULL, core_frame_id INTEGER,
  adjuncts INTEGER NOT NULL,     -- bit n is set if an adjunct fills slot n
  construction TEXT
);
CREATE TABLE observations (
  id INTEGER PRIMARY KEY,        -- each feature is 1, 0, or NULL where it was not visible
  obj INTEGER, agt INTEGER, theme INTEGER, tao INTEGER, loc INTEGER, inst INTEGER, dat INTEGER,
  tac INTEGER, inst_as_subj INTEGER, tac_marker TEXT
);
CREATE TABLE filler_words (id INTEGER PRIMARY KEY, word TEXT NOT NULL);  -- commonest first
CREATE TABLE groups (
  id        INTEGER PRIMARY KEY,
  fields    TEXT NOT NULL,       -- a JSON array with a value, or null, for each of about.grouping
  documents INTEGER NOT NULL, words INTEGER NOT NULL, uses INTEGER NOT NULL, doubtful INTEGER NOT NULL
);
CREATE TABLE document_files (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE documents (
  id       INTEGER PRIMARY KEY,  -- in order of file, and of place in the file
  name     TEXT NOT NULL,
  hash     TEXT NOT NULL,        -- of its text
  metadata TEXT,                 -- a JSON object
  file_id  INTEGER NOT NULL,
  link     INTEGER NOT NULL,     -- a hash of its text and the text before it
  length   INTEGER NOT NULL,     -- its bytes other than white space
  wording  INTEGER               -- hashes of four of its sentences, to know it if it is edited
);
CREATE TABLE document_sizes (
  document_id INTEGER NOT NULL, group_id INTEGER NOT NULL,
  words INTEGER NOT NULL, uses INTEGER NOT NULL, doubtful INTEGER NOT NULL
);
-- For each table above: XXH3 over its values in order, each hash being the seed of the next.
CREATE TABLE checksums (name TEXT NOT NULL, checksum BLOB NOT NULL);

CREATE TABLE example_sentences (id INTEGER PRIMARY KEY, text TEXT NOT NULL);

-- The packed tables hold many rows in each cell, as JSON, and the views below unpack them.
-- `checksums` has the low 32 bits of each packed column's XXH3 hash, big-endian, in column order.
--
-- A *list* is an array of arrays, and a *tree* is {group: {branch: [number, ...]}}. The digits of a
-- number are its count less one, and then some ids: (n, a, b) stands for (n * A + a) * B + b, where
-- A and B are the numbers of rows in the tables of a and b. The *traits* of a clause are the digits
-- (test set, voice, band, the subject's noun class, the object's).
CREATE TABLE packed_summaries (
  id INTEGER PRIMARY KEY, lemma TEXT NOT NULL, particle TEXT, uses INTEGER NOT NULL,
  checksums BLOB NOT NULL,
  frames TEXT NOT NULL,          -- list of [group, shape, count, passive, doubtful, any first age]
  tests  TEXT NOT NULL,          -- list of [group, test, count]
  forms  TEXT NOT NULL           -- list of [group, form, count]
);
CREATE INDEX packed_summaries_by_name ON packed_summaries (lemma, particle, uses);
CREATE TABLE packed_details (
  id INTEGER PRIMARY KEY,        -- the verb's id in packed_summaries
  checksums BLOB NOT NULL,
  usages    TEXT NOT NULL,       -- tree of shape and (traits, observation)
  documents TEXT NOT NULL,       -- tree of shape and document
  fillers   TEXT NOT NULL,       -- tree of shape and (word, noun class, slot)
  examples  TEXT NOT NULL,       -- list of [group, shape, document, start, rank, traits, sentence,
                                 --   characters before the verb, those in it, any expression]
  expressions TEXT NOT NULL      -- tree of preposition and (noun, determiner); either may be ''
);
-- The counts of all verbs together.
CREATE TABLE packed_background (
  id INTEGER PRIMARY KEY,        -- the group's id
  checksums BLOB NOT NULL,
  by_frame TEXT NOT NULL,        -- tree of frame and (observation, band)
  by_tests TEXT NOT NULL,        -- tree of voice and test set
  fillers  TEXT NOT NULL,        -- tree of 0 and word
  expressions TEXT NOT NULL      -- tree of determiner and noun, or of 5 and a preposition with no noun
);
