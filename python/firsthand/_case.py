"""An investigation kept in one file."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Unpack

from . import _native, _problems, _sources
from ._brief import Brief
from ._sources import Reading, Source
from .records import Act, Naming


@dataclass(frozen=True, kw_only=True)
class Added:
    """What `Case.add` did."""

    new: int
    """How many articles were added."""
    held: int
    """How many the case held already."""
    unread: list[str]
    """Why each input that gave no article did not."""
    warnings: list[str]
    """What the reader noticed about the new articles."""


class Case:
    """A case file. It is open only during a call, so the command and the reading room can use it at the same time."""

    def __init__(self, path: str | os.PathLike[str], *, create: bool = False) -> None:
        self.path = Path(path).expanduser().absolute()
        self._native = _native.Case(self.path, create)

    def add(self, *sources: Source, **reading: Unpack[Reading]) -> Added:
        """Keeps the articles of any sources that `extract` takes. What was saved before an interruption stays."""
        new, held, unread, warnings = self._native.add(_sources.inputs(sources), _sources.options(reading))
        added = Added(new=new, held=held, unread=_problems.reworded(unread), warnings=_problems.reworded(warnings))
        _problems.tell(added.unread, added.warnings, fatal=new + held == 0)
        return added

    def brief(self, *, claims: bool = True) -> Brief:
        """The brief of its articles, with its corrections applied. The claims take most of the time."""
        return Brief(self._native.brief(claims))

    def keep(self, claim: str, *, author: str) -> int:
        """Keeps a claim in your own words, to be answered afresh as articles arrive. Gives the correction's number."""
        return self._native.keep(claim, author)

    def articles(self) -> list[dict[str, Any]]:
        """Its articles as they were read, in the order of adding."""
        return json.loads(self._native.articles())

    def search(
        self,
        words: str = "",
        *,
        speaker: str | None = None,
        act: Act | None = None,
        naming: Naming | None = None,
        outlet: str | None = None,
        since: str | None = None,
        until: str | None = None,
        limit: int = 20,
    ) -> dict[str, Any]:
        """The best `statements` and `articles`, with `statement_count` and `article_count` for all that match."""
        filters = {"speaker": speaker, "act": act, "naming": naming, "outlet": outlet, "since": since, "until": until}
        return json.loads(self._native.search({"words": words, "limit": limit, **filters}))

    def __repr__(self) -> str:
        return f"<firsthand.Case {str(self.path)!r}>"


def open_case(path: str | os.PathLike[str], *, create: bool = False) -> Case:
    """Opens a case. With `create`, one is started if the file is missing."""
    return Case(path, create=create)
