"""The two steps: what each article says by itself, and what a pile of them says."""

import os
from pathlib import Path
from typing import Unpack

from . import _native, _problems, _sources
from ._brief import Brief
from ._case import open_case
from ._extraction import Extraction
from ._sources import Reading, Source


def extract(*sources: Source, strict: bool = False, **reading: Unpack[Reading]) -> Extraction:
    """Finds each article's statements, speakers, names, dates and credits.

    A source is a path, a URL, an article's text, a dict of its fields, a data frame with a row for each article, or a
    collection of texts, dicts or `Path`s. A string in a collection is always text.

    What cannot be read is left out with a `ReadWarning`. `ReadError` is raised instead if `strict` is set, or if
    nothing could be read.
    """
    if not sources:
        raise TypeError("give at least one source of articles")
    native = _native.Extraction(_sources.inputs(sources), _sources.options(reading), strict, None)
    extraction = Extraction(native, _problems.reworded(native.unread), _problems.reworded(native.warnings))
    _problems.tell(extraction.unread, extraction.warnings, fatal=strict or not extraction)
    return extraction


def brief(*sources: Source, claims: bool = True, strict: bool = False, **reading: Unpack[Reading]) -> Brief:
    """Sorts articles into stories, and traces each story's claims to their origins.

    It takes what `extract` takes, or the path of one case. Articles that `extract` gave are not analysed again.
    With `claims=False` it takes a fraction of the time, and `claims_about` still answers.
    """
    match sources:
        case [str() | os.PathLike() as path] if Path(path).suffix == ".firsthand":
            return open_case(path).brief(claims=claims)
    extraction = extract(*sources, strict=strict, **reading)
    return Brief(_native.Brief(extraction._native, False, claims, None), extraction.unread, extraction.warnings)
