"""The rules of `src/tagger/optimiser.rs`, with nothing that a CUDA graph cannot replay."""

import torch
from torch import Tensor

from network import Network
from stream import HALF

MOMENTUM = 0.92


class Optimiser:
    def __init__(self, network: Network, table_decay: float) -> None:
        self.table, self.table_decay = network.table, table_decay
        self.weights = list(network.parameters())
        self.means, self.squares = ([torch.zeros_like(it) for it in self.weights] for _ in range(2))
        self.row_squares = torch.zeros_like(self.table[:, 0])

    def step(self, loss: Tensor, tokens: Tensor, rows: Tensor, pace: Tensor) -> None:
        """`tokens` are the sums of these `rows` of the table."""
        *gradients, d_tokens = torch.autograd.grad(loss, [*self.weights, tokens])
        with torch.no_grad():
            states = zip(self.weights, gradients, self.means, self.squares, strict=True)
            for weight, gradient, mean, square in states:
                mean.lerp_(gradient, 1 - MOMENTUM)
                if weight.dim() == 3:
                    update = _orthogonal(gradient.lerp(mean, MOMENTUM))
                    widening = max(1, weight.shape[2] / weight.shape[1]) ** 0.5
                    weight -= pace * 0.01 * torch.add(0.03 * weight, update, alpha=widening)
                else:
                    weight -= pace * 0.002 * mean / (square.lerp_(gradient**2, 0.01).sqrt() + 1e-6)
            self._move_rows(d_tokens.float(), rows, pace)

    def _move_rows(self, d_tokens: Tensor, rows: Tensor, pace: Tensor) -> None:
        gradient = torch.zeros_like(self.table)
        for column in rows.unbind(1):
            gradient.index_add_(0, column, d_tokens)
        gradient[-1].zero_()
        square = torch.linalg.vector_norm(gradient, dim=1) ** 2 / gradient.shape[1]
        self.row_squares.mul_(1 - 0.001 * (square > 0)).add_(square)
        rates = -0.03 * pace * (self.row_squares + 0.01).rsqrt()
        self.table.mul_(1 - pace * self.table_decay).addcmul_(gradient, rates[:, None])


def _orthogonal(matrices: Tensor) -> Tensor:
    if matrices.shape[1] > matrices.shape[2]:
        return _orthogonal(matrices.mT).mT
    matrices = (matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-9)).to(HALF)
    for _ in range(5):
        gram = matrices @ matrices.mT
        polynomial = torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        matrices = torch.baddbmm(matrices, polynomial, matrices, beta=3.4445)
    return matrices
