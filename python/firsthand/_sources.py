"""Turns what the user has in hand into inputs for the core's reader, which finds the fields and settles the dates."""

from __future__ import annotations

import datetime
import errno
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeAlias, TypedDict

from . import _native
from ._problems import warn

if TYPE_CHECKING:
    from ._native import _Input

Field: TypeAlias = Literal["id", "text", "title", "date", "outlet", "url", "authors"]
DateOrder: TypeAlias = Literal["day-first", "month-first"]


class Frame(Protocol):
    """A data frame of pandas or Polars, or an Arrow table."""

    @property
    def columns(self) -> Any: ...


Item: TypeAlias = str | os.PathLike[str] | Mapping[str, Any]
Source: TypeAlias = Item | Frame | Iterable[Item]


class Reading(TypedDict, total=False):
    """How to read inputs that do not explain themselves."""

    columns: Mapping[Field, str]
    """The column or key that holds a field, as in `{"text": "Story"}`."""
    date_order: DateOrder | None
    """How to read a date like 01/02/2024."""
    encoding: str | None
    """The encoding of files that are not Unicode, such as `"windows-1250"`."""


def options(reading: Reading) -> _native.Options:
    if unknown := reading.keys() - Reading.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    columns: dict[str, str] = {field: str(name) for field, name in (reading.get("columns") or {}).items()}
    return _native.Options(columns, reading.get("date_order"), reading.get("encoding"))


def inputs(sources: Iterable[Source]) -> list[_Input]:
    return [found for source in sources for found in _inputs_of(source)]


def _inputs_of(source: Any) -> Iterable[_Input]:
    if isinstance(source, str) and re.fullmatch(r"https?://\S+", source, re.IGNORECASE):
        return [source]
    if isinstance(source, str) and _is_meant_as_path(source):
        return [_existing(source)]
    if isinstance(source, str | os.PathLike | Mapping):
        return _of_items([source])
    if (rows := _rows(source)) is not None:
        return _as_file("data frame", rows)
    if isinstance(source, Iterable) and not isinstance(source, bytes | bytearray):
        return _of_items(list(source))
    raise TypeError(f"cannot read articles from {type(source).__name__}; give text, a path, dicts or a data frame")


def _is_meant_as_path(string: str) -> bool:
    return bool(re.fullmatch(r"\S{1,255}|.{1,1000}\.[A-Za-z]{2,9}", string)) or os.path.exists(string)  # noqa: PTH110


def _existing(name: str | os.PathLike[str]) -> Path:
    # As a path, "-" would be standard input.
    path = Path(name).absolute() if os.fspath(name) == "-" else Path(name).expanduser()
    if not path.exists():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), os.fspath(name))
    return path


def _of_items(items: list[Any]) -> Iterator[_Input]:
    """A string in a collection is always text: what was scraped must not name a file to open or a page to fetch."""
    if items and isinstance(items[0], str) and os.path.isfile(items[0]):  # noqa: PTH113
        warn(f"{items[0]!r} was taken as an article's text; to read files, give a list of pathlib.Path")
    records: list[Any] = []
    for item in items:
        if isinstance(item, os.PathLike):
            yield from _as_file("list", records)
            yield _existing(item)
            records = []
        else:
            records.append(dict(item) if isinstance(item, Mapping) else {"text": item})
    yield from _as_file("list", records)


def _rows(source: Any) -> list[Any] | None:
    """The rows of a data frame. A library that has not been imported cannot have made it."""
    pandas, polars, pyarrow = (sys.modules.get(name) for name in ("pandas", "polars", "pyarrow"))
    if pandas and isinstance(source, pandas.DataFrame):
        named = [name for name in source.index.names if name is not None and name not in source.columns]
        return (source.reset_index(named) if named else source).rename(columns=str).to_dict("records")
    if polars and isinstance(source, polars.DataFrame | polars.LazyFrame):
        return source.lazy().collect().to_dicts()
    if pyarrow and isinstance(source, pyarrow.Table):
        return source.to_pylist()
    return None


def _as_file(name: str, records: list[Any]) -> list[_Input]:
    """One JSON array, so that a date like 14/02/2024 settles the others of its column."""
    return [(name, json.dumps(records, default=_plain, skipkeys=True).encode())] if records else []


def _plain(value: Any) -> Any:
    if isinstance(value, datetime.date):
        # NaT is unequal to itself. pandas holds a day as its midnight.
        return value.isoformat().removesuffix("T00:00:00") if value == value else None
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if hasattr(value, "tolist"):
        return value.tolist()
    pandas = sys.modules.get("pandas")
    return None if pandas and value is pandas.NA else str(value)
