"""The state of one call of `load`: its files, notes, progress and resource budgets."""

import base64
import gzip
import io
import os
import warnings
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from PIL import Image

from ..images import open_image
from ..shading.bitmap import MAX_PIXELS, Bitmap
from ..transforms import Array
from . import limits
from .assembly import AssembledMesh, IndexedGeometry, assemble
from .errors import LimitError, LoadError, excerpt, limit_error
from .side_files import IMAGE_SUFFIXES, SideFiles, Suffixes, is_url

Progress = Callable[[float], object]
"""A callback that takes the fraction of a load that is done, from 0 to 1."""

_BLOCK_BYTES = 1 << 20
_MAX_NOTES = 50
_MORE_NOTES = "There are more notes than these."
_GZIP_MAGIC = b"\x1f\x8b"


class LoadContext:
    """The services that readers share while they read one model.

    It opens files within the limits, finds side files (the textures, material libraries and the
    like that a model names), reports progress, and collects notes, which are sentences that tell
    the user what was skipped or repaired.
    """

    def __init__(
        self, path: Path, root: Path | None = None, progress: Progress | None = None
    ) -> None:
        self.path = path
        self.stem = Path(path.name.removesuffix(".gz")).stem or path.name
        """The model's file name without its suffixes, which becomes the scene's name."""
        self.side_files = SideFiles(path, root)
        self.notes: list[str] = []
        self.files = {path.resolve(): None}
        """An ordered set of the model and each side file that it names, whether drawn or not."""
        self.is_from_exporter = False
        """Whether the file says that a program wrote it, in a format that people also write."""
        self._progress = progress
        self._fraction_done = 0.0
        self._textures: dict[Path | str, Bitmap | None] = {}
        self._spent: dict[str, int] = {}

    def note(self, text: str) -> None:
        """Tell the user that something was skipped. Repeats and excess notes are dropped."""
        if text in self.notes:
            return
        if len(self.notes) < _MAX_NOTES:
            self.notes.append(text)
        elif _MORE_NOTES not in self.notes:
            self.notes.append(_MORE_NOTES)

    def note_repair(self, text: str) -> None:
        """Tell the user what was changed in a correctly read model, and how to undo it if possible.

        These notes are never dropped as excess, so give one for each kind of repair, not each case.
        """
        if text not in self.notes:
            self.notes.append(text)

    def report_progress(self, fraction: float) -> None:
        """Report the fraction of the load that is done, if it is more than was last reported."""
        if self._progress and fraction > self._fraction_done:
            self._fraction_done = fraction
            self._progress(fraction)

    def spend(self, amount: int, limit: int, what: str, path: Path, place: str = "") -> None:
        """Add to the load's running total of `what`, and raise a LimitError if it is over `limit`.

        `what` is a unit such as "bytes". It names both the total and the limit in the message.
        """
        self._spent[what] = self._spent.get(what, 0) + amount
        if self._spent[what] > limit:
            raise limit_error(path, limit, what, place)

    def count_toward_work_limit(self, amount: int, path: Path, place: str) -> None:
        """Count characters parsed or corners built against `limits.MAX_REREAD_BYTES`.

        A small file can demand the same work again and again, by referring to shared data.
        """
        self.spend(amount, limits.MAX_REREAD_BYTES, "bytes read more than once", path, place)

    def spend_unpacked(self, size: int, path: Path) -> None:
        """Count bytes that come out of a gzip or zip file against their limit."""
        self.spend(size, limits.MAX_UNPACKED_BYTES, "unpacked bytes", path)
        self._allow_rereading(size, path)

    def _allow_rereading(self, size: int, path: Path) -> None:
        """Raise the budget for rereading, so that `size` bytes may each be processed twice."""
        self.count_toward_work_limit(-2 * size, path, place="")

    def blocks(self, path: Path, share: float = 0) -> Iterator[bytes]:
        """Yield a file's bytes a block at a time, unpacked if the file is gzipped.

        The bytes count against the limits. Progress rises to the fraction `share` as they are read.
        """
        try:
            if not path.is_file():
                raise LoadError(path, f"there is no file at {path}")
            size = path.stat().st_size
            self.spend(size, limits.MAX_FILE_BYTES, "bytes", path)
            self._allow_rereading(size, path)
            with path.open("rb") as file:
                is_gzipped = file.peek(2).startswith(_GZIP_MAGIC)
                stream = gzip.GzipFile(fileobj=file) if is_gzipped else file
                while block := stream.read(_BLOCK_BYTES):
                    if is_gzipped:
                        self.spend_unpacked(len(block), path)
                    yield block
                    self.report_progress(share * file.tell() / size)
        except (OSError, EOFError, zlib.error) as error:
            # `strerror` omits the full path, which must not end up in a shared notebook's notes.
            cause = getattr(error, "strerror", None) or error
            raise LoadError(path, f"cannot be read: {cause}") from None

    def read(self, path: Path) -> bytes:
        """Return all of a file's bytes, unpacked if the file is gzipped."""
        return join_blocks(self.blocks(path))

    def assemble(
        self,
        tables: IndexedGeometry,
        parts: Array | None = None,
        count: int = 1,
        sources: list[Array] | None = None,
    ) -> list[AssembledMesh]:
        """Build meshes with `assembly.assemble`, and count them against the limit."""
        self.spend(count, limits.MAX_PLACEMENTS, "meshes", self.path)
        return assemble(tables, parts, count, sources)

    def forbid_overwriting(self, name: str, beside: Path) -> None:
        """Record a side file that the file `beside` names, so that nothing is saved over it.

        This also covers files that are never read, or that may not be read.
        """
        if path := self.side_files.find(name, beside, suffixes=None):
            self.files[path] = None
            return
        forbidden_path = self.side_files.forbidden_path(name, beside)
        if forbidden_path and os.access(forbidden_path, os.F_OK):
            self.files[forbidden_path] = None

    def locate(self, name: str, beside: Path, suffixes: Suffixes) -> Path | None:
        """Return the side file that the file `beside` calls `name`, if it exists and may be read.

        `suffixes` are those of the kind of file that is expected. The file is recorded in `files`
        as by `forbid_overwriting`, and no note is left if it is missing.
        """
        path = self.side_files.find(name, beside, suffixes)
        if path:
            self.files[path] = None
        else:
            self.forbid_overwriting(name, beside)
        return path

    def find(self, names: list[str], beside: Path, what: str, suffixes: Suffixes) -> Path | None:
        """Return the first side file that exists, of several alternative `names`.

        If there is none, leave a note that calls the file `what`, such as "texture".
        """
        # Every name is looked up, so that all the files are protected from being overwritten.
        candidates = [self.locate(name, beside, suffixes) for name in names]
        path = next(filter(None, candidates), None)
        if names and path is None:
            self.note(f"The {what} {self.explain_missing(names, beside, suffixes)}.")
        return path

    def explain_missing(self, names: list[str], beside: Path, suffixes: Suffixes) -> str:
        """Explain why a side file is missing, in a clause such as "'wood.png' was not found"."""
        if all(map(is_url, names)):
            return f"{excerpt(names[0])} is a URL, and those are never fetched"
        for name in names:
            if self.side_files.forbidden_path(name, beside):
                hint = "load(..., root=) lets side files be farther away, or hidden"
                return f"{excerpt(name)} was not found where side files may be; {hint}"
            if self.side_files.find(name, beside, suffixes=None):
                return (
                    f"{excerpt(name)} was not read: outside the model's own folder, its name must "
                    f"end in {suffixes[0]} or the like, unless load(..., root=) allows it"
                )
        return f"{excerpt(names[0])} was not found"

    def load_texture(self, names: list[str], beside: Path) -> Bitmap | None:
        """Load a texture that has several alternative `names`, or leave a note and return None.

        A data URI among the names is preferred. Otherwise the first file that exists is used.
        """
        for name in names:
            if name.startswith("data:"):
                return self.load_texture_at(name)
        path = self.find(names, beside, "texture", IMAGE_SUFFIXES)
        return None if path is None else self.load_texture_at(path)

    def load_texture_at(self, source: Path | str) -> Bitmap | None:
        """Load the image in a side file or a data URI, once however often it is named."""
        if source not in self._textures:
            self._textures[source] = None
            try:
                self._textures[source] = self._read_texture(source)
            except LimitError:
                raise
            except ValueError as error:
                self.note(f"A texture was skipped: {error}.")
        return self._textures[source]

    def _read_texture(self, source: Path | str) -> Bitmap | None:
        """Read and decode the image in a file, or in a data URI if `source` is a string."""
        if isinstance(source, str):
            base64_text = source.partition(",")[2]
            return self.decode_texture(base64.b64decode(base64_text), name="data:")
        bitmap = self.decode_texture(self.read(source), source.name)
        if bitmap:
            bitmap.path = source
        return bitmap

    def decode_texture(self, data: bytes, name: str) -> Bitmap | None:
        """Decode the bytes of an image file. If they are damaged, leave a note and return None."""
        try:
            with warnings.catch_warnings(action="ignore"):
                image = open_image(io.BytesIO(data))
                return self.to_bitmap(image).keep_jpeg_source(image, data)
        except LimitError:
            raise
        except Image.DecompressionBombError:
            raise limit_error(self.path, MAX_PIXELS, "pixels in a texture") from None
        except (OSError, ValueError, SyntaxError, RuntimeError, EOFError, IndexError):
            self.note(f"The texture {excerpt(name)} is not an image that can be read.")
            return None

    def to_bitmap(self, image: Image.Image) -> Bitmap:
        """Convert a Pillow image to a Bitmap, and count its pixels against the limits."""
        pixel_count = image.width * image.height
        if pixel_count > MAX_PIXELS:
            raise limit_error(self.path, MAX_PIXELS, "pixels in a texture")
        self.spend(pixel_count, limits.MAX_TEXTURE_PIXELS, "texture pixels", self.path)
        return Bitmap.of(image)


def join_blocks(blocks: Iterable[bytes]) -> bytes:
    """Join blocks of bytes without holding them all twice, as `bytes.join` would."""
    buffer = io.BytesIO()
    buffer.writelines(blocks)
    return buffer.getvalue()
