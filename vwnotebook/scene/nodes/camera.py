"""The eye and its lens."""

import math
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from ... import transforms
from ...fields import changes, values
from ...fields.controls import ON_REQUEST, Control, Reach, Span, around
from ...fields.field import Conflict, Derived, Field, FieldError, describe
from ...fields.live import given
from ...fields.values import Vector
from ...geometry.bounding_volumes import BoundingVolumes, depth_range
from ...geometry.framing import fit_view
from ...geometry.lens import Lens
from ...transforms import Array
from ..graph import links
from ..graph.placements import flatten
from ..materials.shader import moves_vertices
from .node import Node

_POSE = {"local_matrix", "translation", "rotation", "scaling"}
_AIM = ("eye", "target", "up")
_ORBIT = ("azimuth", "elevation", "distance")


def _viewport(value: Any) -> Vector:
    x, y, width, height = rectangle = values.Numbers(4, each=values.Between(0, 1))(value)
    if not (width > 0 and height > 0 and max(x + width, y + height) <= 1 + 1e-9):
        raise ValueError("expected (x, y, width, height) as fractions of the view, and inside it")
    return rectangle


def _orbit_axes(up: ArrayLike) -> Array:
    """Rows: the directions of azimuth 90, of up, and of azimuth 0."""
    up = transforms.normalize(up)
    front = np.array([0, 0, 1.0] if abs(up[2]) < 0.999 else [0, -up[2], 0])
    front = transforms.normalize(front - up * (front @ up))
    return np.array([transforms.cross(up, front), up, front])


def _distances(least: float, most: float) -> Span:
    """A slider's ends, as multiples of how far the camera is from what it shows."""

    def span(camera: "Camera", _: Any, reach: Reach) -> tuple[float, float]:
        size = max(camera.distance, reach.radius)
        return least * size, most * size

    return span


def _eye_span(camera: "Camera", eye: Any, reach: Reach) -> tuple[Any, Any]:
    size = _distances(0, 2)(camera, eye, reach)[1]
    return camera.target - size, camera.target + size


class Camera(Node):
    """A camera, as `gluLookAt` and `gluPerspective` describe one.

        Camera(eye=(0, 2, 5), target=(0, 0, 0), fovy=30)

    `eye`, `target` and `up` are in the parent's space, so a camera in a group rides with it. They,
    the orbit angles and `local_matrix` describe one pose: change any and the rest follow.
    """

    azimuth = Derived(
        None, values.finite, "Degrees about `up`, from +Z towards +X.", Control((-180, 180))
    )
    elevation = Derived(None, values.Between(-90, 90), "Degrees above the target.")
    distance = Derived(
        None, values.positive, "From the eye to the target.", Control(_distances(0.01, 3))
    )
    eye = Field((0, 0, 5), values.point, "Where the camera is.", Control(_eye_span, usual=False))
    target = Field(
        (0, 0, 0), values.point, "What it looks at and orbits about.", Control(around(1))
    )
    up = Field(
        (0, 1, 0),
        values.direction,
        "The direction that is up in the picture.",
        Control((-1, 1), usual=False),
    )
    fovy = Field(
        45,
        values.Between(0, 180, ends=False),
        "The vertical field of view, in degrees.",
        Control((1, 120), ["field of view"]),
    )
    widen = Field(
        False, values.flag, "In a tall view, let `fovy` span the width, as X3D does.", ON_REQUEST
    )
    near = Field(
        None,
        values.Optional(values.finite),
        "The near plane; None fits the scene.",
        Control(_distances(0.001, 2), unset_label="fit near"),
    )
    far = Field(
        None,
        values.Optional(values.finite),
        "The far plane; None fits the scene.",
        Control(_distances(0.01, 4), unset_label="fit far"),
    )
    viewport = Field((0, 0, 1, 1), _viewport, "(x, y, width, height) in 0..1, from the top left.")
    projection = Field(
        "perspective",
        values.Choice("perspective", "orthographic"),
        "Orthographic shows as much as perspective does at the target.",
        ON_REQUEST,
    )
    default = Field(
        True, values.flag, "Whether a picture that is given no camera may take it.", ON_REQUEST
    )

    def __init__(
        self, eye: ArrayLike | None = None, target: ArrayLike | None = None, **fields: Any
    ) -> None:
        super().__init__(**given(eye=eye, target=target), **fields)

    def look_at(
        self, eye: ArrayLike, target: ArrayLike | None = None, up: ArrayLike | None = None
    ) -> Self:
        """`look_at(eye, target, up)` as in GLU; `look_at(point)` only turns. Returns the camera."""
        if target is None:
            eye, target = self.eye, eye
        # Rotating the camera tilts `up`, and this levels it again.
        up = self._field_values.get("_given_up", (0, 1, 0)) if up is None else up
        return self.update(eye=eye, target=target, up=up)

    def frame(self, node: Node, aspect: float = 1) -> Self:
        """Keep the direction of view, and move until `node` fills it. Returns the camera."""
        to_parent = np.linalg.pinv(links.parent_matrix(self))
        frame_volumes(self, flatten(node, to_parent @ links.parent_matrix(node)).volumes, aspect)
        return self

    @property
    def view_matrix(self) -> Array:
        """From world to eye coordinates. Scaling a camera's parent moves it but does not zoom."""
        return values.frozen(lens(self, links.parent_matrix(self)).view_matrix)

    def projection_matrix(self, aspect: float, scene: Node | None = None) -> Array:
        """From eye to clip coordinates, for a viewport of this width over height.

        A `near` or `far` of None is fitted to `scene`, or with no scene to the target.
        """
        own = lens(self, links.parent_matrix(self))
        return values.frozen(own.projection_matrix(aspect, *clip_planes(self, scene)))

    def rays(self, size: tuple[int, int] = (640, 480)) -> tuple[Array, Array]:
        """Each pixel's origin and unit direction, in the world: two of (height, width, 3)."""
        (width, height), own = values.pixel_size(size), lens(self, links.parent_matrix(self))
        left, top, across, down = np.multiply(self.viewport, (width, height) * 2)
        x, y = np.meshgrid(
            np.arange(width) + 0.5 - left - across / 2, top + down / 2 - np.arange(height) - 0.5
        )
        right, up, back = own.view_matrix[:3, :3]
        aside = (x[..., None] * right + y[..., None] * up) * (2 * own.slope(across / down) / down)
        if own.orthographic:
            return own.eye + aside * own.distance, np.tile(-back, (height, width, 1))
        return np.tile(own.eye, (height, width, 1)), transforms.normalize(aside - back)

    def __repr__(self) -> str:
        eye, target = (", ".join(f"{c:.4g}" for c in point) for point in (self.eye, self.target))
        return f"{describe(self)}: at ({eye}) looking at ({target})"

    def _implied(self, fields: dict[str, Any]) -> dict[str, Any]:
        return super()._implied(fields) | ({} if fields.keys() & _POSE else {"eye": (0, 0, 5)})

    def _derive(self, name: str) -> Any:
        return self._field_values["_orbit"][name] if name in _ORBIT else super()._derive(name)

    def _store(self, fields: dict[str, Any]) -> None:
        near, far, projection = (
            fields.get(n, getattr(self, n)) for n in ("near", "far", "projection")
        )
        if near is not None and far is not None and near >= far:
            raise Conflict(f"{describe(self)}: near ({near:g}) must be less than far ({far:g})")
        if projection == "perspective" and any(d is not None and d <= 0 for d in (near, far)):
            raise Conflict(f"{describe(self)}: in perspective, near and far must be above 0")
        aimed = fields.keys() & {*_AIM, *_ORBIT}
        if fields.keys() & _POSE:
            if aimed:
                raise FieldError(f"{describe(self)}: give a transform or {min(aimed)}, not both")
            super()._store(fields)
            self._field_values.update(self._follow_matrix())
        elif aimed:
            super()._store(self._aim(fields))
        else:
            super()._store(fields)

    def _aim(self, fields: dict[str, Any]) -> dict[str, Any]:
        """`fields`, with the eye and the matrix that follow from them."""
        eye, target, up = (fields.get(name, getattr(self, name)) for name in _AIM)
        assigned = {name: fields[name] for name in _ORBIT if name in fields}
        if eye == target and "distance" not in assigned:
            raise Conflict(
                f"{describe(self)}: eye and target cannot both be {eye}; "
                "look_at(eye, target) moves both at once"
            )
        orbit = self._measure_orbit(eye, target, up) | assigned
        if assigned:
            azimuth, elevation, distance = orbit.values()
            # Just short of the pole, the picture still turns with the azimuth.
            a, e = math.radians(azimuth), math.radians(max(-89.99999, min(elevation, 89.99999)))
            way = np.array([math.sin(a) * math.cos(e), math.sin(e), math.cos(a) * math.cos(e)])
            eye = values.point(target + distance * way @ _orbit_axes(up))
        matrix = np.eye(4)
        matrix[:3, :3], matrix[:3, 3] = transforms.look_at(eye, target, up)[:3, :3].T, eye
        level = {"_given_up": up} if "up" in fields else {}
        return fields | level | {"eye": eye, "local_matrix": values.frozen(matrix), "_orbit": orbit}

    def _follow_matrix(self) -> dict[str, Any]:
        matrix = self.local_matrix
        eye, back = matrix[:3, 3], transforms.normalize(matrix[:3, 2])
        target = eye - (back if back.any() else np.array([0, 0, 1])) * math.dist(
            self.eye, self.target
        )
        up, upright = self.up, transforms.normalize(matrix[:3, 1])
        if upright.any() and transforms.look_at(eye, target, up)[1, :3] @ upright < 1 - 1e-12:
            up = values.point(upright)
        aim = {"eye": values.point(eye), "target": values.point(target), "up": up}
        return aim | {"_orbit": self._measure_orbit(*aim.values())}

    def _measure_orbit(self, eye: Vector, target: Vector, up: Vector) -> dict[str, float]:
        x, y, z = (_orbit_axes(up) @ (eye - target)).tolist()
        return {
            "azimuth": math.degrees(math.atan2(x, z)),
            "elevation": math.degrees(math.atan2(y, math.hypot(x, z))),
            "distance": math.hypot(x, y, z),
        }


def lens(camera: Camera, parent: Array = links.IDENTITY) -> Lens:
    """A camera as it stands under a parent with this world matrix."""
    with changes.lock:
        eye, target = transforms.transform_points(parent, [camera.eye, camera.target])
        if (eye == target).all():  # the parent is scaled to nothing, or is immensely far off
            target = eye - (0, 0, 1 + abs(eye[2]))
        optics = camera.fovy, camera.widen, camera.near, camera.far
        flat = camera.projection == "orthographic"
        return Lens(eye, target, parent[:3, :3] @ camera.up, *optics, flat, camera.viewport)


def clip_planes(camera: Camera, scene: Node | None) -> tuple[float, float]:
    """A camera's near and far. One that is None is fitted to `scene`, or else to the target."""
    own = lens(camera, links.parent_matrix(camera))
    placed = flatten(scene) if scene else None
    depths = depth_range(placed.volumes, own.view_matrix) if placed else None
    shaders = [placed.nodes[index].shader for index in placed.meshes] if placed else []
    return own.clip_planes(depths, moved_by_shaders=moves_vertices(shaders))


def frame_volumes(camera: Camera, placed: BoundingVolumes, aspect: float) -> None:
    """`Camera.frame`, for volumes in the space of the camera's parent."""
    slope = lens(camera).slope(aspect)
    if fitted := fit_view(placed, camera.local_matrix, camera.up, (slope * aspect, slope)):
        camera.update(target=fitted[0], eye=fitted[0] + fitted[1])


def turned(camera: Camera, degrees: float) -> Camera:
    """A twin of a camera, farther round its orbit. It has its place, but no group holds it."""
    twin = camera._clone()
    twin._parents, twin._last_parent = camera._parents, camera._last_parent
    return twin.update(azimuth=camera.azimuth + degrees)
