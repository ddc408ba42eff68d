//! One verb's evidence as rows of numbers: the form in which it is stored and merged.
//!
//! A row serialises as an array of its fields in the order given here, so that order and the
//! codes below are part of the lexicon's format.

use compact_str::CompactString;
use serde::{Deserialize, Serialize, Serializer};
use strum::VariantArray;
use verbarium_syntax::{Frame, NounClass, Observation, TestSet, Voice};

use crate::counter::summed;
use crate::{Band, Filler, Usage, Verb};

/// All the evidence for one entry. Each list is sorted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    /// The entry.
    pub verb: Verb,
    /// Totals for each frame.
    pub frames: Vec<FrameRow>,
    /// Totals for each test.
    pub tests: Vec<TestRow>,
    /// Surface forms.
    pub forms: Vec<FormRow>,
    /// Joint counts.
    pub usages: Vec<UsageRow>,
    /// Counts for each document.
    pub documents: Vec<DocumentRow>,
    /// Slot fillers.
    pub fillers: Vec<FillerRow>,
    /// Examples.
    pub examples: Vec<ExampleRow>,
}

/// The lengths of the lists that rows point into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// Frames.
    pub frames: usize,
    /// Observations.
    pub observations: usize,
    /// Groups.
    pub groups: usize,
    /// Documents.
    pub documents: usize,
    /// Tests.
    pub tests: usize,
}

/// What the rows of a [`Record`] have in common.
pub trait Row: Serialize + for<'de> Deserialize<'de> {
    /// The group that the row belongs to.
    fn group(&self) -> u32;

    /// Whether every number is in range. A row from a file must pass before it is used.
    fn is_within(&self, bounds: &Bounds) -> bool;
}

/// No count comes near this, and sums of counts below it cannot overflow.
pub const COUNT_LIMIT: u64 = 1 << 40;

/// Declares a row. Each number is followed by the bound that it must stay below.
macro_rules! row {
    ($(#[$doc:meta])* $name:ident($bounds:ident) {
        $($(#[$field_doc:meta])* $field:ident: $kind:ty $([$bound:expr])?,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, PartialOrd, Deserialize)]
        pub struct $name {
            /// The group.
            pub group: u32,
            $($(#[$field_doc])* pub $field: $kind,)*
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                (self.group, $(&self.$field,)*).serialize(serializer)
            }
        }

        impl Row for $name {
            fn group(&self) -> u32 {
                self.group
            }

            fn is_within(&self, $bounds: &Bounds) -> bool {
                (self.group as usize) < $bounds.groups
                    $($(&& u128::from(self.$field) < $bound as u128)?)*
            }
        }
    };
}

row! {
    /// A verb's totals in one frame.
    FrameRow(bounds) {
        /// The frame.
        frame: u32 [bounds.frames],
        /// Uses.
        count: u64 [COUNT_LIMIT],
        /// Those of the uses that are passive.
        passive: u64 [COUNT_LIMIT],
        /// Doubtful clauses, which are not among the uses.
        doubtful: u64 [COUNT_LIMIT],
        /// The earliest age of a use, in months.
        first_age: Option<f32>,
    }
}

row! {
    /// The clauses that pass one test.
    TestRow(bounds) {
        /// The test.
        test: u8 [bounds.tests],
        /// Clauses, doubtful ones among them.
        count: u64 [COUNT_LIMIT],
    }
}

row! {
    /// The count of one word: a verb's surface form, or a filler of any slot.
    FormRow(bounds) {
        /// The word, in lower case.
        form: CompactString,
        /// Uses.
        count: u64 [COUNT_LIMIT],
    }
}

row! {
    /// A [`Usage`].
    UsageRow(bounds) {
        /// The frame.
        frame: u32 [bounds.frames],
        /// The observation.
        observation: u32 [bounds.observations],
        /// A bit for each test that is passed.
        tests: u64 [1_u128 << bounds.tests],
        /// The voice, from active.
        voice: u8 [Voice::VARIANTS.len()],
        /// The band, from doubtful.
        band: u8 [Band::VARIANTS.len()],
        /// The subject's noun class, as [`class_code`] gives it.
        subject: u8 [CLASS_CODES],
        /// The first object's.
        object: u8 [CLASS_CODES],
        /// Clauses.
        count: u64 [COUNT_LIMIT],
    }
}

row! {
    /// The uses in one frame in one document.
    DocumentRow(bounds) {
        /// The frame.
        frame: u32 [bounds.frames],
        /// The document.
        document: u32 [bounds.documents],
        /// Uses.
        count: u64 [COUNT_LIMIT],
    }
}

row! {
    /// A [`Filler`].
    FillerRow(bounds) {
        /// The frame.
        frame: u32 [bounds.frames],
        /// The slot; the subject is zero.
        slot: u8,
        /// The noun class, as [`class_code`] gives it.
        class: u8 [CLASS_CODES],
        /// The lemma of the head word.
        lemma: CompactString,
        /// Uses.
        count: u64 [COUNT_LIMIT],
    }
}

row! {
    /// One clause, in its sentence.
    ExampleRow(bounds) {
        /// The frame.
        frame: u32 [bounds.frames],
        /// The document.
        document: u32 [bounds.documents],
        /// Characters from the start of the document to the verb.
        start: u64 [COUNT_LIMIT],
        /// Its quality in the top byte, and a hash of its text in the rest. Higher is better.
        rank: u32,
        /// A bit for each test that is passed.
        tests: u64 [1_u128 << bounds.tests],
        /// The voice, from active.
        voice: u8 [Voice::VARIANTS.len()],
        /// The band, from doubtful. A doubtful clause is an example of its tests, not of its frame.
        band: u8 [Band::VARIANTS.len()],
        /// The subject's noun class, as [`class_code`] gives it.
        subject: u8 [CLASS_CODES],
        /// The first object's.
        object: u8 [CLASS_CODES],
        /// Characters from the start of `text` to the verb.
        at: u32,
        /// Characters in the verb.
        length: u32,
        /// The sentence or, if that is long, the part of it around the verb.
        text: String,
    }
}

const CLASS_CODES: usize = NounClass::VARIANTS.len() + 1;

/// Zero for no noun class, and otherwise its place among the classes, from one.
pub fn class_code(class: Option<NounClass>) -> u8 {
    class.map_or(0, |class| class as u8 + 1)
}

/// The inverse of [`class_code`].
pub fn class_of(code: u8) -> Option<NounClass> {
    NounClass::VARIANTS.get(usize::from(code).checked_sub(1)?).copied()
}

/// The usages in these rows, with their groups pooled.
pub fn pool_usages(rows: &[UsageRow], frames: &[Frame], seen: &[Observation]) -> Vec<Usage> {
    let counts = rows.iter().map(|row| {
        let codes = [row.voice, row.band, row.subject, row.object];
        ((row.frame, row.observation, row.tests, u32::from_be_bytes(codes)), row.count)
    });
    let usages = summed(counts).into_iter().map(|((frame, observation, tests, codes), count)| {
        let [voice, band, subject, object] = codes.to_be_bytes();
        Usage {
            frame: frames[frame as usize].clone(),
            core: None,
            voice: Voice::VARIANTS[usize::from(voice)],
            band: Band::VARIANTS[usize::from(band)],
            observation: seen[observation as usize],
            tests: TestSet(tests),
            subject: class_of(subject),
            object: class_of(object),
            count,
        }
    });
    usages.collect()
}

/// The fillers in these rows, with their groups pooled.
pub fn pool_fillers(rows: &[FillerRow], frames: &[Frame]) -> Vec<Filler> {
    let counts = rows.iter().map(|row| ((row.frame, row.slot, row.class, &row.lemma), row.count));
    let fillers = summed(counts).into_iter().map(|((frame, slot, class, lemma), count)| Filler {
        frame: frames[frame as usize].clone(),
        slot,
        lemma: lemma.clone(),
        noun_class: class_of(class),
        count,
    });
    fillers.collect()
}
