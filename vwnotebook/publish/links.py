"""The addresses in a notebook: its pictures, the files that it links to, and other notebooks."""

import base64
import mimetypes
import os
import posixpath
from collections.abc import Callable, Mapping
from pathlib import Path, PurePosixPath
from urllib.parse import SplitResult, quote, unquote, urlsplit

Attachments = Mapping[str, Mapping[str, str]]
"""A cell's attached files by name, each as base64 by MIME type."""


def relative_url(target: PurePosixPath, page: PurePosixPath) -> str:
    """Return the address by which a page reaches another of the published files."""
    return quote(os.fsencode(posixpath.relpath(f"/{target}", f"/{page.parent}")))


def data_url(mime_type: str, content: bytes) -> str:
    """Return an address that holds a whole file."""
    return f"data:{mime_type};base64,{base64.b64encode(content).decode()}"


def is_remote(url: str) -> bool:
    """Return whether an address is of something on the web."""
    parts = _split(url)
    return parts.scheme in ("http", "https") or bool(parts.netloc and not parts.scheme)


class Links:
    """Turns the addresses in one notebook into those of its page.

    No file is read from outside `root`, even through a symbolic link, and no hidden file is.
    `pages` has the page of each notebook that is published.
    """

    def __init__(
        self,
        notebook: Path,
        root: Path,
        pages: Mapping[Path, PurePosixPath],
        note: Callable[[str], None],
    ) -> None:
        self.linked_files: dict[PurePosixPath, Path] = {}
        """The files that must be copied for the links to work, by their places among the pages."""
        self._notebook = notebook
        self._root = root
        self._pages = pages
        self._note = note

    def image_url(self, url: str, attachments: Attachments) -> str | None:
        """Return a picture as a data URL, or None with a note if the page cannot have it."""
        scheme = _split(url).scheme
        if scheme == "data":
            return url
        if scheme == "attachment":
            name = url.partition(":")[2]
            attachment = attachments.get(unquote(name), attachments.get(name, {}))
            for mime_type, encoded in attachment.items():
                return f"data:{mime_type};base64,{''.join(encoded.split())}"
            self._note_left_out(url, "the cell has no such attachment")
            return None

        path = self._find_file(url)
        if path is None:
            return None
        image_type = mimetypes.guess_type(path.resolve())[0] or ""
        if not image_type.startswith("image/"):
            self._note_left_out(url, "it is not a picture")
            return None
        return data_url(image_type, path.read_bytes())

    def link_url(self, url: str) -> str | None:
        """Return where a link leads from the page, or None with a note if it can lead nowhere."""
        parts = _split(url)
        if parts.scheme in ("mailto", "data") or is_remote(url) or url.startswith("#"):
            return url

        page = self._pages[self._notebook]
        path = self._path_of(url)
        fragment = f"#{parts.fragment}" if parts.fragment else ""
        notebook = path.with_name(f"{path.stem}.ipynb") if path.suffix == ".html" else path
        if not parts.scheme and notebook in self._pages:
            return relative_url(self._pages[notebook], page) + fragment

        if self._find_file(url) is None:
            return None
        # A notebook's own file has its solutions, and so may a backup of it.
        if ".ipynb" in (path.name + path.resolve().name).lower():
            self._note_left_out(url, "that notebook is not among those that are published")
            return None
        place = PurePosixPath(path.relative_to(self._root).as_posix())
        self.linked_files[place] = path
        return relative_url(place, page) + fragment

    def _path_of(self, url: str) -> Path:
        relative_path = unquote(_split(url).path).replace("\0", "")
        return Path(os.path.normpath(self._notebook.parent / relative_path))

    def _find_file(self, url: str) -> Path | None:
        """Return the file at an address if it may be published, and otherwise None with a note."""
        path = self._path_of(url)
        for candidate in path, Path(os.path.realpath(path)):
            if _split(url).scheme or not candidate.is_relative_to(self._root):
                self._note_left_out(url, "it is outside the folder that is published")
                return None
            if any(name.startswith(".") for name in candidate.relative_to(self._root).parts):
                self._note_left_out(url, "it is a hidden file")
                return None
        # Unlike Path.is_file, this takes a name that is too long as that of no file.
        if not os.path.isfile(path):  # noqa: PTH113
            self._note_left_out(url, "there is no such file")
            return None
        return path

    def _note_left_out(self, url: str, reason: str) -> None:
        self._note(f"{url} is left out, as {reason}")


def _split(url: str) -> SplitResult:
    try:
        return urlsplit(url.strip())
    except ValueError:
        return urlsplit("invalid:")
