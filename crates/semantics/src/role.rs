//! Thematic roles. Noun classes and positions say which are possible, and a linear model chooses.

use smallvec::SmallVec;
use verbarium_syntax::{NounClass, Role};

use crate::marker::Marker;
use crate::noun::Noun;
use crate::scene::{Participant, Position, Scene};
use crate::{Key, Kind, Table};

/// The answers, in the order of the model's columns. The last has no column and scores zero.
pub const ROLES: [Option<Role>; 7] = [
    Some(Role::Agent),
    Some(Role::Theme),
    Some(Role::Location),
    Some(Role::Instrument),
    Some(Role::Dative),
    Some(Role::Experiencer),
    None,
];

/// A set of [`ROLES`], with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roles(pub u8);

impl Roles {
    /// No role at all, as the only answer.
    pub const NONE: Self = Self(1 << (ROLES.len() - 1));

    /// The set of these roles.
    pub fn of(roles: &[Role]) -> Self {
        roles.iter().fold(Self(0), |set, &role| set.with(role, true))
    }

    /// Whether the set holds an answer.
    pub fn contains(self, role: Option<Role>) -> bool {
        self.0 & role.map_or(Self::NONE.0, |role| 1 << role as u8) != 0
    }

    fn with(self, role: Role, wanted: bool) -> Self {
        Self(self.0 | u8::from(wanted) << role as u8)
    }
}

/// The choice of a role for one dependent.
#[derive(Clone, Debug)]
pub struct RoleChoice {
    /// The dependent's index in its clause.
    pub dependent: usize,
    /// The kind of thing that it names.
    pub kind: Kind,
    /// The roles that it can have.
    pub possible: Roles,
    /// What the model sees. The first [`Self::GENERAL`] do not depend on the verb.
    pub features: [Key; 12],
}

impl RoleChoice {
    /// How many of the features hold for any verb.
    pub const GENERAL: usize = 6;

    /// The possible role with the best score.
    pub fn decide(&self, weights: Table<6>) -> Option<Role> {
        let is_settled = self.possible.0.is_power_of_two();
        let scores = if is_settled { [0; 6] } else { weights.score(&self.features) };
        let scores = scores.into_iter().chain([0]);
        let possible = ROLES.into_iter().zip(scores).filter(|it| self.possible.contains(it.0));
        possible.max_by_key(|&(_, score)| score)?.0
    }
}

impl Scene<'_> {
    /// A choice for each dependent that is a noun phrase.
    pub fn role_choices(&self) -> impl Iterator<Item = RoleChoice> {
        self.participants.iter().map(|participant| RoleChoice {
            dependent: participant.dependent,
            kind: participant.noun.kind,
            possible: self.possible_roles(participant),
            features: self.role_features(participant),
        })
    }

    /// The role of each noun phrase. Stuff that is the theme leaves the object as its location.
    pub(crate) fn roles(&self, weights: Table<6>) -> SmallVec<[Option<Role>; 6]> {
        let mut roles: SmallVec<_> = self.role_choices().map(|it| it.decide(weights)).collect();
        let mut cast = self.participants.iter().zip(&roles);
        if cast.any(|(it, &role)| role == Some(Role::Theme) && self.is_load(it)) {
            let cast = self.participants.iter().zip(&mut roles);
            cast.filter(|(it, _)| it.position == Position::Object)
                .for_each(|(_, role)| *role = Some(Role::Location));
        }
        roles
    }

    /// A copula says what or where its theme is: ***Ann** is **in the garden***.
    pub(crate) fn copular_roles(&self) -> SmallVec<[Option<Role>; 6]> {
        let role = |it: &Participant| match it.position {
            Position::Subject => Some(Role::Theme),
            Position::Oblique(Marker::Place | Marker::Goal | Marker::Path | Marker::Source) => {
                let is_tangible = !matches!(it.noun.class(), NounClass::Abstract | NounClass::Time);
                is_tangible.then_some(Role::Location)
            }
            _ => None,
        };
        self.participants.iter().map(role).collect()
    }

    fn possible_roles(&self, participant: &Participant) -> Roles {
        use Role::*;
        let Participant { position, noun, dependent, .. } = *participant;
        let is_argument = self.clause.dependents[dependent].argument;
        let animate = noun.class() == NounClass::Animate;
        let receives = animate || matches!(noun.kind, Kind::Unknown | Kind::Polity);
        let either = Roles::of(&[Theme, Location]);
        let roles = match position {
            Position::Subject if self.is_means(noun) => either.with(Instrument, true),
            Position::Subject if noun.kind.is_lifeless() && self.is_intransitive() => either,
            Position::Subject => either.with(Agent, true).with(Experiencer, receives),
            Position::Recipient => Roles::of(&[Dative]).with(Theme, !animate),
            // Stuff is what gets spread, unless something else is: *load the hay*.
            Position::Object
                if noun.kind == Kind::Substance && self.obliques().next().is_none() =>
            {
                Roles::of(&[Theme])
            }
            Position::Object if self.has_path() => Roles::of(&[Theme]),
            Position::Object => either.with(Dative, receives).with(Experiencer, animate),
            Position::Oblique(_) if noun.kind == Kind::Time && !is_argument => return Roles::NONE,
            _ if self.is_load(participant) => return Roles::of(&[Theme, Instrument]),
            Position::Oblique(Marker::To) if animate && self.has_object() => {
                Roles::of(&[Theme, Dative])
            }
            // The object is the theme already, so a thing that it goes to or from is not.
            Position::Oblique(Marker::To | Marker::Goal | Marker::Path | Marker::Source)
                if noun.kind.is_lifeless() && !receives && self.has_object() =>
            {
                Roles::of(&[Location])
            }
            Position::Oblique(Marker::To | Marker::For) => either.with(Dative, receives),
            Position::Oblique(Marker::With) if animate => {
                Roles::of(&[Dative]).with(Theme, is_argument)
            }
            Position::Oblique(Marker::With) if self.is_wielded(noun, is_argument) => {
                return Roles::of(&[Instrument]);
            }
            Position::Oblique(Marker::With) => Roles::of(&[Theme, Instrument]),
            Position::Oblique(Marker::By) => either.with(Instrument, true),
            Position::Oblique(_) => either,
        };
        // A being or a thing that the verb governs directly, or selects as a place, always has a role.
        let governed = match position {
            Position::Subject | Position::Recipient => true,
            Position::Object => self.is_simple(),
            Position::Oblique(Marker::To | Marker::Place | Marker::Path | Marker::Source) => {
                is_argument
            }
            Position::Oblique(_) => false,
        };
        let takes_part = governed && (animate || noun.kind.is_lifeless());
        if takes_part { roles } else { Roles(roles.0 | Roles::NONE.0) }
    }

    /// Whether an argument names a thing that something goes into or comes from.
    fn has_path(&self) -> bool {
        self.obliques().any(|it| {
            matches!(it.position, Position::Oblique(Marker::Goal | Marker::Source))
                && it.noun.kind.is_lifeless()
                && self.clause.dependents[it.dependent].argument
        })
    }

    /// Whether a phrase names stuff that can go into or come off the object: *load the cart with hay*.
    fn is_load(&self, &Participant { position, noun, .. }: &Participant) -> bool {
        let Position::Oblique(Marker::With | Marker::Of) = position else { return false };
        let Some(object) = self.noun(Position::Object) else { return false };
        let is_covered = object.kind != Kind::Substance
            && (object.kind.is_lifeless() || object.kind == Kind::Unknown);
        // Tools are cargo only for a container: *load the van with spades*, *dig it with spades*.
        let holds = match object.class() {
            NounClass::Place => noun.kind != Kind::Tool,
            class => class == NounClass::Container,
        };
        (is_covered && noun.kind == Kind::Substance)
            || (holds && noun.is_spread() && noun.kind.is_lifeless())
    }

    /// Whether a noun after *with* is used on the object. Someone may rather be given it.
    fn is_wielded(&self, noun: Noun, is_argument: bool) -> bool {
        let Some(object) = self.noun(Position::Object) else { return false };
        match noun.kind {
            Kind::Tool => {
                !is_argument || (object.class() != NounClass::Animate && !noun.is_spread())
            }
            Kind::Object | Kind::Vessel => !is_argument && object.class() != NounClass::Abstract,
            _ => false,
        }
    }

    /// Whether a subject may act on something without a will, as the paper's hammer does. PropBank
    /// calls that an agent. The less like a tool it is, the more tangible its object must be.
    fn is_means(&self, subject: Noun) -> bool {
        let Some(object) = self.noun(Position::Object) else { return false };
        let tangible = !matches!(object.class(), NounClass::Abstract | NounClass::Time);
        match subject.kind {
            Kind::Tool | Kind::Force => true,
            Kind::Event => tangible,
            Kind::Act => object.kind.is_lifeless(),
            kind => kind.is_lifeless() && tangible,
        }
    }

    fn role_features(&self, participant: &Participant) -> [Key; 12] {
        let Participant { position, noun, preposition, .. } = *participant;
        let (kind, class, form) = (noun.kind as u8, noun.class() as u8, noun.form as u8);
        // An oblique's role turns on the object, and the other roles on an oblique.
        let (neighbour, marker) = match position {
            Position::Oblique(_) => (self.noun(Position::Object), Key::default()),
            _ => {
                let is_with = |it: &&Participant| it.position == Position::Oblique(Marker::With);
                let oblique = self.obliques().find(is_with).or_else(|| self.obliques().next());
                (oblique.map(|it| it.noun), oblique.map(|it| it.preposition).unwrap_or_default())
            }
        };
        let neighbour_class = neighbour.map_or(u8::MAX, |noun| noun.class() as u8);
        let spread =
            u8::from(noun.is_spread()) << 1 | u8::from(neighbour.is_some_and(Noun::is_spread));
        let family = Key::from(position.code());
        let site = preposition.and(family);
        let verb = site.and(self.verb);
        let is_argument = self.clause.dependents[participant.dependent].argument;
        let mut features = [
            site.and(kind),
            site.and(noun.lemma),
            site.and(self.shape).and(class),
            site.and(class).and(spread).and(marker).and(neighbour_class),
            site.and(is_argument).and(self.is_fronted(participant)).and(marker),
            family.and(kind).and(form).and(self.is_load(participant)),
            verb,
            verb.and(self.particle).and(self.complements()),
            verb.and(marker).and(neighbour_class),
            verb.and(self.next_word),
            verb.and(kind).and(self.complements()),
            family.and(self.verb).and(class).and(is_argument),
        ];
        Key::number(&mut features);
        features
    }
}
