//! The `expressions` table.

use verbarium_lexicon::Parts;

use super::Plan;
use crate::Result;
use crate::expression::{Finder, Found};

pub fn write(plan: Plan) -> Result<()> {
    let (finders, request) = (plan.for_pieces(Finder::read)?, plan.request);
    plan.write::<Found>(Parts::EXPRESSIONS | Parts::EXAMPLES, |piece, entry, out| {
        let found = finders[piece].of(entry);
        found.iter().filter(|it| request.keeps(it.count)).for_each(|it| out.push(it));
    })
}
