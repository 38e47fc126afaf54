"""Materials from an OBJ file's MTL libraries, with exporters' common mistakes corrected."""

import re
from collections import defaultdict

import numpy as np

from ...scene.materials.material import Material
from ...scene.materials.texture import Texture
from ...transforms import Array
from .. import maps
from ..errors import LimitError, LoadError, describe_names, excerpt
from ..load_context import LoadContext
from ..maps import MaterialWithUvTransform
from ..side_files import MTL_SUFFIXES
from .mtl_parser import MtlMaterial, parse_mtl, strip_comment

# This gives the Material field for each map's keyword, in lower case.
_MAP_FIELDS = {
    "map_d": "opacity_map",
    "map_ke": "emission_map",
    "map_ks": "specular_map",
    "bump": "normal_map",
    "map_bump": "normal_map",
    "map_kn": "normal_map",
    "norm": "normal_map",
}
_NAMES_FOR_NO_MATERIAL = ("", "(null)", "None")
_DEFAULT_GREY = 0.8
_MAX_SHININESS = 128
_MAX_FRACTIONAL_CHANNEL = 10  # A Ka or Kd above this must be in 0..255.

# These are the values of `illum`, MTL's illumination model.
_UNLIT = 0
_DIFFUSE_ONLY = 1
_DIFFUSE_AND_SPECULAR = 2

# Each correction's note completes a sentence that starts like "In the material 'wood', ".
_BLACK_DIFFUSE_NOTE = (
    "a black Kd would hide the texture, so it was made white, or grey if the texture is missing. "
    "To undo this, set material.diffuse = 'black'."
)
_BLACK_MAP_FACTOR_NOTES = {
    "ks": "a black Ks would hide map_Ks, so it was made white. "
    "To undo this, set material.specular = 'black'.",
    "ke": "a black Ke would hide map_Ke, so it was made white. "
    "To undo this, set material.emission = 'black'.",
}
_NO_SHININESS_NOTE = (
    "an Ns that is 0 or missing would spread the highlight everywhere, so that was turned off. "
    "To undo this, set material.specular to the file's Ks."
)
_INVERTED_TRANSPARENCY_NOTE = (
    "Tr 1 would make the faces invisible, so it was taken to mean opaque. "
    "To undo this, set material.opacity = 0."
)
_BYTE_COLOR_NOTE = f"a Ka or Kd above {_MAX_FRACTIONAL_CHANNEL} was divided by 255."
_CLAMPED_NOTE = "a colour or opacity outside 0..1 was clamped to that range."


class MaterialLibrary:
    """The materials of all the MTL files that an OBJ file names. Each is built when first used."""

    def __init__(self, context: LoadContext, mtllib_arguments: list[str]) -> None:
        self._context = context
        self._definitions: dict[str, MtlMaterial] = {}
        self._cache: dict[str, MaterialWithUvTransform] = {}
        self._has_all_files = True
        self._corrected_names: dict[str, list[str]] = defaultdict(list)
        """The materials that needed each correction, by the text of its note."""
        for arguments in dict.fromkeys(mtllib_arguments):
            for file_name in self._split_file_names(arguments):
                self._read_file(file_name)

        # Names also match in another case, or without the comment on their `newmtl` line.
        self._names_by_casefold = {
            strip_comment(name).casefold(): name for name in reversed(self._definitions)
        }
        self._names_by_casefold.update({name.casefold(): name for name in self._definitions})

    def _split_file_names(self, arguments: str) -> list[str]:
        """Split what follows `mtllib`, which is either one name with spaces or several names."""
        if self._context.side_files.find(arguments, self._context.path, MTL_SUFFIXES):
            return [arguments]
        names = re.split(r"(?i)(?<=\.mtl)\s+", strip_comment(arguments))
        return [name for name in names if name]

    def _read_file(self, file_name: str) -> None:
        """Add the definitions in an MTL file, or leave a note if it is missing or unreadable."""
        context = self._context
        path = context.find([file_name], context.path, "material library", MTL_SUFFIXES)
        if path is None:
            self._has_all_files = False
            return
        try:
            for name, definition in parse_mtl(path, context).items():
                self._definitions.setdefault(name, definition)
        except LimitError:
            raise
        except LoadError as error:
            self._has_all_files = False
            context.note(f"A material library was skipped: {error}.")

    def parse_name(self, arguments: str) -> str:
        """Return the name that follows `usemtl`. A "#" starts a comment unless a name has it."""
        without_attached_comment = re.sub(r"(?<=\S)#(?!\d).*", "", arguments)
        for name in (arguments, strip_comment(arguments), without_attached_comment):
            if self._find_definition(name):
                return name
        return strip_comment(arguments)

    def _find_definition(self, name: str) -> MtlMaterial | None:
        """Return the definition of this name, or of one that differs only in case or comment."""
        if name not in self._definitions:
            name = self._names_by_casefold.get(name.casefold(), name)
        return self._definitions.get(name)

    def __getitem__(self, name: str) -> MaterialWithUvTransform:
        """Return the material of this name, which is built on first use.

        If it is not defined, the result is a default material.
        """
        if name in self._cache:
            return self._cache[name]

        if definition := self._find_definition(name):
            builder = _MaterialBuilder(name, definition, self._context)
            self._cache[name] = builder.build()
            for correction in dict.fromkeys(builder.corrections):
                self._corrected_names[correction].append(name)
        else:
            # If a library is missing, the note about that explains its missing materials.
            if self._has_all_files and name not in _NAMES_FOR_NO_MATERIAL:
                self._context.note(f"The material {excerpt(name)} is not defined.")
            self._cache[name] = MaterialWithUvTransform(Material(name=name))
        return self._cache[name]

    def note_corrections(self) -> None:
        """Leave one note for each kind of correction, once all the materials in use are built."""
        for correction, names in self._corrected_names.items():
            self._context.note_repair(f"In {describe_names('material', names)}, {correction}")


class _MaterialBuilder:
    """A converter of one MTL definition to a Material.

    The methods that read a value also append to `corrections` whenever they have to change it.
    """

    def __init__(self, name: str, definition: MtlMaterial, context: LoadContext) -> None:
        self._name = name
        self._definition = definition
        self._numbers = definition.numbers
        self._context = context
        self._material = Material(name=name)
        self.corrections: list[str] = []
        """The notes on values that `build` changed."""

    def build(self) -> MaterialWithUvTransform:
        """Return the material, with its maps loaded."""
        material = self._material
        # The maps come first, since colours depend on which of them could be loaded.
        uv_matrix = self._add_diffuse_map()
        self._add_other_maps(uv_matrix)

        diffuse = self._read_diffuse()
        specular = self._read_specular()
        material.update(
            ambient=self._read_ambient(diffuse),
            diffuse=(*diffuse, self._read_opacity()),
            specular=specular,
            emission=self._read_map_factor("ke", has_map=bool(material.emission_map)),
            shininess=min(max(self._scalar("ns", default=0), 0), _MAX_SHININESS),
            lit=self._scalar("illum", _DIFFUSE_AND_SPECULAR) != _UNLIT,
        )
        if material.emission_map or material.specular_map:
            # Each of these maps has a term of its own, which the diffuse map must not darken.
            material.texture_mode = "diffuse"
        is_identity = (uv_matrix == np.eye(3)).all()
        return MaterialWithUvTransform(material, None if is_identity else uv_matrix)

    def _add_diffuse_map(self) -> Array:
        """Load `map_Kd` as the texture, and return the 3x3 transform to bake into the meshes."""
        diffuse_map = self._definition.maps.get("map_kd")
        if diffuse_map is None:
            return np.eye(3)
        self._material.texture_wrap = diffuse_map.wrap
        self._material.texture = self._context.load_texture(
            diffuse_map.file_names, self._definition.path
        )
        return diffuse_map.uv_matrix

    def _add_other_maps(self, baked_matrix: Array) -> None:
        """Load the opacity, emission, specular and normal maps, and leave a note of any others."""
        definition, material, context = self._definition, self._material, self._context
        diffuse_map = definition.maps.get("map_kd")
        for keyword, mtl_map in definition.maps.items():
            field = _MAP_FIELDS.get(keyword)
            if field is None:
                if diffuse_map is None or mtl_map.text != diffuse_map.text:
                    context.note(f"The maps of {keyword} are not drawn.")
                continue

            image = context.load_texture(mtl_map.file_names, definition.path)
            transform = maps.relative_uv_matrix(mtl_map.uv_matrix, baked_matrix)
            if image and definition.is_written_by_vwnotebook and keyword in ("norm", "map_d"):
                # These are known to be a true normal map and a separate opacity map.
                setattr(material, field, Texture(image, wrap=mtl_map.wrap, transform=transform))
            else:
                maps.bind_map(material, field, image, context, mtl_map.wrap, transform)
            if field == "normal_map":
                material.normal_scale = mtl_map.bump_multiplier

    def _scalar(self, keyword: str, default: float) -> float:
        """Return the number of a statement such as "ns", or the default if there is none."""
        return self._numbers[keyword][0] if keyword in self._numbers else default

    def _read_color(self, keyword: str, default: float) -> Array:
        """Return the RGB of a statement such as "kd" in 0..1, or a grey if there is none."""
        rgb: Array = np.array(self._numbers.get(keyword, [default] * 3))
        if keyword in ("ka", "kd") and rgb.max() > _MAX_FRACTIONAL_CHANNEL:
            self.corrections.append(_BYTE_COLOR_NOTE)
            rgb = rgb / 255
        if rgb.min() < 0 or rgb.max() > 1:
            self.corrections.append(_CLAMPED_NOTE)
        return rgb.clip(0, 1)

    def _is_placeholder(self, keyword: str, color: Array) -> bool:
        """Return whether the colour that multiplies a map is missing, or is an exporter's black.

        Nobody means a map to be multiplied by zero.
        """
        if keyword not in self._numbers:
            return True
        return not color.any() and not self._definition.is_written_by_vwnotebook

    def _read_map_factor(self, keyword: str, *, has_map: bool) -> Array:
        """Return the colour "ks" or "ke", which is white if it would otherwise cancel its map."""
        written_color = np.array(self._numbers.get(keyword, 0))
        if has_map and self._is_placeholder(keyword, written_color):
            if keyword in self._numbers:
                self.corrections.append(_BLACK_MAP_FACTOR_NOTES[keyword])
            return np.ones(3)
        return self._read_color(keyword, default=0)

    def _read_diffuse(self) -> Array:
        """Return the diffuse RGB, from `Kd` unless that would cancel the texture."""
        diffuse = self._read_color("kd", _DEFAULT_GREY)
        if "map_kd" in self._definition.maps and self._is_placeholder("kd", diffuse):
            if "kd" in self._numbers:
                self.corrections.append(_BLACK_DIFFUSE_NOTE)
            return np.full(3, 1.0 if self._material.texture else _DEFAULT_GREY)
        return diffuse

    def _read_ambient(self, diffuse: Array) -> Array:
        """Return the ambient RGB, from `Ka` or else from the diffuse colour."""
        if "ka" not in self._numbers:
            return diffuse
        ambient = self._read_color("ka", default=1)
        # Exporters write "Ka 1 1 1" for "all of the ambient light", which would wash colours out.
        # Blender does so in every file, so this is a convention and gets no note.
        if ambient.min() == 1 and not self._definition.is_written_by_vwnotebook:
            return diffuse
        return ambient

    def _read_specular(self) -> Array:
        """Return the specular RGB, from `Ks` unless `illum` or `Ns` rules out a highlight."""
        if self._scalar("illum", _DIFFUSE_AND_SPECULAR) == _DIFFUSE_ONLY:
            return np.zeros(3)
        # An exponent of 0 would spread the highlight over the whole surface.
        if self._scalar("ns", default=0) <= 0 and not self._definition.is_written_by_vwnotebook:
            if self._material.specular_map or any(self._numbers.get("ks", ())):
                self.corrections.append(_NO_SHININESS_NOTE)
            return np.zeros(3)
        return self._read_map_factor("ks", has_map=bool(self._material.specular_map))

    def _read_opacity(self) -> float:
        """Return the opacity in 0..1, from `d` or else from its complement `Tr`."""
        transparency = self._scalar("tr", default=0)
        if "d" in self._numbers:
            opacity = self._scalar("d", default=1)
        elif transparency >= 1:
            self.corrections.append(_INVERTED_TRANSPARENCY_NOTE)
            opacity = 1  # Some exporters invert Tr, and nobody means a material to be invisible.
        else:
            opacity = 1 - transparency
        if opacity <= 0:
            self._context.note(f"The material {excerpt(self._name)} is wholly transparent.")
        elif opacity > 1:
            self.corrections.append(_CLAMPED_NOTE)
        return min(max(opacity, 0), 1)
