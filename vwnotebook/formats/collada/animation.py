"""The reading of COLLADA's animations of node transforms."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ...animation.animation import Animation
from ...animation.track import Track
from ...scene.nodes.node import Node
from ...transforms import Array
from ..errors import excerpt
from ..markup import Element, find, find_all, local_name, text_of
from ..motion import skip_if_broken, tracks_from_matrices
from .document import Document, display_name
from .node_transforms import TRANSFORM_SIZES, node_matrix

# A channel can animate one value of an element, as in "translate.X". These are their indices.
_MEMBER_INDICES = {"X": 0, "Y": 1, "Z": 2, "ANGLE": 3}
_BEZIER_SUBDIVISIONS = 8  # A Bézier segment becomes this many straight ones.
_STEP_RAMP_FRACTION = 1e-5  # A STEP becomes a ramp over this fraction of its interval.
_MAX_DEGREES_PER_SAMPLE = 10
_MAX_ROTATION_SUBDIVISIONS = 360  # This applies to each interval between two keys.
_WORK_PER_SAMPLE = 100
"""The cost of evaluating one channel at one time, in the unit of
`LoadContext.count_toward_work_limit`: the work of parsing one byte."""


class _Channel(NamedTuple):
    """Keyframes for some values of one transformation element, to be interpolated linearly."""

    element: Element
    components: list[int]
    """The indices of the animated values among the element's."""
    times: Array
    values: Array
    """The keyframes, as (times, components)."""


def read_animations(document: Document, nodes: Mapping[Element, Node]) -> list[Animation]:
    """Return an Animation for each <animation_clip>, or a single one if the file has no clips.

    `nodes` has the scene node of each <node>. The first animation plays.
    """
    clips: list[Element | None] = find_all(document.root, "library_animation_clips/animation_clip")
    if not clips:
        clips = [None]
    animations: list[Animation] = []
    for clip in clips:
        with skip_if_broken(document.context, "An animation"):
            tracks = _read_clip(document, clip, nodes)
            if tracks:
                name = "animation" if clip is None else display_name(clip, "clip")
                is_first = not animations
                animations.append(Animation(*tracks, name=name, playing=is_first))
    return animations


def _read_clip(
    document: Document, clip: Element | None, nodes: Mapping[Element, Node]
) -> list[Track]:
    """Return a clip's tracks. If it is None or names no <animation>, all in the file are read."""
    containers = [
        document.resolve(instance, attribute="url", tags=["animation"])
        for instance in find_all(clip, "instance_animation")
    ]
    if not containers:
        containers = find_all(document.root, "library_animations")
    channels_by_node: dict[Element, list[_Channel]] = defaultdict(list)
    for container in containers:
        for element in find_all(container, ".//channel"):
            if channel := _read_channel(document, element):
                channels_by_node[channel.element.getparent()].append(channel)

    start, end = 0.0, np.inf
    if clip is not None:
        start, end = float(clip.get("start", start)), float(clip.get("end", end))
    tracks = []
    for node, channels in channels_by_node.items():
        if node in nodes:
            key_times = np.concatenate([channel.times for channel in channels])
            # Keys outside the clip move to its start or end.
            times = np.unique(key_times.clip(start, end))
            matrices = _sample_matrices(document, node, channels, times)
            tracks += tracks_from_matrices(nodes[node], times - start, matrices, document.context)
    return tracks


def _sample_matrices(
    document: Document, node: Element, channels: list[_Channel], times: Array
) -> Array:
    """Return an animated <node>'s local matrix at each time, as (times, 4, 4)."""
    document.count_toward_work_limit(_WORK_PER_SAMPLE * len(times) * len(channels), "animations")
    samples: dict[Element, Array] = {}
    for channel in channels:
        element = channel.element
        if element not in samples:
            rest_values = document.read_vector(element, TRANSFORM_SIZES[local_name(element)])
            samples[element] = np.tile(rest_values, (len(times), 1))
        for component, keys in zip(channel.components, channel.values.T):
            samples[element][:, component] = np.interp(times, channel.times, keys)

    matrices = []
    for i in range(len(times)):
        overrides = {element: values[i] for element, values in samples.items()}
        matrices.append(node_matrix(document, node, overrides))
    return np.array(matrices)


def _read_channel(document: Document, channel: Element) -> _Channel | None:
    """Read a <channel>. If its target is not a node's transform, leave a note and return None."""
    node_id, _, address = channel.get("target", "").partition("/")
    element = _find_transform(document.find_by_id(node_id, "node"), address)
    if element is None:
        document.context.note(f"The animation of {excerpt(address or node_id)} is not played.")
        return None

    components = list(range(TRANSFORM_SIZES[local_name(element)]))
    if selector := address.removeprefix(element.get("sid")):
        component = _selected_component(selector)
        if component is None or component not in components:
            raise document.error(channel, f"a <{local_name(element)}> has no {excerpt(selector)}")
        components = [component]

    times, values = _read_sampler(document, channel, len(components))
    if local_name(element) == "rotate":
        times, values = _subdivide_rotation(document, times, values)
    return _Channel(element, components, times, values)


def _find_transform(node: Element | None, address: str) -> Element | None:
    """Return the transformation element whose sid (scoped id) starts, say, "rotateX.ANGLE"."""
    for element in find_all(node, "*"):
        sid = element.get("sid")
        is_addressable = local_name(element) in TRANSFORM_SIZES and bool(sid)
        if is_addressable and re.fullmatch(rf"{re.escape(sid)}([.(].*)?", address):
            return element
    return None


def _selected_component(selector: str) -> int | None:
    """Return the index of the value that ".X", "(2)" or "(3)(0)" selects, or None if unknown."""
    subscripts = [int(digit) for digit in re.findall(r"\((\d)\)", selector)]
    if len(subscripts) > 1:
        column, row = subscripts[:2]  # Exporters give a matrix's column first.
        return 4 * row + column
    if subscripts:
        return subscripts[0]
    return _MEMBER_INDICES.get(selector[1:].upper())


def _read_sampler(document: Document, channel: Element, width: int) -> tuple[Array, Array]:
    """Return the times and (times, width) values of a channel's <sampler>, as linear keys."""
    sampler = document.resolve(channel, attribute="source", tags=["sampler"])
    sources = {
        sampler_input.get("semantic"): document.resolve_input(sampler_input)
        for sampler_input in find_all(sampler, "input")
    }
    if sources.get("INPUT") is None or sources.get("OUTPUT") is None:
        raise document.error(channel, "it has no times or no values")
    times = document.read_source(sources["INPUT"]).ravel()
    values = document.read_source(sources["OUTPUT"]).ravel()
    if not len(times) or len(values) != len(times) * width:
        raise document.error(channel, f"it has {len(values)} numbers for {len(times)} times")
    if not (np.diff(times) >= 0).all():
        raise document.error(channel, "its times are out of order")
    return _linearize(document, sources, times, values.reshape(len(times), width))


def _linearize(
    document: Document, sources: dict[str, Element | None], times: Array, values: Array
) -> tuple[Array, Array]:
    """Return times and values with extra keys, so that straight lines follow STEP and BEZIER."""
    interpolations = text_of(find(sources.get("INTERPOLATION"), "Name_array")).split()
    if "STEP" not in interpolations and "BEZIER" not in interpolations:
        return times, values
    tangents = _read_tangents(document, sources, values)

    keys = [np.column_stack([times, values])]  # Each row is a time followed by its values.
    for i, interpolation in zip(range(len(times) - 1), interpolations):
        if interpolation == "STEP":
            ramp_start = times[i + 1] - _STEP_RAMP_FRACTION * (times[i + 1] - times[i])
            keys.append(np.array([[ramp_start, *values[i]]]))
        elif interpolation == "BEZIER" and tangents is not None:
            out_tangents, in_tangents = tangents
            ends = slice(i, i + 2)
            keys.append(
                _sample_bezier(times[ends], values[ends], out_tangents[i], in_tangents[i + 1])
            )
    merged = np.concatenate(keys)
    merged = merged[np.argsort(merged[:, 0], kind="stable")]
    return merged[:, 0], merged[:, 1:]


def _read_tangents(
    document: Document, sources: dict[str, Element | None], values: Array
) -> tuple[Array, Array] | None:
    """Return the out and in control points, each as (keys, components, 2) times and values.

    The result is None unless the sampler has both, in that two-dimensional form.
    """
    tangents = [
        document.read_source(sources[semantic])
        for semantic in ("OUT_TANGENT", "IN_TANGENT")
        if sources.get(semantic) is not None
    ]
    if len(tangents) < 2 or any(points.size != 2 * values.size for points in tangents):
        return None
    out_tangents, in_tangents = (points.reshape(*values.shape, 2) for points in tangents)
    return out_tangents, in_tangents


def _sample_bezier(times: Array, values: Array, out_tangent: Array, in_tangent: Array) -> Array:
    """Return keys inside the cubic Bézier segment between two keys, as rows of time and values."""
    width = values.shape[1]
    start = np.column_stack([np.full(width, times[0]), values[0]])
    end = np.column_stack([np.full(width, times[1]), values[1]])
    t = np.linspace(0, 1, _BEZIER_SUBDIVISIONS + 1)[1:-1, None, None]
    tangent_terms = 3 * t * (1 - t) * ((1 - t) * out_tangent + t * in_tangent)
    points = (1 - t) ** 3 * start + tangent_terms + t**3 * end
    # All components share the times of the first, which are clamped to stay within the segment.
    return np.column_stack([points[:, 0, 0].clip(*times), points[:, :, 1]])


def _subdivide_rotation(document: Document, times: Array, values: Array) -> tuple[Array, Array]:
    """Return a <rotate>'s times and values with extra keys, as quaternions turn the short way."""
    degrees = np.abs(np.diff(values[:, -1]))
    subdivisions = np.ceil(degrees / _MAX_DEGREES_PER_SAMPLE).clip(1, _MAX_ROTATION_SUBDIVISIONS)
    document.count_toward_work_limit(_WORK_PER_SAMPLE * int(subdivisions.sum()), "animations")

    key_indices = np.arange(len(times))
    sample_of_key = np.append(0, subdivisions.cumsum())
    fractional_keys = np.interp(np.arange(subdivisions.sum() + 1), sample_of_key, key_indices)
    columns = [np.interp(fractional_keys, key_indices, column) for column in values.T]
    return np.interp(fractional_keys, key_indices, times), np.column_stack(columns)
