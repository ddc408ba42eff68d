"""PropBank's arguments, as labels on the link from a word to its verb."""

import gzip
import json
import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

WORD = re.compile(r"\w+(?=n't)|n't|'(?:s|re|ve|ll|d|m)\b|\w+|\S")
NO_ROLE = "none"

# PropBank's label, its function tag and its VerbNet names; None where that is not known.
Role = tuple[str | None, str | None, str | None]


class Argument(NamedTuple):
    verb: int
    words: list[int]
    role: Role


class Proposition(NamedTuple):
    """A sentence with the arguments of some of its verbs."""

    words: list[tuple[str, bool]]  # each form, and whether a space follows
    verbs: list[int]
    arguments: list[Argument]


def records(path: Path) -> Iterator[dict[str, Any]]:
    with gzip.open(path, "rt", encoding="utf-8") as stream:
        yield from map(json.loads, stream)


def read_propbank(path: Path) -> Iterator[Proposition]:
    senses = {row["sense"]: row["roles"] for row in records(path.with_name("senses.jsonl.gz"))}
    for record in records(path):
        text = record["text"]
        found = list(WORD.finditer(text))
        places = {match.start(): index for index, match in enumerate(found)}
        predicates = [p for p in record["predicates"] if p["start"] in places]
        arguments = [
            Argument(
                places[predicate["start"]],
                [index for start, index in places.items() if span["start"] <= start < span["end"]],
                _role(span["label"], senses.get(predicate["sense"], {})),
            )
            for predicate in predicates
            for span in predicate["arguments"]
        ]
        if predicates:
            words = [(match[0], not text[match.end() :][:1].strip()) for match in found]
            yield Proposition(words, [places[p["start"]] for p in predicates], arguments)


def _role(label: str, roles: dict[str, Any]) -> Role:
    label = re.sub(r"^(?:[RC]-)+|-DSP$", "", label)
    if label not in roles:
        return label, None, None
    return label, roles[label]["function"], "+".join(roles[label]["verbnet"]) or None


def links(proposition: Proposition, rng: random.Random) -> Iterator[tuple[int, Role]]:
    """For each word, one verb and the word's role for it: mostly the verb that it depends on."""
    for place in range(len(proposition.words)):
        holding = [argument for argument in proposition.arguments if place in argument.words]
        if holding and rng.random() < 0.85:
            verb = min(holding, key=lambda argument: len(argument.words) + rng.random()).verb
        else:
            verb = min(proposition.verbs, key=lambda verb: abs(verb - place))
        yield verb, next((a.role for a in holding if a.verb == verb), (NO_ROLE, None, None))
