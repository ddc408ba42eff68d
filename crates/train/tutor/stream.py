"""Reads what `cargo xtask train tagger --stream` writes; `src/tagger/stream.rs` has the format."""

import json
from typing import BinaryIO

import torch
from torch import Tensor
from torch.nn.functional import one_hot

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
HALF = torch.bfloat16 if DEVICE.type == "cuda" else torch.float32
NEVER = -1e4


class Stream:
    """The shape of the tagger's network, and `tokens`, which each `refill` overwrites."""

    def __init__(self, source: BinaryIO, lines: int) -> None:
        header = json.loads(source.readline())
        self.source, self.fields, self.rows = source, header["fields"], header["rows"]
        self.table, self.width, self.relations = (
            header[name] for name in ("table", "width", "relations")
        )
        self.gate_slope, self.epsilon = header["gate_slope"], header["epsilon"]
        self.verbs = torch.tensor(header["verbs"], device=DEVICE)
        self.outputs = {
            name: range(it["start"], it["end"]) for name, it in header["outputs"].items()
        }
        self.places = torch.arange(header["line"], device=DEVICE)
        slots = len(self.outputs["distances"])
        slot = (self.places - self.places[:, None] + slots // 2).clamp(0, slots - 1)
        # For each dependent, a matrix that takes its scores of distances to scores of heads.
        self.distances = one_hot(slot, slots).float().mT.contiguous()
        shape = lines, header["line"], self.rows + len(self.fields)
        self.buffer = torch.empty(shape, dtype=torch.int32, pin_memory=DEVICE.type == "cuda")
        self.tokens = torch.empty_like(self.buffer, device=DEVICE)
        self.refill()

    def refill(self) -> None:
        if self.source.readinto(self.buffer.numpy()) < self.buffer.nbytes:  # type: ignore[attr-defined]
            raise SystemExit("the stream has ended")
        self.tokens.copy_(self.buffer)


class Batch:
    """The stream's present tokens, as the network and its loss need them."""

    def __init__(self, stream: Stream) -> None:
        rows, fields = stream.tokens.split([stream.rows, len(stream.fields)], -1)
        field: dict[str, Tensor] = dict(zip(stream.fields, fields.unbind(-1), strict=True))
        self.rows = rows.flatten(0, 1).contiguous()
        self.weights = field["weight"].contiguous().view(torch.float32)
        self.present = (self.weights > 0).float()
        self.heads = field["head"] + stream.places
        self.tags, self.relations = field["tag"].long(), field["relation"].long()
        self.verbs = stream.verbs[self.tags] * self.present
        bits = stream.places[: len(stream.outputs["frame"])]
        self.frames = (field["frame"][..., None] >> bits & 1).float()
        self.starts = (field["opens"] > 0).float()
        sentences = self.starts.cumsum(1)
        self.apart = (sentences[:, :, None] != sentences[:, None]) * NEVER
        self.passages = (field["opens"] == 2).cumsum(1)
        goes_on = (field["opens"] != 2).float()
        self.carries = torch.stack([goes_on, goes_on.roll(-1, 1)], -1)
