//! How often each noun and preposition follows any verb: what one verb's expressions are compared with.

use compact_str::CompactString;
use foldhash::HashMap;
use strum::VariantArray;
use verbarium_evidence::{Counted, Determiner};

use crate::cells::EXPRESSIONS;
use crate::{Error, Lexicon, Selection};

/// The expressions of all the verbs in some groups.
#[derive(Clone, Debug, Default)]
pub struct ExpressionTotals {
    /// Each noun's uses as an object, with each kind of determiner.
    pub nouns: HashMap<CompactString, [u64; Determiner::VARIANTS.len()]>,
    /// Each preposition's uses with no object.
    pub prepositions: HashMap<CompactString, u64>,
}

impl Lexicon {
    /// How often each noun and preposition follows any verb in a selection.
    ///
    /// # Errors
    ///
    /// If the file is damaged.
    pub fn expression_totals(&self, selection: &Selection) -> Result<ExpressionTotals, Error> {
        let words = self.reading(|| self.words())?;
        let mut nouns = vec![[0; Determiner::VARIANTS.len()]; words.len()];
        let mut prepositions = vec![0; words.len()];
        self.records(None, [EXPRESSIONS], |verbs| {
            let rows = verbs.iter().flat_map(|verb| &verb.expressions);
            for Counted { key, count, .. } in rows.filter(|row| selection.contains(row.group)) {
                match key.noun as usize {
                    noun if words[noun].is_empty() => {
                        prepositions[key.preposition as usize] += count
                    }
                    noun => nouns[noun][key.determiner as usize] += count,
                }
            }
            Ok::<_, Error>(())
        })?;
        let words = || words.iter().cloned();
        Ok(ExpressionTotals {
            nouns: words().zip(nouns).filter(|it| it.1.iter().any(|&count| count > 0)).collect(),
            prepositions: words().zip(prepositions).filter(|it| it.1 > 0).collect(),
        })
    }
}
