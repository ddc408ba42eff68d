"""Split, tag, parse and give roles to the output of `cargo xtask train passages`."""

import argparse
import gzip
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from batches import Array, Batch, Labels, Speller, batches
from propbank import NO_ROLE
from treebank import read_blocks, rows


def prepare(path: Path, teacher: Path, childes: str, size: int) -> list[Batch]:
    speller, style = Speller(teacher), path.match(childes)
    encoded = [
        speller.encode(((row[1], "SpaceAfter=No" not in row[9]) for row in rows(block)), style)
        for block in read_blocks(path)
    ]
    return list(batches(encoded, size))


def with_role(misc: str, role: list[str]) -> str:
    """Only a numbered argument has a function tag and VerbNet names."""
    if role[0] == NO_ROLE:
        return misc
    field = "Role=" + (role[0] if role[0].startswith("ARGM") else ":".join(role))
    return field if misc == "_" else f"{field}|{misc}"


def write(
    source: Path,
    folder: Path,
    predictions: list[tuple[list[int], Array]],
    names: Labels,
) -> None:
    tags, relations, _ = names
    labels = {i: layers[:, k] for members, layers in predictions for k, i in enumerate(members)}
    target = folder / (source.name.removesuffix(".gz") + ".gz")
    with gzip.open(target, "wt", compresslevel=2, encoding="utf-8") as stream:
        for index, block in enumerate(read_blocks(source)):
            starts, tag, head, relation, *role = labels[index].tolist()
            lines, first = ["# newpar"], 0
            for i, row in enumerate(rows(block)):
                if i and starts[i]:
                    lines.append("")
                    first = i
                governor = 0 if head[i] == i else head[i] - first + 1
                misc = row[9]
                if governor and tags[tag[head[i]]].startswith("VERB"):
                    misc = with_role(
                        misc, [n[r[i]] for n, r in zip(names.roles, role, strict=True)]
                    )
                lines.append(
                    f"{i - first + 1}\t{row[1]}\t_\t{tags[tag[i]]}\t_"
                    f"\t{governor}\t{relations[relation[i]]}\t_\t{misc}"
                )
            stream.write("\n".join(lines) + "\n\n")


def main() -> None:
    # Imported here so that the workers, which only read and write text, start without PyTorch.
    from model import Teacher

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("passages", type=Path, nargs="+", help="each must fit in memory")
    parser.add_argument("--teacher", type=Path, required=True)
    parser.add_argument("--output", type=Path, required=True, help="folder for the results")
    parser.add_argument(
        "--childes", default="*child*", help="files to label by CHILDES's conventions, not EWT's"
    )
    parser.add_argument("--batch", type=int, default=32768, help="subword pieces in a batch")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    options = parser.parse_args()

    options.output.mkdir(parents=True, exist_ok=True)
    read = partial(prepare, teacher=options.teacher, childes=options.childes, size=options.batch)
    with ProcessPoolExecutor(options.workers, get_context("spawn")) as pool:
        prepared = pool.map(read, options.passages)
        teacher = Teacher.load(options.teacher)
        save = partial(write, names=teacher.labels)
        writes = []
        for path, work in zip(options.passages, prepared, strict=True):
            predictions = [(batch.members, teacher.predict(batch)) for batch in work]
            writes.append(pool.submit(save, path, options.output, predictions))
            print(path.name, flush=True)
        for pending in writes:
            pending.result()


if __name__ == "__main__":
    main()
