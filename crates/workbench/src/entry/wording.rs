//! A verb's class and features in plain words.

use std::collections::BTreeMap;

use verbarium_evidence::{Band, VerbCounts};
use verbarium_learner::structure::{Finding, Structure, Value, VerbClass};
use verbarium_syntax::Feature;

use crate::text::{fitting, thousands};

/// The columns left for a feature's note.
const NOTE_WIDTH: usize = 34;

/// The verdict in plain words: the class first, then how the verb differs and what that suggests.
pub fn class_lines(structure: &Structure) -> Vec<String> {
    let (vector, primary) = (&structure.vector, structure.vector.primary());
    if structure.observations == 0 {
        return vec![
            "None: the features describe frames of noun and prepositional phrases.".into(),
        ];
    }
    if primary.0 == [Value::Unknown; 4] {
        return vec!["Too few clauses for a class; the strict policy believes each one.".into()];
    }
    let row = structure.class.unwrap_or_else(|| VerbClass::nearest(vector));
    let class = match structure.class {
        Some(_) => format!("[{primary}] {}: {}", row.title(), row.gloss),
        None => format!("[{primary}] is no class of the paper's; the nearest is {}", row.title()),
    };
    let differences = row.differences(vector).into_iter().map(|it| it.to_string());
    let differences = differences.reduce(|list, next| format!("{list}, {next}"));
    let reflexes = structure.reflexes().map(|it| format!("Suggests {it}: {}", it.meaning()));
    [class]
        .into_iter()
        .chain(differences.map(|it| format!("Differs in {it}")))
        .chain(reflexes)
        .collect()
}

/// The markers of a chômeur, or else the reason for a value, or else a frame that makes it optional.
pub fn note(counts: &VerbCounts, structure: &Structure, finding: &Finding) -> Option<String> {
    if finding.feature == Feature::Tac && finding.value == Value::Optional {
        let believed = |marker: &str| structure.vector.markers().any(|it| it == marker);
        let markers = structure.markers.iter().filter(|(marker, _)| believed(marker));
        return Some(fitting(markers.map(|(it, n)| format!("{it} {}", thousands(*n))), NOTE_WIDTH));
    }
    finding.reason().or_else(|| {
        let rarer = (finding.value == Value::Optional).then_some(finding.yes <= finding.no)?;
        let mut frames = BTreeMap::<_, u64>::new();
        for usage in counts.usages.iter().filter(|it| it.band != Band::Doubtful) {
            if usage.observation.get(finding.feature) == Some(rarer) {
                *frames.entry(&usage.frame).or_default() += usage.count;
            }
        }
        let (frame, _) = frames.into_iter().rev().max_by_key(|&(_, count)| count)?;
        Some(format!("{} mostly in {frame}", if rarer { "present" } else { "absent" }))
    })
}
