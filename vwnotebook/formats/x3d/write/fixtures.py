"""Lights, cameras and a scene's settings as X3D's nodes."""

import math
from typing import Any

import numpy as np

from ....drawlist.defaults import backdrop
from ....scene.graph.placements import Placements
from ....scene.materials.material import Material
from ....scene.nodes.camera import Camera, lens
from ....scene.nodes.group import Scene
from ....scene.nodes.light import Light
from ....scene.nodes.shape import Shape
from ....shading.bitmap import Bitmap
from ....transforms import Array
from ...export.baking import OF_PICTURES, beam_of, note_cone
from ..fixtures import AMBIENT_LIGHT
from .draft import OF_NODES, Fields, X3dBuilder, axis_and_angle

_MAX_BANDS = 64  # of a sky


def add_settings(builder: X3dBuilder, scene: Scene, placements: Placements) -> None:
    """The headlight, the ambient light, the background and the fog. `placements` are visible."""
    lights = [(index, light) for index, light in placements.of_type(Light) if light.on]
    headlight = not lights if scene.headlight == "auto" else scene.headlight
    builder.add(builder.scene, "NavigationInfo", headlight=headlight)
    if any(scene.ambient[:3]):
        ambient = _add_ambient_light(builder, builder.scene, scene.ambient[:3])
        builder.name(ambient, AMBIENT_LIGHT)
    _add_background(builder, scene)
    if fog := scene.fog:
        builder.add(
            builder.scene,
            "Fog",
            color=(fog.color or _background_color(scene, placements))[:3],
            visibilityRange=fog.distance,
            fogType=fog.falloff.upper(),
        )
    builder.context.leave_out_fields(scene, Scene, "local_viewer", *OF_PICTURES)
    if scene.environment is not None:
        builder.context.leave_out_fields(scene, Scene, "environment")

    builder.most_ambient = np.sum([scene.ambient, *(light.ambient for _, light in lights)], 0)[:3]
    direct = (np.multiply(light.diffuse[:3], light.intensity) for _, light in lights)
    builder.most_direct = sum(direct, np.full(3, 1.0 if headlight else 0.0))
    has_highlights = any(
        isinstance(material, Material) and material.lit and any(material.specular[:3])
        for _, shape in placements.of_type(Shape)
        for material in (shape.material, shape.back_material)
    )
    for index, light in lights:
        _note_differences(builder, light, placements.node_matrices[index], has_highlights)


def _add_background(builder: X3dBuilder, scene: Scene) -> None:
    sky = scene.background
    if isinstance(sky, Bitmap):
        count = min(sky.height, _MAX_BANDS)
        colors = np.asarray(sky.resize((1, count)))[:, 0, :3] / np.float32(255)
        # X3D's first colour is at the zenith, and each of a texture's is in the middle of its row.
        angles = (np.arange(count) + 0.5) * math.pi / count
        builder.add(
            builder.scene, "Background", skyColor=colors[[0, *range(count)]], skyAngle=angles
        )
        if sky.size != (1, count):
            builder.context.note("The panorama is saved as bands of colour.")
    elif isinstance(sky, tuple):
        builder.add(builder.scene, "Background", skyColor=sky[:3])
        if sky[3] < 1:
            builder.context.leave_out("the transparency of the background")
    elif sky is not None:
        builder.context.leave_out("Scene.background")


def _background_color(scene: Scene, placements: Placements) -> tuple[float, ...]:
    """The colour that a fog takes if it has none of its own."""
    if isinstance(scene.background, Bitmap):
        return tuple(scene.background.mean.tolist())
    return scene.background if isinstance(scene.background, tuple) else backdrop(placements)


def add_viewpoint(builder: X3dBuilder, parent: Any, camera: Camera) -> Any:
    """A Viewpoint or an OrthoViewpoint."""
    kind = "Viewpoint" if camera.projection == "perspective" else "OrthoViewpoint"
    element = builder.add(parent, kind, description=camera.name)
    builder.name(element, camera.name)
    builder.follow(element, camera, _viewpoint)
    builder.context.leave_out_fields(
        camera, Camera, "near", "far", "viewport", "default", "visible"
    )
    return element


def _viewpoint(camera: Camera) -> Fields:
    half = lens(camera).slope(1) * camera.distance
    is_perspective = camera.projection == "perspective"
    return {
        "position": camera.eye,
        "orientation": axis_and_angle(lens(camera).view_matrix[:3, :3].T),
        "fieldOfView": math.radians(camera.fovy)
        if is_perspective
        else f"{-half} {-half} {half} {half}",
    }


def add_lights(builder: X3dBuilder, parent: Any, light: Light, *, has_transform: bool) -> list[Any]:
    """The node for a light; and a second for its ambient light, if that has another colour."""
    is_global = not light.scoped or has_transform
    if light.scoped and has_transform:
        builder.context.leave_out("the scope of lights that have a transform of their own")
    kind = "PointLight" if light.spot_cutoff == 180 else "SpotLight"
    kind = kind if light.position[3] else "DirectionalLight"
    fields_of_each = [_light]
    if not _has_one_hue(light) and is_global:
        fields_of_each = [_direct_part, _ambient_part]
    elif not _has_one_hue(light):
        builder.context.leave_out("the ambient colour of scoped lights")
    elements = [builder.add(parent, kind, **{"global": is_global}) for _ in fields_of_each]
    if len(elements) == 1 and not has_transform:
        builder.name(elements[0], light.name)
    for element, fields_of in zip(elements, fields_of_each):
        builder.follow(element, light, fields_of, lambda field: field not in OF_NODES)
    return elements


def _add_ambient_light(builder: X3dBuilder, parent: Any, color: tuple[float, ...]) -> Any:
    fields = {"global": True, "color": color, "intensity": 0, "ambientIntensity": 1}
    return builder.add(parent, "DirectionalLight", **fields)


def _has_one_hue(light: Light) -> bool:
    """Whether its ambient and diffuse colours are multiples of one colour, as X3D has them."""
    return bool(np.abs(np.cross(light.ambient[:3], light.diffuse[:3])).max() < 1e-3)


def _light(light: Light) -> Fields:
    diffuse, ambient = np.array(light.diffuse[:3], float), np.array(light.ambient[:3], float)
    # ambientIntensity cannot pass 1, so the colour is the brighter of the two.
    color = ambient if ambient.sum() > diffuse.sum() and _has_one_hue(light) else diffuse
    total = color.sum() or 1
    fields = {
        "on": light.on,
        "color": color,
        "intensity": light.intensity * diffuse.sum() / total,
        "ambientIntensity": min(ambient.sum() / total, 1.0),
    }
    return fields | ({"shadows": True} if light.shadows else {}) | _reach(light)


def _direct_part(light: Light) -> Fields:
    color = np.array(light.diffuse[:3], float)
    own = {"color": color, "intensity": float(light.intensity), "ambientIntensity": 0.0}
    return _light(light) | own


def _ambient_part(light: Light) -> Fields:
    color = np.array(light.ambient[:3], float)
    own = {"on": light.on, "color": color, "intensity": 0.0, "ambientIntensity": 1.0}
    return own | _reach(light)


def _reach(light: Light) -> Fields:
    """The fields that say where a light is, and how far and how widely it shines."""
    *place, w = light.position
    if not w:
        return {"direction": np.negative(place) / math.hypot(*place)}
    fields = {
        "location": np.divide(place, w),
        "attenuation": light.attenuation,
        "radius": 1e9 if light.radius is None else light.radius,
    }
    if light.spot_cutoff < 180:
        fields |= {
            "direction": light.spot_direction,
            "beamWidth": math.radians(min(beam_of(light), 90)),
            "cutOffAngle": math.radians(min(light.spot_cutoff, 90)),
        }
    return fields


def _note_differences(
    builder: X3dBuilder, light: Light, matrix: Array, has_highlights: bool
) -> None:
    """Tell the user where X3D's equation lights a placed light's surroundings differently."""
    context = builder.context
    note_cone(light, "x3d", context)
    if has_highlights and light.specular[:3] != light.diffuse[:3]:
        context.leave_out("Light.specular")
    if light.equation == "x3d":
        return
    if has_highlights:
        context.note("X3D's lights let highlights pass the edge of the shadow.")
    fades = any(light.attenuation[1:]) or light.radius is not None
    is_scaled = not math.isclose(abs(np.linalg.det(matrix)), 1, rel_tol=1e-3)
    fades_to_radius = light.equation == "gltf" and light.radius is not None
    if light.position[3] and (light.attenuation[0] < 1 or (fades and is_scaled) or fades_to_radius):
        context.note("X3D's lights fade differently with distance.")
