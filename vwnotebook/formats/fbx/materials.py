"""FBX's materials and textures, as Blinn-Phong materials."""

import base64
import functools

import numpy as np

from ...scene.materials.material import Material
from ...scene.materials.texture import Texture
from ...shading.bitmap import Bitmap
from ...transforms import Array
from ..maps import bind_map
from .document import Document, FbxObject

# These are the properties that a texture may be connected to, for each of our maps. The shaders of
# Maya and 3ds Max put prefixes such as "Maya|" before them.
_TEXTURE_PROPERTIES = {
    "texture": ("DiffuseColor", "baseColor", "base_color_map", "TEX_color_map"),
    "normal_map": ("NormalMap", "normalCamera", "norm_map", "TEX_normal_map", "Bump", "bump_map"),
    "opacity_map": ("TransparentColor", "TransparencyFactor", "cutout_map", "opacity_map"),
    "emission_map": ("EmissiveColor", "emissionColor", "emit_color_map", "TEX_emissive_map"),
    "specular_map": ("SpecularColor", "SpecularFactor"),
}
_BASE_COLOR_PROPERTIES = (
    "Maya|baseColor",
    "Maya|base_color",
    "3dsMax|Parameters|base_color",
    "3dsMax|main|basecolor",
)
_MAX_SHININESS = 128
_CLAMP = 1  # This is a texture's wrap mode.


class MaterialReader:
    """A reader of materials, which builds each material and decodes each image only once."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self.read = functools.cache(self._build_material)
        """A function from a material's object to its Material. None gives a default one."""
        self._decode = functools.cache(self._decode_video)
        # Where several videos name one file, only one of them has its contents.
        self._embedded: dict[str, FbxObject] = {}
        for source in document.objects:
            if source.kind in ("Video", "Texture"):
                for name in _file_names(source):
                    document.context.forbid_overwriting(name, document.context.path)
                    if any(source.record.find("Content").values):
                        self._embedded.setdefault(name, source)

    def _build_material(self, source: FbxObject | None) -> Material:
        if source is None:
            return Material()
        with self._document.locating_errors(source):
            base_colors = (name for name in _BASE_COLOR_PROPERTIES if name in source.own_properties)
            diffuse = source.numbers(next(base_colors, "DiffuseColor"), 0.8, 0.8, 0.8).clip(0, 1)
            material = Material(name=source.name, ambient=diffuse, diffuse=diffuse)
            material.update(emission=_scaled_color(source, "Emissive"), opacity=_opacity(source))
            shininess = source.number("ShininessExponent", source.number("Shininess", 20))
            if str(source.record.value("ShadingModel")).lower() != "lambert" and shininess > 1:
                material.specular = _scaled_color(source, "Specular")
                material.shininess = min(shininess, _MAX_SHININESS)
            self._add_maps(source, material)
        return material

    def _add_maps(self, source: FbxObject, material: Material) -> None:
        connected = {name.rpartition("|")[2]: texture for texture, name in reversed(source.sources)}
        color_image = None
        for field, names in _TEXTURE_PROPERTIES.items():
            texture = next((connected[name] for name in names if name in connected), None)
            if texture is not None and texture.kind == "LayeredTexture":
                layers = texture.children("Texture")
                if len(layers) > 1:
                    self._document.context.note("Of layered textures, only the first is drawn.")
                texture = layers[0] if layers else None
            if texture is None or texture.kind != "Texture":
                continue
            image = self._image_of(texture)
            if image is None or (field == "opacity_map" and image is color_image):
                continue

            wrap = [
                "clamp" if texture.number(f"WrapMode{axis}", 0) == _CLAMP else "repeat"
                for axis in "UV"
            ]
            if field == "texture":  # A texture takes the place of its colour.
                color_image = image
                material.update(ambient="white", diffuse=(1, 1, 1, material.opacity))
                material.texture = Texture(image, wrap=wrap, transform=_uv_matrix(texture))
                material.texture_mode = "diffuse"
            else:
                bind_map(material, field, image, self._document.context, wrap, _uv_matrix(texture))
        if material.emission_map is not None:
            material.emission = np.full(3, source.number("EmissiveFactor", 1)).clip(0, 1)
        if material.opacity_map is not None:
            material.opacity = 1

    def _image_of(self, texture: FbxObject) -> Bitmap | None:
        """Return a texture's image, from inside the file or else from a side file."""
        videos = texture.children("Video")
        names = [name for source in (texture, *videos) for name in _file_names(source)]
        embedded = [video for video in videos if any(video.record.find("Content").values)]
        embedded += [self._embedded[name] for name in names if name in self._embedded]
        if embedded:
            return self._decode(embedded[0])
        context = self._document.context
        return context.load_texture(list(dict.fromkeys(names)), context.path)

    def _decode_video(self, video: FbxObject) -> Bitmap | None:
        """Decode an embedded image. An ASCII file has it as several strings of base64."""
        pieces = video.record.find("Content").values
        try:
            data = b"".join(
                base64.b64decode(piece) if isinstance(piece, str) else piece for piece in pieces
            )
        except (ValueError, TypeError):
            data = b""  # This leaves the note for a damaged image.
        return self._document.context.decode_texture(data, video.name)


def _file_names(source: FbxObject) -> list[str]:
    names = (source.record.value(name) for name in ("RelativeFilename", "FileName", "Filename"))
    return [name for name in names if name and isinstance(name, str)]


def _scaled_color(source: FbxObject, term: str) -> Array:
    color = source.numbers(f"{term}Color", 0, 0, 0) * source.number(f"{term}Factor", 1)
    return color.clip(0, 1)


def _opacity(source: FbxObject) -> float:
    """Return a material's opacity, for which exporters use different properties."""
    transparency = source.numbers("TransparentColor", 0, 0, 0).mean()
    transparency *= source.number("TransparencyFactor", 0)
    # Some write a transparency of 1 on every material, and mean that its map decides.
    opacity = source.number("Opacity", 1 - transparency if transparency < 1 else 1)
    return min(max(opacity, 0), 1)


def _uv_matrix(texture: FbxObject) -> Array:
    """Return the 3x3 matrix that a texture applies to its coordinates."""
    scale_u, scale_v = texture.numbers("Scaling", 1, 1)
    offset_u, offset_v = texture.numbers("Translation", 0, 0)
    return np.array([(scale_u, 0, offset_u), (0, scale_v, offset_v), (0, 0, 1)])
