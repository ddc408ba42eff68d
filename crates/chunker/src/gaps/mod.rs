//! The subjects and complements that a clause leaves implicit.

mod extraction;
mod omission;
mod report;
mod subject;

pub(crate) use extraction::has_object_gap;
pub(crate) use subject::of as subject_of;
use verbarium_syntax::{Clause, Mood, Relation, Voice};

use crate::chunk::ChunkKind;
use crate::draft::Draft;
use crate::rule;
use crate::tree::Tree;

/// Supplies what the verb is understood to have, and notes where more may be missing.
pub(crate) fn fill(tree: Tree, draft: &mut Draft, clause: &Clause) {
    if !draft.any(ChunkKind::is_subject) {
        subject::supply(tree, draft, clause.mood);
    }
    if clause.mood == Mood::Modifier {
        draft.incomplete = true;
        return;
    }
    if tree.incomplete || tree[draft.head].relation == Relation::Reparandum {
        draft.cut_off = true;
        draft.leave_open(rule::CUT_OFF);
    }
    if clause.copular {
        return;
    }
    extraction::supply(tree, draft);
    omission::share(tree, draft);
    if clause.voice == Voice::Active {
        report::supply(tree, draft);
        omission::note(tree, draft);
    }
}
