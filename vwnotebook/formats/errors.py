"""The errors that loaders raise."""

from pathlib import Path


class LoadError(ValueError):
    """A model file cannot be read. The message gives the file, the place in it and the cause."""

    def __init__(self, path: Path | str, cause: str = "", place: str = "") -> None:
        self.path, self.cause, self.place = Path(path), cause, place
        where = f"{self.path.name}, {place}" if place else self.path.name
        super().__init__(f"{where}: {cause}" if cause else str(path))


class LimitError(LoadError):
    """A file asks for too much. Unlike damage, that ends the load even if it is a side file."""


def over_limit(path: Path, limit: float, what: str, place: str = "") -> LimitError:
    """The error for one of the `limits`."""
    return LimitError(path, f"over the limit of {limit:,} {what}", place)


def excerpt(text: str | bytes) -> str:
    """A short, printable quotation from a file."""
    text = text.strip()[:60]
    return repr(text.decode(errors="replace") if isinstance(text, bytes) else text)
