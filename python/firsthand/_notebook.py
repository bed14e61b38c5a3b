"""A brief as a notebook shows it: short whatever the pile, without a script, and in the notebook's own colours."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import Any

from .records import Story

MOST_STORIES = 8
CLAIMS_OF_ONE_STORY = 8
CLAIMS_AMONG_STORIES = 3
LONGEST_TEXT = 400
STANCES = {"asserted_by": "asserts", "denied_by": "denies", "doubted_by": "doubts", "declined_by": "declines"}

Row = Mapping[str, Any]

QUIET = 'style="opacity:.7"'
CLAIM = 'style="padding:.6em 0;border-top:1px solid #8884"'
LABEL = 'style="flex:0 0 5em;opacity:.7"'
CONTESTED = '<b style="color:#d2512f">contested</b>'


def summary(stories: Sequence[Story], claims: Iterable[Row]) -> str:
    by_story: defaultdict[str, list[Row]] = defaultdict(list)
    for claim in claims:
        by_story[claim["story_id"]].append(claim)
    most = CLAIMS_OF_ONE_STORY if len(stories) == 1 else CLAIMS_AMONG_STORIES
    parts = [_story(story, by_story[story["id"]], most) for story in stories[:MOST_STORIES]]
    if len(stories) > MOST_STORIES:
        parts.append(f"<p {QUIET}>{_counted(len(stories) - MOST_STORIES, 'smaller story', 'smaller stories')}</p>")
    advice = 'Origins are counted among these articles. <code>.table("claims")</code> has every claim.'
    parts.append(f"<p {QUIET}>{advice if stories else 'No articles.'}</p>")
    # The classes keep MathJax from taking "$5 to $6" for a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore" style="max-width:52em;line-height:1.5">{"".join(parts)}</div>'


def _story(story: Story, claims: Sequence[Row], most: int) -> str:
    facts = f"{_counted(len(story['articles']), 'article')} · {_counted(len(claims), 'claim')}"
    facts += f", the first {most} shown" if len(claims) > most else ""
    heading = f'<h3 style="margin:1em 0 0">{_text(story["title"])}</h3><p {QUIET}>{facts}</p>'
    return heading + "".join(map(_claim, claims[:most]))


def _claim(claim: Row) -> str:
    fewest, most = claim["fewest_origins"], claim["most_origins"]
    origins = _counted(most, "origin") if fewest == most else f"{fewest}–{most} origins"
    facts = [_counted(claim["articles"], "article"), f"{claim['own_reports']} with own reporting", f"<b>{origins}</b>"]
    facts += [CONTESTED] if claim["contested"] else []
    voices = "".join(_labelled(label, _text(claim[column])) for column, label in STANCES.items() if claim[column])
    passage = f"“{_text(claim['passage'])}” <span {QUIET}>{_text(claim['outlet'] or claim['article'])}</span>"
    evidence = _labelled("count", _text(claim["reason"])) + _labelled("passage", passage)
    return (
        f"<div {CLAIM}><b>{_text(claim['claim'])}</b><div>{' · '.join(facts)}</div>{voices}"
        f"<details><summary {QUIET}>Why</summary>{evidence}</details></div>"
    )


def _labelled(label: str, markup: str) -> str:
    return f'<div style="display:flex"><span {LABEL}>{label}</span><span>{markup}</span></div>'


def _text(words: str | None) -> str:
    words = words or ""
    return escape(words if len(words) <= LONGEST_TEXT else words[:LONGEST_TEXT] + "…")


def _counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
