"""A sentence splitter, tagger, biaffine parser and role labeller over a pretrained encoder."""

import json
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from transformers import AutoConfig, AutoModel

from batches import PADDING, Array, Batch, Labels

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
NEVER = -1e9
WIDTH = 512

# cuDNN's attention builds a plan for each new shape, and few batches share one.
torch.backends.cuda.enable_cudnn_sdp(False)


def half_precision() -> torch.autocast:
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=DEVICE.type == "cuda")


def _projection(inputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, WIDTH), nn.GELU(), nn.Dropout(0.15))


class LinkLabeller(nn.Module):
    """Scores the labels of each word's link to a given head."""

    def __init__(self, size: int, labels: int) -> None:
        super().__init__()
        self.child, self.head = _projection(size), _projection(size)
        self.label = nn.Sequential(_projection(3 * WIDTH), nn.Linear(WIDTH, labels))

    def forward(self, words: Tensor, heads: Tensor) -> Tensor:
        child, head = self.child(words), _pick(self.head(words), heads)
        return self.label(torch.cat([child, head, child * head], -1))


class Teacher(nn.Module):
    """Its layers are sentence start, tag, head in the passage, relation, and three of a role."""

    def __init__(self, encoder: nn.Module, size: int, labels: Labels) -> None:
        super().__init__()
        self.encoder, self.labels = encoder, labels
        self.start = nn.Sequential(_projection(size), nn.Linear(WIDTH, 2))
        self.tag = nn.Sequential(_projection(size), nn.Linear(WIDTH, len(labels.tags)))
        self.arc_child, self.arc_head = _projection(size), _projection(size)
        self.arc = nn.Linear(WIDTH, WIDTH)
        self.relation = LinkLabeller(size, len(labels.relations))
        self.role = LinkLabeller(size, sum(map(len, labels.roles)))

    @classmethod
    def load(cls, folder: Path) -> "Teacher":
        config = AutoConfig.from_pretrained(folder)
        encoder = AutoModel.from_config(config, add_pooling_layer=False)
        labels = Labels(*json.loads((folder / "labels.json").read_text()))
        teacher = cls(encoder, config.hidden_size, labels)
        teacher.load_state_dict(torch.load(folder / "teacher.pt", map_location="cpu"))
        return teacher.to(DEVICE).eval()

    def save(self, folder: Path) -> None:
        (folder / "labels.json").write_text(json.dumps(self.labels))
        torch.save(self.state_dict(), folder / "teacher.pt")

    def loss(self, batch: Batch, gold: Array) -> Tensor:
        """`gold` has one more layer, the word to which each role is a link."""
        *targets, verbs = torch.from_numpy(gold).to(DEVICE)
        words, present = self._read(batch)
        scores = (
            self.start(words),
            self.tag(words),
            self._arcs(words, present),
            self.relation(words, targets[2].clamp_min(0)),
            *self._roles(words, verbs.clamp_min(0)),
        )
        losses = [
            cross_entropy(score.flatten(0, 1).float(), target.flatten(), reduction="sum")
            for score, target in zip(scores, targets, strict=True)
        ]
        # A passage has a tree or roles, so a mean over each layer's own labels could be empty.
        return torch.stack(losses).sum() / present.sum()

    @torch.no_grad()
    def predict(self, batch: Batch) -> Array:
        with half_precision():
            words, present = self._read(batch)
            starts = self.start(words).argmax(-1)
            starts[:, 0] = 1
            # Each place of padding is a sentence of its own, so that it joins no tree.
            heads = decode(self._arcs(words, present), starts.masked_fill(~present, 1))
            roots = heads == torch.arange(heads.shape[1], device=DEVICE)
            scores = self.relation(words, heads).float()
            scores[..., self.labels.relations.index("root")] = torch.where(roots, -NEVER, NEVER)
            roles = (role.argmax(-1) for role in self._roles(words, heads))
            layers = (starts, self.tag(words).argmax(-1), heads, scores.argmax(-1), *roles)
        return torch.stack(layers).cpu().numpy()

    def _read(self, batch: Batch) -> tuple[Tensor, Tensor]:
        pieces, firsts = (torch.from_numpy(a).to(DEVICE) for a in (batch.pieces, batch.firsts))
        states = self.encoder(pieces.clamp_min(0), attention_mask=pieces != PADDING)
        return _pick(states.last_hidden_state, firsts.clamp_min(0)), firsts != PADDING

    def _arcs(self, words: Tensor, present: Tensor) -> Tensor:
        scores: Tensor = self.arc(self.arc_child(words)) @ self.arc_head(words).mT
        return (scores.float() / 4).masked_fill(~present[:, None], NEVER)

    def _roles(self, words: Tensor, verbs: Tensor) -> tuple[Tensor, ...]:
        return self.role(words, verbs).split([len(names) for names in self.labels.roles], -1)


def _pick(states: Tensor, places: Tensor) -> Tensor:
    return states.gather(1, places[..., None].expand(-1, -1, states.shape[-1]))


def decode(arcs: Tensor, starts: Tensor) -> Tensor:
    """Choose heads greedily, so that each sentence is one tree whose root heads itself."""
    length = arcs.shape[1]
    places = torch.arange(length, device=arcs.device)
    sentence = starts.cumsum(1)
    apart = sentence[:, :, None] != sentence[:, None]
    arcs = arcs.log_softmax(-1)
    root = arcs.diagonal(dim1=1, dim2=2)[:, None].masked_fill(apart, -torch.inf).argmax(-1)
    arcs = arcs.masked_fill(apart | (places[:, None] == places), NEVER)
    heads = torch.where(root == places, places, arcs.argmax(-1))
    while True:
        top = heads
        for _ in range(length.bit_length()):
            top = top.gather(1, top)
        rooted = top == root
        broken = (~rooted).any(1).nonzero()[:, 0]
        if not len(broken):
            return heads
        # Climbing ends at a root or on a cycle: cut one cycle a passage, where it costs least.
        cyclic = torch.zeros_like(rooted).scatter(1, top, True) & ~rooted
        gains = arcs[broken] - arcs[broken].gather(2, heads[broken, :, None])
        allowed = cyclic[broken, :, None] & rooted[broken, None] & ~apart[broken]
        best = gains.masked_fill(~allowed, -torch.inf).flatten(1).argmax(1)
        heads[broken, best // length] = best % length
