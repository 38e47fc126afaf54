"""`sliders`: a panel of the controls that an object's fields call for."""

import functools
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from ... import hosts
from ...animation.animation import Animation
from ...fields import values
from ...fields.controls import Control, Reach
from ...fields.field import describe, fields_of, suggestion
from ...geometry.primitives import Primitive
from ...scene.materials.material import AnyMaterial
from ...scene.materials.shader import Shader
from ...scene.materials.texture import Texture
from ...scene.nodes.camera import Camera
from ...scene.nodes.group import Scene
from ...scene.nodes.node import Node
from ...view.wire.camera import settings
from ..driven import Driven
from .bindings import Knob, Rows
from .fitted_planes import FittedPlanes
from .inputs import button
from .panel import Panel
from .reach import NOWHERE, reach_of, surroundings

_PLANES = "near", "far"


def sliders(thing: Any, *fields: str) -> Panel:
    """Controls for a camera, light, material, primitive, shader or node's transform.

        vw.sliders(camera)
        vw.sliders(lamp, "position", "spot_cutoff")

    They are ipywidgets, and follow Python and the mouse too. Name fields to get just those.
    """
    panel = panel_for(thing, *fields)
    hosts.current().before_rerun(panel.close)
    return panel


def panel_for(
    thing: Any,
    *fields: str,
    reach: Reach | None = None,
    view: Driven | None = None,
    own: dict[str, tuple[Callable[[], Any], Callable[[Any], object]]] | None = None,
) -> Panel:
    """`sliders`, for a caller that knows the scene, a camera's view, or how to access fields."""
    if not isinstance(thing, Node | AnyMaterial | Primitive | Shader | Texture | Animation):
        raise TypeError(
            f"sliders takes a camera, light, material, texture, primitive, shader, "
            f"animation or node, not {thing!r}"
        )
    if isinstance(thing, Scene) and "clip_planes" in fields:  # they are in the world
        reach = reach or reach_of(thing)
    reach = reach or (surroundings(thing) if isinstance(thing, Node) else NOWHERE)
    # For each name, a function that makes its rows, so that only those asked for become widgets.
    plan: dict[str, Callable[[], Rows]] = {}
    usual: dict[str, None] = {}
    colors: list[str] = []
    planes = FittedPlanes(thing, view) if isinstance(thing, Camera) else None
    for name, knob in _uniforms(thing) if isinstance(thing, Shader) else _fields(thing):
        knob.read, knob.write = (own or {}).get(name, (knob.read, knob.write))
        if planes and name in _PLANES:
            knob.control = replace(knob.control, unset=functools.partial(_plane, planes, name))
        if not (make := knob.maker()) or (knob.convert is values.planes and not knob.read()):
            continue
        plan[name], offered = functools.partial(make, knob, reach), [name]
        if knob.convert is values.color and not isinstance(thing, Shader):
            colors.append(name)
            offered = ["colors"]
        usual |= dict.fromkeys(offered if knob.control.usual else ())
    if colors:
        plan["colors"] = lambda: [[plan[name]()[0][0] for name in colors]]
    if isinstance(thing, Camera):
        back: Callable[[], object] = functools.partial(thing.update, **settings(thing))
        if view is not None:
            back = view.reset_camera
        plan["reset"], usual["reset"] = lambda: [[button("reset", back)]], None
    # A node's transform is offered only if it has nothing of its own.
    special = [name for name in usual if not (isinstance(thing, Node) and hasattr(Node, name))]
    for name in fields:
        if name not in plan:
            hint = suggestion(name, plan) or f"; there are {', '.join(plan)}"
            raise ValueError(f"{describe(thing)} has no slider for {name!r}{hint}")
    rows = [row for name in fields or special or usual for row in plan[name]()]
    shows_planes = not fields or any(name in _PLANES for name in fields)
    return Panel(thing, describe(thing), rows, planes if shows_planes else None)


def _plane(planes: FittedPlanes, name: str, _camera: Camera, _reach: Reach) -> float:
    return planes.get()[_PLANES.index(name)]


def _fields(thing: Any) -> Iterator[tuple[str, Knob]]:
    for name, field in fields_of(type(thing)).items():
        yield name, Knob(thing, name, field.convert, field.control)


def _uniforms(shader: Shader) -> Iterator[tuple[str, Knob]]:
    """A uniform has no declared type or range, so they are told from its name and value."""
    for name, value in shader.uniforms.items():
        if not isinstance(value, float | bool | tuple) or np.size(value) > 4:
            continue
        top = 1.0 if np.abs(value).max() <= 1 else 3 * float(np.abs(value).max())
        span = -top if np.min(np.array(value, float)) < 0 else 0, top
        kinds: dict[type, Any] = {bool: values.flag, float: values.finite}
        convert = kinds.get(type(value), values.point)
        if np.size(value) > 2 and span == (0, 1) and re.search("(?i)colou?r|tint", name):
            convert = values.color
        labels = (
            [f"{name} {a}" for a in "xyzw"[: np.size(value)]] if convert is values.point else [name]
        )
        read = functools.partial(shader.uniforms.get, name, value)
        write = functools.partial(shader.uniforms.__setitem__, name)
        yield name, Knob(shader, name, convert, Control(span, labels), read, write)
