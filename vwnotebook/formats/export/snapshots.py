"""Taking the snapshot that a writer reads, and listing the shapes in it.

A placement is one appearance of a node in the scene, so a shape with two parents has two.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ...animation.rest_pose import at_rest
from ...animation.track import is_frame_track
from ...drawlist.draw_list import DrawList
from ...drawlist.snapshot import SceneSnapshot
from ...geometry.mesh_data import MeshData
from ...scene.materials.material import MaterialBase
from ...scene.nodes.group import Scene
from ...scene.nodes.shape import Shape
from .materials import Maps
from .save_context import SaveContext


class PlacedShape(NamedTuple):
    """One placement of a shape, with its mesh and the textures of its front and back."""

    shape: Shape
    mesh_data: MeshData
    """The mesh in its current pose, before any draw mode, normals or scalars are baked in."""
    maps: Maps
    """The maps that the front shows."""
    back_material: MaterialBase | None = None
    """The material of the back, if it has one of its own and is not culled."""
    back_maps: Maps | None = None
    """The maps that the back material shows, if there is one."""


def placed_shapes(snapshot: SceneSnapshot) -> dict[int, PlacedShape]:
    """Return the shapes of a snapshot in order, by the index of their placement."""
    shapes: dict[int, PlacedShape] = {}
    for item in snapshot.unstyled_shapes:
        maps = snapshot.textures(item)
        if item.is_back:  # The backs come after all the fronts.
            front = shapes[item.placement]
            material = snapshot.materials[item.material]
            shapes[item.placement] = front._replace(back_material=material, back_maps=maps)
        else:
            shapes[item.placement] = PlacedShape(item.node, item.mesh_data, maps)
    return shapes


@contextmanager
def draw_list_at_rest(
    scene: Scene, context: SaveContext, *, with_hidden: bool, except_fields: Collection[str] = ()
) -> Iterator[DrawList]:
    """Put a scene in its rest pose until the block ends, and give a draw list of it in that pose.

    Write a file's nodes inside the block, so that no clip inherits the pose of another. The fields
    named in `except_fields` stay as the animations have them now, and so do sequences.
    """
    draw_list = DrawList(scene, with_hidden=with_hidden)
    tracks = [
        track
        for animation in draw_list.animations
        for track in animation.tracks
        if track.field not in except_fields and not is_frame_track(track)
    ]
    with at_rest(tracks) as restored_fields:
        if restored_fields:
            context.note("The model is saved in its rest pose, not as its animations have it now.")
            draw_list = DrawList(scene, with_hidden=with_hidden)
        yield draw_list
