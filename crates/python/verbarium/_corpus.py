"""The jobs that read text."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from ._job import run
from ._lexicon import Lexicon
from ._options import AnalyserOptions, FilePath, InputOptions, Names, Source, Verbs
from ._table import Table
from ._view import View

if TYPE_CHECKING:
    from typing import Unpack


def frames(
    source: Source,
    *,
    verbs: Verbs | None = None,
    match: str | None = None,
    sample: int | None = None,
    seed: int = 0,
    fields: Names = (),
    **options: Unpack[InputOptions],
) -> Table:
    """A row for each occurrence of a verb, with its frame and dependents.

    Args:
        verbs: Only these verbs, in their dictionary forms. `give` finds `give up` too.
        match: Only clauses that match this pattern, such as `"V NP PP(with|on)"`.
        sample: Only this many rows, drawn at random.
        seed: Which sample to draw.
        fields: Fields of the metadata to give columns of their own.
    """
    return run("frames", locals()).table


def variants(
    source: Source,
    alternation: str,
    *,
    verbs: Verbs | None = None,
    left_out: bool = False,
    sample: int | None = None,
    seed: int = 0,
    fields: Names = (),
    **options: Unpack[InputOptions],
) -> Table:
    """A row for each token that could have taken either variant, ready for a regression.

    The table's `notices` count the tokens that had no real choice, by reason.

    Args:
        alternation: `dative`, `particle`, `that`, `passive`, or two patterns that name the same
            slots, with `~` between.
        verbs: Only these verbs, which are taken to alternate.
        left_out: List the tokens that are left out instead, each with its reason.
        sample: Only this many rows, drawn at random.
        seed: Which sample to draw.
        fields: Fields of the metadata to give columns of their own.
    """
    return run("variants", locals()).table


def collexemes(
    source: Source,
    match: str,
    against: str | None = None,
    *,
    slot: str | None = None,
    min_count: int = 1,
    limit: int | None = None,
    **options: Unpack[InputOptions],
) -> Table:
    """The verbs that a pattern attracts, the most attracted first.

    Args:
        match: The pattern, such as `"core V NP NP"`.
        against: A second pattern to set it against, in place of the rest of the corpus.
        slot: Count the words of the slot that has this name, in place of the verbs.
        min_count: Leave out words with fewer matches.
        limit: The most rows; with two patterns, half from each end.
    """
    return run("collexemes", locals()).table


def learn(
    source: Source,
    output: FilePath,
    *,
    by: Names = (),
    age_field: str | None = None,
    keep: Names = (),
    examples: bool = True,
    part: bool = False,
    add: bool = False,
    force: bool = False,
    **options: Unpack[InputOptions],
) -> Lexicon:
    """Counts the uses of every verb into a lexicon, and opens it.

    Args:
        output: The lexicon to write, an SQLite file.
        by: Keep evidence apart by these fields. `"age:6"` puts numbers in bins of that width.
        age_field: The field that holds the age in months, if not `age`.
        keep: Other fields of each document's metadata to store.
        examples: Whether the lexicon may quote sentences.
        part: This is one part of a corpus, for `merge`, so nothing in it need pass `where`.
        add: Extend the lexicon, skipping each document that it already holds.
        force: Replace the lexicon if it exists.
    """
    run("learn", locals())
    return Lexicon(output)


def parse(source: Source, **options: Unpack[InputOptions]) -> Table:
    """A row for each word, with its tags and its link in the sentence's tree."""
    return run("parse", locals()).table


def conllu(source: Source, **options: Unpack[InputOptions]) -> str:
    """Each sentence's tags and tree as CoNLL-U, which can be read back to the same frames."""
    return run("conllu", locals()).text


def profile(
    source: Source,
    reference: Lexicon | FilePath | None = None,
    *,
    by: Names = (),
    summary: bool = False,
    window: int = 20,
    full_frames: bool = False,
    **options: Unpack[InputOptions],
) -> Table:
    """A row for each text, measuring its constructions, and its frames against a reference.

    Args:
        reference: A lexicon learned from other texts. Its own `where` picks the groups to use.
        by: Add columns for these fields, and split a text where they change.
        summary: Give each measure's mean and standard deviation in each group instead.
        window: The run of clauses over which diversity is measured.
        full_frames: Count whole frames, with their adjuncts, in place of core frames.
    """
    arguments = dict(locals())
    del arguments["reference"]
    if reference is not None:
        arguments |= (reference if isinstance(reference, Lexicon) else Lexicon(reference))._scope()
    return run("profile", arguments).table


def trace(
    source: Source,
    *,
    verbs: Verbs | None = None,
    policy: Literal["strict", "window", "statistical"] = "strict",
    counterexamples: int | None = None,
    window: int | None = None,
    productive: int | None = None,
    by: str | None = None,
    order: Literal["age", "text"] = "age",
    age_field: str = "age",
    changes: bool = False,
    summary: bool = False,
    **options: Unpack[InputOptions],
) -> Table:
    """A row for each step of Webster and Marcus's learner.

    Args:
        verbs: Follow only these verbs.
        policy: What it takes to weaken a feature.
        counterexamples: For the window policy, how many it takes, if not 3.
        window: The uses that they must fall within, if not 12.
        productive: Let the learner use alternations freely for this many uses of a verb.
        by: Give each value of this field, such as each child, a learner of its own.
        order: Hear the youngest first, or keep the order of the text.
        age_field: The field that holds the age in months.
        changes: Give only the steps at which something changes.
        summary: Give a row for each verb instead.
    """
    return run("trace", locals()).table


def explain(text: str, **options: Unpack[AnalyserOptions]) -> View:
    """The analysis of a sentence, laid out for reading."""
    return View(run("explain", locals()).text)


def evaluate(
    treebanks: FilePath | Iterable[FilePath],
    *,
    errors: bool = False,
    **options: Unpack[AnalyserOptions],
) -> Table:
    """The analyser's scores on CoNLL-U treebanks, starting from their raw text.

    Args:
        errors: Give a row for each wrong frame instead.
    """
    return run("evaluate", locals()).table


def hierarchy() -> Table:
    """A row for each of Webster and Marcus's classes, with its features."""
    return run("hierarchy", {}).table
