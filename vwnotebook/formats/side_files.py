"""The search for side files: the textures, material libraries and buffers that a model names.

Names match loosely, whatever their case or encoding, but never lead outside a root folder.
"""

import functools
import itertools
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from .text import LATIN_1_FALLBACK, TRAILING_BACKSLASH, replace_typographic_characters

Suffixes = tuple[str, ...]
"""The suffixes of one kind of side file, with the most usual first."""

BUFFER_SUFFIXES = (".bin", ".glbin", ".glbuf")
IMAGE_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".jpe", ".jfif", ".gif", ".bmp", ".dib", ".tif", ".tiff", ".webp"),
    *(".avif", ".jp2", ".j2k", ".jpx", ".ppm", ".pgm", ".pbm", ".pnm", ".dds", ".sgi", ".rgb"),
    *(".rgba", ".bw", ".pcx", ".psd", ".qoi", ".ico", ".tga"),
)
MTL_SUFFIXES = (".mtl",)
SHADER_SUFFIXES = (".glsl", ".vs", ".fs", ".vert", ".frag", ".vsh", ".fsh", ".vp", ".fp")
X3D_WORLD_SUFFIXES = (".x3d", ".x3dv", ".x3dz", ".x3dvz", ".wrl", ".wrz", ".vrml")

_MAX_NAME_LENGTH = 1024
_USUAL_SUBFOLDERS = ("textures", "texture", "maps", "images", "materials")
_HOME_FOLDER = re.compile(r"(/mnt/\w|\w:)?/(home|Users)(/[^/]+)?")
# Old models spell a name in their country's code page, while the disk has it in Unicode.
_CODE_PAGES = ("cp932", "gbk", "cp950", "cp949", "cp1251")


def is_url(name: str) -> bool:
    """Return whether a name is a URL, other than a `file:` URL."""
    return bool(re.match(r"(?!file:)[a-z][a-z0-9+.-]+:", name.strip(), re.IGNORECASE))


class SideFiles:
    """A resolver of the file names in one model, which is confined to a root folder.

    The root is by default the parent of the model's folder. Any file in the trusted folder, which
    is by default the model's own, may be read. Elsewhere under the root, a file must have a suffix
    of the expected kind, or a model could take any neighbouring file's bytes for its vertices. It
    must not be hidden either, since hidden files hold keys and settings.

    In every method, `beside` is the file in which the name is written.
    """

    def __init__(self, model: Path, root: Path | None) -> None:
        self._trusted_folder: Path | None
        if root is None:
            folder = model.parent.resolve()
            self.root = folder if _is_or_holds_home(folder.parent) else folder.parent
            self._trusted_folder = None if _is_or_holds_home(folder) else folder
        else:
            self.root = root.resolve()
            self._trusted_folder = self.root
        self._cached_folder_index = functools.cache(_index_folder)

    def find(self, name: str, beside: Path, suffixes: Suffixes | None) -> Path | None:
        """Return the file that `name` refers to, or None if there is none that is allowed.

        If `suffixes` is None, the file may be of any kind, and the caller must not read it.
        """
        for start, components in self._candidates(name, beside):
            path = self._resolve(start, components)
            if path and self._is_file_of_kind(path, suffixes):
                return path
        return None

    def find_by_dos_name(self, name: str, beside: Path) -> list[Path]:
        """Return the images whose names DOS would shorten to the 8.3 file name `name`."""
        for start, (*folder_names, short_name) in self._candidates(name, beside):
            folder = self._resolve(start, folder_names)
            if folder is None:
                continue
            entries = dict.fromkeys(self._cached_folder_index(folder).values())
            matches = [
                self._resolve(folder, [entry])
                for entry in entries
                if _shorten_as_dos(entry) == _normalize_name(short_name)
            ]
            images = [
                path for path in matches if path and self._is_file_of_kind(path, IMAGE_SUFFIXES)
            ]
            if images:
                return images
        return []

    def forbidden_path(self, name: str, beside: Path) -> Path | None:
        """Return the path that `name` literally refers to, if side files may not be read there."""
        if not _can_be_path(name):
            return None
        path = Path(os.path.realpath(beside.parent / _as_posix(name)))
        return None if self._is_allowed(path) else path

    def _candidates(self, name: str, beside: Path) -> Iterator[tuple[Path, list[str]]]:
        """Yield the paths that a name may mean, likeliest first, as a folder and names below it."""
        if not _can_be_path(name):
            return
        folder = beside.parent.resolve()
        spellings = (name, unquote(name), name.replace(TRAILING_BACKSLASH, "/"))
        for spelling in dict.fromkeys(spellings):
            posix_name = _as_posix(spelling)
            components = [step for step in posix_name.split("/") if step not in ("", ".")]
            if not components:
                continue
            if posix_name.startswith("/") and self.root in Path(posix_name).parents:
                yield self.root, list(Path(posix_name).relative_to(self.root).parts)
            # A path from another machine often ends as the path here does.
            for first in range(len(components)):
                yield folder, components[first:]
            for subfolder in _USUAL_SUBFOLDERS:
                yield folder, [subfolder, components[-1]]

    def _resolve(self, start: Path, components: list[str]) -> Path | None:
        """Follow path components from a folder, matching loosely and resolving symbolic links.

        Return None if a component is missing, or if any step leads somewhere that is not allowed.
        """
        path = start
        for component in components:
            if not self._is_allowed(path):
                return None
            if component == "..":
                entry: str | None = component
            else:
                index = self._cached_folder_index(path)
                entry = index.get(component) or index.get(_normalize_name(component))
            if entry is None:
                return None
            path = Path(os.path.realpath(path / entry))
        return path if self._is_allowed(path) else None

    def _is_trusted(self, path: Path) -> bool:
        """Return whether a path is in the folder from which any file may be read."""
        return self._trusted_folder is not None and path.is_relative_to(self._trusted_folder)

    def _is_file_of_kind(self, path: Path, suffixes: Suffixes | None) -> bool:
        """Return whether a path is a file, and either is trusted or has one of the suffixes."""
        if not path.is_file():
            return False
        if suffixes is None or self._is_trusted(path):
            return True
        return path.name.lower().removesuffix(".gz").endswith(suffixes)

    def _is_allowed(self, path: Path) -> bool:
        """Return whether a path is under the root, and either is trusted or is not hidden."""
        if not path.is_relative_to(self.root):
            return False
        if self._is_trusted(path):
            return True
        return not any(part.startswith(".") for part in path.relative_to(self.root).parts)


def _is_or_holds_home(folder: Path) -> bool:
    """Return whether a folder is somebody's home folder, or contains one."""
    # `Path.home` would raise an error where there is no home folder.
    home = Path(os.path.realpath(os.path.expanduser("~")))  # noqa: PTH111
    return home.is_relative_to(folder) or bool(_HOME_FOLDER.fullmatch(folder.as_posix()))


def _can_be_path(name: str) -> bool:
    """Return whether a name could be that of a local file, and so is worth looking up."""
    return not is_url(name) and "\0" not in name and len(name) <= _MAX_NAME_LENGTH


def _as_posix(name: str) -> str:
    """Return a file name with forward slashes, and without quotes or "file://"."""
    return name.strip().strip('"').replace("\\", "/").removeprefix("file://")


def _index_folder(folder: Path) -> dict[str, str]:
    """Map each spelling of a folder's entries to the real name. The closest spelling wins."""
    try:
        names = sorted(entry.name for entry in folder.iterdir())
    except OSError:
        return {}

    index = {}
    non_ascii_names = [name for name in names if not name.isascii()]
    for name, code_page in itertools.product(non_ascii_names, _CODE_PAGES):
        with suppress(UnicodeError):
            index[_normalize_name(os.fsdecode(name.encode(code_page)))] = name
    index.update({_normalize_name(name): name for name in names})
    index.update({name: name for name in names})
    return index


def _normalize_name(name: str) -> str:
    """Return a form of a name that ignores its case, its encoding and how it composes accents."""
    text = os.fsencode(name).decode("utf-8", LATIN_1_FALLBACK)
    return unicodedata.normalize("NFC", replace_typographic_characters(text)).casefold()


def _shorten_as_dos(name: str) -> str:
    """Normalise a name, and cut it to eight characters with a suffix of three."""
    name = _normalize_name(name)
    if "." not in name:
        return name[:8]
    stem, _, suffix = name.rpartition(".")
    return f"{stem[:8]}.{suffix[:3]}"
