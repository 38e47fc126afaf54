"""Saving a scene, and the table of formats that can be written."""

import importlib
from collections.abc import Iterable
from pathlib import Path

from ..fields import changes
from ..outputs import PathLike, check_output
from ..scene.nodes.group import Scene
from ..scene.nodes.preview_scene import unit_of
from ..scene.source_files import source_files
from .export.save_context import SaveContext

WRITERS = {
    ".glb": "gltf.write.nodes",
    ".gltf": "gltf.write.nodes",
    ".x3d": "x3d.write.nodes",
    ".obj": "obj.writer",
    ".ply": "ply.writer",
    ".stl": "stl.writer",
}
"""The module that writes each suffix, relative to this package.

Its `write(scene, context)` returns the file's bytes, either whole or as an iterable of chunks.
"""
_SUFFIXES_IN_METRES = ".glb", ".gltf", ".x3d"
_NAMES_OF_THE_METRE = None, "m", "meter", "meters", "metre", "metres"


def save_scene(scene: Scene, path: PathLike, other_inputs: Iterable[Path] = ()) -> list[str]:
    """Write a scene to a file, and return notes about what the format could not hold.

    It refuses to replace the files that the scene was loaded from, or any of `other_inputs`.
    """
    inputs = [*source_files(scene), *other_inputs]
    context = SaveContext(check_output(path, tuple(WRITERS), inputs), inputs)
    writer = importlib.import_module(f".{WRITERS[context.path.suffix.lower()]}", __package__)

    changes.run_pending_updates()
    with changes.lock:
        data = writer.write(scene, context)
    unit = unit_of(scene)
    if context.path.suffix.lower() in _SUFFIXES_IN_METRES and unit not in _NAMES_OF_THE_METRE:
        context.note(
            f"The file's unit is the metre, and the coordinates in {unit} were not scaled."
        )
    context.write_files(data)
    return list(context.notes)
