//! From one verb's counts to its features, by either policy that needs no order.

use verbarium_evidence::VerbCounts;
use verbarium_syntax::{Feature, Observation};

use super::arguments::ADJUNCT_CLUSTERING;
use super::counts::FeatureCounts;
use super::{Arguments, ErrorRate, Finding, Structure, Value, Vector, VerbClass};
use crate::profile::core_frame;
use crate::tolerance::{is_lopsided, tolerance};
use crate::{Judge, Policy};

impl Judge {
    /// A verb's class and features, with the evidence for each.
    pub fn structure(&self, verb: &VerbCounts) -> Structure {
        let mut counts = FeatureCounts::default();
        for usage in &verb.usages {
            let seen = usage.observation.with_complements(core_frame(usage));
            counts.add(self.policy.admissible(seen), usage.band, usage.count);
        }
        self.weigh(&counts)
    }

    /// Which of a verb's prepositions belong to it. This is the same under every policy.
    pub fn arguments(&self, verb: &VerbCounts) -> Arguments {
        Arguments::of(verb, &self.norms)
    }

    pub(super) fn weigh(&self, counts: &FeatureCounts) -> Structure {
        let mut findings = Feature::EXTENDED.map(|feature| self.finding(counts, feature));

        // TAC is a set, so each marker must outnumber the errors by itself.
        let tac = &mut findings[Feature::Tac as usize];
        let mut markers: Vec<_> = counts.markers.clone().into_iter().collect();
        markers.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let believed = markers.iter().filter(|(_, count)| *count > tac.tolerated_yes);
        let believed: Vec<_> = believed.map(|(marker, _)| marker.clone()).collect();
        tac.value = match tac.value {
            _ if !believed.is_empty() => Value::Optional,
            Value::Optional if is_lopsided(tac.yes, tac.yes + tac.no) => Value::Forbidden,
            Value::Forbidden => Value::Forbidden,
            _ => Value::Unknown,
        };

        if self.policy == Policy::Statistical {
            reconcile(&mut findings, counts);
        }
        let values = findings.map(|finding| finding.value);
        let vector = Vector { values, markers: believed.into_iter().collect() };
        // Figure 1 is of verbs that take simple noun phrases.
        let is_complex = counts.complex > 0 && 3 * counts.complex >= counts.simple;
        let class = VerbClass::fitting(&vector).filter(|_| !is_complex);
        Structure { class, vector, findings, markers, is_complex }
    }

    fn finding(&self, counts: &FeatureCounts, feature: Feature) -> Finding {
        let (yes, no) = (counts.count(feature, true), counts.count(feature, false));
        let uses = yes + no;
        let mut finding = Finding::unknown(feature, yes, no);
        if self.policy == Policy::Statistical {
            let mean = |figure: fn(ErrorRate) -> f64| {
                counts.mean(feature, |band| figure(self.errors.get(feature, band)))
            };
            finding.tolerated_yes =
                tolerance(uses, mean(|it| it.spurious), mean(|it| it.spurious_clustering));
            finding.tolerated_no =
                tolerance(uses, mean(|it| it.missed), mean(|it| it.missed_clustering));
            if feature == Feature::Loc {
                // Footnote 2: a location is the verb's own only if other verbs have far fewer.
                let elsewhere = self.norms.location_rate(yes, uses);
                let adjuncts = tolerance(uses, elsewhere, ADJUNCT_CLUSTERING);
                finding.tolerated_yes = finding.tolerated_yes.max(adjuncts);
                finding.elsewhere = Some(elsewhere);
            }
            if feature == Feature::Agt {
                // Likewise, a thing can stand in for the agent of nearly any verb (*the van sells
                // ices*). Six rows of Figure 1 require an agent and yet allow such a subject.
                let own = counts.transitive[Feature::InstAsSubj as usize];
                let usual = tolerance(uses, self.norms.instrument_rate(own), ADJUNCT_CLUSTERING);
                finding.tolerated_no =
                    usual.clamp(finding.tolerated_no, finding.tolerated_no + own[1]);
            }
        }
        let settled = |exceptions| self.policy == Policy::Strict || is_lopsided(exceptions, uses);
        finding.value = match (yes > finding.tolerated_yes, no > finding.tolerated_no) {
            (true, true) => Value::Optional,
            (true, false) if settled(no) => Value::Obligatory,
            (false, true) if settled(yes) => Value::Forbidden,
            _ => Value::Unknown,
        };
        finding
    }
}

impl Policy {
    /// What the policy counts of a clause. A share is fair only among clauses that could have gone
    /// either way: one that is cut off can show only presences, and so can one with no known
    /// subject, for the roles that a subject may have.
    pub fn admissible(self, seen: Observation) -> Observation {
        if self == Self::Strict {
            seen
        } else if Feature::ALL.iter().all(|&feature| seen.get(feature) != Some(false)) {
            Feature::ALL.into_iter().fold(seen, |seen, feature| seen.with(feature, None))
        } else if seen.get(Feature::Agt).is_none() {
            seen.with(Feature::Theme, None).with(Feature::Inst, None)
        } else {
            seen
        }
    }
}

/// Features are tested one by one, each against its own errors, and can come out in a combination
/// that no set of clauses gives. The feature that is easier to see then decides.
fn reconcile(findings: &mut [Finding], counts: &FeatureCounts) {
    use Feature::*;
    use Value::*;

    // If the objects are no errors, neither is what most clauses with an object have.
    for feature in [Agt, Theme, Tao] {
        let [without, with] = counts.transitive[feature as usize];
        let is_usual = findings[Obj as usize].value.is_allowed() && with > without.max(1);
        let finding = &mut findings[feature as usize];
        if is_usual && finding.value == Forbidden {
            (finding.value, finding.follows_from) = (Optional, Some(Obj));
        }
    }

    // A lone subject that is no agent is a theme. If the themes are errors, so is each such lack.
    let [obj, agt, theme] = [Obj, Agt, Theme].map(|feature| findings[feature as usize]);
    if [obj.value, agt.value, theme.value] == [Forbidden, Optional, Forbidden]
        && agt.no <= theme.tolerated_yes
    {
        findings[Agt as usize] = Finding { value: Obligatory, follows_from: Some(Theme), ..agt };
    }

    let entailments = [
        // (if this feature, has this value, that feature, if it has one of these, becomes)
        (Tac, Optional, Theme, &[Forbidden, Unknown][..], Optional),
        (Tac, Optional, Tao, &[Obligatory], Optional),
        (Obj, Forbidden, Tao, &[Obligatory, Optional, Unknown], Forbidden),
        (Obj, Optional, Tao, &[Obligatory], Optional),
        (Theme, Forbidden, Tao, &[Obligatory, Optional, Unknown], Forbidden),
        (Theme, Optional, Tao, &[Obligatory], Optional),
        (Tao, Obligatory, Theme, &[Unknown], Obligatory),
        (InstAsSubj, Optional, Inst, &[Forbidden], Optional),
    ];
    for (cause, value, effect, impossible, result) in entailments {
        if findings[cause as usize].value == value
            && impossible.contains(&findings[effect as usize].value)
        {
            findings[effect as usize].value = result;
            findings[effect as usize].follows_from = Some(cause);
        }
    }
}
