"""What is known at one point of a shader, as it is checked."""

import difflib
from collections import ChainMap
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..errors import GlslError
from ..parse import Tree
from ..preprocess import Source
from ..tree import Function, Place, Variable
from ..types import TYPES, VOID, Type

Symbol = Variable | Type | list[Function]
_RESERVED_WORDS = """
coherent volatile restrict readonly writeonly resource atomic_uint noperspective patch sample
subroutine common partition active asm class union enum typedef template this goto inline noinline
public static extern external interface long short double half fixed unsigned superp input output
hvec2 hvec3 hvec4 dvec2 dvec3 dvec4 fvec2 fvec3 fvec4 sampler3DRect filter sizeof cast namespace
using sampler2DRect sampler2DRectShadow isampler2DRect usampler2DRect true false sampler1DShadow
sampler1DArrayShadow
"""
RESERVED = frozenset(_RESERVED_WORDS.split()) | {
    f"{kind}{form}"
    for kind in ("sampler", "isampler", "usampler", "image", "iimage", "uimage")
    for form in ("1D", "1DArray", "Buffer", "2DMS", "2DMSArray", "2D", "3D", "Cube", "2DArray")
}


class Context:
    """The names in scope. Those of the user's own hide any of ours."""

    def __init__(
        self, source: Source, stage: str, outer: dict[str, Symbol], *, is_ours: bool
    ) -> None:
        self.source, self.stage, self.is_ours = source, stage, is_ours
        self.globals: dict[str, Symbol] = {}
        self.scopes = ChainMap(self.globals, outer)
        self.top = self.function = Function("", VOID, [], ())
        """The one that is being checked; `top` stands for what is outside all."""
        self.edits: list[tuple[int, int, str]] = []
        """Changes to the text that make it fit to follow our own in a browser."""
        self.writes: list[Variable] = []
        """Each variable that is assigned, in order."""

    @property
    def is_global(self) -> bool:
        """Whether this is outside all functions."""
        return self.scopes.maps[0] is self.globals

    @contextmanager
    def scope(self) -> Iterator[None]:
        """Around a block."""
        self.scopes = self.scopes.new_child()
        yield
        self.scopes = self.scopes.parents

    def place(self, at: Tree) -> Place:
        """Of a token or tree. Our own lines have none."""
        return (0, 0) if self.is_ours else self.source.place(span(at)[0])

    def text(self, at: Tree) -> str:
        """As it is written."""
        start, end = span(at)
        return " ".join(self.source.text[start:end].split())

    def fail(self, at: Tree, cause: str) -> GlslError:
        """An error there."""
        return GlslError(cause, *self.source.place(span(at)[0]))

    def check_name(self, name: Any) -> None:
        """Refuse one that nothing may be given."""
        if name in RESERVED or name in TYPES:
            raise self.fail(name, f"{name} is a reserved word; choose another name")
        if not self.is_ours and (
            name.startswith(("gl_", "webgl_", "_webgl_")) or "__" in name or len(name) > 1000
        ):
            raise self.fail(name, "names with __, or that start with gl_ or webgl_, are reserved")

    def declare(self, name: Any, symbol: Symbol) -> None:
        """In the innermost scope."""
        self.check_name(name)
        if name in self.scopes.maps[0]:
            raise self.fail(name, f"{name} is already declared")
        self.scopes[str(name)] = symbol
        self.find(name)

    def find(self, name: Any) -> Symbol:
        """What a name means here. The user's names get a prefix, so that none is ours."""
        if name in TYPES:
            return TYPES[name]
        if (symbol := self.scopes.get(name)) is None:
            known = [n for n in (*self.scopes, *TYPES) if not n.startswith("vw_")]
            close = [n for n in known if n.lower() == name.lower()] or difflib.get_close_matches(
                name, known, 1, 0.7
            )
            hint = f"; did you mean {close[0]}?" if close else ""
            hint = "; give it among the uniforms" if name.startswith("iChannel") else hint
            raise self.fail(name, f"{name} is not declared{hint}")
        first = symbol[0] if symbol and isinstance(symbol, list) else symbol
        is_uniform = isinstance(symbol, Variable) and symbol.storage == "uniform"
        if (is_uniform or self.scopes.maps[-1].get(name) is not symbol) and not getattr(
            symbol, "is_ours", 0
        ):
            self.replace(name, browsers_name(name))
        elif (meant := getattr(first, "name", name)) != name:
            self.replace(name, meant)
        return symbol

    def replace(self, at: Tree, text: str) -> None:
        """In the text for browsers. What was to change within it no longer does."""
        start, end = span(at)
        while self.edits and self.edits[-1][0] >= start and self.edits[-1][1] <= end:
            self.edits.pop()
        self.edits.append((start, end, text))


def browsers_name(name: str) -> str:
    """What a name of the user's becomes."""
    return f"u0{name}" if name.startswith("_") else f"u_{name}"


def span(at: Tree) -> tuple[int, int]:
    """Where a token or tree starts and ends."""
    own: Any = getattr(at, "meta", at)
    return own.start_pos, own.end_pos
