"""The conversion of 3DS materials and their maps."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from ... import transforms
from ...scene.materials.material import Material
from ...shading.bitmap import Bitmap
from ...transforms import Array
from .. import maps
from ..errors import excerpt
from ..load_context import LoadContext
from ..maps import MaterialWithUvTransform
from ..side_files import IMAGE_SUFFIXES
from .chunks import Chunk, ChunkId, read_color, read_percentage

# These are bits of a map's tiling flags.
_DECAL = 0x01
_NO_TILING = 0x10

_MAPS_AND_MASKS = {
    ChunkId.TEXTURE_MAP,
    ChunkId.SPECULAR_MAP,
    ChunkId.OPACITY_MAP,
    ChunkId.REFLECTION_MAP,
    ChunkId.BUMP_MAP,
    ChunkId.SECOND_TEXTURE_MAP,
    ChunkId.SHININESS_MAP,
    ChunkId.SELF_ILLUMINATION_MAP,
    *range(ChunkId.TEXTURE_MASK, ChunkId.REFLECTION_MASK + 1),
}
# For each map that is drawn besides the colour texture, this has the Material's field.
_MAP_FIELDS: dict[int, str] = {
    ChunkId.SPECULAR_MAP: "specular_map",
    ChunkId.OPACITY_MAP: "opacity_map",
    ChunkId.BUMP_MAP: "normal_map",
    ChunkId.SELF_ILLUMINATION_MAP: "emission_map",
}
_MAX_SHININESS = 128  # This is OpenGL's largest specular exponent.


class _MapFile(NamedTuple):
    """The file name in a map, and the files that it may mean, as 3D Studio cuts names to 8.3."""

    name: str
    candidates: list[Path]


def read_material(chunk: Chunk, context: LoadContext) -> MaterialWithUvTransform:
    """Read a MATERIAL chunk as a material, with the matrix to bake into its meshes' uvs."""
    children = chunk.children_by_id()
    name_chunk = children.get(ChunkId.MATERIAL_NAME)
    material = Material(name=name_chunk.read_string() if name_chunk else "")
    uv_matrix = _apply_maps(material, children, context)
    _apply_colors(material, children)
    return MaterialWithUvTransform(material, None if (uv_matrix == np.eye(3)).all() else uv_matrix)


def _apply_maps(material: Material, children: dict[int, Chunk], context: LoadContext) -> Array:
    """Set a material's colour texture and other maps. Return that texture's 3x3 uv matrix."""
    # Every map's file is recorded as part of the model, whether or not the map is drawn.
    files = {
        chunk_id: _find_and_record_map_file(chunk, context)
        for chunk_id, chunk in children.items()
        if chunk_id in _MAPS_AND_MASKS
    }
    uv_matrix = np.eye(3)
    if texture := children.get(ChunkId.TEXTURE_MAP):
        material.texture = _load_image(files[ChunkId.TEXTURE_MAP], context)
        material.texture_wrap, uv_matrix = _read_wrap_and_matrix(texture)
    for chunk_id in _MAP_FIELDS.keys() & children.keys():
        wrap, map_matrix = _read_wrap_and_matrix(children[chunk_id])
        image = _load_image(files[chunk_id], context)
        transform = maps.relative_uv_matrix(map_matrix, uv_matrix)
        maps.bind_map(material, _MAP_FIELDS[chunk_id], image, context, wrap, transform)
    if material.normal_map:
        material.normal_scale = read_percentage(children[ChunkId.BUMP_MAP], default=1)
    if ChunkId.REFLECTION_MAP in children:
        context.note("A reflection map is not drawn.")
    return uv_matrix


def _apply_colors(material: Material, children: dict[int, Chunk]) -> None:
    """Set a material's colours and shininess. Set its maps first, as they affect the colours."""
    diffuse = read_color(children.get(ChunkId.DIFFUSE), default_grey=0.8)
    ambient = read_color(children.get(ChunkId.AMBIENT), default_grey=0.2)
    opacity = 1 - read_percentage(children.get(ChunkId.TRANSPARENCY), default=0)
    if material.opacity_map:
        opacity = 1

    self_illumination = 0.0
    if material.texture:
        # The map's percentage says how far it replaces the diffuse colour, which here multiplies
        # it and so is moved that far towards white. A percentage of 0 counts as 100.
        amount = read_percentage(children[ChunkId.TEXTURE_MAP], default=1) or 1
        diffuse = ambient = diffuse + (1 - diffuse) * amount
    else:
        self_illumination = read_percentage(children.get(ChunkId.SELF_ILLUMINATION), default=0)

    glossiness = read_percentage(children.get(ChunkId.SHININESS), default=0)
    strength = (
        read_percentage(children.get(ChunkId.SHININESS_STRENGTH), default=1) if glossiness else 0
    )
    if material.specular_map:
        specular = np.ones(3)
    else:
        specular = read_color(children.get(ChunkId.SPECULAR), default_grey=0)

    material.update(
        ambient=ambient,
        diffuse=(*np.clip(diffuse * (1 - self_illumination), 0, 1), opacity),
        emission="white" if material.emission_map else diffuse * self_illumination,
        specular=specular * strength,
        shininess=min(2 ** (10 * glossiness), _MAX_SHININESS),
        texture_mode="diffuse",
    )


def _find_and_record_map_file(map_chunk: Chunk, context: LoadContext) -> _MapFile:
    """Find the files that a map may mean, and record them as part of the model."""
    name_chunk = map_chunk.children_by_id().get(ChunkId.MAP_NAME)
    name = name_chunk.read_string() if name_chunk else ""
    exact_match = context.locate(name, context.path, IMAGE_SUFFIXES)
    candidates = (
        [exact_match] if exact_match else context.side_files.find_by_dos_name(name, context.path)
    )
    context.files.update(dict.fromkeys(candidates))
    return _MapFile(name, candidates)


def _load_image(file: _MapFile, context: LoadContext) -> Bitmap | None:
    """Load the first of a map's candidates, with a note if there are none or several."""
    name, candidates = file
    if not candidates:
        if name:
            context.note(
                f"The texture {context.explain_missing([name], context.path, IMAGE_SUFFIXES)}."
            )
        return None
    if len(candidates) > 1:
        context.note(
            f"{len(candidates)} files have names that shorten to {excerpt(name)}; "
            f"{excerpt(candidates[0].name)} was taken."
        )
    return context.load_texture_at(candidates[0])


def _read_wrap_and_matrix(map_chunk: Chunk) -> tuple[str, Array]:
    """Return a map's wrap mode, and the 3x3 matrix that it applies to texture coordinates."""
    children = map_chunk.children_by_id()

    def read_parameter(chunk_id: ChunkId, default: float) -> float:
        return children[chunk_id].read_float() if chunk_id in children else default

    tiling_chunk = children.get(ChunkId.MAP_TILING)
    tiling = tiling_chunk.read_uint16() if tiling_chunk else 0
    is_clamped = bool(tiling & _NO_TILING) and not tiling & _DECAL

    u_scale = read_parameter(ChunkId.MAP_U_SCALE, 1) or 1
    v_scale = read_parameter(ChunkId.MAP_V_SCALE, 1) or 1
    u_offset = read_parameter(ChunkId.MAP_U_OFFSET, 0)
    v_offset = read_parameter(ChunkId.MAP_V_OFFSET, 0)
    degrees = read_parameter(ChunkId.MAP_ANGLE, 0)
    # The map is scaled and rotated about its centre.
    matrix: Array = (
        transforms.translation(0.5, 0.5, 0)
        @ transforms.scale(u_scale, v_scale, 1)
        @ transforms.rotation(degrees, (0, 0, 1))
        @ transforms.translation(-0.5 - u_offset, -0.5 + v_offset, 0)
    )
    without_z = np.ix_((0, 1, 3), (0, 1, 3))
    wrap = "clamp" if is_clamped else "repeat"
    return wrap, matrix[without_z]
