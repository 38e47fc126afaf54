"""The reader of STEP, whose surfaces cascadio turns into triangles."""

import re
from collections import Counter

import numpy as np

from ..geometry.mesh import Mesh
from ..scene.graph import links
from ..scene.materials.material import Material, MaterialBase, color_of
from ..scene.nodes.group import Scene
from ..scene.nodes.node import Node
from ..scene.nodes.shape import Shape
from .errors import LoadError
from .gltf.builder import build_scene
from .libraries.child_process import convert_in_child
from .load_context import LoadContext
from .text import decode
from .units import unit_name

_STRING_OR_COMMENT = re.compile(r"'[^']*+'|/\*.*?(?:\*/|\Z)", re.DOTALL)
# These are the entities through which a part may lie in another file, with their short names.
_EXTERNAL_REFERENCES = re.compile(
    r"DOCUMENT_REFERENCE|ASSOCIATED_DOCUMENTS|DOCUMENT_FILE|APDCRF|PDWAD|DCMFL"
)
_UNIT_ENTITY = re.compile(r"(?:^|;)(#\d+)=([^;]*?(?:LENGTH_UNIT|MEASURE_WITH_UNIT)[^;]*)")
_SI_PREFIXES = {
    ".KILO.": 1e3,
    "$": 1,
    ".DECI.": 0.1,
    ".CENTI.": 0.01,
    ".MILLI.": 1e-3,
    ".MICRO.": 1e-6,
    ".NANO.": 1e-9,
}
_DEFAULT_UNIT = 1e-3  # Open CASCADE takes a file with no unit to be in millimetres.


def read(context: LoadContext) -> Scene:
    """Load a STEP file as a scene, in the file's own unit."""
    text = decode(context.read(context.path))
    entities = "".join(_STRING_OR_COMMENT.sub(_blank, text).split()).upper()
    if not entities.startswith("ISO-10303-21"):
        raise LoadError(context.path, "it does not start with ISO-10303-21, as STEP does", "line 1")
    if "END-ISO-10303-21" not in entities:
        raise LoadError(context.path, "it is cut short", "the end")
    refers_to_files = bool(_EXTERNAL_REFERENCES.search(entities))
    if refers_to_files:
        context.note("It refers to other files, whose parts are left out.")
        text = _STRING_OR_COMMENT.sub(_without_folders, text)

    glb = convert_in_child(context, text.encode(), extra="step", library="cascadio")
    scene = build_scene(context, glb) if glb else Scene()
    if not scene.shapes():
        remedy = "; export the assembly as one file" if refers_to_files else ""
        raise LoadError(context.path, f"it has no surfaces that can be read{remedy}")
    metres = _length_unit(entities)
    _convert(scene, 1 / metres)
    return scene.update(unit=unit_name(metres), up="z")


def _blank(match: re.Match[str]) -> str:
    return "''" if match[0].startswith("'") else ""


def _without_folders(match: re.Match[str]) -> str:
    """Return a string that can name no file outside the empty folder in which cascadio runs."""
    return re.sub(r"[/\\:$~]", "_", match[0]) if match[0].startswith("'") else " "


def _length_unit(entities: str) -> float:
    """Return the length in metres of the unit that most shapes have. The text has no spaces."""
    definitions = dict(_UNIT_ENTITY.findall(entities))
    contexts = re.findall(r"GLOBAL_UNIT_ASSIGNED_CONTEXT\(\(([#\d,]*+)", entities)
    references = (reference for units in contexts for reference in units.split(","))
    lengths = (_metres(reference, definitions) for reference in references)
    counts = Counter(length for length in lengths if length and 1e-12 < length < 1e12)
    return max(counts, key=counts.__getitem__, default=_DEFAULT_UNIT)


def _metres(reference: str, definitions: dict[str, str], depth: int = 4) -> float | None:
    """Return the length of a unit or a measure, or None if the entity is not one of length."""
    definition = definitions.get(reference, "") if depth else ""
    if unit := re.search(r"SI_UNIT\(([$.A-Z]+),\.METRE\.", definition):
        return _SI_PREFIXES.get(unit[1])
    if conversion := re.search(r"CONVERSION_BASED_UNIT\((?:'')+,(#\d+)", definition):
        return _metres(conversion[1], definitions, depth - 1)
    if measure := re.search(r"MEASURE\((\d+\.?\d*(?:E[-+]?\d+)?)\),(#\d+)", definition):
        base = _metres(measure[2], definitions, depth - 1)
        return base and base * float(measure[1])
    return None


def _convert(scene: Scene, scale: float) -> None:
    """Scale a converted model's coordinates, and give it matte materials in its colours."""
    meshes: set[Mesh] = set()
    materials: dict[MaterialBase, Material] = {}
    for node in links.post_order(scene):
        assert isinstance(node, Node)
        node.local_matrix = (
            np.diag([scale, scale, scale, 1]) @ node.local_matrix @ np.diag([1 / scale] * 3 + [1])
        )
        if not isinstance(node, Shape):
            continue
        if node.mesh not in meshes:
            meshes.add(node.mesh)
            node.mesh.positions = node.mesh.positions * scale
        if node.material not in materials:
            # Only the default material, which uncoloured parts get, has no name.
            color = color_of(node.material)
            fields = {"ambient": color[:3], "diffuse": color} if node.material.name else {}
            materials[node.material] = Material(**fields)
        node.update(material=materials[node.material], cull_back_faces=False)
