//! The account that ends each reading of a corpus.

use std::collections::BTreeSet;

use verbarium_pipeline::Account;

use crate::{Notice, Watcher};

/// Tells a watcher what was read, and what was left out.
pub fn tell(account: &Account, watcher: &mut dyn Watcher) {
    let Account { documents, words, verbs, duplicates, empty, .. } = *account;
    let Account { ignored, unlisted, unlike_english, problems, .. } = account;
    watcher.notice(Notice::Read { documents, words, verbs });
    let is_usual = account.schemes.keys().all(|scheme| scheme.is_usual());
    for (&scheme, &words) in account.schemes.iter().filter(|_| !is_usual) {
        watcher.notice(Notice::Annotated { words, scheme });
    }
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
    let (count, first) = (unlike_english.count, unlike_english.first.clone());
    tell_if_any(count, Notice::UnlikeEnglish { count, first });
    for warning in &account.warnings {
        tell_if_any(1, Notice::Unmatched(warning.clone()));
    }
    let settings: BTreeSet<_> = problems.first.iter().filter_map(|it| it.fault.setting()).collect();
    settings.into_iter().for_each(|setting| tell_if_any(1, Notice::Settable(setting)));
    let (count, named) = (problems.count, problems.first.len() as u64);
    tell_if_any(count, Notice::IncompleteInput { count, named });
}
