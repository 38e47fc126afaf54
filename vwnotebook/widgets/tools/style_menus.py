"""An Explorer's menus for the draw mode, normal mode and shader of the selected shapes."""

import functools
from collections.abc import Callable

from ... import shaders
from ...scene.materials.shader import Shader
from ...scene.nodes.group import Group
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ..controls.inputs import DynamicMenu

_SHADER_FACTORIES: dict[str, Callable[[], Shader]] = {
    "phong": shaders.phong,
    "toon": shaders.toon,
    "brick": shaders.brick,
    "normals": shaders.normals,
}
_NO_SHADER = "standard"
_OPTIONS_BY_FIELD = {
    "draw_mode": ("solid", "wireframe", "points"),
    "normal_mode": ("auto", "vertex", "face"),
    "shader": (_NO_SHADER, *_SHADER_FACTORIES),
}


class StyleMenus:
    """Menus that each set one field of all the shapes at or below `get_target()`."""

    def __init__(self, get_target: Callable[[], Node]) -> None:
        self._get_target = get_target
        self.menus = {
            field: DynamicMenu(field.replace("_", " "), functools.partial(self._apply, field))
            for field in _OPTIONS_BY_FIELD
        }

    def show_styles_of(self, node: Node) -> None:
        """Select in each menu what the shapes at or below a node have, or "mixed"."""
        shapes = _shapes_at_or_below(node)
        for field, menu in self.menus.items():
            selected = _common_option(shapes, field)
            options = {option: option for option in (*_OPTIONS_BY_FIELD[field], selected)}
            menu.set_options(options, selected)

    def _apply(self, field: str, option: str) -> None:
        """Assign the option that the user has selected."""
        if option not in _OPTIONS_BY_FIELD[field]:  # "mixed" and "own" cannot be assigned.
            return

        value = _make_shader(option) if field == "shader" else option
        for shape in _shapes_at_or_below(self._get_target()):
            setattr(shape, field, value)


def _shapes_at_or_below(node: Node) -> list[Shape]:
    if isinstance(node, Group):
        return node.shapes()
    return [node] if isinstance(node, Shape) else []


def _common_option(shapes: list[Shape], field: str) -> str:
    """Return the option that all the shapes share, or "mixed". With no shapes, it is the first."""
    options: set[str]
    if field == "shader":
        options = {_shader_option(shader) for shader in {shape.shader for shape in shapes}}
    else:
        options = {getattr(shape, field) for shape in shapes}

    if len(options) > 1:
        return "mixed"
    return options.pop() if options else _OPTIONS_BY_FIELD[field][0]


def _make_shader(option: str) -> Shader | None:
    return None if option == _NO_SHADER else _SHADER_FACTORIES[option]()


def _shader_option(shader: Shader | None) -> str:
    """Return the option that describes a shader. It is "own" for one that the menu lacks."""
    if shader is None:
        return _NO_SHADER
    for option, make_shader in _SHADER_FACTORIES.items():
        if make_shader().fragment == shader.fragment:
            return option
    return "own"
