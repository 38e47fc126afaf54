"""The explanation of a pixel that a live view shows after an Alt-click."""

from collections.abc import Callable
from dataclasses import replace

from ..render.explain.display import as_html
from ..render.explain.explanation import Explanation
from ..scene.materials.shader import Shader

ShaderVariable = tuple[str, int]
"""The name of a variable in a shader, and the number of the line at which it is read."""


class PixelInspector:
    """Holds the explanation that is shown, and the shader variable that is painted on its shape.

    To paint a variable is to have the shader draw that variable's values as the shape's colours.
    """

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._explanation: Explanation | None = None
        self._painted_shader: Shader | None = None
        self._painted_variable: ShaderVariable | None = None

    def to_html(self) -> str:
        """Return the explanation as HTML, or "" if there is none."""
        return "" if self._explanation is None else as_html(self._explanation, live=True)

    def show(self, explanation: Explanation) -> None:
        """Show an explanation under the view."""
        self._explanation = explanation
        self._on_change()

    def dismiss(self) -> None:
        """Remove the explanation, and stop painting any variable."""
        self.stop_painting()
        self._explanation = None
        self._on_change()

    def mark_stale(self) -> None:
        """Drop the explanation, since the picture has changed. A painted variable stays."""
        self._explanation = None

    def stop_painting(self) -> None:
        """Let the explained shape show its usual colours again."""
        self.toggle_painting(None)

    def toggle_painting(self, variable: ShaderVariable | None) -> None:
        """Have the explained shape show a variable of its shader as colours, or stop if it does."""
        # Assigning `watch` changes the picture, which drops the explanation. It is put back below.
        explanation = self._explanation
        old_shader = self._painted_shader
        old_variable = self._painted_variable
        if old_shader is not None and old_shader.watch == old_variable:
            old_shader.watch = None
        self._painted_shader = None
        self._painted_variable = None

        shape = None if explanation is None else explanation.node
        shader = None if shape is None else shape.shader
        if shader is not None and variable is not None and variable != old_variable:
            shader.watch = variable
            self._painted_shader = shader
            self._painted_variable = variable

        if explanation is not None:
            explanation = replace(explanation, painted=self._painted_variable)
        self._explanation = explanation
        self._on_change()
