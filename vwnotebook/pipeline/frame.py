"""`render`, and the Frame that it returns."""

import base64
import html
from dataclasses import dataclass

import numpy as np
from PIL import Image

from ..fields import values
from ..fields.live import describe
from ..geometry.mesh import Geometry
from ..images import png
from ..scene.camera import Camera
from ..scene.light import Light
from ..scene.node import Node
from ..scene.stage import MOST_LIGHTS, TOO_MANY_LIGHTS, Stage
from ..transforms import Array
from .fast.renderer import draw_buffers


@dataclass(eq=False)
class Frame:
    """A picture. A notebook shows it as one."""

    color: Array
    """(height, width, 4) uint8, from the top row down."""
    depth: Array
    """(height, width): 0 at the near plane, and 1 at the far plane or where nothing opaque is."""
    notes: tuple[str, ...] = ()
    """What it could not draw as the scene has it."""

    @property
    def image(self) -> Image.Image:
        """`color` as a Pillow image."""
        return Image.fromarray(self.color)

    def __repr__(self) -> str:
        height, width = self.depth.shape
        return " ".join([f"{type(self).__name__}({width}x{height})", *self.notes])

    def _repr_png_(self) -> bytes:
        return png(self.image)

    def _repr_html_(self) -> str | None:
        return picture_html(self._repr_png_(), self.notes) if self.notes else None


def picture_html(picture: bytes, notes: tuple[str, ...], css_class: str = "") -> str:
    """A PNG with notes under it, as HTML that needs nothing else."""
    source = f"data:image/png;base64,{base64.b64encode(picture).decode()}"
    lines = "".join(f"<div><small>{html.escape(note)}</small></div>" for note in notes)
    image = f'<img src="{source}" alt="A picture of the 3D scene" style="max-width:100%">'
    return f'<div class="{css_class} tex2jax_ignore mathjax_ignore">{image}{lines}</div>'


def render(
    scene: Node | Geometry,
    camera: Camera | None = None,
    size: tuple[int, int] = (640, 480),
    *,
    antialias: bool = False,
) -> Frame:
    """Draw a scene in NumPy, as a view would show it. Needs no browser and no OpenGL.

    With no camera, it uses the scene's first, or else one that frames the scene.
    """
    return render_stage(Stage(scene, camera, values.pixel_size(size)), antialias)


def render_stage(stage: Stage, antialias: bool = False) -> Frame:
    """`render`, for a scene that is already staged."""
    samples = 2 if antialias else 1
    color, depth = draw_buffers(stage, samples)
    if antialias:
        color = np.array(Image.fromarray(color).reduce(samples))
        depth = depth[::samples, ::samples].copy()
    custom = [describe(shape) for _, shape, _ in stage.shapes if shape.shader]
    who = ", ".join(dict.fromkeys(custom[:3])) + " and others" * (len(custom) > 3)
    note = f"Custom GLSL runs only in the browser: {who} drawn with the standard lighting."
    crowded = sum(light.on for _, light in stage.placements.of_type(Light)) > MOST_LIGHTS
    return Frame(color, depth, (note,) * bool(custom) + (TOO_MANY_LIGHTS,) * crowded)
