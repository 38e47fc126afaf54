"""`ShaderEditor`, a text box that recompiles a shader as you type."""

import functools
from typing import Literal

from ...fields import changes
from ...geometry.mesh import Geometry
from ...glsl.host_inputs import CLIP_POSITION
from ...scene.graph.placements import flatten
from ...scene.materials.shader import Shader, compiled_or_fallback
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...shaders import preview_shape
from ..controls.boxes import Box
from ..controls.sliders import make_panel
from ..viewer import Viewer
from .autosave import Autosave
from .code_box import CodeBox
from .tool import Tool

_TEXT_ROWS = 24  # lines of text, shared among the boxes
_VIEW_SIZE = 420, 340  # pixels

_PreviewKind = Literal["scene", "mainImage", "canvas"]
"""What the code is drawn on: a scene, or a square for a `mainImage` or for a 2D canvas shader."""


class ShaderEditor(Tool):
    """A shader's code beside a view of it, with sliders for its uniforms.

        vw.ShaderEditor(vw.shaders.toon())
        vw.ShaderEditor(shader, scene)  # on a scene whose shapes have the shader

    Mistakes show under the view, and the last good picture stays. Edits are in `shader.fragment`,
    and in a file beside the notebook. An editor restores what was typed in the same cell, if the
    starting code is unchanged. Any other saved text is in the menu under its box.

    Parameters
    ----------
    shader : Shader
        The shader to edit. Its vertex stage gets a box too, if it has one.
    scene : Node or geometry, optional
        What to draw the shader on. A node must have a shape that already uses the shader. The
        default is the shape on which `show` draws the shader.

    Attributes
    ----------
    shader : Shader
        The shader that is edited.
    code : dict
        The text box of each stage, under "vertex" or "fragment". Its `value` is the text.
    view : Viewer
        The live view.
    """

    def __init__(self, shader: Shader, scene: Node | Geometry | None = None) -> None:
        if not isinstance(shader, Shader):
            raise TypeError(f"expected a Shader, not a {type(shader).__name__}")
        if isinstance(scene, Node) and not _is_shader_used(shader, scene):
            raise ValueError("no shape there has this shader; first set shape.shader")

        self.shader = shader
        self._user_scene = scene
        stages = ["fragment"] if shader.vertex is None else ["vertex", "fragment"]
        rows = _TEXT_ROWS // len(stages)
        self.code = {stage: self._open_code_box(stage, rows) for stage in stages}

        self._preview_kind = self._choose_preview_kind()
        self.view = Viewer(self._make_preview(), size=_VIEW_SIZE, fill=True)
        self.view.layout.flex = "0 0 auto"
        panels = [make_panel(shader)] if shader.uniforms else []
        super().__init__(
            Box(*self.code.values(), flex_flow="column", flex="3 1 420px", min_width="0"),
            Box(self.view, *panels, flex_flow="column", flex="2 1 310px", min_width="0"),
            flex_flow="row wrap",
            grid_gap="4px 12px",
        )
        self.add_class("vw-editor")

    def close(self) -> None:
        """Close the view and the text boxes. The files stay."""
        super().close()
        self._user_scene = None

    def _open_code_box(self, stage: str, rows: int) -> CodeBox:
        """Give the shader any text that was saved for a stage, and return the stage's box."""
        autosave = Autosave.open(self.shader, stage)
        assign_code = functools.partial(setattr, self.shader, stage)
        assign_code(autosave.text)
        return CodeBox(autosave, f"{stage} shader", rows, assign_code)

    def _choose_preview_kind(self) -> _PreviewKind:
        """Return what the shader's present code needs to be drawn on."""
        compiled_shader = compiled_or_fallback(self.shader)
        assert compiled_shader is not None
        program = compiled_shader.program
        has_user_scene = self._user_scene is not None

        if program.fills_picture:  # It is a Shadertoy-style shader, which defines `mainImage`.
            # A scene that was given along with a mainImage has been made for one.
            began_as_main_image = "mainImage" in self.code["fragment"].original
            return "scene" if has_user_scene and began_as_main_image else "mainImage"
        if not has_user_scene and CLIP_POSITION in program.attributes:
            return "canvas"
        return "scene"

    def _make_preview(self) -> Node:
        """Return the node that the view is to show."""
        scene = self._user_scene if self._preview_kind == "scene" else None
        return scene if isinstance(scene, Node) else preview_shape(self.shader, scene)

    def _on_change(self, change: changes.Change) -> None:
        if change.source is self.shader:
            changes.run_outside_lock(self._update_from_shader)

    def _update_from_shader(self) -> None:
        """Show the shader's code in the boxes, and change the preview if the code needs another."""
        for stage, box in self.code.items():
            text = getattr(self.shader, stage)
            if text is not None:
                box.show_code(text)

        preview_kind = self._choose_preview_kind()
        if preview_kind != self._preview_kind:
            self._preview_kind = preview_kind
            self.view.scene = self._make_preview()


def _is_shader_used(shader: Shader, scene: Node) -> bool:
    """Return whether any shape at or below a node has a shader, even a hidden shape."""
    placements = flatten(scene, with_hidden=True)
    return any(shape.shader is shader for _, shape in placements.of_type(Shape))
