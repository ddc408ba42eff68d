//! Aspect in context: whether this occurrence reports a state, and whether it has a built-in end.

use smallvec::SmallVec;
use verbarium_syntax::{
    Aspect, Category, Dependent, Function, NounClass, Sentence, Telicity, TimeNoun, TokenId,
};

use crate::marker::Marker;
use crate::noun::{Form, Noun};
use crate::scene::{Participant, Position, Scene};
use crate::{Key, Table};

/// Numbers for the features that a clause can have several of.
const OBLIQUE: u8 = 100;
const ADVERB: u8 = 101;

/// What the aspect models see of a clause.
#[derive(Clone, Debug)]
pub struct AspectChoice {
    /// The verb and its dependents, which are the same in every tense and aspect: first the
    /// features that name the verb, then the diagnostic, then the others.
    pub predicate: SmallVec<[Key; 24]>,
    /// The verb's form, its auxiliaries and its neighbours: first the features that name the verb.
    pub inflection: [Key; 8],
}

impl AspectChoice {
    /// How many of the predicate's features name the verb. The next is the diagnostic that can
    /// outweigh it: *for an hour* against *in an hour*.
    pub const LEXICAL: usize = 7;
    /// How many of the inflection's features name the verb.
    pub const LEXICAL_INFLECTION: usize = 1;

    /// The feature that is the verb's lemma alone.
    pub fn verb(&self) -> Key {
        self.predicate[0]
    }

    /// The columns of the weights speak for a state in this clause, for a predicate that is a state
    /// whatever its inflection, and for an event with no end. Telicity never sees the inflection.
    pub fn decide(&self, weights: Table<3>) -> (Aspect, Telicity) {
        let [state, inherent_state, endless] = weights.score(&self.predicate);
        let telicity =
            if inherent_state.max(endless) > 0 { Telicity::Atelic } else { Telicity::Telic };
        let is_state = state + weights.score(&self.inflection)[0] > 0;
        (if is_state { Aspect::Stative } else { Aspect::Dynamic }, telicity)
    }
}

impl Scene<'_> {
    /// The clause's aspect and telicity. A copula needs no model.
    pub(crate) fn aspect(&self, weights: Table<3>) -> (Aspect, Telicity) {
        match (self.clause.copular, self.clause.progressive) {
            (true, true) => (Aspect::Dynamic, Telicity::Atelic),
            (true, false) => (Aspect::Stative, Telicity::Atelic),
            (false, _) => self.aspect_choice().decide(weights),
        }
    }

    /// The choice of the clause's aspect and telicity.
    pub fn aspect_choice(&self) -> AspectChoice {
        AspectChoice {
            predicate: self.predicate_features(),
            inflection: self.inflection_features(),
        }
    }

    fn predicate_features(&self) -> SmallVec<[Key; 24]> {
        let (verb, complements) = (self.verb, self.complements());
        let (subject, subject_kind, subject_class) = Noun::facts(self.subject);
        let (object, object_kind, _) = Noun::facts(self.object);
        let preposition = self.obliques().next().map(|it| it.preposition).unwrap_or_default();
        let bound = self.bound();
        let mut features = SmallVec::from_slice(&[
            verb,
            verb.and(self.particle).and(complements),
            verb.and(subject_class),
            verb.and(object),
            verb.and(object_kind),
            verb.and(preposition),
            verb.and(bound as u8),
            Key::from(bound as u8),
            Key::from(complements).and(subject_class),
            Key::from(subject_kind),
            subject,
            Key::from(object_kind),
            Key::from(self.object.map_or(u8::MAX, |noun| noun.form as u8)),
            self.particle,
        ]);
        Key::number(&mut features);

        let obliques = self.obliques().take(4);
        features.extend(obliques.map(|it| it.preposition.and(OBLIQUE).and(it.noun.class() as u8)));
        let adverbs = self.clause.dependents.iter().filter(|it| it.function == Function::Adverb);
        features.extend(adverbs.take(4).map(|adverb| self.lemma(adverb.head).and(ADVERB)));
        features
    }

    fn inflection_features(&self) -> [Key; 8] {
        let clause = self.clause;
        let tense = clause.tense.map_or(2 + u8::from(clause.modal.is_some()), |tense| tense as u8);
        let chain = tense << 3
            | u8::from(clause.perfect) << 2
            | u8::from(clause.progressive) << 1
            | clause.voice as u8;
        let token = &self.sentence[clause.verb];
        let tag = Key::from(token.tag as u8);
        let (.., subject_class) = Noun::facts(self.subject);
        let mut features = [
            self.verb.and(tag).and(clause.progressive),
            Key::from(clause.progressive).and(clause.negated),
            tag.and(chain),
            tag.and(token.relation as u8),
            Key::from(self.shape).and(tense),
            Key::from(chain).and(subject_class),
            self.lemma(clause.verb.0.checked_sub(1).map(TokenId)),
            self.next_word(),
        ]
        .map(|key| key.and(u8::MAX));
        Key::number(&mut features);
        features
    }

    fn bound(&self) -> Bound {
        let obliques = self.obliques().map(|oblique| self.bound_by(oblique));
        let others = self.clause.dependents.iter().map(|it| bare_bound(self.sentence, it));
        obliques.chain(others).fold(self.bound_by_object(), Bound::max)
    }

    fn bound_by_object(&self) -> Bound {
        let object = self.participants.iter().find(|it| it.position == Position::Object);
        let Some(object) = object else { return Bound::None };
        let extent = self.clause.dependents[object.dependent].extent;
        let is_counted = extent.is_some_and(|it| {
            let first = &self.sentence[it.first];
            matches!(first.category, Category::Num | Category::Det)
        });
        let is_bare = matches!(object.noun.form, Form::Mass | Form::Plural) && !is_counted;
        if is_bare { Bound::BareObject } else { Bound::Object }
    }

    fn bound_by(
        &self,
        &Participant { position, noun, preposition, dependent, .. }: &Participant,
    ) -> Bound {
        let is_span = || {
            matches!(noun.form, Form::Indefinite | Form::Plural)
                && names_span(self.sentence, &self.clause.dependents[dependent])
        };
        let is_place = noun.kind.is_lifeless() || noun.class() == NounClass::Animate;
        match position {
            Position::Oblique(Marker::For) if is_span() => Bound::Duration,
            Position::Oblique(Marker::Place) if preposition == Key::of("in") && is_span() => {
                Bound::Deadline
            }
            _ if !is_place => Bound::None,
            Position::Oblique(Marker::To | Marker::Goal) => Bound::Goal,
            Position::Oblique(Marker::Place | Marker::Path) if self.is_intransitive() => {
                Bound::Setting
            }
            _ => Bound::None,
        }
    }
}

/// What a phrase with no preposition says of the end: *ran home*, *ran a mile*.
fn bare_bound(sentence: &Sentence, dependent: &Dependent) -> Bound {
    // The other adverbs of place may be settings: *ran there*, *played outside*.
    let is_goal = |head| matches!(sentence.word(head), "home" | "ashore" | "aboard");
    match dependent.function {
        Function::Measure if names_span(sentence, dependent) => Bound::Duration,
        Function::Measure => Bound::Goal,
        Function::Adverb if dependent.head.is_some_and(is_goal) => Bound::Goal,
        _ => Bound::None,
    }
}

fn names_span(sentence: &Sentence, dependent: &Dependent) -> bool {
    dependent.head.is_some_and(|head| TimeNoun::of(sentence.lemma(head)) == Some(TimeNoun::Span))
}

/// What a phrase says of an event's end, from the weakest hint to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Bound {
    None,
    /// *swim in the lake*
    Setting,
    /// *eat the apple*
    Object,
    /// *eat apples*, *eat bread*
    BareObject,
    /// *swim to the island*
    Goal,
    /// *in an hour*
    Deadline,
    /// *for an hour*
    Duration,
}
