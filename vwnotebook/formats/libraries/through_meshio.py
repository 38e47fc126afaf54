"""Simulations' formats, which meshio reads. Each of these is one file that names no other."""

import contextlib
import importlib
import io

from ...scene.nodes.group import Scene
from ..errors import LoadError
from ..load_context import LoadContext
from .foreign_meshes import from_meshio

MODULES = {".vtk": "vtk", ".vtu": "vtu", ".msh": "gmsh", ".mesh": "medit", ".meshb": "medit"}
_OTHER_WAY = " (vw.show(pyvista.read(path)) takes any VTK file)"


def read(context: LoadContext) -> Scene:
    """Load a file."""
    path = context.path
    if (name := MODULES.get(path.suffix.lower())) is None:
        raise LoadError(path, "meshio cannot read it packed; unpack it first")
    hint = _OTHER_WAY * name.startswith("vt")
    next(context.blocks(path), None)  # which checks that it is there, and its size
    try:
        reader = importlib.import_module(f"meshio.{name}")  # `meshio.read` exits on a bad file
    except ImportError:
        raise LoadError(path, "it needs the `meshio` extra: pip install meshio") from None
    try:
        with contextlib.redirect_stderr(warnings := io.StringIO()):  # it prints them
            scene = from_meshio(reader.read(str(path)))
    except MemoryError:
        raise
    except Exception as error:  # its readers raise whatever a damaged file leads them to
        cause = str(error)[:200] or type(error).__name__
        raise LoadError(path, f"meshio cannot read it: {cause}{hint}") from None
    if said := " ".join(warnings.getvalue().split())[:300]:
        context.note(f"meshio says: {said}{hint}")
    for note in scene.notes:
        context.note(note)
    for shape in scene.shapes():
        shape.name = context.stem
    return scene
