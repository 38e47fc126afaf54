"""Measurements of scenes and pictures, and the folders that tests read."""

import colorsys
from pathlib import Path

import numpy as np

import vwnotebook as vw

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
CORPUS = ROOT.parent / "shared" / "corpus"


def world_triangles(scene):
    """Return the world-space corners of all triangles, as (n, 3, 3), wound as they are seen."""
    triangles = [np.empty((0, 3, 3))]
    for node, _, matrix in scene.instances():
        if not isinstance(node, vw.Shape):
            continue
        positions = vw.transforms.transform_points(matrix, node.mesh.positions)
        corners = positions[node.mesh.triangles]
        is_mirrored = np.linalg.det(matrix) < 0
        triangles.append(corners[:, ::-1] if is_mirrored else corners)
    return np.concatenate(triangles)


def area_vectors(scene):
    """Return each triangle's world-space normal, scaled by its area, as (n, 3)."""
    a, b, c = world_triangles(scene).transpose(1, 0, 2)
    return np.cross(b - a, c - a) / 2


def area(scene):
    """Return the total world-space area of a scene's triangles."""
    return np.linalg.norm(area_vectors(scene), axis=1).sum()


def volume(scene):
    """Return a scene's signed volume, which is positive for a closed surface that faces out."""
    return np.linalg.det(world_triangles(scene)).sum() / 6


def agreement(first, second, levels=2):
    """Return the fraction of pixels at which two pictures are within `levels` in R, G and B."""
    difference = np.abs(np.asarray(first, int)[..., :3] - np.asarray(second)[..., :3])
    return (difference.max(-1) <= levels).mean()


def foreground_agreement(first, second, levels=2):
    """Return the `agreement` of two pictures over the pixels where either shows something."""
    first, second = np.asarray(first), np.asarray(second)
    foreground = foreground_mask(first) | foreground_mask(second)
    if not foreground.any():
        return agreement(first, second, levels)
    return agreement(first[foreground], second[foreground], levels)


def foreground_mask(picture):
    """Return a mask of the pixels that differ from the top left pixel, taken as the background."""
    return (picture[..., :3] != picture[0, 0, :3]).any(-1)


def center_color(scene, camera=None):
    """Render a small picture, and return the RGB of its centre pixel."""
    return tuple(vw.render(scene, camera, (21, 21)).color[10, 10, :3].tolist())


HUES = ("red", "yellow", "green", "cyan", "blue", "magenta")


def hue(rgb):
    """Return the nearest of `HUES` to a colour in 0..255, or "grey" if it is pale or dark."""
    angle, saturation, value = colorsys.rgb_to_hsv(*(float(channel) for channel in rgb[:3]))
    if saturation > 0.3 and value > 50:
        return HUES[round(angle * len(HUES)) % len(HUES)]
    return "grey"


def color_at(scene, point, background="black"):
    """Return the RGB at a world-space point, as seen from the +z side."""
    original_background = scene.background
    scene.background = background
    color = center_color(scene, vw.Camera(np.add(point, (0, 0, 9)), point, fovy=1))
    scene.background = original_background
    return color


def transparency_at(scene, point):
    """Return the fraction of the background that shows through at a world-space point."""
    return np.subtract(color_at(scene, point, "white"), color_at(scene, point)).mean() / 255


def hues(scene, camera=None):
    """Render a scene, and return the set of hues that its shapes show."""
    frame = vw.render(scene, camera, (80, 60))
    return {hue(rgb) for rgb in np.unique(frame.color[frame.depth < 1], axis=0)}


def color_limits(view):
    """Return the values at the ends of the colour map of a view's one shape with scalars."""
    (coloring,) = [item.coloring for item in view.shot().shapes if item.coloring]
    return coloring.low, coloring.high
