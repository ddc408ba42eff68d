//! What kind of thing a noun phrase names. Its own words and its position decide; the verb never
//! does, since verdicts on verbs rest on noun classes.

mod kind;
mod words;

use verbarium_syntax::{Category, NounClass, Relation, Sentence, Tag, TokenId, is_year};

pub use self::kind::{Entry, Kind, Senses};
use crate::marker::Marker;
use crate::{Key, Table};

/// How far from its head a determiner or an *of*-phrase is looked for.
const REACH: usize = 6;

/// A noun phrase, as the models see it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Noun {
    pub kind: Kind,
    pub lemma: Key,
    pub form: Form,
}

/// How a noun phrase is counted and determined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// *hay*, *some hay*, *a ton of hay*
    Mass,
    /// *bricks*, *six bricks*
    Plural,
    /// *a brick*
    Indefinite,
    /// *the brick*, *every brick*
    Definite,
    /// *the bricks*, *her bricks*
    DefinitePlural,
    /// *her brick*
    Possessed,
    /// *Ann*
    Name,
    /// *she*
    Pronoun,
}

/// Where a noun phrase stands, as far as that chooses among its senses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    /// An active subject, the *by*-phrase of a passive, or a recipient.
    Actor,
    /// An object or a passive subject.
    Undergoer,
    /// The object of a preposition.
    After(Marker),
}

impl Noun {
    /// Stands for a phrase that is absent, or implicit with no antecedent.
    pub fn unspoken(kind: Kind) -> Self {
        Self { kind, lemma: Key::default(), form: Form::Pronoun }
    }

    /// Reads the phrase that a token heads.
    pub fn read(nouns: Table<2>, sentence: &Sentence, head: TokenId, setting: Setting) -> Self {
        let noun = Self::read_head(nouns, sentence, head, setting);
        let measures = matches!(noun.kind, Kind::Quantity | Kind::Unknown)
            || noun.form == Form::Pronoun
            || (setting == Setting::After(Marker::With) && noun.kind == Kind::Vessel);
        let Some(whole) = measures.then(|| of_phrase(sentence, head)).flatten() else {
            return noun;
        };
        let whole = Self::read_head(nouns, sentence, whole, setting);
        Self { lemma: noun.lemma, ..whole }
    }

    fn read_head(nouns: Table<2>, sentence: &Sentence, head: TokenId, setting: Setting) -> Self {
        let token = &sentence[head];
        let lemma = Key::of(sentence.lemma(head));
        let (kind, form) = match token.category {
            Category::Pron | Category::Det | Category::Adv => {
                (pronoun(sentence, head, setting), Form::Pronoun)
            }
            Category::Propn => (name(nouns, sentence, head, lemma, setting), Form::Name),
            Category::Num if is_year(sentence.word(head)) => (Kind::Time, Form::Name),
            Category::Num | Category::Sym => (Kind::Quantity, Form::Plural),
            Category::Verb => (Kind::Act, Form::Mass),
            Category::Adj if sentence.word(head) != "other" => (Kind::Unknown, Form::Mass),
            _ => {
                let form = form(sentence, head);
                if form == Form::Mass && looks_like_name(nouns, sentence, head, lemma) {
                    let kind = name(nouns, sentence, head, lemma, setting);
                    return Self { kind, lemma, form: Form::Name };
                }
                match common_noun(nouns, sentence.lemma(head), lemma, form, setting) {
                    // *Scissors* and *pliers* are one tool, not a load of them.
                    Kind::Tool if form == Form::Plural && sentence.lemma(head).ends_with('s') => {
                        (Kind::Tool, Form::Indefinite)
                    }
                    kind => (kind, form),
                }
            }
        };
        Self { kind, lemma, form }
    }

    pub fn class(self) -> NounClass {
        self.kind.class()
    }

    /// The lemma, kind and class of a noun that may be absent, as the models' features have them.
    pub fn facts(noun: Option<Self>) -> (Key, u8, u8) {
        let absent = (Key::default(), u8::MAX, u8::MAX);
        noun.map_or(absent, |noun| (noun.lemma, noun.kind as u8, noun.class() as u8))
    }

    /// Whether it is stuff or an unbounded number of things, such as can fill or cover.
    pub fn is_spread(self) -> bool {
        self.kind == Kind::Substance || matches!(self.form, Form::Mass | Form::Plural)
    }
}

fn pronoun(sentence: &Sentence, head: TokenId, setting: Setting) -> Kind {
    match (sentence.word(head), setting) {
        // Only as an actor are these nearly always people.
        ("them" | "'em" | "em" | "those" | "all" | "each" | "both", Setting::Actor) => Kind::Person,
        ("them" | "'em" | "em", Setting::After(Marker::To)) => Kind::Person,
        (word, _) => words::pronoun(word),
    }
}

fn name(nouns: Table<2>, sentence: &Sentence, head: TokenId, lemma: Key, setting: Setting) -> Kind {
    // *Baker Street* and *the Ministry* are what their last word says; a bare *Bill* is not.
    let described = modifiers(sentence, head)
        .any(|id| matches!(sentence[id].relation, Relation::Det | Relation::Compound));
    let common = described.then(|| Entry { lemma, proper: false }.senses(nouns)).flatten();
    let placed = setting == Setting::After(Marker::Place);
    match common.or_else(|| Entry { lemma, proper: true }.senses(nouns)) {
        Some(senses) => choose(senses, Form::Name, setting),
        None if placed || words::is_place_name(sentence.word(head)) => {
            choose(Senses::new(Kind::Polity, |_| false), Form::Name, setting)
        }
        None if described => Kind::Group,
        None => Kind::Person,
    }
}

/// Whether a bare noun is a name that the tagger missed. A capital proves nothing at the start of a
/// sentence, unless the word is no common noun.
fn looks_like_name(nouns: Table<2>, sentence: &Sentence, head: TokenId, lemma: Key) -> bool {
    let is_capitalised = matches!(sentence.form(head).as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..]);
    let follows_word =
        || head.0 > 0 && sentence.form(TokenId(head.0 - 1)).starts_with(char::is_lowercase);
    is_capitalised && (follows_word() || Entry { lemma, proper: false }.senses(nouns).is_none())
}

fn common_noun(nouns: Table<2>, word: &str, lemma: Key, form: Form, setting: Setting) -> Kind {
    let listed = |lemma, proper| Entry { lemma, proper }.senses(nouns);
    if let Some(senses) = listed(lemma, false).or_else(|| listed(lemma, true)) {
        return choose(senses, form, setting);
    }
    // An English compound is named for its last part (*hay-cart*, *haycart*), but the *gist* of
    // *gorpologist* is only its ending.
    let ending = words::by_ending(word);
    let shortest = ending.map_or(0, |(_, length)| length + 2).max(4);
    let parts = word.char_indices().skip(3).take(12).map(|(start, _)| &word[start..]);
    let after_hyphen = word.rsplit_once('-').map(|(_, part)| part);
    let mut parts = after_hyphen.into_iter().chain(parts.filter(|part| part.len() >= shortest));
    match (parts.find_map(|part| listed(Key::of(part), false)), ending, setting, form) {
        (Some(senses), ..) => choose(senses, form, setting),
        (_, Some((kind, _)), ..) => kind,
        (_, _, Setting::After(Marker::With), Form::Indefinite | Form::Possessed) => Kind::Tool,
        (_, _, Setting::After(Marker::With), Form::Mass) => Kind::Substance,
        (_, _, Setting::After(Marker::Place | Marker::Goal | Marker::Path | Marker::Source), _) => {
            Kind::Region
        }
        _ => Kind::Unknown,
    }
}

/// The sense that the construction brings out: *the school decided*, *into a glass*.
fn choose(senses: Senses, form: Form, setting: Setting) -> Kind {
    use Marker::*;
    let usual = senses.usual();
    let counted = !matches!(form, Form::Mass | Form::Name);
    let wanted: &[Kind] = match setting {
        Setting::Actor if usual == Kind::Polity => return Kind::Group,
        Setting::Actor | Setting::After(With) if usual.class() == NounClass::Animate => &[],
        Setting::After(To | Source) if usual == Kind::Person => &[],
        Setting::Actor => &[Kind::Group, Kind::Person],
        Setting::After(With) if counted => &[Kind::Tool],
        Setting::After(With) => &[Kind::Substance],
        Setting::After(Place | Goal | Path | Source | To) if usual.class() != NounClass::Place => {
            if counted {
                &[Kind::Building, Kind::Vessel]
            } else {
                &[Kind::Building]
            }
        }
        Setting::Undergoer if counted && usual == Kind::Substance => &[Kind::Vessel],
        _ => &[],
    };
    wanted.iter().copied().find(|&kind| senses.may_be(kind)).unwrap_or(usual)
}

fn form(sentence: &Sentence, head: TokenId) -> Form {
    let plural = matches!(sentence[head].tag, Tag::Nns | Tag::Nnps);
    let determiner = modifiers(sentence, head)
        .find(|&id| matches!(sentence[id].relation, Relation::Det | Relation::NmodPoss));
    let form = determiner.map_or(Form::Mass, |id| match sentence.word(id) {
        "a" | "an" | "another" => Form::Indefinite,
        "some" | "any" | "no" => Form::Mass,
        _ if sentence[id].relation == Relation::NmodPoss => Form::Possessed,
        _ => Form::Definite,
    });
    match form {
        _ if !plural => form,
        Form::Mass | Form::Indefinite => Form::Plural,
        _ => Form::DefinitePlural,
    }
}

/// The head's dependents just before it, nearest first.
fn modifiers(sentence: &Sentence, head: TokenId) -> impl Iterator<Item = TokenId> {
    let before = (0..head.0).rev().take(REACH).map(TokenId);
    before.filter(move |&id| sentence[id].head == Some(head))
}

/// The head of the *of*-phrase that directly follows a word.
fn of_phrase(sentence: &Sentence, head: TokenId) -> Option<TokenId> {
    let next = sentence.ids().nth(head.index() + 1).filter(|&id| sentence.word(id) == "of")?;
    sentence[next].head.filter(|&whole| sentence[whole].head == Some(head))
}
