"""A text box that recompiles a shader as you type."""

from typing import Any

from traitlets import Unicode

from ...fields import changes
from ...geometry.mesh import Geometry
from ...scene.node import Node
from ...scene.placements import flatten
from ...scene.shader import Shader
from ...scene.shape import Shape
from ...shaders import wearing
from ..controls.boxes import Box
from ..controls.sliders import panel_for
from ..sync.publisher import Part
from ..viewer import Viewer
from .drafts import Draft
from .tool import Tool


class CodeBox(Part):
    """A text box with line numbers, and a button that puts back the `original`."""

    value = Unicode().tag(sync=True, echo_update=False)
    note = Unicode().tag(sync=True)

    def __init__(self, value: str, label: str, rows: int, original: str) -> None:
        self._publish({"_label": label, "_lines": rows, "_original": original})
        super().__init__("code", value=value)


class ShaderEditor(Tool):
    """A shader's code beside a view of it, with sliders for its uniforms.

        vw.ShaderEditor(vw.shaders.toon())
        vw.ShaderEditor(shader, scene)  # on a scene whose shapes have the shader

    Mistakes show under the view, and the last good picture stays. Edits are in `shader.fragment`,
    and in a file beside the notebook, from which an editor of the same code takes them up again.
    """

    def __init__(self, shader: Shader, scene: Node | Geometry | None = None) -> None:
        if not isinstance(shader, Shader):
            raise TypeError(f"expected a Shader, not a {type(shader).__name__}")
        if not isinstance(scene, Node):
            scene = wearing(shader, scene)
        shapes = [node for _, node in flatten(scene, with_hidden=True).of_type(Shape)]
        if not any(shape.shader is shader for shape in shapes):
            raise ValueError("no shape there has this shader; first set shape.shader")
        self.shader = shader
        self.view = Viewer(scene, size=(420, 340), fill=True)
        self.view.layout.flex = "0 0 auto"
        stages = ["vertex", "fragment"] if shader.vertex is not None else ["fragment"]
        self._drafts = {stage: Draft.of(shader, stage) for stage in stages}
        self.code = {stage: self._code_box(stage, 24 // len(stages)) for stage in stages}
        """The text box of each stage."""
        knobs = [panel_for(shader)] if shader.uniforms else []
        super().__init__(
            Box(*self.code.values(), flex_flow="column", flex="3 1 420px", min_width="0"),
            Box(self.view, *knobs, flex_flow="column", flex="2 1 310px", min_width="0"),
            flex_flow="row wrap",
            grid_gap="4px 12px",
        )
        self.add_class("vw-editor")

    def close(self) -> None:
        """Close the view and the boxes. The files stay."""
        for draft in self.__dict__.pop("_drafts", {}).values():
            draft.close()
        super().close()

    def _code_box(self, stage: str, rows: int) -> CodeBox:
        draft = self._drafts[stage]
        setattr(self.shader, stage, draft.text)
        box = CodeBox(draft.text, f"{stage} shader", rows, draft.original)

        def typed(change: Any) -> None:
            if change.new != getattr(self.shader, stage):
                try:
                    draft.keep(change.new, replaces=change.old)
                    box.note = _note(draft)
                except OSError as error:
                    box.note = f"Edits cannot be saved, so copy them into a cell: {error}"
                setattr(self.shader, stage, change.new)

        box.note = _note(draft)
        box.observe(typed, "value")
        return box

    def _note(self, change: changes.Change) -> None:
        if change.source is self.shader:
            changes.tell(self._show_code)

    def _show_code(self) -> None:
        for stage, box in self.code.items():
            if (text := getattr(self.shader, stage)) not in (None, box.value):
                box.value, box.note = text, "This code was assigned in Python."


def _note(draft: Draft) -> str:
    if draft.source is None:
        return "What you type is saved in a file beside the notebook."
    return f"Your edits are in {draft.source.name}. Keep it, and hand it in, with the notebook."
