//! A token as a row.

use verbarium_evidence::Verb;
use verbarium_pipeline::Analysis;
use verbarium_syntax::{Clause, Dependent, Extent, TokenId};

use super::choice::Instance;
use super::{Choice, MOST_PARTICIPANTS};
use crate::table::{Columns, Format, Json, Row, Shape, Table, named};

/// What each participant's columns are declared under, until a choice gives its own names.
const PLACEHOLDERS: [&str; MOST_PARTICIPANTS] = ["NAME", "NAME2", "NAME3", "NAME4"];

/// A screen has room for so many words of a phrase.
const WORDS_SHOWN: usize = 5;

/// A token, with columns for so many participants.
pub struct TokenRow<'a, const PARTICIPANTS: usize = MOST_PARTICIPANTS> {
    pub(super) analysis: &'a Analysis<'a>,
    pub(super) clause: &'a Clause,
    pub(super) choice: &'a Choice,
    pub(super) verb: &'a Verb,
    pub(super) token: Instance<'a>,
}

/// The columns for a choice. A screen has room only for the participants' words.
pub fn table(format: Format, choice: &Choice, has_reasons: bool) -> Table {
    let participant = |name: &str| {
        let (placeholder, predictor) = name.split_once('_')?;
        Some((PLACEHOLDERS.iter().position(|&it| it == placeholder)?, predictor.to_owned()))
    };
    let is_brief = format == Format::Aligned;
    let table = Table::of::<TokenRow>(format).retain(|column| match participant(&column.name) {
        Some((place, predictor)) => {
            place < choice.participants.len() && (!is_brief || predictor == "text")
        }
        None if column.name == "reason" => has_reasons,
        None => !is_brief || matches!(&*column.name, "document" | "start" | "entry" | "variant"),
    });
    table.rename(|name| {
        let (place, predictor) = participant(name)?;
        Some(format!("{}_{predictor}", choice.participants[place]))
    })
}

impl<const PARTICIPANTS: usize> TokenRow<'_, PARTICIPANTS> {
    fn text(&self, place: usize) -> Option<&str> {
        Some(self.phrase(place)?.extent?.text(self.analysis.sentence))
    }

    /// A participant without its preposition, so that it has the same length in either variant.
    fn phrase(&self, place: usize) -> Option<Dependent> {
        let dependent = self.token.participants[place]?;
        let (sentence, Extent { mut first, last }) = (self.analysis.sentence, dependent.extent?);
        for word in dependent.marker.iter().flat_map(|marker| marker.split(' ')) {
            if first < last && sentence.word(first) == word {
                first = TokenId(first.0 + 1);
            }
        }
        Some(Dependent { extent: Some(Extent { first, last }), ..dependent.clone() })
    }
}

impl<const PARTICIPANTS: usize> Row for TokenRow<'_, PARTICIPANTS> {
    fn declare(c: &mut Columns<Self>) {
        c.add("document", "The id of its document", |it| it.analysis.document);
        c.add("start", "The verb's place there", |it| it.analysis.start(it.clause.verb));
        c.verb(|it| Some(it.verb));
        c.add("variant", "Which way it went", |it| &it.choice.variants[it.token.variant].name);
        c.add("reason", "Why it is left out, if those tokens are listed", |it| {
            it.token.reason.map(named)
        });
        for (place, name) in PLACEHOLDERS.into_iter().enumerate().take(PARTICIPANTS) {
            let text = format_args!("{name}_text");
            c.add(text, "Each participant's phrase, without its preposition", |it| it.text(place))
                .only(Shape::Full);
            c.add(text, "", |it| it.text(place).map(opening)).only(Shape::Brief);
            c.add(format_args!("{name}_head"), "The dictionary form of its head", |it| {
                Some(it.analysis.sentence.lemma(it.phrase(place)?.head?))
            });
            c.add(format_args!("{name}_words"), "Its length in words", |it| {
                Some(it.phrase(place)?.words(it.analysis.sentence))
            });
            c.add(format_args!("{name}_pronoun"), "Whether it is a pronoun", |it| {
                Some(it.phrase(place)?.is_pronoun(it.analysis.sentence))
            });
            c.add(format_args!("{name}_definite"), "Whether it is definite", |it| {
                Some(it.phrase(place)?.is_definite(it.analysis.sentence))
            });
            c.add(
                format_args!("{name}_class"),
                "The kind of thing that it names, such as `animate`",
                |it| it.phrase(place)?.noun_class.map(named),
            );
        }
        c.add("form", "The verb's form", |it| named(it.clause.form));
        c.add("negated", "Whether it is negated", |it| it.clause.negated);
        c.add("frame", "Its frame", |it| it.clause.frame.to_string());
        c.add("confidence", "The probability that the frame is right", |it| it.clause.confidence);
        c.add("metadata", "The record's other fields, or the speaker's", |it| {
            Json::of(&it.analysis.metadata)
        });
        c.add("sentence", "The whole sentence", |it| it.analysis.sentence.text());
    }
}

fn opening(phrase: &str) -> String {
    let mut words = phrase.split_whitespace();
    let mut shown: Vec<_> = words.by_ref().take(WORDS_SHOWN).collect();
    shown.extend(words.next().map(|_| "…"));
    shown.join(" ")
}
