"""The state of one call of `save`: its notes, and the side files that go with the model.

A side file is one that the model's file refers to, such as a texture or an OBJ's material library.
"""

import hashlib
import re
from collections.abc import Collection, Iterable
from contextlib import ExitStack
from pathlib import Path

from ...drawlist.capabilities import Capabilities
from ...drawlist.snapshot import SceneSnapshot
from ...outputs import atomic_write
from ...shading.bitmap import Bitmap

SIGNATURE = "Written by vwnotebook"
PNG_MAGIC = b"\x89PNG"
_MAX_STEM_LENGTH = 100
# These count hex digits. A side file gets a longer hash if another file has the shorter name.
_DIGEST_LENGTHS = (8, 16, 64)


class SaveContext:
    """The state that a writer's functions share while they write one model."""

    def __init__(self, path: Path, inputs: Collection[Path]) -> None:
        """Prepare to write a model to `path`. No side file will replace one of `inputs`.

        Those are the files to protect, such as the ones that the scene was loaded from.
        """
        self.path = path
        self.notes: dict[str, None] = {}
        """The notes for the user, as an ordered set."""
        self.repeated_size = 0
        """The number of vertices or primitives that merging copies has added so far."""
        self._inputs = inputs
        self._side_files: dict[Path, bytes] = {}
        self._image_file_names: dict[bytes, str] = {}

    def note(self, text: str) -> None:
        """Tell the user, once, about something that the format could not hold exactly."""
        self.notes[text] = None

    def leave_out(self, description: str) -> None:
        """Tell the user, once, that something is not in the file."""
        self.note(f"Left out: {description}.")

    def note_missing_features(self, snapshot: SceneSnapshot, capabilities: Capabilities) -> None:
        """Tell the user of each feature that a snapshot uses and that the format cannot hold."""
        for description in capabilities.left_out(snapshot):
            self.leave_out(description)

    def add_side_file(self, suffix: str, data: bytes, *, signed: bool = False) -> str:
        """Queue a file to be written beside the model, and return its name.

        The name has a hash of the contents, so the file never replaces someone else's. A `signed`
        file starts with a comment by which a later save knows that it may replace the file. So it
        is named like the model, with no hash, unless another file has that name.
        """
        if signed:
            data = self._signature_line(data) + b"\n" + data
        stem = re.sub(r"[^\w.-]", "_", self.path.stem).lstrip(".-")[:_MAX_STEM_LENGTH] or "model"
        digest = hashlib.sha256(data).hexdigest()
        names = [f"{stem}-{digest[:length]}{suffix}" for length in _DIGEST_LENGTHS]
        if signed:
            names.insert(0, stem + suffix)

        for name in names:
            path = self.path.with_name(name)
            if self._can_write(path, data, signed):
                self._side_files[path] = data
                return name
        raise FileExistsError(f"{names[-1]} is in the way; move it, or save under another name")

    def add_image_file(self, image: Bitmap) -> str:
        """Queue an image to be written beside the model, and return the name of its file."""
        data = image.encoded
        if data not in self._image_file_names:
            suffix = ".png" if data.startswith(PNG_MAGIC) else ".jpg"
            self._image_file_names[data] = self.add_side_file(suffix, data)
        return self._image_file_names[data]

    def write_files(self, model: bytes | Iterable[bytes]) -> None:
        """Write the model, given whole or in chunks, and its side files.

        All go to temporary files first, so a failure while writing replaces no existing file.
        """
        chunks = [model] if isinstance(model, bytes) else model
        with ExitStack() as stack:
            stack.enter_context(atomic_write(self.path)).writelines(chunks)
            for path, data in self._side_files.items():
                if not path.exists() or path.read_bytes() != data:
                    stack.enter_context(atomic_write(path)).write(data)

    def _signature_line(self, data: bytes) -> bytes:
        """Return a comment that names the model, and has a hash of the side file's contents."""
        digest = hashlib.sha256(data).hexdigest()[:16]
        return f"# {SIGNATURE} for {self.path.name!a} {digest}".encode()

    def _can_write(self, path: Path, data: bytes, signed: bool) -> bool:
        """Return whether writing a side file to `path` would lose nothing of the user's."""
        if path.is_symlink():
            return False
        if not path.is_file():
            return not path.exists()
        existing = path.read_bytes()
        if existing == data:
            return True

        is_input = any(other.exists() and path.samefile(other) for other in self._inputs)
        if not signed or is_input or not self.path.exists():
            return False
        # It was written for the model that is being replaced, and no one has edited it since.
        first_line, _, rest = existing.partition(b"\n")
        return first_line == self._signature_line(rest)
