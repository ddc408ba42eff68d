"""Train the tagger on a GPU, from `cargo xtask train tagger --stream` on standard input.

A tutor learns from the trees first. It reads the same features as the tagger, so it can then give
its probabilities for every passage just as the tagger sees it, rewritten and disguised.
"""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from network import Answers, Network, Shape
from optimiser import Optimiser
from stream import DEVICE, NEVER, Batch, Stream

TUTOR = Shape(192, 384, 8, query=96, link=192, dropout=0.2, block_dropout=0.1, attends=(2, 4, 6))
# How much the trees themselves count beside the tutor.
TREES = 0.15

torch.backends.cuda.matmul.allow_tf32 = True
torch.backends.cuda.enable_cudnn_sdp(False)


def targets(scores: Answers, batch: Batch, tutor: Network | None) -> Answers:
    def certain(like: Tensor, places: Tensor) -> Tensor:
        return torch.zeros_like(like).scatter_(-1, places[..., None], 1.0)

    tags, heads = certain(scores.tags, batch.tags), certain(scores.heads, batch.heads)
    trees = Answers(
        tags, batch.frames, batch.starts, heads, certain(scores.relations, batch.relations)
    )
    if tutor is None:
        return trees
    with torch.no_grad():
        (tags, frames, starts, heads, relations), _ = tutor(tutor.embed(batch), batch)
    told = (
        tags.softmax(-1),
        frames.sigmoid(),
        starts.sigmoid(),
        heads.softmax(-1),
        relations.softmax(-1),
    )
    return Answers(*(soft.lerp(hard, TREES) for soft, hard in zip(told, trees, strict=True)))


def loss(scores: Answers, wanted: Answers, batch: Batch, verbs: Tensor) -> Tensor:
    """As in `src/tagger/loss.rs`. `verbs` says which tags are a verb's."""

    def choice(scores: Tensor, wanted: Tensor, weights: Tensor) -> Tensor:
        return -((scores.log_softmax(-1) * wanted).sum(-1) * weights).sum()

    def yes_or_no(odds: Tensor, wanted: Tensor, weights: Tensor) -> Tensor:
        return binary_cross_entropy_with_logits(odds, wanted, weights, reduction="sum")

    verb, other = (scores.tags.masked_fill(side, NEVER).logsumexp(-1) for side in (~verbs, verbs))
    return (
        choice(scores.tags, wanted.tags, batch.present)
        + choice(scores.heads, wanted.heads, batch.weights)
        + choice(scores.relations, wanted.relations, batch.weights)
        + yes_or_no(verb - other, (wanted.tags * verbs).sum(-1), 1.5 * batch.present)
        + yes_or_no(scores.starts, wanted.starts, batch.present)
        + yes_or_no(scores.frames, wanted.frames, batch.verbs[..., None])
    )


def replayed(work: Callable[[], None]) -> Callable[[], None]:
    """A step is hundreds of small kernels, and launching them would take longer than they run."""
    if DEVICE.type != "cuda":
        return work
    graph, side = torch.cuda.CUDAGraph(), torch.cuda.Stream()
    torch.cuda.synchronize()
    with torch.cuda.stream(side):
        work()
        work()
    with torch.cuda.graph(graph, stream=side):
        work()
    return graph.replay


def train(
    network: Network, stream: Stream, steps: int, tutor: Network | None, depth: float
) -> None:
    """`depth` is the number of blocks that should take a token, on average."""
    full_pace, table_decay = (0.7, 3e-5) if tutor else (1.0, 1e-4)
    optimiser = Optimiser(network, table_decay)
    pace, wanted_depth, report = (torch.zeros(size, device=DEVICE) for size in ((), (), 2))
    routed = network.shape.blocks - 1

    def learn() -> None:
        batch = Batch(stream)
        tokens, count = network.embed(batch).requires_grad_(), batch.present.sum()
        scores, taken = network(tokens, batch)
        cost = loss(scores, targets(scores, batch, tutor), batch, stream.verbs)
        report.lerp_(torch.stack([cost / count, taken]).detach(), 0.01)
        excess = 2 * count * ((taken - wanted_depth) / routed) ** 2
        optimiser.step(cost + excess, tokens, batch.rows, pace)

    step = replayed(learn)
    for done in range(1, steps + 1):
        pace.fill_(full_pace * min(1, done / 200) * min(1, (1 - done / steps) / 0.9))
        # Blocks must learn something before tokens can tell which they need.
        wanted_depth.fill_(depth + max(0, 0.9 * routed + 1 - depth) * max(0, 1 - 14 * done / steps))
        step()
        stream.refill()
        if done % 1000 == 0:
            print("step {}: loss {:.4f}, depth {:.2f}".format(done, *report.tolist()), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--blocks", type=int, default=12)
    parser.add_argument("--depth", type=float, default=4.0, help="blocks that take a token")
    parser.add_argument("--steps", type=int, default=64_000)
    parser.add_argument("--tutor-steps", type=int, default=11_000)
    parser.add_argument("--lines", type=int, default=256, help="of 128 tokens, in a step")
    options = parser.parse_args()

    torch.manual_seed(1)
    stream = Stream(sys.stdin.buffer, options.lines)
    tutor = Network(TUTOR, stream)
    train(tutor, stream, options.tutor_steps, None, TUTOR.blocks)
    query, link = (len(stream.outputs[name]) for name in ("query", "as_head"))
    shape = Shape(stream.width, stream.width, options.blocks, query, link, 0.05, routes=True)
    tagger = Network(shape, stream)
    train(tagger, stream, options.steps, tutor.eval(), options.depth)
    tagger.export(options.output)


if __name__ == "__main__":
    main()
