"""Turns "Officials said that it failed." into "It failed, officials told the Ledger on Monday."

That is how a news report opens, and how its main claim is sourced, but PolNeAR has few such sentences.
"""

import re
from random import Random

from corpus import Article

CUES = ("said", "said", "says", "told", "told", "told", "tells", "confirmed to", "reported", "announced")
LISTENERS = ("reporters", "the newspaper", "the Daily Courier", "the Tribune", "Channel 6", "Radio North", "the agency")
OCCASIONS = ("", "", " on Monday", " Thursday", " on Friday", " last week", " in an interview", " this morning")
COMMON_OPENERS = re.compile(r"(The|An?|He|She|They|It|His|Her|One|Two|Some|Many|Several|Officials|Police)\b")
SHARE = 0.7


def inverted_leads(articles: list[Article], random: Random) -> list[Article]:
    """Those of the articles in which a sentence could be turned round."""
    turned = [inverted(article, random) for article in articles]
    return [new for new, old in zip(turned, articles, strict=True) if new["text"] != old["text"]]


def inverted(article: Article, random: Random) -> Article:
    text, statements = article["text"], article["attributions"]
    for index in range(len(statements)):
        statement = statements[index]
        if not is_plain_sentence(text, statement) or random.random() > SHARE:
            continue
        (start, source_end), (content_start, end) = statement["source"][0], statement["content"][0]
        content = text[content_start:end].removeprefix("that ")
        source = COMMON_OPENERS.sub(
            lambda word: word[0].lower() if word.start() == 0 else word[0], text[start:source_end]
        )
        cue = random.choice(CUES)
        listener = f" {random.choice(LISTENERS)}" if cue in ("told", "tells", "confirmed to") else ""
        sentence = f"{content[0].upper()}{content[1:]}, {source} {cue}{listener}{random.choice(OCCASIONS)}"

        statements = [shifted(other, end, len(sentence) - (end - start)) for other in statements]
        source_start = start + len(content) + len(", ")
        cue_start = source_start + len(source) + 1
        statements[index] = {
            "content": [[start, start + len(content)]],
            "source": [[source_start, source_start + len(source)]],
            "cue": [[cue_start, cue_start + len(cue.split()[0])]],
        }
        text = text[:start] + sentence + text[end:]
    return {"text": text, "attributions": statements}


def is_plain_sentence(text: str, statement: Article) -> bool:
    """Whether the source, "said" and an indirect content make up a sentence, in that order."""
    if any(len(statement[role]) != 1 for role in ("source", "cue", "content")):
        return False
    (start, source_end), (content_start, end) = statement["source"][0], statement["content"][0]
    return (
        re.fullmatch(
            r",? (has |also )?(said|says|added|noted|argued|claimed|reported)[\w ]{0,14} ",
            text[source_end:content_start],
        )
        is not None
        and (start == 0 or text[:start].endswith(("\n", ". ")))
        and text[end : end + 1] == "."
        and re.fullmatch(r"[^\"“”\n]{25,}", text[content_start:end]) is not None
    )


def shifted(statement: Article, after: int, by: int) -> Article:
    def moved(spans: list[list[int]]) -> list[list[int]]:
        return [[start + by, end + by] if start >= after else [start, end] for start, end in spans]

    return {role: moved(statement[role]) for role in ("source", "cue", "content")}
