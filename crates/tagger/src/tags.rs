//! From the network's outputs for a token to its category and tag.

use fearless_simd::Simd;
use verbarium_syntax::{Category, Relation, Tag, TagSet};

use crate::scheme::{CLASSES, OUTPUTS, TAGS};
use crate::vector::{EXCLUDED, LANES, Vector, best, probability};

const PADDED: usize = TAGS.end.next_multiple_of(LANES);

/// The score of each of [`CLASSES`] for one token.
pub struct TagScores([f32; PADDED]);

impl TagScores {
    /// The network's scores, with the tags that are not `allowed` ruled out.
    #[inline(always)]
    pub fn new(output: &Vector<OUTPUTS>, allowed: TagSet) -> Self {
        let mut scores: [f32; PADDED] = const {
            let mut padding = [0.0; PADDED];
            let mut class = TAGS.end;
            while class < PADDED {
                padding[class] = EXCLUDED;
                class += 1;
            }
            padding
        };
        scores.iter_mut().zip(&output.0).for_each(|(score, output)| *score += output);
        if allowed != TagSet::ANY {
            let barred =
                scores.iter_mut().zip(CLASSES).filter(|(_, class)| !allowed.contains(class.1));
            barred.for_each(|(score, _)| *score = EXCLUDED);
        }
        Self(scores)
    }

    /// Lets the tree settle a close call, since tags and links are scored apart: a word that stands
    /// where nouns and adjectives do is less likely to be a verb.
    #[inline(always)]
    pub fn agree_with(&mut self, relation: Relation) {
        let shift = if relation == Relation::Amod || is_nominal(relation) { -2.5 } else { 0.0 };
        for (score, (category, _)) in self.0[..LANES].iter_mut().zip(CLASSES) {
            *score += if category == Category::Verb { shift } else { 0.0 };
        }
    }

    /// The best class.
    #[inline(always)]
    pub fn best<S: Simd>(&self, simd: S) -> (Category, Tag) {
        CLASSES[best(simd, &self.0).min(TAGS.end - 1)]
    }

    /// The probability of the best class.
    #[inline(always)]
    pub fn probability<S: Simd>(&self, simd: S) -> f32 {
        probability(simd, &self.0, best(simd, &self.0))
    }
}

/// Whether a word with this relation stands where a noun does.
#[inline(always)]
pub fn is_nominal(relation: Relation) -> bool {
    use Relation::{Compound, Iobj, Nmod, Nsubj, NsubjPass, Obj, Obl};
    matches!(relation, Nsubj | NsubjPass | Obj | Iobj | Obl | Nmod | Compound)
}
