"""An article as windows of a few sentences. The twin of `src/claims/paper.rs`."""

import re
from dataclasses import dataclass
from typing import Any

MOST_WORDS, MOST_SENTENCES = 85, 8
FEWEST_WORDS_IN_A_LEAD = 12
ABBREVIATION = re.compile(
    r"\b(?:[A-Z]|Mr|Mrs|Ms|Dr|Sen|Sens|Rep|Reps|Gov|Gen|Lt|Col|Sgt|Maj|Capt|Adm|Rev|Prof|St|Jr|Sr|Inc|Corp|Co|No|vs?|"
    r"Jan|Feb|Aug|Sept?|Oct|Nov|Dec|Calif|Fla|Va|Pa|Ga|Ky|Md|Mass|Wis|Ariz|Mich|Tenn|[ap]\.m)\.$"
)
FULL_STOP = re.compile(r"""([.!?]["'”’)]*)\s+(?=["'“‘(]*[A-Z])""")

Span = tuple[int, int]


@dataclass(frozen=True)
class Window:
    """Sentences to judge, with their article's lead and the sentence or headline before them."""

    article: str
    lead: str
    before: str
    spans: tuple[Span, ...]
    texts: tuple[str, ...]


def sentences(text: str) -> list[Span]:
    """As they were numbered for labelling."""
    spans = []
    for paragraph in re.finditer(r"\S[^\n]*", text):
        start = paragraph.start()
        for stop in FULL_STOP.finditer(paragraph[0]):
            end = paragraph.start() + stop.end(1)
            if not ABBREVIATION.search(text[start:end]):
                spans.append((start, end))
                start = paragraph.start() + stop.end()
        spans.append((start, paragraph.start() + len(paragraph[0].rstrip())))
    return spans


def windows(article: dict[str, Any], first_words: int = MOST_WORDS) -> list[Window]:
    """A shorter first window moves every cut, so that a sentence is seen in other company."""
    text, spans = article["text"], sentences(article["text"])
    groups: list[list[Span]] = [[]]
    room = first_words
    for start, end in spans:
        words = len(text[start:end].split())
        if groups[-1] and (words > room or len(groups[-1]) == MOST_SENTENCES):
            groups.append([])
            room = MOST_WORDS
        groups[-1].append((start, end))
        room -= words
    lead = next((text[s:e] for s, e in spans if len(text[s:e].split()) >= FEWEST_WORDS_IN_A_LEAD), "")
    befores = [article.get("title") or "", *(text[slice(*group[-1])] for group in groups[:-1])]
    return [
        Window(article["id"], lead, before, tuple(group), tuple(text[s:e] for s, e in group))
        for before, group in zip(befores, groups, strict=True)
        if group
    ]
