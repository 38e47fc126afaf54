"""`Variants`, a shape's other materials by name."""

from collections.abc import Iterator, Mapping

from .material import MaterialBase


class Variants(Mapping[str, MaterialBase]):
    """A read-only dict of materials. It is replaced whole, so that views hear of each change."""

    def __init__(self, materials: Mapping[str, MaterialBase]) -> None:
        self._materials = dict(materials)

    def __getitem__(self, name: str) -> MaterialBase:
        return self._materials[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._materials)

    def __len__(self) -> int:
        return len(self._materials)

    def __repr__(self) -> str:
        return repr(self._materials)
