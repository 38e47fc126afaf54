"""Saving a scene, and the table of formats that can be written."""

import importlib
from collections.abc import Iterable
from pathlib import Path

from ..fields import changes
from ..outputs import PathLike, check_output
from ..scene.nodes.group import Scene
from ..scene.source_files import source_files
from .export.save_context import SaveContext

# Modules with a `write(scene, writing)`, which returns the file's bytes, whole or in parts.
WRITERS = {
    **dict.fromkeys((".glb", ".gltf"), "gltf.write.nodes"),
    ".x3d": "x3d.write.nodes",
    ".obj": "obj.writer",
    ".ply": "ply.writer",
    ".stl": "stl.writer",
}


def save_scene(scene: Scene, path: PathLike, other_inputs: Iterable[Path] = ()) -> list[str]:
    """Write a scene, and return notes of what the format could not hold.

    Neither the files that it was loaded from nor the `other_inputs` are replaced.
    """
    inputs = [*source_files(scene), *other_inputs]
    context = SaveContext(check_output(path, tuple(WRITERS), inputs), inputs)
    module = importlib.import_module(f".{WRITERS[context.path.suffix.lower()]}", __package__)
    changes.settle()
    with changes.lock:
        data = module.write(scene, context)
    context.finish(data)
    return list(context.notes)
