"""Saving what is typed in a ShaderEditor to a file beside the notebook.

An editor restores what was typed in the same cell, if the starting code is unchanged. Nothing is
written over until it has been backed up, unless the new text is an ordinary edit of it.
"""

import itertools
import weakref
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ... import hosts
from ...outputs import atomic_write
from ...scene.materials.shader import Shader
from .autosave_files import (
    SUFFIX_BY_STAGE,
    UNKNOWN_NOTEBOOK,
    FileName,
    digest,
    file_to_open,
    saved_files,
)

_MAX_REMOVED_CHARACTERS = 200  # that one edit may remove with no backup

# For each shader, this has the newest Autosave of each stage.
_latest_by_shader: weakref.WeakKeyDictionary[Shader, dict[str, "Autosave"]] = (
    weakref.WeakKeyDictionary()
)
_open_by_path: dict[Path, "Autosave"] = {}
_closing_run_by_path: dict[Path, object] = {}  # the run of a cell that closed each file's editor


class Autosave:
    """The text of one shader stage, and the file that it is saved in. Get one from `open`.

    The starting code is what the shader had before anything was typed into it.
    """

    opens_saved_text = True
    """Whether a new editor opens its file. `publish` turns this off in labs, as it is an answer."""

    def __init__(self, starting_code: str, name: FileName, previous: "Autosave | None") -> None:
        """`previous` is the Autosave whose text the shader has now, if there is one."""
        host = hosts.current()
        folder = Path.cwd()
        existing_name = (
            _find_existing_file(folder, name, previous) if self.opens_saved_text else None
        )
        if existing_name and not host.notebook_name:
            # The host that named the file must be able to find it again.
            name = name._replace(notebook=existing_name.notebook)

        self.starting_code = starting_code
        self.text = starting_code
        """The text that was last saved or loaded, or else the starting code."""
        self.name = name
        self.path = folder / str(name)
        """The file that edits are written to."""
        self.saved_path: Path | None = None
        """The file that holds the text now, or None if nothing has been saved."""
        self.former_name = str(existing_name or name)
        """What the file was called before this editor opened it."""
        self.cell_run, _ = host.running_cell
        """The run of a cell that made this object."""
        self.siblings: list[Autosave] = previous.siblings if previous else []
        """The open Autosaves of the same shader and stage, this one among them."""
        self._file_contents: bytes | None = None  # of the file at `path`, as last read or written

        if existing_name:
            self._load(existing_name, previous)

    @classmethod
    def open(cls, shader: Shader, stage: str) -> "Autosave":
        """Return the Autosave for a new editor of a stage, which is "vertex" or "fragment".

        A shader that has been typed into keeps its starting code.
        """
        latest_by_stage = _latest_by_shader.setdefault(shader, {})
        code = getattr(shader, stage)
        previous = latest_by_stage.get(stage)
        if previous is not None and previous.text != code:
            previous = None

        starting_code = previous.starting_code if previous else code
        autosave = cls(starting_code, _unused_name(starting_code, stage), previous)
        autosave.siblings.append(autosave)
        latest_by_stage[stage] = autosave
        _open_by_path[autosave.path] = autosave
        _closing_run_by_path.pop(autosave.path, None)
        return autosave

    def close(self) -> None:
        """Release the file, so that the cell's next editor finds it even if the cell is edited."""
        self.siblings.remove(self)
        if _open_by_path.get(self.path) is self:
            del _open_by_path[self.path]
            _closing_run_by_path[self.path], _ = hosts.current().running_cell

    def save(self, text: str, texts_to_back_up: Iterable[str] = ()) -> list[Path]:
        """Write the file, after backing up the given texts and whatever else would be lost.

        The shader's other editors show the same text, so their files are written too.
        Return the paths of the backups. If this raises an OSError, the file is as it was.
        """
        old_text = self.text
        if _is_large_removal(old_text, text):
            texts_to_back_up = [*texts_to_back_up, old_text]
        backups = self._write(text, texts_to_back_up)

        for other in self.siblings:
            if other is not self:
                other.copy_edit(self, old_text)
        return backups

    def copy_edit(self, edited: "Autosave", old_text: str) -> None:
        """Save the text that one of the `siblings` has just saved in place of `old_text`."""
        if edited.path == self.path:
            self._mark_saved(edited.text)
            return

        texts_to_back_up = [] if self.text == old_text else [self.text]
        with suppress(OSError):  # This file's editor then says that the text is not saved.
            self._write(edited.text, texts_to_back_up)

    @property
    def was_changed_outside(self) -> bool:
        """Whether another program or editor has written or removed the file."""
        try:
            return self.path.read_bytes() != self._file_contents
        except OSError:
            return self._file_contents is not None

    def other_files(self) -> dict[str, float]:
        """Return the modification time of each other saved text, by name, newest first."""
        files = saved_files(self.path.parent, self.name.suffix)
        times = {str(name): time for name, time in files.items()}
        if self.saved_path and not self.was_changed_outside:
            times.pop(self.saved_path.name, None)
        return times

    def read_other_file(self, name: str) -> str:
        """Return the text of one of the `other_files`."""
        if name not in self.other_files():
            raise FileNotFoundError(f"{name} is no longer beside the notebook")
        return _decode(self.path.with_name(name).read_bytes())

    def _load(self, existing_name: FileName, previous: "Autosave | None") -> None:
        """Read the text from an existing file, and move it to this editor's file if possible."""
        self.saved_path = self.path.with_name(str(existing_name))
        contents = self.saved_path.read_bytes()
        self.text = _decode(contents)

        if hosts.current().notebook_name and existing_name != self.name:
            with suppress(OSError):  # In a read-only folder, the text stays where it is.
                self._adopt_file(existing_name, contents, previous)
        if self.saved_path == self.path:
            self._file_contents = contents

    def _adopt_file(
        self, existing_name: FileName, contents: bytes, previous: "Autosave | None"
    ) -> None:
        """Give a file this editor's name. Another notebook's or editor's file is copied."""
        existing_path = self.path.with_name(str(existing_name))
        is_shared = (
            previous is not None
            and previous.saved_path == existing_path
            and not _was_just_closed(existing_path)
        )
        if self.path.is_file():
            overwritten_contents = self.path.read_bytes()
            if overwritten_contents != contents:
                self._back_up(overwritten_contents)

        if existing_name.notebook == self.name.notebook and not is_shared:
            existing_path.replace(self.path)
        else:
            with atomic_write(self.path) as file:
                file.write(contents)
        self.saved_path = self.path

    def _write(self, text: str, texts_to_back_up: Iterable[str]) -> list[Path]:
        """Write this editor's file alone, and return the backups that were made first."""
        lost_contents = [
            _encode(old_text)
            for old_text in texts_to_back_up
            if old_text.strip() and old_text not in (text, self.starting_code)
        ]
        if self.was_changed_outside and self.path.is_file():
            lost_contents.append(self.path.read_bytes())
        backups = [self._back_up(contents) for contents in dict.fromkeys(lost_contents)]

        with atomic_write(self.path) as file:
            file.write(_encode(text))
        self._mark_saved(text)
        return backups

    def _mark_saved(self, text: str) -> None:
        """Record that the file at `path` now holds a text."""
        self.text = text
        self.saved_path = self.path
        self._file_contents = _encode(text)

    def _back_up(self, contents: bytes) -> Path:
        """Write a backup, and return its path. It never replaces one with other contents."""
        stem = f"{self.path}.{digest(_decode(contents))}"
        path = Path(f"{stem}.old")
        numbers = itertools.count(2)
        while path.exists() and path.read_bytes() != contents:
            path = Path(f"{stem}-{next(numbers)}.old")

        with atomic_write(path) as file:
            file.write(contents)
        return path


def _unused_name(starting_code: str, stage: str) -> FileName:
    """Return the file name for a new editor, numbered apart from the running cell's others."""
    host = hosts.current()
    run, cell_source = host.running_cell
    notebook = host.notebook_name or UNKNOWN_NOTEBOOK
    names_in_use = {
        autosave.name._replace(notebook=notebook)
        for path, autosave in _open_by_path.items()
        if autosave.cell_run == run and path.parent == Path.cwd()
    }

    suffix = SUFFIX_BY_STAGE[stage]
    name = FileName(
        notebook, digest(starting_code), digest(cell_source), editor_number="", suffix=suffix
    )
    numbers = itertools.count(2)
    while name in names_in_use:
        name = name._replace(editor_number=f"-{next(numbers)}")
    return name


def _find_existing_file(
    folder: Path, expected: FileName, previous: Autosave | None
) -> FileName | None:
    """Return the file that has the text for a new editor, whose file is to be named `expected`."""
    host = hosts.current()
    knows_notebook = bool(host.notebook_name)
    all_names = saved_files(folder, expected.suffix)
    paths_in_use = {autosave.saved_path or path for path, autosave in _open_by_path.items()}
    best_match = file_to_open(folder, expected, knows_notebook, host.cell_id, paths_in_use)
    if best_match and knows_notebook and expected in all_names:
        return best_match

    # The newest file is tried first. A host that does not know the notebook's name renames no
    # files, so the one from before a cell's edit is still there.
    for name in all_names:
        if name == best_match and name.cell_digest == expected.cell_digest and not knows_notebook:
            return name
        if name.could_be_renamed_to(expected) and _was_just_closed(folder / str(name)):
            return name

    # Another editor of the same shader may have saved the text.
    for name in all_names:
        if previous is not None and folder / str(name) == previous.saved_path:
            return name
    return best_match


def _was_just_closed(path: Path) -> bool:
    """Return whether a file was the running cell's, since running a cell closes its editors."""
    run, _ = hosts.current().running_cell
    return path in _closing_run_by_path and _closing_run_by_path[path] == run


def _is_large_removal(old_text: str, new_text: str) -> bool:
    """Return whether a change takes out more of a text than typing would."""
    prefix_length = _common_prefix_length(old_text, new_text)
    old_rest = old_text[prefix_length:]
    new_rest = new_text[prefix_length:]
    suffix_length = _common_prefix_length(old_rest[::-1], new_rest[::-1])

    removed_count = len(old_rest) - suffix_length
    removes_most = removed_count > max(len(old_text) / 2, 1)
    return removed_count > _MAX_REMOVED_CHARACTERS or removes_most


def _common_prefix_length(first: str, second: str) -> int:
    for index, (first_character, second_character) in enumerate(zip(first, second)):
        if first_character != second_character:
            return index
    return min(len(first), len(second))


def _encode(text: str) -> bytes:
    return text.encode(errors="replace")


def _decode(contents: bytes) -> str:
    """Return a file's text, with no byte order mark and with Unix line ends."""
    return contents.decode("utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")
