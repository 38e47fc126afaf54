"""The record that is filled in when a pixel is explained."""

from dataclasses import dataclass, field

from ...glsl.run.tracing import Step
from ...pipeline.lighting import LightTerms
from ...scene.materials.material import MaterialBase
from ...scene.nodes.shape import Shape
from ...transforms import Array


@dataclass(repr=False)
class PixelTrace:
    """What is known about one pixel. Its subclass `Explanation` describes each of the fields."""

    x: int
    y: int
    color: tuple[int, ...]
    causes: list[str] = field(default_factory=list)
    node: Shape | None = None
    path: tuple[str, ...] | None = None
    triangle: int | None = None
    face: int | None = None
    points: dict[str, Array] = field(default_factory=dict)
    matrices: dict[str, Array] = field(default_factory=dict)
    normal: Array | None = None
    material: MaterialBase | None = None
    emission: Array | None = None
    scene_ambient: Array | None = None
    environment: Array | None = None
    lights: list[LightTerms] = field(default_factory=list)
    texel: Array | None = None
    maps: dict[str, Array] = field(default_factory=dict)
    casters: dict[str, Shape] = field(default_factory=dict)
    value: float | None = None
    index: int | None = None
    steps: list[Step] = field(default_factory=list)
    code: str = ""
    painted: tuple[str, int] | None = None
