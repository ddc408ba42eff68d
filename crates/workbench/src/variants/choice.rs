//! An alternation: two patterns that name the same participants.

use std::str::FromStr;

use strum::{EnumString, VariantNames};
use verbarium_grammar::{Candidate, Pattern};
use verbarium_pipeline::Analysis;
use verbarium_syntax::{Clause, Dependent, Mood};

use super::contexts::Context;
use super::{Reason, Recipient};

/// The most participants that an alternation can name.
pub const MOST_PARTICIPANTS: usize = 4;

/// Two ways to say the same thing.
///
/// It is written as a [name](Named), or as two patterns with `~` between, each with a name before
/// a colon if it is to have one: `for: V theme=NP goal=PP(for) ~ double: V goal=NP theme=NP`.
#[derive(Clone, Debug)]
pub struct Choice {
    pub(super) variants: [Variant; 2],
    pub(super) participants: Vec<String>,
    pub(super) named: Option<Named>,
}

#[derive(Clone, Debug)]
pub(super) struct Variant {
    pub name: String,
    pattern: Pattern,
}

/// The alternations that are built in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Named {
    /// *gave Ben a pear*, *gave a pear to Ben*
    Dative,
    /// *took the book back*, *took back the book*
    Particle,
    /// *knew that it rained*, *knew it rained*
    That,
    /// *Ann broke the jug*, *the jug was broken by Ann*
    Passive,
}

/// A clause as a token of an alternation.
pub(crate) struct Instance<'a> {
    pub variant: usize,
    /// In the order of the choice's participants.
    pub participants: [Option<&'a Dependent>; MOST_PARTICIPANTS],
    /// Why it could not have gone the other way.
    pub reason: Option<Reason>,
    /// For a dative, what the corpus must still bear out.
    pub recipient: Option<Recipient>,
}

impl Named {
    fn patterns(self) -> &'static str {
        match self {
            Self::Dative => {
                "double-object: V recipient=NP theme=NP ... ~ to-dative: V theme=NP ... recipient=PP(to) ..."
            }
            Self::Particle => "split: V[split] object=NP ... ~ joined: V[joined] object=NP ...",
            Self::That => {
                "that: V[!copular] ... clause=S(that) ... ~ zero: V[!copular] ... clause=(S()|QUOTE) ..."
            }
            Self::Passive => {
                "active: agent=NP V[active !copular] patient=NP ... ~ passive: agent=NP V[passive] patient=NP ..."
            }
        }
    }
}

impl FromStr for Choice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let named = text.trim().parse::<Named>().ok();
        let Some((first, second)) = named.map_or(text, |it| it.patterns()).split_once('~') else {
            let names = Named::VARIANTS.join(", ");
            return Err(format!("choose one of {names}, or write two patterns with ~ between"));
        };
        let variants: [Variant; 2] = [first.parse()?, second.parse()?];
        let [first, second] = variants.each_ref().map(|variant| variant.pattern.names());
        let mut all = first.iter().chain(second);
        if let Some(name) = all.find(|name| !first.contains(name) || !second.contains(name)) {
            return Err(format!(
                "only one pattern names {name:?}; both must name each participant"
            ));
        } else if first.len() > MOST_PARTICIPANTS {
            return Err(format!("the patterns may name {MOST_PARTICIPANTS} participants at most"));
        } else if variants[0].name == variants[1].name {
            return Err("the two variants are the same".to_owned());
        }
        let participants = match named {
            Some(Named::That) => vec!["subject".to_owned(), "embedded_subject".to_owned()],
            _ => first.to_vec(),
        };
        Ok(Self { variants, participants, named })
    }
}

impl FromStr for Variant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // A colon in a pattern, as in `relation(nmod:poss)`, has a bracket before it.
        let labelled = text.split_once(':').filter(|(name, _)| !name.contains(['(', '[']));
        let (name, pattern) = labelled.unwrap_or((text, text));
        let pattern = Pattern::parse(pattern.trim()).map_err(|error| error.to_string())?;
        let name = if name.trim().is_empty() { pattern.to_string() } else { name.trim().into() };
        Ok(Self { name, pattern })
    }
}

impl Choice {
    /// The clause as a token, if it has the form of either variant.
    pub(super) fn token<'a>(
        &'a self,
        analysis: &'a Analysis,
        clause: &'a Clause,
    ) -> Option<Instance<'a>> {
        let (sentence, candidate) = (analysis.sentence, Candidate::new(analysis.sentence, clause));
        let fits = self.variants.each_ref().map(|it| it.pattern.accepts(&candidate));
        let variant = fits.iter().position(|&fits| fits && clause.mood != Mood::Modifier)?;
        let captures = self.variants[variant].pattern.captures(sentence, clause)?;
        let context = Context { sentence, clause, clauses: analysis.clauses };
        let mut participants = std::array::from_fn(|at| captures.get(self.participants.get(at)?));
        let reason = match self.named {
            None => context.own(&participants[..self.participants.len()]),
            Some(Named::Dative) => context.dative(participants[0], participants[1]),
            Some(Named::Particle) => context.particle(participants[0]),
            Some(Named::Passive) => context.passive(participants[0], participants[1]),
            Some(Named::That) => {
                let embedded = captures.get("clause")?;
                [participants[0], participants[1]] = context.subjects(embedded);
                context.that(embedded, participants[1])
            }
        };
        let reason = (clause.cut_off.then_some(Reason::CutOff))
            .or((fits == [true; 2]).then_some(Reason::BothVariants))
            .or(reason.err());
        let recipient = participants[0].filter(|_| self.named == Some(Named::Dative));
        Some(Instance {
            variant,
            participants,
            reason,
            recipient: recipient.map(|it| context.recipient(it)),
        })
    }
}
