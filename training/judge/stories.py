"""The labelled stories: those that were given, and ours, whose articles are found again in the archive."""

import gzip
import json
import zlib
from pathlib import Path

from judge.examples import Story

OUR_LABELS = Path(__file__).resolve().parent.parent / "claim_labels.jsonl"
ONE_HELD_OUT_IN = 9


def read(path: Path) -> list[Story]:
    with gzip.open(path, "rt") if path.suffix == ".gz" else path.open() as lines:
        return [json.loads(line) for line in lines]


def labelled(data: Path) -> list[Story]:
    ours = read(OUR_LABELS)
    lengths = {name: length for story in ours for name, length in story["articles"].items()}
    archive = (article for part in data.glob("archive/*.jsonl.gz") for article in read(part))
    found = {it["id"]: {**it, "text": it["text"][: lengths[it["id"]]]} for it in archive if it["id"] in lengths}
    return read(data / "claims/train.jsonl.gz") + [unpacked(story, found) for story in ours]


def unpacked(story: Story, articles: dict[str, Story]) -> Story:
    """We keep each article as its id and how much of it was read, and each sentence as an index and two offsets."""
    ids = list(story["articles"])
    for claim in story["claims"]:
        claim["passages"] = [
            {"article": ids[index], "start": start, "end": end, "stance": group["stance"], "voice": group["voice"]}
            for group in claim["passages"]
            for index, start, end in group["at"]
        ]
    return {**story, "articles": [articles[name] for name in ids]}


def is_held_out(story: Story) -> bool:
    """These are kept from the network, so that its answers on them can be weighed."""
    return zlib.crc32(story["story"].encode()) % ONE_HELD_OUT_IN == 0
