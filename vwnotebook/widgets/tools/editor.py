"""A text box that recompiles a shader as you type."""

import functools

from ...fields import changes
from ...geometry.mesh import Geometry
from ...glsl.provided import CLIP_POSITION
from ...scene.graph.placements import flatten
from ...scene.materials.shader import Shader, compiled
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...shaders import preview_shape
from ..controls.boxes import Box
from ..controls.sliders import panel_for
from ..viewer import Viewer
from .code_box import CodeBox
from .drafts import Draft
from .tool import Tool


class ShaderEditor(Tool):
    """A shader's code beside a view of it, with sliders for its uniforms.

        vw.ShaderEditor(vw.shaders.toon())
        vw.ShaderEditor(shader, scene)  # on a scene whose shapes have the shader

    Mistakes show under the view, and the last good picture stays. Edits are in `shader.fragment`,
    and in a file beside the notebook. An editor opens the text that was typed in its own cell, over
    the same starting code. Any other saved text is in the menu under its box.
    """

    def __init__(self, shader: Shader, scene: Node | Geometry | None = None) -> None:
        if not isinstance(shader, Shader):
            raise TypeError(f"expected a Shader, not a {type(shader).__name__}")
        if isinstance(scene, Node):
            shapes = [node for _, node in flatten(scene, with_hidden=True).of_type(Shape)]
            if not any(shape.shader is shader for shape in shapes):
                raise ValueError("no shape there has this shader; first set shape.shader")
        self.shader, self._given = shader, scene
        stages = ["vertex", "fragment"] if shader.vertex is not None else ["fragment"]
        self.code = {stage: self._code_box(stage, 24 // len(stages)) for stage in stages}
        """The text box of each stage."""
        self._preview_kind = self._needed_preview()
        self.view = Viewer(self._preview(), size=(420, 340), fill=True)
        self.view.layout.flex = "0 0 auto"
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
        super().close()
        self._given = None

    def _code_box(self, stage: str, rows: int) -> CodeBox:
        draft = Draft.open(self.shader, stage)
        assign = functools.partial(setattr, self.shader, stage)
        assign(draft.text)
        return CodeBox(draft, f"{stage} shader", rows, assign)

    def _needed_preview(self) -> str:
        """What the code is drawn on: the "scene", or a square for a "mainImage" or a "canvas"."""
        made = compiled(self.shader)
        assert made is not None
        if made.program.fills_picture:
            # A scene that was given with a mainImage has been made for one.
            is_suitable = "mainImage" in self.code["fragment"].original
            return "scene" if is_suitable and self._given is not None else "mainImage"
        is_canvas = self._given is None and CLIP_POSITION in made.program.attributes
        return "canvas" if is_canvas else "scene"

    def _preview(self) -> Node:
        given = self._given if self._preview_kind == "scene" else None
        return given if isinstance(given, Node) else preview_shape(self.shader, given)

    def _note(self, change: changes.Change) -> None:
        if change.source is self.shader:
            changes.tell(self._follow_shader)

    def _follow_shader(self) -> None:
        for stage, box in self.code.items():
            if (text := getattr(self.shader, stage)) is not None:
                box.show(text)
        if (kind := self._needed_preview()) != self._preview_kind:
            self._preview_kind = kind
            self.view.scene = self._preview()
