//! A verb's prepositional uses (*look after*) and fixed expressions (*take care of*), found by
//! association.

mod lookup;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashMap;
use strum::IntoStaticStr;
use verbarium_evidence::{Band, Determiner, Expression, Verb};
use verbarium_lexicon::{Entry, Error, Example, ExpressionTotals, Lexicon, Selection};

pub use self::lookup::Page;
pub(crate) use self::lookup::open;
use crate::statistics::Contingency;
use crate::table::{Columns, Row, named};

/// A preposition is listed from so many uses, and a noun from so many.
const LEAST_USES: [u64; 2] = [3, 5];

/// The G² that each must reach. The first is p < 0.001, and the second allows for a verb's
/// having been tried with thousands of nouns.
const LEAST_LOG_LIKELIHOOD: [f64; 2] = [10.83, 30.0];

/// A noun is fixed if it keeps one determiner, or one determiner and preposition, so often.
const FIXED_SHARE: f64 = 0.7;

/// *Sell beef* keeps its form as well, since *beef* always does. So the verb must also have a part
/// of the noun's uses as an object, unless the noun takes its determiner far more often with this
/// verb than with others. Each pair is a part and a G² for the determiner that are enough together.
const BONDS: [(f64, f64); 3] = [(0.5, f64::MIN), (0.1, 10.83), (0.0, 30.0)];

/// The part that is enough for a noun that brings a preposition: *pay attention to*.
const BOND_WITH_PREPOSITION: f64 = 0.25;

/// Knows how often each noun and preposition follows any verb.
#[derive(Clone, Debug, Default)]
pub struct Finder {
    uses: u64,
    totals: ExpressionTotals,
}

/// What follows the verb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    /// A preposition: *depend on*.
    Prepositional,
    /// A noun, and perhaps a preposition: *take place*, *give rise to*.
    Fixed,
}

/// One of a verb's expressions.
#[derive(Clone, Debug, PartialEq)]
pub struct Found<'a> {
    /// The verb.
    pub verb: &'a Verb,
    /// The whole of it, as a dictionary would write it.
    pub name: String,
    /// What follows the verb.
    pub kind: Kind,
    /// Its uses.
    pub count: u64,
    /// The share of its noun or else its preposition in this verb's uses, and in all others.
    pub association: Contingency,
    /// One of its uses, if the lexicon quotes any.
    pub example: Option<&'a Example>,
}

impl Finder {
    /// Reads the counts of all the verbs of a selection.
    ///
    /// # Errors
    ///
    /// If the file is damaged.
    pub fn read(lexicon: &Lexicon, selection: &Selection) -> Result<Self, Error> {
        Ok(Self {
            uses: lexicon.size(selection).uses,
            totals: lexicon.expression_totals(selection)?,
        })
    }

    /// A verb's expressions: the prepositional uses and then the fixed ones, commonest first. The
    /// entry needs its expressions and examples, from the same selection.
    pub fn of<'a>(&self, entry: &'a Entry) -> Vec<Found<'a>> {
        let (mut by_noun, mut found) = (HashMap::<_, Vec<_>>::default(), Vec::new());
        for (expression, count) in &entry.expressions {
            by_noun.entry(&expression.noun).or_default().push((expression, *count));
        }
        for (noun, uses) in &by_noun {
            let least = LEAST_USES[Kind::of(uses[0].0) as usize];
            let mut candidates = match noun {
                _ if uses.iter().map(|it| it.1).sum::<u64>() < least => continue,
                Some(_) => fixed_forms(uses),
                None => uses.iter().map(|&(it, count)| (it.clone(), count)).collect(),
            };
            candidates.retain(|(it, count)| *count >= least && self.is_bound(it, uses));
            found.extend(candidates.iter().map(|(it, _)| self.measure(entry, it, uses)));
        }
        found.retain(|it| it.association.attraction() >= LEAST_LOG_LIKELIHOOD[it.kind as usize]);
        found.sort_by_cached_key(|it| (it.kind, Reverse(it.count), it.name.clone()));
        found
    }

    /// Whether a form of a noun belongs to the verb that has these uses of the noun.
    fn is_bound(&self, form: &Expression, uses: &[(&Expression, u64)]) -> bool {
        let Some(noun) = &form.noun else { return true };
        let Some(anywhere) = self.totals.nouns.get(noun) else { return false };
        let alike =
            uses.iter().filter(|it| it.0.determiner == form.determiner).map(|it| it.1).sum();
        let (own, all) = (uses.iter().map(|it| it.1).sum(), anywhere.iter().sum());
        let table =
            Contingency::of_association(alike, own, anywhere[form.determiner as usize], all);
        let (part, likelihood) = (own as f64 / all as f64, table.attraction());
        BONDS.iter().any(|least| part >= least.0 && likelihood >= least.1)
            || form.preposition.is_some() && part >= BOND_WITH_PREPOSITION
    }

    /// `uses` are the entry's expressions that have the same noun, or likewise have none.
    fn measure<'a>(
        &self,
        entry: &'a Entry,
        expression: &Expression,
        uses: &[(&Expression, u64)],
    ) -> Found<'a> {
        let count = uses.iter().filter(|it| includes(expression, it.0)).map(|it| it.1).sum();
        let (joint, anywhere) = match (&expression.noun, &expression.preposition) {
            (Some(noun), _) => (
                uses.iter().map(|it| it.1).sum(),
                self.totals.nouns.get(noun).map(|it| it.iter().sum()),
            ),
            (None, word) => {
                (count, word.as_ref().and_then(|it| self.totals.prepositions.get(it).copied()))
            }
        };
        let anywhere = anywhere.unwrap_or(joint);
        Found {
            verb: entry.verb(),
            name: format!("{} {expression}", entry.verb()),
            kind: Kind::of(expression),
            count,
            association: Contingency::of_association(joint, entry.uses(), anywhere, self.uses),
            example: examples(entry, expression).first().copied(),
        }
    }
}

/// The fixed forms among one noun's uses with one verb, each with its count. A determiner is fixed
/// if the noun mostly has it, or if it mostly brings one preposition: *take place*, *take the
/// place of*. The preposition is part of a form that has it more often than not.
fn fixed_forms(uses: &[(&Expression, u64)]) -> Vec<(Expression, u64)> {
    let total: u64 = uses.iter().map(|it| it.1).sum();
    let mut by_determiner = BTreeMap::<_, Vec<_>>::new();
    uses.iter().for_each(|it| by_determiner.entry(it.0.determiner).or_default().push(it));
    by_determiner.remove(&Determiner::Other);
    let forms = by_determiner.into_values().filter_map(|uses| {
        let count: u64 = uses.iter().map(|it| it.1).sum();
        let usual = uses.iter().find(|it| it.0.preposition.is_some() && 2 * it.1 > count);
        let is_most = |part: u64, whole: u64| part as f64 >= FIXED_SHARE * whole as f64;
        let is_fixed = is_most(count, total) || usual.is_some_and(|it| is_most(it.1, count));
        let alone = || (Expression { preposition: None, ..uses[0].0.clone() }, count);
        is_fixed.then(|| usual.map_or_else(alone, |it| (it.0.clone(), it.1)))
    });
    forms.collect()
}

/// Whether a use is of an expression: *take place in* is a use of *take place*.
fn includes(expression: &Expression, used: &Expression) -> bool {
    (&used.noun, used.determiner) == (&expression.noun, expression.determiner)
        && (expression.preposition.is_none() || used.preposition == expression.preposition)
}

/// An expression's examples, best first.
fn examples<'a>(entry: &'a Entry, expression: &Expression) -> Vec<&'a Example> {
    let is_of_it =
        |it: &&Example| it.expression.as_ref().is_some_and(|it| includes(expression, it));
    let mut examples: Vec<_> = entry.examples.iter().filter(is_of_it).collect();
    let words = expression.to_string();
    let is_unbroken = |it: &Example| it.text[it.verb.end..].trim_start().starts_with(&words);
    examples.sort_by_key(|example| (example.band == Band::Doubtful, !is_unbroken(example)));
    examples
}

impl Kind {
    fn of(expression: &Expression) -> Self {
        if expression.noun.is_some() { Self::Fixed } else { Self::Prepositional }
    }
}

impl Row for Found<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.verb(|it| Some(it.verb));
        c.add("expression", "The whole of it, as in `take care of`", |it| &it.name);
        c.add("kind", "`prepositional` or `fixed`", |it| named(it.kind));
        c.add("count", "Its uses", |it| it.count);
        c.add("share", "Their share of the verb's uses", |it| {
            it.count as f64 / it.association.first.total as f64
        });
        c.add(
            "log_likelihood",
            "G² between the verb and the noun, or else the preposition",
            |it| it.association.log_likelihood(),
        );
        c.add("mi", "Their mutual information", |it| it.association.mutual_information());
        c.add("example", "One of its uses", |it| Some(&it.example?.text));
        c.add("example_document", "Its document", |it| Some(&*it.example?.document));
        c.add("example_start", "The verb's place there", |it| Some(it.example?.start));
    }
}
