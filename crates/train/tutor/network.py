"""The tagger's network for a GPU, and a larger one of the same kind that tutors it."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, embedding_bag, rms_norm, scaled_dot_product_attention

from scan import Scan
from stream import DEVICE, HALF, Batch, Stream

HEAD = 64


@dataclass(frozen=True)
class Shape:
    embedding: int
    width: int
    blocks: int
    # The widths of a query, and of each half of a link.
    query: int
    link: int
    dropout: float
    block_dropout: float = 0.0
    # Whether tokens may pass blocks by, and the blocks that attention follows.
    routes: bool = False
    attends: tuple[int, ...] = ()


class Answers(NamedTuple):
    """Scores, or the probabilities that they should give."""

    tags: Tensor
    frames: Tensor
    starts: Tensor
    heads: Tensor
    relations: Tensor


def _matrices(count: int, inputs: int, outputs: int, gain: float) -> nn.Parameter:
    return nn.Parameter(torch.randn(count, inputs, outputs) * gain / inputs**0.5)


class Network(nn.Module):
    """The weights of one kind are stacked, so that the optimiser takes them all at once."""

    def __init__(self, shape: Shape, stream: Stream) -> None:
        super().__init__()
        self.shape, self.slope, self.epsilon = shape, stream.gate_slope, stream.epsilon
        self.distances = stream.distances
        blocks, width = shape.blocks, shape.width
        # Each of the tagger's outputs follows some padding, which may be none.
        wider = {"query": shape.query, "key": shape.query}
        wider |= {"as_dependent": shape.link, "as_head": shape.link}
        self.parts, end = [], 0
        for name, part in stream.outputs.items():
            self.parts += [part.start - end, wider.get(name, len(part))]
            end = part.stop
        # The last row of the table stands for no row, and stays zero.
        self.table = nn.Buffer(torch.randn(stream.table + 1, shape.embedding) * 0.01)
        self.table[-1] = 0
        self.input = _matrices(blocks, width, 3 * width, 1.0)
        self.output = _matrices(blocks, width, width, 0.35)
        self.outputs = _matrices(1, width, sum(self.parts), 0.4)
        self.relations = _matrices(1, shape.link, stream.relations, 0.5)
        # Channels start with memories of every length, from one token to dozens.
        forget = 2 - 8 * (torch.arange(width) % (width // 2)) / width
        self.input_bias = nn.Parameter(
            torch.cat([forget, torch.zeros(2 * width)]).repeat(blocks, 1)
        )
        self.mixing = nn.Parameter(torch.tensor([0.0] * width + [0.3] * width).repeat(blocks, 1))
        self.output_bias = nn.Parameter(torch.zeros(blocks, width))
        self.outputs_bias = nn.Parameter(torch.zeros(sum(self.parts)))
        self.relations_bias = nn.Parameter(torch.zeros(stream.relations))
        if shape.routes:
            self.route_bias = nn.Parameter(torch.zeros(blocks))
        if shape.embedding != width:
            self.widen = _matrices(1, shape.embedding, width, 1.0)
        if shape.attends:
            self.attend = _matrices(len(shape.attends), width, 3 * width, 1.0)
            self.attended = _matrices(len(shape.attends), width, width, 0.2)
        self.to(DEVICE)

    def thresholds(self) -> Tensor:
        return -1 - 4 * self.route_bias

    def embed(self, batch: Batch) -> Tensor:
        return embedding_bag(batch.rows, self.table, mode="sum").to(HALF)

    def forward(self, tokens: Tensor, batch: Batch) -> tuple[Answers, Tensor]:
        """Also gives the number of blocks that take a token, on average."""
        shape, present = self.shape, batch.present
        tokens = dropout(tokens, shape.dropout, self.training)
        if shape.embedding != shape.width:
            tokens = tokens @ self.widen[0].to(HALF)
        stacks = self.input, self.input_bias, self.output, self.output_bias
        blocks = zip(*(it.to(HALF).unbind() for it in stacks), self.mixing.unbind(), strict=True)
        taken = torch.zeros_like(present)
        for number, (input, input_bias, output, output_bias, mixing) in enumerate(blocks):
            takes = self._route(number, tokens, present) if shape.routes and number else present
            projected = torch.addmm(input_bias, self._normalise(tokens), input)
            gated = Scan.apply(projected, mixing, batch.carries, takes, self.slope)
            result = dropout(
                torch.addmm(output_bias, gated, output), shape.block_dropout, self.training
            )
            tokens, taken = torch.addcmul(tokens, result, takes.view(-1, 1).to(HALF)), taken + takes
            if number in shape.attends:
                result = self._attend(shape.attends.index(number), tokens, batch.passages)
                tokens = tokens + dropout(result, shape.block_dropout, self.training)
        outputs = torch.addmm(self.outputs_bias, self._normalise(tokens.float()), self.outputs[0])
        parts = outputs.view(*present.shape, -1).split(self.parts, -1)[1::2]
        tags, frames, starts, query, key, distances, as_dependent, as_head = parts
        heads = torch.baddbmm(batch.apart, query, key.mT)
        heads = heads + torch.bmm(distances.transpose(0, 1), self.distances).transpose(0, 1)
        links = as_dependent + as_head.gather(1, batch.heads[..., None].expand_as(as_head))
        relations = links.relu() @ self.relations[0] + self.relations_bias
        answers = Answers(tags, frames, starts[..., 0], heads, relations)
        return answers, (taken * present).sum() / present.sum()

    def export(self, path: Path) -> None:
        """Writes the floats that `cargo xtask train tagger --weights` reads."""
        arrays = [self.table[:-1], self.outputs, self.outputs_bias]
        arrays += [self.relations, self.relations_bias]
        thresholds = self.thresholds().detach()
        thresholds[0] = torch.finfo(torch.float32).min
        stacks = thresholds, self.input, self.input_bias, self.mixing, self.output, self.output_bias
        arrays += [array for block in zip(*stacks, strict=True) for array in block]
        torch.cat([array.detach().flatten() for array in arrays]).cpu().numpy().tofile(path)

    def _normalise(self, rows: Tensor) -> Tensor:
        return rms_norm(rows, rows.shape[-1:], eps=self.epsilon)

    def _route(self, number: int, tokens: Tensor, present: Tensor) -> Tensor:
        """The choice is hard, but it is made with noise and given the gradient of a soft one."""
        odds = 2 * (tokens[:, number].float() - self.thresholds()[number]).view_as(present)
        if self.training:
            odds = odds + torch.rand_like(odds).logit(1e-4) / 2
        share = odds.sigmoid()
        return (odds > 0) + (share - share.detach())

    def _attend(self, layer: int, tokens: Tensor, passages: Tensor) -> Tensor:
        projected = self._normalise(tokens) @ self.attend[layer].to(HALF)
        query, key, value = projected.view(*passages.shape, 3, -1, HEAD).permute(2, 0, 3, 1, 4)
        together = (passages[:, :, None] == passages[:, None])[:, None]
        query, key = 1.5 * self._normalise(query), self._normalise(key)
        read = scaled_dot_product_attention(query, key, value, together)
        return read.transpose(1, 2).reshape_as(tokens) @ self.attended[layer].to(HALF)
