"""A zip archive that holds a model, as those of 3MF and 3DXML do. A member is one file in it."""

import io
import zipfile
import zlib
from urllib.parse import unquote

from .errors import LoadError, excerpt
from .load_context import LoadContext

_ZIP_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    OverflowError,
    OSError,
    EOFError,
    RuntimeError,
    ValueError,
)


class ZipArchive:
    """An open archive. Its members' names match in any case, and with or without escapes."""

    def __init__(self, context: LoadContext, format_name: str) -> None:
        self.context = context
        data = context.read(context.path)
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _ZIP_ERRORS:
            cause = f"it is cut short, or is not a zip file as {format_name} is"
            raise LoadError(context.path, cause, "byte 0") from None
        self._members = {_normalize(info.filename): info for info in self._zip.infolist()}

    def __contains__(self, member: str) -> bool:
        return _normalize(member) in self._members

    def read_bytes(self, member: str) -> bytes:
        """Unpack a member, and count its size against the limit."""
        path = self.context.path
        info = self._members.get(_normalize(member))
        if info is None:
            raise LoadError(path, f"there is no {excerpt(member)} in it", "the archive")
        self.context.spend_unpacked(info.file_size, path)
        # `zipfile` unpacks the other methods whole, whatever size the archive declares.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise LoadError(path, "cannot be unpacked: only Deflate is read", excerpt(member))
        try:
            with self._zip.open(info) as file:
                return file.read(info.file_size)
        except _ZIP_ERRORS as error:
            raise LoadError(path, f"cannot be unpacked: {error}", excerpt(member)) from None


def _normalize(name: str) -> str:
    """Return a form of a member's name that ignores its case, its escapes and its slashes' kind."""
    return unquote(name).replace("\\", "/").lstrip("/").casefold()
