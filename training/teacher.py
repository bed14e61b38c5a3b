"""Names for American news, from a larger model. The labelled names are all from other countries' news."""

import json
from pathlib import Path

import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer

from corpus import Article
from tagger import NAME_KINDS
from words import Vocabulary, split, windows

TEACHER = "dslim/bert-base-NER"


def with_names(articles: list[Article], vocabulary: Vocabulary, cache: Path) -> list[Article]:
    if not cache.exists():
        cache.write_text(json.dumps(find_names([article["text"] for article in articles], vocabulary)))
    names = json.loads(cache.read_text())
    return [{"text": article["text"], "entities": found} for article, found in zip(articles, names, strict=True)]


@torch.inference_mode()
def find_names(texts: list[str], vocabulary: Vocabulary) -> list[list[Article]]:
    tokenizer = AutoTokenizer.from_pretrained(TEACHER)
    model = AutoModelForTokenClassification.from_pretrained(TEACHER, dtype=torch.bfloat16).eval()
    found: list[list[Article]] = []
    for text in texts:
        words, names = split(text, vocabulary), list[Article]()
        for window in windows(words):
            run = words[window.start : window.stop]
            plain = [text[word.start : word.end].translate(str.maketrans("“”‘’", "\"\"''")) for word in run]
            encoded = tokenizer(plain, is_split_into_words=True, return_tensors="pt", truncation=True)
            tags = model(**encoded).logits[0].argmax(-1).tolist()
            first_tags = dict(zip(reversed(encoded.word_ids()), reversed(tags), strict=True))
            previous = ""
            for index, word in enumerate(run):
                place, _, kind = model.config.id2label[first_tags.get(index, 0)].partition("-")
                if kind in NAME_KINDS and place == "I" and kind == previous:
                    names[-1]["end"] = word.end
                elif kind in NAME_KINDS:
                    names.append({"start": word.start, "end": word.end, "type": kind})
                previous = kind
        found.append(names)
    return found
