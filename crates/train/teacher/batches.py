"""Words to subword pieces, in padded batches of similar length."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

Array = NDArray[np.int64]
PADDING = -100  # the target that PyTorch's losses ignore
MAX_PIECES = 510


class Labels(NamedTuple):
    """The names that the teacher chooses among."""

    tags: list[str]
    relations: list[str]
    roles: list[list[str]]  # PropBank's labels, its function tags, and VerbNet's names


class Encoded(NamedTuple):
    pieces: list[int]
    firsts: list[int]  # where each word starts among the pieces


class Batch(NamedTuple):
    members: list[int]
    pieces: Array
    firsts: Array


class Speller:
    """Spells words in the pieces of a RoBERTa vocabulary."""

    def __init__(self, folder: Path) -> None:
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.start, self.end = self.tokenizer.encode("").ids
        self.known: dict[str, list[int]] = {}

    def encode(self, words: Iterable[tuple[str, bool]], childes: bool) -> Encoded:
        """Encode (form, space after) pairs, to be read by CHILDES's conventions or EWT's."""
        # The treebanks disagree, so the model is told whose conventions are wanted.
        pieces = [self.start, self.end] if childes else [self.start]
        spelled, spaced = [], True
        for form, space_after in words:
            spelled.append(self._spell(" " + form if spaced else form))
            spaced = space_after
        limit = 8
        while limit > 1 and sum(min(len(word), limit) for word in spelled) + 3 > MAX_PIECES:
            limit -= 1
        firsts = []
        for word in spelled:
            firsts.append(len(pieces))
            pieces += word[:limit]
        return Encoded([*pieces, self.end], firsts)

    def _spell(self, text: str) -> list[int]:
        if text not in self.known:
            ids = self.tokenizer.encode(text, add_special_tokens=False).ids
            self.known[text] = ids or [self.end]
        return self.known[text]


def pad(lists: Sequence[Sequence[int]]) -> Array:
    table = np.full((len(lists), max(map(len, lists))), PADDING, np.int64)
    for row, values in zip(table, lists, strict=True):
        row[: len(values)] = values
    return table


def batches(passages: list[Encoded], size: int) -> Iterator[Batch]:
    """Group passages by length into batches of about `size` pieces."""
    order = sorted(range(len(passages)), key=lambda i: -len(passages[i].pieces))
    start = 0
    while start < len(order):
        count = max(1, size // len(passages[order[start]].pieces))
        members = order[start : start + count]
        start += count
        yield Batch(
            members,
            pad([passages[i].pieces for i in members]),
            pad([passages[i].firsts for i in members]),
        )
