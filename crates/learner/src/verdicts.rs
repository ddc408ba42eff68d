//! All that is concluded of one verb, and the judge that concludes it.

use verbarium_evidence::VerbCounts;

use crate::alternation::Alternations;
use crate::aspect::{LexicalAspect, VendlerClass};
use crate::family::{Candidate, Family};
use crate::model::Model;
use crate::profile::Profile;
use crate::structure::{ErrorRates, Structure};
use crate::{Norms, Policy};

/// What a corpus says of one verb.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdicts {
    /// The likeliest families, unless the verb is too rare to place.
    pub family: Option<Family>,
    /// Its features and class, after Webster and Marcus.
    pub structure: Structure,
    /// Its aspect, after Brent.
    pub aspect: LexicalAspect,
    /// Its alternations.
    pub alternations: Alternations,
}

impl Verdicts {
    /// Its family, if that is likely enough to print.
    pub fn given_family(&self) -> Option<Candidate> {
        self.family.as_ref()?.given()
    }
}

/// All that it takes, besides a verb's own counts, to give its verdicts.
#[derive(Clone, Debug)]
pub struct Judge {
    /// How much evidence it asks for.
    pub policy: Policy,
    /// The errors of the analyser that read the corpus.
    pub errors: ErrorRates,
    /// What the corpus's verbs do on average.
    pub norms: Norms,
    /// The fitted weights.
    pub model: &'static Model,
}

impl Judge {
    /// A judge with the built-in weights.
    pub fn new(policy: Policy, errors: ErrorRates, norms: Norms) -> Self {
        Self { policy, errors, norms, model: Model::builtin() }
    }

    /// Only [`Verdicts::given_family`], in a fraction of the time.
    pub fn given_family(&self, counts: &VerbCounts) -> Option<Candidate> {
        let profile = Profile::of(counts, &self.norms);
        let [(_, best), _] =
            Candidate::likeliest(self.model, &profile, &self.model.scores(&profile)?);
        best.if_sure()
    }

    /// Every verdict on a verb. It takes both the usages and the fillers.
    pub fn verdicts(&self, counts: &VerbCounts) -> Verdicts {
        let (mut structure, aspect) = (self.structure(counts), self.aspect(counts));
        // Figure 1 sorts what verbs do to things, which says nothing of *love* or *have*.
        structure.class.take_if(|_| aspect.vendler_class == Some(VendlerClass::State));
        let profile = Profile::of(counts, &self.norms);
        let scores = self.model.scores(&profile);
        Verdicts {
            family: scores.as_ref().map(|scores| Family::of(self.model, &profile, scores)),
            structure,
            aspect,
            alternations: Alternations::of(self.model, counts, &profile, scores.as_ref()),
        }
    }
}
