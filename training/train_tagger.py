"""Fine-tune the tagger at full size."""

from pathlib import Path
from random import Random

import torch

from corpus import Article, mixed, read
from encoder import base_folder
from fit import fit
from inversions import inverted_leads
from tagger import Tagger
from teacher import with_names
from trial import cut
from words import Vocabulary

EPOCHS = 6
SEED = 7
TAUGHT_ARTICLES = 330


def taught_names(data: Path, work: Path, vocabulary: Vocabulary) -> list[Article]:
    archive = [{"text": article["text"][:3500]} for article in read(data / "archive/part-0.jsonl.gz")]
    chosen = cut(Random(SEED + 1).sample(archive, TAUGHT_ARTICLES), 4)
    return with_names(chosen, vocabulary, work / "taught_names.json")


def train(data: Path, work: Path) -> Tagger:
    torch.manual_seed(SEED)
    torch.set_flush_denormal(True)
    tagger = Tagger()
    tagger.encoder.load_base()
    random, vocabulary = Random(SEED), Vocabulary(base_folder() / "vocab.txt")
    statements, names = read(data / "polnear/train.jsonl.gz"), read(data / "names/worldwide-train.jsonl.gz")

    epochs = (mixed([statements, names[epoch % 2 :: 2]], vocabulary, random) for epoch in range(EPOCHS))
    fit(tagger, [batch for epoch in epochs for batch in epoch], 1.0, work / "tagger.pt")
    # Each later stage teaches one thing, with enough of the rest that it is not forgotten.
    taught = taught_names(data, work, vocabulary)
    fit(tagger, mixed([taught, taught, names[::2], statements[::2]], vocabulary, random), 0.4, work / "tagger_names.pt")
    leads = inverted_leads(statements, random)
    fit(tagger, mixed([leads, taught[::2], names[1::4]], vocabulary, random), 0.25, work / "tagger_leads.pt")
    return tagger.eval()
