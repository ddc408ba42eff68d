"""Reads English text and learns what each verb does.

    >>> import verbarium
    >>> verbarium.frames("Ann gave Ben a pear.")["frame"]
    ['NP V NP NP']

`frames` lists each use of a verb, and `learn` counts them into a `Lexicon`. Each takes a source: a
`pathlib.Path` or a list of them, a data frame with a text column, or an iterable of strings or of
dicts. A string is always text, and never a path. Results are `Table`s, with `to_pandas` and
`to_polars`.
"""

from ._corpus import (
    collexemes,
    conllu,
    evaluate,
    explain,
    frames,
    hierarchy,
    learn,
    parse,
    profile,
    trace,
    variants,
)
from ._lexicon import Entry, Lexicon, merge
from ._native import __version__
from ._options import AnalyserOptions, InputOptions
from ._table import Table
from ._view import View
from .errors import (
    IncompleteWarning,
    InputError,
    LexiconError,
    MissingFileError,
    OptionError,
    OutputExistsError,
    PatternError,
    UnknownVerbError,
    VerbariumError,
    VerbariumWarning,
    WriteError,
)

__all__ = [
    "AnalyserOptions",
    "Entry",
    "IncompleteWarning",
    "InputError",
    "InputOptions",
    "Lexicon",
    "LexiconError",
    "MissingFileError",
    "OptionError",
    "OutputExistsError",
    "PatternError",
    "Table",
    "UnknownVerbError",
    "VerbariumError",
    "VerbariumWarning",
    "View",
    "WriteError",
    "__version__",
    "collexemes",
    "conllu",
    "evaluate",
    "explain",
    "frames",
    "hierarchy",
    "learn",
    "merge",
    "parse",
    "profile",
    "trace",
    "variants",
]
