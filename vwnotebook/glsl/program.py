"""The compiler's entry point, which makes a linked program of a vertex and a fragment shader."""

import functools
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from . import host_inputs
from .check.emit import mangle_name
from .default_vertex import default_vertex_shader
from .errors import GlslError
from .linking import link_stages
from .preprocess import preprocess
from .stage import Stage, UniformTypes
from .tree import Variable
from .watch import WATCH_MAIN, Watch, instrument_for_watch

MAX_ATTRIBUTES = 8
MAX_VARYING_SCALARS = 128
_MAX_CACHED_SHADERS = 32
_NO_MAIN_MESSAGE = "the code needs a void main()"
_SHADERTOY_SIGNATURE = re.compile(r"mainImage\s*\(\s*(in)?out\b[^,]*vec4")
_SHADERTOY_MAIN = "void main() { mainImage(gl_FragColor, gl_FragCoord.xy); gl_FragColor.a = 1.0; }"


@dataclass(eq=False)
class Program:
    """A checked fragment stage, and the vertex stage that is linked to it."""

    fragment: Stage
    vertex: Stage | None
    """The vertex stage, or None if the renderer's standard one will do."""
    fills_picture: bool
    """Whether it is written as for Shadertoy, with a `mainImage` that covers the whole picture."""
    moves_vertices: bool
    """Whether it has a vertex shader of the user's that may assign `gl_Position`."""
    outputs: dict[str, Variable]
    """The vertex stage's output for each of the fragment stage's inputs, by the input's name."""

    @property
    def stages(self) -> list[Stage]:
        """The fragment stage, and then the vertex stage if there is one."""
        return [self.fragment, self.vertex] if self.vertex else [self.fragment]

    @property
    def attributes(self) -> list[str]:
        """The keys of `mesh.data` that the vertex stage reads."""
        # A generated vertex shader puts "vw_" before the names of its inputs.
        return [name.removeprefix("vw_") for name in self._vertex_inputs]

    @property
    def attribute_fallbacks(self) -> list[str | None]:
        """The built-in name that is read for each of the `attributes` if a mesh lacks that data."""
        return [
            host_inputs.attribute_fallback(variable) for variable in self._vertex_inputs.values()
        ]

    @property
    def _vertex_inputs(self) -> dict[str, Variable]:
        return self.vertex.user_variables("in") if self.vertex else {}

    def uses(self, *usages: str) -> bool:
        """Return whether either stage uses any of these built-in variables or features."""
        return any(stage.uses(*usages) for stage in self.stages)

    @functools.cached_property
    def browser_code(self) -> dict[str, str]:
        """The GLSL ES 3.00 that a browser gets for each stage, by the stage's name."""
        texts = {stage.name: stage.translate_for_browser() for stage in self.stages}
        # WebGL links by name alone, so a pair that is linked by location is given one name.
        for input_name, output in self.outputs.items():
            if input_name == output.name:
                continue
            for stage_name, name in (("fragment", input_name), ("vertex", output.name)):
                macro = f"#define {mangle_name(name)} vw_location{output.location}"
                texts[stage_name] = f"{macro}\n{texts[stage_name]}"
        return texts


@contextmanager
def errors_in_stage(stage_name: str) -> Iterator[None]:
    """Label errors in the `with` block with a stage, and make a GlslError of a RecursionError."""
    try:
        yield
    except GlslError as error:
        if not error.stage:
            error.stage = stage_name
        raise
    except RecursionError:
        cause = "the code is nested too deeply, or has too long a formula"
        raise GlslError(cause, stage=stage_name) from None


@functools.lru_cache(_MAX_CACHED_SHADERS)
def compile_functions(fragment_code: str, uniforms: UniformTypes) -> Stage:
    """Compile a fragment shader just as it is written. It need not have a `main`."""
    with errors_in_stage("fragment"):
        return Stage.compile("fragment", preprocess(fragment_code), uniforms)


@functools.lru_cache(_MAX_CACHED_SHADERS)
def compile_program(
    fragment_code: str, vertex_code: str | None, uniforms: UniformTypes, watch: Watch | None = None
) -> Program:
    """Compile and link both stages. The first mistake raises a GlslError.

    With no `vertex_code`, a vertex shader is generated if the fragment shader needs one. With
    `watch`, the program draws that variable in place of its colour.
    """
    fragment = compile_functions(fragment_code, uniforms)
    with errors_in_stage("fragment"):
        is_shadertoy = fragment.entry is None and "mainImage" in fragment.checked_shader.globals
        if is_shadertoy:
            fragment = _add_shadertoy_main(fragment, uniforms)
        if fragment.entry is None:
            raise GlslError(_NO_MAIN_MESSAGE)
        if watch:
            instrumented = instrument_for_watch(fragment, *watch)
            fragment = Stage.compile("fragment", instrumented, uniforms, WATCH_MAIN)

    has_user_vertex_code = vertex_code is not None
    if vertex_code is None:
        vertex_code = default_vertex_shader(fragment, is_shadertoy)
    with errors_in_stage("vertex"):
        vertex = None if vertex_code is None else _compile_vertex_stage(vertex_code, uniforms)

    with errors_in_stage("fragment"):
        outputs = link_stages(vertex, fragment)
    moves_vertices = has_user_vertex_code and vertex is not None and vertex.uses("gl_Position")
    return Program(fragment, vertex, is_shadertoy, moves_vertices, outputs)


def _add_shadertoy_main(fragment: Stage, uniforms: UniformTypes) -> Stage:
    """Compile a fragment shader again, with a `main` that calls its `mainImage`."""
    if not _SHADERTOY_SIGNATURE.search(fragment.source.text):
        raise GlslError("write void mainImage(out vec4 fragColor, in vec2 fragCoord)")
    return Stage.compile("fragment", fragment.source.with_appended(_SHADERTOY_MAIN), uniforms)


def _compile_vertex_stage(code: str, uniforms: UniformTypes) -> Stage:
    """Compile a vertex shader, and hold its inputs and outputs to their limits."""
    stage = Stage.compile("vertex", preprocess(code), uniforms)
    if stage.entry is None:
        raise GlslError(_NO_MAIN_MESSAGE)

    inputs = stage.user_variables("in").values()
    for variable in inputs:
        if variable.type.is_matrix or len(inputs) > MAX_ATTRIBUTES:
            cause = f"up to {MAX_ATTRIBUTES} numbers or vectors can come from mesh.data"
            raise GlslError(cause, *variable.position)

    outputs = list(stage.user_variables("out").values())
    if sum(variable.type.size for variable in outputs) > MAX_VARYING_SCALARS:
        cause = f"its outputs may hold up to {MAX_VARYING_SCALARS} numbers in all"
        raise GlslError(cause, *outputs[-1].position)
    return stage
