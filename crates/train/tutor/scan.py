"""A block's scan and its gradient, as GPU kernels. A program runs one direction of one line.

`carries` has, for each token and direction, zero where a passage begins and else one. `takes` has
one for each token that the block takes, and else zero.
"""

from typing import Any

import torch
import triton
import triton.language as tl
from torch import Tensor

LANES = 64


@triton.jit
def _gate(x: tl.tensor, slope: tl.tensor) -> tl.tensor:
    return tl.minimum(tl.maximum(x * slope + 0.5, 0.0), 1.0)


@triton.jit
def _read(places: tl.tensor, real: tl.tensor) -> tl.tensor:
    return tl.load(places, real, 0).to(tl.float32)


@triton.jit
def _forward(
    projected: tl.tensor,
    mixing: tl.tensor,
    carries: tl.tensor,
    takes: tl.tensor,
    states: tl.tensor,
    gated: tl.tensor,
    slope: tl.tensor,
    LINE: tl.constexpr,
    WIDTH: tl.constexpr,
    LANES: tl.constexpr,
) -> None:
    line, side = tl.program_id(0), tl.program_id(1)
    lane = tl.program_id(2) * LANES + tl.arange(0, LANES)
    real, at = lane < WIDTH // 2, side * (WIDTH // 2) + lane
    sway, own = _read(mixing + at, real), _read(mixing + WIDTH + at, real)
    state = tl.zeros([LANES], tl.float32)
    for step in range(LINE):
        token = line * LINE + tl.where(side == 0, step, LINE - 1 - step)
        row = projected + token * 3 * WIDTH + at
        forget, value = _read(row, real), _read(row + WIDTH, real)
        opening, take = tl.maximum(_read(row + 2 * WIDTH, real), 0.0), tl.load(takes + token)
        state *= tl.load(carries + 2 * token + side)
        tl.store(states + token * WIDTH + at, state, real)
        tl.store(gated + token * WIDTH + at, (state + value * own) * opening, real)
        state += take * _gate(forget + state * sway, slope) * (value - state)


@triton.jit
def _backward(
    projected: tl.tensor,
    mixing: tl.tensor,
    carries: tl.tensor,
    takes: tl.tensor,
    states: tl.tensor,
    d_gated: tl.tensor,
    d_projected: tl.tensor,
    d_mixing: tl.tensor,
    d_takes: tl.tensor,
    slope: tl.tensor,
    LINE: tl.constexpr,
    WIDTH: tl.constexpr,
    LANES: tl.constexpr,
) -> None:
    line, side = tl.program_id(0), tl.program_id(1)
    lane = tl.program_id(2) * LANES + tl.arange(0, LANES)
    real, at = lane < WIDTH // 2, side * (WIDTH // 2) + lane
    sway, own = _read(mixing + at, real), _read(mixing + WIDTH + at, real)
    d_state = tl.zeros([LANES], tl.float32)
    d_sway, d_own = tl.zeros([LANES], tl.float32), tl.zeros([LANES], tl.float32)
    for step in range(LINE):
        token = line * LINE + tl.where(side == 0, LINE - 1 - step, step)
        row, d_row = projected + token * 3 * WIDTH + at, d_projected + token * 3 * WIDTH + at
        state = _read(states + token * WIDTH + at, real)
        d_out = _read(d_gated + token * WIDTH + at, real)
        forget, value = _read(row, real) + state * sway, _read(row + WIDTH, real)
        opening, take = tl.maximum(_read(row + 2 * WIDTH, real), 0.0), tl.load(takes + token)
        carry, gate = tl.load(carries + 2 * token + side), _gate(forget, slope)
        d_read, d_share = d_out * opening, d_state * (value - state)
        d_forget = tl.where(tl.abs(forget) * slope < 0.5, d_share * take * slope, 0.0)
        d_take = d_takes + (2 * token + side) * tl.num_programs(2) + tl.program_id(2)
        tl.store(d_take, tl.sum(d_share * gate))
        tl.store(d_row, d_forget, real)
        tl.store(d_row + WIDTH, d_state * take * gate + d_read * own, real)
        tl.store(d_row + 2 * WIDTH, tl.where(opening > 0, d_out * (state + value * own), 0.0), real)
        d_sway += d_forget * state
        d_own += d_read * value
        d_state = (d_state * (1 - take * gate) + d_forget * sway + d_read) * carry
    tl.store(d_mixing + 2 * line * WIDTH + at, d_sway, real)
    tl.store(d_mixing + (2 * line + 1) * WIDTH + at, d_own, real)


class Scan(torch.autograd.Function):
    @staticmethod
    def forward(
        saved: Any, projected: Tensor, mixing: Tensor, carries: Tensor, takes: Tensor, slope: float
    ) -> Tensor:
        (lines, line), width = takes.shape, len(mixing) // 2
        states, gated = (projected.new_empty(lines * line, width) for _ in range(2))
        saved.grid = lines, 2, triton.cdiv(width // 2, LANES)
        saved.constants = slope, line, width, LANES
        inputs = projected, mixing, carries, takes, states
        _forward[saved.grid](*inputs, gated, *saved.constants, num_warps=1)
        saved.save_for_backward(*inputs)
        return gated

    @staticmethod
    def backward(saved: Any, d_gated: Tensor) -> tuple[Tensor | None, ...]:
        projected, mixing, _, takes, _ = inputs = saved.saved_tensors
        d_projected = torch.empty_like(projected)
        d_mixing = mixing.new_empty(len(takes), len(mixing))
        d_takes = takes.new_empty(*takes.shape, 2 * saved.grid[2])
        gradients = d_gated.contiguous(), d_projected, d_mixing, d_takes
        _backward[saved.grid](*inputs, *gradients, *saved.constants, num_warps=1)
        return d_projected, d_mixing.sum(0), None, d_takes.sum(-1), None
