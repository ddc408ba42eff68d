//! Finding the entry that a person means.

use std::cmp::Reverse;

use verbarium_evidence::Verb;

use crate::cells::unpack_forms;
use crate::packed::Packed;
use crate::values::{count, text};
use crate::{Error, Lexicon, Problem};

const SUGGESTIONS: usize = 3;

impl Lexicon {
    /// Every entry with its uses in all groups, in alphabetical order.
    ///
    /// # Errors
    ///
    /// If the file is damaged.
    pub fn verbs(&self) -> Result<Vec<(Verb, u64)>, Error> {
        let sql = "SELECT lemma, particle, uses FROM packed_summaries ORDER BY lemma, particle";
        self.reading(|| {
            let mut statement = self.connection.prepare_cached(sql)?;
            statement.query_and_then([], |row| Ok((verb(row)?, count(row, 2)?)))?.collect()
        })
    }

    /// The entry for a verb as typed, such as `break`, `Broke` or `gave up`.
    ///
    /// # Errors
    ///
    /// If there is none; the error suggests entries with a similar spelling.
    pub fn resolve(&self, typed: &str) -> Result<Verb, Error> {
        Ok(self.resolve_all(typed)?.0)
    }

    /// The same, with the other entries that it may be.
    ///
    /// # Errors
    ///
    /// As for [`Lexicon::resolve`].
    pub fn resolve_all(&self, typed: &str) -> Result<(Verb, Vec<Verb>), Error> {
        let mut found = self.find(typed)?.into_iter();
        if let Some(verb) = found.next() {
            return Ok((verb, found.collect()));
        }
        let suggestions = self.suggestions(typed)?;
        self.reading(|| Err(Problem::UnknownVerb { name: typed.to_owned(), suggestions }))
    }

    /// The entries that a verb as typed may be, likeliest first: *found* is *found* or *find*.
    /// After *to*, a word is always taken as a lemma.
    ///
    /// # Errors
    ///
    /// If the file is damaged.
    pub fn find(&self, typed: &str) -> Result<Vec<Verb>, Error> {
        let is_infinitive = typed.trim_start().to_lowercase().starts_with("to ");
        let typed = Verb::named(typed);
        let sql = "SELECT lemma, particle, uses, checksums, forms FROM packed_summaries
                   WHERE particle IS ?2 AND (lemma = ?1 OR instr(forms, json_quote(?1)))";
        self.reading(|| {
            let mut statement = self.connection.prepare_cached(sql)?;
            let name = (typed.lemma.as_str(), typed.particle.as_deref());
            let found = statement.query_and_then(name, |row| {
                let forms = Packed::read(row, 4, &row.get::<_, Vec<u8>>(3)?, 2)?;
                let forms = unpack_forms(&forms, &self.bounds)?;
                let as_typed =
                    forms.iter().filter(|it| it.key == typed.lemma).map(|it| it.count).sum();
                let verb = verb(row)?;
                // A lemma that never inflects may be another verb's form, wrongly lemmatised.
                let inflects = forms.iter().any(|it| it.key != typed.lemma);
                let weight =
                    if verb == typed && (inflects || is_infinitive) { u64::MAX } else { as_typed };
                Ok::<_, Problem>((Reverse(weight), verb))
            });
            let mut found = found?.collect::<Result<Vec<_>, _>>()?;
            found.sort();
            Ok(found.into_iter().map(|(_, verb)| verb).collect())
        })
    }

    /// The few entries that are spelt most like a verb as typed, commonest first.
    ///
    /// # Errors
    ///
    /// If the file is damaged.
    pub fn suggestions(&self, typed: &str) -> Result<Vec<Verb>, Error> {
        let typed = Verb::named(typed);
        let spelling = typed.to_string();
        let most = (spelling.chars().count() / 3).clamp(1, 2);
        let mut near = Vec::new();
        for (verb, uses) in self.verbs()? {
            let name = verb.to_string();
            let distance = match name.len().abs_diff(spelling.len()) {
                _ if verb.lemma == typed.lemma => most,
                ..=4 => strsim::osa_distance(&name.replace('-', " "), &spelling.replace('-', " ")),
                _ => continue,
            };
            if distance <= most && verb != typed {
                near.push((distance, Reverse(uses), verb));
            }
        }
        near.sort();
        let Some(&(least, Reverse(most_uses), _)) = near.first() else { return Ok(Vec::new()) };
        // Beside a common verb, a very rare one is likely to be a misspelling itself.
        let nearest = (near.into_iter()).take_while(|&(distance, Reverse(uses), _)| {
            distance == least && uses * 100 >= most_uses
        });
        Ok(nearest.take(SUGGESTIONS).map(|(.., verb)| verb).collect())
    }
}

/// The verb in the first two columns of a result.
pub(crate) fn verb(row: &rusqlite::Row) -> Result<Verb, Problem> {
    let particle = row.get_ref(1)?.as_str_or_null().map_err(Problem::damaged)?;
    Ok(Verb { lemma: text(row, 0)?.into(), particle: particle.map(Into::into) })
}
