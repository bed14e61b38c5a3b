"""Fine-tune the tagger. Stopped at any point, it goes on from its checkpoint."""

import time
from pathlib import Path
from random import Random

import torch

from corpus import Article, Batch, batches, read
from encoder import base_folder
from inversions import inverted
from tagger import UNLABELLED, Tagger
from teacher import with_names
from words import Vocabulary

EPOCHS = 6
LEARNING_RATE = 2.5e-4
WARM_UP = 0.06
SEED = 7
TAUGHT_ARTICLES = 330


def taught_names(data: Path, work: Path, vocabulary: Vocabulary) -> list[Article]:
    archive = [{"text": article["text"][:3500]} for article in read(data / "archive/part-0.jsonl.gz")]
    return with_names(Random(SEED + 1).sample(archive, TAUGHT_ARTICLES), vocabulary, work / "taught_names.json")


def mixed(parts: list[list[Article]], vocabulary: Vocabulary, random: Random) -> list[Batch]:
    run = [batch for articles in parts for batch in batches(articles, vocabulary, random)]
    random.shuffle(run)
    return run


def optimiser_for(tagger: Tagger) -> torch.optim.Optimizer:
    fresh = [*tagger.head.parameters(), tagger.encoder.shapes.weight]
    chains = [tagger.roles.learned, tagger.names.learned]
    pretrained = [p for name, p in tagger.encoder.named_parameters() if p.requires_grad and "shapes" not in name]
    groups = [
        {"params": pretrained, "lr": LEARNING_RATE, "weight_decay": 0.05},
        {"params": fresh, "lr": 4 * LEARNING_RATE},
        {"params": chains, "lr": 40 * LEARNING_RATE},
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.0, fused=True)


def loss_on(batch: Batch, tagger: Tagger) -> torch.Tensor:
    scores = tagger(batch.column("pieces"), batch.column("shapes"), batch.column("firsts"))
    tags = batch.column("tags", UNLABELLED)
    if batch.has_statements:
        return tagger.statement_loss(scores, tags, batch.column("sides", UNLABELLED))
    return tagger.name_loss(scores, tags)


def fit(tagger: Tagger, run: list[Batch], pace: float, checkpoint: Path) -> None:
    optimiser, done = optimiser_for(tagger), 0
    peaks = [pace * group["lr"] for group in optimiser.param_groups]
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        tagger.load_state_dict(saved["tagger"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
    started, losses = time.monotonic(), []
    for step, batch in enumerate(run[done:], done + 1):
        progress = step / (len(run) + 1)
        for group, peak in zip(optimiser.param_groups, peaks, strict=True):
            group["lr"] = peak * min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP))
        loss = loss_on(batch, tagger)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(tagger.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % 100 == 0 or step == len(run):
            partial = checkpoint.with_suffix(".partial")
            torch.save({"tagger": tagger.state_dict(), "optimiser": optimiser.state_dict(), "done": step}, partial)
            partial.replace(checkpoint)
            mean, seconds = sum(losses) / len(losses), time.monotonic() - started
            print(f"step {step} of {len(run)}, loss {mean:.3f}, {seconds:.0f} s", flush=True)
            losses.clear()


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
    leads = [inverted(article, random) for article in statements]
    leads = [new for new, old in zip(leads, statements, strict=True) if new["text"] != old["text"]]
    fit(tagger, mixed([leads, taught[::2], names[1::4]], vocabulary, random), 0.25, work / "tagger_leads.pt")
    return tagger.eval()
