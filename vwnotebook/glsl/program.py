"""A user's two stages, checked, linked, and made fit for a browser."""

import functools
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from .check.context import Symbol, browsers_name
from .check.declarations import declaration
from .check.statements import Checked, check
from .errors import GlslError
from .preprocess import Source, preprocess
from .run.builtins import BUILT_INS
from .tree import Function, Variable
from .types import DTYPES, Type, watchable

Uniforms = tuple[tuple[str, Type], ...]
Watch = tuple[str, int | None]
MOST_DATA = 8
_SHADERTOYS = "void main() { mainImage(fragColor, gl_FragCoord.xy); fragColor.a = 1.0; }"
_OWN_DEPTH = "gl_FragDepth = gl_FragCoord.z;"
_WHOLE_PICTURE = "gl_Position = vec4(2.0 * uv - 1.0, 0.9999, 1.0);"


@functools.cache
def _ours(stage: str) -> dict[str, Symbol]:
    files = (
        Path(__file__).with_name("declared") / f"{name}.glsl"
        for name in ("records", "names", "shared")
    )
    text = "\n".join([f"#define VW_{stage.upper()}", *(file.read_text("utf-8") for file in files)])
    built_in: dict[str, Symbol] = {**BUILT_INS, "texture2D": BUILT_INS["texture"]}
    names = built_in | check(preprocess(text), stage, built_in, is_ours=True).globals
    return names | ({"gl_FragColor": names["fragColor"]} if stage == "fragment" else {})


@dataclass(eq=False)
class Stage:
    """The vertex or the fragment shader."""

    name: str
    source: Source
    checked: Checked
    given: dict[str, Variable]
    """The uniforms that were declared for it."""
    entry: Function | None

    @classmethod
    def of(cls, name: str, source: Source, uniforms: Uniforms, entry: str = "main") -> "Stage":
        """Raises a GlslError."""
        given = {own: Variable(own, type, "uniform") for own, type in uniforms}
        checked = check(source, name, _ours(name) | given)
        found = checked.globals.get(entry)
        return cls(
            name,
            source,
            checked,
            given,
            found[0] if isinstance(found, list) and found[0].body else None,
        )

    def ours(self, name: str) -> Variable:
        """One of the variables that every shader has."""
        variable = _ours(self.name)[name]
        assert isinstance(variable, Variable)
        return variable

    def own(self, storage: str) -> dict[str, Variable]:
        """The user's uniforms, inputs or outputs."""
        symbols = self.given | self.checked.globals
        return {
            n: v
            for n, v in symbols.items()
            if isinstance(v, Variable) and v.storage == storage and not v.is_ours
        }

    def uses(self, *things: str | Variable) -> bool:
        """Whether running it may meet any of these: variables, our names, or `Function.uses`."""
        named = {_ours(self.name).get(thing) for thing in things if isinstance(thing, str)}
        return bool(self.entry) and any(used in things or used in named for used in self.entry.uses)  # type: ignore[union-attr]

    def for_browser(self) -> str:
        """Its text, with no name that could be ours, and with the `vw_main` that ours calls."""
        assert self.entry is not None
        declared = [
            declaration(v) for name, v in self.given.items() if name not in self.checked.globals
        ]
        inputs = self.own("in").values() if self.name == "vertex" else ()
        filled = [
            f"{browsers_name(v.name)} = {v.type}(vw_datum({i}));" for i, v in enumerate(inputs)
        ]
        text = self.source.edited(self.checked.edits).text
        body = " ".join([*filled, f"{browsers_name(self.entry.name)}();"])
        if self.uses("gl_FragDepth"):  # a shadow is that of the triangles themselves
            body = f"{_OWN_DEPTH} {body}\n#ifdef VW_CASTING\n{_OWN_DEPTH}\n#endif\n"
        return f"{' '.join(declared)}{text}\nvoid vw_main() {{ {body} }}"


@dataclass(eq=False)
class Program:
    """With no `vertex` stage, the standard one will do."""

    fragment: Stage
    vertex: Stage | None
    fills_picture: bool

    @property
    def stages(self) -> list[Stage]:
        """Those that it has."""
        return [self.fragment, self.vertex] if self.vertex else [self.fragment]

    @property
    def attributes(self) -> list[str]:
        """The names in `mesh.data` that it reads."""
        return [name.removeprefix("vw_") for name in (self.vertex.own("in") if self.vertex else ())]

    def uses(self, *things: str) -> bool:
        """Whether either stage does."""
        return any(stage.uses(*things) for stage in self.stages)

    @functools.cached_property
    def for_browser(self) -> dict[str, str]:
        """The text of each stage."""
        return {stage.name: stage.for_browser() for stage in self.stages}


@contextmanager
def blaming(stage: str) -> Iterator[None]:
    """Errors inside are of this stage."""
    try:
        yield
    except GlslError as error:
        error.stage = error.stage or stage
        raise
    except RecursionError:
        raise GlslError("it is nested too deeply, or has too long a formula", stage=stage) from None


@functools.lru_cache(32)
def compile_functions(fragment: str, uniforms: Uniforms) -> Stage:
    """A fragment shader as it is, which need have no `main`."""
    with blaming("fragment"):
        return Stage.of("fragment", preprocess(fragment), uniforms)


@functools.lru_cache(32)
def compile_program(
    fragment: str, vertex: str | None, uniforms: Uniforms, watch: Watch | None = None
) -> Program:
    """Raises a GlslError at the first mistake."""
    second = compile_functions(fragment, uniforms)
    with blaming("fragment"):
        if fills_picture := not second.entry and "mainImage" in second.checked.globals:
            if not re.search(r"mainImage\s*\(\s*out\b[^,]*vec4", second.source.text):
                raise GlslError("write void mainImage(out vec4 fragColor, in vec2 fragCoord)")
            second = Stage.of("fragment", second.source.followed_by(_SHADERTOYS), uniforms)
        if not second.entry:
            raise GlslError("it needs a void main()")
        if watch:
            second = Stage.of("fragment", _watching(second, *watch), uniforms, "vw_watch")
    vertex = _standard_vertex(second, fills_picture) if vertex is None else vertex
    with blaming("vertex"):
        first = None if vertex is None else Stage.of("vertex", preprocess(vertex), uniforms)
        if first and not first.entry:
            raise GlslError("it needs a void main()")
        for variable in first.own("in").values() if first else ():
            if len(variable.type.shape) > 1 or len(first.own("in")) > MOST_DATA:  # type: ignore[union-attr]
                raise GlslError(
                    f"up to {MOST_DATA} numbers or vectors can come from mesh.data", *variable.place
                )
    with blaming("fragment"):
        _link(first, second)
    return Program(second, first, fills_picture)


def _standard_vertex(fragment: Stage, fills_picture: bool) -> str | None:
    """One that passes on `mesh.data` to the inputs of the same names."""
    inputs = [
        v
        for v in fragment.own("in").values()
        if v.type.base in DTYPES and len(v.type.shape) < 2 and fragment.uses(v)
    ]
    if not (inputs or fills_picture):
        return None
    declared = (
        f"in {v.type} vw_{v.name}; {'flat ' * v.is_flat}out {v.type} {v.name};" for v in inputs
    )
    passed = " ".join(f"{v.name} = vw_{v.name};" for v in inputs)
    return f"{' '.join(declared)} void main() {{ {_WHOLE_PICTURE * fills_picture} {passed} }}"


def _link(vertex: Stage | None, fragment: Stage) -> None:
    for storage, theirs in ("in", "out"), ("uniform", "uniform"):
        others = vertex.own(theirs) if vertex else {}
        for name, variable in fragment.own(storage).items():
            if (other := others.get(name)) and (other.type.name, other.is_flat) != (
                variable.type.name,
                variable.is_flat,
            ):
                raise GlslError(
                    f"in the vertex shader, {name} is {other.type}"
                    + (", and flat" if other.is_flat else ", and not flat")
                    * (other.is_flat != variable.is_flat),
                    *variable.place,
                )
            if not other and storage == "in" and fragment.uses(variable):
                raise GlslError(
                    f"the vertex shader has no out {variable.type} {name}", *variable.place
                )


def _watching(stage: Stage, name: str, line: int | None) -> Source:
    """The shader, changed to show a variable as it last was after a line, or after any."""
    sites = {
        (s.start, s.end): s
        for s in stage.checked.sites
        if s.variable.name == name and line in (None, s.line) and s.line
    }
    edits: list[tuple[int, int, str]] = []
    for variable, _, start, end, kind in sites.values():
        if watchable(type := variable.type):
            color = {1: f"vw_ramp(float({name}))", 2: f"vec3({name}, 0.0)"}.get(
                type.size, f"vec3({name})"
            )
            paint = f" vw_watched = {color};"
            around = {
                "variables": ("", paint),
                "simple": ("{", paint + "}"),
                "body": ("{" + paint, "}"),
            }
            edits += zip((start, end), (start, end), around[kind])
    if not edits:
        raise GlslError(
            f"no number or vector named {name} is assigned"
            + f" on line {line}" * bool(line)
            + ", so it cannot be watched"
        )
    return stage.source.edited(edits).followed_by(
        "void vw_watch() { main(); fragColor = vw_painted(); }"
    )
