//! Whether an alternation holds for enough of a list of verbs to be a rule, after Yang (2016).

use strum::IntoStaticStr;

use crate::statistics::{ALPHA, Share, least_beyond_chance, tolerance_threshold};

/// Verbs that alternate differ widely in how readily they do, so one is said to avoid a variant
/// only if its count is too low even for a rate so many times lower than the other verbs'.
const RELUCTANCE: u64 = 4;

/// What is known of one verb.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    /// Its uses in the plain variant, and in the marked one.
    pub variants: [u64; 2],
    /// All its uses.
    pub uses: u64,
    /// Whether the rest of its behaviour says that it alternates.
    pub is_likely: bool,
}

/// An alternation over a list of verbs.
#[derive(Clone, Debug, PartialEq)]
pub struct Productivity {
    /// The verbs, in the order given.
    pub members: Vec<Member>,
}

/// One verb's part in an alternation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Member {
    /// Its uses in the marked variant, out of its uses in either.
    pub marked: Share,
    /// The same for the other verbs of the list together.
    pub others: Share,
    /// The uses of each variant that it takes to be attested: more than the analyser's errors would give.
    pub needed: u64,
    /// What its count shows.
    pub attestation: Attestation,
    /// The chance that it would go unattested if it had their rate.
    pub chance_unattested: Option<f64>,
}

/// Whether a verb is found in both variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Attestation {
    /// It is.
    Attested,
    /// It has the marked variant and not the plain one, as *arrive* has of the causative.
    MarkedOnly,
    /// It lacks the marked variant, which may be chance.
    Unattested,
    /// It lacks the marked variant too steadily for chance.
    Avoided,
    /// It is in neither variant, and so does not count.
    Unseen,
}

impl Productivity {
    /// Judges verbs, up to `error_rate` of whose uses may be misread as either variant.
    pub fn of(counts: &[Counts], error_rate: f64) -> Self {
        let count = counts.iter().map(|it| it.variants[1]).sum::<u64>();
        let total = counts.iter().flat_map(|it| it.variants).sum::<u64>();
        let member = |&Counts { variants: [plain, marked], uses, is_likely }: &Counts| {
            let marked = Share { count: marked, total: plain + marked };
            let others = Share { count: count - marked.count, total: total - marked.total };
            let needed = least_beyond_chance(uses, error_rate);
            let chance = others.chance_of_fewer(needed, marked.total).filter(|_| marked.total > 0);
            let reluctant = Share { total: RELUCTANCE * others.total, ..others };
            let may_be_errors = marked.count as f64 <= (uses as f64 * error_rate).ceil();
            let attestation = match reluctant.chance_of_fewer(marked.count + 1, marked.total) {
                _ if marked.total == 0 => Attestation::Unseen,
                _ if marked.count >= needed && plain >= needed => Attestation::Attested,
                _ if marked.count >= needed => Attestation::MarkedOnly,
                Some(..ALPHA) if may_be_errors && !is_likely => Attestation::Avoided,
                _ => Attestation::Unattested,
            };
            Member { marked, others, needed, attestation, chance_unattested: chance }
        };
        Self { members: counts.iter().map(member).collect() }
    }

    /// Yang's *N*: the verbs that occur in either variant.
    pub fn verbs(&self) -> usize {
        self.members.iter().filter(|member| member.attestation != Attestation::Unseen).count()
    }

    /// Those that are attested in both variants.
    pub fn attested(&self) -> usize {
        self.members.iter().filter(|member| member.attestation == Attestation::Attested).count()
    }

    /// How many would be, if each that has the plain variant took the marked one like the others.
    pub fn expected_attested(&self) -> Option<f64> {
        let chance = |it: &Member| {
            let lacks_plain = it.attestation == Attestation::MarkedOnly;
            it.chance_unattested.map(|chance| if lacks_plain { 0.0 } else { 1.0 - chance })
        };
        self.members.iter().filter_map(chance).reduce(|sum, chance| sum + chance)
    }

    /// Those that are not.
    pub fn exceptions(&self) -> usize {
        self.verbs() - self.attested()
    }

    /// The most exceptions that a productive rule can have.
    pub fn threshold(&self) -> Option<f64> {
        tolerance_threshold(self.verbs())
    }

    /// Whether the exceptions are few enough. The threshold of two verbs would let both be
    /// exceptions, so a rule must also have a verb that follows it.
    pub fn is_productive(&self) -> Option<bool> {
        Some(self.exceptions() as f64 <= self.threshold()? && self.attested() > 0)
    }
}

impl Member {
    /// The marked uses that it would have at the other verbs' rate.
    pub fn expected(&self) -> Option<f64> {
        Some(self.others.value()? * self.marked.total as f64)
    }
}
