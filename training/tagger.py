"""The tagger: one encoder, with heads for statement roles, the side that a span's cue is on, and names."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from encoder import WIDTH, Encoder

ROLES = ("source", "cue", "content")
NAME_KINDS = ("PER", "ORG", "LOC")
# Tag 0 is outside; kind k begins with tag 1 + 2k and continues with tag 2 + 2k.
TAGS = 7
ROLE_SCORES, SIDE_SCORES, NAME_SCORES = slice(0, 7), slice(7, 9), slice(9, 16)
CHOICES = (ROLE_SCORES, SIDE_SCORES, NAME_SCORES)
UNLABELLED = -100


class Chain(nn.Module):
    """A linear-chain CRF over begin/inside/outside tags."""

    allowed: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.learned = nn.Parameter(torch.zeros(TAGS, TAGS))
        allowed = [[to == 0 or to % 2 == 1 or to - at in (0, 1) for to in range(TAGS)] for at in range(TAGS)]
        self.register_buffer("allowed", torch.tensor(allowed))

    def transitions(self) -> Tensor:
        return self.learned.masked_fill(~self.allowed, -30.0)

    def loss(self, scores: Tensor, tags: Tensor) -> Tensor:
        present, tags = tags != UNLABELLED, tags.clamp(min=0)
        scores, transitions = scores.log_softmax(-1), self.transitions()
        emitted = scores.gather(2, tags[..., None])[..., 0] * present
        moved = transitions[tags[:, :-1], tags[:, 1:]] * present[:, 1:]
        steps, moves = (scores.exp() + 1e-20).unbind(1), transitions.exp()
        forward, totals = steps[0], []
        for step in steps[1:]:
            forward = (forward @ moves) * step
            totals.append(forward.sum(1, keepdim=True))
            forward = forward / totals[-1]
        partition = (torch.cat(totals, 1).log() * present[:, 1:]).sum()
        # The per-word term learns fast and keeps each word's scores usable as probabilities.
        return (partition - 1.3 * emitted.sum() - moved.sum()) / present.sum()


class Tagger(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder()
        self.head = nn.Linear(WIDTH, NAME_SCORES.stop)
        self.roles = Chain()
        self.names = Chain()

    def forward(self, pieces: Tensor, shapes: Tensor, firsts: Tensor) -> tuple[Tensor, Tensor]:
        """Each word's scores, and the state at its first piece that they are read from."""
        with torch.autocast("cpu", torch.bfloat16):
            states = self.encoder(pieces, shapes)
        states = states.float().gather(1, firsts[..., None].expand(-1, -1, WIDTH))
        return self.head(states), states

    def statement_loss(self, scores: Tensor, tags: Tensor, sides: Tensor) -> Tensor:
        side_loss = functional.cross_entropy(scores[..., SIDE_SCORES].flatten(0, 1), sides.flatten(), reduction="sum")
        return self.roles.loss(scores[..., ROLE_SCORES], tags) + 0.2 * side_loss / (tags != UNLABELLED).sum()

    def name_loss(self, scores: Tensor, tags: Tensor) -> Tensor:
        return self.names.loss(scores[..., NAME_SCORES], tags)
