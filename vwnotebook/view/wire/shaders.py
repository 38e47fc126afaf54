"""The encoding of users' shaders for a browser, which gets only code that has been checked."""

from typing import TYPE_CHECKING

import numpy as np

from ...drawlist.draw_list import DrawList
from ...drawlist.notes import shapes_with_attributes
from ...geometry.mesh import mesh_data_of
from ...glsl.types import Type
from ...scene.materials.shader import Shader, compiled_or_fallback, reads_time
from ...scene.materials.texture import Texture
from ...scene.nodes.shape import Shape
from ...shading.sampling import FloatTexture
from ...transforms import Array
from ..object_ids import id_of
from .array_cache import ArrayCache
from .protocol import State
from .store import Resource

if TYPE_CHECKING:  # The GLSL compiler is loaded only when a scene has a shader.
    from ...glsl.tree import Value
    from ...shading.compiled_shader import CompiledShader


class ShaderWire:
    """An encoder of the shaders in one draw list, with their uniforms and vertex attributes.

    The browser refers to a shape or a resource (an array or an image) by its row in a table.
    """

    def __init__(self, draw_list: DrawList) -> None:
        self._draw_list = draw_list
        self._attribute_buffers = ArrayCache()

    def changed_state(self) -> State:
        """Return the state of every shader, and the row of each shape's attribute buffer.

        This also adds the shaders' textures and attribute buffers to the draw list's resources,
        so call it before those are read.
        """
        tables = self._draw_list.tables
        shaders: list[Shader | None] = tables["shaders"].objects

        buffer_by_shape = {
            shape: self._attribute_buffer(shape, compiled_shader)
            for shape, compiled_shader in shapes_with_attributes(tables)
        }
        self._attribute_buffers.evict_unused()
        buffers = list(buffer_by_shape.values())
        self._draw_list.hold_resources("shaders", [*_sampled_resources(shaders), *buffers])

        shape_rows = tables["shapes"].find(list(buffer_by_shape))
        buffer_rows = tables["resources"].find(buffers)
        return {
            "_shaders": [
                None if shader is None else self._encode_shader(shader) for shader in shaders
            ],
            "_data": dict(zip(shape_rows, buffer_rows)),
        }

    def _attribute_buffer(self, shape: Shape, compiled_shader: "CompiledShader") -> Array:
        """Return the (vertices, 4 * attributes) values that a shader reads for a shape.

        It has a row for each vertex of the shape's MeshData.
        """
        source_vertices = mesh_data_of(shape.geometry).source_vertices

        def interleave() -> Array:
            buffer = np.hstack(compiled_shader.attribute_tables(shape))
            return buffer if source_vertices is None else buffer[source_vertices]

        sources = source_vertices, *compiled_shader.attribute_arrays(shape)
        options = len(shape.mesh.positions), tuple(compiled_shader.program.attribute_fallbacks)
        return self._attribute_buffers.get(sources, interleave, options)

    def _encode_shader(self, shader: Shader) -> State:
        """Return a shader's checked code, its errors and the values of its uniforms."""
        from ...glsl.check.emit import mangle_name

        compiled_shader = compiled_or_fallback(shader)
        assert compiled_shader is not None
        program = compiled_shader.program
        uniform_types = {
            name: variable.type
            for stage in program.stages
            for name, variable in stage.user_variables("uniform").items()
        }
        return {
            "id": id_of(shader),
            "serial": compiled_shader.serial,
            **program.browser_code,
            "attributes": len(program.attributes),
            "animated": reads_time([shader]),
            "movesVertices": program.moves_vertices,
            "errors": shader.errors,
            "uniforms": {
                mangle_name(name): self._encode_uniform(uniform_types[name], value)
                for name, value in compiled_shader.uniforms.items()
            },
        }

    def _encode_uniform(self, uniform_type: Type, value: "Value") -> object:
        """Return a uniform's value as JSON.

        A structure, or an array of structures or samplers, is encoded member by member. Any other
        array is one flat list of numbers.
        """
        has_struct_or_sampler = not uniform_type.bases.isdisjoint(("struct", "sampler"))
        if has_struct_or_sampler and uniform_type.is_aggregate:
            members = list(map(self._encode_uniform, uniform_type.member_types, value))
            if uniform_type.field_names:
                return {"fields": dict(zip(uniform_type.field_names, members))}
            return {"elements": members}

        if value is None:
            return None
        if isinstance(value, Texture):
            wrap_u, wrap_v = value.wrap
            return {
                "image": self._resource_row(value.image),
                "wrapU": wrap_u,
                "wrapV": wrap_v,
                "nearest": value.filter == "nearest",
            }
        if isinstance(value, FloatTexture):
            return {"table": self._resource_row(value.table), "size": value.size(level=0)}

        numbers = np.ravel(value).astype(float).tolist()
        # A tuple is a GLSL array, which stays a list even if it has one element.
        is_scalar = len(numbers) == 1 and not isinstance(value, tuple)
        return numbers[0] if is_scalar else numbers

    def _resource_row(self, resource: Resource) -> int | None:
        """Return the row of an array or image in the table of resources, if it has one."""
        return self._draw_list.tables["resources"].find([resource])[0]


def _sampled_resources(shaders: list[Shader | None]) -> list[Resource]:
    """Return the image or the float array of each texture among these shaders' uniforms."""
    resources = []
    for compiled_shader in filter(None, map(compiled_or_fallback, shaders)):
        for sampler in compiled_shader.samplers:
            resources.append(sampler.image if isinstance(sampler, Texture) else sampler.table)
    return resources
