"""A trial goes through every stage in minutes, on a little of the data, to show that it runs."""

import os
from typing import TypeVar

VARIABLE = "FIRSTHAND_TRIAL"

T = TypeVar("T")


def cut(items: list[T], most: int) -> list[T]:
    return items[:most] if VARIABLE in os.environ else items
