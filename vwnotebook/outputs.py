"""Writing a file whole or not at all, and never over one that the user needs."""

import os
import secrets
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

PathLike = str | os.PathLike[str]


def check_output(path: PathLike, suffixes: Collection[str], inputs: Iterable[Path] = ()) -> Path:
    """`path`, unless it is one of `inputs`, or it or a link's target is of another kind."""
    path = Path(path).expanduser()
    if path.exists() and any(other.exists() and path.samefile(other) for other in inputs):
        raise ValueError(f"{path.name} is one of the model's own files; choose another name")
    for name in path, Path(os.path.realpath(path)):
        if name.suffix.lower() not in suffixes:
            raise ValueError(f"the name must end in {' or '.join(suffixes)}, not {name.name!r}")
    return path


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends well."""
    target = Path(os.path.realpath(path))
    if not target.parent.is_dir():
        raise FileNotFoundError(f"there is no folder {path.parent}")
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        raise PermissionError(f"{path} is not a file that may be written")
    draft = target.with_name(f".vwnotebook-{secrets.token_hex(8)}")
    try:
        with draft.open("xb+") as file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
