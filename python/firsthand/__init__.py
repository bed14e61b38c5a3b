"""Asks "says who?" of a pile of news articles.

>>> import firsthand
>>> brief = firsthand.brief("examples/bridge")
>>> claims = brief.table("claims").to_pandas()
"""

from importlib.metadata import version

from ._analysis import brief, extract
from ._brief import Brief
from ._case import Added, Case, open_case
from ._extraction import Extraction
from ._problems import ReadError, ReadWarning
from ._table import Table

__version__ = version("firsthand")

__all__ = [
    "Added",
    "Brief",
    "Case",
    "Extraction",
    "ReadError",
    "ReadWarning",
    "Table",
    "brief",
    "extract",
    "open_case",
]
