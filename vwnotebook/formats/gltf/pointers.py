"""KHR_animation_pointer's channels for materials, textures, lights and cameras, as tracks.

A pointer names a property of the JSON, which seldom matches one field: colours are linear, and a
texture's offset is a part of a matrix. So the entry is read again at many times with its animated
values, and each field that then differs gets a track.
"""

import copy
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ...animation.evaluate import sample_times, steps_between_keys
from ...animation.track import Track, keys_of
from ...fields import values
from ...fields.field import Derived, Field, fields_of
from ...fields.live import Live
from ...scene.materials.texture import Texture, with_image
from ...transforms import Array
from ..errors import excerpt
from .container import JsonObject
from .document import Document

POINTER_EXTENSION = "KHR_animation_pointer"
VISIBILITY_EXTENSION = "KHR_node_visibility"

_ENTRY_AND_PROPERTY = re.compile(r"(/.+?/\d+)/(.+)")
_SAMPLES_PER_FILE = 20_000  # The animated entries share these, which bounds the time to load.
_MIN_SAMPLES = 16
_MAX_TURN_PER_STEP = 0.1  # A texture's matrix is blended linearly over this many radians at most.
_WORK_PER_SAMPLE = 2000  # Reading an entry again counts as parsing this many bytes.


@dataclass
class Animatable:
    """An object that was built from an entry of the JSON, and how to build another like it."""

    target: Live
    rebuild: Callable[[JsonObject], Live]
    fields: Sequence[str] = ()
    """The fields that the entry decides, if it does not decide them all."""
    own_textures: dict[str, Texture] = field(default_factory=dict)
    """The copies of textures that have been made for its tracks, by the name of their field."""


Animatables = dict[str, list[Animatable]]
"""The objects that were built from each entry, by a pointer such as "/materials/0"."""


class PointedValue(Live):
    """Stands for a property of the JSON, so that a Track can interpolate its keys."""

    numbers = Field((), values.ListOf(values.finite), "The property's components.")


def tracks_for_pointers(
    document: Document, curves: dict[str, Track], animatables: Animatables
) -> Iterator[Track]:
    """Yield the tracks that play curves of a PointedValue's `numbers`, given by their pointers."""
    context = document.context
    curves_by_entry: dict[str, dict[str, Track]] = defaultdict(dict)
    for pointer, curve in curves.items():
        match = _ENTRY_AND_PROPERTY.fullmatch(pointer)
        if match and match[1].startswith(("/materials/", "/cameras/", "/extensions/KHR_lights")):
            curves_by_entry[match[1]][match[2]] = curve
        else:
            context.note(f"The animation of {excerpt(pointer)} is not played.")

    entry_count = len(curves_by_entry) * len(document.root["animations"])
    for pointer, entry_curves in curves_by_entry.items():
        max_samples = max(_SAMPLES_PER_FILE // entry_count, _MIN_SAMPLES)
        times = _times_to_sample(entry_curves, max_samples)
        if len(times) > max_samples:
            context.note("Long animations of materials, lights or cameras have fewer keys here.")
            times = times[np.linspace(0, len(times) - 1, max_samples).astype(int)]
        for animatable in animatables.get(pointer, ()):
            context.count_toward_work_limit(_WORK_PER_SAMPLE * len(times), context.path, pointer)
            entry = copy.deepcopy(_look_up(document.root, pointer))
            samples = [animatable.rebuild(_posed(entry, entry_curves, time)) for time in times]
            yield from _tracks_from_samples(animatable, times.clip(min=0), samples)


def _times_to_sample(curves: dict[str, Track], max_samples: int) -> Array:
    """Return times that follow an entry's curves, with no more steps between keys than fit."""
    tracks = list(curves.values())
    steps = steps_between_keys(tracks)
    for path, curve in curves.items():
        if path.endswith("/rotation") and curve.interpolation != "step":
            turn = np.abs(np.diff(keys_of(curve), axis=0)).max(initial=0)
            steps = max(steps, math.ceil(turn / _MAX_TURN_PER_STEP))
    affordable_steps = max_samples // len(sample_times(tracks, 1))
    return sample_times(tracks, max(min(steps, affordable_steps), 1))


def _look_up(root: Any, pointer: str) -> Any:
    for step in pointer.split("/")[1:]:
        root = root[int(step) if isinstance(root, list) else step]
    return root


def _posed(entry: JsonObject, curves: dict[str, Track], time: float) -> JsonObject:
    """Give an entry's animated properties their values at a time, and return the entry."""
    for path, curve in curves.items():
        *steps, name = path.split("/")
        owner = entry
        for step in steps:
            owner = owner.setdefault(step, {})
        numbers = curve.at(time)
        owner[name] = numbers[0] if len(numbers) == 1 else list(numbers)
    return entry


def _tracks_from_samples(
    animatable: Animatable, times: Array, samples: list[Live]
) -> Iterator[Track]:
    """Yield a track for each field, or texture's transform, that differs in some sample."""
    target = animatable.target
    tracked: set[Texture] = set()
    for name in animatable.fields or fields_of(type(target)):
        if isinstance(fields_of(type(target))[name], Derived):
            continue
        rest_value = getattr(target, name)
        keys = [getattr(sample, name) for sample in samples]
        if not isinstance(rest_value, Texture):
            is_numeric = all(isinstance(key, float | int | tuple) for key in keys)
            if is_numeric and any(key != rest_value for key in keys):
                yield Track(target, name, times, keys)
            continue

        matrices = np.array([texture.transform for texture in keys])
        if (matrices == rest_value.transform).all():
            continue
        # Other maps may share the texture, but not its animation.
        slot = "metallic_map" if name == "roughness_map" else name  # These are one in glTF.
        if slot not in animatable.own_textures:
            animatable.own_textures[slot] = with_image(rest_value, rest_value.image)
        texture = animatable.own_textures[slot]
        setattr(target, name, texture)
        if texture not in tracked:
            tracked.add(texture)
            yield Track(texture, "transform", times, matrices)
