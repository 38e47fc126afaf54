"""The colours and textures that 3MF's property groups give to the corners of triangles."""

import functools
from typing import NamedTuple
from urllib.parse import unquote

import numpy as np

from ...fields import values
from ...scene.materials.material import Material
from ...scene.materials.texture import Texture
from ...transforms import Array
from ..errors import LimitError, excerpt
from ..zip_archive import ZipArchive
from .model_part import ModelPart, PropertyGroup

_WRAP_MODES = {"mirror": "mirror", "clamp": "clamp", "none": "clamp"}


class PropertyTable(NamedTuple):
    """What each entry of a property group gives a corner."""

    colors: Array
    """The (n, 4) RGBA colours, which are white under a texture."""
    uvs: Array | None = None
    material: Material | None = None
    """The material that has the texture, if there is one."""


def member_name(path: str) -> str:
    """Return the name in the archive of a part's path, such as "/3D/3dmodel.model"."""
    return unquote(path).lstrip("/")


class PropertyReader:
    """A reader of one part's property groups, each of which is read once."""

    def __init__(self, archive: ZipArchive, part: ModelPart) -> None:
        self._archive = archive
        self._part = part
        self.table = functools.cache(self._read_table)
        """A function from a group's id to its PropertyTable."""
        self._material = functools.cache(self._build_material)

    def table_for(self, group_id: int, rows: Array) -> PropertyTable | None:
        """Return a group's table. If it is broken or lacks one of these rows, leave a note."""
        try:
            table = self.table(group_id)
        except LimitError:
            raise
        except (ValueError, LookupError, OverflowError):
            table = None
        if table is not None and 0 <= rows.min() <= rows.max() < len(table.colors):
            return table
        self._archive.context.note(
            f"The colours of the property group {group_id} are missing or broken, and are left out."
        )
        return None

    def _read_table(self, group_id: int) -> PropertyTable:
        group = self._part.groups[group_id]
        entries = group.entries
        if group.kind == "texture2dgroup":
            uvs = np.array([(entry["u"], entry["v"]) for entry in entries], float).reshape(-1, 2)
            material = self._material(int(group.attributes["texid"]))
            return PropertyTable(np.ones((len(uvs), 4)), uvs, material)
        if group.kind == "multiproperties":
            return self._layered_table(group)
        if group.kind == "compositematerials":
            indices = list(map(int, group.attributes["matindices"].split()))
            ingredients = self.table(int(group.attributes["matid"])).colors[indices]
            shares = self._padded_rows([entry["values"] for entry in entries], len(indices))
            shares[~shares.any(1)] = 1
            return PropertyTable(shares @ ingredients / shares.sum(1, keepdims=True))
        colors = [values.color(entry.get("color") or entry["displaycolor"]) for entry in entries]
        return PropertyTable(np.reshape(colors, (-1, 4)))

    def _layered_table(self, group: PropertyGroup) -> PropertyTable:
        """Return layers of colours, each blended over the last. A texture hides those under it."""
        layers = [self.table(int(group_id)) for group_id in group.attributes["pids"].split()]
        methods = ["mix", *group.attributes.get("blendmethods", "").split(), *["mix"] * len(layers)]
        indices = self._padded_rows([entry["pindices"] for entry in group.entries], len(layers))
        table = PropertyTable(np.ones((len(indices), 4)))
        for layer, method, rows in zip(layers, methods, indices.astype(int).T):
            colors = layer.colors[rows]
            if layer.uvs is not None:
                tint = table.colors if method == "multiply" else colors
                table = PropertyTable(tint, layer.uvs[rows], layer.material)
            elif method == "multiply":
                table.colors[:, :3] *= colors[:, :3]
            else:
                table.colors[:, :3] += (colors[:, :3] - table.colors[:, :3]) * colors[:, 3:]
        return table

    def _build_material(self, texture_id: int) -> Material | None:
        attributes, context = self._part.textures[texture_id], self._archive.context
        name = member_name(attributes["path"])
        if name not in self._archive:
            context.note(f"The texture {excerpt(name)} was not found.")
            return None
        image = context.decode_texture(self._archive.read_bytes(name), name)
        if image is None:
            return None
        texture = Texture(
            image,
            wrap=[
                _WRAP_MODES.get(attributes.get(f"tilestyle{axis}", ""), "repeat") for axis in "uv"
            ],
            filter="nearest" if attributes.get("filter") == "nearest" else "linear",
        )
        # The specification has a single layer be opaque, whatever its alpha.
        return Material(
            name="texture", ambient="white", diffuse="white", texture=texture, alpha_mode="opaque"
        )

    def _padded_rows(self, texts: list[str], width: int) -> Array:
        """Return a row of numbers for each text. Those that are missing are 0."""
        context = self._archive.context
        context.count_toward_work_limit(8 * len(texts) * width, context.path, "property groups")
        rows = np.zeros((len(texts), width))
        for row, text in zip(rows, texts):
            numbers = text.split()[:width]
            row[: len(numbers)] = numbers
        return rows
