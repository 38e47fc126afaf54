"""Shaders as a browser gets them: only code that has been checked."""

from typing import Any

import numpy as np

from ...drawlist.draw_list import DrawList
from ...drawlist.notes import shapes_with_attributes
from ...geometry.mesh import mesh_data_of
from ...glsl.types import Type
from ...scene.materials.shader import Shader, compiled, reads_time
from ...scene.materials.texture import Texture
from ...shading.sampling import FloatTexture
from ...transforms import Array
from ..numbering import number_of


class ShaderWire:
    """Follows one draw list."""

    def __init__(self, draw_list: DrawList) -> None:
        self._draw_list = draw_list
        self._data: dict[tuple[int, ...], tuple[Any, Array]] = {}

    def news(self) -> dict[str, Any]:
        """Call it before the resources are read, as it adds to them."""
        draw_list, tables = self._draw_list, self._draw_list.tables
        shaders = tables["shaders"].things
        samplers = (one for made in filter(None, map(compiled, shaders)) for one in made.samplers)
        images = [one.image if isinstance(one, Texture) else one.table for one in samplers]
        before, self._data = self._data, {}
        data = {
            shape: self._attributes(shape, made, before)
            for shape, made in shapes_with_attributes(tables)
        }
        draw_list.hold_resources("shaders", [*images, *data.values()])
        rows = zip(tables["shapes"].find(list(data)), tables["resources"].find(list(data.values())))
        return {
            "_shaders": [shader and self._state(shader) for shader in shaders],
            "_data": dict(rows),
        }

    def _attributes(
        self, shape: Any, made: Any, before: dict[tuple[int, ...], tuple[Any, Array]]
    ) -> Array:
        """Four numbers of each, for each vertex of its surface."""
        sources, count = (
            (own := mesh_data_of(shape.geometry).vertex_of, *made.data(shape)),
            len(shape.mesh.positions),
        )
        if (key := (*map(id, sources), count, hash(tuple(made.program.stand_ins)))) not in before:
            table = np.hstack(made.attribute_tables(shape))
            before[key] = sources, table if own is None else table[own]
        self._data[key] = before[key]
        return before[key][1]

    def _state(self, shader: Shader) -> dict[str, Any]:
        from ...glsl.check.spelling import browsers_name

        made = compiled(shader)
        assert made is not None
        stages = made.program.stages
        types = {name: own.type for stage in stages for name, own in stage.own("uniform").items()}
        return {
            "id": number_of(shader),
            "serial": made.serial,
            **made.program.for_browser,
            "attributes": len(made.program.attributes),
            "animated": reads_time([shader]),
            "movesVertices": made.program.moves_vertices,
            "errors": shader.errors,
            "uniforms": {
                browsers_name(name): self._uniform(types[name], value)
                for name, value in made.uniforms.items()
            },
        }

    def _uniform(self, type: Type, value: Any) -> Any:
        if not type.bases.isdisjoint(("struct", "sampler")) and type.parts:
            parts = list(map(self._uniform, type.parts, value))
            return {"fields": dict(zip(type.names, parts))} if type.names else {"elements": parts}
        if value is None:
            return None
        row_of = self._draw_list.tables["resources"].find
        if isinstance(value, Texture):
            (u, v), is_nearest = value.wrap, value.filter == "nearest"
            return {
                "image": row_of([value.image])[0],
                "wrapU": u,
                "wrapV": v,
                "nearest": is_nearest,
            }
        if isinstance(value, FloatTexture):
            return {"table": row_of([value.table])[0], "size": value.size(0)}
        numbers = np.ravel(value).astype(float).tolist()
        return numbers[0] if len(numbers) == 1 and not isinstance(value, tuple) else numbers
