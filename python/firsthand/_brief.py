"""A traced pile."""

import json
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Literal, TypeAlias

from . import _native, _notebook
from ._table import Table
from .records import Claim, Link, Passage, Story, TracedArticle, Voice

TableName: TypeAlias = Literal[
    "statements", "claims", "sources", "timeline", "cast", "articles", "links", "changes", "notes"
]


class Brief:
    """Who says what in a pile of articles, and on whose word. It shows itself in a notebook."""

    unread: list[str]
    """Why each input that gave no article did not."""
    warnings: list[str]
    """What the reader noticed, such as a date left empty because it is ambiguous."""

    def __init__(self, native: _native.Brief, unread: Sequence[str] = (), warnings: Sequence[str] = ()) -> None:
        self._native = native
        self.unread = list(unread)
        self.warnings = list(warnings)

    @property
    def articles(self) -> list[TracedArticle]:
        """Every article given, in the order of their ids."""
        return self._whole["articles"]

    @property
    def stories(self) -> list[Story]:
        """The stories that they tell, largest first."""
        return self._whole["stories"]

    @property
    def claims(self) -> list[Claim]:
        """The claims, story by story, with each story's main claim first."""
        return self._whole["claims"]

    @property
    def voices(self) -> list[Voice]:
        """The first-hand sources."""
        return self._whole["voices"]

    @property
    def links(self) -> list[Link]:
        """How articles derive from each other."""
        return self._whole["links"]

    def claims_about(self, words: str) -> list[Claim]:
        """What the articles hold on a claim or question in your own words. Empty if they hold nothing."""
        return json.loads(self._native.claims_about(words))

    def quote(self, passage: Passage) -> str:
        """The words of a passage."""
        return self._texts[passage["article"]][passage["start"] : passage["end"]]

    def table(self, name: TableName = "statements") -> Table:
        """One of the tables of `firsthand export`."""
        return Table(self._native.table(name))

    def to_dict(self, *, notes: bool = False) -> dict[str, Any]:
        """What `firsthand brief --json` prints. A case's notes are left out unless they are asked for."""
        return json.loads(self._for_others(notes).json())

    def to_html(self, *, notes: bool = False) -> str:
        """The report of `firsthand brief --html`: one web page that needs no other file."""
        return self._for_others(notes).html()

    def _for_others(self, notes: bool) -> _native.Brief:
        return self._native if notes else self._native.without_notes()

    @cached_property
    def _whole(self) -> dict[str, Any]:
        return self.to_dict()

    @cached_property
    def _texts(self) -> dict[str, str]:
        # Of the readings that share an id, the one that is counted comes first.
        return {article["id"]: article["text"] for article in reversed(self.articles)}

    def __repr__(self) -> str:
        return f"<firsthand.Brief articles={len(self.articles)} stories={len(self.stories)} claims={len(self.claims)}>"

    def _repr_html_(self) -> str:
        return _notebook.summary(self.stories, self.table("claims"))

    def __reduce__(self) -> tuple[Callable[..., "Brief"], tuple[Any, ...]]:
        return _restore, (self._native.json(), self.unread, self.warnings)


def _restore(whole: str, unread: list[str], warnings: list[str]) -> Brief:
    return Brief(_native.Brief.from_json(whole), unread, warnings)
