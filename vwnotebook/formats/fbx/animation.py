"""FBX's animation stacks, as clips. Curves are sampled at each key, and at each frame."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from ...animation.animation import Animation
from ...animation.track import Track
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...transforms import Array
from ..motion import skip_if_broken, tracks_from_matrices
from .curves import Curve
from .deformers import BlendChannel
from .document import Document, FbxObject
from .node_transforms import depends_on_parent_scale, local_matrices, stored_vector

_TICKS_PER_SECOND = 46_186_158_000
_NEWER_TICKS_PER_SECOND = 141_120_000  # A file says so with a `TCDefinition` other than 127.
_OLDER_TIME_CODE = 127
# This has the frames per second of each `TimeMode`. A 0 stands for the `CustomFrameRate`.
_FRAME_RATES = 30, 120, 100, 60, 50, 48, 30, 30, 29.97, 29.97, 25, 24, 30, 23.976, 0, 96, 72, 59.94
_MAX_FRAMES = 20_000  # A longer clip is sampled less often than at each frame.
_MIN_SECONDS_APART = 1e-5


class BuiltModel(NamedTuple):
    """A model, with what was built from it."""

    node: Node
    parent: FbxObject
    shapes: list[Shape]
    channels: list[BlendChannel]
    hideable: list[Node]
    """The nodes that the model's `Visibility` shows and hides."""


def read_animations(document: Document, models: dict[FbxObject, BuiltModel]) -> list[Animation]:
    """Return a clip for each animation stack that moves something. The first one plays."""
    # For each curve node, this has the object that it animates, and the name of the property.
    targets = {
        source: (target, name)
        for target in document.objects
        for source, name in target.sources
        if name and source.kind == "AnimationCurveNode"
    }
    animations: list[Animation] = []
    for stack in document.objects:
        if stack.kind == "AnimationStack":
            with skip_if_broken(document.context, "An animation"), document.locating_errors(stack):
                if tracks := list(_Stack(document, stack, targets).tracks(models)):
                    name = stack.name or f"animation {len(animations)}"
                    animations.append(Animation(*tracks, name=name, playing=not animations))
    return animations


class _Stack:
    """The curves of one clip."""

    def __init__(
        self, document: Document, stack: FbxObject, targets: dict[FbxObject, tuple[FbxObject, str]]
    ) -> None:
        self._document = document
        flags = document.records.find("FBXHeaderExtension").find("OtherFlags")
        is_older = flags.value("TCDefinition", _OLDER_TIME_CODE) == _OLDER_TIME_CODE
        self._ticks_per_second = _TICKS_PER_SECOND if is_older else _NEWER_TICKS_PER_SECOND

        self._curves: dict[FbxObject, dict[str, list[Curve | float | None]]] = {}
        """For each object and property, each component's curve, its fixed value, or None."""
        layers = [
            layer.children("AnimationCurveNode") for layer in stack.children("AnimationLayer")
        ]
        if sum(map(bool, layers)) > 1:
            document.context.note(
                "Animation layers are not mixed: the lowest that moves a node counts."
            )
        for curve_node in (node for layer in layers for node in layer if node in targets):
            target, name = targets[curve_node]
            self._curves.setdefault(target, {}).setdefault(name, self._read_components(curve_node))

        self._start, self._stop = (
            stack.number(name, 0) / self._ticks_per_second for name in ("LocalStart", "LocalStop")
        )
        if self._stop <= self._start and (curves := self._curves_of(self._curves)):
            self._start = min(curve.times[0] for curve in curves)
            self._stop = max(curve.times[-1] for curve in curves)

    def _read_components(self, curve_node: FbxObject) -> list[Curve | float | None]:
        curves = {
            name: Curve(self._document, source, self._ticks_per_second)
            for source, name in curve_node.sources
            if source.kind == "AnimationCurve"
        }
        names = sorted(
            name for name in {*curves, *curve_node.own_properties} if name.startswith("d|")
        )
        if not {"d|X", "d|Y", "d|Z"}.isdisjoint(names):
            names = ["d|X", "d|Y", "d|Z"]
        components: list[Curve | float | None] = []
        for name in names:
            if name in curves and len(curves[name].times):
                components.append(curves[name])
            else:
                components.append(
                    curve_node.number(name, 0) if name in curve_node.own_properties else None
                )
        return components

    def tracks(self, models: dict[FbxObject, BuiltModel]) -> Iterator[Track]:
        """Yield the tracks of the models' transforms, visibility and morph weights."""
        context = self._document.context
        context.count_toward_work_limit(len(models), context.path, "animations")
        for model, built in models.items():
            has_scaled_parent = "Lcl Scaling" in self._curves.get(built.parent, ())
            movers = [model]
            if has_scaled_parent and depends_on_parent_scale(model):
                movers.append(built.parent)
            if any(mover in self._curves for mover in movers):
                yield from self._transform_tracks(model, built, self._times(movers))
            if any(channel.source in self._curves for channel in built.channels):
                yield from self._morph_tracks(built)

    def _transform_tracks(
        self, model: FbxObject, built: BuiltModel, times: Array
    ) -> Iterator[Track]:
        def read(source: FbxObject, name: str, default: float) -> Array:
            return self._sample(source, name, stored_vector(source, name, default), times)

        matrices = np.broadcast_to(local_matrices(model, built.parent, read), (len(times), 4, 4))
        seconds = (times - self._start).clip(min=0)
        yield from tracks_from_matrices(
            built.node, seconds, matrices, self._document.context, holds_pose=True
        )
        if "Visibility" in self._curves.get(model, ()):
            is_visible = self._sample(model, "Visibility", np.ones((1, 1)), times)[:, 0] > 0
            for node in built.hideable:
                if (is_visible != node.visible).any():
                    yield Track(node, "visible", seconds, is_visible, "step")

    def _morph_tracks(self, built: BuiltModel) -> Iterator[Track]:
        times = self._times(channel.source for channel in built.channels)
        weights = []
        for channel in built.channels:
            stored = channel.source.numbers("DeformPercent", 0)[None]
            percent = self._sample(channel.source, "DeformPercent", stored, times)[:, 0]
            weights.append(channel.weights(np.broadcast_to(percent, len(times))))
        keys, context = np.hstack(weights), self._document.context
        for shape in built.shapes:
            context.count_toward_work_limit(keys.size, context.path, "animations")
            yield Track(shape, "morph_weights", (times - self._start).clip(min=0), keys)

    def _sample(self, source: FbxObject, name: str, stored: Array, times: Array) -> Array:
        """Return a property's (times, k) values, or its (1, k) stored ones if it has no curves."""
        components = self._curves.get(source, {}).get(name)
        if not components:
            return stored
        values = stored.repeat(len(times), axis=0)
        for column, component in zip(values.T, components):
            if component is not None:
                column[:] = component.at(times) if isinstance(component, Curve) else component
        return values

    def _curves_of(self, sources: Iterable[FbxObject]) -> list[Curve]:
        properties = (self._curves.get(source, {}).values() for source in sources)
        components = (component for lists in properties for row in lists for component in row)
        return [component for component in components if isinstance(component, Curve)]

    def _times(self, sources: Iterable[FbxObject]) -> Array:
        """Return the times at which to sample some objects: their keys, and the clip's frames."""
        settings, context = self._document.settings, self._document.context
        mode = int(settings.number("TimeMode", 0)) % len(_FRAME_RATES)
        rate = _FRAME_RATES[mode] or max(settings.number("CustomFrameRate", 30), 1)
        duration = self._stop - self._start
        frames = self._start + np.arange(0, duration, max(1 / rate, duration / _MAX_FRAMES))

        curves = [curve for curve in self._curves_of(sources) if not curve.is_constant]
        times = [np.array([self._start, self._stop]), *(curve.times for curve in curves)]
        if curves:
            times.append(frames)
        merged = np.unique(np.concatenate(times).clip(self._start, self._stop))
        merged = merged[np.diff(merged, append=np.inf) > _MIN_SECONDS_APART]
        jumps = [curve.jump_times - _MIN_SECONDS_APART / 2 for curve in curves]
        merged = np.unique(np.concatenate([merged, *jumps]).clip(self._start, self._stop))
        context.count_toward_work_limit(10 * len(merged), context.path, "animations")
        return merged
