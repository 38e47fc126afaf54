"""Writing a file whole or not at all, and checking that it is not a model's source file."""

import os
import secrets
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

PathLike = str | os.PathLike[str]


def check_output(path: PathLike, suffixes: Collection[str], inputs: Iterable[Path] = ()) -> Path:
    """Return the path of an output file with ~ expanded, or raise a ValueError if it is unsafe.

    It must not be one of the `inputs`. It must end in one of the `suffixes`, and so must its target
    if it is a symbolic link.
    """
    path = Path(path).expanduser()
    if path.exists() and any(source.exists() and path.samefile(source) for source in inputs):
        raise ValueError(f"{path.name} is one of the model's own files; choose another name")

    link_target = Path(os.path.realpath(path))
    for candidate in path, link_target:
        if candidate.suffix.lower() not in suffixes:
            expected = " or ".join(suffixes)
            raise ValueError(f"the name must end in {expected}, not {candidate.name!r}")
    return path


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """Open a temporary file, which replaces `path` only if the `with` block raises nothing."""
    target = Path(os.path.realpath(path))
    if not target.parent.is_dir():
        raise FileNotFoundError(f"there is no folder {path.parent}")
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        raise PermissionError(f"{path} is not a file that may be written; choose another name")

    temporary = target.with_name(f".vwnotebook-{secrets.token_hex(8)}")
    try:
        with temporary.open("xb+") as file:
            if target.exists():
                shutil.copymode(target, temporary)
            yield file
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)
