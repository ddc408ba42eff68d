"""What can go wrong."""


class VerbariumError(Exception):
    """The base of every exception below."""


class OptionError(VerbariumError, ValueError):
    """An argument is malformed, or names a field, value or column that is not there."""


class PatternError(OptionError):
    """A pattern is malformed. The message points at the place."""


class InputError(VerbariumError, ValueError):
    """A source, a treebank, a model or a file of tests cannot be used."""


class MissingFileError(VerbariumError, FileNotFoundError):
    """An input or a lexicon is not there."""


class LexiconError(VerbariumError):
    """A file is no lexicon, is damaged or in use, or does not go with the others."""


class UnknownVerbError(VerbariumError, LookupError):
    """A lexicon has no such verb. The message suggests others."""


class OutputExistsError(VerbariumError, FileExistsError):
    """A file would be replaced. `force` allows that only for a file of the same kind."""


class WriteError(VerbariumError, OSError):
    """A file could not be written. Any old one is as it was."""


class VerbariumWarning(UserWarning):
    """A result may not be what you expect."""


class IncompleteWarning(VerbariumWarning):
    """Some input could not be read, and is missing from a result or a lexicon."""
