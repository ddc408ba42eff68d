//! The lines of a `.frames` file, which hand the learner observations with their roles.

use std::fmt;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while, take_while1};
use nom::character::complete::{char, space0, space1};
use nom::combinator::{consumed, opt, recognize, rest};
use nom::multi::separated_list1;
use nom::sequence::{delimited, preceded};
use nom::{Offset, Parser};
use strum::{Display, EnumString, VariantArray};
use verbarium_syntax::{
    Category, Clause, Dependent, Function, Mood, Phrase, Relation, Role, Sentence, Slot, Span, Tag,
    Tense, Token, TokenId,
};

use super::error::{NotationError, Read, expect, name, one_of, unexpected, variant, whole};
use super::frame::{PHRASES, bracketed_word, complements, slot, verb};

/// One observation: `load: NP.agent V NP.location PP(with).theme  # John loads the truck with hay.`
///
/// It prints as it was written, but for capitals in a marker.
#[derive(Clone, Debug, PartialEq)]
pub struct FrameLine<'a> {
    text: &'a str,
    /// The verb.
    pub lemma: &'a str,
    /// The particle of a particle verb.
    pub particle: Option<&'a str>,
    /// The line up to its colon.
    heading: &'a str,
    forms: Vec<Form>,
    /// The subject, then the complements and adverbs, each with the space before it.
    parts: Vec<(&'a str, Part<'a>)>,
    /// `V` with the space before it and the brackets after it.
    verb: &'a str,
    /// The comment, with the space before it.
    tail: &'a str,
}

#[derive(Clone, Debug, PartialEq)]
enum Part<'a> {
    Slot(Slot, Option<Role>),
    Expletive,
    Adverb(&'a str),
}

/// What may stand in the brackets of `V[past progressive]`.
#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Form {
    Present,
    Past,
    Perfect,
    Progressive,
    Imperative,
}

/// Reads a line of a `.frames` file as a clause with its roles set. A blank line or a comment has
/// none. The sentence gets the line as its text, and `offset` as its place in the document.
///
/// # Errors
///
/// If the line is malformed.
pub fn read_observation_line(
    line: &str,
    offset: usize,
    sentence: &mut Sentence,
) -> Result<Option<Clause>, NotationError> {
    if line.trim().is_empty() || line.trim_start().starts_with('#') {
        return Ok(None);
    }
    Ok(Some(FrameLine::parse(line)?.clause(offset, sentence)))
}

impl<'a> FrameLine<'a> {
    /// Reads one line.
    ///
    /// # Errors
    ///
    /// If the line is malformed, or has more than [`Frame::MAX_SLOTS`](verbarium_syntax::Frame::MAX_SLOTS) slots.
    pub fn parse(text: &'a str) -> Result<Self, NotationError> {
        let word =
            || take_while1(|letter: char| letter.is_alphanumeric() || matches!(letter, '-' | '\''));
        let heading = (
            preceded(space0, expect("a verb, as in `melt: NP.theme V`", word())),
            opt(preceded(space1, word())),
            expect("`:` after the verb", (space0, char(':'))),
        );
        let complements = |input| complements(input, complement);
        let verb = consumed(preceded((space0, verb), opt(forms)));
        let frame = ((space0, expect(PHRASES, subject)), verb, complements);
        let tail = recognize((take_while(char::is_whitespace), opt((char('#'), rest))));
        let ((heading, (lemma, particle, _)), (subject, (verb, forms), complements), tail) =
            whole(text, PHRASES, (consumed(heading), frame, tail))?;
        let forms = forms.unwrap_or_default();
        let parts = [subject].into_iter().chain(complements).collect();
        Ok(Self { text, lemma, particle, heading, forms, parts, verb, tail })
    }

    /// What follows `#`, by custom an example.
    pub fn comment(&self) -> Option<&'a str> {
        self.tail.split_once('#').map(|(_, comment)| comment.trim())
    }

    fn clause(&self, offset: usize, sentence: &mut Sentence) -> Clause {
        sentence.reset(self.text.trim_end(), offset);
        let mut token = |word: &str, category, tag, relation| {
            let start = self.text.offset(word);
            let span = Span::from(start..start + word.len());
            let head = (relation != Relation::Root).then_some(TokenId(0));
            let word = word.to_lowercase();
            sentence.push(Token::new(span, category, tag).linked(head, relation), &word, &word)
        };
        let has = |form| self.forms.contains(&form);
        let mut clause = Clause {
            verb: token(self.lemma, Category::Verb, Tag::Vb, Relation::Root),
            particle: self
                .particle
                .map(|word| token(word, Category::Adp, Tag::Rp, Relation::CompoundPrt)),
            tense: has(Form::Past)
                .then_some(Tense::Past)
                .or(has(Form::Present).then_some(Tense::Present)),
            perfect: has(Form::Perfect),
            progressive: has(Form::Progressive),
            mood: if has(Form::Imperative) { Mood::Imperative } else { Mood::Declarative },
            confidence: 1.0,
            ..Clause::default()
        };
        let noun_phrase = Slot { phrase: Phrase::Np, marker: None };
        for (_, part) in &self.parts {
            let place = clause.frame.slots.len() as u8;
            let (function, head, slot, role) = match part {
                Part::Slot(slot, role) => (function(slot, place), None, Some(slot), *role),
                Part::Expletive => (Function::Expletive, None, Some(&noun_phrase), None),
                Part::Adverb(word) => (
                    Function::Adverb,
                    Some(token(word, Category::Adv, Tag::Rb, Relation::Advmod)),
                    None,
                    None,
                ),
            };
            let earlier =
                clause.dependents.iter_mut().find(|other| other.function == Function::Object);
            if let Some(earlier) = earlier.filter(|_| function == Function::Object) {
                earlier.function = Function::IndirectObject;
            }
            clause.frame.slots.extend(slot.cloned());
            clause.dependents.push(Dependent {
                function,
                head,
                marker: slot.and_then(|slot| slot.marker.clone()),
                extent: head.map(Into::into),
                implicit: false,
                argument: slot.is_some(),
                slot: slot.map(|_| place),
                confidence: 1.0,
                noun_class: None,
                role,
            });
        }
        clause.rule = crate::arguments::production(&clause.frame).name();
        clause
    }
}

impl fmt::Display for FrameLine<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.heading)?;
        for (place, (space, part)) in self.parts.iter().enumerate() {
            f.write_str(space)?;
            match part {
                Part::Slot(slot, None) => write!(f, "{slot}")?,
                Part::Slot(slot, Some(role)) => write!(f, "{slot}.{role}")?,
                Part::Expletive => f.write_str("NP.expletive")?,
                Part::Adverb(word) => write!(f, "ADV({word})")?,
            }
            if place == 0 {
                f.write_str(self.verb)?;
            }
        }
        f.write_str(self.tail)
    }
}

fn subject(input: &str) -> Read<'_, Part<'_>> {
    alt((tag("NP.expletive").map(|_| Part::Expletive), filled)).parse_complete(input)
}

fn complement(input: &str) -> Read<'_, Part<'_>> {
    alt((preceded(tag("ADV"), bracketed_word).map(Part::Adverb), filled)).parse_complete(input)
}

fn filled(input: &str) -> Read<'_, Part<'_>> {
    (slot, opt(preceded(char('.'), role)))
        .map(|(slot, role)| Part::Slot(slot, role))
        .parse_complete(input)
}

fn role(input: &str) -> Read<'_, Role> {
    match name(input) {
        Ok((_, "expletive")) => {
            unexpected(input, "a role, since only the subject can be an expletive")
        }
        Ok((_, word)) => variant(input, word, Role::VARIANTS),
        Err(_) => unexpected(input, one_of(Role::VARIANTS)),
    }
}

fn forms(input: &str) -> Read<'_, Vec<Form>> {
    let form = |input| name(input).and_then(|(_, word)| variant(input, word, Form::VARIANTS));
    let forms = separated_list1(take_while1(|letter| matches!(letter, ' ' | ',')), form);
    delimited(char('['), expect("a form such as `progressive`", forms), expect("`]`", char(']')))
        .parse_complete(input)
}

fn function(slot: &Slot, place: u8) -> Function {
    match (slot.phrase, place) {
        (Phrase::Np, 0) => Function::Subject,
        (Phrase::Np, _) => Function::Object,
        (Phrase::Pp, _) => Function::Oblique,
        (Phrase::Adj, _) => Function::Predicative,
        (Phrase::Adv, _) => Function::Adverb,
        (Phrase::Ext, _) => Function::Measure,
        (_, 0) => Function::ClausalSubject,
        (Phrase::S | Phrase::Quote, _) => Function::Clause,
        (Phrase::Inf, _) => Function::Infinitive,
        (Phrase::Ing, _) if slot.marker.is_some() => Function::PrepositionalClause,
        (Phrase::Ing, _) => Function::Gerund,
    }
}
