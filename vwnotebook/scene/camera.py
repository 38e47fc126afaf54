"""The eye and its lens."""

import math
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from .. import transforms
from ..fields import values
from ..fields.live import Derived, Field, FieldError, describe
from ..fields.values import Vector
from ..transforms import Array
from .bounds import depth_range, volumes
from .framing import fit_clip_planes, fit_view
from .node import Node
from .placements import flatten

_POSE = {"local_matrix", "translation", "rotation", "scaling"}
_AIM = ("eye", "target", "up")
_ORBIT = ("azimuth", "elevation", "distance")


def _viewport(value: Any) -> Vector:
    x, y, width, height = rectangle = values.vector(4, each=values.between(0, 1))(value)
    if not (width > 0 and height > 0 and max(x + width, y + height) <= 1 + 1e-9):
        raise ValueError("expected (x, y, width, height) as fractions of the view, and inside it")
    return rectangle


def _orbit_axes(up: ArrayLike) -> Array:
    """Rows: the directions of azimuth 90, of up, and of azimuth 0."""
    up = transforms.normalize(up)
    front = np.array([0, 0, 1.0] if abs(up[2]) < 0.999 else [0, -up[2], 0])
    front = transforms.normalize(front - up * (front @ up))
    return np.array([transforms._cross(up, front), up, front])


class Camera(Node):
    """A camera, as `gluLookAt` and `gluPerspective` describe one.

        Camera(eye=(0, 2, 5), target=(0, 0, 0), fovy=30)

    `eye`, `target` and `up` are in the parent's space, so a camera in a group rides with it. They,
    the orbit angles and `local_matrix` describe one pose: change any and the rest follow.
    """

    eye = Field((0, 0, 5), values.point, "Where the camera is.")
    target = Field((0, 0, 0), values.point, "What it looks at and orbits about.")
    up = Field((0, 1, 0), values.direction, "The direction that is up in the picture.")
    azimuth = Derived(None, values.finite, "Degrees about `up`, from +Z towards +X.")
    elevation = Derived(None, values.between(-90, 90), "Degrees above the target.")
    distance = Derived(None, values.positive, "From the eye to the target.")
    fovy = Field(45, values.between(0, 180, ends=False), "The vertical field of view, in degrees.")
    widen = Field(False, values.flag, "In a tall view, let `fovy` span the width, as X3D does.")
    near = Field(None, values.optional(values.finite), "The near plane; None fits the scene.")
    far = Field(None, values.optional(values.finite), "The far plane; None fits the scene.")
    viewport = Field((0, 0, 1, 1), _viewport, "(x, y, width, height) in 0..1, from the top left.")
    projection = Field(
        "perspective",
        values.choice("perspective", "orthographic"),
        "Orthographic shows as much as perspective does at the target.",
    )
    default = Field(True, values.flag, "Whether a picture that is given no camera may take it.")

    _given_up: Any = (0, 1, 0)  # rotating the camera tilts `up`, and `look_at` levels it again

    def __init__(
        self, eye: ArrayLike | None = None, target: ArrayLike | None = None, **fields: Any
    ) -> None:
        given = {"eye": eye, "target": target}
        fields |= {name: value for name, value in given.items() if value is not None}
        super().__init__(**fields if fields.keys() & _POSE else {"eye": (0, 0, 5)} | fields)

    def look_at(
        self, eye: ArrayLike, target: ArrayLike | None = None, up: ArrayLike | None = None
    ) -> Self:
        """`look_at(eye, target, up)` as in GLU; `look_at(point)` only turns. Returns the camera."""
        if target is None:
            eye, target = self.eye, eye
        return self.update(eye=eye, target=target, up=self._given_up if up is None else up)

    def frame(self, node: Node, aspect: float = 1) -> Self:
        """Keep the direction of view, and move until `node` fills it. Returns the camera."""
        to_parent = np.linalg.pinv(self._parent_matrix())
        self._frame(flatten(node, to_parent @ node._parent_matrix()), aspect)
        return self

    @property
    def view_matrix(self) -> Array:
        """From world to eye coordinates. Scaling a camera's parent moves it but does not zoom."""
        return values.frozen(self._view_matrix(self._parent_matrix()))

    def projection_matrix(self, aspect: float, scene: Node | None = None) -> Array:
        """From eye to clip coordinates, for a viewport of this width over height.

        A `near` or `far` of None is fitted to `scene`, or with no scene to the target.
        """
        depths = depth_range(volumes(flatten(scene)), self.view_matrix) if scene else None
        distance = self._world_distance(self._parent_matrix())
        near, far = self._clip_planes(depths, distance)
        return values.frozen(self._projection_matrix(aspect, distance, near, far))

    def __repr__(self) -> str:
        eye, target = (", ".join(f"{c:.4g}" for c in point) for point in (self.eye, self.target))
        return f"{describe(self)}: at ({eye}) looking at ({target})"

    def _frame(self, placements: Any, aspect: float) -> None:
        slope = self._slope(aspect)
        fitted = fit_view(placements, self.local_matrix, self.up, (slope * aspect, slope))
        if fitted:
            self.update(target=fitted[0], eye=fitted[0] + fitted[1])

    def _slope(self, aspect: float) -> float:
        """Half the picture's height at unit distance."""
        return math.tan(math.radians(self.fovy) / 2) / (min(aspect, 1) if self.widen else 1)

    def _view_matrix(self, parent: Array) -> Array:
        eye, target = transforms.transform_points(parent, [self.eye, self.target])
        if (eye == target).all():  # the parent is scaled to nothing, or is immensely far off
            target = eye - (0, 0, 1 + abs(eye[2]))
        return transforms.look_at(eye, target, parent[:3, :3] @ self.up)

    def _world_distance(self, parent: Array) -> float:
        return float(np.linalg.norm(parent[:3, :3] @ (self.eye - self.target))) or 1.0

    def _clip_planes(
        self, depths: tuple[float, float] | None, distance: float
    ) -> tuple[float, float]:
        return fit_clip_planes(
            self.near, self.far, depths, distance, self.projection != "perspective"
        )

    def _projection_matrix(self, aspect: float, distance: float, near: float, far: float) -> Array:
        slope = self._slope(aspect)
        if self.projection == "orthographic":
            top, right = slope * distance, slope * distance * aspect
            return transforms.orthographic(-right, right, -top, top, near, far)
        return transforms.perspective(math.degrees(2 * math.atan(slope)), aspect, near, far)

    def _derive(self, name: str) -> Any:
        return self._orbit[name] if name in _ORBIT else super()._derive(name)

    def _store(self, fields: dict[str, Any]) -> None:
        near, far, projection = (
            fields.get(n, getattr(self, n)) for n in ("near", "far", "projection")
        )
        if near is not None and far is not None and near >= far:
            raise FieldError(f"{describe(self)}: near ({near:g}) must be less than far ({far:g})")
        if projection == "perspective" and any(d is not None and d <= 0 for d in (near, far)):
            raise FieldError(f"{describe(self)}: in perspective, near and far must be above 0")
        aimed = fields.keys() & {*_AIM, *_ORBIT}
        if fields.keys() & _POSE:
            if aimed:
                raise FieldError(f"{describe(self)}: give a transform or {min(aimed)}, not both")
            super()._store(fields)
            self._follow_matrix()
        elif aimed:
            super()._store(self._aim(fields))
        else:
            super()._store(fields)

    def _aim(self, fields: dict[str, Any]) -> dict[str, Any]:
        """`fields`, with the eye and the matrix that follow from them."""
        eye, target, up = (fields.get(name, getattr(self, name)) for name in _AIM)
        given = {name: fields[name] for name in _ORBIT if name in fields}
        self._given_up = fields.get("up", self._given_up)
        if eye == target and "distance" not in given:
            raise FieldError(
                f"{describe(self)}: eye and target cannot both be {eye}; "
                "look_at(eye, target) moves both at once"
            )
        self._orbit = self._measure_orbit(eye, target, up)
        if given:
            self._orbit |= given
            azimuth, elevation, distance = self._orbit.values()
            # Just short of the pole, the picture still turns with the azimuth.
            a, e = math.radians(azimuth), math.radians(max(-89.99999, min(elevation, 89.99999)))
            way = np.array([math.sin(a) * math.cos(e), math.sin(e), math.cos(a) * math.cos(e)])
            eye = values.point(target + distance * way @ _orbit_axes(up))
        matrix = np.eye(4)
        matrix[:3, :3], matrix[:3, 3] = transforms.look_at(eye, target, up)[:3, :3].T, eye
        return fields | {"eye": eye, "local_matrix": values.frozen(matrix)}

    def _follow_matrix(self) -> None:
        matrix = self.local_matrix
        eye, back = matrix[:3, 3], transforms.normalize(matrix[:3, 2])
        target = eye - (back if back.any() else np.array([0, 0, 1])) * math.dist(
            self.eye, self.target
        )
        up, upright = self.up, transforms.normalize(matrix[:3, 1])
        if upright.any() and transforms.look_at(eye, target, up)[1, :3] @ upright < 1 - 1e-12:
            up = values.point(upright)
        self._trait_values.update(eye=values.point(eye), target=values.point(target), up=up)
        self._orbit = self._measure_orbit(self.eye, self.target, up)

    def _measure_orbit(self, eye: Vector, target: Vector, up: Vector) -> dict[str, float]:
        x, y, z = (_orbit_axes(up) @ (eye - target)).tolist()
        return {
            "azimuth": math.degrees(math.atan2(x, z)),
            "elevation": math.degrees(math.atan2(y, math.hypot(x, z))),
            "distance": math.hypot(x, y, z),
        }
