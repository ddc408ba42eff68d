//! How a verb is used, as counts that leave out its name and its roles.

use std::borrow::Cow;
use std::fmt;

use compact_str::CompactString;
use foldhash::HashMap;
use strum::VariantArray;
use verbarium_evidence::{Band, Filler, Usage, VerbCounts};
use verbarium_syntax::{Frame, NounClass, Phrase, Slot};

use crate::Norms;
use crate::alternation::Variant;
use crate::aspect::AspectCue;

/// All that a verb's family and alternations are judged from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    /// Its clauses whose frame is not in doubt.
    pub uses: u64,
    /// Each of its habits in words, such as `subject: animate`, with its count. They are sorted.
    pub habits: Vec<(String, u64)>,
    /// The nouns in each [`Position`], with their counts.
    pub nouns: [HashMap<CompactString, u64>; Position::VARIANTS.len()],
    /// Its clauses that have the frame of each [`Variant`], with no further phrase.
    pub variants: [u64; Variant::VARIANTS.len()],
}

/// Where a noun stands, whatever the voice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, VariantArray)]
pub enum Position {
    /// ***Ann** broke it.*
    #[strum(to_string = "subject")]
    Subject,
    /// ***It** broke.*
    #[strum(to_string = "subject with no object")]
    LoneSubject,
    /// *Ann broke **it**.*
    #[strum(to_string = "object")]
    Object,
    /// *Ann broke it with **a stone**.*
    #[strum(to_string = "after a preposition")]
    Oblique,
}

/// Something that a clause can have.
#[derive(PartialEq, Eq, Hash)]
enum Habit<'a> {
    Frame(Cow<'a, Frame>),
    Phrase { slot: &'a Slot, transitive: bool },
    Cue(AspectCue),
    Noun(Position, NounClass),
    NounInPhrase { slot: &'a Slot, transitive: bool, class: NounClass },
}

impl Profile {
    /// The profile of a verb, in a corpus that has these cues.
    pub fn of(counts: &VerbCounts, norms: &Norms) -> Self {
        let (mut profile, mut habits) = (Self::default(), HashMap::<Habit, u64>::default());
        let mut add = |habit, count| *habits.entry(habit).or_default() += count;
        for usages in counts.usages.chunk_by(|left, right| left.frame == right.frame) {
            let believed = usages.iter().filter(|usage| usage.band != Band::Doubtful);
            let Some(uses) = believed.clone().map(|usage| usage.count).reduce(u64::saturating_add)
            else {
                continue;
            };
            let whole = &usages[0].frame;
            let (frame, transitive) = (blind_frame(whole), whole.objects() > 0);
            profile.uses += uses;
            let slots = whole.complements().iter();
            for slot in slots.filter(|it| it.phrase != Phrase::Np && !is_chosen(it)) {
                add(Habit::Phrase { slot, transitive }, uses);
            }
            for &Usage { cues, voice, count, .. } in believed.clone() {
                norms.aspect_cues(cues, voice).for_each(|cue| add(Habit::Cue(cue), count));
            }
            for &variant in Variant::VARIANTS.iter().filter(|it| it.has_frame(&frame)) {
                let admitted = believed
                    .clone()
                    .filter(|it| variant.admits(&frame, it.voice, it.subject, it.object));
                profile.variants[variant as usize] += admitted.map(|it| it.count).sum::<u64>();
            }
            add(Habit::Frame(frame), uses);
        }

        // A verb that fills a slot has no noun class, so no verb's name comes in this way either.
        let are_alike = |a: &Filler, b: &Filler| {
            (a.slot, a.noun_class, &a.frame) == (b.slot, b.noun_class, &b.frame)
        };
        for fillers in counts.fillers.chunk_by(are_alike) {
            let Filler { frame, slot, noun_class, .. } = &fillers[0];
            let Some((class, (position, slot))) = noun_class.zip(Position::of(frame, *slot)) else {
                continue;
            };
            let count = fillers.iter().map(|filler| filler.count).sum();
            add(Habit::Noun(position, class), count);
            if position == Position::Oblique {
                add(Habit::NounInPhrase { slot, transitive: frame.objects() > 0, class }, count);
            }
            for Filler { lemma, count, .. } in fillers {
                *profile.nouns[position as usize].entry(lemma.clone()).or_default() += count;
            }
        }
        profile.habits = habits.into_iter().map(|(it, count)| (it.to_string(), count)).collect();
        profile.habits.sort_unstable();
        profile
    }

    /// From 0 towards 1 as its uses grow. It is one half at 50.
    pub fn fullness(&self) -> f64 {
        self.uses as f64 / (self.uses as f64 + 50.0)
    }

    /// The same, but one half at 5,000.
    pub fn ubiquity(&self) -> f64 {
        self.uses as f64 / (self.uses as f64 + 5000.0)
    }
}

impl Position {
    /// The position of a frame's slot, if a noun fills it.
    pub(crate) fn of(frame: &Frame, place: u8) -> Option<(Self, &Slot)> {
        let slot = frame.slots.get(usize::from(place))?;
        let position = match (place, slot.phrase) {
            (0, _) if frame.objects() == 0 => Self::LoneSubject,
            (0, _) => Self::Subject,
            (_, Phrase::Np) => Self::Object,
            (_, Phrase::Pp) => Self::Oblique,
            _ => return None,
        };
        Some((position, slot))
    }
}

/// The model knows a habit by these words, so it must be trained again if they change.
impl fmt::Display for Habit<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let beside = |transitive| if transitive { "after an object" } else { "with no object" };
        match *self {
            Self::Frame(ref frame) => write!(f, "frame {frame}"),
            Self::Phrase { slot, transitive } => write!(f, "{slot} {}", beside(transitive)),
            Self::Cue(cue) => write!(f, "cue {cue}"),
            Self::Noun(position, class) => write!(f, "{position}: {class}"),
            Self::NounInPhrase { slot, transitive, class } => {
                write!(f, "{slot} {}: {class}", beside(transitive))
            }
        }
    }
}

/// A frame as the tree alone gives it. The model that tells arguments from adjuncts may know the
/// verb, so a verdict that must not depend on the verb's name cannot rest on core frames. Adjuncts
/// tell of meaning anyway, as *with a knife* does of cutting.
pub(crate) fn blind_frame(frame: &Frame) -> Cow<'_, Frame> {
    if !frame.slots.iter().any(is_chosen) {
        return Cow::Borrowed(frame);
    }
    Cow::Owned(Frame {
        slots: frame.slots.iter().filter(|slot| !is_chosen(slot)).cloned().collect(),
    })
}

/// Whether a frame has this slot only because that model took it for an argument.
fn is_chosen(slot: &Slot) -> bool {
    matches!(slot.phrase, Phrase::Adv | Phrase::Ext)
}

/// A usage's core frame or, in a lexicon that does not know it, its whole frame.
pub fn core_frame(usage: &Usage) -> &Frame {
    usage.core.as_ref().unwrap_or(&usage.frame)
}
