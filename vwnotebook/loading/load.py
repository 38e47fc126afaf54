"""`load`: a model file as a scene."""

from pathlib import Path

from ..formats.errors import LimitError, LoadError, over_limit
from ..formats.limits import NESTING, check_graph
from ..formats.load_context import LoadContext, Progress
from ..formats.registry import (
    BUILT_IN_READERS,
    X3D_SUFFIXES,
    model_suffix,
    read_built_in,
    registered_loaders,
)
from ..formats.repair.back_to_back import cull_doubled_faces
from ..outputs import PathLike
from ..scene.graph.placements import flatten
from ..scene.nodes.group import Scene
from ..scene.source_files import record_sources
from .first_picture import LENIENT_CRITERIA, STRICT_CRITERIA, repair_first_picture


def load(
    path: PathLike, *, root: PathLike | None = None, progress: Progress | None = None
) -> Scene:
    """Read OBJ, 3DS, X3D, VRML97, DAE, 3DXML, glTF, STL, PLY, OFF, or a table of points.

    A table may be XYZ, PTS, CSV or plain text. The `meshio` extra adds VTK, VTU, Gmsh and Medit.

    Textures and other side files are read only from under `root`, which is by default the parent
    of the model's folder, unless that is a home folder. `progress` is called with fractions that
    rise to 1. What was skipped or repaired is in the scene's `notes`; a file that cannot be read
    raises LoadError.
    """
    path = Path(path).expanduser()
    suffix = model_suffix(path)
    if path.is_dir() and suffix not in registered_loaders:
        raise LoadError(path, "it is a folder; name a file in it, or use vw.Explorer")
    if suffix is None and not path.exists():
        raise LoadError(path, f"there is no file or folder at {path}")
    if suffix is None:
        known = ", ".join(sorted({*BUILT_IN_READERS, *registered_loaders}))
        raise LoadError(path, f"no loader reads this suffix; there are loaders for {known}")
    context = LoadContext(path, None if root is None else Path(root).expanduser(), progress)
    if suffix in registered_loaders:
        node = registered_loaders[suffix](path)
        scene = node if isinstance(node, Scene) else Scene(node, name=path.stem)
    else:
        try:
            scene = _read(context, suffix)
        except RecursionError:
            raise over_limit(path, NESTING, "levels of nesting") from None
        except MemoryError:
            raise LimitError(path, "it needs more memory than there is") from None
    scene.files = (*context.files, *(file for file in scene.files if file not in context.files))
    record_sources(scene)
    context.report(1.0)
    return scene


def _read(context: LoadContext, suffix: str) -> Scene:
    path = context.path
    scene = read_built_in(context, suffix)
    check_graph(scene, path)
    cull_doubled_faces(placements := flatten(scene))
    criteria = LENIENT_CRITERIA if suffix in X3D_SUFFIXES else STRICT_CRITERIA
    repair_first_picture(scene, placements, criteria, context)
    return scene.update(name=context.stem, notes=context.notes)
