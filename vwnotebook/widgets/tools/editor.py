"""A text box that recompiles a shader as you type."""

from typing import Any

import ipywidgets

from ...fields import changes
from ...geometry.mesh import Geometry
from ...geometry.primitives import Sphere
from ...scene.material import Material
from ...scene.node import Node
from ...scene.placements import flatten
from ...scene.shader import Shader
from ...scene.shape import Shape
from ..controls.inputs import Box, layout, shared
from ..controls.sliders import panel_for
from ..viewer import Viewer
from .tool import Tool


class ShaderEditor(Tool):
    """A shader's code beside a view of it, with sliders for its uniforms.

        vw.ShaderEditor(vw.shaders.toon())
        vw.ShaderEditor(shader, scene)  # on a scene whose shapes have the shader

    Mistakes show under the view, and the last good picture stays. Edits are in `shader.fragment`;
    copy them into a cell to keep them.
    """

    def __init__(self, shader: Shader, scene: Node | Geometry | None = None) -> None:
        if not isinstance(shader, Shader):
            raise TypeError(f"expected a Shader, not a {type(shader).__name__}")
        if not isinstance(scene, Node):
            gloss = Material(
                ambient="steelblue", diffuse="steelblue", specular="white", shininess=60
            )
            scene = Shape(scene or Sphere(), gloss, shader=shader)
        shapes = [node for _, node in flatten(scene, with_hidden=True).of_type(Shape)]
        if not any(shape.shader is shader for shape in shapes):
            raise ValueError("no shape there has this shader; first set shape.shader")
        self.shader = shader
        self.view = Viewer(scene, size=(420, 340), fill=True)
        self.view.layout.flex = "0 0 auto"
        stages = ["vertex", "fragment"] if shader.vertex is not None else ["fragment"]
        self.code = {stage: self._text_box(stage, 24 // len(stages)) for stage in stages}
        """The text box of each stage."""
        knobs = [panel_for(shader)] if shader.uniforms else []
        super().__init__(
            [self.view],
            Box(*self.code.values(), flex_flow="column", flex="3 1 420px", min_width="0"),
            Box(self.view, *knobs, flex_flow="column", flex="2 1 310px", min_width="0"),
            flex_flow="row wrap",
            grid_gap="4px 12px",
        )
        self.add_class("vw-editor")

    def _text_box(self, stage: str, rows: int) -> Any:
        box = ipywidgets.Textarea(
            getattr(self.shader, stage),
            rows=rows,
            tooltip=f"{stage} shader",
            layout=layout(width="auto", margin="0 0 4px 0"),
            style=shared(ipywidgets.widgets.widget_string.TextStyle),
        )
        box.observe(lambda change: setattr(self.shader, stage, change.new), "value")
        return box

    def _note(self, change: changes.Change) -> None:
        for stage in self.code.keys() & change.names if change.source is self.shader else ():
            if (text := getattr(self.shader, stage)) is not None:
                self.code[stage].value = text
