"""`load`, which reads a model file as a scene and repairs common faults of exported files.

The repairs deal with faces that are stored twice and would z-fight, and with cameras and lights
that would leave the model out of view, black or white.
"""

from pathlib import Path

from ..formats import limits
from ..formats.errors import LimitError, LoadError, limit_error
from ..formats.load_context import LoadContext, Progress
from ..formats.registry import (
    X3D_SUFFIXES,
    find_user_loader,
    model_suffix,
    read_built_in,
    readable_suffixes,
)
from ..formats.repair.back_to_back import cull_doubled_faces
from ..formats.unread import unread_format_cause
from ..outputs import PathLike
from ..scene.graph.placements import flatten
from ..scene.nodes.group import Scene
from ..scene.source_files import tag_with_source_files
from .first_picture import (
    LENIENT_VISIBILITY_CRITERIA,
    STRICT_VISIBILITY_CRITERIA,
    ensure_model_is_visible,
)

# These formats' specifications fix the unit. The reader of X3D applies any UNIT statement.
_SUFFIXES_IN_METRES = {".gltf", ".glb", *X3D_SUFFIXES}


def load(
    path: PathLike, *, root: PathLike | None = None, progress: Progress | None = None
) -> Scene:
    """Read a model, a point cloud or Gaussian splats from a file.

    Models may be glTF, FBX, OBJ, 3DS, X3D, VRML97, DAE, 3DXML, 3MF, STL, PLY or OFF. Clouds may be
    PCD, NPY, XYZ, PTS, CSV or plain text, and splats PLY, .splat, SPZ or glTF. The `step` extra
    adds STEP, `las` adds LAS and LAZ, and `meshio` adds VTK, VTU, Gmsh and Medit.

    A loader that was added with `register_loader` comes before the built-in reader of its suffix.
    It may be given a folder, and its result is neither repaired nor checked against the limits.

    Parameters
    ----------
    path : str or Path
        The model's file, which may be gzipped. Its suffix selects the format.
    root : str or Path, optional
        The folder under which side files may be read. Those are the files that the model names,
        such as textures. The default is the parent of the model's folder, or the model's own
        folder if that parent is a home folder.
    progress : callable, optional
        A function that is called with the fraction that is done, which rises to 1.

    Returns
    -------
    Scene
        The model, in the file's units. Its `notes` say what was skipped or repaired, and its
        `files` list the model and the side files that it names.

    Raises
    ------
    LoadError
        If the file is missing, broken or over a limit. A missing texture only gives a note.
    """
    path = Path(path).expanduser()
    suffix = model_suffix(path)
    user_loader = find_user_loader(suffix)
    if path.is_dir() and user_loader is None:
        raise LoadError(path, "it is a folder; name a file in it, or use vw.Explorer")
    if suffix is None and not path.exists():
        raise LoadError(path, f"there is no file or folder at {path}")
    if suffix is None:
        raise LoadError(path, unread_format_cause(path, readable_suffixes()))

    context = LoadContext(path, None if root is None else Path(root).expanduser(), progress)
    if user_loader is None:
        scene = _read_and_repair(context, suffix)
    else:
        node = user_loader(path)
        scene = node if isinstance(node, Scene) else Scene(node, name=path.stem)

    other_files = [file for file in scene.files if file not in context.files]
    scene.files = (*context.files, *other_files)
    tag_with_source_files(scene)
    context.report_progress(1.0)
    return scene


def _read_and_repair(context: LoadContext, suffix: str) -> Scene:
    """Read a model with a built-in reader, check it against the limits, and repair it."""
    try:
        scene = read_built_in(context, suffix)
        limits.check_graph(scene, context.path)
        placements = flatten(scene)
        cull_doubled_faces(placements, context)
        # People write X3D and VRML by hand, so a far camera or a dark scene may be intended. The
        # other formats come from exporters, whose cameras and lights are often leftovers.
        criteria = (
            LENIENT_VISIBILITY_CRITERIA if suffix in X3D_SUFFIXES else STRICT_VISIBILITY_CRITERIA
        )
        ensure_model_is_visible(scene, placements, criteria, context)
        unit = "m" if suffix in _SUFFIXES_IN_METRES else scene.unit
        return scene.update(name=context.stem, notes=context.notes, unit=unit)
    except RecursionError:
        raise limit_error(context.path, limits.MAX_NESTING, "levels of nesting") from None
    except MemoryError:
        raise LimitError(context.path, "it needs more memory than there is") from None
