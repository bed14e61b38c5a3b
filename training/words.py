"""Text to words, word pieces and windows. `src/model/words.rs` must cut text the same way."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

WINDOW_PIECES = 190
LONGEST_WORD = 40
PAD, UNKNOWN, OPEN, CLOSE, MASK = 0, 100, 101, 102, 103
# Shapes below this one describe a word's first piece: its case and the spaces around it.
CONTINUATION_SHAPE = 24
EDGE_SHAPE = 25
SHAPES = 26

WORD = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f])*|[^\s\u00ad\u200b-\u200f\u2060\ufeff]")
PLAIN_MARKS = str.maketrans("“”„‟«»″‘’‚‛`´′", '"' * 7 + "'" * 7)


@dataclass(frozen=True)
class Word:
    start: int
    end: int
    pieces: tuple[int, ...]
    shape: int
    opens_line: bool
    opens_sentence: bool


class Vocabulary:
    def __init__(self, path: Path) -> None:
        self.ids = {piece: i for i, piece in enumerate(path.read_text(encoding="utf-8").split("\n"))}
        self.known: dict[str, tuple[int, ...]] = {}

    def pieces(self, word: str) -> tuple[int, ...]:
        if word not in self.known:
            self.known[word] = self.longest_first(fold(word))
        return self.known[word]

    def longest_first(self, word: str) -> tuple[int, ...]:
        if not word or len(word) > LONGEST_WORD:
            return (UNKNOWN,)
        found: list[int] = []
        while word:
            prefix = "##" if found else ""
            size = next((n for n in range(len(word), 0, -1) if prefix + word[:n] in self.ids), 0)
            if not size:
                return (UNKNOWN,)
            found.append(self.ids[prefix + word[:size]])
            word = word[size:]
        return tuple(found)


def fold(word: str) -> str:
    decomposed = unicodedata.normalize("NFD", word.translate(PLAIN_MARKS).lower())
    return "".join(c for c in decomposed if not unicodedata.category(c).startswith("M"))


def case_of(word: str) -> int:
    capitals = sum(c.isupper() for c in word)
    if capitals == 0:
        return 0
    if capitals == 1 and word[0].isupper():
        return 1
    return 3 if any(c.islower() for c in word) else 2


def split(text: str, vocabulary: Vocabulary) -> list[Word]:
    words: list[Word] = []
    previous_end, after_stop = 0, False
    for match in WORD.finditer(text):
        word, gap = match[0], text[previous_end : match.start()]
        opens_line = not words or "\n" in gap
        before = 2 if opens_line else int(bool(gap))
        space_after = match.end() == len(text) or text[match.end()].isspace()
        shape = case_of(word) * 6 + before * 2 + space_after
        opens_sentence = after_stop and bool(gap) and not word[0].islower()
        words.append(Word(match.start(), match.end(), vocabulary.pieces(word), shape, opens_line, opens_sentence))
        closing_mark = not gap and word.translate(PLAIN_MARKS) in "\"')"
        after_stop = word in ".?!" or (after_stop and closing_mark)
        previous_end = match.end()
    return words


def windows(words: list[Word], first_limit: int = WINDOW_PIECES) -> Iterator[range]:
    """Runs of words that fit the model, cut at a line's start if possible, else at a sentence's."""
    start, limit = 0, first_limit
    while start < len(words):
        end, size = start, 0
        while end < len(words) and (end == start or size + len(words[end].pieces) <= limit):
            size += len(words[end].pieces)
            end += 1
        if end < len(words):
            cuts = range(end, start, -1)
            line = next((i for i in cuts if words[i].opens_line), None)
            end = line or next((i for i in cuts if words[i].opens_sentence), end)
        yield range(start, end)
        start, limit = end, WINDOW_PIECES
