"""The registry of the formats that can be read, by file suffix."""

import importlib
from collections.abc import Callable
from pathlib import Path

from ..scene.nodes.group import Scene
from ..scene.nodes.node import Node
from .clouds.npy import starts_as_cloud
from .libraries.through_meshio import MESHIO_MODULES
from .load_context import LoadContext
from .text_table import starts_as_table

X3D_SUFFIXES = (".x3d", ".x3dv", ".x3dz", ".x3dvz", ".wrl", ".wrz", ".gz")
"""The suffixes of X3D and VRML. A ".gz" with no other known suffix before it counts as one."""

TABLE_SUFFIXES = (".csv", ".tsv", ".txt")
"""Suffixes that load as tables of points, although most such files are not models."""

Loader = Callable[[Path], Node]
"""A user's function that reads a file."""

# Each of these modules has a function `read(context)`. It is imported on first use, so that
# loading an OBJ file does not wait for the other readers.
_BUILT_IN_READERS = {
    ".obj": "obj.builder",
    ".3ds": "tds.builder",
    **dict.fromkeys(X3D_SUFFIXES, "x3d.builder"),
    ".dae": "collada.builder",
    **dict.fromkeys((".gltf", ".glb"), "gltf.builder"),
    ".3dxml": "threedxml.builder",
    ".fbx": "fbx.builder",
    ".3mf": "threemf.builder",
    **dict.fromkeys((".step", ".stp"), "step"),
    **dict.fromkeys((".las", ".laz"), "clouds.las"),
    ".pcd": "clouds.pcd",
    ".npy": "clouds.npy",
    ".stl": "stl.reader",
    ".ply": "ply.builder",
    ".splat": "splats.raw",
    ".spz": "splats.spz",
    ".off": "off",
    **dict.fromkeys((".xyz", ".xyzn", ".xyzrgb", ".pts", *TABLE_SUFFIXES), "xyz"),
    **dict.fromkeys(MESHIO_MODULES, "libraries.through_meshio"),
}
_user_loaders: dict[str, Loader] = {}


def register_loader(suffix: str, function: Callable[[Path], Node]) -> None:
    """Teach `load` and `show` a file format, or replace the reader of a known one.

    Parameters
    ----------
    suffix : str
        The end of the files' names, such as ".asc". The dot is optional, and case is ignored.
    function : callable
        A function that takes the file's `pathlib.Path` and returns a node, such as a Shape or a
        Scene. `load` applies neither its limits nor its repairs to the result.
    """
    if not callable(function):
        raise TypeError(f"a loader is a function of a path, not {function!r}")
    _user_loaders["." + suffix.lower().lstrip(".")] = function


def find_user_loader(suffix: str | None) -> Loader | None:
    """Return the function that was given to `register_loader` for a suffix, if any."""
    return None if suffix is None else _user_loaders.get(suffix)


def readable_suffixes() -> list[str]:
    """Return every suffix that has a built-in reader or a user's loader, in alphabetical order."""
    return sorted({*_BUILT_IN_READERS, *_user_loaders})


def model_suffix(path: Path) -> str | None:
    """Return the suffix that selects a file's reader, or None if no reader takes it.

    Users' loaders come first. Otherwise the longest suffix wins, ignoring any final ".gz".
    """
    name = path.name.lower()
    for suffix in _user_loaders:
        if name.endswith(suffix):
            return suffix
    unpacked_name = name.removesuffix(".gz")
    for suffix in sorted(readable_suffixes(), key=len, reverse=True):
        if unpacked_name.endswith(suffix):
            return suffix
    return ".gz" if name.endswith(".gz") else None


def is_model(path: Path) -> bool:
    """Return whether a file has a suffix that can be loaded as a model.

    A CSV or text file must also start with rows of at least three numbers, and a .npy file
    with the header of a point cloud.
    """
    suffix = model_suffix(path)
    if suffix in TABLE_SUFFIXES and suffix not in _user_loaders:
        return starts_as_table(path, min_columns=3)
    if suffix == ".npy" and suffix not in _user_loaders:
        return starts_as_cloud(path)
    return suffix is not None


def read_built_in(context: LoadContext, suffix: str) -> Scene:
    """Read a model with the package's own reader for its suffix."""
    reader = importlib.import_module(f".{_BUILT_IN_READERS[suffix]}", __package__)
    scene: Scene = reader.read(context)
    return scene


def sample(name: str) -> Path:
    """Return the path of a sample model that ships with the package.

    Parameters
    ----------
    name : str
        One of "car.obj", "figure.obj", "house.obj", "pyramid.obj", "teapot.x3d" and "tree.3ds".

    Returns
    -------
    pathlib.Path
        The model's file, to pass to `load` or `show`.
    """
    folder = Path(__file__).parent.parent / "models"
    names = sorted(path.name for path in folder.iterdir() if model_suffix(path))
    if name not in names:
        raise ValueError(f"there is no sample {name!r}; there are {', '.join(names)}")
    return folder / name
