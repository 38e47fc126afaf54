"""Nodes that hold other nodes."""

import weakref
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from ..fields import changes, values
from ..fields.live import Field, FieldError, describe, suggestion
from .node import Node
from .shape import Shape

_TREE_LINES = 60


class Group(Node):
    """Nodes that move together, in order: `Group(body, wheel, name="car")`.

    A node may be in several groups, and is then drawn once for each. Prints as a tree.
    """

    def __init__(self, *children: Node, **fields: Any) -> None:
        self._children: dict[str, Node] = {}
        super().__init__(**fields)
        self._attach(children)
        changes.publish(self, ("children",))

    def add(self, *children: Node) -> Self:
        """Append nodes. Returns the group. If one is refused, none is added."""
        above = self._lineage()
        for child in children:
            if isinstance(child, Node) and child in above:
                raise ValueError(f"adding {describe(child)} to {describe(self)} would make a cycle")
        self._attach(children)
        changes.publish(self, ("children",))
        return self

    def remove(self, *children: Node | str) -> Self:
        """Take out nodes, given as themselves or by name. Returns the group."""
        found = [self[child] if isinstance(child, str) else child for child in children]
        for child in found:
            if child not in self:
                raise ValueError(f"{describe(child)} is not in {describe(self)}")
        for child in found:
            self._children.pop(child.name, None)
            child._parents = [ref for ref in child._parents if ref() is not self]
        changes.publish(self, ("children",))
        return self

    def find(self, path: str | Sequence[str]) -> Any:
        """The node at the end of a path: `find("car/door")`, or `find(("car", "door"))`."""
        node: Any = self
        for name in self._names(path) if isinstance(path, str) else path:
            if not isinstance(node, Group):
                raise KeyError(f"{describe(node)} has no children, so no {name!r}")
            node = node[name]
        return node

    def shapes(self) -> list[Shape]:
        """Every Shape below, hidden or not, once each."""
        seen: dict[Node, None] = {}
        stack: list[Node] = [self]
        while stack:
            if (node := stack.pop()) not in seen:
                seen[node] = None
                stack += reversed(tuple(node._below()))
        return [node for node in seen if isinstance(node, Shape)]

    def set_style(self, **fields: Any) -> Self:
        """Assign fields of every Shape below: `set_style(draw_mode="wireframe")`."""
        checked = Shape.__new__(Shape)._validated(fields)
        for shape in self.shapes():
            shape._commit(checked)
        return self

    def __getitem__(self, name: str) -> Any:
        if name not in self._children:
            hint = suggestion(name, self._children) if isinstance(name, str) else ""
            raise KeyError(f"{describe(self)} has no child named {name!r}{hint}")
        return self._children[name]

    def __contains__(self, child: object) -> bool:
        if isinstance(child, Node):
            return self._children.get(child.name) is child
        return child in self._children

    def __iter__(self) -> Iterator[Any]:
        return iter(tuple(self._children.values()))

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
            for i, child in enumerate(reversed(tuple(node._below()))):
                fork, stem = ("├─ ", "│  ") if i else ("└─ ", "   ")
                stack.append((child, trunk + fork, trunk + stem))
        return "\n".join(lines + ["… (tree() gives it all)"] * bool(stack))

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        children, self._children = tuple(self), {}
        self._attach(children)

    def _names(self, path: str) -> tuple[str, ...]:
        return (path,) if path in self else tuple(path.split("/"))

    def _below(self) -> Iterable[Node]:
        return self._children.values()

    def _attach(self, children: Sequence[Node]) -> None:
        added: dict[str, Node] = {}
        for child in children:
            if not isinstance(child, Node):
                hint = "; wrap it in a Shape" if hasattr(child, "mesh") else ""
                raise TypeError(f"{describe(self)} holds nodes, not a {type(child).__name__}{hint}")
            if (clash := added.get(child.name) or self._children.get(child.name)) is not None:
                remedy = "put it in a Group to place it twice" if clash is child else "rename one"
                raise ValueError(
                    f"{describe(self)} already has a child named {child.name!r}; {remedy}"
                )
            added[child.name] = child
        this = weakref.ref(self)
        for child in children:
            # Pruning at powers of two keeps a node with many parents cheap to add.
            if not (count := len(child._parents)) & (count - 1):
                child._parents = [ref for ref in child._parents if ref() is not None]
            child._parents.append(this)
        self._children.update(added)

    def _check_name(self, child: Node, name: str) -> None:
        if self._children.get(name, child) is not child:
            raise FieldError(f"{describe(self)} already has a child named {name!r}")

    def _reindex(self) -> None:
        self._children = {child.name: child for child in self}

    def _copy(self, copies: dict[int, Any]) -> Self:
        twin = super()._copy(copies)
        twin._children = {}
        twin._attach([copies.get(id(child)) or child._copy(copies) for child in self])
        return twin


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

    ambient = Field((0.2, 0.2, 0.2), values.color, "Light that reaches everything.")
    background = Field(None, values.optional(values.color), "None picks one to suit the model.")
    headlight = Field(
        "auto",
        values.choice("auto", True, False),
        'A light from the eye; "auto" has it on only when no other light is.',
    )
    local_viewer = Field(True, values.flag, "False takes highlights as seen from far down +Z.")
    notes = Field((), _notes, "What a loader skipped or repaired.")
    files = Field((), _paths, "The model file and its side files, which no output may replace.")


class Setting(Scene):
    """A Scene that shows a node where it is in the world, without becoming its parent."""

    def __init__(self, node: Node, *others: Node, **fields: Any) -> None:
        super().__init__(*others, name="scene", **fields)
        self._guest = node
        self._children[node.name] = node
        self._follow()
        changes.listen(self._note)

    def _note(self, source: object, names: Collection[str]) -> None:
        if source is self._guest:
            if "name" in names:
                self._reindex()
        elif source in self._lineage_of_guest or (
            "children" in names
            and source is not self
            and any(source in node.parents for node in self._lineage_of_guest)
        ):
            self._follow()

    def _follow(self) -> None:
        self._lineage_of_guest = self._guest._lineage()
        with suppress(ValueError):  # it is in several places, so it shows in none of them
            if ((matrix := self._guest._parent_matrix()) != self.local_matrix).any():
                self.local_matrix = matrix
