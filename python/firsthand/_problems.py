"""Tells the user what could not be read."""

import inspect
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path

# The core's advice names the command's flags.
_ARGUMENTS = {
    "--column text=NAME": 'columns={"text": NAME}',
    "--date-order day-first or month-first": 'date_order="day-first" or "month-first"',
    "it is itself named on the command line": "it is the only source, or by open_case",
    "named on the command line": "it is itself given as a source",
}


class ReadError(ValueError):
    """An input gave no article. The message names the place, the cause and the way out."""


class ReadWarning(UserWarning):
    """Some input was left out, or a field of an article was left empty."""


def reworded(messages: Iterable[str]) -> list[str]:
    def reword(message: str) -> str:
        for flag, argument in _ARGUMENTS.items():
            message = message.replace(flag, argument)
        return message

    return [reword(message) for message in messages]


def tell(unread: Sequence[str], notes: Sequence[str], *, fatal: bool) -> None:
    if unread and fatal:
        raise ReadError(_summary(unread))
    for messages, attribute in ((unread, "unread"), (notes, "warnings")):
        if messages:
            warn(_summary(messages, f" in .{attribute}"))


def warn(message: str) -> None:
    """Warns at the user's own line, however deep the call."""
    frame, level = inspect.currentframe(), 1
    while frame and Path(frame.f_code.co_filename).parent == Path(__file__).parent:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, ReadWarning, stacklevel=level)


def _summary(messages: Sequence[str], where: str = "") -> str:
    return messages[0] + (f" (and {len(messages) - 1:,} more{where})" if len(messages) > 1 else "")
