"""`sliders`: which controls each kind of object gets, and over what ranges."""

import math
import re
from collections.abc import Callable
from typing import Any

import numpy as np

from ..fields import values
from ..fields.live import describe, suggestion
from ..geometry.primitives import Primitive
from ..scene import cells
from ..scene.camera import Camera
from ..scene.framing import fit_clip_planes
from ..scene.light import Light
from ..scene.material import Material
from ..scene.node import Node
from ..scene.shader import Shader
from .inputs import Checkbox, Counter, Menu, Slider, Swatch, button
from .panel import Binding, Panel
from .reach import Reach, surroundings
from .sync.camera import pose

# For each field, a function that makes its rows, so that only those asked for become widgets.
Rows = list[list[Any]]
Plan = dict[str, Callable[[], Rows]]


def sliders(thing: Any, *fields: str) -> Panel:
    """Controls for a camera, light, material, primitive, shader or node's transform.

        vw.sliders(camera)
        vw.sliders(lamp, "position", "spot_cutoff")

    They are ipywidgets, and follow Python and the mouse too. Name fields to get just those.
    """
    panel = panel_for(thing, *fields)
    cells.on_rerun(panel.close)
    return panel


def panel_for(
    thing: Any, *fields: str, reach: Reach | None = None, reset: Callable[[], None] | None = None
) -> Panel:
    """`sliders`, for a caller that knows the scene, or what resetting a camera should do."""
    if isinstance(thing, Node):
        reach = reach or surroundings(thing)
        plan, usual = _transform(thing, reach), ["translation", "rotation", "scaling"]
        if isinstance(thing, Camera):
            plan |= _camera(thing, reach, reset)
            usual = ["azimuth", "elevation", "distance", "target", "fovy", "near", "far", "reset"]
        elif isinstance(thing, Light):
            plan |= _light(thing, reach)
            usual = [
                "on",
                "colors",
                "position",
                "spot_direction",
                "spot_cutoff",
                "spot_exponent",
                "attenuation",
            ]
    elif isinstance(thing, Material):
        plan, usual = _material(thing), ["colors", "opacity", "shininess"]
    elif isinstance(thing, Primitive | Shader):
        plan = _uniforms(thing) if isinstance(thing, Shader) else _primitive(thing)
        usual = list(plan)
    else:
        raise TypeError(
            f"sliders takes a camera, light, material, primitive, shader or node, not {thing!r}"
        )
    for name in fields:
        if name not in plan:
            hint = suggestion(name, plan) or f"; there are {', '.join(plan)}"
            raise ValueError(f"{describe(thing)} has no slider for {name!r}{hint}")
    return Panel(thing, describe(thing), [row for name in fields or usual for row in plan[name]()])


def field(thing: Any, name: str, control: Any) -> Binding:
    """A control for a field that holds one value."""
    return Binding(control, lambda: getattr(thing, name), lambda value: setattr(thing, name, value))


def _part(whole: Binding, index: int, control: Any) -> Binding:
    def write(value: float) -> None:
        parts = list(whole.read())
        parts[index] = value
        whole.write(parts)

    return Binding(control, lambda: whole.read()[index], write)


def _number(thing: Any, name: str, low: float, high: float, label: str = "") -> Plan:
    return {
        name: lambda: [[field(thing, name, Slider(label or name.replace("_", " "), low, high))]]
    }


def _vector(thing: Any, name: str, lows: Any, highs: Any, labels: Any = None) -> Plan:
    labels = labels or [f"{name} {axis}" for axis in "xyz"]
    ranges = (
        np.broadcast_to(lows, len(labels)).tolist(),
        np.broadcast_to(highs, len(labels)).tolist(),
    )
    whole = field(thing, name, None)
    return {
        name: lambda: [[_part(whole, i, Slider(*s))] for i, s in enumerate(zip(labels, *ranges))]
    }


def _color(whole: Binding, label: str) -> Binding:
    """A picker that leaves alpha as it is."""
    return Binding(
        Swatch(label),
        lambda: values.css(whole.read()),
        lambda text: whole.write((*values.color(text)[:3], *whole.read()[3:])),
    )


def _colors(thing: Any, *names: str) -> Plan:
    def row(*some: str) -> Callable[[], Rows]:
        return lambda: [[_color(field(thing, name, None), name) for name in some]]

    return {"colors": row(*names)} | {name: row(name) for name in names}


def _flags(thing: Any, *names: str) -> Plan:
    def row(name: str) -> Callable[[], Rows]:
        return lambda: [[field(thing, name, Checkbox(name))]]

    return {name: row(name) for name in names}


def _transform(node: Node, reach: Reach) -> Plan:
    here, size = np.array(node.translation), 2 * reach[1]
    return (
        _vector(node, "translation", here - size, here + size)
        | _vector(node, "rotation", -180, 180)
        | _vector(node, "scaling", 0, 3 * (max(map(abs, node.scaling)) or 1))
        | _flags(node, "visible")
    )


def _camera(camera: Camera, reach: Reach, reset: Callable[[], None] | None) -> Plan:
    (centre, radius), home = reach, pose(camera)
    span = max(camera.distance, radius)

    def plane(name: str, which: int, low: float, high: float) -> Callable[[], Rows]:
        def distance() -> float:
            """While it is None, about where it is fitted."""
            depth = math.dist(camera.eye, centre)
            flat = camera.projection == "orthographic"
            depths = depth - radius, depth + radius
            return fit_clip_planes(camera.near, camera.far, depths, camera.distance, flat)[which]

        return lambda: [
            [
                Binding(Slider(name, low, high), distance, lambda v: setattr(camera, name, v)),
                Binding(
                    Checkbox(f"fit {name}"),
                    lambda: getattr(camera, name) is None,
                    lambda fit: setattr(camera, name, None if fit else distance()),
                ),
            ]
        ]

    projections = ["perspective", "orthographic"]
    back = reset or (lambda: camera.update(**home))
    return (
        _number(camera, "azimuth", -180, 180)
        | _number(camera, "elevation", -90, 90)
        | _number(camera, "distance", span / 100, 3 * span)
        | _vector(camera, "target", camera.target - radius, camera.target + radius)
        | _vector(camera, "eye", camera.target - 2 * span, camera.target + 2 * span)
        | _number(camera, "fovy", 1, 120, "field of view")
        | {
            "near": plane("near", 0, span / 1000, 2 * span),
            "far": plane("far", 1, span / 100, 4 * span),
        }
        | {"projection": lambda: [[field(camera, "projection", Menu("projection", projections))]]}
        | {"reset": lambda: [[button("reset", back)]]}
    )


def _light(light: Light, reach: Reach) -> Plan:
    centre, radius = reach
    whole = field(light, "position", None)
    low, high = centre - 3 * radius, centre + 3 * radius

    def position() -> Rows:
        controls = [Slider(f"position {axis}", -2, 2) for axis in "xyz"]

        def fit_ranges() -> None:
            for slider, a, b, value in zip(controls, low, high, light.position):
                a, b = (a, b) if light.position[3] else (-2, 2)
                slider.set_range(min(a, value), max(b, value))

        def set_kind(directional: bool) -> None:
            xyz = np.array(light.position[:3])
            if directional:
                way = xyz - centre if (xyz != centre).any() else np.array([0, 0, 1])
                light.position = (*way / np.linalg.norm(way), 0)
            else:
                light.position = (*centre + 2 * radius * xyz / np.linalg.norm(xyz), 1)
            fit_ranges()

        kind = Binding(Checkbox("directional"), lambda: light.position[3] == 0, set_kind)
        for slider, value in zip(controls, light.position):
            slider.show(value)
        fit_ranges()
        return [[kind], *([_part(whole, i, slider)] for i, slider in enumerate(controls))]

    terms = ["constant", "linear", "quadratic"]
    return (
        _flags(light, "on")
        | _colors(light, "ambient", "diffuse", "specular")
        | {"position": position}
        | _vector(light, "spot_direction", -1, 1, [f"spot {axis}" for axis in "xyz"])
        | _number(light, "spot_cutoff", 0, 180)
        | _number(light, "spot_exponent", 0, 128)
        | _vector(light, "attenuation", 0, [2, 2 / radius, 2 / radius**2], terms)
    )


def _material(material: Material) -> Plan:
    diffuse = field(material, "diffuse", None)
    return (
        _colors(material, "ambient", "diffuse", "specular", "emission")
        | {"opacity": lambda: [[_part(diffuse, 3, Slider("opacity", 0, 1))]]}
        | _number(material, "shininess", 0, 128)
        | _flags(material, "lit")
    )


def _primitive(primitive: Any) -> Plan:
    def counter(name: str, low: int) -> Plan:
        return {name: lambda: [[field(primitive, name, Counter(name, low, 96))]]}

    plan: Plan = {}
    order = ("size", "radius", "top_radius", "height", "slices", "stacks", "divisions")
    for name in (name for name in (*order, "top", "side", "bottom") if primitive.has_trait(name)):
        value = getattr(primitive, name)
        if name == "top_radius":
            plan[name] = lambda: [[_top_radius(primitive)]]
        elif isinstance(value, bool):
            plan |= _flags(primitive, name)
        elif isinstance(value, int):
            plan |= counter(name, {"slices": 3, "stacks": 2}.get(name, 1))
        elif isinstance(value, tuple):
            labels = [f"size {axis}" for axis in ("xyz" if len(value) == 3 else "xz")]
            plan |= _vector(primitive, name, min(value) / 50, 3 * max(value), labels)
        else:
            plan |= _number(primitive, name, value / 50, 3 * value)
    return plan


def _top_radius(cylinder: Any) -> Binding:
    return Binding(
        Slider("top radius", 0, 3 * cylinder.radius),
        lambda: cylinder.radius if cylinder.top_radius is None else cylinder.top_radius,
        lambda value: cylinder.update(top_radius=value),
    )


def _uniforms(shader: Shader) -> Plan:
    def rows(name: str, value: Any) -> Callable[[], Rows]:
        def bound(control: Any) -> Binding:
            write = shader.uniforms.__setitem__
            return Binding(
                control, lambda: shader.uniforms.get(name, value), lambda v: write(name, v)
            )

        top = 1.0 if np.abs(value).max() <= 1 else 3 * float(np.abs(value).max())
        low = -top if np.min(np.array(value, float)) < 0 else 0
        if isinstance(value, bool):
            return lambda: [[bound(Checkbox(name))]]
        if isinstance(value, float):
            return lambda: [[bound(Slider(name, low, top))]]
        if (
            len(value) > 2
            and (low, top) == (0, 1)
            and re.search("colou?r|tint", name, re.IGNORECASE)
        ):
            return lambda: [[_color(bound(None), name)]]
        axes = "xyzw"[: len(value)]
        return lambda: [
            [_part(bound(None), i, Slider(f"{name} {a}", low, top))] for i, a in enumerate(axes)
        ]

    return {
        name: rows(name, value) for name, value in shader.uniforms.items() if np.ndim(value) < 2
    }
