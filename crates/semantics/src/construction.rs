//! A clause's argument structure construction, from its arguments and their roles.
//!
//! The nine are Goldberg's (1995), as Kyle and Sung (2023) define them for whole texts.

use verbarium_syntax::{Clause, Construction, Function, Mood, Phrase, Role, VerbForm, Voice};

use crate::scene::Scene;
use crate::{Outcome, Table};

impl Scene<'_> {
    /// The path or result that the clause's arguments or its particle give, the first if several do.
    pub(crate) fn outcome(&self, weights: Table<3>) -> Option<Outcome> {
        let dependents = self.clause.dependents.iter().enumerate();
        let phrases = dependents.filter(|(_, it)| {
            it.argument && (it.is_selectable() || it.function == Function::Predicative)
        });
        let mut choices = phrases.map(|(index, _)| self.phrase_choice(index));
        choices
            .find_map(|choice| choice.outcome(weights))
            .or_else(|| self.particle_choice()?.outcome(weights))
    }
}

/// The construction of a clause whose dependents have their roles.
pub(crate) fn of(clause: &Clause, outcome: Option<Outcome>) -> Option<Construction> {
    use Construction::*;
    if clause.mood == Mood::Modifier {
        return (clause.form == VerbForm::Participle).then_some(Passive);
    } else if clause.copular {
        return Some(Attributive);
    } else if clause.voice == Voice::Passive {
        return Some(Passive);
    }

    let complements = clause.core_slots().skip(1).map(|(_, slot)| slot);
    let has = |phrase| complements.clone().any(|slot| slot.phrase == phrase);
    let plays = |slot, role| {
        clause.dependents.iter().any(|it| (it.slot, it.role) == (Some(slot), Some(role)))
    };
    let selects = |role| {
        (clause.dependents.iter())
            .any(|it| it.is_selectable() && it.argument && it.role == Some(role))
    };
    let says = has(Phrase::S) || has(Phrase::Quote);
    let controls = complements.clone().any(|slot| {
        slot.phrase == Phrase::Inf || (slot.phrase == Phrase::Ing && slot.marker.is_none())
    });
    Some(match (clause.frame.objects(), outcome) {
        (0, Some(Outcome::Result)) => IntransitiveResultative,
        (0, _) if has(Phrase::Adj) => Attributive,
        (0, Some(Outcome::Path)) => IntransitiveMotion,
        // A clause or a prepositional object is the thing acted on: *think so*, *look at it*.
        (0, _) if says || controls || has(Phrase::Ing) || selects(Role::Theme) => Transitive,
        (0, _) => Intransitive,
        (2.., _) => Ditransitive,
        _ if has(Phrase::Adj) => Resultative,
        _ if says || (controls && plays(1, Role::Dative)) => Ditransitive,
        // *Made him leave* brings the event about, and *saw him leave* does not.
        _ if controls && !plays(0, Role::Experiencer) => Resultative,
        (_, Some(Outcome::Result)) => Resultative,
        (_, Some(Outcome::Path)) => CausedMotion,
        _ => Transitive,
    })
}
