"""The encoding of captions and lines of text, as js/src/scene/caption.ts declares them."""

from collections.abc import Iterable

from ...scene.graph.captions import Caption
from ...typesetting.layout import has_formula, typeset
from .protocol import State


def encode_caption(caption: Caption) -> State:
    """Return a caption as the browser's `Caption`."""
    state = caption._asdict()
    state["lines"] = [encode_line(line) for line in state.pop("text").split("\n")]
    return state


def encode_formulas(texts: Iterable[str]) -> State:
    """Return the browser's `Formulas`: each of these lines that has TeX, laid out, by its text."""
    return {text: encode_line(text) for text in texts if has_formula(text)}


def encode_line(text: str) -> list[str | State]:
    """Return one line of text, which may have TeX in it, as the browser's `Line`."""
    return [
        part
        if isinstance(part, str)
        else {"width": part.width, "runs": [run._asdict() for run in part.runs]}
        for part in typeset(text)
    ]
