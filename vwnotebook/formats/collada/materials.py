"""The conversion of COLLADA's <profile_COMMON> effects to materials."""

from typing import NamedTuple

import numpy as np
from PIL import ImageOps

from ...scene.materials.material import Material
from ...shading.bitmap import Bitmap
from ...transforms import Array
from .. import maps
from ..errors import excerpt
from ..markup import Element, find, find_all, local_name, text_of
from .document import Document

_SHADER_TAGS = ("{*}phong", "{*}blinn", "{*}lambert", "{*}constant")
_VALUE_TAGS = ("color", "float", "float3", "float4")
_LUMINANCE_WEIGHTS = (0.212671, 0.715160, 0.072169)
_WRAP_MODES = {"CLAMP": "clamp", "BORDER": "clamp", "MIRROR": "mirror"}
# These are the Material fields for the textures other than the colour texture, by parameter.
_MAP_FIELDS = {
    "emission": "emission_map",
    "specular": "specular_map",
    "transparent": "opacity_map",
    "bump": "normal_map",
}
_DEFAULT_DIFFUSE = 0.8  # This is a grey level, from 0 to 1.
_MAX_SHININESS = 128  # This is OpenGL's largest specular exponent.
_MIN_OPACITY = 1e-6  # An opacity up to this counts as 0.


class EffectMaterial(NamedTuple):
    """A material, and the `texcoord` symbol by which its colour texture asks for coordinates."""

    material: Material
    texcoord: str | None = None


def image_file_name(image: Element) -> str:
    """Return the file name in an <image>, as either COLLADA 1.5 or 1.4 writes it."""
    return text_of(find(image, "init_from/ref")) or text_of(find(image, "init_from"))


def read_material(document: Document, source: Element | None) -> EffectMaterial:
    """Build a <material> from its effect, or the default material if `source` is None."""
    if source is None:
        return EffectMaterial(Material())
    material = Material(name=source.get("name") or source.get("id"))
    effect = document.resolve(find(source, "instance_effect"), attribute="url", tags=["effect"])
    if effect is None:
        return EffectMaterial(material)
    technique = find(effect, "profile_COMMON/technique")
    shader = None if technique is None else next(technique.iterchildren(*_SHADER_TAGS), None)
    if shader is None:
        document.context.note("Effects that have no common profile are drawn grey.")
        return EffectMaterial(material)
    return _EffectReader(document, effect, shader).apply_to(material)


class _EffectReader:
    """A reader of an <effect>, whose `shader` is its <phong>, <blinn>, <lambert> or <constant>."""

    def __init__(self, document: Document, effect: Element, shader: Element) -> None:
        self._document = document
        self._context = document.context
        self._shader = shader
        self._newparams = {param.get("sid"): param for param in find_all(effect, ".//newparam")}
        self._is_unlit = local_name(shader) == "constant"
        self._main_color_name = "emission" if self._is_unlit else "diffuse"

    def apply_to(self, material: Material) -> EffectMaterial:
        """Set a material's textures and colours, and return it with its `texcoord` symbol."""
        color_texture = find(self._shader, f"{self._main_color_name}/texture")
        texcoord = None
        if color_texture is not None:
            material.texture, material.texture_wrap = self._read_texture(color_texture)
            texcoord = color_texture.get("texcoord")
        self._apply_maps(material, color_texture)
        self._apply_colors(material)
        return EffectMaterial(material, texcoord)

    def _apply_maps(self, material: Material, color_texture: Element | None) -> None:
        """Set the maps other than the colour texture, and note those that cannot be drawn."""
        # Bump maps are outside the shader, in the technique's <extra>.
        for texture in find_all(self._shader.getparent(), ".//texture"):
            if texture is color_texture:
                continue
            parameter = local_name(texture.getparent())
            if parameter in _MAP_FIELDS:
                image, wrap = self._read_texture(texture)
                maps.bind_map(material, _MAP_FIELDS[parameter], image, self._context, wrap)
            elif color_texture is None or texture.get("texture") != color_texture.get("texture"):
                self._context.note(f"A {parameter[:60]} map is not drawn.")

        is_inverted = find(self._shader, "transparent[@opaque='RGB_ZERO']") is not None
        if material.opacity_map and is_inverted:
            transparency = material.opacity_map.image
            opacity = ImageOps.invert(transparency.getchannel(transparency.opacity_channel))
            material.opacity_map.image = self._context.to_bitmap(opacity)

    def _apply_colors(self, material: Material) -> None:
        """Set the colours. One that multiplies a map is white by default, so that the map shows."""
        default_diffuse: float
        if material.texture:
            default_diffuse = 1
        elif self._is_unlit:
            default_diffuse = 0
        else:
            default_diffuse = _DEFAULT_DIFFUSE
        diffuse = self._read_color(self._main_color_name, default_diffuse)[:3]
        shininess = min(max(self._read_float("shininess", 0), 0), _MAX_SHININESS)
        opacity = self._read_opacity()
        specular = self._read_color("specular", 1 if material.specular_map else 0)[:3]
        emission = self._read_color("emission", 1 if material.emission_map else 0)[:3]
        material.update(
            ambient=diffuse,
            diffuse=(*diffuse, opacity),
            specular=specular if shininess > 0 else np.zeros(3),
            emission=emission,
            shininess=shininess,
            lit=not self._is_unlit,
            texture_mode="diffuse",
        )

    def _find_value(self, name: str) -> Element | None:
        """Return the <color> or <float> of a shader parameter, following any <param> reference."""
        parameter = find(self._shader, name)
        reference = find(parameter, "param")
        if reference is not None:
            parameter = self._newparams.get(reference.get("ref"))
        for value in find_all(parameter, "*"):
            if local_name(value) in _VALUE_TAGS and text_of(value):
                return value
        return None

    def _read_float(self, name: str, default: float) -> float:
        """Return a shader parameter as a number, or `default` if it is missing."""
        return self._document.read_float(self._find_value(name), default)

    def _read_color(self, name: str, default_grey: float) -> Array:
        """Return a shader parameter as RGBA from 0 to 1, or an opaque grey if it has no colour."""
        components = np.nan_to_num(self._document.read_floats(self._find_value(name))).clip(0, 1)
        if len(components) < 3:
            components = np.full(3, default_grey, float)
        return np.append(components, 1)[:4]  # A missing alpha is 1.

    def _read_opacity(self) -> float:
        """Return the opacity that <transparent> and <transparency> give together."""
        transparent = find(self._shader, "transparent")
        transparency = self._read_float("transparency", 1)
        if find(transparent, "texture") is not None:
            return 1  # The opacity map takes its place.

        color = self._read_color("transparent", default_grey=1)
        has_color = self._find_value("transparent") is not None
        mode = transparent.get("opaque", "A_ONE") if has_color else "A_ONE"
        level = color[:3] @ _LUMINANCE_WEIGHTS if mode.startswith("RGB") else color[3]
        opacity = transparency * level
        if mode.endswith("ZERO"):
            opacity = 1 - opacity
        # Exporters that invert transparency write 0 for opaque.
        return float(opacity) if _MIN_OPACITY < opacity < 1 else 1

    def _read_texture(self, texture: Element) -> tuple[Bitmap | None, list[str]]:
        """Return a <texture>'s image, and its wrap modes for s and t.

        A texture names a sampler, which names a <surface> (1.4) or an image (1.5). Some exporters
        name the image directly.
        """
        name = texture.get("texture", "")
        sampler = find(self._newparams.get(name), "sampler2D")
        instance_image = find(sampler, "instance_image")
        if instance_image is not None:
            name = instance_image.get("url", "")
        name = text_of(find(sampler, "source")) or name
        name = text_of(find(self._newparams.get(name), "surface/init_from")) or name
        wraps = [_WRAP_MODES.get(text_of(find(sampler, f"wrap_{axis}")), "repeat") for axis in "st"]
        return self._load_image(name), wraps

    def _load_image(self, image_id: str) -> Bitmap | None:
        """Decode an <image>, which is embedded or in another file. On failure, leave a note."""
        context = self._context
        image = self._document.find_by_id(image_id, "image")
        if image is None:
            context.note(f"The image {excerpt(image_id)} is not defined.")
            return None
        hex_digits = text_of(find(image, "init_from/hex")) or text_of(find(image, "data"))
        if not hex_digits:
            return context.load_texture([image_file_name(image)], context.path)

        self._document.count_toward_work_limit(len(hex_digits), self._document.location(image))
        try:
            data = bytes.fromhex(hex_digits)
        except ValueError:
            data = b""  # This gets the usual note for an image that cannot be read.
        return context.decode_texture(data, image_id)
