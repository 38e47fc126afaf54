"""3DXML's colours, and its library of materials."""

import functools

import numpy as np

from ...scene.materials.material import Material
from ...shading.bitmap import Bitmap
from ..errors import excerpt
from ..markup import Element, find, find_all
from .archive import Archive, Link

Color = tuple[float, ...]


class Materials:
    """One material for each pair of a library entry and a colour."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._material = functools.cache(self._make_material)
        self._domains = functools.cache(self._find_domains)
        self._texture = functools.cache(self._make_texture)

    def of_face(self, face: Element, member: str) -> Material:
        """The nearest colour and the nearest library material, at or above a <Face>."""
        color, link = None, None
        for holder in face, *face.iterancestors():
            attributes = find(holder, "SurfaceAttributes")
            if color is None and (given := find(attributes, "Color")) is not None:
                channels = " ".join(given.get(c, "1") for c in ("red", "green", "blue", "alpha"))
                color = self._color(channels.replace(",", "."), given, member)
            if link is None and (given := find(attributes, "*/MaterialId")) is not None:
                link = Link.of(given.get("id"))
        return self._material(link, color)

    def _color(self, text: str, element: Element, member: str) -> Color:
        numbers = np.nan_to_num(self._archive.numbers(text.strip("[] "), element, member)[0])
        return (*numbers.clip(0, 1).tolist(), 1.0, 1.0, 1.0, 1.0)[:4]

    def _make_material(self, link: Link | None, color: Color | None) -> Material:
        material, values = Material(), {}
        if link and (entry := self._archive.element(link)) is not None:
            material.name = entry.get("name", "")
            member = self._domains(link.member).get(link.id, "")
            if member in self._archive:
                found = find_all(self._archive.xml(member), "Feature/Attr")
                values = {attribute.get("Name"): attribute for attribute in found}

            def value(name: str) -> Color:
                return self._color(values[name].get("Value", ""), values[name], member)

            if color is None and "DiffuseColor" in values:
                clear = value("Transparency")[0] if "Transparency" in values else 0
                color = *value("DiffuseColor")[:3], 1 - clear
            if "TextureImage" in values:
                material.texture = self._texture(Link.of(values["TextureImage"].get("Value")))
        if material.texture:
            color = 1, 1, 1, color[3] if color else 1
        return material.update(ambient=color, diffuse=color) if color else material

    def _find_domains(self, member: str) -> dict[str, str]:
        """The member that has each material's rendering values, by the material's id."""
        members = {}
        for use in find_all(self._archive.xml(member), "*/MaterialDomainInstance"):
            domain = self._archive.element(Link.of(use.findtext("{*}IsInstanceOf"), member))
            if domain is not None and domain.findtext("{*}V_MatDomain", "Rendering") == "Rendering":
                owner = Link.of(use.findtext("{*}IsAggregatedBy")).id
                members[owner] = Link.of(domain.get("associatedFile")).member
        return members

    def _make_texture(self, link: Link) -> Bitmap | None:
        image, context = self._archive.element(link), self._archive.context
        member = link.member if image is None else Link.of(image.get("associatedFile")).member
        if image is not None and member in self._archive:
            return context.picture(self._archive.read(member), member)
        if member:
            context.note(f"The texture {excerpt(member)} was not found.")
        return None
