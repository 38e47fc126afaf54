"""`render`, `save`, `describe` and `cast_rays`, which take whatever `show` takes."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .cache import Cache
from .fields import changes, values
from .fields.live import cache_of
from .formats.saving import save_scene
from .frame import Frame
from .geometry.directions import side_or_vector
from .geometry.mesh import Geometry
from .outputs import PathLike
from .query import rays
from .query.rays import Hits
from .render import picture
from .scene.description import Description, measure_surface
from .scene.graph import links
from .scene.graph.placements import flatten
from .scene.materials.material import MaterialBase
from .scene.nodes.camera import Camera
from .scene.nodes.group import Scene
from .scene.nodes.node import Node
from .scene.nodes.preview_scene import as_scene, unit_of
from .scene.source_files import files_of_array
from .scene_arguments import (
    MATERIAL_SLOTS,
    check_camera_or_direction,
    check_keywords,
    scene_of,
    sources_of,
    split_off_camera,
)


def render(
    scene: object,
    *others: object,
    camera: Camera | None = None,
    size: tuple[int, int] | None = None,
    direction: str | ArrayLike | None = None,
    antialias: bool | None = None,
    scale: float = 1,
    **fields: object,
) -> Frame:
    """Draw whatever `show` takes in NumPy, as a view would. It needs no browser and no OpenGL.

        vw.render(scene, camera, (320, 240))
        vw.render(positions, faces, color="tomato")

    Parameters
    ----------
    scene, *others
        What to draw: paths of model files, nodes, geometries, shaders, other libraries' meshes, or
        an array of positions followed by its faces. A camera may come last, and a size after it.
    camera : Camera, optional
        The camera to draw through. The default is the scene's first, or else one that frames it.
    size : (int, int), optional
        The width and height in pixels, each from 1 to 8192. The default is the `image_size` of a
        camera that has one, and otherwise (640, 480).
    direction : str or 3 floats, optional
        In place of a camera, where to look from: "front", "back", "left", "right", "top",
        "bottom", or a vector from the model towards the eye.
    antialias : bool, optional
        Whether to smooth edges, by averaging four samples for each pixel. By default they are
        smoothed in every look but the plain one.
    scale : float, default 1
        How many times as wide and as tall to make the picture. It is the same picture with more
        pixels: lines, points, labels and colour bars grow with it.
    **fields
        Keywords as for `show`, such as `color`, `look` or `background`. They apply to copies,
        so the nodes that you give do not change.

    Returns
    -------
    Frame
        The picture, with its `color` and `depth` arrays. A notebook displays it.
    """
    arguments: list[Any] = [scene, *others]
    if _has_size_after_camera(arguments):
        size = arguments.pop()
    sources, camera = split_off_camera(arguments, camera)
    check_keywords("render", fields, ("camera", "size", "direction", "antialias", "scale"))
    check_camera_or_direction(camera, direction)
    side = values.Optional(side_or_vector)(direction)

    # The keywords must change none of the user's objects, so they are applied to copies.
    for slot in MATERIAL_SLOTS:
        material = fields.get(slot)
        if isinstance(material, MaterialBase):
            fields[slot] = material.copy()
    originals: dict[object, Node] = {}
    if fields:
        sources = [
            _copy_at_world_pose(source, originals) if isinstance(source, Node) else source
            for source in sources
        ]
    whole_scene = scene_of(sources, fields)
    return picture.render(
        whole_scene,
        camera,
        size,
        antialias=antialias,
        scale=scale,
        direction=side,
        originals=originals,
    )


def save(thing: object, path: PathLike) -> list[str]:
    """Write anything that `show` takes as GLB, glTF, X3D, OBJ, PLY or STL, by the path's suffix.

    Parameters
    ----------
    thing
        What to save: the path of a model file, a node, a geometry, another library's mesh, or an
        array of points.
    path : str or Path
        The file to write. An existing file is replaced, unless the model was loaded from it.

    Returns
    -------
    list of str
        Notes on what the format could not hold.
    """
    return save_scene(scene_of([thing], fields={}), path, files_of_array(thing))


def describe(thing: object, *others: object) -> Description:
    """Count and measure anything that `show` takes, and check whether it is watertight.

        vw.describe("part.stl").volume

    Parameters
    ----------
    thing, *others
        What to describe: paths of model files, nodes, geometries, other libraries' meshes, or an
        array of positions followed by its faces.

    Returns
    -------
    Description
        Its counts, `size`, `unit`, `area`, `volume`, `is_watertight` and `open_edges`. A notebook
        displays them as a table.
    """
    scene = scene_of([thing, *others] if others else sources_of(thing), fields={})
    placements = flatten(scene)
    return Description.of(placements, unit_of(scene), measure_surface(placements))


def cast_rays(thing: object, origins: ArrayLike, directions: ArrayLike) -> Hits:
    """Find where rays first hit the visible faces of anything that `show` takes, from either side.

        hits = vw.cast_rays(scene, *camera.rays((320, 240)))

    Parameters
    ----------
    thing
        What to cast the rays at: a node, a geometry, the path of a model file, or another
        library's mesh. Repeated calls on a node or a geometry are quicker while it is unchanged.
    origins : array_like
        The (..., 3) points where the rays start, in world space.
    directions : array_like
        The (..., 3) directions of the rays, of any length. They are broadcast with `origins`.

    Returns
    -------
    Hits
        The arrays `distance`, `point`, `normal`, `uv`, `face` and `shape`, with an entry for each
        ray. The distance is in world units, and is inf for a ray that misses.
    """
    cache = cache_of(thing) if isinstance(thing, Node | Geometry) else Cache()
    return rays.cast(lambda: scene_of([thing], fields={}), origins, directions, cache)


def _has_size_after_camera(arguments: list[object]) -> bool:
    """Return whether the positional arguments end as in `render(scene, camera, size)`."""
    if len(arguments) < 3:
        return False
    camera, size = arguments[-2:]
    # A lone int is taken as a size too, so that its error says what a size must be.
    return isinstance(camera, Camera | None) and isinstance(size, tuple | list | np.ndarray | int)


def _copy_at_world_pose(node: Node, originals: dict[object, Node]) -> Node:
    """Return a copy of a node that has no parent, but stands where the node does in the world.

    Each node that is copied is put in `originals`, under its copy.
    """
    with changes.lock:
        duplicate = node.copy(node.name)
        originals.update(zip(links.post_order(duplicate), links.post_order(node)))
    if not isinstance(node, Scene):
        duplicate.local_matrix = as_scene(node).local_matrix @ node.local_matrix
    return duplicate
