//! A treebank's own columns, for programs that train or measure a model.

use std::ops::ControlFlow;
use std::path::Path;

use crate::conllu::{self, Rows};
use crate::{Corpus, Event, Format, Options, Problem};

/// Hands over each sentence of a CoNLL-U file, packed or not. Labels and trees are not checked.
///
/// ```no_run
/// verbarium_corpus::read_treebank("ewt.conllu.gz".as_ref(), |rows| {
///     let typos = rows.words.iter().filter_map(|word| word.misc("CorrectForm"));
///     println!("{:?}: {}", rows.comment("sent_id"), typos.count());
///     Ok::<_, verbarium_corpus::Problem>(())
/// })?;
/// # Ok::<_, verbarium_corpus::Problem>(())
/// ```
///
/// # Errors
///
/// The first fault in the file, or the first error of `each`.
pub fn read_treebank<E: From<Problem>>(
    path: &Path,
    mut each: impl FnMut(&Rows) -> Result<(), E>,
) -> Result<(), E> {
    let options = Options { format: Some(Format::Conllu), ..Options::default() };
    let mut result = Ok(());
    Corpus::open([path], options)?.read(|event| {
        result = match event {
            Event::Segment(segment) => conllu::rows(&segment, &mut each),
            Event::Problem(problem) => Err(problem.into()),
            _ => Ok(()),
        };
        if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    result
}
