"""A user's two stages, checked, linked, and made fit for a browser."""

import functools
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from . import provided
from .check.spelling import browsers_name
from .errors import GlslError
from .preprocess import Source, preprocess
from .stage import Stage, Uniforms
from .tree import Variable
from .types import DTYPES, watchable

Watch = tuple[str, int | None]
MAX_DATA = 8
MAX_VARYING_NUMBERS = 128
_SHADERTOYS = "void main() { mainImage(gl_FragColor, gl_FragCoord.xy); gl_FragColor.a = 1.0; }"
_WHOLE_PICTURE = "gl_Position = vec4(2.0 * uv - 1.0, 0.9999, 1.0);"
_SURFACE_POSITION = "(uv - 0.5) * vec2(resolution.x / resolution.y, 1.0)"
_OF_SURFACE = (
    *("vPosition", "vNormal", "vObjectPosition", "vUv", "vColor", "surfaceNormal"),
    *("material", "map", "lights", "gl_FrontFacing", "gl_PointCoord"),
)


@dataclass(eq=False)
class Program:
    """With no `vertex` stage, the standard one will do."""

    fragment: Stage
    vertex: Stage | None
    fills_picture: bool
    moves_vertices: bool
    """Whether it has a vertex shader of the user's that may assign `gl_Position`."""
    outputs: dict[str, Variable]
    """The vertex stage's output for each of the fragment stage's inputs, by the input's name."""

    @property
    def stages(self) -> list[Stage]:
        """Those that it has."""
        return [self.fragment, self.vertex] if self.vertex else [self.fragment]

    @property
    def attributes(self) -> list[str]:
        """The names in `mesh.data` that it reads."""
        return [name.removeprefix("vw_") for name in (self.vertex.own("in") if self.vertex else ())]

    @property
    def stand_ins(self) -> list[str | None]:
        """For each of the `attributes`, the name of ours that is read if a mesh lacks that data."""
        inputs = self.vertex.own("in").values() if self.vertex else ()
        return [provided.stand_in(variable) for variable in inputs]

    def uses(self, *things: str) -> bool:
        """Whether either stage does."""
        return any(stage.uses(*things) for stage in self.stages)

    @functools.cached_property
    def for_browser(self) -> dict[str, str]:
        """The text of each stage."""
        texts = {stage.name: stage.for_browser() for stage in self.stages}
        # WebGL links by name alone, so a pair that is linked by location is given one name.
        for name, output in self.outputs.items():
            if name != output.name:
                for stage, own in ("fragment", name), ("vertex", output.name):
                    macro = f"#define {browsers_name(own)} vw_location{output.location}"
                    texts[stage] = f"{macro}\n{texts[stage]}"
        return texts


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
            if not re.search(r"mainImage\s*\(\s*(in)?out\b[^,]*vec4", second.source.text):
                raise GlslError("write void mainImage(out vec4 fragColor, in vec2 fragCoord)")
            second = Stage.of("fragment", second.source.followed_by(_SHADERTOYS), uniforms)
        if not second.entry:
            raise GlslError("it needs a void main()")
        if watch:
            second = Stage.of("fragment", _watching(second, *watch), uniforms, "vw_watch")
    has_own_vertex = vertex is not None
    vertex = _standard_vertex(second, fills_picture) if vertex is None else vertex
    with blaming("vertex"):
        first = None if vertex is None else _vertex_stage(vertex, uniforms)
    with blaming("fragment"):
        outputs = _link(first, second)
    moves_vertices = has_own_vertex and first is not None and first.uses("gl_Position")
    return Program(second, first, fills_picture, moves_vertices, outputs)


def _vertex_stage(code: str, uniforms: Uniforms) -> Stage:
    stage = Stage.of("vertex", preprocess(code), uniforms)
    if not stage.entry:
        raise GlslError("it needs a void main()")
    inputs, outputs = stage.own("in").values(), list(stage.own("out").values())
    for variable in inputs:
        if len(variable.type.shape) > 1 or len(inputs) > MAX_DATA:
            cause = f"up to {MAX_DATA} numbers or vectors can come from mesh.data"
            raise GlslError(cause, *variable.place)
    if sum(variable.type.size for variable in outputs) > MAX_VARYING_NUMBERS:
        cause = f"its outputs may hold up to {MAX_VARYING_NUMBERS} numbers in all"
        raise GlslError(cause, *outputs[-1].place)
    return stage


def _standard_vertex(fragment: Stage, fills_picture: bool) -> str | None:
    """One that passes on `mesh.data` to the inputs of the same names."""
    declared, statements = [], []
    for variable in filter(fragment.uses, fragment.own("in").values()):
        name, type = variable.name, variable.type
        if name == "gl_TexCoord":
            statements.append("gl_TexCoord[0] = gl_MultiTexCoord0;")
        elif (name, type.name) == ("surfacePosition", "vec2"):  # GLSL Sandbox's
            declared.append(f"out {type} {name};")
            statements.append(f"{name} = {_SURFACE_POSITION};")
        elif type.base in DTYPES and len(type.shape) < 2:
            flat = "flat " if variable.is_flat else ""
            declared.append(f"in {type} vw_{name}; {flat}out {type} {name};")
            statements.append(f"{name} = vw_{name};")
    if fills_picture:
        statements.append(_WHOLE_PICTURE)
    elif _is_for_a_canvas(fragment):
        declared.append(f"in vec4 vw_{provided.CLIP_POSITION};")
        statements.append(f"gl_Position = vw_{provided.CLIP_POSITION};")
    if not statements:
        return None
    return f"{' '.join(declared)} void main() {{ {' '.join(statements)} }}"


def _is_for_a_canvas(fragment: Stage) -> bool:
    """Whether it is written as for The Book of Shaders or GLSL Sandbox, with no surface in mind."""
    inputs = [name for name, variable in fragment.own("in").items() if fragment.uses(variable)]
    if fragment.uses(*_OF_SURFACE) or any(name != "surfacePosition" for name in inputs):
        return False
    declares_size = not fragment.checked.globals.keys().isdisjoint(provided.RESOLUTIONS)
    return bool(inputs) or (declares_size and fragment.uses("gl_FragCoord"))


def _link(vertex: Stage | None, fragment: Stage) -> dict[str, Variable]:
    """Check that the stages fit, and return the vertex stage's output for each input."""
    uniforms, outputs = (vertex.own("uniform"), vertex.own("out")) if vertex else ({}, {})
    for name, variable in fragment.own("uniform").items():
        if name in uniforms:
            _check_same(variable, uniforms[name])
    by_location = {own.location: own for own in outputs.values() if own.location is not None}
    linked = {}
    for name, variable in fragment.own("in").items():
        output = outputs.get(name)
        if variable.location is not None:
            output = by_location.get(variable.location, output)
        if output:
            _check_same(variable, output)
            linked[name] = output
        elif fragment.uses(variable):
            cause = f"the vertex shader has no out {variable.type} {name}"
            raise GlslError(cause, *variable.place)
    return linked


def _check_same(variable: Variable, other: Variable) -> None:
    if (other.type.name, other.is_flat) != (variable.type.name, variable.is_flat):
        cause = f"in the vertex shader, {other.name} is {other.type}"
        if other.is_flat != variable.is_flat:
            cause += ", and flat" if other.is_flat else ", and not flat"
        raise GlslError(cause, *variable.place)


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
        "void vw_watch() { main(); gl_FragColor = vw_painted(); }"
    )
