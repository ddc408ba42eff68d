//! The `expressions` table.

use verbarium_lexicon::Parts;

use super::Plan;
use crate::expression::{Finder, Found};
use crate::{Notice, Result};

pub fn write(plan: Plan) -> Result<()> {
    if !plan.scope.lexicon.has_core_frames() {
        plan.watcher.notice(Notice::NoExpressions(plan.scope.lexicon.path().to_owned()));
    }
    let (finders, request) = (plan.for_pieces(Finder::read)?, plan.request);
    plan.write::<Found>(Parts::EXPRESSIONS | Parts::EXAMPLES, |piece, entry, out| {
        let found = finders[piece].of(entry);
        found.iter().filter(|it| request.keeps(it.count)).for_each(|it| out.push(it));
    })
}
