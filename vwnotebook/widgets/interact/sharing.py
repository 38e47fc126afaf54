"""What the scenes that a function returns share: equal arrays and images, and one background."""

import hashlib
from collections.abc import Callable, Hashable, Iterable

import numpy as np

from ...drawlist.background import AutomaticBackground
from ...drawlist.draw_list import DrawList
from ...drawlist.headlight import Headlight
from ...drawlist.look import Look
from ...fields.values import Color
from ...scene.graph.placements import Placements
from ...scene.nodes.group import Scene
from ...shading.bitmap import Bitmap
from ...view.wire.protocol import State
from ...view.wire.store import Resource, Store
from ..sync.resource_sender import ResourceSender


def bytes_of(resource: Resource) -> bytes | memoryview:
    """Return the bytes that a browser is sent for an array or image."""
    if isinstance(resource, Bitmap):
        return resource.encoded
    return np.ascontiguousarray(resource).data.cast("B")


class DeduplicatingStore(Store):
    """A front for another store, which gives that one a single resource for all that are equal."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._keys: dict[int, tuple[Hashable, int]] = {}
        """The key of each resource's contents and its number of references, by its Python `id`."""
        self._originals: dict[Hashable, tuple[Resource, int]] = {}
        """The resource that is in the other store and its number of references, by that key."""

    @property
    def pending_bytes(self) -> int:
        return self._store.pending_bytes

    def acquire(self, resource: Resource) -> int:
        key, count = self._keys.get(id(resource)) or (key_of(resource), 0)
        self._keys[id(resource)] = key, count + 1
        original, count = self._originals.get(key, (resource, 0))
        self._originals[key] = original, count + 1
        return self._store.acquire(original)

    def release(self, resource: Resource) -> None:
        key, count = self._keys.pop(id(resource))
        if count > 1:
            self._keys[id(resource)] = key, count - 1
        original, count = self._originals.pop(key)
        if count > 1:
            self._originals[key] = original, count - 1
        self._store.release(original)

    def changed_state(self) -> State:
        return self._store.changed_state()


class DeduplicatingSender(ResourceSender):
    """A front for another sender, through which an equal copy of a resource is not sent again."""

    def __init__(self, resources: ResourceSender) -> None:
        self.store = DeduplicatingStore(resources.store)
        self._resources = resources

    def send(self) -> None:
        self._resources.send()

    def stop(self) -> None:
        self._resources.stop()

    def send_again(self, names: Iterable[str]) -> None:
        self._resources.send_again(names)


def key_of(resource: Resource) -> Hashable:
    """Return a key that two resources share only if a browser cannot tell them apart."""
    return isinstance(resource, Bitmap), hashlib.sha256(bytes_of(resource)).digest()


class SteadyDrawList(DrawList):
    """A draw list whose automatic background is the one that was first chosen for its look.

    `backgrounds` has those colours by the names of looks, and is shared by the draw lists.
    """

    def __init__(
        self, scene: Scene, headlight: Headlight, backgrounds: dict[str, Color], with_hidden: bool
    ) -> None:
        self._backgrounds = backgrounds
        super().__init__(scene, headlight, with_hidden=with_hidden)

    def _build(self) -> None:
        super()._build()
        self._background = _SteadyBackground(self._background, self._backgrounds)


class _SteadyBackground(AutomaticBackground):
    """A front for an automatic background, which asks that one only once for each look."""

    def __init__(self, automatic: AutomaticBackground, colors: dict[str, Color]) -> None:
        self._automatic = automatic
        self._colors = colors

    def color(self, look: Look, get_placements: Callable[[], Placements]) -> Color:
        if look.name not in self._colors:
            self._colors[look.name] = self._automatic.color(look, get_placements)
        return self._colors[look.name]
