"""Words at a point."""

from typing import Any

from numpy.typing import ArrayLike

from ...fields import values
from ...fields.controls import ON_REQUEST, Control, around
from ...fields.field import Derived, Field, FieldError, describe
from ...fields.live import given
from ..graph.captions import FONT_SIZE, SIDES, Caption
from ..graph.drawable import Drawable
from .node import Node


class Label(Node):
    """Text that faces the viewer at a fixed size, in front of all: `Label("A", (0, 1, 0))`."""

    text = Field("", values.Words(1000), "A new line starts after each line break.")
    position = Derived(None, values.location, "Its `translation`.", Control(around(2)))
    color = Field(None, values.Optional(values.color), "None picks one that reads.", ON_REQUEST)
    size = Field(FONT_SIZE, values.Between(4, 200), "In pixels.", Control((6, 48)))
    side = Field("center", values.Choice(*SIDES), "Where it is from its position.", ON_REQUEST)

    def __init__(self, text: Any, position: ArrayLike | None = None, **fields: Any) -> None:
        super().__init__(text=text, **given(position=position), **fields)

    def drawable(self) -> Drawable:
        """Return that this node draws its text over the picture."""
        caption = Caption(self.text, (0, 0, 0), self.color, self.size, SIDES[self.side])
        return Drawable(captions=(caption,))

    def __repr__(self) -> str:
        return f"{describe(self)}: {self.text[:40]!r}"

    def _derive(self, name: str) -> Any:
        return super()._derive("translation" if name == "position" else name)

    def _store(self, fields: dict[str, Any]) -> None:
        if fields.get("draggable"):
            raise FieldError(f"{describe(self)} cannot be taken hold of; group it with a shape")
        fields = {"translation" if name == "position" else name: v for name, v in fields.items()}
        super()._store(fields)
