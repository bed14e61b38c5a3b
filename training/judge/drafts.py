"""Sentences of drafts, each with the evidence that a check gathers for it. The twin of `src/check/evidence.rs`."""

import math
import random
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from judge.examples import Story
from judge.windows import sentences

MOST_SENTENCES, MOST_WORDS = 4, 120
# What a word counts for once a chosen sentence has it, and what standing just before the best sentence is worth.
REPEATED, NEIGHBOUR = 0.15, 0.04
# A sentence is added only for this share of the draft's.
LEAST_GAIN = 0.05
ONE_HELD_OUT_IN = 6

# Whether the evidence may be taken to contradict the sentence, to support it, or to do neither.
Allowed = tuple[bool, bool, bool]
SUPPORTED, CONTRADICTED, NOT_SHOWN = (False, True, False), (True, False, False), (False, False, True)
NOT_SUPPORTED = (True, False, True)


class Trial(NamedTuple):
    evidence: str
    sentence: str
    allowed: Allowed


def is_held_out(story: Story) -> bool:
    """The check's thresholds are chosen on these."""
    return zlib.crc32(story["story"].encode()) % ONE_HELD_OUT_IN == 0


def stems(text: str) -> set[str]:
    return {word[:6] for word in re.findall(r"\w+", text.lower())}


def gather(wanted: dict[str, float], text: str, given: list[int]) -> tuple[float, str]:
    """The share of the wanted weight that some sentences have, and those. They include any that start at `given`."""
    spans = sentences(text)
    shared = [stems(text[start:end]) & wanted.keys() for start, end in spans]
    chosen = [at for at, (start, end) in enumerate(spans) if any(start <= place < end for place in given)]

    def size(at: int) -> int:
        return text.count(" ", *spans[at]) + 1

    def gain(at: int) -> float:
        covered = set[str]().union(*(shared[it] for it in chosen))
        weight = sum(wanted[stem] * (REPEATED if stem in covered else 1) for stem in shared[at])
        return weight + NEIGHBOUR * (chosen[:1] == [at + 1])

    while len(chosen) < MOST_SENTENCES:
        room = MOST_WORDS - sum(map(size, chosen))
        free = [at for at in range(len(spans)) if at not in chosen and (size(at) <= room or not chosen)]
        if not free or (chosen and gain(max(free, key=gain)) < LEAST_GAIN):
            break
        chosen.append(max(free, key=gain))
    cover = sum(wanted[stem] for stem in set[str]().union(*(shared[at] for at in chosen)))
    return cover, " ".join(text[slice(*spans[at])] for at in sorted(chosen))


def trials(stories: list[Story], chance: random.Random) -> Iterator[Trial]:
    texts = {article["id"]: article["text"] for story in stories for article in story["articles"]}
    counts = Counter(stem for text in texts.values() for stem in stems(text))
    for story in stories:
        # Altered quotations are left to the comparison of words.
        for sentence in (it for it in story.get("draft", []) if it["kind"] != "quote"):
            words, kind, places = sentence["text"], sentence["kind"], sentence["evidence"]
            weights = {stem: math.log((len(texts) + 1) / (counts[stem] + 1)) ** 2 for stem in stems(words)}
            wanted = {stem: weight / sum(weights.values()) for stem, weight in weights.items()}
            closest = sorted((gather(wanted, it["text"], []) for it in story["articles"]), reverse=True)
            if places:
                article = places[0]["article"]
                _, evidence = gather(wanted, texts[article], [it["start"] for it in places if it["article"] == article])
                yield Trial(evidence, words, SUPPORTED if kind == "ok" else CONTRADICTED)
            if kind != "ok" and (not places or chance.random() < 0.25):
                yield Trial(chance.choice(closest[:2])[1], words, NOT_SUPPORTED if places else NOT_SHOWN)
            elif kind == "ok" and closest[-1][0] < 0.3 and chance.random() < 0.15:
                yield Trial(closest[-1][1], words, NOT_SHOWN)
