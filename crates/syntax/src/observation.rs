//! What one clause shows of Webster and Marcus's features.

use std::fmt;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::{Clause, Dependent, Frame, Function, Mood, NounClass, Phrase, Role};

/// One of Webster and Marcus's nine features, or of the five for richer complements that their
/// section 3 hopes for. Its name as a string is the name of its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Feature {
    /// Takes an object.
    Obj,
    /// Takes an agent.
    Agt,
    /// Takes a theme.
    Theme,
    /// The theme appears as the object.
    Tao,
    /// Takes a location.
    Loc,
    /// Takes an instrument.
    Inst,
    /// Takes a dative.
    Dat,
    /// The theme appears as a chômeur: neither subject nor object.
    Tac,
    /// The subject is an instrument.
    InstAsSubj,
    /// Takes a finite clause.
    Clause,
    /// Takes an infinitive.
    Infinitive,
    /// Takes an *-ing* clause.
    Gerund,
    /// Takes a quotation.
    Quotation,
    /// Takes a predicative.
    Predicative,
}

impl Feature {
    /// The nine, in the order of the paper's Figure 1.
    pub const ALL: [Self; 9] = *Self::VARIANTS.first_chunk().expect("there are nine features");

    /// The five for richer complements.
    pub const COMPLEMENTS: [Self; 5] = *Self::VARIANTS.last_chunk().expect("there are five more");

    /// The nine and then the five.
    pub const EXTENDED: [Self; 14] = *Self::VARIANTS.first_chunk().expect("there are fourteen");

    /// The four that place a verb in the hierarchy.
    pub const PRIMARY: [Self; 4] = [Self::Obj, Self::Agt, Self::Theme, Self::Tao];

    /// Its name in the paper's manner.
    #[rustfmt::skip]
    pub fn label(self) -> &'static str {
        [
            "OBJ", "AGT", "THEME", "TAO", "LOC", "INST", "DAT", "TAC", "INST AS SUBJ",
            "CLAUSE", "INFINITIVE", "GERUND", "QUOTATION", "PREDICATIVE",
        ][self as usize]
    }

    /// What a clause has when it shows the feature.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Obj => "an object",
            Self::Agt => "an agent",
            Self::Theme => "a theme",
            Self::Tao => "the theme as object",
            Self::Loc => "a location",
            Self::Inst => "an instrument",
            Self::Dat => "a dative",
            Self::Tac => "the theme as chômeur",
            Self::InstAsSubj => "an instrument as subject",
            Self::Clause => "a clause",
            Self::Infinitive => "an infinitive",
            Self::Gerund => "a gerund",
            Self::Quotation => "a quotation",
            Self::Predicative => "a predicative",
        }
    }

    /// The feature that a complement of this kind shows, if it lies outside the paper's nine.
    pub fn of_complement(phrase: Phrase) -> Option<Self> {
        match phrase {
            Phrase::S => Some(Self::Clause),
            Phrase::Inf => Some(Self::Infinitive),
            Phrase::Ing => Some(Self::Gerund),
            Phrase::Quote => Some(Self::Quotation),
            Phrase::Adj => Some(Self::Predicative),
            Phrase::Np | Phrase::Pp | Phrase::Adv | Phrase::Ext => None,
        }
    }

    const fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// What one clause shows of each feature: yes, no, or nothing. The default shows nothing.
///
/// [`Observation::get`] for each feature and [`Observation::marker`] are all that there is to
/// store, and the two `with` methods put them back.
///
/// ```
/// use verbarium_syntax::{Feature, Observation};
///
/// let seen = Observation::default().with(Feature::Tao, Some(false)).with_marker("with");
/// assert_eq!(seen.get(Feature::Tac), Some(true));
/// assert_eq!(seen.get(Feature::Agt), None);
/// assert_eq!(seen.to_string(), "TAO no, TAC with");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Observation {
    yes: u16,
    no: u16,
    /// UTF-8, padded with zeros, and inline so that counting allocates nothing.
    marker: [u8; Self::MARKER_BYTES],
}

impl Observation {
    /// The marker of a theme that is a bare second object, as in *gave Mary the ball*.
    pub const NULL_MARKER: &str = "null";

    /// A longer marker is cut to this many bytes. English has no preposition so long.
    pub const MARKER_BYTES: usize = 20;

    /// Reads the paper's nine features off the roles of a clause's arguments.
    pub fn of(clause: &Clause) -> Self {
        use Feature::*;

        let is_simple =
            clause.core_slots().all(|(_, it)| Feature::of_complement(it.phrase).is_none());
        if clause.mood == Mood::Modifier || !is_simple {
            return Self::default();
        }
        let object = clause.frame.object_slot();

        let mut yes = if object.is_some() { Obj.bit() } else { 0 };
        let mut hidden = if clause.incomplete { u16::MAX } else { 0 };
        let (mut subject_seen, mut object_seen) = (false, object.is_none());
        let (mut core_theme, mut chomeur) = (false, None);
        if clause.mood == Mood::Imperative {
            yes |= Agt.bit();
            subject_seen = true;
        }
        let counts = |it: &&Dependent| it.argument || it.function == Function::Expletive;
        for dependent in clause.dependents.iter().filter(counts) {
            let is_subject = dependent.slot == Some(0);
            let is_object = object.is_some() && dependent.slot == object;
            subject_seen |= is_expletive(dependent, clause);
            let Some(role) = dependent.role else { continue };
            if is_subject && (clause.mood == Mood::Imperative || is_guessed(dependent)) {
                continue;
            }
            // One who only knows or feels is none of the paper's roles, unless acted on.
            let role = match role {
                Role::Experiencer if is_subject => {
                    subject_seen = true;
                    continue;
                }
                Role::Experiencer => Role::Theme,
                role => role,
            };
            let feature = feature_of(role);
            if dependent.function == Function::Oblique && dependent.confidence < 0.5 {
                hidden |= feature.bit();
                continue;
            }
            yes |= feature.bit();
            subject_seen |= is_subject;
            object_seen |= is_object;
            match role {
                Role::Instrument if is_subject => yes |= InstAsSubj.bit(),
                Role::Theme if is_object => yes |= Tao.bit(),
                Role::Theme if !is_subject => chomeur = chomeur.or(Some(dependent)),
                _ => {}
            }
            core_theme |= role == Role::Theme && (is_subject || is_object);
        }
        // A role that seems to be missing may belong to a phrase whose role is not known.
        if !subject_seen {
            hidden |= Agt.bit() | Inst.bit() | InstAsSubj.bit();
            hidden |= if object.is_none() { Theme.bit() } else { 0 };
        }
        if !object_seen {
            hidden |= Theme.bit() | Tao.bit() | Tac.bit() | Loc.bit() | Dat.bit();
        }

        let all = (1 << Feature::ALL.len()) - 1;
        let seen = Self { yes, no: all & !yes & !hidden, ..Self::default() };
        match chomeur.filter(|_| !core_theme) {
            Some(theme) => seen.with_marker(theme.marker.as_deref().unwrap_or(Self::NULL_MARKER)),
            None => seen,
        }
    }

    /// The same observation, with the richer complements that a core frame has and lacks. They are
    /// not stored, since the frame is.
    pub fn with_complements(self, core: &Frame) -> Self {
        let has = |feature| {
            core.complements()
                .iter()
                .any(|slot| Feature::of_complement(slot.phrase) == Some(feature))
        };
        Feature::COMPLEMENTS.into_iter().fold(self, |seen, it| seen.with(it, Some(has(it))))
    }

    /// Whether the clause has the feature, or `None` if that is not visible.
    #[inline]
    pub fn get(self, feature: Feature) -> Option<bool> {
        ((self.yes | self.no) & feature.bit() != 0).then_some(self.yes & feature.bit() != 0)
    }

    /// What marks the theme, if that is a chômeur: a preposition or [`Self::NULL_MARKER`].
    pub fn marker(&self) -> Option<&str> {
        let marker = str::from_utf8(&self.marker).ok()?.trim_end_matches('\0');
        (!marker.is_empty()).then_some(marker)
    }

    /// Whether it shows nothing.
    pub fn is_blank(self) -> bool {
        self.yes | self.no == 0
    }

    /// The same observation, but for one feature.
    pub fn with(mut self, feature: Feature, seen: Option<bool>) -> Self {
        let set = |bits: u16, on: bool| bits & !feature.bit() | if on { feature.bit() } else { 0 };
        self.yes = set(self.yes, seen == Some(true));
        self.no = set(self.no, seen == Some(false));
        if feature == Feature::Tac && seen != Some(true) {
            self.marker = Default::default();
        }
        self
    }

    /// The same observation, with the theme as a chômeur that has this marker.
    pub fn with_marker(mut self, marker: &str) -> Self {
        let length = marker.floor_char_boundary(Self::MARKER_BYTES);
        self.marker = Default::default();
        self.marker[..length].copy_from_slice(&marker.as_bytes()[..length]);
        self.with(Feature::Tac, Some(true))
    }
}

/// The visible features, as in `OBJ yes, AGT no, TAC with`.
impl fmt::Display for Observation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_blank() {
            return f.write_str("nothing visible");
        }
        let mut separator = "";
        for feature in Feature::ALL {
            let value = match (self.get(feature), self.marker()) {
                (None, _) => continue,
                (Some(true), Some(marker)) if feature == Feature::Tac => marker,
                (Some(true), _) => "yes",
                (Some(false), _) => "no",
            };
            write!(f, "{separator}{} {value}", feature.label())?;
            separator = ", ";
        }
        Ok(())
    }
}

/// A parser may take the *it* of *it rained* for a subject; it is then a lone pronoun with no role.
fn is_expletive(dependent: &Dependent, clause: &Clause) -> bool {
    let is_lone = dependent.slot == Some(0) && !dependent.implicit && clause.frame.objects() == 0;
    let is_empty = dependent.role.is_none() && dependent.noun_class == Some(NounClass::Unknown);
    dependent.function == Function::Expletive || (is_lone && is_empty)
}

/// An understood subject with no antecedent could name anything, and one that has an antecedent
/// rests on more links than its confidence covers.
fn is_guessed(subject: &Dependent) -> bool {
    subject.implicit && (subject.head.is_none() || subject.confidence < 0.7)
}

fn feature_of(role: Role) -> Feature {
    match role {
        Role::Agent => Feature::Agt,
        Role::Theme | Role::Experiencer => Feature::Theme,
        Role::Location => Feature::Loc,
        Role::Instrument => Feature::Inst,
        Role::Dative => Feature::Dat,
    }
}
