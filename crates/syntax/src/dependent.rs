//! The phrases that depend on a verb.

use compact_str::CompactString;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::{Category, NounClass, Relation, Role, Sentence, Span, Tag, TokenId};

/// A phrase that depends on a verb.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dependent {
    /// Its function on the surface: a passive's subject is a subject.
    pub function: Function,
    /// Its content word or, if it is implicit, its antecedent.
    pub head: Option<TokenId>,
    /// The whole phrase, with its preposition. If it is implicit, that of its antecedent.
    pub extent: Option<Extent>,
    /// Its preposition or complementiser, in lower case.
    pub marker: Option<CompactString>,
    /// Whether it is understood from a gap, control or coordination, and not attached in the tree.
    pub implicit: bool,
    /// Whether the verb selects it. An argument always has a slot.
    pub argument: bool,
    /// The slot of the frame that it fills. A prepositional phrase may fill one and be an adjunct.
    pub slot: Option<u8>,
    /// The probability that it belongs to this verb.
    pub confidence: f32,
    /// What kind of thing it names.
    pub noun_class: Option<NounClass>,
    /// Its part in the event.
    pub role: Option<Role>,
}

impl Dependent {
    /// The word that says what it names: its head or, for a relative pronoun, the antecedent.
    #[inline]
    pub fn referent(&self, sentence: &Sentence) -> Option<TokenId> {
        self.head.map(|head| antecedent(sentence, head).unwrap_or(head))
    }

    /// Whether it takes meaning to tell if this is an argument: an oblique other than a passive's
    /// agent, an adverb, a prepositional clause or a measure. The grammar decides the rest by rule.
    #[inline]
    pub fn is_selectable(&self) -> bool {
        use Function::{Adverb, Measure, Oblique, PrepositionalClause};
        matches!(self.function, Oblique | Adverb | PrepositionalClause | Measure)
            && self.slot != Some(0)
    }

    /// The length of the whole phrase in words, or 0 if the sentence does not name it.
    pub fn words(&self, sentence: &Sentence) -> usize {
        self.extent.map_or(0, |extent| extent.text(sentence).split_whitespace().count())
    }

    /// Whether its head is a personal, demonstrative, indefinite or *wh*-pronoun.
    pub fn is_pronoun(&self, sentence: &Sentence) -> bool {
        self.head.is_some_and(|head| {
            sentence[head].category == Category::Pron || is_definite_word(sentence.word(head))
        })
    }

    /// Whether it is a personal or demonstrative pronoun or a name, or has *the*, a demonstrative
    /// or a possessor. A relative pronoun is as definite as a personal one.
    pub fn is_definite(&self, sentence: &Sentence) -> bool {
        let (Some(head), Some(extent)) = (self.head, self.extent) else { return false };
        let determiner = extent.ids().take_while(|&id| id < head).filter(|&id| {
            sentence[id].head == Some(head)
                && matches!(sentence[id].relation, Relation::Det | Relation::NmodPoss)
        });
        let word = determiner.last().unwrap_or(head);
        is_definite_word(sentence.word(word))
            || sentence[word].relation == Relation::NmodPoss
            || matches!(sentence[word].tag, Tag::Prp | Tag::PrpPossessive | Tag::Nnp | Tag::Nnps)
            || antecedent(sentence, word).is_some()
    }
}

fn is_definite_word(word: &str) -> bool {
    matches!(word, "the" | "this" | "that" | "these" | "those")
}

/// A phrase from its first token to its last, without the punctuation around it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Extent {
    /// Its first token.
    pub first: TokenId,
    /// Its last token.
    pub last: TokenId,
}

impl Extent {
    /// Its tokens, in order.
    pub fn ids(self) -> impl DoubleEndedIterator<Item = TokenId> {
        (self.first.0..=self.last.0).map(TokenId)
    }

    /// Whether a token lies in it.
    #[inline]
    pub fn contains(self, id: TokenId) -> bool {
        self.first <= id && id <= self.last
    }

    /// Its bytes in the sentence's text.
    #[inline]
    pub fn span(self, sentence: &Sentence) -> Span {
        Span { start: sentence[self.first].span.start, end: sentence[self.last].span.end }
    }

    /// The phrase as it was written.
    #[inline]
    pub fn text(self, sentence: &Sentence) -> &str {
        &sentence.text()[self.span(sentence).range()]
    }
}

impl From<TokenId> for Extent {
    #[inline]
    fn from(id: TokenId) -> Self {
        Self { first: id, last: id }
    }
}

/// The noun that a relative pronoun stands for.
pub fn antecedent(sentence: &Sentence, pronoun: TokenId) -> Option<TokenId> {
    if !matches!(sentence.word(pronoun), "that" | "which" | "who" | "whom") {
        return None;
    }
    // The pronoun may belong to a complement or a later conjunct of the relative clause.
    let mut ancestors = std::iter::successors(sentence[pronoun].head, |&id| sentence[id].head);
    let clause = ancestors.by_ref().take(4).find(|&id| {
        !matches!(sentence[id].relation, Relation::Xcomp | Relation::Ccomp | Relation::Conj)
    })?;
    let leads = pronoun < clause || sentence.word(pronoun) != "that";
    ancestors.next().filter(|_| leads && sentence[clause].relation == Relation::AclRelcl)
}

/// What a dependent is to its verb, on the surface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Function {
    /// ***Ann** left.*
    #[default]
    Subject,
    /// *Ann saw **Ben**.*
    Object,
    /// *Ann gave **Ben** a pear.*
    IndirectObject,
    /// *Ann looked **at Ben**.*
    Oblique,
    /// *Ann knew **that Ben left**,* or a quotation.
    Clause,
    /// *Ann wants **to leave**,* with or without *to*.
    Infinitive,
    /// *Ann kept **walking**.*
    Gerund,
    /// *Ann seemed **tired**.*
    Predicative,
    /// *Ann left **quickly**.*
    Adverb,
    /// ***It** rained.*
    Expletive,
    /// ***That Ben left** surprised Ann.*
    ClausalSubject,
    /// *Ann kept Ben **from leaving**.*
    PrepositionalClause,
    /// *Prices fell **5 percent**.*
    Measure,
}
