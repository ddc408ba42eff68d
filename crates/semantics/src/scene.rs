//! A clause as the paper's child would see it: who and what takes part, and in which position.

use smallvec::SmallVec;
use verbarium_syntax::{Clause, Dependent, Function, Mood, Phrase, Role, Sentence, TokenId, Voice};

use crate::marker::Marker;
use crate::noun::{Noun, Setting};
use crate::{Key, Kind, Table};

/// Bits of a scene's shape.
const OBJECT: u8 = 1;
const PASSIVE: u8 = 32;

/// What the models see of one clause.
#[derive(Debug)]
pub struct Scene<'a> {
    pub(crate) sentence: &'a Sentence,
    pub(crate) clause: &'a Clause,
    /// The verb's lemma.
    pub(crate) verb: Key,
    pub(crate) particle: Key,
    /// The kinds of complement, prepositional ones aside, and the voice.
    pub(crate) shape: u8,
    pub(crate) participants: Participants,
    /// The nouns of the first subject and the first object among them.
    pub(crate) subject: Option<Noun>,
    pub(crate) object: Option<Noun>,
}

type Participants = SmallVec<[Participant; 6]>;

/// A dependent that is a noun phrase.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Participant {
    /// Its index among the clause's dependents.
    pub dependent: usize,
    pub position: Position,
    pub noun: Noun,
    /// Its preposition, if it is an oblique.
    pub preposition: Key,
    pub is_argument: bool,
    /// Whether it stands before the verb.
    pub is_fronted: bool,
    /// Its role, once the scene is [cast](Scene::cast).
    pub role: Option<Role>,
}

/// A noun phrase's position in the active clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Position {
    Subject,
    Object,
    /// The first of two objects.
    Recipient,
    Oblique(Marker),
}

impl Position {
    pub fn code(self) -> u8 {
        match self {
            Self::Subject => 0,
            Self::Object => 1,
            Self::Recipient => 2,
            Self::Oblique(marker) => 3 + marker as u8,
        }
    }
}

impl<'a> Scene<'a> {
    /// Reads a clause, with noun classes from this table.
    #[inline(always)]
    pub fn new(nouns: Table<2>, sentence: &'a Sentence, clause: &'a Clause) -> Self {
        let mut scene = Self {
            sentence,
            clause,
            verb: Key::of(sentence.lemma(clause.verb)),
            particle: clause.particle.map(|id| Key::of(sentence.word(id))).unwrap_or_default(),
            shape: shape(clause),
            participants: Participants::new(),
            subject: None,
            object: None,
        };
        scene.read_participants(nouns);
        scene
    }

    fn read_participants(&mut self, nouns: Table<2>) {
        let Self { sentence, clause, .. } = *self;
        for (index, dependent) in clause.dependents.iter().enumerate() {
            let Some((position, preposition)) = position(clause, dependent) else { continue };
            let setting = match position {
                Position::Subject | Position::Recipient => Setting::Actor,
                Position::Object => Setting::Undergoer,
                Position::Oblique(marker) => Setting::After(marker),
            };
            let noun = match dependent.referent(sentence) {
                Some(head) => Noun::read(nouns, sentence, head, setting),
                None if position == Position::Subject && clause.mood == Mood::Imperative => {
                    Noun::unspoken(Kind::Person)
                }
                None => Noun::unspoken(Kind::Unknown),
            };
            match position {
                Position::Subject => self.subject = self.subject.or(Some(noun)),
                Position::Object => self.object = self.object.or(Some(noun)),
                _ => {}
            }
            self.participants.push(Participant {
                dependent: index,
                position,
                noun,
                preposition: preposition.map(Key::of).unwrap_or_default(),
                is_argument: dependent.argument,
                is_fronted: dependent.head.is_some_and(|head| head < clause.verb),
                role: None,
            });
        }
    }

    pub(crate) fn into_participants(self) -> Participants {
        self.participants
    }

    /// The lemma of the word after the verb.
    pub(crate) fn next_word(&self) -> Key {
        self.lemma(self.sentence.ids().nth(self.clause.verb.index() + 1))
    }

    /// The lemma of a token that may be absent.
    pub(crate) fn lemma(&self, id: Option<TokenId>) -> Key {
        id.map(|id| Key::of(self.sentence.lemma(id))).unwrap_or_default()
    }

    /// The obliques that follow the verb.
    pub(crate) fn obliques(&self) -> impl Iterator<Item = &Participant> {
        let participants = self.participants.iter();
        participants.filter(|it| matches!(it.position, Position::Oblique(_)) && !it.is_fronted)
    }

    /// Whether the verb has no complement but prepositional ones.
    pub(crate) fn is_intransitive(&self) -> bool {
        self.shape == 0
    }

    /// Whether the verb has no clause or predicative among its complements.
    pub(crate) fn is_simple(&self) -> bool {
        self.shape & !(OBJECT | PASSIVE) == 0
    }

    pub(crate) fn has_object(&self) -> bool {
        self.shape & OBJECT != 0
    }

    /// The kinds of complement, whatever the voice.
    pub(crate) fn complements(&self) -> u8 {
        self.shape & !PASSIVE
    }
}

/// The position of a dependent that is a noun phrase, and its preposition if it is an oblique.
fn position<'a>(
    clause: &'a Clause,
    dependent: &'a Dependent,
) -> Option<(Position, Option<&'a str>)> {
    use Function::*;
    let oblique = |preposition: Option<&'a str>| {
        (Position::Oblique(Marker::of(preposition.unwrap_or_default())), preposition)
    };
    let slot = dependent.slot.and_then(|slot| clause.frame.slots.get(usize::from(slot)));
    Some(match (dependent.function, dependent.slot) {
        (Subject | Oblique, Some(0)) => (Position::Subject, None),
        (Oblique, _) => oblique(dependent.marker.as_deref()),
        // *The bed was slept in.*
        (Subject, _) if slot.is_some_and(|slot| slot.phrase == Phrase::Pp) => {
            oblique(slot?.marker.as_deref())
        }
        (Subject | Object | IndirectObject, Some(1)) if clause.frame.objects() > 1 => {
            (Position::Recipient, None)
        }
        (Subject | Object | IndirectObject, _) => (Position::Object, None),
        _ => return None,
    })
}

fn shape(clause: &Clause) -> u8 {
    let complements = clause.frame.complements().iter().map(|slot| match slot.phrase {
        Phrase::Pp | Phrase::Adv | Phrase::Ext => 0,
        Phrase::Ing if slot.marker.is_some() => 0,
        Phrase::Np => OBJECT,
        Phrase::S | Phrase::Quote => 2,
        Phrase::Inf => 4,
        Phrase::Ing => 8,
        Phrase::Adj => 16,
    });
    let passive = if clause.voice == Voice::Passive { PASSIVE } else { 0 };
    complements.fold(passive, |shape, bit| shape | bit)
}
