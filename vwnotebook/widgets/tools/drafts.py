"""What is typed in a ShaderEditor, kept in a file beside the notebook."""

import hashlib
import weakref
from pathlib import Path

from ... import hosts
from ...outputs import replacing
from ...scene.shader import Shader

_SUFFIXES = {"vertex": "vert", "fragment": "frag"}
_drafts: weakref.WeakKeyDictionary[Shader, dict[str, "Draft"]] = weakref.WeakKeyDictionary()


class Draft:
    """The file is named for the code that it began as, so other code in the cell starts afresh."""

    def __init__(self, original: str, stage: str, taken: set[Path]) -> None:
        self.original = self.text = original
        self.in_use = False
        digest = hashlib.sha256(original.encode(errors="replace")).hexdigest()[:8]
        notebook = hosts.current().notebook_name or "shader"
        for count in range(1, len(taken) + 2):
            ending = f".{digest}{f'-{count}' * (count > 1)}.{_SUFFIXES[stage]}"
            self.path = Path.cwd() / f"{notebook}{ending}"
            if self.path not in taken:
                break
        # A grader's kernel knows no notebook's name, and a notebook may have been renamed.
        others = sorted(Path.cwd().glob(f"*{ending}"), key=lambda path: -path.stat().st_mtime)
        if found := next((path for path in (self.path, *others) if path.is_file()), None):
            self.text = found.read_text("utf-8-sig", errors="replace")
        self.source = found

    @classmethod
    def of(cls, shader: Shader, stage: str) -> "Draft":
        """The draft that a stage is part of already, or else a new one."""
        own, code = _drafts.setdefault(shader, {}), getattr(shader, stage)
        if stage not in own or own[stage].text != code:
            everyone = (draft for drafts in _drafts.values() for draft in drafts.values())
            own[stage] = cls(code, stage, {draft.path for draft in everyone if draft.in_use})
        own[stage].in_use = True
        return own[stage]

    def keep(self, text: str) -> None:
        """Write the file."""
        self.text = text
        with replacing(self.path) as file:
            file.write(text.encode(errors="replace"))
        self.source = self.path
