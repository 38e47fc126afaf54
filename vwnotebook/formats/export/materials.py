"""What of a material a shape really shows: its maps, and its colour under vertex colours."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

import numpy as np

from ...geometry.mesh_data import MeshData
from ...scene.materials.material import (
    AnyMaterial,
    Material,
    PhysicalMaterial,
    color_of,
    textures_of,
    tints_only_diffuse,
)
from ...scene.materials.texture import Texture, transform_uvs
from ...scene.nodes.shape import Shape, coloring_of
from ...srgb import to_display, to_linear
from ...transforms import Array
from .save_context import SaveContext

UV_SETS = ("uvs", "uvs2")


def drawn_maps(shape: Shape, mesh_data: MeshData, *, back: bool = False) -> dict[str, Texture]:
    """The maps of one side that the surface has coordinates for. Scalars replace the front's."""
    if not back and coloring_of(shape):
        return {}
    material = shape.back_material if back else shape.material
    return {
        name: texture
        for name, texture in (textures_of(material) if material else {}).items()
        if texture.coordinates not in UV_SETS or getattr(mesh_data, texture.coordinates) is not None
    }


def is_tinted(shape: Shape) -> bool:
    """Whether the material's colour multiplies the vertex colours, rather than giving way to them.

    A physical material's does, unless the colours stand for scalars.
    """
    return isinstance(shape.material, PhysicalMaterial) and coloring_of(shape) is None


def shown_colors(shape: Shape, colors: Array) -> Array:
    """(n, 4) vertex colours for a format in which they replace the material's colour.

    The material's opacity is not in them.
    """
    base = np.array(color_of(shape.material)[:3])
    if not is_tinted(shape) or (base == 1).all():
        return colors
    tinted = to_display(to_linear(colors[:, :3]) * to_linear(base))
    return np.column_stack([tinted, colors[:, 3]]).astype(np.float32)


def tinted_by_texture(material: AnyMaterial, maps: Collection[str]) -> list[str]:
    """Which of "emission" and "specular" the texture darkens, as only OpenGL's mode does."""
    if not (isinstance(material, Material) and material.lit and "color" in maps):
        return []
    if tints_only_diffuse(material):
        return []
    return [name for name in ("emission", "specular") if any(getattr(material, name)[:3])]


def saved_alpha_mode(
    material: AnyMaterial, maps: Mapping[str, Texture], has_vertex_alpha: bool, context: SaveContext
) -> str:
    """The alpha mode for a file. No format can both cut by a map and blend by the opacity."""
    if material.alpha_mode == "blend" or not (material.blend_opacity and material.opacity < 1):
        return material.alpha_mode
    has_map_alpha = "opacity" in maps or ("color" in maps and maps["color"].image.translucent)
    if has_map_alpha or has_vertex_alpha:
        context.note("Under `blend_opacity`, the alpha of maps and vertex colours blends too.")
    return "blend"


def lie_alike(textures: Collection[Texture]) -> bool:
    """Whether all the textures have the same coordinates and the same transform."""
    return len({(one.coordinates, one.transform.tobytes()) for one in textures}) <= 1


def with_baked_uvs(
    mesh_data: MeshData, textures: Collection[Texture], holds: Callable[[Array], bool]
) -> MeshData | None:
    """The surface with its textures' transform worked into its first set of coordinates.

    It is None if the textures lie differently, or if there is no need: they use the first set,
    and the format `holds` their transform.
    """
    first = next(iter(textures), None)
    if first is None or first.coordinates not in UV_SETS or not lie_alike(textures):
        return None
    if first.coordinates == "uvs" and holds(first.transform):
        return None
    uvs = transform_uvs(first.transform, getattr(mesh_data, first.coordinates))
    return replace(mesh_data, uvs=uvs.astype(np.float32))
