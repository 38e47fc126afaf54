"""3DS materials."""

from pathlib import Path

import numpy as np

from ... import transforms
from ...scene.materials.material import Material
from ...shading.bitmap import Bitmap
from ...transforms import Array
from .. import maps
from ..errors import excerpt
from ..load_context import LoadContext
from ..maps import Look
from ..side_files import IMAGES
from .chunks import Chunk, Id, color, fraction

_NO_TILE, _DECAL = 0x10, 0x01
_MAPS = {0xA200, 0xA204, 0xA210, 0xA220, 0xA230, 0xA33A, *range(0xA33C, 0xA34D)}  # and masks
_FIELDS: dict[int, str] = {
    Id.SPECULAR_MAP: "specular_map",
    Id.OPACITY_MAP: "opacity_map",
    Id.BUMP_MAP: "normal_map",
    Id.SELF_LIGHT_MAP: "emission_map",
}


def read_material(chunk: Chunk, context: LoadContext) -> Look:
    """The material of an AFFF chunk."""
    parts = chunk.children()
    material = Material(name=parts[Id.MATERIAL_NAME].text() if Id.MATERIAL_NAME in parts else "")
    diffuse, ambient = color(parts.get(Id.DIFFUSE), 0.8), color(parts.get(Id.AMBIENT), 0.2)
    # Any map's file is the model's own, drawn or not.
    files = {id: _map_files(part, context) for id, part in parts.items() if id in _MAPS}
    uv_matrix, opacity = np.eye(3), 1 - fraction(parts.get(Id.TRANSPARENCY), 0)
    if texture := parts.get(Id.TEXTURE):
        material.texture = _image(*files[Id.TEXTURE], context)
        material.texture_wrap, uv_matrix = _wrap_and_matrix(texture)
        if material.texture:
            # A map stands in for the diffuse colour, as far as its strength says.
            strength = fraction(texture, 1) or 1
            diffuse = ambient = diffuse + (1 - diffuse) * strength
    for id in _FIELDS.keys() & parts.keys():
        (wrap, own), image = _wrap_and_matrix(parts[id]), _image(*files[id], context)
        maps.wear(material, _FIELDS[id], image, context, wrap, maps.relative(own, uv_matrix))
    if material.normal_map:
        material.normal_scale = fraction(parts[Id.BUMP_MAP], 1)
    if Id.REFLECTION_MAP in parts:
        context.note("A reflection map is not drawn.")
    gloss = fraction(parts.get(Id.SHININESS), 0)
    strength = fraction(parts.get(Id.SHINE_STRENGTH), 1) if gloss else 0
    glow = 0 if material.texture else fraction(parts.get(Id.SELF_LIGHT), 0)
    material.update(
        ambient=ambient,
        diffuse=(*np.clip(diffuse * (1 - glow), 0, 1), 1 if material.opacity_map else opacity),
        emission="white" if material.emission_map else diffuse * glow,
        specular=(np.ones(3) if material.specular_map else color(parts.get(Id.SPECULAR), 0))
        * strength,
        shininess=min(2 ** (10 * gloss), 128),
        texture_mode="diffuse",
    )
    return Look(material, None if (uv_matrix == np.eye(3)).all() else uv_matrix)


def _map_files(chunk: Chunk, context: LoadContext) -> tuple[str, list[Path]]:
    """The name in a map, and the files that it may mean: 3D Studio cuts names short."""
    name = part.text() if (part := chunk.children().get(Id.MAP_NAME)) else ""
    exact = context.locate(name, context.path, IMAGES)
    paths = [exact] if exact else context.side_files.lengthened(name, context.path)
    context.files.update(dict.fromkeys(paths))
    return name, paths


def _image(name: str, paths: list[Path], context: LoadContext) -> Bitmap | None:
    if name and not paths:
        context.note(f"The texture {context.absence([name], context.path, IMAGES)}.")
    if len(paths) > 1:
        taken = f"{excerpt(paths[0].name)} was taken"
        context.note(f"{len(paths)} files have names that shorten to {excerpt(name)}; {taken}.")
    return context.texture_at(paths[0]) if paths else None


def _wrap_and_matrix(chunk: Chunk) -> tuple[str, Array]:
    """A map's wrap and matrix."""
    parts = chunk.children()
    tiling = parts[Id.TILING].values("H")[0] if Id.TILING in parts else 0
    wrap = "clamp" if tiling & (_NO_TILE | _DECAL) == _NO_TILE else "repeat"
    defaults = {Id.U_SCALE: 1, Id.V_SCALE: 1, Id.U_OFFSET: 0, Id.V_OFFSET: 0, Id.MAP_ANGLE: 0}
    given = [parts[id].values("f")[0] if id in parts else value for id, value in defaults.items()]
    u_scale, v_scale, u_offset, v_offset, angle = given
    # The map is scaled and turned about its middle.
    matrix: Array = (
        transforms.translation(0.5, 0.5, 0)
        @ transforms.scale(u_scale or 1, v_scale or 1, 1)
        @ transforms.rotation(angle, (0, 0, 1))
        @ transforms.translation(-0.5 - u_offset, -0.5 + v_offset, 0)
    )
    return wrap, matrix[np.ix_((0, 1, 3), (0, 1, 3))]
