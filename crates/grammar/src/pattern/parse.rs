//! The syntax of patterns.

use std::cell::{Cell, RefCell};

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while, take_while1};
use nom::character::complete::{char, multispace0, multispace1, one_of as letter_of};
use nom::combinator::{opt, peek, verify};
use nom::multi::{many0, many1, separated_list1};
use nom::sequence::{preceded, terminated};
use strum::VariantArray;
use verbarium_syntax::{Construction, Function, NounClass, Relation, Role, Tag, VerbForm};

use super::candidate::{QUALITIES, quality_bit};
use super::lists::{
    entry, list_of, probability, range, space_in_list, symbol, value_of, values_of,
};
use super::neighbour::Neighbour;
use super::slots::{self, SlotTest, Step};
use super::test::Test;
use super::words::{WordLists, Words};
use super::{Alternative, Pattern};
use crate::notation::error::{Read, expect, name, one_of, refuse, unexpected};
use crate::notation::phrase;

pub(super) const MORE: &str = "a slot (NP, PP, S, INF, ING, ADJ, ADV, EXT, QUOTE, `_` or `...`)";

const OF_WORDS: [&str; 9] = [
    "lemma()",
    "word()",
    "tag()",
    "relation()",
    "confidence()",
    "child[]",
    "parent[]",
    "next[]",
    "previous[]",
];
const OF_DEPENDENTS: [&str; 11] = [
    "inanimate",
    "role()",
    "marker()",
    "length()",
    "argument",
    "pronoun",
    "definite",
    "implicit",
    "before",
    "after",
    "ambiguous",
];

/// What the tests in a pair of square brackets are about.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Clause,
    Dependent,
    Word,
}

/// A place in the pattern.
#[derive(Clone, Copy)]
pub(super) struct Context<'l> {
    pub lists: &'l WordLists,
    /// The names given so far, and the traits asked about.
    pub names: &'l RefCell<Vec<String>>,
    pub asked: &'l Cell<u64>,
    /// How many brackets are open.
    pub depth: usize,
}

impl Context<'_> {
    pub fn alternatives(self, input: &str) -> Read<'_, Vec<Alternative>> {
        separated_list1(symbol('|'), |input| self.alternative(input)).parse_complete(input)
    }

    fn alternative(self, input: &str) -> Read<'_, Alternative> {
        let verb = preceded(multispace0, verify(name, |name: &str| name == "V"));
        let (rest, (core, subject, _, test, complements)) = (
            opt((multispace0, tag("core"), multispace1)),
            opt(|input| self.element(input)),
            expect("`V`, as in `NP V NP` or `V[passive]`", verb),
            |input| self.brackets(Scope::Clause, input),
            many0(|input| self.element(input)),
        )
            .parse_complete(input)?;
        let mut steps = Vec::new();
        if subject.is_some() || !complements.is_empty() {
            steps = subject.unwrap_or_else(|| slots::one(SlotTest::WILDCARD));
            steps.push(Step::Verb);
            steps.extend(complements.into_iter().flatten());
        }
        let traits = test.traits();
        Ok((rest, Alternative { traits, test: test.beyond_traits(), steps, core: core.is_some() }))
    }

    fn element(self, input: &str) -> Read<'_, Vec<Step>> {
        let any = alt((tag("..."), tag("…")))
            .map(|_| slots::optional(slots::repeated(slots::one(SlotTest::WILDCARD))));
        let mut single = alt((any, |input| self.group(input), |input| self.slot(input)));
        let (input, name) =
            preceded(multispace0, opt(|input| self.label(input))).parse_complete(input)?;
        let (rest, steps) = match name {
            Some(name) => expect("a slot after `=`", single)
                .map(|steps| slots::named(steps, name))
                .parse_complete(input)?,
            None => single.parse_complete(input)?,
        };
        let (rest, count) = opt(letter_of("?*+")).parse_complete(rest)?;
        Ok((
            rest,
            match count {
                Some('?') => slots::optional(steps),
                Some('*') => slots::optional(slots::repeated(steps)),
                Some(_) => slots::repeated(steps),
                None => steps,
            },
        ))
    }

    /// The `theme=` of `theme=NP`, as the name's place among the pattern's.
    fn label(self, input: &str) -> Read<'_, u8> {
        let letters =
            take_while1(|letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '-'));
        let (rest, name) = terminated(letters, (symbol('='), multispace0)).parse_complete(input)?;
        let mut names = self.names.borrow_mut();
        let place = names.iter().position(|known| known == name).unwrap_or_else(|| {
            names.push(name.to_owned());
            names.len() - 1
        });
        match u8::try_from(place) {
            Ok(place) => Ok((rest, place)),
            Err(_) => refuse(input, "a pattern may have at most 256 names"),
        }
    }

    fn group(self, input: &str) -> Read<'_, Vec<Step>> {
        let (rest, inner) = self.open('(', input)?;
        let sequence =
            expect(MORE, many1(|input| inner.element(input)).map(|elements| elements.concat()));
        let (rest, (choices, _)) =
            (separated_list1(symbol('|'), sequence), expect("a slot, `|` or `)`", symbol(')')))
                .parse_complete(rest)?;
        Ok((rest, choices.into_iter().reduce(slots::either).unwrap_or_default()))
    }

    fn slot(self, input: &str) -> Read<'_, Vec<Step>> {
        let role = |input| match name(input) {
            Ok((rest, "expletive")) => Ok((rest, Test::Function(Function::Expletive))),
            _ => value_of(Role::VARIANTS).map(|role| Test::Role(vec![role])).parse_complete(input),
        };
        let dot = verify(take_while1(|letter| letter == '.'), |dots: &str| dots.len() == 1);
        (
            alt((char('_').map(|_| None), phrase.map(Some))),
            opt(|input| self.markers(input)),
            opt(preceded(dot, role)),
            |input| self.brackets(Scope::Dependent, input),
        )
            .map(|(phrase, markers, role, test)| {
                slots::one(SlotTest {
                    phrase,
                    markers,
                    filler: Test::all(role.into_iter().chain([test])),
                    name: None,
                })
            })
            .parse_complete(input)
    }

    /// Tests in square brackets, if there are any.
    fn brackets(self, scope: Scope, input: &str) -> Read<'_, Test> {
        if !input.trim_start().starts_with('[') {
            return Ok((input, Test::ALWAYS));
        }
        let (rest, inner) = self.open('[', input.trim_start())?;
        let (rest, test) = inner.disjunction(scope, rest)?;
        Ok((expect("a test or `]`", symbol(']'))(rest)?.0, test))
    }

    fn disjunction(self, scope: Scope, input: &str) -> Read<'_, Test> {
        let gap = take_while(|letter: char| letter.is_whitespace() || letter == ',');
        let conjunction =
            expect("a test", many1(preceded(gap, |input| self.negation(scope, input))));
        separated_list1(symbol('|'), conjunction.map(Test::all))
            .map(Test::any)
            .parse_complete(input)
    }

    fn negation(self, scope: Scope, input: &str) -> Read<'_, Test> {
        match input.strip_prefix('!') {
            Some(rest) => expect("a test after `!`", |input| self.operand(scope, input))
                .map(|test| Test::Not(Box::new(test)))
                .parse_complete(rest),
            None => self.operand(scope, input),
        }
    }

    fn operand(self, scope: Scope, input: &str) -> Read<'_, Test> {
        if input.starts_with('(') {
            let (rest, inner) = self.open('(', input)?;
            let (rest, test) = inner.disjunction(scope, rest)?;
            return Ok((expect("a test or `)`", symbol(')'))(rest)?.0, test));
        }
        let label = terminated(|input| self.label(input), peek(char('+')));
        let (input, name) = opt(label).parse_complete(input)?;
        match input.strip_prefix('+') {
            Some(rest) if scope == Scope::Clause => self.dependent(name, rest),
            Some(_) => refuse(input, "`+` tests a verb's dependents, so it belongs in `V[...]`"),
            None => self.named(scope, input),
        }
    }

    /// What follows the `+` of `+oblique(for)[time]`.
    fn dependent(self, name: Option<u8>, input: &str) -> Read<'_, Test> {
        (value_of(Function::VARIANTS), opt(|input| self.markers(input)), |input| {
            self.brackets(Scope::Dependent, input)
        })
            .map(|(function, markers, test)| {
                Test::Has(
                    function,
                    Box::new(Test::all(markers.map(Test::Marker).into_iter().chain([test]))),
                    name,
                )
            })
            .parse_complete(input)
    }

    fn named(self, scope: Scope, input: &str) -> Read<'_, Test> {
        let (rest, word) = name(input)?;
        let words =
            || expect("words in brackets, such as `(give|send)`", move |input| self.words(input));
        let beside = |which: Neighbour| move |test| which.test(test);
        let neighbour = |which| {
            (move |input| self.brackets(Scope::Word, input)).map(beside(which)).parse_complete(rest)
        };
        let helper = |which| words().map(Test::Lemma).map(beside(which)).parse_complete(rest);
        let plain = |test| Ok((rest, test));
        match (word, scope) {
            ("lemma" | "word", _) if let Some(space) = space_in_list(rest) => refuse(
                space,
                "words are separated by `|`, as in `(give|send)`; for a particle, write `particle(up)`",
            ),
            ("lemma", _) => words().map(Test::Lemma).parse_complete(rest),
            ("word", _) => words().map(Test::Word).parse_complete(rest),
            ("tag", _) => values_of(Tag::VARIANTS).map(Test::Tag).parse_complete(rest),
            ("relation", _) => {
                values_of(Relation::VARIANTS).map(Test::Relation).parse_complete(rest)
            }
            ("confidence", _) => probability.map(Test::Confidence).parse_complete(rest),
            ("child", _) => neighbour(Neighbour::Child),
            ("parent", _) => neighbour(Neighbour::Parent),
            ("next", _) => neighbour(Neighbour::Next),
            ("previous", _) => neighbour(Neighbour::Previous),
            ("governor", Scope::Clause) => neighbour(Neighbour::Governor),
            ("modal", Scope::Clause) if rest.starts_with('(') => helper(Neighbour::Modal),
            ("particle", Scope::Clause) if rest.starts_with('(') => helper(Neighbour::Particle),
            ("form", Scope::Clause) => {
                values_of(VerbForm::VARIANTS).map(Test::Form).parse_complete(rest)
            }
            ("construction", Scope::Clause) => {
                values_of(Construction::VARIANTS).map(Test::Construction).parse_complete(rest)
            }
            (_, Scope::Clause) if let Some(bit) = quality_bit(word) => {
                self.asked.update(|asked| asked | bit);
                plain(Test::Trait(bit))
            }
            ("role", Scope::Dependent) => {
                values_of(Role::VARIANTS).map(Test::Role).parse_complete(rest)
            }
            ("marker", Scope::Dependent) => words().map(Test::Marker).parse_complete(rest),
            ("length", Scope::Dependent) => range.map(Test::Length).parse_complete(rest),
            ("argument", Scope::Dependent) => plain(Test::Argument),
            ("pronoun", Scope::Dependent) => plain(Test::Pronoun),
            ("definite", Scope::Dependent) => plain(Test::Definite),
            ("implicit", Scope::Dependent) => plain(Test::Implicit),
            ("before", Scope::Dependent) => plain(Test::Before),
            ("after", Scope::Dependent) => plain(Test::After),
            ("ambiguous", Scope::Dependent) => plain(Test::Ambiguous),
            ("inanimate", Scope::Dependent) => {
                let known =
                    |class: &NounClass| !matches!(class, NounClass::Animate | NounClass::Unknown);
                plain(Test::Class(NounClass::VARIANTS.iter().copied().filter(known).collect()))
            }
            (_, Scope::Dependent) if let Ok(class) = word.parse() => {
                plain(Test::Class(vec![class]))
            }
            _ => unexpected(input, scope.tests()),
        }
    }

    /// Like [`Context::words`], but `()` stands for no marker.
    fn markers(self, input: &str) -> Read<'_, Words> {
        alt((tag("()").map(|_| Words::default()), |input| self.words(input))).parse_complete(input)
    }

    /// `(give|send|*ify|@list)`.
    fn words(self, input: &str) -> Read<'_, Words> {
        let entry = |input| -> Read<Vec<&str>> {
            let (rest, entry) = expect("a word", entry)(input)?;
            match entry.strip_prefix('@').map(|list| self.lists.get(list)) {
                Some(Some(list)) => Ok((rest, list.iter().map(String::as_str).collect())),
                Some(None) if self.lists.names().next().is_none() => refuse(
                    entry,
                    "no word list is defined; write the words out, as in `(give|send)`",
                ),
                Some(None) => {
                    unexpected(&entry[1..], format!("a word list, {}", one_of(self.lists.names())))
                }
                None if entry.matches('*').count() > 1 => {
                    refuse(entry, "a word may have only one `*`")
                }
                None => Ok((rest, vec![entry])),
            }
        };
        list_of(entry).map(|entries| entries.into_iter().flatten().collect()).parse_complete(input)
    }

    fn open(self, bracket: char, input: &str) -> Read<'_, Self> {
        let (rest, _) = char(bracket)(input)?;
        if self.depth == Pattern::MAX_DEPTH {
            return refuse(
                input,
                format!("brackets may be nested at most {} deep", Pattern::MAX_DEPTH),
            );
        }
        Ok((rest, Self { depth: self.depth + 1, ..self }))
    }
}

impl Scope {
    /// The tests that may stand here.
    fn tests(self) -> String {
        let (of, own): (_, Vec<&str>) = match self {
            Self::Clause => (
                "the verb",
                QUALITIES
                    .iter()
                    .map(|quality| quality.0)
                    .chain(["form()", "construction()", "+FUNCTION"])
                    .collect(),
            ),
            Self::Dependent => (
                "a dependent",
                NounClass::VARIANTS.iter().map(Into::into).chain(OF_DEPENDENTS).collect(),
            ),
            Self::Word => ("a word", Vec::new()),
        };
        format!("a test of {of} ({})", one_of(own.into_iter().chain(OF_WORDS)))
    }
}
