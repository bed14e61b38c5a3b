"""Count how many articles use each word, for sorting articles into stories.

    python training/word_frequencies.py ARTICLES.jsonl.gz... > lexicon/frequencies.txt

Each input line is a JSON object with a `text`.
"""

import gzip
import json
import math
import re
import sys
import textwrap
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

# Rarer words are left out. `UNLISTED` in src/trace/stories/terms.rs is the rarity that they are given.
RAREST = 1500
STEPS_PER_DOUBLING = 3
WORD = re.compile(r"[^\W_]+(?:(?:['’.&]|(?<=\d),(?=\d))[^\W_]+)*")
ENDINGS = {
    "people": "person",
    "men": "man",
    "ies": "y",
    "sses": "ss",
    "ches": "ch",
    "ss": "ss",
    "us": "us",
    "is": "is",
    "s": "",
}
HEADER = """\
# How common words are in news. A word under [n] is in about one article in n.
# Made by training/word_frequencies.py from {articles:,} articles of ramybaly/Article-Bias-Prediction (Apache-2.0),
# which are mostly on US politics of 2016-2020. Words are folded and cut to a singular, so some look misspelt."""


@cache
def stem(word: str) -> str:
    """The same form as `stem` in src/trace/stories/terms.rs gives."""
    letters = unicodedata.normalize("NFD", word.lower().replace("’", "'"))
    folded = "".join(letter for letter in letters if not unicodedata.combining(letter)).removesuffix("'s")
    for plural, singular in ENDINGS.items():
        if folded.endswith(plural):
            return folded.removesuffix(plural) + singular
    return folded


def texts(paths: list[str]) -> Iterator[str]:
    for path in paths:
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            yield from (json.loads(line)["text"] for line in lines)


def main(paths: list[str]) -> None:
    users: Counter[str] = Counter()
    articles = 0
    for text in texts(paths):
        users.update({stem(word) for word in set(WORD.findall(text))})
        articles += 1

    steps: defaultdict[int, list[str]] = defaultdict(list)
    for word, count in sorted(users.items()):
        if word and articles / count <= RAREST:
            steps[round(STEPS_PER_DOUBLING * math.log2(articles / count))].append(word)

    print(HEADER.format(articles=articles))
    for step, words in sorted(steps.items()):
        print(f"\n[{2 ** (step / STEPS_PER_DOUBLING):.1f}]")
        print(textwrap.fill(" ".join(words), width=120, break_long_words=False))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(sys.argv[1:])
