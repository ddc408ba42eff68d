//! Why a clause could not have gone the other way.

use strum::{EnumMessage, IntoStaticStr};

/// Why a clause that has the form of a variant is left out. Each one's comment is shown to users.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumMessage, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    /// words are missing
    CutOff,
    /// it fits both patterns
    BothVariants,
    /// it is passive, as in "was given a pear"
    Passive,
    /// a participant is not spoken in the clause
    Unspoken,
    /// a phrase is moved away, as in "what Ann gave Ben"
    Extraction,
    /// the verb has a further complement or a particle
    Complement,
    /// the order is a third one, as in "gave to Ben a pear"
    Order,
    /// nobody receives anything, as in "brings the total to ten"
    NoRecipient,
    /// a participant is an amount or a place, as in "lost ten cents", "left the town"
    NoPatient,
    /// the noun is bare and belongs with the verb, as in "gave rise to", "took place"
    Idiom,
    /// the object is a personal pronoun, as in "took it back"
    Pronoun,
    /// the particle opens a phrase, as in "took Ben right back", "back to York"
    ParticlePhrase,
    /// the clause is quoted, or the verb is an aside, as in "It rained, I think"
    Parenthetical,
    /// the embedded clause is no statement with a subject
    NoStatement,
    /// the object refers back to the subject, as in "shook her head"
    Reflexive,
    /// the subject is shared with another verb, as in "took it and left"
    SharedSubject,
    /// the verb does not take both variants
    Verb,
    /// the reading of the clause is in doubt
    Doubtful,
}

impl Reason {
    /// What it means, with an example.
    pub fn description(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }
}
