//! Opening an expression as a person types it.

use std::collections::BTreeSet;

use verbarium_evidence::{Determiner, Expression};
use verbarium_lexicon::{Entry, Example, Parts};

use super::{Finder, Found, examples, includes};
use crate::Result;
use crate::scope::Scope;

/// One expression, whether or not its verb's entry lists it.
pub struct Page {
    entry: Entry,
    expression: Expression,
    finder: Finder,
}

/// Opens what was typed, if the corpus has it as a verb and what follows it: `looked after`,
/// `put up with`. If it is a particle verb more often, it is no expression.
pub fn open(scope: &Scope, typed: &str) -> Result<Option<Page>> {
    let typed = typed.to_lowercase().replace('’', "'").replace('_', " ");
    let words: Vec<_> = typed.trim_start().trim_start_matches("to ").split_whitespace().collect();
    if words.len() < 2 {
        return Ok(None);
    }
    let Scope { lexicon, selection, .. } = scope;
    let entries = |words: &[&str], parts| {
        lexicon.entries_of(Some(&lexicon.find(&words.join(" "))?), selection, parts)
    };
    let mut most = entries(&words, Parts::FRAMES)?.iter().map(Entry::uses).max().unwrap_or(0);
    let mut best = None;
    // The verb is one word, or two with its particle.
    for (verb, rest) in (1..words.len().min(3)).map(|length| words.split_at(length)) {
        for entry in entries(verb, Parts::EXPRESSIONS | Parts::EXAMPLES)? {
            if let Some((count, expression)) = spelt(&entry, rest).filter(|it| it.0 > most) {
                (most, best) = (count, Some((entry, expression)));
            }
        }
    }
    let Some((entry, expression)) = best else { return Ok(None) };
    Ok(Some(Page { entry, expression, finder: Finder::read(lexicon, selection)? }))
}

/// The commonest of an entry's expressions that is spelt with these words, and its count.
fn spelt(entry: &Entry, words: &[&str]) -> Option<(u64, Expression)> {
    let is_possessive =
        |word| matches!(word, "my" | "your" | "his" | "her" | "its" | "our" | "their");
    let words = words.iter().map(|&word| if is_possessive(word) { "one's" } else { word });
    let spelling = words.collect::<Vec<_>>().join(" ");
    let forms = entry
        .expressions
        .iter()
        .flat_map(|(it, _)| [it.clone(), Expression { preposition: None, ..it.clone() }]);
    // *Take no notice* is spelt like *take notice*, and is not what was typed.
    let forms = forms.filter(|it| it.determiner != Determiner::Other && it.to_string() == spelling);
    let count = |form: &Expression| {
        entry.expressions.iter().filter(|it| includes(form, &it.0)).map(|it| it.1).sum()
    };
    BTreeSet::from_iter(forms).into_iter().map(|form| (count(&form), form)).max()
}

impl Page {
    /// Its count and association.
    pub fn found(&self) -> Found<'_> {
        let uses = self.entry.expressions.iter().filter(|it| it.0.noun == self.expression.noun);
        let uses: Vec<_> = uses.map(|(it, count)| (it, *count)).collect();
        self.finder.measure(&self.entry, &self.expression, &uses)
    }

    /// Whether the association is strong enough for its verb's entry to list it, or a longer form of it.
    pub fn is_listed(&self) -> bool {
        let name = self.found().name + " ";
        self.finder.of(&self.entry).into_iter().any(|it| (it.name + " ").starts_with(&name))
    }

    /// Its noun, or else its preposition.
    pub fn word(&self) -> &str {
        self.expression.noun.as_ref().or(self.expression.preposition.as_ref()).map_or("", |it| it)
    }

    /// Each form in which the verb has its noun, with its count, commonest first.
    pub fn forms(&self) -> Vec<(String, u64)> {
        let has_noun = |it: &Expression| it.noun.is_some() && it.noun == self.expression.noun;
        let uses = self.entry.expressions.iter().filter(|it| has_noun(&it.0));
        let spell = |(it, count): &(Expression, u64)| {
            let gap = if it.determiner == Determiner::Other { "… " } else { "" };
            (format!("{} {gap}{it}", self.entry.verb()), *count)
        };
        uses.map(spell).collect()
    }

    /// Its examples, best first.
    pub fn examples(&self) -> Vec<&Example> {
        examples(&self.entry, &self.expression)
    }
}
