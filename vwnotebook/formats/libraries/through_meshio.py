"""The reader for simulation formats, which uses meshio. Each model is a single file."""

import contextlib
import importlib
import io

from ...scene.nodes.group import Scene
from ..errors import LoadError
from ..load_context import LoadContext
from .foreign_meshes import from_meshio

MESHIO_MODULES = {".vtk": "vtk", ".vtu": "vtu", ".msh": "gmsh", ".mesh": "medit", ".meshb": "medit"}
"""The module of meshio that reads each suffix."""

_PYVISTA_HINT = " (vw.show(pyvista.read(path)) takes any VTK file)"
# meshio's own messages are cut to this many characters.
_MAX_ERROR_LENGTH = 200
_MAX_WARNING_LENGTH = 300


def read(context: LoadContext) -> Scene:
    """Read a VTK, VTU, Gmsh or Medit file."""
    path = context.path
    module_name = MESHIO_MODULES.get(path.suffix.lower())
    if module_name is None:  # The name ends in ".gz".
        raise LoadError(path, "meshio cannot read it packed; unpack it first")
    hint = _PYVISTA_HINT if module_name in ("vtk", "vtu") else ""
    next(context.blocks(path), None)  # This checks that the file exists and is not too large.

    # The format's own module is used, because `meshio.read` exits the process on a bad file.
    try:
        reader = importlib.import_module(f"meshio.{module_name}")
    except ImportError:
        raise LoadError(path, "it needs the `meshio` extra: pip install meshio") from None

    stderr = io.StringIO()  # meshio prints its warnings.
    try:
        with contextlib.redirect_stderr(stderr):
            scene = from_meshio(reader.read(str(path)))
    except MemoryError:
        raise
    except Exception as error:  # A damaged file can make its readers raise anything.
        cause = str(error)[:_MAX_ERROR_LENGTH] or type(error).__name__
        raise LoadError(path, f"meshio cannot read it: {cause}{hint}") from None

    warnings = " ".join(stderr.getvalue().split())[:_MAX_WARNING_LENGTH]
    if warnings:
        context.note(f"meshio says: {warnings}{hint}")
    for note in scene.notes:
        context.note(note)
    for shape in scene.shapes():
        shape.name = context.stem
    return scene
