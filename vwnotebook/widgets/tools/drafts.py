"""What is typed in a ShaderEditor, kept in a file beside the notebook.

An editor opens the text that was typed in its own cell, over the same starting code. Nothing is
written over until it has been backed up, unless the new text is an ordinary edit of it.
"""

import itertools
import weakref
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ... import hosts
from ...outputs import replacing
from ...scene.materials.shader import Shader
from .draft_files import NAMELESS, SUFFIXES, FileName, digest, file_to_open, saved_files

MAX_REMOVED = 200  # characters that one edit may remove with no backup

_drafts: weakref.WeakKeyDictionary[Shader, dict[str, "Draft"]] = weakref.WeakKeyDictionary()
_open: dict[Path, "Draft"] = {}
_closed_in: dict[Path, object] = {}  # the run of a cell that closed each file's editor


class Draft:
    """The text of one stage, and its file. Get one from `Draft.open`."""

    def __init__(self, original: str, name: FileName, earlier: "Draft | None") -> None:
        host, folder = hosts.current(), Path.cwd()
        self.original = self.text = original
        self.run = host.running_cell[0]
        """The run of a cell that made it."""
        self.linked: list[Draft] = earlier.linked if earlier else []
        """The open drafts of the same shader and stage, this one among them."""
        self._contents: bytes | None = None  # of the file at `path`, as last read or written
        former = _former_name(folder, name, earlier)
        if former and not host.notebook_name:  # the host that named the file must find it again
            name = name._replace(notebook=former.notebook)
        self.path, self.name = folder / str(name), name
        self.source = folder / str(former) if former else None
        """The file that holds the text, or None if nothing has been saved."""
        self.former_name = str(former or name)
        """What the file was called before this editor opened it."""
        if former and self.source:
            contents = self.source.read_bytes()
            self.text = _decode(contents)
            if host.notebook_name and former != name:
                with suppress(OSError):  # in a read-only folder, it is read where it is
                    self._take_over(former, contents, earlier)
            if self.source == self.path:
                self._contents = contents

    @classmethod
    def open(cls, shader: Shader, stage: str) -> "Draft":
        """The draft for a new editor. A shader that has been typed into keeps its starting code."""
        drafts, code = _drafts.setdefault(shader, {}), getattr(shader, stage)
        earlier = drafts[stage] if stage in drafts and drafts[stage].text == code else None
        original = earlier.original if earlier else code
        draft = cls(original, cls._free_name(original, stage), earlier)
        draft.linked.append(draft)
        drafts[stage] = _open[draft.path] = draft
        _closed_in.pop(draft.path, None)
        return draft

    def close(self) -> None:
        """Leave the file to the next editor of this cell, which may have been edited since."""
        self.linked.remove(self)
        if _open.get(self.path) is self:
            del _open[self.path]
            _closed_in[self.path] = hosts.current().running_cell[0]

    def save(self, text: str, replaced: Iterable[str] = ()) -> list[Path]:
        """Write the file, after making backups of the `replaced` texts and of what would be lost.

        The shader's other editors show the same text, so their files are written too.
        Returns the backups. If it raises an OSError, the file is as it was.
        """
        before = self.text
        replaced = [*replaced, before] if _removes_much(before, text) else replaced
        backups = self._write(text, replaced)
        for other in self.linked:
            if other is not self:
                other.follow(self, before)
        return backups

    def follow(self, edited: "Draft", before: str) -> None:
        """Take the text that one of the `linked` drafts has saved in place of `before`."""
        if edited.path == self.path:
            self.text, self.source, self._contents = edited.text, self.path, _encode(edited.text)
        else:
            with suppress(OSError):  # its own editor then says that the text is not saved
                self._write(edited.text, [] if self.text == before else [self.text])

    @property
    def was_changed_outside(self) -> bool:
        """Whether another program or editor has written or removed the file."""
        try:
            return self.path.read_bytes() != self._contents
        except OSError:
            return self._contents is not None

    def other_files(self) -> dict[str, float]:
        """The name and modification time of each other saved text in the folder, newest first."""
        own = None if self.was_changed_outside or not self.source else self.source.name
        files = saved_files(self.path.parent, self.name.suffix)
        return {str(name): time for name, time in files.items() if str(name) != own}

    def read_other(self, name: str) -> str:
        """The text of one of the `other_files`."""
        if name not in self.other_files():
            raise FileNotFoundError(f"{name} is no longer beside the notebook")
        return _decode(self.path.with_name(name).read_bytes())

    @staticmethod
    def _free_name(original: str, stage: str) -> FileName:
        host = hosts.current()
        run, cell = host.running_cell
        notebook = host.notebook_name or NAMELESS
        name = FileName(notebook, digest(original), digest(cell), "", SUFFIXES[stage])
        taken = {
            draft.name._replace(notebook=notebook)
            for path, draft in _open.items()
            if draft.run == run and path.parent == Path.cwd()
        }
        numbers = itertools.count(2)
        while name in taken:
            name = name._replace(number=f"-{next(numbers)}")
        return name

    def _take_over(self, former: FileName, contents: bytes, earlier: "Draft | None") -> None:
        """Give the text this editor's file name. Another notebook's or editor's file is copied."""
        source = self.path.with_name(str(former))
        is_shared = earlier and earlier.source == source and not _was_just_closed(source)
        if self.path.is_file() and (own := self.path.read_bytes()) != contents:
            self._back_up(own)
        if former.notebook == self.name.notebook and not is_shared:
            source.replace(self.path)
        else:
            with replacing(self.path) as file:
                file.write(contents)
        self.source = self.path

    def _write(self, text: str, replaced: Iterable[str]) -> list[Path]:
        lost = [
            _encode(old) for old in replaced if old.strip() and old not in (text, self.original)
        ]
        if self.was_changed_outside and self.path.is_file():
            lost.append(self.path.read_bytes())
        backups = [self._back_up(contents) for contents in dict.fromkeys(lost)]
        with replacing(self.path) as file:
            file.write(contents := _encode(text))
        self.text, self.source, self._contents = text, self.path, contents
        return backups

    def _back_up(self, contents: bytes) -> Path:
        stem = f"{self.path}.{digest(_decode(contents))}"
        path, numbers = Path(f"{stem}.old"), itertools.count(2)
        while path.exists() and path.read_bytes() != contents:
            path = Path(f"{stem}-{next(numbers)}.old")
        with replacing(path) as file:
            file.write(contents)
        return path


def _former_name(folder: Path, name: FileName, earlier: Draft | None) -> FileName | None:
    """The file that has the text for a new editor, whose own file is to have this name."""
    host = hosts.current()
    files = saved_files(folder, name.suffix)
    in_use = {draft.source or path for path, draft in _open.items()}
    saved = file_to_open(folder, name, bool(host.notebook_name), host.cell_id, in_use)
    if saved and host.notebook_name and name in files:
        return saved
    for other in files:  # newest first, since a host with no name leaves an edited cell's old file
        if other == saved and other.cell == name.cell and not host.notebook_name:
            return other
        is_same_editor = other._replace(notebook=name.notebook, cell=name.cell) == name
        if is_same_editor and _was_just_closed(folder / str(other)):
            return other
    shared = [other for other in files if earlier and folder / str(other) == earlier.source]
    return shared[0] if shared else saved


def _was_just_closed(path: Path) -> bool:
    """Whether a file was the running cell's, since running a cell closes its editors."""
    return path in _closed_in and _closed_in[path] == hosts.current().running_cell[0]


def _removes_much(old: str, new: str) -> bool:
    """Whether a change takes out more of a text than typing would."""
    start = _common_length(old, new)
    end = _common_length(old[start:][::-1], new[start:][::-1])
    removed = len(old) - start - end
    return removed > MAX_REMOVED or removed > max(len(old) / 2, 1)


def _common_length(a: str, b: str) -> int:
    """The number of characters that two texts start with alike."""
    return next((i for i, (x, y) in enumerate(zip(a, b)) if x != y), min(len(a), len(b)))


def _encode(text: str) -> bytes:
    return text.encode(errors="replace")


def _decode(contents: bytes) -> str:
    return contents.decode("utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")
