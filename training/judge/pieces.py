"""A claim and a window as word pieces. The twin of `src/model/judge`."""

import functools
import json
import unicodedata
from pathlib import Path

from huggingface_hub import snapshot_download
from tokenizers import Tokenizer
from tokenizers.models import Unigram

from judge.windows import Window

BASE_MODEL = "cross-encoder/nli-deberta-v3-xsmall"
PAD, OPEN, CLOSE, UNKNOWN = range(4)
# The base model lists its 128,000 pieces commonest first. A rarer word is spelled with shorter ones.
COMMON_PIECES = 44_000
LAST_LETTER = "\u017f"
MOST_PIECES, MOST_IN_CONTEXT, MOST_IN_CLAIM = 256, 40, 60
PLAIN_MARKS = str.maketrans("“”‘’", "\"\"''")


def base_folder() -> Path:
    return Path(snapshot_download(BASE_MODEL, allow_patterns=["*.json", "model.safetensors"]))


@functools.cache
def vocabulary() -> dict[int, tuple[str, float]]:
    """Each piece that is kept, with its log probability, under its row in the base model."""
    whole = json.loads((base_folder() / "tokenizer.json").read_text())["model"]["vocab"]
    return {
        row: (piece, score)
        for row, (piece, score) in enumerate(whole)
        if not piece.startswith("<0x") and (row < COMMON_PIECES or (len(piece) == 1 and piece <= LAST_LETTER))
    }


@functools.cache
def tokenizer() -> Tokenizer:
    return Tokenizer(Unigram(list(vocabulary().values()), UNKNOWN))


@functools.cache
def pieces_of_word(word: str) -> list[int]:
    return tokenizer().encode(f"▁{word}").ids


def pieces(text: str) -> list[int]:
    words = unicodedata.normalize("NFKC", text).translate(PLAIN_MARKS).split()
    return [piece for word in words for piece in pieces_of_word(word)]


def encode(claim: str, window: Window) -> tuple[list[int], list[int]]:
    """The pieces, and for each the number of the judged sentence that it is in, or 0."""
    head = [OPEN, *pieces(window.lead)[:MOST_IN_CONTEXT], CLOSE, *pieces(window.before)[-MOST_IN_CONTEXT:]]
    tail = [CLOSE, *pieces(claim)[:MOST_IN_CLAIM], CLOSE]
    judged = [(piece, number) for number, text in enumerate(window.texts, 1) for piece in pieces(text)]
    del judged[MOST_PIECES - len(head) - len(tail) :]
    numbers = [0] * len(head) + [number for _, number in judged] + [0] * len(tail)
    return [*head, *(piece for piece, _ in judged), *tail], numbers
