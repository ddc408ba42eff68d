-- The views that unpack a lexicon for other programs; schema.sql says how it is packed. They keep
-- to json_extract, since SQLite before 3.38 cannot open a file that uses ->>. The writer puts a
-- number in place of each name in braces.

CREATE VIEW verbs AS
SELECT id, lemma, particle, uses, lemma || coalesce(' ' || particle, '') AS entry
FROM packed_summaries;

CREATE VIEW group_values AS
SELECT g.id AS group_id, f.value AS field, json_extract(g.fields, f.fullkey) AS value
FROM groups g, about, json_each(about.grouping) f;

CREATE VIEW shape_counts AS
SELECT lemma, particle,
  json_extract(r.value, '$[0]') AS group_id,
  (SELECT notation FROM frames WHERE id = s.frame_id) AS frame,
  (SELECT notation FROM frames WHERE id = s.core_frame_id) AS core_frame,
  construction,
  json_extract(r.value, '$[2]') AS count,
  json_extract(r.value, '$[3]') AS passive,
  json_extract(r.value, '$[4]') AS doubtful,
  json_extract(r.value, '$[5]') AS first_age,
  lemma || coalesce(' ' || particle, '') AS entry
FROM packed_summaries v, json_each(v.frames) r
CROSS JOIN frame_shapes s ON s.id = json_extract(r.value, '$[1]');

CREATE VIEW frame_counts AS
SELECT lemma, particle, group_id, frame, sum(count) AS count, sum(passive) AS passive,
  sum(doubtful) AS doubtful, min(first_age) AS first_age, entry
FROM shape_counts GROUP BY lemma, particle, entry, group_id, frame;

CREATE VIEW core_frame_counts AS
SELECT lemma, particle, group_id, core_frame, sum(count) AS count, sum(passive) AS passive,
  sum(doubtful) AS doubtful, min(first_age) AS first_age, entry
FROM shape_counts GROUP BY lemma, particle, entry, group_id, core_frame;

CREATE VIEW construction_counts AS
SELECT lemma, particle, group_id, construction, sum(count) AS count, entry
FROM shape_counts GROUP BY lemma, particle, entry, group_id, construction;

CREATE VIEW test_counts AS
SELECT lemma, particle,
  json_extract(r.value, '$[0]') AS group_id,
  (SELECT name FROM tests WHERE id = json_extract(r.value, '$[1]')) AS test,
  json_extract(r.value, '$[2]') AS count,
  lemma || coalesce(' ' || particle, '') AS entry
FROM packed_summaries v, json_each(v.tests) r;

CREATE VIEW form_counts AS
SELECT lemma, particle,
  json_extract(r.value, '$[0]') AS group_id,
  json_extract(r.value, '$[1]') AS form,
  json_extract(r.value, '$[2]') AS count,
  lemma || coalesce(' ' || particle, '') AS entry
FROM packed_summaries v, json_each(v.forms) r;

CREATE VIEW usage_counts AS
SELECT lemma, particle, g.key + 0 AS group_id,
  (SELECT notation FROM frames WHERE id = s.frame_id) AS frame,
  obj, agt, theme, tao, loc, inst, dat, tac, inst_as_subj, tac_marker,
  (SELECT group_concat(name, ' ') FROM tests WHERE t.tests >> tests.id & 1) AS tests,
  (SELECT name FROM voices
   WHERE id = i.value / {observations} / {classes} / {classes} / {bands} % {voices}) AS voice,
  (SELECT name FROM bands
   WHERE id = i.value / {observations} / {classes} / {classes} % {bands}) AS band,
  (SELECT name FROM noun_classes
   WHERE id = i.value / {observations} / {classes} % {classes}) AS subject_class,
  (SELECT name FROM noun_classes WHERE id = i.value / {observations} % {classes}) AS object_class,
  i.value / {observations} / {classes} / {classes} / {bands} / {voices} / {test_sets} + 1 AS count,
  (SELECT notation FROM frames WHERE id = s.core_frame_id) AS core_frame,
  construction, entry
FROM verbs CROSS JOIN packed_details v USING (id), json_each(v.usages) g, json_each(g.value) b
CROSS JOIN frame_shapes s ON s.id = b.key + 0, json_each(b.value) i
CROSS JOIN observations o ON o.id = i.value % {observations}
CROSS JOIN test_sets t
  ON t.id = i.value / {observations} / {classes} / {classes} / {bands} / {voices} % {test_sets};

CREATE VIEW document_shape_counts AS
SELECT lemma, particle, g.key + 0 AS group_id,
  (SELECT notation FROM frames WHERE id = s.frame_id) AS frame,
  (SELECT notation FROM frames WHERE id = s.core_frame_id) AS core_frame,
  construction, d.id AS document_id, d.name AS document, i.value / {documents} + 1 AS count, entry
FROM verbs CROSS JOIN packed_details v USING (id), json_each(v.documents) g, json_each(g.value) b
CROSS JOIN frame_shapes s ON s.id = b.key + 0, json_each(b.value) i
CROSS JOIN documents d ON d.id = i.value % {documents};

CREATE VIEW document_counts AS
SELECT lemma, particle, group_id, frame, document_id, document, sum(count) AS count, entry
FROM document_shape_counts GROUP BY lemma, particle, entry, group_id, frame, document_id, document;

CREATE VIEW filler_shape_counts AS
SELECT lemma, particle, g.key + 0 AS group_id,
  (SELECT notation FROM frames WHERE id = s.frame_id) AS frame,
  (SELECT notation FROM frames WHERE id = s.core_frame_id) AS core_frame,
  construction,
  i.value % {slots} AS slot,
  CASE WHEN s.core_frame_id NOTNULL THEN 1 - (s.adjuncts >> (i.value % {slots}) & 1) END AS argument,
  (SELECT name FROM noun_classes WHERE id = i.value / {slots} % {classes}) AS noun_class,
  (SELECT word FROM filler_words WHERE id = i.value / {slots} / {classes} % {words}) AS filler,
  i.value / {slots} / {classes} / {words} + 1 AS count, entry
FROM verbs CROSS JOIN packed_details v USING (id), json_each(v.fillers) g, json_each(g.value) b
CROSS JOIN frame_shapes s ON s.id = b.key + 0, json_each(b.value) i;

CREATE VIEW filler_counts AS
SELECT lemma, particle, group_id, frame, slot, noun_class, filler, sum(count) AS count, entry
FROM filler_shape_counts GROUP BY lemma, particle, entry, group_id, frame, slot, noun_class, filler;

CREATE VIEW expression_counts AS
SELECT lemma, particle, g.key + 0 AS group_id,
  (SELECT name FROM determiner_kinds WHERE id = i.value % {determiners}) AS determiner,
  (SELECT nullif(word, '') FROM filler_words WHERE id = i.value / {determiners} % {words}) AS noun,
  (SELECT nullif(word, '') FROM filler_words WHERE id = b.key + 0) AS preposition,
  i.value / {determiners} / {words} + 1 AS count, entry
FROM verbs CROSS JOIN packed_details v USING (id), json_each(v.expressions) g,
  json_each(g.value) b, json_each(b.value) i;

CREATE VIEW examples AS
SELECT lemma, particle,
  json_extract(r.value, '$[0]') AS group_id,
  (SELECT notation FROM frames WHERE id = s.frame_id) AS frame,
  d.id AS document_id, d.name AS document,
  json_extract(r.value, '$[3]') AS start,
  json_extract(r.value, '$[4]') >> 24 AS quality,
  (SELECT group_concat(name, ' ') FROM tests WHERE t.tests >> tests.id & 1) AS tests,
  (SELECT name FROM voices
   WHERE id = json_extract(r.value, '$[5]') / {classes} / {classes} / {bands} % {voices}) AS voice,
  (SELECT name FROM bands
   WHERE id = json_extract(r.value, '$[5]') / {classes} / {classes} % {bands}) AS band,
  substr(q.text, json_extract(r.value, '$[7]') + 1, json_extract(r.value, '$[8]')) AS verb,
  json_extract(r.value, '$[7]') AS verb_at,
  q.text AS sentence,
  (SELECT notation FROM frames WHERE id = s.core_frame_id) AS core_frame,
  construction, entry
FROM verbs CROSS JOIN packed_details v USING (id), json_each(v.examples) r
CROSS JOIN frame_shapes s ON s.id = json_extract(r.value, '$[1]')
CROSS JOIN documents d ON d.id = json_extract(r.value, '$[2]')
CROSS JOIN test_sets t
  ON t.id = json_extract(r.value, '$[5]') / {classes} / {classes} / {bands} / {voices}
CROSS JOIN example_sentences q ON q.id = json_extract(r.value, '$[6]');
