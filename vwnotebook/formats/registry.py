"""The table of formats that can be read."""

import importlib
from collections.abc import Callable
from pathlib import Path

from ..scene.nodes.group import Scene
from ..scene.nodes.node import Node
from .libraries import through_meshio
from .load_context import LoadContext
from .text_table import starts_as_table

X3D_SUFFIXES = (".x3d", ".x3dv", ".x3dz", ".x3dvz", ".wrl", ".wrz", ".gz")
TABLE_SUFFIXES = (".csv", ".tsv", ".txt")
"""These load as points, but most such files are not models."""

# Modules with a `read(reading)`, imported on first use so that an OBJ does not wait for the rest.
BUILT_IN_READERS = {
    ".obj": "obj.builder",
    ".3ds": "tds.builder",
    **dict.fromkeys(X3D_SUFFIXES, "x3d.builder"),
    ".dae": "collada.builder",
    **dict.fromkeys((".gltf", ".glb"), "gltf.builder"),
    ".3dxml": "threedxml.builder",
    ".stl": "stl.reader",
    ".ply": "ply.builder",
    ".off": "off",
    **dict.fromkeys((".xyz", ".xyzn", ".xyzrgb", ".pts", *TABLE_SUFFIXES), "xyz"),
    **dict.fromkeys(through_meshio.MESHIO_MODULES, "libraries.through_meshio"),
}
registered_loaders: dict[str, Callable[[Path], Node]] = {}


def register_loader(suffix: str, function: Callable[[Path], Node]) -> None:
    """Make `load` and `show` call `function(path)`, which returns a node, for this suffix."""
    if not callable(function):
        raise TypeError(f"a loader is a function of a path, not {function!r}")
    registered_loaders["." + suffix.lower().lstrip(".")] = function


def model_suffix(path: Path) -> str | None:
    """The suffix by which a file would be loaded, if there is one."""
    name = path.name.lower()
    known = sorted([*registered_loaders, *BUILT_IN_READERS], key=len, reverse=True)
    endings = [(name, s) for s in registered_loaders] + [
        (name.removesuffix(".gz"), s) for s in known
    ]
    return next((s for text, s in [*endings, (name, ".gz")] if text.endswith(s)), None)


def is_model(path: Path) -> bool:
    """Whether a file is worth offering as a model. A CSV or text file must start like points."""
    suffix = model_suffix(path)
    if suffix in TABLE_SUFFIXES and suffix not in registered_loaders:
        return starts_as_table(path, min_columns=3)
    return suffix is not None


def read_built_in(context: LoadContext, suffix: str) -> Scene:
    """Read a model with the package's own reader for its suffix."""
    reader = importlib.import_module(f".{BUILT_IN_READERS[suffix]}", __package__)
    scene: Scene = reader.read(context)
    return scene


def sample(name: str) -> Path:
    """The path of a model that ships with the package, such as "car.obj"."""
    folder = Path(__file__).parent.parent / "models"
    models = sorted(path.name for path in folder.iterdir() if model_suffix(path))
    if name not in models:
        raise ValueError(f"there is no sample {name!r}; there are {', '.join(models)}")
    return folder / name
