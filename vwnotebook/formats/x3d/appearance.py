"""X3D appearances as materials, and as the fields of a shape that go with those."""

import functools
from typing import Any, NamedTuple

import numpy as np

from ...scene.materials.material import AnyMaterial, Material, PhysicalMaterial, allow_fading
from ...scene.materials.texture import Texture
from ...shading.bitmap import Bitmap
from ...transforms import Array
from ..load_context import LoadContext
from . import materials, textures
from .animation import Motion
from .document import UNSORTED, Element
from .materials import MAPS, MATERIALS
from .shaders import shader_of
from .textures import TEXTURES, Mapping

_READ = (*textures.TRANSFORMS, "Metadata", "LineProperties", "PointProperties", "ComposedShader")


class MaterialKey(NamedTuple):
    """All besides a material node that decides what is made of it."""

    image: Element | None
    mesh_data: bool
    mapping: Mapping
    moved: Element | None
    """A TextureTransform that is not worked into the mesh."""
    alpha: tuple[str, float]
    own_alpha: bool
    """Whether a ColorRGBA stands in for its transparency."""


class Appearances:
    """Materials and textures, each made once for all the shapes that USE it."""

    def __init__(self, context: LoadContext, motion: Motion) -> None:
        self._reading, self._motion = context, motion
        self._material = functools.cache(self._make_material)
        self._image = functools.cache(textures.image_of)
        self._shader = functools.cache(shader_of)
        self.has_physical = False

    def fields(
        self, appearance: Element | None, geometry: Element, *, mesh_data: bool, own_alpha: bool
    ) -> dict[str, Any]:
        """Those of a Shape, for a surface or for lines and points."""
        if appearance is None:
            return {"material": Material(diffuse="white", lit=False)}
        front, back = appearance.child("material", MATERIALS), appearance.child("backMaterial", ())
        image = appearance.child("texture", TEXTURES)
        for part in appearance.nodes(*appearance.fields):
            if part not in (front, back, image) and not part.type.startswith(_READ):
                self._reading.note(f"{part.type[:60]} in Appearance is not drawn.")
        mapping, moved = Mapping.of(geometry), textures.texture_transform(appearance)
        mode = {"OPAQUE": "opaque", "MASK": "mask"}.get(appearance.word("alphaMode", ""), "blend")
        setting = MaterialKey(
            image if mesh_data else None,
            mesh_data,
            mapping,
            moved if self.keeps_apart(moved, mapping) else None,
            (mode, appearance.fraction("alphaCutoff", 0.5)),
            own_alpha,
        )
        fields: dict[str, Any] = {
            "material": self._material(front, setting, False),
            **_sizes(appearance),
        }
        # They come in order of preference.
        offered = (n for n in appearance.nodes("shaders", UNSORTED) if n.type == "ComposedShader")
        fields["shader"] = next(filter(None, (self._shader(n.original) for n in offered)), None)
        if mesh_data and (back or (front and front.flag("separateBackColor", False))):
            fields["back_material"] = self._material(back or front, setting, not back)
        return fields

    def keeps_apart(self, moved: Element | None, mapping: Mapping) -> bool:
        """Whether a TextureTransform goes to the textures, and not into the mesh."""
        return bool(self._motion.moves(moved)) or mapping.coordinates != "uvs"

    def _make_material(self, node: Element | None, setting: MaterialKey, back: bool) -> AnyMaterial:
        kind = node.type if node and node.type in MAPS else "Material"
        material: AnyMaterial
        if kind == "PhysicalMaterial" and setting.mesh_data:
            material, self.has_physical = PhysicalMaterial(), True
        else:
            material = Material(diffuse="white", lit=False, texture_mode="diffuse")
        material.update(alpha_mode=setting.alpha[0], alpha_cutoff=setting.alpha[1])
        main = self._wear(material, node, MAPS[kind], setting) if setting.mesh_data else None
        if node is None:
            return allow_fading(material)

        def fields_of(node: Element) -> dict[str, Any]:
            if kind == "UnlitMaterial" or not setting.mesh_data:
                fields = materials.unlit_fields(node)
            elif kind == "PhysicalMaterial":
                fields = materials.physical_fields(node)
            else:
                fields = materials.phong_fields(
                    node, materials.replaced_channels(node, main), back=back
                )
            color = "diffuse" if "diffuse" in fields else "base_color"
            return fields | ({color: (*fields[color][:3], 1)} if setting.own_alpha else {})

        self._motion.remake(node, material, fields_of)
        material.update(name=node.title, **fields_of(node))
        # The alpha mode applies to a transparency that ROUTEs bring.
        return material if self._motion.moves(node) else allow_fading(material)

    def _wear(
        self,
        material: AnyMaterial,
        node: Element | None,
        maps: dict[str, tuple[str, ...]],
        setting: MaterialKey,
    ) -> Bitmap | None:
        """Returns the main texture's image."""
        main = None
        for name in (n for n in node.fields if n not in maps) if node else ():
            if node and any(not part.type.startswith("Metadata") for part in node.nodes(name)):
                self._reading.note(f"The {name[:60] or 'texture'} of {node.type} is not drawn.")
        for i, (name, fields) in enumerate(maps.items()):
            source = (node and node.child(name, ())) or (None if i else setting.image)
            if source and source.type == "MultiTexture":
                self._reading.note("Only the first texture of a MultiTexture is drawn.")
                source = source.child("texture", TEXTURES)
            if not source or (image := self._image(source.original)) is None:
                continue
            own, mapping = textures.sampling(source), setting.mapping
            is_second = (
                node and mapping.second and node.word(f"{name}Mapping", "") == mapping.second
            )
            coordinates = "uvs2" if is_second else mapping.coordinates
            if i == 0 and coordinates == "uvs" and not setting.moved:
                material.update(
                    **{fields[0]: image}, texture_wrap=own["wrap"], texture_filter=own["filter"]
                )
            else:
                texture = Texture(image, coordinates=coordinates, **own)
                first = textures.ONTO_SQUARE if mapping.mode == "SPHERE" else np.eye(3)
                texture.transform = textures.uv_matrix(setting.moved) @ first
                self._motion.remake(
                    setting.moved,
                    texture,
                    functools.partial(_laid_as, first),
                )
                material.update(**dict.fromkeys(fields, texture))
            main = main if i else image
        return main


def _laid_as(first: Array, moved: Element) -> dict[str, Any]:
    return {"transform": textures.uv_matrix(moved) @ first}


def _sizes(appearance: Element) -> dict[str, float]:
    fields, note = {}, appearance.document.context.note
    lines = appearance.child("lineProperties", ("LineProperties",))
    if lines and lines.flag("applied", True):
        fields["line_width"] = lines.number("linewidthScaleFactor", 0)
        if lines.number("linetype", 1) != 1:
            note("Dashed lines are drawn solid.")
    if points := appearance.child("pointProperties", ("PointProperties",)):
        constant, *others = points.vector("attenuation", (1, 0, 0))
        size = points.number("pointSizeScaleFactor", 1) / (constant or 1)
        least, most = (points.number(f"pointSize{end}Value", 1) for end in ("Min", "Max"))
        fields["point_size"] = min(max(size, least), most)
        if any(others) and least < most:
            note("Points keep their size at any distance.")
    return {name: min(max(size, 1), 128) for name, size in fields.items()}
