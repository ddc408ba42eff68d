//! Whether a verb selects a phrase, and whether the phrase is a path or a result.

use verbarium_syntax::{
    Dependent, Function, Relation, Sentence, Spatial, Tag, TimeNoun, TokenId, is_place_adverb,
};

use crate::marker::Marker;
use crate::noun::Noun;
use crate::scene::Scene;
use crate::{Key, Table};

/// What an argument or a particle says has become of the subject or, if there is one, the object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It moves: *ran **into the barn***, *put it **there***.
    Path,
    /// It changes: *went **pale***, *turned it **into gold***.
    Result,
}

/// What the argument model sees of a phrase. No feature depends on the verb's inflection.
#[derive(Clone, Debug)]
pub struct PhraseChoice {
    /// The first [`Self::GENERAL`] do not depend on the verb.
    pub features: [Key; 18],
}

impl PhraseChoice {
    /// How many of the features hold for any verb.
    pub const GENERAL: usize = 10;

    /// The feature that is the verb with the phrase's preposition or adverb, and nothing else.
    pub fn pair(&self) -> Key {
        self.features[Self::GENERAL]
    }

    /// The first column of the weights speaks for an argument.
    pub fn is_argument(&self, weights: Table<3>) -> bool {
        weights.score(&self.features)[0] > 0
    }

    /// The other two columns speak for a path and for a result.
    pub fn outcome(&self, weights: Table<3>) -> Option<Outcome> {
        match weights.score(&self.features) {
            [_, path, result] if path > result.max(0) => Some(Outcome::Path),
            [_, _, result] => (result > 0).then_some(Outcome::Result),
        }
    }
}

/// Where a phrase stands.
#[derive(Clone, Copy)]
enum Place {
    Fronted,
    AfterComma,
    AfterVerb,
    AfterObject,
    BeforeObject,
    Later,
}

/// Whether the model is asked about a dependent. The rest are adjuncts, unless the grammar says not.
pub fn is_open(sentence: &Sentence, verb: TokenId, dependent: &Dependent) -> bool {
    let is_place = |head| is_place_adverb(sentence.word(head));
    dependent.is_selectable()
        && match (dependent.function, dependent.head) {
            // Before the verb, only an adverb that was moved there: *where*, *here*.
            (Function::Adverb, Some(head)) => {
                head > verb || sentence[head].tag == Tag::Wrb || is_place(head)
            }
            // *Go this way*, *last all day*. Other nouns have mostly lost a preposition to the parser.
            (Function::Oblique, Some(head)) if dependent.marker.is_none() => {
                let lemma = sentence.lemma(head);
                is_place(head)
                    || matches!(lemma, "way" | "direction" | "place" | "door")
                    || (head > verb && TimeNoun::of(lemma) == Some(TimeNoun::Span))
            }
            _ => true,
        }
}

/// Whether a dependent is a measure that the tree calls an object. It stays one (*fell 5 percent*)
/// only if the verb selects it as such, and is otherwise an object again (*holds 5 percent*).
pub fn is_measured_object(sentence: &Sentence, dependent: &Dependent) -> bool {
    dependent.function == Function::Measure
        && dependent.head.is_some_and(|head| sentence[head].relation == Relation::Obj)
}

/// Whether an argument has the form of a path or a result.
pub fn may_be_outcome(dependent: &Dependent) -> bool {
    match dependent.marker.as_deref() {
        Some(marker) => {
            dependent.is_selectable() && (marker == "as" || Spatial::of(marker).is_some())
        }
        None => matches!(dependent.function, Function::Adverb | Function::Predicative),
    }
}

impl Scene<'_> {
    /// The choice for one of the clause's dependents, by its index.
    pub fn phrase_choice(&self, index: usize) -> PhraseChoice {
        let dependent = &self.clause.dependents[index];
        let lemma = self.lemma(dependent.head);
        let first = dependent.extent.map(|extent| extent.first).filter(|_| !dependent.implicit);
        let function = dependent.function as u8;
        // A phrase with no noun is known by its tag and its first word: *very well*, *how far*.
        let participant = self.participants.iter().find(|it| it.dependent == index);
        let tag = dependent.head.map_or(u8::MAX, |id| self.sentence[id].tag as u8);
        let (kind, class, form) = participant.map_or((tag, tag, 0), |it| {
            (it.noun.kind as u8, it.noun.class() as u8, it.noun.form as u8)
        });
        let (site, family, word) = match dependent.marker.as_deref() {
            Some(marker) => (Key::of(marker), Marker::of(marker) as u8, lemma),
            None if dependent.function == Function::Adverb => {
                let is_place = |id| is_place_adverb(self.sentence.word(id));
                let opener = self.lemma(first);
                let family = if dependent.head.is_some_and(is_place) {
                    Marker::Place
                } else {
                    Marker::Other
                };
                (lemma, family as u8, opener)
            }
            // Only the verb tells a measure from an object, so the unit is kept from the model.
            None if is_measured_object(self.sentence, dependent) => {
                (true.into(), u8::MAX, Key::default())
            }
            None => (Key::default(), Marker::Other as u8, lemma),
        };
        let facts = Facts {
            site: site.and(function),
            family: Key::from(family).and(function),
            word,
            kind,
            class,
            form,
            // A phrase that left its preposition behind is judged where it would have stood.
            place: match self.is_stranded(dependent) {
                true if self.has_object() => Place::AfterObject,
                true => Place::AfterVerb,
                false => self.place(first),
            },
            sureness: [0.6, 0.85].iter().filter(|&&least| dependent.confidence > least).count()
                as u8,
        };
        self.choice(facts)
    }

    /// The choice for the clause's particle, if it has one.
    pub fn particle_choice(&self) -> Option<PhraseChoice> {
        let particle = self.clause.particle?;
        let family = Key::from(u8::MAX);
        Some(self.choice(Facts {
            site: self.particle.and(family),
            family,
            word: Noun::facts(self.object).0,
            kind: 0,
            class: 0,
            form: 0,
            place: self.place(Some(particle)),
            sureness: 0,
        }))
    }

    fn choice(&self, facts: Facts) -> PhraseChoice {
        let Facts { site, family, word, kind, class, form, place, sureness } = facts;
        let place = place as u8;
        let (.., subject_class) = Noun::facts(self.subject);
        let (object_lemma, _, object_class) = Noun::facts(self.object);
        let verb = site.and(self.verb);
        let mut features = [
            site,
            site.and(word),
            site.and(kind).and(form),
            site.and(place).and(self.shape),
            site.and(class).and(object_class).and(place),
            site.and(self.particle).and(subject_class),
            site.and(object_lemma),
            family.and(place).and(sureness),
            family.and(kind),
            word,
            verb,
            verb.and(self.particle).and(self.complements()),
            verb.and(class),
            verb.and(word),
            verb.and(object_lemma),
            verb.and(place),
            family.and(self.verb).and(self.has_object()),
            self.verb.and(place).and(class),
        ];
        Key::number(&mut features);
        PhraseChoice { features }
    }

    /// Whether a phrase's preposition follows the verb and its noun does not: *who did she talk to?*
    pub fn is_stranded(&self, dependent: &Dependent) -> bool {
        let Some(marker) = dependent.marker.as_deref() else { return false };
        let is_at_start = |first| marker.starts_with(self.sentence.word(first));
        dependent.function == Function::Oblique
            && dependent.head.is_none_or(|head| head < self.clause.verb)
            && !dependent.extent.is_some_and(|extent| is_at_start(extent.first))
    }

    fn place(&self, first: Option<TokenId>) -> Place {
        let Some(first) = first.filter(|&first| first > self.clause.verb) else {
            return Place::Fronted;
        };
        let mut before = TokenId(first.0 - 1);
        if Some(before) == self.clause.particle {
            before.0 = before.0.saturating_sub(1);
        }
        let mut objects =
            self.clause.dependents.iter().filter(|it| it.function == Function::Object);
        match objects.find(|it| !it.implicit).and_then(|it| it.extent) {
            _ if self.sentence[before].tag == Tag::Comma => Place::AfterComma,
            Some(object) if object.last == before && before > self.clause.verb => {
                Place::AfterObject
            }
            Some(object) if object.first > first => Place::BeforeObject,
            _ if before == self.clause.verb => Place::AfterVerb,
            _ => Place::Later,
        }
    }
}

/// The facts about a phrase that its features are made of.
struct Facts {
    /// Its function, with its preposition or adverb.
    site: Key,
    /// Its function, with the family of that word.
    family: Key,
    word: Key,
    kind: u8,
    class: u8,
    form: u8,
    place: Place,
    /// How sure the tree is that it belongs to this verb, in three steps.
    sureness: u8,
}
