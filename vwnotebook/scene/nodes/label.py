"""`Label`, a node that writes text over the picture."""

from __future__ import annotations

from numpy.typing import ArrayLike

from ...fields import values
from ...fields.controls import CONTROL_ON_REQUEST, Control, position_slider_range
from ...fields.field import Derived, Field, FieldError, describe
from ...fields.live import without_none
from ...fields.values import FieldValues, UserValue
from ..graph.captions import FONT_SIZE, SIDES, Caption, LabelText
from ..graph.drawable import Drawable
from .node import Node

_MAX_TEXT_LENGTH = 1000
_MAX_REPR_LENGTH = 40


class Label(Node):
    """Text that faces the viewer at a fixed size, in front of all: `Label("A", (0, 1, 0))`."""

    text = Field(
        "",
        LabelText(_MAX_TEXT_LENGTH),
        "The text to show, or a number. It may have several lines, and simple TeX between dollar "
        "signs.",
    )
    position = Derived(
        None,
        values.location,
        "The point that is labelled, in the parent's space. It is the same as `translation`.",
        Control(position_slider_range(2)),
    )
    color = Field(
        None,
        values.Optional(values.color),
        "The text's colour. None picks one that stands out from the background.",
        CONTROL_ON_REQUEST,
    )
    size = Field(FONT_SIZE, values.Between(4, 200), "The font size, in pixels.", Control((6, 48)))
    side = Field(
        "center",
        values.Choice(*SIDES),
        "The side of its position on which the text stands, in the picture.",
        CONTROL_ON_REQUEST,
    )

    def __init__(
        self, text: str | float, position: ArrayLike | None = None, **fields: UserValue
    ) -> None:
        super().__init__(text=text, **without_none(position=position), **fields)

    def drawable(self) -> Drawable:
        """Return a Drawable with the text as a caption at this node's origin."""
        caption = Caption(self.text, color=self.color, size=self.size, side=SIDES[self.side])
        return Drawable(captions=(caption,))

    def __repr__(self) -> str:
        return f"{describe(self)}: {self.text[:_MAX_REPR_LENGTH]!r}"

    def _derive(self, name: str) -> object:
        return super()._derive(_stored_name(name))

    def _store(self, fields: FieldValues) -> None:
        """Store `position` as `translation`, and refuse to make the label draggable."""
        if fields.get("draggable"):
            raise FieldError(f"{describe(self)} cannot be dragged; group it with a shape")
        super()._store({_stored_name(name): value for name, value in fields.items()})


def _stored_name(name: str) -> str:
    """Return "translation" for "position", which is its alias, and any other name unchanged."""
    return "translation" if name == "position" else name
