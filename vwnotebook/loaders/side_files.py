"""Finding the files that a model names, however it spells them, and never outside its root."""

import functools
import os
import re
import unicodedata
from pathlib import Path
from urllib.parse import unquote

from .text import ERRORS

_USUAL_FOLDERS = ("textures", "texture", "maps", "images", "materials")


def is_url(name: str) -> bool:
    """Whether a name points to the network."""
    return bool(re.match(r"(?!file:)[a-z][a-z0-9+.-]+:", name.strip(), re.IGNORECASE))


class SideFiles:
    """The files under one root folder."""

    def __init__(self, model: Path, root: Path | None) -> None:
        folder = model.parent.resolve()
        # The parent of a folder such as /tmp is the whole machine.
        wider = folder if folder.parent == Path(folder.anchor) else folder.parent
        self.root = wider if root is None else root.resolve()
        self._listing = functools.cache(_listing)

    def find(self, name: str, beside: Path) -> Path | None:
        """The file that `name` means, when the file `beside` says it."""
        if is_url(name) or "\0" in name or len(name) > 1024:
            return None
        folder = beside.parent.resolve()
        for spelling in dict.fromkeys((name, unquote(name))):
            text = spelling.strip().strip('"').replace("\\", "/").removeprefix("file://")
            parts = [part for part in text.split("/") if part not in ("", ".")]
            # A path from another machine often ends as the path here does.
            tries = [(folder, parts[start:]) for start in range(len(parts))]
            tries += [(folder, [usual, *parts[-1:]]) for usual in _USUAL_FOLDERS if parts]
            if text.startswith("/") and Path(text).is_relative_to(self.root):
                tries.insert(0, (self.root, list(Path(text).relative_to(self.root).parts)))
            for start, steps in tries:
                if found := self._follow(start, steps):
                    return found
        return None

    def _follow(self, at: Path, steps: list[str]) -> Path | None:
        for step in steps:
            if not at.is_relative_to(self.root):
                return None
            entry = step if step == ".." else _match(step, self._listing(at))
            if entry is None:
                return None
            at = Path(os.path.realpath(at / entry))
        return at if at.is_relative_to(self.root) and at.is_file() else None


def _listing(folder: Path) -> dict[str, str]:
    """A folder's entries by each of their spellings; the closest spelling wins."""
    try:
        names = sorted(entry.name for entry in folder.iterdir())
    except OSError:
        return {}
    return {spell(name): name for spell in (_dos, _folded, str) for name in names}


def _match(name: str, listing: dict[str, str]) -> str | None:
    return listing.get(name) or listing.get(_folded(name))


def _folded(name: str) -> str:
    """A name apart from its case, its encoding and how it composes accents."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode("utf-8", ERRORS)).casefold()


def _dos(name: str) -> str:
    """A name cut to eight and three letters, as 3DS files store it."""
    stem, dot, suffix = name.casefold().rpartition(".")
    return stem[:8] + dot + suffix[:3]
