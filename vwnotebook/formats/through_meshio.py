"""Simulations' formats, which meshio reads. Each of these is one file that names no other."""

import importlib

from ..scene.group import Scene
from .errors import LoadError
from .foreign_meshes import from_meshio
from .reading import Reading

MODULES = {".vtk": "vtk", ".vtu": "vtu", ".msh": "gmsh", ".mesh": "medit", ".meshb": "medit"}


def read(reading: Reading) -> Scene:
    """Load a file."""
    path = reading.path
    if (name := MODULES.get(path.suffix.lower())) is None:
        raise LoadError(path, "meshio cannot read it packed; unpack it first")
    next(reading.blocks(path), None)  # which checks that it is there, and its size
    try:
        reader = importlib.import_module(f"meshio.{name}")  # `meshio.read` exits on a bad file
    except ImportError:
        raise LoadError(path, "it needs the `meshio` extra: pip install meshio") from None
    try:
        scene = from_meshio(reader.read(str(path)))
    except MemoryError:
        raise
    except Exception as error:  # its readers raise whatever a damaged file leads them to
        cause = str(error)[:200] or type(error).__name__
        raise LoadError(path, f"meshio cannot read it: {cause}") from None
    for note in scene.notes:
        reading.note(note)
    for shape in scene.shapes():
        shape.name = path.stem
    return scene
