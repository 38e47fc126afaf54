"""Uploading model files from the browser's own computer."""

import shutil
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

from ...formats import limits
from ...formats.errors import LoadError, limit_error
from ...formats.load_context import LoadContext
from ...formats.side_files import IMAGE_SUFFIXES
from ...scene.nodes.group import Scene
from ...view.protocol import Report
from ..show import load_with_progress_bar
from ..sync.publisher import HtmlWidget

_MAX_ZIP_MEMBERS = 10_000


class UploadButton(HtmlWidget):
    """A button that uploads files in pieces, since a server takes only 10 MiB in a message.

    Each batch of files gets a temporary folder, which lasts until the widget is closed.
    """

    def __init__(
        self,
        on_upload: Callable[[Path], None],
        on_error: Callable[[Exception], None],
        on_panel_entered: Callable[[], None],
    ) -> None:
        """`on_upload` gets the folder of a finished batch, in which any zips have been extracted.

        `on_panel_entered` is called when the pointer or focus enters the panel around the button.
        """
        self._on_upload = on_upload
        self._on_error = on_error
        self._on_panel_entered = on_panel_entered
        self._folders_by_batch: dict[str, tempfile.TemporaryDirectory[str]] = {}
        # `_taken` is the receipt for the last message handled: its batch, its number within the
        # upload ("serial"), and whether it succeeded.
        self._publish({"_taken": None})
        super().__init__(kind="upload")

    def close(self) -> None:
        """Take the button off the page, and remove the uploaded files."""
        while self._folders_by_batch:
            _, folder = self._folders_by_batch.popitem()
            folder.cleanup()
        super().close()

    def _on_event(self, event: Report, buffers: list[memoryview]) -> None:
        if event["type"] == "approach":  # The pointer or the focus has entered the panel.
            self._on_panel_entered()
            return

        batch = event["batch"]
        if batch not in self._folders_by_batch:
            self._folders_by_batch[batch] = tempfile.TemporaryDirectory(prefix="vwnotebook-")
        folder = Path(self._folders_by_batch[batch].name)

        has_succeeded = False
        try:
            self._receive(event, buffers, folder)
            has_succeeded = True
        except (OSError, LoadError) as error:
            self._on_error(error)
        finally:  # The browser waits for this receipt before it sends more.
            receipt = {"batch": batch, "serial": event["serial"], "ok": has_succeeded}
            self._publish({"_taken": receipt})

    def _receive(self, event: Report, buffers: list[memoryview], folder: Path) -> None:
        """Handle a file that cannot be read, a piece of a file, or the end of a batch."""
        if event["type"] == "unreadable":
            raise LoadError(event["name"], "the browser cannot read it; if it is a folder, zip it")
        if event["type"] == "piece":
            _append_piece(event, buffers, folder)
            return

        archives = [path for path in folder.iterdir() if path.suffix.lower() == ".zip"]
        for archive in archives:
            _extract_zip(archive)
        self._on_upload(folder)


def load_with_side_files(model: Path, root: Path, folder: Path) -> Scene | None:
    """Copy the files of a folder beside a model, and load the model again.

    Side files are those that a model refers to, and `root` is the folder that they may be read
    from. Return None if the model uses none of the new files. They stay, since a later material
    file may name them. If they cannot be read, remove them, put back what they replaced, and raise.
    """
    new_files = [path for path in folder.rglob("*") if path.is_file()]
    copies = [model.parent / path.relative_to(folder) for path in new_files]
    replaced_contents = {copy: copy.read_bytes() for copy in copies if copy.is_file()}
    shutil.copytree(folder, model.parent, dirs_exist_ok=True)

    try:
        scene = load_with_progress_bar(model, root)
        files_read = {path.resolve() for path in scene.files}
        used_copies = [copy for copy in copies if copy.resolve() in files_read]
        if used_copies and all(map(_is_broken_image, used_copies)):
            raise LoadError(used_copies[0], "it is not an image that can be read")
    except LoadError:
        for copy in copies:
            if copy in replaced_contents:
                copy.write_bytes(replaced_contents[copy])
            else:
                copy.unlink(missing_ok=True)
        raise
    return scene if used_copies else None


def _append_piece(event: Report, buffers: list[memoryview], folder: Path) -> None:
    """Append a piece to its file. The event gives the file's name and size, and the offset."""
    path = folder / Path(event["name"]).name
    if event["size"] > limits.MAX_FILE_BYTES:
        raise limit_error(path, limits.MAX_FILE_BYTES, "bytes")
    is_first_piece = event["at"] == 0
    if is_first_piece and path.exists():
        raise LoadError(path, "two of the files have this name")

    with path.open("ab") as file:
        file.writelines(buffers)


def _is_broken_image(path: Path) -> bool:
    return path.suffix.lower() in IMAGE_SUFFIXES and LoadContext(path).load_texture_at(path) is None


def _extract_zip(path: Path) -> None:
    """Extract a zip into a folder of the same name beside it, if it is within the limits."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
            if len(members) > _MAX_ZIP_MEMBERS:
                raise limit_error(path, _MAX_ZIP_MEMBERS, "files")
            if sum(member.file_size for member in members) > limits.MAX_UNPACKED_BYTES:
                raise limit_error(path, limits.MAX_UNPACKED_BYTES, "unpacked bytes")

            for member in members:
                member.filename = member.filename.replace("\\", "/")
            # `extractall` keeps each member inside the folder, and to the size that was declared.
            archive.extractall(path.with_name(path.stem.strip(".") or "zip"), members)
    except (OSError, LoadError):
        raise
    except Exception as error:  # Each compression method has errors of its own.
        raise LoadError(path, f"it cannot be unzipped: {error}") from None
