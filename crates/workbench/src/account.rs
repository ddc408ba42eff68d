//! The account that ends each reading of a corpus.

use verbarium_pipeline::Tally;

use crate::{Notice, Watcher};

/// Tells a watcher what was read, and what was left out.
pub fn tell(account: &Tally, watcher: &mut dyn Watcher) {
    let Tally { documents, words, verbs, duplicates, empty, .. } = *account;
    let Tally { ignored, unlisted, problems, .. } = account;
    watcher.notice(Notice::Read { documents, words, verbs });
    for (&why, &words) in &account.omitted {
        watcher.notice(Notice::Omitted { words, why });
    }
    let mut tell_if_any = |count, notice| {
        if count > 0 {
            watcher.notice(notice);
        }
    };
    tell_if_any(duplicates, Notice::Duplicates(duplicates));
    tell_if_any(empty, Notice::EmptyDocuments(empty));
    let (count, first) = (ignored.count, ignored.first.clone());
    tell_if_any(count, Notice::IgnoredFiles { count, first });
    let (count, first) = (unlisted.count, unlisted.first.clone());
    tell_if_any(count, Notice::UnlistedDocuments { count, first });
    for warning in &account.warnings {
        tell_if_any(1, Notice::Unmatched(warning.clone()));
    }
    let (count, named) = (problems.count, problems.first.len() as u64);
    tell_if_any(count, Notice::IncompleteInput { count, named });
}
