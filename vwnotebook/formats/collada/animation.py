"""COLLADA's animations of nodes."""

import functools
import re
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...animation.animation import Animation
from ...animation.track import Track
from ...scene.nodes.node import Node
from ...transforms import Array
from ..errors import excerpt
from ..markup import Element, find, find_all, tag, text
from ..motion import skipping, tracks_of
from .document import Document

SIZES = {"matrix": 16, "translate": 3, "scale": 3, "rotate": 4, "lookat": 9}
_MEMBERS = {"X": 0, "Y": 1, "Z": 2, "ANGLE": 3}
_STEPS = 8  # along a Bézier segment
_DEGREES = 10  # between samples


class _Channel(NamedTuple):
    """Some of the numbers of one step of a node's transform, with straight lines between keys."""

    step: Element
    columns: list[int]
    times: Array
    values: Array


def read_animations(
    document: Document,
    nodes: dict[Element, Node],
    matrix: Callable[[Element, dict[Element, Array]], Array],
) -> list[Animation]:
    """One for each clip, or one of all. `matrix` is a node's, with other numbers for some steps."""
    root, found = document.root, list[Animation]()
    clips = find_all(root, "library_animation_clips/animation_clip")
    for clip in clips or [None]:
        parts = [
            document.follow(link, "url", "animation")
            for link in find_all(clip, "instance_animation")
        ]
        with skipping(document.context, "An animation"):
            channels: dict[Element, list[_Channel]] = defaultdict(list)
            for part in parts or find_all(root, "library_animations"):
                for link in find_all(part, ".//channel"):
                    if channel := _channel(document, link):
                        channels[channel.step.getparent()].append(channel)
            span = [
                float(clip.get(n, d)) if clip is not None else d
                for n, d in (("start", 0), ("end", np.inf))
            ]
            tracks = [
                track
                for source, own in channels.items()
                if source in nodes
                for track in _tracks(
                    document, nodes[source], own, span, functools.partial(matrix, source)
                )
            ]
            name = "animation" if clip is None else clip.get("name") or clip.get("id") or "clip"
            found += [Animation(*tracks, name=name, playing=not found)] if tracks else []
    return found


def _tracks(
    document: Document,
    node: Node,
    channels: list[_Channel],
    span: list[float],
    matrix: Callable[[dict[Element, Array]], Array],
) -> list[Track]:
    times = np.unique(
        np.concatenate([channel.times for channel in channels]).clip(span[0], span[1])
    )
    document.context.work(100 * len(times) * len(channels), document.context.path, "animations")
    tables: dict[Element, Array] = {}
    for step, columns, own, values in channels:
        if step not in tables:
            tables[step] = np.tile(document.vector(step, SIZES[tag(step)]), (len(times), 1))
        for column, keys in zip(columns, values.T):
            tables[step][:, column] = np.interp(times, own, keys)
    matrices = [
        matrix({step: table[i] for step, table in tables.items()}) for i in range(len(times))
    ]
    return tracks_of(node, times - span[0], np.array(matrices))


def _channel(document: Document, link: Element) -> _Channel | None:
    owner, _, rest = link.get("target", "").partition("/")
    steps = (
        s for s in find_all(document.named(owner, "node"), "*") if tag(s) in SIZES and s.get("sid")
    )
    step = next(
        (s for s in steps if re.fullmatch(rf"{re.escape(s.get('sid'))}([.(].*)?", rest)), None
    )
    if step is None:
        document.context.note(f"The animation of {excerpt(rest or owner)} is not played.")
        return None
    member = rest.removeprefix(step.get("sid"))
    places = [int(place) for place in re.findall(r"\((\d)\)", member)]
    columns = list(range(SIZES[tag(step)]))
    if member:  # in a matrix, exporters give the column first
        column = (
            places[0] + 4 * places[1]
            if len(places) > 1
            else next(iter(places), _MEMBERS.get(member[1:].upper()))
        )
        if column not in columns:
            raise document.fail(link, f"a <{tag(step)}> has no {excerpt(member)}")
        columns = [column]
    sampler = document.follow(link, "source", "sampler")
    sources = {
        i.get("semantic"): document.follow(i, "source", "source")
        for i in find_all(sampler, "input")
    }
    if sources.get("INPUT") is None or sources.get("OUTPUT") is None:
        raise document.fail(link, "it has no times or no values")
    times, values = (document.table(sources[name]).ravel() for name in ("INPUT", "OUTPUT"))
    if not len(times) or len(values) != len(times) * len(columns):
        raise document.fail(link, f"it has {len(values)} numbers for {len(times)} times")
    if not (np.diff(times) >= 0).all():
        raise document.fail(link, "its times are out of order")
    times, values = _straightened(document, sources, times, values.reshape(len(times), -1))
    if tag(step) == "rotate":  # a quaternion would turn the short way
        steps_of = np.ceil(np.abs(np.diff(values[:, -1])) / _DEGREES).clip(1, 360)
        document.context.work(100 * int(steps_of.sum()), document.context.path, "animations")
        places_along = np.interp(
            np.arange(steps_of.sum() + 1), np.append(0, steps_of.cumsum()), range(len(times))
        )
        times, *keys = (np.interp(places_along, range(len(times)), c) for c in (times, *values.T))
        values = np.column_stack(keys)
    return _Channel(step, columns, times, values)


def _straightened(
    document: Document, sources: dict[str, Element], times: Array, values: Array
) -> tuple[Array, Array]:
    """With more keys where the curve steps or bends."""
    kinds = text(find(sources.get("INTERPOLATION"), "Name_array")).split()
    if not {"STEP", "BEZIER"} & set(kinds):
        return times, values
    handles = [
        document.table(s)
        for n in ("OUT_TANGENT", "IN_TANGENT")
        if (s := sources.get(n)) is not None
    ]
    bends = [table.size for table in handles] == [2 * values.size] * 2
    t = np.linspace(0, 1, _STEPS + 1)[1:-1, None, None]
    keys = [np.column_stack([times, values])]
    for i, kind in zip(range(len(times) - 1), kinds):
        if kind == "STEP":
            keys.append(np.array([[times[i + 1] - 1e-5 * (times[i + 1] - times[i]), *values[i]]]))
        elif kind == "BEZIER" and bends:
            a, d = (
                np.column_stack([np.full(values.shape[1], times[k]), values[k]]) for k in (i, i + 1)
            )
            b, c = (table.reshape(len(times), -1, 2)[k] for table, k in zip(handles, (i, i + 1)))
            curve = (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
            keys.append(np.column_stack([curve[:, 0, 0].clip(*times[i : i + 2]), curve[:, :, 1]]))
    whole = np.concatenate(keys)
    whole = whole[np.argsort(whole[:, 0], kind="stable")]
    return whole[:, 0], whole[:, 1:]
