"""STL and 3DXML, which trimesh reads."""

import io
import zipfile
from collections.abc import Iterable
from typing import Any

import trimesh

from ..scene.group import Scene
from . import limits
from .errors import LoadError
from .foreign import foreign_reader
from .reading import Reading
from .registry import model_suffix
from .trimesh_scenes import Importer


class Resolver(trimesh.resolvers.Resolver):
    """Gives trimesh a model's side files, by our rules for finding them."""

    def __init__(self, reading: Reading, known: dict[str, bytes] | None = None) -> None:
        self._reading, self._known = reading, known or {}

    def get(self, key: str) -> bytes:
        if key in self._known:
            return self._known[key]
        if path := self._reading.find([key], self._reading.path, "side file"):
            return self._reading.read(path)
        raise FileNotFoundError(key)

    def write(self, name: str, data: Any) -> None:
        raise PermissionError("loading writes nothing")

    def namespaced(self, namespace: str) -> "Resolver":
        return self

    def keys(self) -> Iterable[str]:
        return self._known.keys()


def read(reading: Reading) -> Scene:
    """Load a file."""
    data, kind = reading.read(reading.path), (model_suffix(reading.path) or "")[1:]
    with foreign_reader(reading):
        if kind == "3dxml":
            size = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())
            reading.spend(size, limits.UNPACKED_BYTES, "unpacked bytes", reading.path)
        elif 0 <= len(data) - (end := 84 + 50 * int.from_bytes(data[80:84], "little")) < 50:
            data = data[:end]  # trimesh knows a binary STL only by its exact length
        loaded = trimesh.load_scene(io.BytesIO(data), kind, Resolver(reading), process=False)
        scene = Importer(lambda image: reading.adopt(image, reading.path)).scene(loaded)
    if not (shapes := scene.shapes()):
        raise LoadError(reading.path, f"it is cut short, or has no {kind.upper()} geometry")
    if len(shapes) == 1 and kind == "stl":
        shapes[0].name = reading.path.stem
    return scene
