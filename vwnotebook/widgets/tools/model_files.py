"""Listing the model files that an Explorer offers."""

import itertools
import os
from collections.abc import Iterator
from pathlib import Path

from ...formats.registry import TABLE_SUFFIXES, is_model, model_suffix

_MAX_MODELS = 1000  # The search stops after this many, so that a huge folder does not stall it.


def find_models(folder: Path, *, recursive: bool) -> list[Path]:
    """Return up to `_MAX_MODELS` model files from a folder.

    Tables of points, such as CSV files, come last, since they may hold other data than a model.
    """
    # macOS puts a "._" file of attributes beside each file in a zip.
    models = (
        path
        for path in walk_files(folder, recursive=recursive)
        if not path.name.startswith("._") and is_model(path)
    )
    first_models = itertools.islice(models, _MAX_MODELS)
    return sorted(first_models, key=lambda path: model_suffix(path) in TABLE_SUFFIXES)


def walk_files(folder: Path, *, recursive: bool) -> Iterator[Path]:
    """Yield the files in a folder in alphabetical order. Hidden subfolders are skipped."""
    for parent, subfolders, file_names in os.walk(folder):
        for name in sorted(file_names, key=str.casefold):
            yield Path(parent, name)
        if not recursive:
            return
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
