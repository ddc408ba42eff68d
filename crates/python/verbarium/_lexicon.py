"""The jobs that read a lexicon."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

from ._job import run
from ._options import FilePath, Names, Verbs, Where, conditions
from ._table import Table
from ._view import View
from .errors import OptionError


class Lexicon:
    """What `learn` counted. `lexicon["break"]` is a verb's entry.

    Args:
        path: Its file.
        where: Read only these of the groups that `learn` kept apart, such as `"role=Mother"`.
        policy: How counts become verdicts. `"strict"` believes every clause.

    Its methods take `where` too, which narrows the groups further.
    """

    def __init__(
        self,
        path: FilePath,
        *,
        where: Where | None = None,
        policy: Literal["statistical", "strict"] = "statistical",
    ) -> None:
        self.path = Path(path).absolute()
        self._where = conditions(where)
        self._policy = policy
        run("open", self._scope())

    def export(
        self,
        table: str = "verbs",
        *,
        verbs: Verbs | None = None,
        where: Where | None = None,
        by: Names = (),
        min_count: int | None = None,
        columns: Names = (),
        passives: Literal["apart", "transitive", "exclude"] = "apart",
        particles: Literal["apart", "pooled"] = "apart",
    ) -> Table:
        """One of its tables.

        Args:
            table: `verbs`, `frames`, `biases`, `fillers`, `expressions`, `examples`, `tests`,
                `documents` or `groups`.
            verbs: Only these verbs, in this order. Otherwise the commonest come first.
            by: Give groups rows of their own, by these fields.
            min_count: Leave out rows with a lower count.
            columns: Only these columns after the verb.
            passives: How `biases` counts passives.
            particles: Whether `biases` pools *give up* with *give*.
        """
        return run("export", self._scope(locals())).table

    def show(
        self,
        verb: str,
        *,
        where: Where | None = None,
        by: Names = (),
        frames: int = 12,
        examples: int = 2,
    ) -> Entry:
        """A verb's entry.

        Args:
            verb: The verb in any form that the corpus has, with its particle if it has one, or
                an expression such as `take place`.
            by: Also set groups side by side, by these fields.
            frames: How many core frames to list.
            examples: How many examples to give of each of the commonest.
        """
        name, _, page = run("show", self._scope(locals())).text.partition("\n")
        return Entry(page, name, self, where)

    def compare(
        self,
        *verbs: str,
        other: Lexicon | FilePath | None = None,
        groups: tuple[str, str] | None = None,
        where: Where | None = None,
        by: Names = (),
        table: str = "frames",
        rank: str = "effect",
        min_count: int = 1,
        limit: int | None = None,
        full_frames: bool = False,
    ) -> Table:
        """Two verbs, groups or lexicons side by side. A log ratio is positive where A has more.

        Args:
            verbs: Two verbs to compare, or one to keep to.
            other: The lexicon of side B. It is read with this one's `where`.
            groups: The groups of each side, such as `("genre=fiction", "genre=news")`.
            by: Compare again within each value of these fields.
            table: What to compare: `frames`, `fillers`, `verbs` or `verb-frames`.
            rank: What comes first: `effect`, `log-likelihood`, `log-dice` or `count`.
            min_count: Leave out what the two sides have less often between them.
            limit: The most rows for each comparison.
            full_frames: Count whole frames, with their adjuncts, in place of core frames.
        """
        if isinstance(other, Lexicon) and other._where not in ([], self._where):
            raise OptionError("both lexicons are read with one `where`; use `groups` for two")
        return run("compare", self._scope(locals())).table

    def productivity(
        self,
        alternation: str,
        verbs: Verbs,
        *,
        where: Where | None = None,
        error_rate: float | None = None,
    ) -> Table:
        """Whether an alternation holds for enough of some verbs to be a rule.

        Args:
            alternation: Its name, such as `dative`, or two frames with `~` between.
            error_rate: The share of a verb's uses that may be misread as either variant, if not
                the usual one for the alternation.
        """
        return run("productivity", self._scope(locals())).table

    def report(
        self,
        output: FilePath,
        *,
        where: Where | None = None,
        by: Names = (),
        min_count: int = 1,
        examples: bool = True,
        title: str | None = None,
        force: bool = False,
    ) -> Path:
        """Writes a page for exploring the lexicon in a browser.

        Args:
            output: The page to write, or `-` for standard output.
            by: The fields whose groups stand side by side, if not all.
            min_count: Leave out verbs with fewer uses.
            examples: Whether to quote the corpus.
            force: Replace an earlier report.
        """
        print(run("report", self._scope(locals())).text, end="")
        return Path(output)

    def __getitem__(self, verb: str) -> Entry:
        return self.show(verb)

    def __contains__(self, verb: str) -> bool:
        return run("contains", self._scope(locals())).text == "true"

    __iter__ = None

    def __fspath__(self) -> str:
        return str(self.path)

    def __repr__(self) -> str:
        where = f", where={self._where!r}" if self._where else ""
        return f"verbarium.Lexicon({str(self.path)!r}{where})"

    def _scope(self, arguments: dict[str, Any] | None = None) -> dict[str, Any]:
        """A method's arguments, with those that name the lexicon and its groups."""
        options = {**(arguments or {}), "lexicon": self.path, "lexicon_policy": self._policy}
        options["lexicon_where"] = self._where + conditions(options.pop("where", None))
        return options


class Entry(View):
    """A verb's entry, as `verbarium show` prints it.

    Attributes:
        name: The verb's dictionary form, with its particle.
    """

    def __init__(self, styled: str, name: str, lexicon: Lexicon, where: Where | None) -> None:
        super().__init__(styled)
        self.name = name
        self._lexicon = lexicon
        self._where = where

    def export(self, table: str = "verbs") -> Table:
        """Its rows of one of the lexicon's tables."""
        return self._lexicon.export(table, verbs=[self.name], where=self._where)


def merge(lexicons: Iterable[FilePath], output: FilePath, *, force: bool = False) -> Lexicon:
    """Joins lexicons into the one that a single pass over all their text would give.

    Args:
        force: Replace the output if it is an earlier lexicon.
    """
    run("merge", locals())
    return Lexicon(output)
