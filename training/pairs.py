"""What the pair judge is told about two remarks. `src/trace/claims/pairs.rs` must work out the same."""

import math
import re
from collections import Counter

import torch
from torch import Tensor
from torch.nn.functional import normalize

from remarks import Story

STEM_LETTERS = 5
MOST_WORDS = 48
LARGE_STORY = 200


def bags(story: Story) -> Tensor:
    """Each remark's stems, weighted by how few of the story's remarks have them."""
    stems = [{word[:STEM_LETTERS] for word in re.findall(r"[^\W_]+", remark.text.lower())} for remark in story]
    counts = Counter(stem for own in stems for stem in own)
    weights = {stem: math.log((len(story) + 20) / (count + 1)) * len(stem) for stem, count in counts.items()}
    return normalize(torch.tensor([[weight * (stem in own) for stem, weight in weights.items()] for own in stems]))


def both(values: Tensor) -> list[Tensor]:
    return [torch.minimum(values[:, None], values), torch.maximum(values[:, None], values)]


def features(story: Story, meanings: Tensor) -> Tensor:
    """A row of features for each pair of remarks."""
    count, likeness = len(story), meanings @ meanings.T
    same_article = torch.tensor([[float(a.article == b.article) for a in story] for b in story])
    adjacent = same_article * ((torch.arange(count)[:, None] - torch.arange(count)).abs() == 1)
    in_context = normalize(meanings + 0.5 * adjacent @ meanings)
    elsewhere = normalize(0.3 * meanings + (torch.exp(6 * (likeness - 1)) * (1 - same_article)) @ meanings)
    distinctive = normalize(meanings - meanings.sum(0) / (count + 10))
    typicality = (likeness.sum(1) - 1) / max(count - 1, 1)
    lengths = torch.tensor([math.log(1 + min(len(remark.text.split()), MOST_WORDS)) - 3 for remark in story])
    size = torch.full((count, count), math.log(min(count, LARGE_STORY)) - 4)
    views = [view @ view.T for view in (meanings, bags(story), in_context, elsewhere, distinctive)]
    return torch.stack([*views, *both(typicality), *both(lengths), same_article, size], -1)
