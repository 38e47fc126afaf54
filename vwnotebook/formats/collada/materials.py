"""COLLADA's common profile of effects, as materials."""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps

from ...scene.materials.material import Material
from ...shading.bitmap import Bitmap
from ...transforms import Array
from .. import maps
from ..errors import excerpt
from ..markup import Element, find, find_all, tag, text
from .document import Document

_MODELS = ("{*}phong", "{*}blinn", "{*}lambert", "{*}constant")
_LUMINANCE = (0.212671, 0.715160, 0.072169)
_WRAPS = {"CLAMP": "clamp", "BORDER": "clamp", "MIRROR": "mirror"}
_FIELDS = {
    "emission": "emission_map",
    "specular": "specular_map",
    "transparent": "opacity_map",
    "bump": "normal_map",
}


class Look(NamedTuple):
    """A material, and the name by which its texture asks for coordinates."""

    material: Material
    texcoord: str | None = None


def image_name(image: Element) -> str:
    """The file that an <image> names, in either version's way."""
    return text(find(image, "init_from/ref")) or text(find(image, "init_from"))


def read_material(document: Document, source: Element) -> Look:
    """The look of a <material>, or the default one for None."""
    if source is None:
        return Look(Material())
    material = Material(name=source.get("name") or source.get("id"))
    effect = document.follow(find(source, "instance_effect"), "url", "effect")
    technique = find(effect, "profile_COMMON/technique")
    model = None if technique is None else next(technique.iterchildren(*_MODELS), None)
    if model is None:
        if effect is not None:
            document.context.note("Effects that have no common profile are drawn grey.")
        return Look(material)
    return _Effect(document, effect, model).dress(material)


def _inverse(image: Bitmap) -> Image.Image:
    return ImageOps.invert(image.getchannel(image.opacity_channel))


class _Effect:
    def __init__(self, document: Document, effect: Element, model: Element) -> None:
        self.document, self.model, self.technique = document, model, model.getparent()
        self.parameters = {p.get("sid"): p for p in find_all(effect, ".//newparam")}

    def dress(self, material: Material) -> Look:
        unlit = tag(self.model) == "constant"
        slot = "emission" if unlit else "diffuse"
        worn = find(self.model, f"{slot}/texture")
        if worn is not None:
            material.texture, material.texture_wrap = self.sampled(worn)
        for other in find_all(self.technique, ".//texture"):
            if field := other is not worn and _FIELDS.get(tag(other.getparent())):
                image, wrap = self.sampled(other)
                maps.wear(material, field, image, self.document.context, wrap)
            elif worn is None or other.get("texture") != worn.get("texture"):
                self.document.context.note(f"A {tag(other.getparent())[:60]} map is not drawn.")
        if material.opacity_map and find(self.model, "transparent[@opaque='RGB_ZERO']") is not None:
            material.opacity_map.image = self.document.context.adopt(
                _inverse(material.opacity_map.image)
            )
        diffuse = self.color(slot, 1 if material.texture else 0 if unlit else 0.8)[:3]
        shininess = min(max(self.number("shininess", 0), 0), 128)
        material.update(
            ambient=diffuse,
            diffuse=(*diffuse, self.opacity()),
            specular=self.color("specular", bool(material.specular_map))[:3] * (shininess > 0),
            emission=self.color("emission", bool(material.emission_map))[:3],
            shininess=shininess,
            lit=not unlit,
            texture_mode="diffuse",
        )
        return Look(material, None if worn is None else worn.get("texcoord"))

    def value(self, slot: str) -> Element:
        """The <color> or <float> in a slot, or in the parameter that it names."""
        holder = find(self.model, slot)
        if (link := find(holder, "param")) is not None:
            holder = self.parameters.get(link.get("ref"))
        kinds = ("color", "float", "float3", "float4")
        return next((e for e in find_all(holder, "*") if tag(e) in kinds and text(e)), None)

    def number(self, slot: str, default: float) -> float:
        return self.document.number(self.value(slot), default)

    def color(self, slot: str, grey: float) -> Array:
        given = np.nan_to_num(self.document.numbers(self.value(slot))).clip(0, 1)
        return np.array([*(given if len(given) >= 3 else [grey] * 3), 1][:4], float)

    def opacity(self) -> float:
        holder, amount = find(self.model, "transparent"), self.number("transparency", 1)
        if find(holder, "texture") is not None:  # the map does its work
            return 1
        color = self.color("transparent", 1)
        mode = "A_ONE" if self.value("transparent") is None else holder.get("opaque", "A_ONE")
        share = amount * (color[:3] @ _LUMINANCE if mode.startswith("RGB") else color[3])
        opacity = 1 - share if mode.endswith("ZERO") else share
        # Exporters that invert transparency write 0 for opaque.
        return float(opacity) if 1e-6 < opacity < 1 else 1

    def sampled(self, link: Element) -> tuple[Bitmap | None, list[str]]:
        """A <texture> names a sampler, which names a surface or an image; or just the image."""
        name = link.get("texture", "")
        sampler = find(self.parameters.get(name), "sampler2D")
        if (link := find(sampler, "instance_image")) is not None:
            name = link.get("url", "")
        name = text(find(sampler, "source")) or name
        name = text(find(self.parameters.get(name), "surface/init_from")) or name
        wraps = (text(find(sampler, f"wrap_{axis}")) for axis in "st")
        return self.image(name), [_WRAPS.get(wrap, "repeat") for wrap in wraps]

    def image(self, name: str) -> Bitmap | None:
        context, image = self.document.context, self.document.named(name, "image")
        if image is None:
            context.note(f"The image {excerpt(name)} is not defined.")
            return None
        if digits := text(find(image, "init_from/hex")) or text(find(image, "data")):
            context.work(len(digits), context.path, self.document.place(image))
            try:
                data = bytes.fromhex(digits)
            except ValueError:
                data = b""
            return context.picture(data, name)
        return context.texture([image_name(image)], context.path)
