"""Sample unlabelled text in many genres from a small Llama-style language model."""

import argparse
import json
import random
import re
import time
import tomllib
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import rms_norm, scaled_dot_product_attention
from transformers import AutoModelForCausalLM, AutoTokenizer

from batches import PADDING, pad
from model import DEVICE
from prose import clean

SLOT = re.compile(r"\{(\w+)\}")
TEMPERATURE = 0.95
LEAST_SHARE = 0.02  # of the likeliest piece's probability; the tail below is mostly noise
REPEAT_PENALTY = 0.7
COMMON_PIECES = 1000  # the first merges of a BPE vocabulary are function words, free to repeat


def compose(template: str, slots: dict[str, list[str]], rng: random.Random) -> str:
    return SLOT.sub(lambda match: compose(rng.choice(slots[match[1]]), slots, rng), template)


def next_logits(model: Any, pieces: Tensor, place: int, cache: Tensor) -> Tensor:
    """One step over a static cache: `generate` copies its cache for each group of heads."""
    body, (_, _, count, groups, _, size) = model.model, cache.shape

    def normed(norm: Any, values: Tensor) -> Tensor:
        return rms_norm(values, norm.weight.shape, norm.weight, norm.variance_epsilon)

    state = body.embed_tokens(pieces)
    cos, sin = body.rotary_emb(state, torch.full((1, 1), place, device=DEVICE))
    identity = torch.eye(size, device=DEVICE, dtype=state.dtype)
    low, high = identity.chunk(2, -1)
    rotation = identity * cos[0] + torch.cat([-high, low], -1) * sin[0]
    for layer, (keys, values) in zip(body.layers, cache, strict=True):
        attention, inputs = layer.self_attn, normed(layer.input_layernorm, state)
        queries = attention.q_proj(inputs).view(count, groups, -1, size) @ rotation
        keys[:, :, place] = attention.k_proj(inputs).view(count, groups, size) @ rotation
        values[:, :, place] = attention.v_proj(inputs).view(count, groups, size)
        seen = slice(place + 1)
        mixed = scaled_dot_product_attention(queries, keys[:, :, seen], values[:, :, seen])
        state = state + attention.o_proj(mixed.reshape(count, -1))
        state = state + layer.mlp(normed(layer.post_attention_layernorm, state))
    logits: Tensor = model.lm_head(normed(body.norm, state))
    return logits


@torch.no_grad()
def continuations(model: Any, prompts: list[list[int]], length: int) -> list[list[int]]:
    config = model.config
    shape = (config.num_hidden_layers, 2, len(prompts), config.num_key_value_heads, length)
    cache = torch.empty(*shape, config.head_dim, device=DEVICE, dtype=model.dtype)
    text = torch.from_numpy(pad([*prompts, [0] * length])[:-1]).to(DEVICE)
    # Prompts are fed a piece at a time, like samples, so all rows share one position.
    for place in range(length - 1):
        logits = next_logits(model, text[:, place], place, cache)
        seen = text[:, : place + 1]
        penalty = (seen >= COMMON_PIECES).to(logits.dtype) * REPEAT_PENALTY
        logits.scatter_(1, seen, logits.gather(1, seen) - penalty)
        logits[:, config.eos_token_id] = -torch.inf
        weights = logits.div_(TEMPERATURE).softmax(-1)
        weights.masked_fill_(weights < LEAST_SHARE * weights.amax(-1, keepdim=True), 0)
        totals = weights.cumsum(-1, dtype=torch.float32)
        draws = torch.rand(len(text), 1, device=DEVICE) * totals[:, -1:]
        drawn = torch.searchsorted(totals, draws)[:, 0]
        given = text[:, place + 1]
        text[:, place + 1] = torch.where(given == PADDING, drawn, given)
    return [row[len(prompt) :] for row, prompt in zip(text.tolist(), prompts, strict=True)]


def append(folder: Path, tokenizer: Any, genres: list[str], samples: list[list[int]]) -> None:
    lines: dict[str, list[str]] = {genre: [] for genre in genres}
    for genre, sample in zip(
        genres, tokenizer.backend_tokenizer.decode_batch(samples), strict=True
    ):
        if text := clean(sample):
            lines[genre].append(json.dumps({"text": text}) + "\n")
    for genre, found in lines.items():
        with (folder / f"sampled-{genre}.jsonl").open("a") as stream:
            stream.writelines(found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, required=True, help="folder to add samples to")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M")
    parser.add_argument("--prompts", type=Path, default=Path(__file__).with_name("prompts.toml"))
    parser.add_argument("--batch", type=int, default=6144, help="samples drawn at once")
    parser.add_argument("--rounds", type=int, default=40, help="batches to draw")
    parser.add_argument("--length", type=int, default=208, help="pieces, with the prompt's")
    parser.add_argument("--seconds", type=float, default=float("inf"), help="stop early after")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    deadline = time.monotonic() + options.seconds
    rng = random.Random(options.seed)
    torch.manual_seed(options.seed)
    recipe = tomllib.loads(options.prompts.read_text(encoding="utf-8"))
    genres = recipe["genres"]
    tokenizer: Any = AutoTokenizer.from_pretrained(options.model)
    dtype = torch.bfloat16 if DEVICE.type == "cuda" else torch.float32
    model: Any = AutoModelForCausalLM.from_pretrained(options.model, dtype=dtype)
    model.to(DEVICE)
    options.output.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(1) as writer:
        writes: list[Future[None]] = []
        while len(writes) < options.rounds and time.monotonic() < deadline:
            names = rng.choices(
                list(genres), [g["weight"] for g in genres.values()], k=options.batch
            )
            prompts = [
                compose(rng.choice(genres[n]["prompts"]), recipe["slots"], rng) for n in names
            ]
            samples = continuations(model, tokenizer(prompts).input_ids, options.length)
            writes.append(writer.submit(append, options.output, tokenizer, names, samples))
            print(f"round {len(writes)}", flush=True)
        for pending in writes:
            pending.result()


if __name__ == "__main__":
    main()
