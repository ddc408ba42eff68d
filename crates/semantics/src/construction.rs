//! A clause's argument structure construction, from its arguments and their roles.
//!
//! The nine are Goldberg's (1995), as Kyle and Sung (2023) define them for whole texts.

use verbarium_syntax::{
    Aspect, Construction, Function, Mood, NounClass, Phrase, Role, Spatial, VerbForm, Voice,
};

use crate::argument::may_be_outcome;
use crate::scene::{Participant, Position, Scene};
use crate::{Outcome, Semantics, Table};

/// What the slots of a core frame hold, objects aside.
#[derive(Clone, Copy, Default)]
struct Complements {
    predicative: bool,
    /// A finite clause or a quotation.
    report: bool,
    infinitive: bool,
    /// An infinitive, or a gerund with no preposition.
    controlled: bool,
    gerund: bool,
    /// A phrase or clause after *like* or *as*.
    likeness: bool,
}

impl Scene<'_> {
    /// The construction of a scene that is cast. A verb that only modifies a noun or helps another
    /// verb has none.
    pub(crate) fn construction(&self, semantics: &Semantics) -> Option<Construction> {
        let (clause, has) = (self.clause, self.core_complements());
        if clause.mood == Mood::Modifier || (has.infinitive && self.is_semi_modal()) {
            return None;
        }
        Some(match clause.frame.objects() {
            _ if clause.copular => Construction::Attributive,
            _ if clause.voice == Voice::Passive => Construction::Passive,
            0 => self.without_object(has, semantics),
            1 => self.with_object(has, semantics),
            _ => Construction::Ditransitive,
        })
    }

    fn without_object(&self, has: Complements, semantics: &Semantics) -> Construction {
        use Construction::*;
        let has_clause = has.report || has.controlled;
        let subject = self.role_of(Position::Subject);
        let acts = matches!(subject, Some(Role::Agent | Role::Experiencer));
        // *She seems to know; it appears that she knows.*
        let raises = || {
            let mut dependents = self.clause.dependents.iter();
            (subject == Some(Role::Theme)
                || dependents.any(|it| it.function == Function::Expletive))
                && self.aspect(semantics.aspect).0 == Aspect::Stative
        };
        match self.outcome(semantics.arguments) {
            // *Make sure that it shuts.*
            _ if has.predicative && has.report && acts => Transitive,
            _ if has.likeness => Attributive,
            Some(Outcome::Result) => IntransitiveResultative,
            _ if has.predicative => Attributive,
            Some(Outcome::Path) => IntransitiveMotion,
            _ if self.ways().any(|way| way != Spatial::Place) => IntransitiveMotion,
            _ if has_clause && raises() => Attributive,
            // A clause or a prepositional object is the thing acted on: *want to go*, *look at it*.
            _ if has_clause || has.gerund || self.marked(Role::Theme).next().is_some() => {
                Transitive
            }
            _ => Intransitive,
        }
    }

    fn with_object(&self, has: Complements, semantics: &Semantics) -> Construction {
        use Construction::*;
        if has.predicative {
            return Resultative;
        }
        if has.report || (has.controlled && self.role_of(Position::Object) == Some(Role::Dative)) {
            return Ditransitive;
        }
        // *Made him leave* brings the event about, and *saw him leave* does not.
        if has.controlled && self.role_of(Position::Subject) != Some(Role::Experiencer) {
            return Resultative;
        }
        match self.outcome(semantics.arguments) {
            Some(Outcome::Result) => Resultative,
            Some(Outcome::Path) => CausedMotion,
            // A transfer is motion to its recipient: *gave it to Ben*.
            None if self.marked(Role::Dative).any(|it| it.1 == "to") => CausedMotion,
            None if self.ways().next().is_some() => CausedMotion,
            None => Transitive,
        }
    }

    /// The path or result that the clause's arguments or its particle give, the first if several do.
    fn outcome(&self, weights: Table<3>) -> Option<Outcome> {
        let dependents = self.clause.dependents.iter().enumerate();
        let mut phrases = dependents.filter(|(_, it)| it.argument && may_be_outcome(it));
        phrases
            .find_map(|(index, _)| self.phrase_choice(index).outcome(weights))
            .or_else(|| self.particle_choice()?.outcome(weights))
    }

    /// Whether a verb that has an infinitive is that of *have to*, *have got to*, *be going to*,
    /// *used to* or *be supposed to*.
    fn is_semi_modal(&self) -> bool {
        let Self { sentence, clause, .. } = self;
        (clause.voice == Voice::Passive || !self.has_object())
            && match sentence.lemma(clause.verb) {
                "have" | "suppose" => true,
                "go" => clause.form == VerbForm::Ing,
                "get" => sentence.word(clause.verb) == "got",
                "use" => clause.form == VerbForm::Past,
                _ => false,
            }
    }

    fn core_complements(&self) -> Complements {
        let mut has = Complements::default();
        for (_, slot) in self.clause.core_slots().skip(1) {
            let (phrase, marker) = (slot.phrase, slot.marker.as_deref());
            has.predicative |= phrase == Phrase::Adj;
            has.report |= matches!(phrase, Phrase::S | Phrase::Quote);
            has.infinitive |= phrase == Phrase::Inf;
            has.controlled |= matches!((phrase, marker), (Phrase::Inf, _) | (Phrase::Ing, None));
            has.gerund |= phrase == Phrase::Ing;
            has.likeness |= matches!(marker, Some("like" | "as" | "as if" | "as though"));
        }
        has
    }

    fn role_of(&self, position: Position) -> Option<Role> {
        self.participants.iter().find(|it| it.position == position)?.role
    }

    /// The prepositional arguments that have a role, with their prepositions.
    fn marked(&self, role: Role) -> impl Iterator<Item = (&Participant, &str)> {
        let cast = self.participants.iter().filter(move |it| {
            matches!(it.position, Position::Oblique(_)) && it.is_argument && it.role == Some(role)
        });
        cast.filter_map(|it| Some((it, self.clause.dependents[it.dependent].marker.as_deref()?)))
    }

    /// The spatial senses of the locations. Someone that a thing is had from is no path.
    fn ways(&self) -> impl Iterator<Item = Spatial> {
        let is_giver =
            |it: &Participant, marker| marker == "from" && it.noun.class() == NounClass::Animate;
        let places = self.marked(Role::Location).filter(move |&(it, marker)| !is_giver(it, marker));
        places.filter_map(|(_, marker)| Spatial::of(marker))
    }
}
