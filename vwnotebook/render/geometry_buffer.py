"""A G-buffer: the distance, the normal, the shape and the face that each pixel's centre shows."""

from collections.abc import Iterator

import numpy as np

from ..drawlist.draw_item import DrawItem
from ..drawlist.render_view import RenderView
from ..frame import GeometryBuffer
from ..transforms import Array
from .depth import NO_FRAGMENT, depth_of, primitive_of
from .passes.custom_shaders import draw_with_shader
from .passes.opaque import nearest_keys
from .passes.render_target import RenderTarget
from .primitive_batches import PrimitiveBatch, primitive_batches


def draw_geometry_buffer(view: RenderView) -> GeometryBuffer:
    """Draw a view's opaque shapes, in the order of the opaque pass and without their edges."""
    shapes = tuple(dict.fromkeys(item.node for item in view.shapes))
    id_of_shape = {shape: index for index, shape in enumerate(shapes)}
    buffer = GeometryBuffer.empty(view.size, shapes)
    target = RenderTarget(view)

    for primitives, needs_alpha_test in _opaque_batches(view):
        pixel, primitive = _draw_depths(target, primitives, needs_alpha_test)
        if not len(pixel):
            continue
        items = primitives.materials.batch.items
        fragments = primitives.fragments(primitive, pixel)
        normals = fragments.normal.T @ view.view_matrix[:3, :3]
        buffer.normals.reshape(-1, 3)[pixel] = normals
        shape_ids = np.array([id_of_shape[item.node] for item in items])
        item_index = primitives.materials.batch.item_index[primitives.vertex_indices[0, primitive]]
        buffer.shape_ids.flat[pixel] = shape_ids[item_index]
        if primitives.kind == "triangles":
            buffer.face_ids.flat[pixel] = np.concatenate(list(map(_face_ids, items)))[primitive]
        else:
            buffer.face_ids.flat[pixel] = -1

    is_covered = buffer.shape_ids >= 0
    buffer.z[is_covered] = _eye_distances(view, target.window_depth()[is_covered])
    return buffer


def _opaque_batches(view: RenderView) -> Iterator[tuple[PrimitiveBatch, bool]]:
    """Yield each batch that may have opaque fragments, and whether their alpha must be tested."""
    opaque = [item for item in view.shapes if item.is_opaque]
    opaque.sort(key=lambda item: item.shader is not None)
    for needs_alpha_test in False, True:
        items = [item for item in opaque if item.needs_alpha_test == needs_alpha_test]
        for primitives in primitive_batches(view, items):
            yield primitives, needs_alpha_test


def _draw_depths(
    target: RenderTarget, primitives: PrimitiveBatch, needs_alpha_test: bool
) -> tuple[Array, Array]:
    """Write a batch's depths. Return the pixels at which it is nearest, and its primitive there."""
    depth = target.flat_depth
    keys = nearest_keys(primitives, len(depth), needs_alpha_test)
    if primitives.is_custom:  # A shader may write a depth of its own.
        old_depth = depth.copy()
        draw_with_shader(target, primitives)
        pixel = np.flatnonzero((depth < old_depth) & (keys != NO_FRAGMENT))
    else:
        pixel = np.flatnonzero((depth_of(keys) <= depth) & (keys != NO_FRAGMENT))
        depth[pixel] = depth_of(keys[pixel])
    return pixel, primitive_of(keys[pixel])


def _face_ids(item: DrawItem) -> Array:
    """Return the user's index of the face of each of an item's triangles, or -1 on a cut."""
    triangle_count = len(item.mesh_data.triangles)
    if item.cut is not None:
        return np.full(triangle_count, -1)
    if item.mesh_data.face_of_triangle is not None:
        return item.mesh_data.face_of_triangle
    whole_item = item if item.part_of is None else item.part_of[0]
    return np.resize(np.arange(len(whole_item.mesh_data.triangles)), triangle_count)


def _eye_distances(view: RenderView, window_depth: Array) -> Array:
    """Return the distances along the view axis that have these window depths."""
    near, far = view.near, view.far
    if view.perspective:
        return near * far / (far - window_depth * (far - near))
    return near + window_depth * (far - near)
