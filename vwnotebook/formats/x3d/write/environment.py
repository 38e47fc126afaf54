"""Writing a scene's settings: its headlight, its ambient light, its background and its fog."""

import math

import numpy as np

from ....drawlist.background import contrasting_background
from ....scene.graph.placements import Placements
from ....scene.nodes.group import Scene
from ....shading.bitmap import Bitmap
from ..lights_cameras import AMBIENT_LIGHT_NAME
from .builder import X3dBuilder, add_node, format_field

_MAX_SKY_BANDS = 64  # A panorama is reduced to at most this many horizontal bands of colour.


def add_environment(
    builder: X3dBuilder, scene: Scene, placements: Placements, has_headlight: bool
) -> None:
    """Add the nodes for a scene's settings. `placements` are those that are visible."""
    add_node(builder.scene, "NavigationInfo", headlight=has_headlight)
    if any(scene.ambient[:3]):
        _add_ambient_light(builder, scene.ambient[:3])
    _add_background(builder, scene)
    if scene.fog is not None:
        color = scene.fog.color or _background_color(scene, placements)
        add_node(
            builder.scene,
            "Fog",
            color=color[:3],
            visibilityRange=scene.fog.distance,
            fogType=scene.fog.falloff.upper(),
        )
    if scene.environment not in (None, "auto"):  # X3D has no environment lighting.
        builder.context.leave_out("Scene.environment")


def _add_ambient_light(builder: X3dBuilder, color: tuple[float, ...]) -> None:
    """Add a light that is only ambient. Our reader turns it back into `Scene.ambient`."""
    light = add_node(builder.scene, "DirectionalLight")
    light.set("global", "true")
    light.set("color", format_field(color))
    light.set("intensity", "0")
    light.set("ambientIntensity", "1")
    builder.define(light, AMBIENT_LIGHT_NAME)


def _add_background(builder: X3dBuilder, scene: Scene) -> None:
    """Add a Background for a colour or a panorama. Any other background leaves a note."""
    background = scene.background
    if isinstance(background, Bitmap):
        _add_sky_bands(builder, background)
    elif isinstance(background, tuple):
        add_node(builder.scene, "Background", skyColor=background[:3])
    elif background is not None:
        builder.context.leave_out("Scene.background")


def _add_sky_bands(builder: X3dBuilder, panorama: Bitmap) -> None:
    """Add a Background whose horizontal bands have the mean colours of a panorama's rows."""
    band_count = min(panorama.height, _MAX_SKY_BANDS)
    colors = np.asarray(panorama.resize((1, band_count)))[:, 0, :3] / np.float32(255)
    # X3D's first colour is at the zenith, and each of a texture's is in the middle of its row.
    angles = (np.arange(band_count) + 0.5) * math.pi / band_count
    sky_colors = np.concatenate([colors[:1], colors])
    add_node(builder.scene, "Background", skyColor=sky_colors, skyAngle=angles)
    if panorama.size != (1, band_count):
        builder.context.note("The panorama is saved as bands of colour.")


def _background_color(scene: Scene, placements: Placements) -> tuple[float, ...]:
    """Return the colour that a fog takes if it has none of its own."""
    if isinstance(scene.background, Bitmap):
        return tuple(scene.background.mean.tolist())
    if isinstance(scene.background, tuple):
        return scene.background
    return contrasting_background(placements)
