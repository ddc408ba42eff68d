//! What a child would see in the scene: kinds of thing, their roles, and the shape of the event.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// The kind of thing that a noun phrase names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum NounClass {
    /// A person, an animal or a group of them.
    Animate,
    /// A tool or a weapon.
    Instrument,
    /// A region, a building or a surface.
    Place,
    /// A vessel or a vehicle.
    Container,
    /// Stuff, such as hay or paint.
    Substance,
    /// Any other physical object.
    Thing,
    /// A moment or a period.
    Time,
    /// An idea, an event or a quantity.
    Abstract,
    /// A word such as *it* or *that*, which does not say.
    Unknown,
}

/// A thematic role, as Webster and Marcus use them, or an experiencer, which their verbs lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    /// The one who acts.
    Agent,
    /// What moves, changes or is acted on.
    Theme,
    /// Where the theme is, comes from or ends up.
    Location,
    /// What the act is done with.
    Instrument,
    /// The one who receives.
    Dative,
    /// The one who knows, feels, perceives or has something, without acting.
    Experiencer,
}

/// Whether a clause reports a state or an event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Aspect {
    /// *Ann knows French.*
    Stative,
    /// *Ann is learning French.*
    #[default]
    Dynamic,
}

/// Whether a verb and its dependents give a built-in end, whatever the tense and aspect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Telicity {
    /// *Ann ate the pear.*
    Telic,
    /// *Ann walked; Ann knows French.*
    #[default]
    Atelic,
}
