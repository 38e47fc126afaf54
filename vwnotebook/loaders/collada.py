"""COLLADA, through pycollada. trimesh's wrapper of it drops the hierarchy, lights and cameras."""

import functools
import io
import math
from typing import Any

import collada
import numpy as np
from lxml import etree

from .. import transforms
from ..geometry.mesh import Mesh
from ..geometry.triangulation import triangulate
from ..scene.camera import Camera
from ..scene.group import Group, Scene
from ..scene.light import Light
from ..scene.material import Material
from ..scene.node import Node
from ..scene.shape import Shape
from ..transforms import Array
from . import limits
from .assembly import Attribute, Piece, Tables, assemble
from .errors import excerpt
from .foreign import foreign_reader
from .naming import siblings
from .reading import Reading

_TO_Y_UP = {"Z_UP": transforms.rotation(-90, (1, 0, 0)), "X_UP": transforms.rotation(90, (0, 0, 1))}


def read(reading: Reading) -> Scene:
    """Load a DAE file, turned to Y up."""
    with foreign_reader(reading):
        forgiven = [collada.common.DaeUnsupportedError, collada.common.DaeBrokenRefError]
        file = collada.Collada(io.BytesIO(_pruned(reading)), ignore=forgiven)
        for error in file.errors:
            reading.note(f"Skipped: {excerpt(error.msg)}.")
        if file.animations or file.controllers:
            reading.note("Animation and skinning are not played.")
        nodes = _Builder(reading).children((file.scene or file.scenes[0]).nodes)
        if (turn := _TO_Y_UP.get(file.assetInfo.upaxis)) is not None:
            nodes = [Group(*nodes, name="Y up", local_matrix=turn)]
        return Scene(*nodes)


def _pruned(reading: Reading) -> bytes:
    """The file without the parts for which pycollada would drop a whole mesh."""
    parser = etree.XMLParser(resolve_entities=False, huge_tree=True)
    root: Any = etree.fromstring(reading.read(reading.path), parser)
    known = {element.get("id") for element in root.iter("{*}image", "{*}material")}

    def drop(element: Any, what: str) -> None:
        element.getparent().remove(element)
        reading.note(f"Skipped: {what}.")

    for element in root.findall(".//{*}mesh/*[@count]"):
        if element.tag.endswith("linestrips") or element.find("{*}p") is None:
            drop(element, f"a <{etree.QName(element).localname}> that has no plain faces or lines")
        elif element.find("{*}ph") is not None:
            reading.note("Skipped: polygons with holes.")
    for element in root.findall(".//{*}instance_material"):
        if element.get("target", "")[1:] not in known:
            drop(element, f"the undefined material {excerpt(element.get('target', ''))}")
    for profile in root.iter("{*}profile_COMMON"):
        images = {
            (image.text or "").strip() for image in profile.findall(".//{*}surface/{*}init_from")
        }
        for element in (
            profile.findall("{*}newparam") + profile.findall(".//{*}texture/..")
            if images - known
            else ()
        ):
            drop(element, "a texture whose image is undefined")
    return bytes(etree.tostring(root))


def _matrix(steps: list[Any]) -> Array:
    """pycollada's own is wrong for <lookat>, and for an axis that is not of unit length."""
    matrix = np.eye(4)
    for step in steps:
        if isinstance(step, collada.scene.LookAtTransform):
            matrix = matrix @ np.linalg.inv(
                transforms.look_at(step.eye, step.interest, step.upvector)
            )
        elif not isinstance(step, collada.scene.RotateTransform):
            matrix = matrix @ step.matrix
        elif any(axis := (step.x, step.y, step.z)):
            matrix = matrix @ transforms.rotation(step.angle, axis)
    return matrix


class _Builder:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.group = functools.cache(self._group)
        self.piece = functools.cache(_piece)
        self.material = functools.cache(self._material)

    def children(self, sources: list[Any]) -> list[Node]:
        return siblings(node for source in sources for node in self.nodes(source))

    def nodes(self, source: Any) -> list[Node]:
        kinds = collada.scene
        if isinstance(source, kinds.Node):
            return [self.group(source.node if isinstance(source, kinds.NodeNode) else source)]
        if isinstance(source, kinds.GeometryNode):
            return self.shapes(source.geometry, source.materials)
        if isinstance(source, kinds.ControllerNode):
            bind = getattr(source.controller, "bind_shape_matrix", np.eye(4))
            shapes = self.shapes(source.controller.geometry, source.materials)
            return [shape.update(local_matrix=bind @ shape.local_matrix) for shape in shapes]
        if isinstance(source, kinds.LightNode):
            return [_light(source.light)]
        if isinstance(source, kinds.CameraNode):
            return [_camera(source.camera)]
        return []

    def _group(self, source: Any) -> Group:
        name = source.xmlnode.get("name") or source.id or "node"
        group = Group(
            *self.children(source.children), name=name, local_matrix=_matrix(source.transforms)
        )
        for camera in (child for child in group if isinstance(child, Camera)):
            # Orbit about a point as far off as the origin, where the model usually is.
            reach = np.linalg.norm(np.linalg.pinv(group.local_matrix)[:3, 3])
            camera.target = (0, 0, -(reach or 1))
        return group

    def shapes(self, geometry: Any, bindings: list[Any]) -> list[Node]:
        targets = {binding.symbol: binding.target for binding in bindings}
        shapes: list[Node] = []
        for primitive in geometry.primitives:
            if primitive.vertex_index is not None and len(primitive):
                mesh, placing = self.piece(primitive)
                material = self.material(targets.get(primitive.material))
                name = geometry.name or geometry.id or "mesh"
                shapes.append(Shape(mesh, material, name=name, **placing))
        return shapes

    def _material(self, source: Any) -> Material:
        if source is None:
            return Material()
        effect, texture = source.effect, None

        def color(value: Any, grey: float) -> Any:
            return np.clip(value[:3], 0, 1) if isinstance(value, tuple) else [grey] * 3

        if isinstance(effect.diffuse, collada.material.Map):
            image = effect.diffuse.sampler.surface.image
            texture = self.reading.texture([image.path], self.reading.path)
        opacity = 1.0
        if isinstance(effect.transparent, tuple):
            amount = effect.transparency if isinstance(effect.transparency, float) else 1.0
            by_color = effect.opaque_mode == collada.material.OPAQUE_MODE.RGB_ZERO
            clear = effect.transparent
            opacity = 1 - np.mean(clear[:3]) * amount if by_color else (*clear, 1)[3] * amount
        shininess = min(max(effect.shininess, 0), 128) if isinstance(effect.shininess, float) else 0
        diffuse = color(effect.diffuse, 1 if texture else 0.8)
        if unlit := effect.shadingtype == "constant":
            diffuse = color(effect.emission, 1)
        return Material(
            name=source.name or source.id or "",
            ambient=diffuse,
            # Exporters that invert transparency write 0 for opaque.
            diffuse=(*diffuse, opacity if 0 < opacity < 1 else 1),
            specular=color(effect.specular if shininess else None, 0),
            emission=color(effect.emission, 0),
            shininess=shininess,
            lit=not unlit,
            texture=texture,
            texture_mode="diffuse",
        )


def _piece(primitive: Any) -> Piece:
    def attribute(table: Any, index: Any) -> Attribute:
        if not 0 <= index.min() <= index.max() < len(table):
            raise ValueError(f"an index is not among the {len(table)} values")
        if not np.abs(table).max() <= limits.COORDINATE:
            raise ValueError("a number is NaN or too large")
        return Attribute(np.asarray(table, float), index.ravel()[places].astype(np.int32))

    corners = primitive.vertex_index.ravel()
    places: Any = slice(None)
    positions = attribute(primitive.vertex, corners).table
    if hasattr(primitive, "vcounts"):
        places = triangulate(positions, corners, np.asarray(primitive.vcounts))[0].ravel()
    tables = Tables(positions, corners[places].astype(np.int32))
    tables.crease_angle = Mesh.crease_angle.default_value
    if isinstance(primitive, collada.lineset.LineSet):
        tables.lines = len(tables.corners) // 2
    else:
        tables.triangles = len(tables.corners) // 3
    if primitive.normal is not None:
        tables.attributes["normals"] = attribute(primitive.normal, primitive.normal_index)
    if primitive.texcoordset:
        uvs = primitive.texcoordset[0][:, :2]
        tables.attributes["uvs"] = attribute(uvs, primitive.texcoord_indexset[0])
    for offset, *_, source in primitive.sources.get("COLOR", [])[:1]:
        tables.attributes["colors"] = attribute(
            source.data.clip(0, 1), primitive.index[..., offset]
        )
    return assemble(tables)[0]


def _light(source: Any) -> Light:
    color = np.clip(source.color[:3], 0, 1)
    light = Light(name=source.id or "light", diffuse=color, specular=color)
    if isinstance(source, collada.light.AmbientLight):
        return light.update(ambient=color, diffuse="black", specular="black")
    if not isinstance(source, collada.light.DirectionalLight):
        terms = [max(k or 0, 0) for k in (source.constant_att, source.linear_att, source.quad_att)]
        light.update(position=(0, 0, 0, 1), attenuation=terms if any(terms) else (1, 0, 0))
    if isinstance(source, collada.light.SpotLight):
        light.spot_cutoff = min(abs(source.falloff_ang or 180) / 2, 90)
        light.spot_exponent = min(abs(source.falloff_exp or 0), 128)
    return light


def _camera(source: Any) -> Camera:
    camera = Camera((0, 0, 0), (0, 0, -1), name=source.id or "camera")
    if isinstance(source, collada.camera.OrthographicCamera):
        return camera.update(projection="orthographic")
    across = math.tan(math.radians(source.xfov or 45) / 2)
    fovy = source.yfov or math.degrees(2 * math.atan(across / (source.aspect_ratio or 4 / 3)))
    return camera.update(fovy=fovy if 0 < fovy < 180 else 45)
