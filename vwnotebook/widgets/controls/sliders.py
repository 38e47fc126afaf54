"""`sliders`, which makes a panel of the controls that an object's fields call for."""

import functools
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ... import hosts
from ...animation.animation import Animation
from ...fields import values
from ...fields.controls import Control, SceneBoundingSphere
from ...fields.field import describe, fields_of, suggestion
from ...fields.live import Live
from ...geometry.isosurface import Isosurface
from ...geometry.primitives import Primitive
from ...scene.materials.material import MaterialBase, PhysicalMaterial
from ...scene.materials.shader import Shader
from ...scene.materials.texture import Texture
from ...scene.nodes.camera import Camera
from ...scene.nodes.group import Scene
from ...scene.nodes.node import Node
from ...view.wire.camera import resettable_fields
from ..viewer import Viewer
from .field_controls import EditableField, RowFactory, row_factory_for
from .fitted_planes import FittedPlanes
from .inputs import Button, Subheading
from .panel import FoldingRow, Panel, Row
from .scene_extent import DEFAULT_EXTENT, extent_around, extent_of

Controllable = Node | MaterialBase | Primitive | Isosurface | Shader | Texture | Animation

_PLANE_FIELDS = "near", "far"
_MAX_UNIFORM_COMPONENTS = 4
_UNIFORM_HEADROOM = 3  # The slider of a uniform above 1 goes to this many times its value.
_COLOR_NAME = re.compile("colou?r|tint", re.IGNORECASE)


class Accessor(NamedTuple):
    """The functions by which a control reads and writes a field, in place of the usual ones."""

    read: Callable[[], object]
    write: Callable[[Any], object]


def sliders(thing: Controllable, *fields: str) -> Panel:
    """Return controls for a camera, light, material, primitive, shader or node's transform.

        vw.sliders(camera)
        vw.sliders(lamp, "position", "spot_cutoff")

    The controls are ipywidgets. They also follow changes that Python or the mouse makes.

    Parameters
    ----------
    thing : Node, Material, PhysicalMaterial, Texture, primitive, Isosurface, Shader or Animation
        The object to control. For a shader, the controls are those of its uniforms.
    *fields : str
        The names of the fields or uniforms to show, in order. The default is the usual ones for
        that kind of object. "colors" is a row of all its colours, and "reset" a camera's button.

    Returns
    -------
    Panel
        A box of controls, which closes when its cell is run again. `panel["azimuth"]` is the
        control with that label.
    """
    panel = make_panel(thing, *fields)
    hosts.current().before_rerun(panel.close)
    return panel


def make_panel(
    target: Controllable,
    *field_names: str,
    extent: SceneBoundingSphere | None = None,
    view: Viewer | None = None,
    accessors: dict[str, Accessor] | None = None,
    compact: bool = False,
    folded: Collection[str] = (),
    title: str = "",
) -> Panel:
    """Return a panel as `sliders` does, for a caller that knows more about the target.

    `extent` sets the ranges of positions and sizes. `view` is the view of a camera, which supplies
    its fitted planes and its reset. `accessors` replaces how some fields are read and written.
    A `compact` panel folds away the fields whose hints say so, and those that `folded` names.
    `title` replaces the target's description in the heading.
    """
    if not isinstance(target, Controllable):
        raise TypeError(
            f"sliders takes a camera, light, material, texture, primitive, isosurface, "
            f"shader, animation or node, not {target!r}"
        )
    if extent is None:
        extent = _default_extent(target, field_names)

    fields = _uniform_fields(target) if isinstance(target, Shader) else _declared_fields(target)
    for name, accessor in (accessors or {}).items():
        fields[name].read = accessor.read
        fields[name].write = accessor.write
        fields[name].has_accessor = True

    fitted_planes = None
    if isinstance(target, Camera):
        fitted_planes = FittedPlanes(target, view)
        _use_fitted_planes(fields, fitted_planes)

    catalog = _ControlCatalog(target, fields, extent)
    if isinstance(target, Camera):
        restore_camera = functools.partial(target.update, **resettable_fields(target))
        catalog.add_button("reset", restore_camera if view is None else view.reset_camera)

    rows: list[Row | FoldingRow] = []
    for name in field_names or catalog.default_names():
        rule = name in folded or (name in fields and fields[name].hints.folded)
        for row in catalog.make_rows([name]):
            can_fold = compact and rule
            rows.append(
                FoldingRow(row, functools.partial(_is_folded, rule, target)) if can_fold else row
            )
    shows_planes = not field_names or any(name in _PLANE_FIELDS for name in field_names)
    return Panel(target, title or describe(target), rows, fitted_planes if shows_planes else None)


def _is_folded(rule: bool | Callable[[Any], bool], target: Controllable) -> bool:
    return rule(target) if callable(rule) else rule


def _is_layer_in_use(target: Live, name: str) -> bool:
    """Return whether a field is one that a physical material has been given a value for."""
    if not isinstance(target, PhysicalMaterial):
        return False
    return bool(getattr(target, name) != getattr(PhysicalMaterial, name).default_value)


class _ControlCatalog:
    """The controls that an object can have, by name. Only those asked for become widgets."""

    def __init__(
        self, target: Live, fields: dict[str, EditableField], extent: SceneBoundingSphere
    ) -> None:
        self._target = target
        self._row_makers: dict[str, Callable[[], list[Row]]] = {}
        self._default_names: dict[str, None] = {}  # an ordered set
        self._color_names: list[str] = []

        for name, field in fields.items():
            self._add_field(name, field, extent)
        if self._color_names:
            self._row_makers["colors"] = self._make_color_row

    def add_button(self, label: str, action: Callable[[], object]) -> None:
        """Offer a button, which a panel has by default."""
        self._row_makers[label] = lambda: [[Button(label, action)]]
        self._default_names[label] = None

    def default_names(self) -> list[str]:
        """Return the controls that a panel has if none are named."""
        names = list(self._default_names)
        if not isinstance(self._target, Node):
            return names

        # A node's transform is offered only if its class has no controls of its own.
        subclass_names = [name for name in names if not hasattr(Node, name)]
        return subclass_names if subclass_names else names

    def make_rows(self, names: Sequence[str]) -> list[Row]:
        """Make the widgets of the controls with these names."""
        for name in names:
            if name not in self._row_makers:
                hint = suggestion(name, self._row_makers)
                if name == "clip_planes" and hasattr(self._target, name):
                    hint = "; give it a plane first"
                elif not hint:
                    hint = f"; there are {', '.join(self._row_makers)}"
                raise ValueError(f"{describe(self._target)} has no slider for {name!r}{hint}")
        return [row for name in names for row in self._row_makers[name]()]

    def _add_field(self, name: str, field: EditableField, extent: SceneBoundingSphere) -> None:
        """Offer the controls of a field, if it can have any."""
        factory = row_factory_for(field)
        has_no_planes = field.converter is values.planes and not field.read()
        if factory is None or has_no_planes:
            return
        self._row_makers[name] = functools.partial(_titled_rows, factory, field, extent)

        # Colours share one row, except for those of a shader.
        joins_color_row = field.converter is values.color and not isinstance(self._target, Shader)
        if field.hints.shown_by_default or _is_layer_in_use(self._target, name):
            if joins_color_row:
                self._color_names.append(name)
            self._default_names["colors" if joins_color_row else name] = None

    def _make_color_row(self) -> list[Row]:
        """Make one row that has the pickers of all the colours."""
        return [[picker for row in self.make_rows(self._color_names) for picker in row]]


def _titled_rows(
    factory: RowFactory, field: EditableField, extent: SceneBoundingSphere
) -> list[Row]:
    """Make a field's rows, below its title if it has one."""
    rows = factory(field, extent)
    return [[Subheading(field.hints.title)], *rows] if field.hints.title else rows


def _default_extent(target: Controllable, field_names: Sequence[str]) -> SceneBoundingSphere:
    """Return the extent of the scene around an object, in the space that its fields are in."""
    if isinstance(target, Scene) and "clip_planes" in field_names:  # Those are in the world.
        world_extent = extent_of(target)
        if world_extent is not None:
            return world_extent
    return extent_around(target) if isinstance(target, Node) else DEFAULT_EXTENT


def _use_fitted_planes(fields: dict[str, EditableField], fitted_planes: FittedPlanes) -> None:
    """Have the sliders of a camera's near and far show the fitted planes while those are None."""
    near = fields["near"]
    far = fields["far"]
    near.hints = replace(near.hints, unset=lambda *_: fitted_planes.near_and_far()[0])
    far.hints = replace(far.hints, unset=lambda *_: fitted_planes.near_and_far()[1])


def _declared_fields(target: Live) -> dict[str, EditableField]:
    """Return the fields that an object's class declares, by name."""
    return {
        name: EditableField(target, name, field.convert, field.control)
        for name, field in fields_of(type(target)).items()
    }


def _uniform_fields(shader: Shader) -> dict[str, EditableField]:
    """Return a field for each of a shader's uniforms that is a flag, a number or a vector."""
    return {
        name: _uniform_field(shader, name, value)
        for name, value in shader.uniforms.items()
        if isinstance(value, float | bool | tuple) and np.size(value) <= _MAX_UNIFORM_COMPONENTS
    }


def _uniform_field(shader: Shader, name: str, value: float | tuple[float, ...]) -> EditableField:
    """Return a field for a uniform. Its type and range are guessed from its name and value."""
    components = np.array(value, float)
    magnitude = float(np.abs(components).max())
    high = 1.0 if magnitude <= 1 else _UNIFORM_HEADROOM * magnitude
    low = -high if components.min() < 0 else 0

    converter: object
    labels = [name]
    if isinstance(value, bool):
        converter = values.flag
    elif isinstance(value, float):
        converter = values.finite
    elif components.size >= 3 and (low, high) == (0, 1) and _COLOR_NAME.search(name):
        converter = values.color
    else:
        converter = values.point
        labels = [f"{name} {axis}" for axis in "xyzw"[: components.size]]

    uniforms = shader.uniforms

    def read() -> object:
        return uniforms.get(name, value)

    def write(new_value: Any) -> None:
        uniforms[name] = new_value

    hints = Control(span=(low, high), labels=labels)
    return EditableField(shader, name, converter, hints, read, write)
