//! A clause's argument structure construction, from its arguments and their roles.
//!
//! The nine are Goldberg's (1995), as Kyle and Sung (2023) define them for whole texts.

use verbarium_syntax::{
    Aspect, Clause, Construction, Dependent, Function, Mood, NounClass, Phrase, Role, Sentence,
    Slot, Spatial, VerbForm, Voice,
};

use crate::argument::may_be_outcome;
use crate::scene::Scene;
use crate::{Outcome, Table};

impl Scene<'_> {
    /// The path or result that the clause's arguments or its particle give, the first if several do.
    pub(crate) fn outcome(&self, weights: Table<3>) -> Option<Outcome> {
        // These have their construction whatever the outcome.
        if self.clause.voice == Voice::Passive || self.clause.frame.objects() > 1 {
            return None;
        }
        let dependents = self.clause.dependents.iter().enumerate();
        let phrases = dependents.filter(|(_, it)| it.argument && may_be_outcome(it));
        let mut choices = phrases.map(|(index, _)| self.phrase_choice(index));
        choices
            .find_map(|choice| choice.outcome(weights))
            .or_else(|| self.particle_choice()?.outcome(weights))
    }
}

/// The construction of a clause whose dependents have their roles. A verb that only modifies a noun
/// or helps another verb has none.
pub(crate) fn of(
    sentence: &Sentence,
    clause: &Clause,
    outcome: Option<Outcome>,
) -> Option<Construction> {
    if clause.mood == Mood::Modifier || is_semi_modal(sentence, clause) {
        None
    } else if clause.copular {
        Some(Construction::Attributive)
    } else if clause.voice == Voice::Passive {
        Some(Construction::Passive)
    } else if clause.frame.objects() == 0 {
        Some(Core(clause).without_object(outcome))
    } else {
        Some(Core(clause).with_object(outcome))
    }
}

/// *Have to*, *have got to*, *be going to*, *used to* and *be supposed to*.
fn is_semi_modal(sentence: &Sentence, clause: &Clause) -> bool {
    let has_no_object = clause.voice == Voice::Passive || clause.frame.objects() == 0;
    has_no_object
        && Core(clause).has(Phrase::Inf)
        && match sentence.lemma(clause.verb) {
            "have" | "suppose" => true,
            "go" => clause.form == VerbForm::Ing,
            "get" => sentence.word(clause.verb) == "got",
            "use" => clause.form == VerbForm::Past,
            _ => false,
        }
}

/// A clause's arguments.
#[derive(Clone, Copy)]
struct Core<'a>(&'a Clause);

impl<'a> Core<'a> {
    fn without_object(self, outcome: Option<Outcome>) -> Construction {
        use Construction::*;
        let has_clause = self.reports() || self.controls();
        let acts = self.plays(0, Role::Agent) || self.plays(0, Role::Experiencer);
        let likens = self.slots().any(|slot| {
            matches!(slot.marker.as_deref(), Some("like" | "as" | "as if" | "as though"))
        });
        match outcome {
            // *Make sure that it shuts.*
            _ if self.has(Phrase::Adj) && self.reports() && acts => Transitive,
            _ if likens => Attributive,
            Some(Outcome::Result) => IntransitiveResultative,
            _ if self.has(Phrase::Adj) => Attributive,
            Some(Outcome::Path) => IntransitiveMotion,
            _ if self.ways().any(|way| way != Spatial::Place) => IntransitiveMotion,
            // *She seems to know; it appears that she knows.*
            _ if has_clause && self.0.aspect == Aspect::Stative && self.is_raising() => Attributive,
            // A clause or a prepositional object is the thing acted on: *want to go*, *look at it*.
            _ if has_clause
                || self.has(Phrase::Ing)
                || self.marked(Role::Theme).next().is_some() =>
            {
                Transitive
            }
            _ => Intransitive,
        }
    }

    fn with_object(self, outcome: Option<Outcome>) -> Construction {
        use Construction::*;
        match outcome {
            _ if self.0.frame.objects() > 1 => Ditransitive,
            _ if self.has(Phrase::Adj) => Resultative,
            _ if self.reports() || (self.controls() && self.plays(1, Role::Dative)) => Ditransitive,
            // *Made him leave* brings the event about, and *saw him leave* does not.
            _ if self.controls() && !self.plays(0, Role::Experiencer) => Resultative,
            Some(Outcome::Result) => Resultative,
            Some(Outcome::Path) => CausedMotion,
            // A transfer is motion to its recipient: *gave it to Ben*.
            _ if self.marked(Role::Dative).any(|it| it.1 == "to") => CausedMotion,
            _ if self.ways().next().is_some() => CausedMotion,
            _ => Transitive,
        }
    }

    fn slots(self) -> impl Iterator<Item = &'a Slot> {
        self.0.core_slots().skip(1).map(|(_, slot)| slot)
    }

    fn has(self, phrase: Phrase) -> bool {
        self.slots().any(|slot| slot.phrase == phrase)
    }

    /// Whether a complement is a finite clause or a quotation.
    fn reports(self) -> bool {
        self.has(Phrase::S) || self.has(Phrase::Quote)
    }

    /// Whether a complement is an infinitive or a gerund with no preposition.
    fn controls(self) -> bool {
        self.has(Phrase::Inf)
            || self.slots().any(|it| it.phrase == Phrase::Ing && it.marker.is_none())
    }

    /// Whether the subject is there for the complement's sake, as a theme or a bare *it*.
    fn is_raising(self) -> bool {
        self.plays(0, Role::Theme)
            || self.0.dependents.iter().any(|it| it.function == Function::Expletive)
    }

    fn plays(self, slot: u8, role: Role) -> bool {
        self.0.dependents.iter().any(|it| it.slot == Some(slot) && it.role == Some(role))
    }

    /// The prepositional arguments that have a role, with their prepositions.
    fn marked(self, role: Role) -> impl Iterator<Item = (&'a Dependent, &'a str)> {
        let arguments = self.0.dependents.iter().filter(|it| it.argument && it.is_selectable());
        let cast = arguments.filter(move |it| it.role == Some(role));
        cast.filter_map(|it| Some((it, it.marker.as_deref()?)))
    }

    /// The spatial senses of the locations. Someone that a thing is had from is no path.
    fn ways(self) -> impl Iterator<Item = Spatial> {
        let is_giver =
            |it: &Dependent, marker| marker == "from" && it.noun_class == Some(NounClass::Animate);
        let places = self.marked(Role::Location).filter(move |&(it, marker)| !is_giver(it, marker));
        places.filter_map(|(_, marker)| Spatial::of(marker))
    }
}
