"""One call of `save`: its notes and its side files."""

import hashlib
import re
from collections.abc import Collection, Iterable
from contextlib import ExitStack
from pathlib import Path

from ...fields.field import fields_of
from ...fields.live import Live
from ...outputs import replacing
from ...shading.bitmap import Bitmap

SIGNATURE = "Written by vwnotebook"


class SaveContext:
    """What the writers share while they write one model."""

    def __init__(self, path: Path, inputs: Collection[Path]) -> None:
        self.path, self._inputs = path, inputs
        self.notes: dict[str, None] = {}
        self.repeated = 0
        """The vertices or primitives that merging copies has added so far."""
        self._side_files: dict[Path, bytes] = {}
        self._image_files: dict[bytes, str] = {}

    def note(self, text: str) -> None:
        """Tell the user, once, of something that the format could not hold."""
        self.notes[text] = None

    def leave_out(self, what: str) -> None:
        """A note that something is not in the file."""
        self.note(f"Left out: {what}.")

    def leave_out_fields(self, thing: Live, kind: type[Live], *names: str) -> None:
        """A note of each of these fields that is not at its default."""
        for name in names:
            value, field = getattr(thing, name), fields_of(kind)[name]
            if value is not field.default_value and (
                hasattr(value, "shape") or value != field.default_value
            ):
                self.leave_out(f"{kind.__name__}.{name}")

    def side_file(self, suffix: str, data: bytes, *, signed: bool = False) -> str:
        """Name a file to be written beside the model. It never takes the place of someone else's.

        One that is `signed` may have the model's own stem; the others' names go by their contents.
        """
        data = self._signature(data) + b"\n" + data if signed else data
        stem = re.sub(r"[^\w.-]", "_", self.path.stem).lstrip(".-")[:100] or "model"
        digest = hashlib.sha256(data).hexdigest()
        for tail in [""] * signed + [f"-{digest[:length]}" for length in (8, 16, 64)]:
            if self._is_free(path := self.path.with_name(stem + tail + suffix), data, signed):
                self._side_files[path] = data
                return path.name
        raise FileExistsError(f"{path.name} is in the way")

    def image_file(self, image: Bitmap) -> str:
        """A `side_file` of an image."""
        data = image.encoded
        if data not in self._image_files:
            suffix = ".png" if data.startswith(b"\x89PNG") else ".jpg"
            self._image_files[data] = self.side_file(suffix, data)
        return self._image_files[data]

    def finish(self, data: bytes | Iterable[bytes]) -> None:
        """Write the model, given whole or in parts, and its side files; or if one fails, none."""
        with ExitStack() as stack:
            stack.enter_context(replacing(self.path)).writelines(
                [data] if isinstance(data, bytes) else data
            )
            for path, own in self._side_files.items():
                if not path.exists() or path.read_bytes() != own:
                    stack.enter_context(replacing(path)).write(own)

    def _signature(self, data: bytes) -> bytes:
        digest = hashlib.sha256(data).hexdigest()[:16]
        return f"# {SIGNATURE} for {self.path.name!a} {digest}".encode()

    def _is_free(self, path: Path, data: bytes, signed: bool) -> bool:
        if path.is_symlink() or not path.is_file():
            return not (path.is_symlink() or path.exists())
        if (before := path.read_bytes()) == data:
            return True
        is_input = any(other.exists() and path.samefile(other) for other in self._inputs)
        first, _, rest = before.partition(b"\n")
        # It was written for the model that is being replaced, and no one has edited it since.
        return signed and not is_input and self.path.exists() and first == self._signature(rest)
