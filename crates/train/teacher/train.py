"""Fine-tune the teacher on treebanks and PropBank, and score it on held-out data."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from batches import PADDING, Array, Batch, Encoded, Labels, Speller, batches, pad
from model import DEVICE, Teacher, half_precision
from propbank import NO_ROLE, Proposition, links, read_propbank
from treebank import Paragraph, passages, read_treebank, restyle

Example = tuple[Encoded, Array]  # a passage, and the layers that `Teacher.loss` takes
LAYERS = 8
LEAST_ROLES = 10  # a rarer part of a role is not taught


class Lessons:
    """Turns trees and propositions into examples."""

    def __init__(self, labels: Labels, speller: Speller) -> None:
        self.speller = speller
        self.tags, self.relations, *self.roles = (
            {name: index for index, name in enumerate(names)}
            for names in (labels.tags, labels.relations, *labels.roles)
        )

    def tree(self, passage: Paragraph, path: Path) -> Example:
        labels: list[tuple[int, int, int, int]] = []
        for sentence in passage:
            at = len(labels)
            labels += [
                (i == 0, self.tags.get(w.tag, -1), at + w.head, self.relations.get(w.relation, -1))
                for i, w in enumerate(sentence)
            ]
        layers = np.full((LAYERS, len(labels)), PADDING)
        layers[:4] = np.array(labels).T
        words = ((w.form, w.space_after) for sentence in passage for w in sentence)
        return self.speller.encode(words, is_childes(path)), layers

    def proposition(self, proposition: Proposition, rng: random.Random) -> Example:
        labels = [
            (*(ids.get(n or "", PADDING) for ids, n in zip(self.roles, role, strict=True)), verb)
            for verb, role in links(proposition, rng)
        ]
        layers = np.full((LAYERS, len(labels)), PADDING)
        layers[4:] = np.array(labels).T
        return self.speller.encode(proposition.words, childes=False), layers


def is_childes(path: Path) -> bool:
    return "childes" in path.name


def inventory(treebanks: dict[Path, list[Paragraph]], propositions: list[Proposition]) -> Labels:
    words = [w for paragraphs in treebanks.values() for p in paragraphs for s in p for w in s]
    parts = zip(*(a.role for p in propositions for a in p.arguments), strict=True)
    roles = [
        [NO_ROLE, *sorted(name for name, n in Counter(part).items() if name and n >= LEAST_ROLES)]
        for part in parts
    ]
    return Labels(sorted({w.tag for w in words}), sorted({w.relation for w in words}), roles)


def labelled_batches(examples: list[Example], size: int) -> Iterator[tuple[Batch, Array]]:
    for batch in batches([encoded for encoded, _ in examples], size):
        layers = [pad([examples[i][1][k] for i in batch.members]) for k in range(LAYERS)]
        yield batch, np.stack(layers)


def fit(
    teacher: Teacher,
    lessons: Lessons,
    treebanks: dict[Path, list[Paragraph]],
    propositions: list[Proposition],
    options: argparse.Namespace,
) -> None:
    rng = random.Random(0)
    heads = [p for name, p in teacher.named_parameters() if not name.startswith("encoder.")]
    groups = [{"params": list(teacher.encoder.parameters())}, {"params": heads}]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    teacher.train()
    for epoch in range(options.epochs):
        examples = [
            lessons.tree(restyle(passage, rng), path)
            for path, paragraphs in treebanks.items()
            for passage in passages(paragraphs, rng)
            # CHILDES is partly machine-tagged and repetitive, so it gets half the weight.
            if not is_childes(path) or rng.random() < 0.5
        ]
        examples += [lessons.proposition(p, rng) for p in propositions if rng.random() < 0.6]
        rng.shuffle(examples)
        steps = list(labelled_batches(examples, options.batch))
        rng.shuffle(steps)
        total = torch.zeros((), device=DEVICE)
        for step, (batch, gold) in enumerate(steps):
            done = (epoch + (step + 0.5) / len(steps)) / options.epochs
            for group, peak in zip(optimizer.param_groups, (options.rate, 1e-3), strict=True):
                group["lr"] = peak * min(done / 0.08, (1 - done) / 0.92)
            with half_precision():
                loss = teacher.loss(batch, gold)
            optimizer.zero_grad()
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(teacher.parameters(), 1.0)
            optimizer.step()
            total += loss.detach()
        print(f"epoch {epoch + 1}: loss {total.item() / len(steps):.3f}", flush=True)
    teacher.eval()


def score(teacher: Teacher, lessons: Lessons, path: Path, size: int) -> str:
    """Accuracy on gold tokens, with punctuation counted and the sentences predicted."""
    examples = [lessons.tree(p, path) for p in passages(read_treebank(path), random.Random(0))]
    right = np.concatenate(
        [
            (teacher.predict(batch)[:4] == gold[:4])[:, gold[0] != PADDING]
            for batch, gold in labelled_batches(examples, size)
        ],
        axis=1,
    )
    tags, unlabelled, labelled = (100 * r.mean() for r in (right[1], right[2], right[2] & right[3]))
    return f"{path.name}: tags {tags:.1f}, UAS {unlabelled:.1f}, LAS {labelled:.1f}"


def score_roles(teacher: Teacher, lessons: Lessons, path: Path, size: int) -> str:
    """Accuracy on the words that the teacher attaches to the verb whose role they bear."""
    rng = random.Random(0)
    examples = [lessons.proposition(proposition, rng) for proposition in read_propbank(path)]
    right = []
    for batch, gold in labelled_batches(examples, size):
        found = teacher.predict(batch)
        right.append((found[4] == gold[4])[(found[2] == gold[7]) & (gold[4] > 0)])
    return f"{path.name}: roles {100 * np.concatenate(right).mean():.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--train", type=Path, nargs="+", required=True)
    parser.add_argument("--dev", type=Path, nargs="+", default=[])
    parser.add_argument("--propbank", type=Path, nargs="+", required=True)
    parser.add_argument("--propbank-dev", type=Path, nargs="+", default=[])
    parser.add_argument("--output", type=Path, required=True, help="folder for the teacher")
    parser.add_argument("--encoder", default="FacebookAI/roberta-large", help="a RoBERTa model")
    parser.add_argument("--epochs", type=int, default=12)
    parser.add_argument("--batch", type=int, default=6144, help="subword pieces in a batch")
    parser.add_argument("--rate", type=float, default=4e-5, help="the encoder's peak rate")
    options = parser.parse_args()

    torch.manual_seed(0)
    treebanks = {path: read_treebank(path) for path in options.train}
    propositions = [p for path in options.propbank for p in read_propbank(path)]
    labels = inventory(treebanks, propositions)
    encoder = AutoModel.from_pretrained(options.encoder, add_pooling_layer=False)
    encoder.config.save_pretrained(options.output)
    AutoTokenizer.from_pretrained(options.encoder).save_pretrained(options.output)
    teacher = Teacher(encoder, encoder.config.hidden_size, labels).to(DEVICE)
    lessons = Lessons(labels, Speller(options.output))
    fit(teacher, lessons, treebanks, propositions, options)
    teacher.save(options.output)
    for path in options.dev:
        print(score(teacher, lessons, path, options.batch), flush=True)
    for path in options.propbank_dev:
        print(score_roles(teacher, lessons, path, options.batch), flush=True)


if __name__ == "__main__":
    main()
