"""What is typed in a ShaderEditor, kept in a file beside the notebook.

The file is named for the notebook, the code that it began as, and the text of the editor's cell.
A grader's kernel knows the last two, though not the notebook's name or the cell's id.
"""

import hashlib
import json
import weakref
from pathlib import Path

from ... import hosts
from ...outputs import replacing
from ...scene.shader import Shader

_SUFFIXES = {"vertex": "vert", "fragment": "frag"}
_drafts: weakref.WeakKeyDictionary[Shader, dict[str, "Draft"]] = weakref.WeakKeyDictionary()
_open: dict[Path, "Draft"] = {}
_closed: set[Path] = set()


def _digest(text: str) -> str:
    return hashlib.sha256(text.strip().encode(errors="replace")).hexdigest()[:6]


class Draft:
    """The text of one stage, and its file."""

    def __init__(self, original: str, stage: str, earlier: "Draft | None") -> None:
        self.original = self.text = original
        host, suffix, code = hosts.current(), _SUFFIXES[stage], _digest(original)
        self.run, source = host.running_cell
        for count in range(1, len(_open) + 2):  # one cell may make several editors
            ending = f".{code}.{_digest(source)}{f'-{count}' * (count > 1)}.{suffix}"
            self.path = Path.cwd() / f"{host.notebook_name or 'shader'}{ending}"
            if self.path not in _open or _open[self.path].run != self.run:
                break
        files = sorted(Path.cwd().glob(f"*.{code}.*.{suffix}"), key=lambda f: -f.stat().st_mtime)
        files = [file for file in files if file not in _open and _may_be_ours(file)]
        exact = [self.path, *(file for file in files if file.name.endswith(ending))]
        strays = [*([earlier.path] if earlier else []), *filter(_has_lost_its_cell, files)]
        self.source = next((file for file in (*exact, *strays) if file.is_file()), None)
        if self.source is not None:
            self.text = self.source.read_text("utf-8-sig", errors="replace")
            if self.source not in exact and host.notebook_name:
                self.source = self.source.replace(self.path)
        _open[self.path] = self

    @classmethod
    def of(cls, shader: Shader, stage: str) -> "Draft":
        """A shader that has been typed into already goes on from the code that it began as."""
        own, code = _drafts.setdefault(shader, {}), getattr(shader, stage)
        earlier = own[stage] if stage in own and own[stage].text == code else None
        own[stage] = cls(earlier.original if earlier else code, stage, earlier)
        return own[stage]

    def keep(self, text: str, *, replaces: str) -> None:
        """Write the file. If the text does not come of what is there, that is kept aside."""
        is_new_start = replaces != self.text or text == self.original
        if is_new_start and self.path.is_file():
            self.path.replace(f"{self.path}.{_digest(self.text)}.old")
        self.text = text
        with replacing(self.path) as file:
            file.write(text.encode(errors="replace"))
        self.source = self.path

    def close(self) -> None:
        """Leave the file to the next editor, whose cell may have been edited since."""
        if _open.get(self.path) is self:
            del _open[self.path]
            _closed.add(self.path)


def _notebook(file: Path) -> Path:
    return file.with_name(f"{file.name.rsplit('.', 3)[0]}.ipynb")


def _may_be_ours(file: Path) -> bool:
    """A notebook that is gone may have been renamed to this one."""
    name, notebook = hosts.current().notebook_name, _notebook(file)
    return name in ("", notebook.stem) or not notebook.exists()


def _has_lost_its_cell(file: Path) -> bool:
    name = hosts.current().notebook_name
    try:
        notebook = file.with_name(f"{name}.ipynb") if name else _notebook(file)
        cells = {_digest("".join(c["source"])) for c in json.loads(notebook.read_bytes())["cells"]}
    except (OSError, ValueError, KeyError):
        return file in _closed
    return file in _closed or file.suffixes[-2][1:7] not in cells
