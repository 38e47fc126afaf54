"""One call of `load`: its files, notes, progress and budgets."""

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
from .assembly import Piece, Tables, assemble
from .errors import LimitError, LoadError, excerpt, over_limit
from .side_files import IMAGES, SideFiles, Suffixes, is_url

Progress = Callable[[float], object]
_BLOCK = 1 << 20
_MAX_NOTES = 50


class LoadContext:
    """What the loaders share while they read one model."""

    def __init__(
        self, path: Path, root: Path | None = None, progress: Progress | None = None
    ) -> None:
        self.path = path
        self.stem = Path(path.name.removesuffix(".gz")).stem or path.name
        self.side_files = SideFiles(path, root)
        self.notes: list[str] = []
        self.files = {path.resolve(): None}
        """The model, and each side file that it names, drawn or not."""
        self.names_exporter = False
        """Whether the file says that a program wrote it, where a person might have."""
        self._progress, self._done = progress, 0.0
        self._textures: dict[Path | str, Bitmap | None] = {}
        self._spent: dict[str, int] = {}

    def note(self, text: str) -> None:
        """Tell the user, once, of something skipped or repaired."""
        if text not in self.notes and len(self.notes) <= _MAX_NOTES:
            full = len(self.notes) == _MAX_NOTES
            self.notes.append("There are more notes than these." if full else text)

    def report(self, fraction: float) -> None:
        """Say how much of the load is done."""
        if self._progress and fraction > self._done:
            self._done = fraction
            self._progress(fraction)

    def spend(self, amount: int, limit: int, what: str, path: Path, place: str = "") -> None:
        """Count something against a limit for the whole load."""
        self._spent[what] = self._spent.get(what, 0) + amount
        if self._spent[what] > limit:
            raise over_limit(path, limit, what, place)

    def work(self, amount: int, path: Path, place: str) -> None:
        """Count characters parsed or corners built, which a file can ask for again and again."""
        self.spend(amount, limits.REREAD, "bytes read more than once", path, place)

    def unpacked(self, size: int, path: Path) -> None:
        """Count bytes that come out of a gzip or zip file."""
        self.spend(size, limits.UNPACKED_BYTES, "unpacked bytes", path)
        self._allow_rereading(size, path)

    def _allow_rereading(self, size: int, path: Path) -> None:
        """Each byte of a file pays for two of `work`."""
        self.work(-2 * size, path, "")

    def blocks(self, path: Path, share: float = 0) -> Iterator[bytes]:
        """A file's bytes, unpacked if gzipped. Reading them all is `share` of the load."""
        try:
            if not path.is_file():
                raise LoadError(path, f"there is no file at {path}")
            size = path.stat().st_size
            self.spend(size, limits.FILE_BYTES, "bytes", path)
            self._allow_rereading(size, path)
            with path.open("rb") as file:
                packed = file.peek(2).startswith(b"\x1f\x8b")
                stream = gzip.GzipFile(fileobj=file) if packed else file
                while block := stream.read(_BLOCK):
                    if packed:
                        self.unpacked(len(block), path)
                    yield block
                    self.report(share * file.tell() / size)
        except (OSError, EOFError, zlib.error) as error:
            cause = getattr(error, "strerror", None) or error  # without the path, as notes travel
            raise LoadError(path, f"cannot be read: {cause}") from None

    def read(self, path: Path) -> bytes:
        """A whole file, unpacked if gzipped."""
        return concatenated(self.blocks(path))

    def assemble(
        self,
        tables: Tables,
        parts: Array | None = None,
        count: int = 1,
        sources: list[Array] | None = None,
    ) -> list[Piece]:
        """`assemble`, within the limit on shapes."""
        self.spend(count, limits.PLACEMENTS, "meshes", self.path)
        return assemble(tables, parts, count, sources)

    def protect(self, name: str, beside: Path) -> None:
        """Keep outputs off a side file that the model names, even if it is never read."""
        if path := self.side_files.find(name, beside, None):
            self.files[path] = None
        elif (barred := self.side_files.barred(name, beside)) and os.access(barred, os.F_OK):
            self.files[barred] = None

    def locate(self, name: str, beside: Path, suffixes: Suffixes) -> Path | None:
        """A side file of the kind that has these suffixes, if it is there and may be read."""
        if path := self.side_files.find(name, beside, suffixes):
            self.files[path] = None
        else:
            self.protect(name, beside)
        return path

    def find(self, names: list[str], beside: Path, what: str, suffixes: Suffixes) -> Path | None:
        """The first of a side file's names that is there. If none is, leaves a note."""
        found = [path for name in names if (path := self.locate(name, beside, suffixes))]
        if names and not found:
            self.note(f"The {what} {self.absence(names, beside, suffixes)}.")
        return found[0] if found else None

    def absence(self, names: list[str], beside: Path, suffixes: Suffixes) -> str:
        """The end of a sentence about a side file that was not found."""
        if all(map(is_url, names)):
            return f"{excerpt(names[0])} is a URL, and those are never fetched"
        for name in names:
            if self.side_files.barred(name, beside):
                hint = "load(..., root=) lets side files be farther away, or hidden"
                return f"{excerpt(name)} was not found where side files may be; {hint}"
            if self.side_files.find(name, beside, None):
                return (
                    f"{excerpt(name)} was not read: outside the model's own folder, its name must "
                    f"end in {suffixes[0]} or the like, unless load(..., root=) allows it"
                )
        return f"{excerpt(names[0])} was not found"

    def texture(self, names: list[str], beside: Path) -> Bitmap | None:
        """The first of these images that is there, or that is written out as a data URI."""
        inline = next((name for name in names if name.startswith("data:")), None)
        source = inline or self.find(names, beside, "texture", IMAGES)
        return None if source is None else self.texture_at(source)

    def texture_at(self, source: Path | str) -> Bitmap | None:
        """The image in a side file or a data URI, read once however often it is named."""
        if source not in self._textures:
            self._textures[source] = None
            try:
                if isinstance(source, str):
                    texture = self.picture(base64.b64decode(source.partition(",")[2]), "data:")
                elif texture := self.picture(self.read(source), source.name):
                    texture.path = source
                self._textures[source] = texture
            except LimitError:
                raise
            except ValueError as error:
                self.note(f"A texture was skipped: {error}.")
        return self._textures[source]

    def picture(self, data: bytes, name: str) -> Bitmap | None:
        """An image file's bytes as a texture. If they cannot be read, leaves a note."""
        try:
            with warnings.catch_warnings(action="ignore"):
                image = open_image(io.BytesIO(data))
                return self.adopt(image).keep_source(image, data)
        except LimitError:
            raise
        except Image.DecompressionBombError:
            raise over_limit(self.path, MAX_PIXELS, "pixels in a texture") from None
        except (OSError, ValueError, SyntaxError, RuntimeError, EOFError, IndexError):
            self.note(f"The texture {excerpt(name)} is not an image that can be read.")
            return None

    def adopt(self, image: Image.Image) -> Bitmap:
        """An image as a texture, if its size is within the limits."""
        pixels = image.width * image.height
        if pixels > MAX_PIXELS:
            raise over_limit(self.path, MAX_PIXELS, "pixels in a texture")
        self.spend(pixels, limits.TEXTURE_PIXELS, "texture pixels", self.path)
        return Bitmap.of(image)


def concatenated(blocks: Iterable[bytes]) -> bytes:
    """Blocks end to end. `bytes.join` would hold them all twice."""
    whole = io.BytesIO()
    whole.writelines(blocks)
    return whole.getvalue()
