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

/// Choices that are yet to be made, each with its participant's place in the scene.
pub(crate) type RoleChoices = SmallVec<[(usize, RoleChoice); 4]>;

impl RoleChoice {
    /// How many of the features hold for any verb.
    pub const GENERAL: usize = 6;

    /// The possible role with the best score, the later of two that tie.
    fn decide(&self, weights: Table<6>) -> Option<Role> {
        let scores = weights.score(&self.features).into_iter().chain([0]);
        let ranks = (0..).zip(scores).map(|(place, score)| match self.possible.0 >> place & 1 {
            1 => i32::from(score) * 8 + place,
            _ => i32::MIN,
        });
        ROLES[ranks.fold(i32::MIN, i32::max) as usize % 8]
    }
}

impl Scene<'_> {
    /// A choice for each dependent that is a noun phrase.
    pub fn role_choices(&self) -> impl Iterator<Item = RoleChoice> {
        let next_word = self.next_word();
        self.participants
            .iter()
            .map(move |it| self.role_choice(it, self.possible_roles(it), next_word))
    }

    /// Gives a role to each noun phrase that can have only one. The others' choices are listed for
    /// [`Scene::cast`], and their weights are sent for.
    pub(crate) fn prepare_cast(&mut self, weights: Table<6>, choices: &mut RoleChoices) {
        if self.clause.copular {
            return self.participants.iter_mut().for_each(|it| it.role = copular_role(it));
        }
        let next_word = self.next_word();
        for place in 0..self.participants.len() {
            let participant = &self.participants[place];
            match self.possible_roles(participant) {
                Roles(only) if only.is_power_of_two() => {
                    self.participants[place].role = ROLES[only.ilog2() as usize];
                }
                possible => {
                    let choice = self.role_choice(participant, possible, next_word);
                    weights.prefetch(&choice.features);
                    choices.push((place, choice));
                }
            }
        }
    }

    /// Gives each of the other noun phrases its role.
    pub(crate) fn cast(&mut self, weights: Table<6>, choices: &RoleChoices) {
        for (place, choice) in choices {
            self.participants[*place].role = choice.decide(weights);
        }
        // Stuff that is the theme leaves the object as its location.
        let is_loaded = |it: &Participant| self.is_load(it) && it.role == Some(Role::Theme);
        if self.participants.iter().any(is_loaded) {
            let objects = self.participants.iter_mut().filter(|it| it.position == Position::Object);
            objects.for_each(|object| object.role = Some(Role::Location));
        }
    }

    fn possible_roles(&self, participant: &Participant) -> Roles {
        use Role::*;
        let Participant { position, noun, is_argument, .. } = *participant;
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
                && it.is_argument
        })
    }

    /// Whether a phrase names stuff that can go into or come off the object: *load the cart with hay*.
    fn is_load(&self, &Participant { position, noun, .. }: &Participant) -> bool {
        let Position::Oblique(Marker::With | Marker::Of) = position else { return false };
        let Some(object) = self.object else { return false };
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
        let Some(object) = self.object else { return false };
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
        let Some(object) = self.object else { return false };
        let tangible = object.kind.is_tangible();
        match subject.kind {
            Kind::Tool | Kind::Force => true,
            Kind::Event => tangible,
            Kind::Act => object.kind.is_lifeless(),
            kind => kind.is_lifeless() && tangible,
        }
    }

    fn role_choice(
        &self,
        participant: &Participant,
        possible: Roles,
        next_word: Key,
    ) -> RoleChoice {
        let Participant { position, noun, preposition, is_argument, is_fronted, .. } = *participant;
        let (kind, class, form) = (noun.kind as u8, noun.class() as u8, noun.form as u8);
        // An oblique's role turns on the object, and the other roles on an oblique.
        let (neighbour, marker) = match position {
            Position::Oblique(_) => (self.object, Key::default()),
            _ => {
                let is_with = |it: &&Participant| it.position == Position::Oblique(Marker::With);
                let oblique = self.obliques().find(is_with).or_else(|| self.obliques().next());
                (oblique.map(|it| it.noun), oblique.map(|it| it.preposition).unwrap_or_default())
            }
        };
        let (.., neighbour_class) = Noun::facts(neighbour);
        let spread =
            u8::from(noun.is_spread()) << 1 | u8::from(neighbour.is_some_and(Noun::is_spread));
        let family = Key::from(position.code());
        let site = preposition.and(family);
        let verb = site.and(self.verb);
        let mut features = [
            site.and(kind),
            site.and(noun.lemma),
            site.and(self.shape).and(class),
            site.and(class).and(spread).and(marker).and(neighbour_class),
            site.and(is_argument).and(is_fronted).and(marker),
            family.and(kind).and(form).and(self.is_load(participant)),
            verb,
            verb.and(self.particle).and(self.complements()),
            verb.and(marker).and(neighbour_class),
            verb.and(next_word),
            verb.and(kind).and(self.complements()),
            family.and(self.verb).and(class).and(is_argument),
        ];
        Key::number(&mut features);
        RoleChoice { dependent: participant.dependent, kind: noun.kind, possible, features }
    }
}

/// A copula says what or where its theme is: ***Ann** is **in the garden***.
fn copular_role(participant: &Participant) -> Option<Role> {
    match participant.position {
        Position::Subject => Some(Role::Theme),
        Position::Oblique(Marker::Place | Marker::Goal | Marker::Path | Marker::Source) => {
            participant.noun.kind.is_tangible().then_some(Role::Location)
        }
        _ => None,
    }
}
