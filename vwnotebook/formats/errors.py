"""The errors that readers raise, and help in wording errors and notes."""

from collections.abc import Sequence
from pathlib import Path

_MAX_EXCERPT_LENGTH = 60


class LoadError(ValueError):
    """The error for a model file that cannot be read.

    Its message has the form "car.obj, line 8: 'two' is not a number". The three parts are also
    attributes, under the names of the parameters.

    Parameters
    ----------
    path : Path or str
        The file that cannot be read. With no `cause`, this is the whole message.
    cause : str, default ""
        What is wrong with the file.
    place : str, default ""
        Where in the file the fault is, such as "line 8" or "byte 80".
    """

    def __init__(self, path: Path | str, cause: str = "", place: str = "") -> None:
        self.path = Path(path)
        self.cause = cause
        self.place = place
        location = f"{self.path.name}, {place}" if place else self.path.name
        super().__init__(f"{location}: {cause}" if cause else str(path))


class LimitError(LoadError):
    """The error for a file that exceeds a resource limit.

    A damaged texture or other file that a model names only gives the user a note, but one that
    exceeds a limit ends the whole load.
    """


def limit_error(path: Path, limit: float, what: str, place: str = "") -> LimitError:
    """Return the error for exceeding a resource limit. `what` names its unit, as "bytes"."""
    return LimitError(path, f"over the limit of {limit:,} {what}", place)


def missing_extra_error(path: Path, what: str, extra: str) -> LoadError:
    """Return the error for a format, such as "STEP", whose library is not installed."""
    return LoadError(path, f'{what} needs the `{extra}` extra: pip install "vwnotebook[{extra}]"')


def describe_names(noun: str, names: Sequence[str]) -> str:
    """Refer to named items briefly, as in "the shape 'door'" or "the shape 'door' and 2 more"."""
    first = f"the {noun} {excerpt(names[0])}"
    return first if len(names) == 1 else f"{first} and {len(names) - 1:,} more"


def excerpt(text: str | bytes) -> str:
    """Quote text from a file for a message, cut short and with control codes escaped."""
    text = text.strip()[:_MAX_EXCERPT_LENGTH]
    if isinstance(text, bytes):
        text = text.decode(errors="replace")
    return repr(text)
