"""Normals from triangles: per face, per vertex, and split along creases."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...transforms import Array
from .vectors import cross, dot, rows, unit

# Comparing the faces at a vertex pair by pair is quadratic; past this many, each keeps its own.
_MAX_FACES = 128
_CANCELLED = 1e-10
_BLOCK = 1 << 15  # triangles at a time, so that the temporaries stay in cache

# Given an (m, k) array of faces that meet at m vertices, which pairs (m, k, k) smooth together.
Joins = Callable[[Array], Array]


class Split(NamedTuple):
    """Vertices, with a copy appended wherever one needs a further normal."""

    normals: Array
    triangles: Array
    source: Array  # the original vertex of each


def vertex_normals(positions: Array, triangles: Array) -> Array:
    """At each vertex, the mean of its faces' normals, weighted by their angles there."""
    return rows(_average(triangles, *_faces(positions, triangles), len(positions)))


def flat_normals(positions: Array, triangles: Array) -> Split:
    """Each face's own normal, on three vertices of its own."""
    normals = np.repeat(_faces(positions, triangles)[0].T, 3, axis=0)
    source = np.concatenate([np.arange(len(positions)), triangles.ravel()])
    own = np.arange(len(positions), len(source), dtype=np.int32).reshape(-1, 3)
    return Split(np.concatenate([np.zeros_like(positions), normals]), own, source)


def creased_normals(positions: Array, triangles: Array, crease_angle: float) -> Split:
    """Smooth between faces whose normals are within `crease_angle` of each other."""
    faces, angles = _faces(positions, triangles)
    smooth = _average(triangles, faces, angles, len(positions))
    limit = math.radians(crease_angle)
    # Faces within half the angle of their mean are within the angle of each other.
    creased = np.zeros(len(positions), bool)
    has_area = faces.any(0)
    for corner in rows(triangles):
        creased[corner[has_area & (dot(smooth.take(corner, 1), faces) < math.cos(limit / 2))]] = 1

    def joins(meeting: Array) -> Array:
        normals = faces.T[meeting]
        result: Array = normals @ normals.transpose(0, 2, 1) >= math.cos(limit) - 1e-6
        return result

    return _split(triangles, faces, angles, smooth, creased, joins)


def grouped_normals(positions: Array, triangles: Array, groups: Array, *, masks: bool) -> Split:
    """Smooth between faces in one smoothing group: equal numbers, or bit masks that overlap.

    Faces in group 0 are flat.
    """
    faces, angles = _faces(positions, triangles)
    smooth = _average(triangles, faces, angles, len(positions))
    creased = np.zeros(len(positions), bool)
    if len(groups) and not (groups.min() == groups.max() != 0):
        some_group = np.zeros(len(positions), groups.dtype)
        some_group[triangles] = groups[:, None]
        mixed = (some_group[triangles] != groups[:, None]) | (groups == 0)[:, None]
        creased[triangles[mixed]] = True

    def joins(meeting: Array) -> Array:
        a, b = groups[meeting][:, :, None], groups[meeting][:, None, :]
        result: Array = (a & b) != 0 if masks else (a == b) & (a != 0)
        return result

    return _split(triangles, faces, angles, smooth, creased, joins)


def _faces(positions: Array, triangles: Array) -> tuple[Array, Array]:
    """Unit normals (3, n) and corner angles (3, n)."""
    xyz = rows(positions)
    normals, angles = np.empty((2, 3, len(triangles)), np.float32)
    for start in range(0, len(triangles), _BLOCK):
        block = slice(start, start + _BLOCK)
        a, b, c = (xyz.take(corner, 1) for corner in triangles[block].T)
        ab, ac = b - a, c - a
        # At unit size, products neither overflow nor vanish in float32.
        size = 1 / np.maximum(np.maximum(np.abs(ab).max(0), np.abs(ac).max(0)), 1e-30)
        ab, ac = (ab * size).astype(np.float32), (ac * size).astype(np.float32)
        normal = cross(ab, ac)
        area = np.sqrt(dot(normal, normal))
        normals[:, block] = normal * np.where(area > 1e-7, 1 / np.maximum(area, 1e-7), 0)
        along = dot(ab, ac)
        angles[0, block] = np.arctan2(area, along)
        angles[1, block] = np.arctan2(area, dot(ab, ab) - along)
    angles[2] = np.maximum(np.pi - angles[0] - angles[1], 0)
    return normals, angles


def _average(triangles: Array, faces: Array, angles: Array, count: int) -> Array:
    total = np.zeros((3, count), np.float32)
    for corner, angle in zip(triangles.T, angles):
        vertex = corner.astype(np.intp)
        for axis in range(3):
            np.add.at(total[axis], vertex, faces[axis] * angle)
    # Faces that lie back to back cancel, and leave only rounding error.
    return unit(total * (dot(total, total) > _CANCELLED))


def _split(
    triangles: Array, faces: Array, angles: Array, smooth: Array, creased: Array, joins: Joins
) -> Split:
    """Give each corner at a creased vertex the mean of the faces that it joins."""
    normals, sources = [rows(smooth)], [np.arange(len(creased))]
    cancelled: Array = dot(smooth, smooth) == 0
    if cancelled.any():
        creased[triangles[cancelled[triangles]]] = True
    if not creased.any():
        return Split(normals[0], triangles, sources[0])
    vertex_of = triangles.astype(np.int32).ravel()
    corners = np.flatnonzero(creased[vertex_of])
    corners = corners[np.argsort(vertex_of[corners], kind="stable")]
    valence = np.bincount(vertex_of[corners])
    starts = np.cumsum(valence) - valence
    total = len(creased)
    for k in np.unique(valence[valence > 0]).tolist():
        alike = np.flatnonzero(valence == k)
        for vertices in np.array_split(alike, 1 + len(alike) * min(k, _MAX_FACES) ** 2 // 2**20):
            fan = corners[starts[vertices, None] + np.arange(k)]
            meeting = fan // 3
            mean = faces.T[meeting]
            twin = np.broadcast_to(np.arange(k), fan.shape)
            if k <= _MAX_FACES:
                joined = joins(meeting) | np.eye(k, dtype=bool)
                weights = joined * angles[fan % 3, meeting][:, None, :]
                summed = weights @ mean
                if (lost := (summed**2).sum(2) <= _CANCELLED).any():  # keep to the face's own side
                    summed[lost] = (weights * (mean @ mean.transpose(0, 2, 1) > 0.01) @ mean)[lost]
                mean = np.moveaxis(unit(np.moveaxis(summed, -1, 0)), 0, -1)
                same = mean @ mean.transpose(0, 2, 1) > 1 - 1e-6
                twin = (same | np.eye(k, dtype=bool)).argmax(2)
            added = np.zeros(fan.shape, bool)
            np.put_along_axis(added, twin, True, 1)
            added[:, 0] = False
            number = total + np.cumsum(added).reshape(fan.shape) - 1
            number[:, 0] = vertices
            vertex_of[fan] = np.take_along_axis(number, twin, 1)
            normals[0][vertices] = mean[:, 0]
            normals.append(mean[added])
            sources.append(np.repeat(vertices, added.sum(1)))
            total += len(normals[-1])
    return Split(np.concatenate(normals), vertex_of.reshape(-1, 3), np.concatenate(sources))
