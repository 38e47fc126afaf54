"""One call of `load`: its files, notes, progress and budgets."""

import base64
import gzip
import io
import warnings
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import ExifTags, Image

from ..scene.texture import MOST_PIXELS, Texture
from . import limits
from .errors import LoadError, excerpt
from .side_files import SideFiles, is_url

Progress = Callable[[float], object]
_BLOCK = 1 << 20
_MOST_NOTES = 50
# Not all that Pillow has: its EPS reader runs another program.
_IMAGE_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "PPM", "DDS", "SGI", "PCX", "TGA")


class Reading:
    """What the loaders share while they read one model."""

    def __init__(
        self, path: Path, root: Path | None = None, progress: Progress | None = None
    ) -> None:
        self.path = path
        self.side_files = SideFiles(path, root)
        self.notes: list[str] = []
        self._progress, self._done = progress, 0.0
        self._textures: dict[Path | str, Texture | None] = {}
        self._spent: dict[str, int] = {}

    def note(self, text: str) -> None:
        """Tell the user, once, of something skipped or repaired."""
        if text not in self.notes and len(self.notes) <= _MOST_NOTES:
            full = len(self.notes) == _MOST_NOTES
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
            raise LoadError(path, f"over the limit of {limit:,} {what}", place)

    def blocks(self, path: Path, share: float = 0) -> Iterator[bytes]:
        """A file's bytes, unpacked if gzipped. Reading them all is `share` of the load."""
        try:
            if not path.is_file():
                raise LoadError(path, f"there is no file at {path}")
            size = path.stat().st_size
            self.spend(size, limits.FILE_BYTES, "bytes", path)
            with path.open("rb") as file:
                packed = file.peek(2).startswith(b"\x1f\x8b")
                stream = gzip.GzipFile(fileobj=file) if packed else file
                while block := stream.read(_BLOCK):
                    if packed:
                        self.spend(len(block), limits.UNPACKED_BYTES, "unpacked bytes", path)
                    yield block
                    self.report(share * file.tell() / size)
        except (OSError, EOFError, zlib.error) as error:
            raise LoadError(path, f"cannot be read: {error}") from None

    def read(self, path: Path) -> bytes:
        """A whole file, unpacked if gzipped."""
        whole = io.BytesIO()
        whole.writelines(self.blocks(path))
        return whole.getvalue()

    def find(self, names: list[str], beside: Path, what: str) -> Path | None:
        """The first of a side file's names that is there. If none is, leaves a note."""
        for name in names:
            if found := self.side_files.find(name, beside):
                return found
        if names and all(map(is_url, names)):
            self.note(f"The {what} {excerpt(names[0])} is a URL, and those are never fetched.")
        elif names:
            outside = names[0].replace("\\", "/").startswith(("/", "../"))
            hint = "; load(..., root=) lets side files be farther away" if outside else ""
            self.note(f"The {what} {excerpt(names[0])} was not found{hint}.")
        return None

    def texture(self, names: list[str], beside: Path) -> Texture | None:
        """The first of these images that is there, read once however often it is named."""
        inline = next((name for name in names if name.startswith("data:")), None)
        key = inline or self.find(names, beside, "texture")
        if key is None:
            return None
        if key not in self._textures:
            self._textures[key] = self._decode(key, beside)
        return self._textures[key]

    def adopt(self, image: Image.Image, path: Path) -> Texture:
        """An image as a texture, if its size is within the limits."""
        pixels = image.width * image.height
        if pixels > MOST_PIXELS:
            raise LoadError(path, f"a texture is over the limit of {MOST_PIXELS:,} pixels")
        self.spend(pixels, limits.TEXTURE_PIXELS, "texture pixels", path)
        return Texture.of(image)

    def _decode(self, source: Path | str, beside: Path) -> Texture | None:
        name = source.name if isinstance(source, Path) else "data:"
        try:
            if isinstance(source, Path):
                data = self.read(source)
            else:
                data = base64.b64decode(source.partition(",")[2])
            with warnings.catch_warnings(action="ignore"):
                image = Image.open(io.BytesIO(data), formats=_IMAGE_FORMATS)
                texture = self.adopt(image, beside)
                turned = image.getexif().get(ExifTags.Base.Orientation, 1) != 1
            if image.format == "JPEG" and image.mode != "CMYK" and not turned:
                texture.source = data
            return texture
        except LoadError:
            raise
        except Image.DecompressionBombError:
            raise LoadError(beside, f"{name} is over the limit of {MOST_PIXELS:,} pixels") from None
        except (OSError, ValueError, SyntaxError, NotImplementedError):
            self.note(f"The texture {excerpt(name)} is not an image that can be read.")
            return None
