//! From PropBank's function tags and VerbNet's names to our roles.

use verbarium_semantics::{RoleChoice, Roles};
use verbarium_syntax::Role::{self, Agent, Dative, Experiencer, Instrument, Location, Theme};
use verbarium_syntax::{Dependent, NounClass, Spatial};

use super::propbank::{Argument, Meaning, Predicate};

/// A labelled noun phrase.
#[derive(Clone, Copy)]
struct Phrase<'a> {
    marker: Option<&'a str>,
    is_animate: bool,
    /// Whether it is a thing or stuff after *with*.
    is_means: bool,
    /// Whether it is a thing after a preposition of place.
    is_place: bool,
    can_receive: bool,
}

/// The roles that an argument admits. A subject or object that can have none of them is a theme.
pub fn roles(
    argument: &Argument,
    dependent: &Dependent,
    choice: &RoleChoice,
    is_state: bool,
) -> Roles {
    let marker = dependent.marker.as_deref();
    let phrase = Phrase {
        marker,
        is_animate: choice.kind.class() == NounClass::Animate,
        is_means: marker == Some("with") && choice.kind.is_lifeless(),
        is_place: marker.and_then(Spatial::of) == Some(Spatial::Place) && choice.kind.is_lifeless(),
        can_receive: choice.possible.contains(Some(Dative)),
    };
    let roles = match argument.meaning.as_deref() {
        Some(meaning) if dependent.slot == Some(0) => {
            phrase.subject(argument.name(), meaning, is_state)
        }
        Some(meaning) => phrase.complement(meaning),
        None => phrase.by_label(argument.name()),
    };
    let roles = if roles.is_empty() { Roles::NONE } else { Roles::of(roles) };
    let is_possible = roles.0 & choice.possible.0 != 0;
    if is_possible || dependent.is_selectable() { roles } else { Roles::of(&[Theme]) }
}

/// Whether something is perceived. Hearing a shot is an event but no act, unlike examining a place
/// or studying a topic.
pub fn has_stimulus(predicate: &Predicate) -> bool {
    let mut meanings = predicate.arguments.iter().filter_map(|it| it.meaning.as_ref());
    meanings
        .any(|it| it.function == "PPT" && it.is(&["stimulus"]) && !it.is(&["location", "topic"]))
}

impl Phrase<'_> {
    /// An active subject, or a passive's *by*-phrase. VerbNet often names both an agent and something
    /// else, for different uses of one sense; whether the clause is a state then chooses.
    fn subject(self, name: &str, meaning: &Meaning, is_state: bool) -> &'static [Role] {
        let is_inactive = is_state || !meaning.is(&["agent", "cause", "causer"]);
        let holds = meaning.is(&["pivot"]) && !meaning.is(&["cause"]) && is_inactive;
        let feels = meaning.is(&["experiencer"]) && !meaning.is(&["patient", "theme"]);
        match meaning.function.as_str() {
            _ if (feels && is_inactive) || (holds && self.is_animate) => &[Experiencer],
            _ if holds => &[Theme],
            "PAG" if feels => &[Agent, Experiencer, Instrument],
            "PAG" if self.is_animate && is_state && meaning.verbnet.is_empty() => &[Experiencer],
            "PAG" | "CAU" | "SE1" => &[Agent, Instrument],
            "PPT" if self.is_animate && !is_state && moves_itself(name, meaning) => &[Agent],
            "PPT" => &[Theme],
            "GOL" | "LOC" | "DIR" => &[Location],
            _ => &[],
        }
    }

    fn complement(self, meaning: &Meaning) -> &'static [Role] {
        let is_object = self.marker.is_none();
        let is_end = meaning.is(&["destination"]);
        match meaning.function.as_str() {
            _ if is_object && self.is_animate && meaning.verbnet == ["experiencer"] => {
                &[Experiencer]
            }
            _ if self.marker == Some("with") && meaning.is(&["instrument"]) => &[Instrument],
            "PPT" if is_end && !meaning.is(&["theme", "patient"]) => &[Location],
            "PPT" | "PAG" => &[Theme],
            "GOL" | "DIR" | "LOC" | "SRC" => self.place(meaning),
            "PRD" if !is_object && (is_end || meaning.is(&["trajectory"])) => &[Location],
            "PRD" if self.is_place => &[Location],
            "MNR" if self.is_means => &[Instrument],
            _ => &[],
        }
    }

    fn place(self, meaning: &Meaning) -> &'static [Role] {
        let is_goal = meaning.function == "GOL";
        let is_site = meaning.is(&["destination", "source", "goal"]);
        match self.marker {
            // *Spread it with jam* has the numbers of *spread jam on it*, the other way round.
            _ if self.is_means => &[Theme],
            _ if is_goal
                && self.can_receive
                && meaning.is(&["recipient", "beneficiary", "experiencer"]) =>
            {
                &[Dative]
            }
            // What is hit is a goal to PropBank, but it is acted on.
            None if meaning.is(&["theme"]) && !is_site => &[Theme],
            Some("to") if self.is_animate => &[Dative, Location],
            _ if self.is_animate && meaning.verbnet.is_empty() => &[Dative, Location],
            _ => &[Location],
        }
    }

    /// An adjunct, or an argument of a verb that the frame files lack.
    fn by_label(self, name: &str) -> &'static [Role] {
        match (name, self.marker) {
            ("ARGM-GOL" | "ARGM-DIR", Some("to" | "for")) if self.is_animate => &[Dative, Location],
            ("ARGM-LOC" | "ARGM-DIR" | "ARGM-GOL", _) => &[Location],
            ("ARGM-MNR", _) if self.is_means => &[Instrument],
            ("ARG0", _) => &[Agent],
            ("ARG1", _) => &[Theme],
            _ => &[],
        }
    }
}

/// PropBank and VerbNet call a walker a theme. Webster and Marcus call it an agent.
fn moves_itself(name: &str, meaning: &Meaning) -> bool {
    let is_mover = ["motion", "mov"].iter().any(|word| meaning.description.contains(word));
    let is_willing = name == "ARG0" || meaning.is(&["agent"]);
    is_mover || (is_willing && !meaning.is(&["patient", "stimulus"]))
}
