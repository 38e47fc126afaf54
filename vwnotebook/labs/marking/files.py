"""Predicates that tell notebooks from the other files that students hand in."""

import json
import os
import re
from pathlib import Path

ARCHIVE_SUFFIXES = (".zip", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".7z", ".rar")
AUTOSAVE_SUFFIXES = (".vert", ".frag")  # A ShaderEditor saves its text in files with these.

_CLUTTER_NAMES = {
    ".ipynb_checkpoints",
    ".virtual_documents",
    ".git",
    ".DS_Store",
    "Thumbs.db",
    "__MACOSX",
    "__pycache__",
    "node_modules",
}
_MAX_SNIFFED_FILE_BYTES = 50 * 2**20  # A larger file is a notebook only if its name says so.
_SNIFFED_PREFIX_BYTES = 4096


def is_folder(path: Path) -> bool:
    """Return whether a path leads to a folder. Unlike `Path.is_dir`, this never raises."""
    return os.path.isdir(path)  # noqa: PTH112


def is_clutter(path: Path) -> bool:
    """Return whether a path is a tool's by-product, such as a checkpoint or a virtualenv."""
    return is_clutter_name(path.name) or os.access(path / "pyvenv.cfg", os.F_OK)


def is_clutter_name(name: str) -> bool:
    """Return whether a file or folder of this name is a tool's by-product."""
    return (
        name in _CLUTTER_NAMES
        or name.startswith(("._", ".~"))  # These are macOS's metadata, and temporary files.
        or name.endswith(":Zone.Identifier")  # Windows marks a download with this.
    )


def is_notebook(path: Path) -> bool:
    """Return whether a file is meant as a notebook, by its name or else by its contents."""
    if is_folder(path):
        return False
    if ".ipynb" in path.name.lower():
        return set(path.suffixes).isdisjoint(AUTOSAVE_SUFFIXES)
    return _has_notebook_contents(path)


def _has_notebook_contents(path: Path) -> bool:
    """Return whether a file holds a notebook's JSON. Only a likely file is read to its end."""
    try:
        if not path.is_file() or path.stat().st_size > _MAX_SNIFFED_FILE_BYTES:
            return False
        with path.open("rb") as file:
            prefix = file.read(_SNIFFED_PREFIX_BYTES)
        if b'"cells"' not in prefix and b'"nbformat"' not in prefix:
            return False
        contents = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return False
    return isinstance(contents, dict) and "cells" in contents and "nbformat" in contents


def notebook_name(path: Path) -> str:
    """Return the name that a notebook had in Jupyter, such as "lab" for lab.ipynb.txt."""
    suffix = re.search(r"\.ipynb", path.name, re.IGNORECASE)
    return path.name[: suffix.start()] if suffix else path.stem
