"""The conversion of 3DXML's surface colours and library materials to materials.

A face can have a colour of its own, and can name a material in the file's material library. Such a
material keeps its appearance in a "rendering domain", which is a separate XML file. A `member` is
the name of a file in the model's zip archive, and a `Link` names a member and an id in that.
"""

import functools

import numpy as np

from ...scene.materials.material import Material
from ...shading.bitmap import Bitmap
from ..errors import excerpt
from ..markup import Element, find, find_all
from .archive import Archive, Link

_Rgba = tuple[float, ...]
_WHITE = (1.0, 1.0, 1.0, 1.0)
_CHANNELS = ("red", "green", "blue", "alpha")


class MaterialReader:
    """A reader that builds one material for each pair of a library material and a colour."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._material = functools.cache(self._build_material)
        self._rendering_members = functools.cache(self._find_rendering_members)
        self._texture = functools.cache(self._load_texture)

    def face_material(self, face: Element, member: str) -> Material:
        """Return a <Face>'s material, from the innermost colour and library material around it."""
        color = None
        library_link = None
        for element in face, *face.iterancestors():
            attributes = find(element, "SurfaceAttributes")
            if color is None and (color_element := find(attributes, "Color")) is not None:
                channels = " ".join(color_element.get(channel, "1") for channel in _CHANNELS)
                color = self._parse_color(channels.replace(",", "."), color_element, member)
            if library_link is None and (reference := find(attributes, "*/MaterialId")) is not None:
                library_link = Link.parse(reference.get("id"))
        return self._material(library_link, color)

    def _parse_color(self, text: str, element: Element, member: str) -> _Rgba:
        """Parse text such as "[0,0.5,1]" as RGBA from 0 to 1. Missing components are 1."""
        numbers, _ = self._archive.parse_numbers(text.strip("[] "), element, member)
        components = np.nan_to_num(numbers).clip(0, 1).tolist()
        padded = (*components, *_WHITE)
        return padded[:4]

    def _build_material(self, library_link: Link | None, color: _Rgba | None) -> Material:
        """Build a material. The face's colour overrides the library's, and a texture hides both."""
        material = Material()
        if library_link and (reference := self._archive.resolve(library_link)) is not None:
            material.name = reference.get("name", "")
            member = self._rendering_members(library_link.member).get(library_link.id, "")
            attributes = self._read_attributes(member)
            if color is None:
                color = self._library_color(attributes, member)
            if "TextureImage" in attributes:
                image_link = Link.parse(attributes["TextureImage"].get("Value"))
                material.texture = self._texture(image_link)

        if material.texture:
            opacity = color[3] if color else 1
            color = (1, 1, 1, opacity)
        if color:
            material.update(ambient=color, diffuse=color)
        return material

    def _read_attributes(self, member: str) -> dict[str, Element]:
        """Return the <Attr> elements of a rendering domain's member by name, or {} without one."""
        if member not in self._archive:
            return {}
        elements = find_all(self._archive.read_xml(member), "Feature/Attr")
        return {element.get("Name"): element for element in elements}

    def _library_color(self, attributes: dict[str, Element], member: str) -> _Rgba | None:
        """Return a library material's diffuse colour and opacity, or None if it has no colour."""

        def parse_value(name: str) -> _Rgba:
            return self._parse_color(attributes[name].get("Value", ""), attributes[name], member)

        if "DiffuseColor" not in attributes:
            return None
        transparency = parse_value("Transparency")[0] if "Transparency" in attributes else 0
        return (*parse_value("DiffuseColor")[:3], 1 - transparency)

    def _find_rendering_members(self, library_member: str) -> dict[str, str]:
        """Return the member that holds each material's rendering domain, by the material's id."""
        members = {}
        library = self._archive.read_xml(library_member)
        for instance in find_all(library, "*/MaterialDomainInstance"):
            domain_link = Link.parse(instance.findtext("{*}IsInstanceOf"), library_member)
            domain = self._archive.resolve(domain_link)
            if domain is not None and domain.findtext("{*}V_MatDomain", "Rendering") == "Rendering":
                material_id = Link.parse(instance.findtext("{*}IsAggregatedBy")).id
                members[material_id] = Link.parse(domain.get("associatedFile")).member
        return members

    def _load_texture(self, link: Link) -> Bitmap | None:
        """Decode the image that a link leads to. If that fails, leave a note and return None."""
        context = self._archive.context
        image = self._archive.resolve(link)
        member = link.member if image is None else Link.parse(image.get("associatedFile")).member
        if image is not None and member in self._archive:
            return context.decode_texture(self._archive.read_bytes(member), member)
        if member:
            context.note(f"The texture {excerpt(member)} was not found.")
        return None
