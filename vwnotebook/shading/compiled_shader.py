"""A shader's compiled program together with its uniforms, ready to run."""

import itertools
import weakref
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

import numpy as np

from ..fields.field import describe
from ..geometry.labels import is_numeric
from ..geometry.mesh import Mesh
from ..geometry.named_arrays import is_per_face
from ..glsl.errors import GlslError
from ..glsl.host_inputs import MISSING_ATTRIBUTE
from ..glsl.program import Program, compile_program
from ..glsl.tree import Value
from ..glsl.watch import Watch
from ..transforms import Array
from .uniform_values import (
    UserUniforms,
    bind_uniforms,
    infer_uniform_types,
    leaf_values,
    snapshot_textures,
)

# The error pattern is magenta and black stripes, for a shader that has never had code that works.
_ERROR_PATTERN_CODE = """void main() {
  bool isOdd = fract((gl_FragCoord.x + gl_FragCoord.y + 0.5) / 16.0) < 0.5;
  fragColor = isOdd ? vec4(1.0, 0.0, 1.0, 1.0) : vec4(0.0, 0.0, 0.0, 1.0);
}"""
_MAX_UNIFORMS_IN_NOTE = 8
_DEFAULT_ATTRIBUTE = np.array([0, 0, 0, 1], np.float32)
_program_ids = itertools.count()

# The Shader class is in a higher layer, so a reference to one cannot name its type.
_ShaderRef = weakref.ref[Any]


class ShaderSource(Protocol):
    """The fields of a `Shader` that compiling reads."""

    @property
    def fragment(self) -> str:
        """The code of the fragment shader."""

    @property
    def vertex(self) -> str | None:
        """The code of the vertex shader, or None for the default."""

    @property
    def uniforms(self) -> UserUniforms:
        """The values of the uniforms."""

    @property
    def watch(self) -> Watch | None:
        """The variable that is drawn in place of the colour, if any."""


class _Geometry(Protocol):
    """The part of a geometry that vertex attributes are read from."""

    @property
    def mesh(self) -> Mesh:
        """The geometry as a mesh."""


class _Shape(Protocol):
    """The part of a `Shape` that vertex attributes are read from."""

    @property
    def geometry(self) -> _Geometry:
        """The geometry that the shape draws."""


@dataclass(eq=False)
class CompiledShader:
    """One version of a Shader: a program that compiled, and the values of its uniforms."""

    program: Program
    uniforms: dict[str, Value]
    """The value of each uniform by its name, in the form that the interpreter reads."""
    code: dict[str, str]
    """The user's code for "fragment" and "vertex". The error pattern's fragment code is ""."""
    shader: _ShaderRef
    """A weak reference to the Shader."""
    unset: tuple[str, ...] = ()
    """The uniforms that the code reads, but which have no value."""
    previous: "CompiledShader | None" = None
    """The last version that compiled and had a different program."""
    serial: int = field(default_factory=_program_ids.__next__)
    """An ID that is new whenever the program changes, but not when only uniform values do."""
    errors: tuple[str, ...] = ()
    """In a snapshot, the errors that keep the Shader's present code from being drawn."""
    original: "CompiledShader | None" = None
    """In a snapshot, the version that was copied."""

    @property
    def fallback(self) -> "CompiledShader":
        """The version to draw if this one fails as it runs: the previous, or the error pattern."""
        if self.previous is not None:
            return self.previous
        return _compile_error_pattern(self.shader)

    @property
    def samplers(self) -> list[Value]:
        """The textures among its uniforms, including those in structures and arrays."""
        declarations = {}
        for stage in self.program.stages:
            declarations.update(stage.user_variables("uniform"))
        return [
            leaf
            for name, value in self.uniforms.items()
            if declarations[name].type.has_sampler
            for leaf in leaf_values(value)
            if leaf is not None and not isinstance(leaf, np.ndarray)
        ]

    @property
    def unset_note(self) -> str:
        """A note that names the uniforms that are read with no value, or "" if there are none."""
        if not self.unset:
            return ""
        names = ", ".join(self.unset[:_MAX_UNIFORMS_IN_NOTE])
        if len(self.unset) > _MAX_UNIFORMS_IN_NOTE:
            names += f" and {len(self.unset) - _MAX_UNIFORMS_IN_NOTE} more"
        if len(self.unset) == 1:
            return f"The uniform {names} has no value, so it reads as 0. Set it in shader.uniforms."
        advice = "Set them in shader.uniforms."
        return f"The uniforms {names} have no values, so they read as 0. {advice}"

    def snapshot(self) -> "CompiledShader":
        """Return a snapshot for one picture, with the textures and errors as they are now."""
        shader = self.shader()
        errors = () if shader is None else shader.errors
        return replace(
            self, uniforms=snapshot_textures(self.uniforms), errors=errors, original=self
        )

    def attribute_arrays(self, shape: _Shape) -> list[Array | None]:
        """Return the array in `mesh.data` for each attribute, or None if it has none per vertex."""
        mesh = shape.geometry.mesh
        arrays = []
        for name in self.program.attributes:
            array = mesh.data.get(name)
            is_per_vertex = (
                array is not None and is_numeric(array) and not is_per_face(name, array, mesh)
            )
            arrays.append(array if is_per_vertex else None)
        return arrays

    def attribute_tables(self, shape: _Shape) -> list[Array]:
        """Return each attribute as a (vertices, 4) table, filled out with (0, 0, 0, 1).

        If the mesh lacks an attribute that has a built-in fallback, its w is `MISSING_ATTRIBUTE`.
        """
        vertex_count = len(shape.geometry.mesh.positions)
        tables = []
        for array, fallback_name in zip(
            self.attribute_arrays(shape), self.program.attribute_fallbacks
        ):
            table = np.tile(_DEFAULT_ATTRIBUTE, (vertex_count, 1))
            if array is not None:
                columns = array.reshape(vertex_count, -1)[:, :4]
                table[:, : columns.shape[1]] = columns
            elif fallback_name:
                table[:, 3] = MISSING_ATTRIBUTE
            tables.append(table)
        return tables

    def missing_attribute_note(self, shape: _Shape) -> str:
        """Return a note about the first attribute that reads as zero on a shape, or else ""."""
        program = self.program
        for name, array, fallback_name in zip(
            program.attributes, self.attribute_arrays(shape), program.attribute_fallbacks
        ):
            if array is None and not _has_fallback_data(shape.geometry.mesh, fallback_name):
                cause = f"{describe(shape)} has no mesh.data[{name!r}] for each vertex"
                return f"{cause}, so its shader reads zeros."
        return ""


def _has_fallback_data(mesh: Mesh, fallback_name: str | None) -> bool:
    """Return whether a mesh has values for the built-in variable that replaces an attribute."""
    if fallback_name == "uv":
        return mesh.uvs is not None
    if fallback_name == "color":
        return mesh.colors is not None
    return fallback_name is not None


def recompile(
    shader: ShaderSource, before: CompiledShader | None
) -> tuple[CompiledShader, tuple[str, ...]]:
    """Compile a shader as it now is, and return the version to draw and the error messages.

    `before` is the version that was drawn until now. It is still drawn if there is an error.
    """
    code = {"fragment": shader.fragment, "vertex": shader.vertex or ""}
    try:
        compiled = _compile(shader, code)
    except GlslError as error:
        if before is None:
            before = _compile_error_pattern(weakref.ref(shader))
        return before, (error.message(code[error.stage]),)

    if before is not None:
        if before.program is compiled.program:  # Only the values of uniforms have changed.
            compiled.previous = before.previous
            compiled.serial = before.serial
        else:
            compiled.previous = replace(before, previous=None)
    return compiled, ()


def _compile(shader: ShaderSource, code: dict[str, str]) -> CompiledShader:
    """Compile a shader's program and bind its uniforms. A mistake raises a GlslError."""
    uniform_types = infer_uniform_types(shader.uniforms)
    program = compile_program(shader.fragment, shader.vertex, uniform_types, shader.watch)

    uniforms: dict[str, Value] = {}
    unset_paths = []
    for stage in program.stages:
        stage_uniforms, stage_unset_paths = bind_uniforms(shader.uniforms, stage)
        uniforms |= stage_uniforms
        unset_paths += stage_unset_paths
    distinct_unset_paths = tuple(dict.fromkeys(unset_paths))
    return CompiledShader(program, uniforms, code, weakref.ref(shader), distinct_unset_paths)


def _compile_error_pattern(shader: _ShaderRef) -> CompiledShader:
    """Return a version of a Shader that draws stripes, to show that its code does not work."""
    program = compile_program(_ERROR_PATTERN_CODE, vertex_code=None, uniforms=())
    return CompiledShader(program, uniforms={}, code={"fragment": ""}, shader=shader)
