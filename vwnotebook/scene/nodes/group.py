"""Group and Scene, the nodes that hold other nodes."""

import math
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Self

from ...fields import changes, values
from ...fields.controls import CONTROL_ON_REQUEST
from ...fields.field import Conflict, Derived, Field, describe, fields_of, suggestion
from ...fields.values import FieldValues, UserValue
from ...geometry.up_axes import UP_AXES
from ...shading import fog
from ...shading.environment import Environment
from ..graph import links
from ..graph.node_types import AnyNode, CopiesById
from .animation_list import AnimationList, convert_animations
from .node import Node
from .shape import (
    Shape,
    set_fields,
    shown_variant,
    unknown_variant_message,
    variant_fields,
    variant_names,
)

LOOKS = values.Choice("auto", "studio", "paper", "plain")
"""The converter for the name of a scene's look."""

_MAX_REPR_LINES = 60
_MAX_UNIT_LENGTH = 20  # characters


class Group(Node):
    """A node that holds other nodes, which move with it: `Group(body, wheel, name="car")`.

    A node may be in several groups, and is then drawn once for each. `group["name"]` gives a
    child, iterating gives them all in order, and printing shows the tree.

    Parameters
    ----------
    *children : Node
        The nodes to hold, whose names must differ.
    **fields
        Any of the attributes below.
    """

    _copy_order: "weakref.ref[_CopyOrder] | None" = None
    """While a group above this one is being deep-copied or pickled, that group's `_CopyOrder`."""
    _UNCOPIED_ATTRIBUTES = (*Node._UNCOPIED_ATTRIBUTES, "_copy_order")

    def __init__(self, *children: Node, **fields: UserValue) -> None:
        super().__init__(**fields)
        with changes.lock:
            self._check_new_children(children)
            self._change_children(self._attach, children)
        changes.run_outside_lock()

    def add(self, *children: Node) -> Self:
        """Append nodes to the group.

        Parameters
        ----------
        *children : Node
            The nodes to add. They stay in any other groups too. If one has the name of a sibling,
            or would make a cycle, ValueError is raised and none is added.

        Returns
        -------
        Group
            This group, so that calls can be chained.
        """
        changes.finish_copies()
        with changes.lock:
            self._check_new_children(children)
            for child in children:
                if links.is_at_or_above(child, self):
                    raise ValueError(
                        f"adding {describe(child)} to {describe(self)} would make a cycle"
                    )
            self._change_children(self._attach, children)
        changes.run_outside_lock()
        return self

    def remove(self, *children: Node | str) -> Self:
        """Take nodes out of the group.

        Parameters
        ----------
        *children : Node or str
            The children to remove, or their names. If one is not in the group, none is removed.

        Returns
        -------
        Group
            This group, so that calls can be chained.
        """
        with changes.lock:
            nodes = [self[child] if isinstance(child, str) else child for child in children]
            for node in nodes:
                if node not in self:
                    raise ValueError(f"{describe(node)} is not in {describe(self)}")
            self._change_children(self._detach, nodes)
        changes.run_outside_lock()
        return self

    def find(self, path: str | Sequence[str]) -> AnyNode:
        """Return the node at the end of a path: `find("car/door")`, or `find(("car", "door"))`.

        Parameters
        ----------
        path : str or sequence of str
            The names that lead down from this group, as a sequence or joined by slashes.

        Returns
        -------
        Node
            The node with the last name. KeyError is raised if there is none.
        """
        node: Node = self
        for name in path_names(self, path):
            if not isinstance(node, Group):
                raise KeyError(f"{describe(node)} has no children, so no {name!r}")
            node = node[name]
        return node

    def shapes(self) -> list[Shape]:
        """Return a list of every Shape below the group, hidden or not, once each."""
        with changes.lock:
            return [node for node in links.descendants(self) if isinstance(node, Shape)]

    def set_style(self, **fields: UserValue) -> Self:
        """Assign fields of every Shape below the group: `set_style(draw_mode="wireframe")`.

        Parameters
        ----------
        **fields
            Any fields of a Shape. A colour for `material` becomes one material that all share.

        Returns
        -------
        Group
            This group, so that calls can be chained.
        """
        set_fields([node for node in links.descendants(self) if isinstance(node, Shape)], fields)
        return self

    def tree(self, most_lines: int | None = None) -> str:
        """Return the group and all below it as indented text.

        Parameters
        ----------
        most_lines : int, optional
            The number of nodes after which the text is cut short. By default, all are listed.

        Returns
        -------
        str
            A line for each placement of each node, with hidden nodes marked.
        """
        lines: list[str] = []
        # Each node comes with the prefix of its own line, and the indent of the lines below it.
        stack: list[tuple[Node, str, str]] = [(self, "", "")]
        while stack and len(lines) != most_lines:
            node, prefix, indent = stack.pop()
            label = describe(node) if isinstance(node, Group) else repr(node)
            suffix = "" if node.visible else " (hidden)"
            lines.append(prefix + label + suffix)

            children = links.children_of(node)
            for child in reversed(children):
                if child is children[-1]:
                    stack.append((child, indent + "└─ ", indent + "   "))
                else:
                    stack.append((child, indent + "├─ ", indent + "│  "))
        if stack:
            lines.append("… (tree() gives it all)")
        return "\n".join(lines)

    def __del__(self) -> None:
        self._leave_children_in_place(links.children_of(self))

    def __getitem__(self, name: str) -> AnyNode:
        with changes.lock:
            if name not in self._children_by_name:
                hint = suggestion(name, self._children_by_name) if isinstance(name, str) else ""
                raise KeyError(f"{describe(self)} has no child named {name!r}{hint}")
            return self._children_by_name[name]

    def __contains__(self, child: object) -> bool:
        if isinstance(child, Node):
            return child in self._children
        return child in self._children_by_name

    def _hint_for_field(self, name: str) -> str:
        return f"; for its shapes, call set_style({name}=...)" if name in fields_of(Shape) else ""

    def __iter__(self) -> Iterator[AnyNode]:
        return iter(links.children_of(self))

    def __len__(self) -> int:
        return len(self._children)

    def __bool__(self) -> bool:
        return True  # An empty group is still a node.

    def __repr__(self) -> str:
        return self.tree(_MAX_REPR_LINES)

    def __getstate__(self) -> FieldValues:
        # The outermost group's state begins with "_listing", a list of all below it, leaves first.
        # Each node is then copied before its parent, so a deep graph cannot overflow the stack.
        state = {}
        is_outermost = self._copy_order is None or self._copy_order() is None
        if is_outermost:
            *descendants, _self = links.post_order(self)
            copy_order = state["_listing"] = _CopyOrder(descendants)
            for node in copy_order:
                if isinstance(node, Group):
                    node._copy_order = weakref.ref(copy_order)
        children = {child.name: child for child in links.children_of(self)}
        return state | super().__getstate__() | {"_children": children}

    def __setstate__(self, state: FieldValues) -> None:
        state.pop("_listing", None)
        children = state.pop("_children")
        super().__setstate__(state)
        self._attach(list(children.values()))
        # A child that refers to this group may not have got its name back yet.
        self._children_by_name = dict(children)

    def _change_children(
        self, attach_or_detach: Callable[[Sequence[Node]], None], children: Sequence[Node]
    ) -> None:
        """Attach or detach children, and publish that. An interrupt does not leave it half done."""
        try:
            attach_or_detach(children)
            changes.publish(self, ("children",), children)
        except BaseException as error:
            if changes.is_interrupt(error):  # Both steps can safely be repeated.
                attach_or_detach(children)
                changes.publish(self, ("children",), children)
            raise

    def _check_new_children(self, children: Sequence[Node]) -> None:
        """Raise unless these are all nodes, whose names would be unique in this group."""
        new_children: dict[str, Node] = {}
        for child in children:
            if not isinstance(child, Node):
                hint = "; wrap it in a Shape" if hasattr(child, "mesh") else ""
                raise TypeError(f"{describe(self)} holds nodes, not a {type(child).__name__}{hint}")
            name = child.name
            clash = new_children.get(name) or self._children_by_name.get(name)
            if clash is not None:
                remedy = "put it in a Group to place it twice" if clash is child else "rename one"
                raise ValueError(f"{describe(self)} already has a child named {name!r}; {remedy}")
            new_children[name] = child

    def _copy(self, copies: CopiesById) -> Self:
        clone = super()._copy(copies)
        clone._attach([copies[id(child)] for child in self._children])
        return clone


class _CopyOrder(list[Node]):
    """The nodes below a group, leaves first. It lives as long as one copying or pickling does.

    It is a subclass only because a list cannot be referred to weakly.
    """


def path_names(group: Group, path: str | Sequence[str]) -> tuple[str, ...]:
    """Return the names in a path that `group.find` takes. A child's own name may have a slash."""
    if isinstance(path, str):
        return (path,) if path in group else tuple(path.split("/"))
    return tuple(path)


def _convert_notes(value: Iterable[str]) -> tuple[str, ...]:
    """Convert a list of strings to a tuple. A single string is refused."""
    notes = tuple(value)
    if isinstance(value, str) or not all(isinstance(note, str) for note in notes):
        raise TypeError("expected a list of strings")
    return notes


def _convert_paths(value: Iterable[str | Path]) -> tuple[Path, ...]:
    """Convert a list of paths to a tuple of Paths. A single string is refused."""
    if isinstance(value, str):
        raise TypeError("expected a list of paths")
    return tuple(map(Path, value))


class Scene(Group):
    """A Group that also has the settings of a whole picture: `Scene(ball, background="white")`.

    Where one Scene is inside another, only the outermost one's settings apply.

    Parameters
    ----------
    *children : Node
        The nodes to hold, whose names must differ.
    **fields
        Any of the attributes below.
    """

    look = Field(
        "auto",
        LOOKS,
        'How the scene is presented. "studio" lights it to show its form, "paper" is that on '
        'white, and "plain" is exactly the lighting equation. "auto" is "studio" while the scene '
        'has no Light and `headlight` is "auto", and otherwise "plain".',
        CONTROL_ON_REQUEST,
    )
    ambient_occlusion = Field(
        None,
        values.Choice(None, True, False),
        "Whether hollows and corners are darkened. None follows the look.",
        CONTROL_ON_REQUEST,
    )
    ground = Field(
        None,
        values.Choice(None, False, "shadow", "grid"),
        'What shows of the ground under the scene: False is nothing, "shadow" is a soft shadow, '
        'and "grid" adds lines to that. None follows the look.',
        CONTROL_ON_REQUEST,
    )
    ambient = Field(
        (0.2, 0.2, 0.2),
        values.color,
        "The ambient light, which reaches everything.",
        CONTROL_ON_REQUEST,
    )
    background: Field[Any] = Field(
        None,
        values.Optional(fog.background),
        'What is behind the shapes: a colour, "transparent", "environment" or an equirectangular '
        "image. None picks a colour that the model stands out from.",
        CONTROL_ON_REQUEST,
    )
    headlight = Field(
        "auto",
        values.Choice("auto", True, False),
        'Whether a light shines from the eye. "auto" has it on only while no other light is on.',
        CONTROL_ON_REQUEST,
    )
    local_viewer = Field(
        True,
        values.flag,
        "Whether highlights are seen from the eye's position. False sees them from far along the "
        "eye's +Z axis.",
        CONTROL_ON_REQUEST,
    )
    up = Field(
        "y",
        UP_AXES,
        'The axis that is up when a view frames the scene and orbits it: "x", "y", "z", or one of '
        'those after a "-". No coordinates change.',
        CONTROL_ON_REQUEST,
    )
    clip_planes = Field(
        (),
        values.planes,
        "Up to six planes that cut the scene open. Each (a, b, c, d) keeps the points of the world "
        "where ax + by + cz + d >= 0.",
    )
    caps = Field(
        None,
        values.Choice(None, True, False),
        "Whether closed solids are capped where `clip_planes` cut them. None follows the look. The "
        "cut through solid cells shows in every look, unless this is False.",
        CONTROL_ON_REQUEST,
    )
    environment: Field[Any] = Field(
        "auto",
        values.Optional(Environment.of),
        'The surroundings that light physical materials: an equirectangular image, "studio" or '
        'None. "auto" is "studio" while no light is on.',
    )
    exposure = Field(
        1,
        values.positive,
        "A factor by which the light on physical materials is multiplied.",
        CONTROL_ON_REQUEST,
    )
    tone_mapping = Field(
        None,
        values.Choice(None, "neutral", "aces", "reinhard"),
        "The curve that rolls off the brightest colours of physical materials. None clips them.",
        CONTROL_ON_REQUEST,
    )
    headlight_lux = Field(
        math.pi,
        values.Between(0),
        "The headlight's illuminance on physical materials, in lux. X3D's headlight gives 1.",
        CONTROL_ON_REQUEST,
    )
    fog = Field(
        None,
        values.Optional(fog.fog),
        "A Fog, or only the distance from the eye at which it hides everything, in world units.",
    )
    animations: Field[Any] = Derived(
        None,
        convert_animations,
        "The scene's Animations, as a live list that can also be indexed by name.",
    )
    variant = Derived(
        None,
        values.Optional(values.instance_of(str)),
        "Which of the `variants` is shown. None shows each shape's own material.",
    )
    unit = Field(
        None,
        values.Optional(values.ShortText(_MAX_UNIT_LENGTH)),
        'The unit of length, such as "m" or "mm", which `describe` and the ruler show. A loader '
        "sets it if the file has one. Nothing is scaled by it.",
    )
    notes = Field((), _convert_notes, "Sentences that say what a loader skipped or repaired.")
    files = Field(
        (),
        _convert_paths,
        "The paths of the model file and its side files, which no output may replace.",
    )

    def __init__(self, *children: Node, **fields: UserValue) -> None:
        variant = fields.pop("variant", None)  # It can be chosen only once there are shapes.
        super().__init__(*children, **fields)
        if variant is not None:
            self.variant = variant

    @property
    def variants(self) -> tuple[str, ...]:
        """The names of the material variants that the scene's shapes have."""
        return variant_names(self._distinct_shapes())

    def _distinct_shapes(self) -> list[Shape]:
        return [node for node in links.post_order(self) if isinstance(node, Shape)]

    def _derive(self, name: str) -> object:
        if name == "variant":
            return shown_variant(self._distinct_shapes())
        return AnimationList(self) if name == "animations" else super()._derive(name)

    def _store(self, fields: FieldValues) -> None:
        """Store the fields. A `variant` is passed on to the shapes, which keep it."""
        if "variant" not in fields:
            super()._store(fields)
            return
        other_fields = dict(fields)
        name = other_fields.pop("variant")
        if name is not None and name not in self.variants:
            raise Conflict(f"{describe(self)}: {unknown_variant_message(name, self.variants)}")
        super()._store(other_fields)
        for shape, shape_fields in variant_fields(self._distinct_shapes(), name).items():
            shape.update(**shape_fields)

    def _relink(self, copies: CopiesById) -> None:
        """Make this copy's animations move the copies of their targets."""
        self._field_values["animations"] = tuple(
            animation._relinked(copies) for animation in self.animations
        )


def outermost_scene(*nodes: Node) -> Scene | None:
    """Return the Scene at or above some nodes whose settings apply to them, or None."""
    scenes = [node for node in links.ancestors(*nodes) if isinstance(node, Scene)]
    return min(scenes, key=lambda scene: len(list(links.ancestors(scene))), default=None)
