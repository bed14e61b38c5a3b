"""Articles, each analysed by itself."""

import json
from collections.abc import Callable, Sequence
from typing import Any, overload

from . import _native
from ._table import Table
from .records import Article


class Extraction(Sequence[Article]):
    """What `extract` found: a dict for each article, in the order given, as `firsthand extract` prints it."""

    unread: list[str]
    """Why each input that gave no article did not."""
    warnings: list[str]
    """What the reader noticed, such as a date left empty because it is ambiguous."""

    def __init__(self, native: _native.Extraction, unread: list[str], warnings: list[str]) -> None:
        self._native = native
        self.unread = unread
        self.warnings = warnings

    def __len__(self) -> int:
        return len(self._native)

    @overload
    def __getitem__(self, index: int) -> Article: ...
    @overload
    def __getitem__(self, index: slice) -> list[Article]: ...
    def __getitem__(self, index: int | slice) -> Article | list[Article]:
        places = range(len(self))[index]
        return [self[place] for place in places] if isinstance(places, range) else json.loads(self._native.line(places))

    def table(self) -> Table:
        """A row for each statement, with its words spelled out."""
        return Table(self._native.statements())

    def __repr__(self) -> str:
        return f"<firsthand.Extraction articles={len(self)} unread={len(self.unread)}>"

    def __reduce__(self) -> tuple[Callable[..., "Extraction"], tuple[Any, ...]]:
        lines = [(article["id"], json.dumps(article)) for article in self]
        return _restore, (lines, self.unread, self.warnings)


def _restore(lines: list[tuple[str, str]], unread: list[str], warnings: list[str]) -> Extraction:
    return Extraction(_native.Extraction.from_lines(lines), unread, warnings)
