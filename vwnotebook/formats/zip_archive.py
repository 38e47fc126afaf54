"""A zip archive that holds a model, as those of 3MF and 3DXML do. A member is one file in it."""

import io
import lzma
import zipfile
import zlib

from .errors import LoadError, excerpt
from .load_context import LoadContext

_ZIP_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    OSError,
    EOFError,
    RuntimeError,
    ValueError,
)


class ZipArchive:
    """An open archive. The case of its members' names is ignored."""

    def __init__(self, context: LoadContext, format_name: str) -> None:
        self.context = context
        data = context.read(context.path)
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _ZIP_ERRORS:
            cause = f"it is cut short, or is not a zip file as {format_name} is"
            raise LoadError(context.path, cause, "byte 0") from None
        self._members = {info.filename.casefold(): info for info in self._zip.infolist()}

    def __contains__(self, member: str) -> bool:
        return member.casefold() in self._members

    def read_bytes(self, member: str) -> bytes:
        """Unpack a member, and count its size against the limit."""
        path = self.context.path
        info = self._members.get(member.casefold())
        if info is None:
            raise LoadError(path, f"there is no {excerpt(member)} in it", "the archive")
        self.context.spend_unpacked(info.file_size, path)
        try:
            with self._zip.open(info) as file:
                return file.read(info.file_size)
        except _ZIP_ERRORS as error:
            raise LoadError(path, f"cannot be unpacked: {error}", excerpt(member)) from None
