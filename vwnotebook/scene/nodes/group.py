"""Nodes that hold other nodes."""

import math
import weakref
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, Self

from ...fields import changes, values
from ...fields.controls import ON_REQUEST
from ...fields.field import Derived, Field, describe, suggestion
from ...shading import fog
from ...shading.environment import Environment
from ..graph import links
from .animation_list import Clips, clips
from .node import Node
from .shape import Shape, set_fields

_TREE_LINES = 60


class Group(Node):
    """Nodes that move together, in order: `Group(body, wheel, name="car")`.

    A node may be in several groups, and is then drawn once for each. Prints as a tree.
    """

    _listed_by: "weakref.ref[_Listing] | None" = None
    _UNCOPIED_ATTRIBUTES = (*Node._UNCOPIED_ATTRIBUTES, "_listed_by")

    def __init__(self, *children: Node, **fields: Any) -> None:
        super().__init__(**fields)
        with changes.lock:
            self._check(children)
            self._change_children(self._attach, children)
        changes.tell()

    def add(self, *children: Node) -> Self:
        """Append nodes. Returns the group. If one is refused, none is added."""
        changes.finish_copies()
        with changes.lock:
            self._check(children)
            for child in children:
                if links.holds(child, self):
                    raise ValueError(
                        f"adding {describe(child)} to {describe(self)} would make a cycle"
                    )
            self._change_children(self._attach, children)
        changes.tell()
        return self

    def remove(self, *children: Node | str) -> Self:
        """Take out nodes, given as themselves or by name. Returns the group."""
        with changes.lock:
            found = [self[child] if isinstance(child, str) else child for child in children]
            for child in found:
                if child not in self:
                    raise ValueError(f"{describe(child)} is not in {describe(self)}")
            self._change_children(self._detach, found)
        changes.tell()
        return self

    def find(self, path: str | Sequence[str]) -> Any:
        """The node at the end of a path: `find("car/door")`, or `find(("car", "door"))`."""
        node: Any = self
        for name in path_names(self, path):
            if not isinstance(node, Group):
                raise KeyError(f"{describe(node)} has no children, so no {name!r}")
            node = node[name]
        return node

    def shapes(self) -> list[Shape]:
        """Every Shape below, hidden or not, once each."""
        with changes.lock:
            return [node for node in links.descendants(self) if isinstance(node, Shape)]

    def set_style(self, **fields: Any) -> Self:
        """Assign fields of every Shape below: `set_style(draw_mode="wireframe")`."""
        set_fields([node for node in links.descendants(self) if isinstance(node, Shape)], fields)
        return self

    def __del__(self) -> None:
        self._leave_children_in_place(links.children_of(self))

    def __getitem__(self, name: str) -> Any:
        with changes.lock:
            if name not in self._named:
                hint = suggestion(name, self._named) if isinstance(name, str) else ""
                raise KeyError(f"{describe(self)} has no child named {name!r}{hint}")
            return self._named[name]

    def __contains__(self, child: object) -> bool:
        if isinstance(child, Node):
            return child in self._children
        return child in self._named

    def __iter__(self) -> Iterator[Any]:
        return iter(links.children_of(self))

    def __len__(self) -> int:
        return len(self._children)

    def __bool__(self) -> bool:
        return True

    def __repr__(self) -> str:
        return self.tree(_TREE_LINES)

    def tree(self, most_lines: int | None = None) -> str:
        """The nodes below as indented text, cut short after `most_lines`."""
        lines: list[str] = []
        stack: list[tuple[Node, str, str]] = [(self, "", "")]
        while stack and len(lines) != most_lines:
            node, branch, trunk = stack.pop()
            label = describe(node) if isinstance(node, Group) else repr(node)
            lines.append(branch + label + ("" if node.visible else " (hidden)"))
            for i, child in enumerate(reversed(links.children_of(node))):
                fork, stem = ("├─ ", "│  ") if i else ("└─ ", "   ")
                stack.append((child, trunk + fork, trunk + stem))
        return "\n".join(lines + ["… (tree() gives it all)"] * bool(stack))

    def __getstate__(self) -> dict[str, Any]:
        # The outermost group lists all below it, leaves first, so that copying need not recurse.
        state = {}
        if self._listed_by is None or self._listed_by() is None:
            listing = state["_listing"] = _Listing(links.leaves_first(self)[:-1])
            for node in listing:
                if isinstance(node, Group):
                    node._listed_by = weakref.ref(listing)
        children = {child.name: child for child in links.children_of(self)}
        return state | super().__getstate__() | {"_children": children}

    def __setstate__(self, state: dict[str, Any]) -> None:
        state.pop("_listing", None)
        children = state.pop("_children")
        super().__setstate__(state)
        self._attach(list(children.values()))
        self._named = dict(children)  # a child that refers to this group may not be whole yet

    def _change_children(
        self, change: Callable[[Sequence[Node]], None], children: Sequence[Node]
    ) -> None:
        """Attach or detach children, and announce it. Both may be repeated, and so be finished."""
        try:
            change(children)
            changes.publish(self, ("children",), children)
        except BaseException as error:
            if changes.is_interrupt(error):
                change(children)
                changes.publish(self, ("children",), children)
            raise

    def _check(self, children: Sequence[Node]) -> None:
        added: dict[str, Node] = {}
        for child in children:
            if not isinstance(child, Node):
                hint = "; wrap it in a Shape" if hasattr(child, "mesh") else ""
                raise TypeError(f"{describe(self)} holds nodes, not a {type(child).__name__}{hint}")
            name = child.name
            if (clash := added.get(name) or self._named.get(name)) is not None:
                remedy = "put it in a Group to place it twice" if clash is child else "rename one"
                raise ValueError(f"{describe(self)} already has a child named {name!r}; {remedy}")
            added[name] = child

    def _copy(self, copies: dict[int, Any]) -> Self:
        twin = super()._copy(copies)
        twin._attach([copies[id(child)] for child in self._children])
        return twin


class _Listing(list[Node]):
    """Alive for as long as the copying or pickling that asked for it."""


def path_names(group: Group, path: str | Sequence[str]) -> tuple[str, ...]:
    """The names in a path as `find` takes it. A child's own name may have a slash."""
    if isinstance(path, str):
        return (path,) if path in group else tuple(path.split("/"))
    return tuple(path)


def _notes(value: Any) -> tuple[str, ...]:
    if isinstance(value, str) or not all(isinstance(note, str) for note in value):
        raise TypeError("expected a list of strings")
    return tuple(value)


def _paths(value: Any) -> tuple[Path, ...]:
    if isinstance(value, str):
        raise TypeError("expected a list of paths")
    return tuple(map(Path, value))


class Scene(Group):
    """A Group with the settings of a whole picture. Only the outermost Scene's apply."""

    ambient = Field((0.2, 0.2, 0.2), values.color, "Light that reaches everything.", ON_REQUEST)
    background: Field[Any] = Field(
        None,
        values.Optional(fog.background),
        'A colour, "transparent", "environment" or a panorama. None picks one.',
        ON_REQUEST,
    )
    headlight = Field(
        "auto",
        values.Choice("auto", True, False),
        'A light from the eye; "auto" has it on only when no other light is.',
        ON_REQUEST,
    )
    local_viewer = Field(
        True, values.flag, "False takes highlights as seen from far down +Z.", ON_REQUEST
    )
    up = Field("y", values.Choice("y", "z"), "How views frame it, and orbit.", ON_REQUEST)
    clip_planes = Field((), values.planes, "Each (a, b, c, d) keeps ax + by + cz + d >= 0.")
    environment: Field[Any] = Field(
        "auto",
        values.Optional(Environment.of),
        'A panorama or "studio", for physical materials; "auto" is that while no light is on.',
    )
    exposure = Field(1, values.positive, "A factor of the light on physical materials.", ON_REQUEST)
    tone_mapping = Field(
        None,
        values.Choice(None, "neutral", "aces", "reinhard"),
        "How physical materials' brightest colours are rolled off.",
        ON_REQUEST,
    )
    headlight_lux = Field(
        math.pi,
        values.Between(0),
        "The headlight on physical materials; X3D's gives 1.",
        ON_REQUEST,
    )
    fog = Field(None, values.Optional(fog.fog), "A Fog, or how far can be seen.")
    animations: Field[Any] = Derived(None, clips, "A list that their names index too.")
    notes = Field((), _notes, "What a loader skipped or repaired.")
    files = Field((), _paths, "The model file and its side files, which no output may replace.")

    def _derive(self, name: str) -> Any:
        return Clips(self) if name == "animations" else super()._derive(name)

    def _relink(self, copies: dict[int, Any]) -> None:
        self._field_values["animations"] = tuple(one._relinked(copies) for one in self.animations)
