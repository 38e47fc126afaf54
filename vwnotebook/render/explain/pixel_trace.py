"""The record that is filled in when a pixel is explained."""

from dataclasses import dataclass, field

from ...glsl.run.tracing import Step
from ...pipeline.lighting import LightTerms
from ...scene.materials.material import MaterialBase
from ...scene.nodes.shape import Shape
from ...transforms import Array
from ..splats.weights import SplatWeight


@dataclass(repr=False)
class PixelTrace:
    """What is known about one pixel. A field that does not apply is None or empty.

    Its public subclass, `Explanation` in explanation.py, describes the fields in full.
    """

    x: int
    y: int
    color: tuple[int, ...]  # RGBA in 0..255
    causes: list[str] = field(default_factory=list)  # sentences on why it looks as it does
    node: Shape | None = None
    path: tuple[str, ...] | None = None
    triangle: int | None = None
    face: int | None = None
    points: dict[str, Array] = field(default_factory=dict)  # the hit, by coordinate space
    matrices: dict[str, Array] = field(default_factory=dict)
    normal: Array | None = None
    material: MaterialBase | None = None
    emission: Array | None = None
    scene_ambient: Array | None = None
    environment: Array | None = None
    transmitted: Array | None = None  # the light that comes through glass that bends or blurs
    layers: dict[str, Array] = field(default_factory=dict)  # the RGB factors of each layer
    occlusion: float | None = None
    lights: list[LightTerms] = field(default_factory=list)
    texel: Array | None = None  # the RGBA of the colour texture or the colormap
    maps: dict[str, Array] = field(default_factory=dict)  # the RGBA of each other texture
    casters: dict[str, Shape] = field(default_factory=dict)  # shadow casters, by light name
    value: float | str | None = None  # the shape's scalar, or its category, at the hit
    index: int | None = None  # which instance of the shape is hit
    splats: list[SplatWeight] = field(default_factory=list)  # those that show, nearest first
    steps: list[Step] = field(default_factory=list)  # the shader's statements, as they ran
    code: str = ""  # the fragment shader's source
    painted: tuple[str, int] | None = None  # the name and line of the variable shown as colour
