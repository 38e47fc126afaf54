"""`Camera`, the node that says where a picture is taken from, and with what projection."""

from __future__ import annotations

import math
from typing import Protocol, Self

import numpy as np
from numpy.typing import ArrayLike

from ... import transforms
from ...fields import changes, values
from ...fields.controls import (
    CONTROL_ON_REQUEST,
    Control,
    SceneBoundingSphere,
    Span,
    position_slider_range,
)
from ...fields.field import Conflict, Derived, Field, FieldError, describe
from ...fields.live import without_none
from ...fields.values import FieldValues, UserValue, Vector
from ...geometry import calibration
from ...geometry.bounding_volumes import BoundingVolumes, depth_range
from ...geometry.directions import Direction, angles_of, side_or_vector
from ...geometry.framing import fit_view
from ...geometry.lens import Lens
from ...geometry.up_axes import nearest_up_axis, up_vector
from ...transforms import Array
from ..graph import links
from ..graph.placements import flatten
from ..materials.shader import moves_vertices
from .group import outermost_scene
from .node import Node
from .orbit import Orbit

# A camera's pose is assigned either as a transform or as an aim, which is what `gluLookAt` takes or
# the eye's orbit about the target. The fields of the other set are then worked out from it.
_TRANSFORM_FIELDS = {"local_matrix", "translation", "rotation", "scaling"}
_AIM_FIELDS = {"eye", "target", "up", *Orbit._fields}

_DEFAULT_EYE = (0, 0, 5)
_DEFAULT_UP = (0, 1, 0)
_DEFAULT_SIZE = 640, 480
_MIN_TARGET_DEPTH = 0.01  # A target is put no nearer than this share of the scene's diagonal.
_MIN_FRAMED_SHARE = 0.05  # A view axis near the picture's edge counts as this far inside it.
_VIEWPORT_TOLERANCE = 1e-9  # Rounding may take a viewport this far past the edge of the view.
_MIN_COSINE_OF_NO_ROLL = 1 - 1e-12
"""A camera is not rolled if the cosine between its Y axis and a level one is at least this."""


def _convert_viewport(value: object) -> Vector:
    """Convert (x, y, width, height), in fractions of the view, if it lies inside the view."""
    viewport = values.Numbers(4, component=values.Between(0, 1))(value)
    x, y, width, height = viewport
    is_inside = max(x + width, y + height) <= 1 + _VIEWPORT_TOLERANCE
    if not (width > 0 and height > 0 and is_inside):
        raise ValueError("expected (x, y, width, height) as fractions of the view, and inside it")
    return viewport


def _distance_span(low: float, high: float) -> Span:
    """Return a Span whose ends are these multiples of a length.

    That length is the camera's distance or the scene's radius, whichever is greater.
    """

    def span(camera: Camera, _value: object, sphere: SceneBoundingSphere) -> tuple[float, float]:
        size = max(camera.distance, sphere.radius)
        return low * size, high * size

    return span


def _eye_span(camera: Camera, _eye: object, sphere: SceneBoundingSphere) -> tuple[Array, Array]:
    """Return the ends of the eye's three sliders, which lie to either side of the target."""
    offset = 2 * max(camera.distance, sphere.radius)
    return camera.target - offset, camera.target + offset


class LensFit(Protocol):
    """A rule by which the viewport and field of view of a framed camera follow a picture's size."""

    @property
    def viewport(self) -> tuple[float, ...]:
        """The viewport that framing gave the camera. The rule ends if the camera has another."""

    def fit(self, lens: Lens, size: tuple[int, int]) -> Lens:
        """Return the camera's lens as it is in a picture of this size."""


class Camera(Node):
    """A camera, as `gluLookAt` and `gluPerspective` describe one.

        Camera(eye=(0, 2, 5), target=(0, 0, 0), fovy=30)

    `eye`, `target` and `up` are in the parent's space, so a camera in a group rides with it. They,
    the orbit angles and `local_matrix` describe one pose: change any and the rest follow.
    """

    azimuth = Derived(
        None,
        values.finite,
        "The eye's angle about `up` as seen from the target, in degrees from +Z towards +X.",
        Control((-180, 180)),
    )
    elevation = Derived(
        None, values.Between(-90, 90), "The eye's angle above the target, in degrees."
    )
    distance = Derived(
        None,
        values.positive,
        "The distance from the eye to the target, in the parent's units.",
        Control(_distance_span(0.01, 3)),
    )
    eye = Field(
        _DEFAULT_EYE,
        values.point,
        "The camera's position, in its parent's space.",
        Control(_eye_span, shown_by_default=False),
    )
    target = Field(
        (0, 0, 0),
        values.point,
        "The point that the camera looks at and orbits about, in its parent's space.",
        Control(position_slider_range(1), folded=True),
    )
    up = Field(
        _DEFAULT_UP,
        values.direction,
        "The direction that is up in the picture, in the parent's space.",
        Control((-1, 1), shown_by_default=False),
    )
    fovy = Field(
        45,
        values.Between(0, 180, inclusive=False),
        "The vertical field of view, in degrees.",
        Control((1, 120), labels=["field of view"]),
    )
    widen = Field(
        False,
        values.flag,
        "Whether `fovy` spans the width of a view that is taller than it is wide, as in X3D.",
        CONTROL_ON_REQUEST,
    )
    shift = Field(
        (0, 0),
        values.Numbers(2),
        "How far the picture's centre is to the right of the view axis and above it, in heights "
        "of the picture. It moves the principal point the other way.",
        Control((-0.5, 0.5), shown_by_default=False),
    )
    pixel_aspect = Field(
        1,
        values.positive,
        "The width of what a pixel shows over its height, which is fy / fx in a calibration.",
        Control((0.5, 2), shown_by_default=False),
    )
    image_size = Field(
        None,
        values.Optional(calibration.image_size),
        "The (width, height) in pixels of the photographs that the camera was calibrated for. It "
        "is the default size of `render`, `rays` and `to_opencv`.",
    )
    near = Field(
        None,
        values.Optional(values.finite),
        "The distance from the eye to the near plane, in world units. None fits it to the scene.",
        Control(_distance_span(0.001, 2), unset_label="fit near", folded=True),
    )
    far = Field(
        None,
        values.Optional(values.finite),
        "The distance from the eye to the far plane, in world units. None fits it to the scene.",
        Control(_distance_span(0.01, 4), unset_label="fit far", folded=True),
    )
    viewport = Field(
        (0, 0, 1, 1),
        _convert_viewport,
        "The part of the view that is drawn in: (x, y, width, height) in 0..1, from the top left.",
    )
    projection = Field(
        "perspective",
        values.Choice("perspective", "orthographic"),
        "The kind of projection. Orthographic shows as much as perspective does at the target.",
        CONTROL_ON_REQUEST,
    )
    default = Field(
        True,
        values.flag,
        "Whether a picture that is given no camera may use this one.",
        CONTROL_ON_REQUEST,
    )

    _lens_fit: LensFit | None = None

    def __init__(
        self, eye: ArrayLike | None = None, target: ArrayLike | None = None, **fields: UserValue
    ) -> None:
        super().__init__(**without_none(eye=eye, target=target), **fields)

    @classmethod
    def from_opencv(
        cls, K: ArrayLike, world_to_camera: ArrayLike, size: tuple[int, int], **fields: UserValue
    ) -> Self:
        """Create a camera that puts each point on the pixel that `cv2.projectPoints` gives.

        It has no lens distortion, so undistort the photographs first. A picture of another size
        has the same vertical field of view and the same centre.

        Parameters
        ----------
        K : array_like of shape (3, 3)
            The intrinsic matrix [[fx, 0, cx], [0, fy, cy], [0, 0, 1]], in pixels. The centre of
            the top left pixel is (0, 0).
        world_to_camera : array_like of shape (4, 4) or (3, 4)
            The rigid matrix [R | t] from the world to a space in which the camera looks along +Z,
            with +X to the right and +Y down.
        size : (int, int)
            The width and height of the image that K belongs to.
        **fields
            Values for the camera's other fields, such as `name` or `near`.

        Returns
        -------
        Camera
            A perspective camera, whose `image_size` is `size`.
        """
        lens_fields = calibration.lens_fields(K, calibration.image_size(size))
        camera = cls(**lens_fields | calibration.pose_fields(world_to_camera) | fields)
        camera._field_values["_guessed_target"] = camera.target
        return camera

    def to_opencv(self, size: tuple[int, int] | None = None) -> tuple[Array, Array]:
        """Return the camera as OpenCV describes one, which is what `from_opencv` takes.

        Parameters
        ----------
        size : (int, int), optional
            The picture's width and height. The default is `image_size`, or else (640, 480).

        Returns
        -------
        K : ndarray of shape (3, 3)
            The intrinsic matrix, in pixels.
        world_to_camera : ndarray of shape (4, 4)
            The rigid matrix from the world to OpenCV's camera space.
        """
        size = calibration.image_size((self.image_size or _DEFAULT_SIZE) if size is None else size)
        return calibration.opencv_matrices(fit_lens(_world_lens(self), self, size), size)

    def look_at(
        self, eye: ArrayLike, target: ArrayLike | None = None, up: ArrayLike | None = None
    ) -> Self:
        """Aim the camera: `look_at(eye, target, up)` as in GLU, or `look_at(point)` only to turn.

        Parameters
        ----------
        eye : 3 floats
            The new position, in the parent's space. With no `target`, this is instead the point
            to look at, and the camera stays where it is.
        target : 3 floats, optional
            The point to look at, in the parent's space.
        up : 3 floats, optional
            The direction that is up. By default it is the last that was assigned, or (0, 1, 0).

        Returns
        -------
        Camera
            This camera, so that calls can be chained.
        """
        if target is None:
            eye, target = self.eye, eye
        if up is None:  # Rotating the camera tilts `self.up`, and this levels it again.
            up = self._field_values.get("_assigned_up", _DEFAULT_UP)
        return self.update(eye=eye, target=target, up=up)

    def frame(
        self, node: Node, aspect: float = 1, *, direction: str | ArrayLike | None = None
    ) -> Self:
        """Move the camera until a node fills the view.

        Parameters
        ----------
        node : Node
            The node to show, with all that is below it.
        aspect : float, default 1
            The viewport's width divided by its height.
        direction : str or 3 floats, optional
            Where to look from: "front", "back", "left", "right", "top", "bottom", or a vector in
            the world from the node towards the eye. The names go by the `up` of the node's scene,
            or else by the camera's. By default the camera keeps its direction.

        Returns
        -------
        Camera
            This camera, so that calls can be chained.
        """
        world_to_parent = np.linalg.pinv(links.parent_matrix(self))
        if direction is not None:
            self._turn_to(side_or_vector(direction), node, world_to_parent[:3, :3])
        placements = flatten(node, world_to_parent @ links.parent_matrix(node))
        frame_volumes(self, placements.volumes, aspect)
        return self

    @property
    def view_matrix(self) -> Array:
        """The 4x4 matrix from world to eye space. A parent's scale only moves the eye."""
        return values.frozen(_world_lens(self).view_matrix)

    def projection_matrix(self, aspect: float, scene: Node | None = None) -> Array:
        """Return the matrix from eye space to clip space.

        Parameters
        ----------
        aspect : float
            The viewport's width divided by its height.
        scene : Node, optional
            What a `near` or `far` of None is fitted to. By default they are fitted to the target.

        Returns
        -------
        ndarray of shape (4, 4)
            The read-only projection matrix, as OpenGL has it.
        """
        near, far = clip_planes(self, scene)
        return values.frozen(_world_lens(self).projection_matrix(aspect, near, far))

    def rays(self, size: tuple[int, int] | None = None) -> tuple[Array, Array]:
        """Return the ray through the centre of each pixel, in world space.

        Parameters
        ----------
        size : (int, int), optional
            The picture's width and height, in pixels from 1 to 8192. The default is `image_size`,
            or else (640, 480).

        Returns
        -------
        origins, directions : ndarray of shape (height, width, 3)
            Each ray's origin and unit direction. Row 0 is the top of the picture.
        """
        width, height = values.pixel_size(default_size(self) if size is None else size)
        lens = fit_lens(_world_lens(self), self, (width, height))
        left, top, viewport_width, viewport_height = lens.viewport_in_pixels((width, height))
        x, y = np.meshgrid(
            2 * (np.arange(width) + 0.5 - left) / viewport_width - 1,
            1 - 2 * (np.arange(height) + 0.5 - top) / viewport_height,
        )
        in_eye_space = lens.directions(viewport_width / viewport_height, x, y)
        rotation = lens.view_matrix[:3, :3]
        directions = np.moveaxis(in_eye_space, 0, -1) @ rotation

        if lens.orthographic:
            back = rotation[2]
            origins = lens.eye + (directions + back) * lens.distance
            return origins, np.tile(-back, (height, width, 1))
        return np.tile(lens.eye, (height, width, 1)), transforms.normalize(directions)

    def __repr__(self) -> str:
        eye = ", ".join(f"{coordinate:.4g}" for coordinate in self.eye)
        target = ", ".join(f"{coordinate:.4g}" for coordinate in self.target)
        return f"{describe(self)}: at ({eye}) looking at ({target})"

    def _turn_to(self, direction: Direction, node: Node, world_to_parent: Array) -> None:
        """Orbit to a direction about the up axis of a node's scene, or else the camera's own."""
        scene = outermost_scene(node)
        up_axis = nearest_up_axis(_world_lens(self).up) if scene is None else scene.up
        up, origin = up_vector(up_axis), values.point((0, 0, 0))
        to_eye = Orbit(*angles_of(direction, up_axis), distance=1).eye(origin, up)
        offset = transforms.normalize(world_to_parent @ to_eye) * self.distance
        self.update(eye=self.target + offset, up=world_to_parent @ up)

    def _implied_fields(self, fields: FieldValues) -> FieldValues:
        implied = super()._implied_fields(fields)
        if _TRANSFORM_FIELDS.isdisjoint(fields):
            implied["eye"] = _DEFAULT_EYE  # Storing an eye works out the matrix and the orbit.
        return implied

    def _derive(self, name: str) -> object:
        if name in Orbit._fields:
            return self._field_values["_orbit"][name]
        return super()._derive(name)

    def _store(self, fields: FieldValues) -> None:
        """Store the fields, and keep the matrix, the eye and the orbit in agreement."""
        self._check_planes(fields)
        aim_names = fields.keys() & _AIM_FIELDS
        has_transform = not _TRANSFORM_FIELDS.isdisjoint(fields)
        if has_transform and aim_names:
            raise FieldError(f"{describe(self)}: give a transform or {min(aim_names)}, not both")

        if aim_names:
            fields = fields | self._pose_from_aim(fields)
        super()._store(fields)
        if has_transform:
            self._field_values.update(self._aim_from_matrix())

    def _check_planes(self, fields: FieldValues) -> None:
        """Raise a Conflict if these fields would leave `near` and `far` unusable."""
        near = fields.get("near", self.near)
        far = fields.get("far", self.far)
        if near is not None and far is not None and near >= far:
            raise Conflict(f"{describe(self)}: near ({near:g}) must be less than far ({far:g})")
        is_perspective = fields.get("projection", self.projection) == "perspective"
        if is_perspective and any(plane is not None and plane <= 0 for plane in (near, far)):
            raise Conflict(f"{describe(self)}: in perspective, near and far must be above 0")

    def _pose_from_aim(self, fields: FieldValues) -> FieldValues:
        """Return the eye, matrix and orbit that follow from new values of the `_AIM_FIELDS`."""
        eye = fields.get("eye", self.eye)
        target = fields.get("target", self.target)
        up = fields.get("up", self.up)
        if eye == target and "distance" not in fields:
            raise Conflict(
                f"{describe(self)}: eye and target cannot both be {eye}; "
                "look_at(eye, target) moves both at once"
            )

        orbit = Orbit.of(eye, target, up)
        orbit_fields = {name: fields[name] for name in Orbit._fields if name in fields}
        if orbit_fields:
            orbit = orbit._replace(**orbit_fields)
            eye = orbit.eye(target, up)

        matrix = np.eye(4)
        matrix[:3, :3] = transforms.look_at(eye, target, up)[:3, :3].T
        matrix[:3, 3] = eye
        pose = {"eye": eye, "local_matrix": values.frozen(matrix), "_orbit": orbit._asdict()}
        if "up" in fields:
            pose["_assigned_up"] = up  # `look_at` goes back to this after the camera is rolled.
        return pose

    def _aim_from_matrix(self) -> FieldValues:
        """Return the eye, target, up and orbit that follow from a new `local_matrix`."""
        matrix = self.local_matrix
        back = transforms.normalize(matrix[:3, 2])
        if not back.any():  # The matrix scales Z to nothing.
            back = np.array([0, 0, 1])
        eye = values.point(matrix[:3, 3])
        target = values.point(eye - back * math.dist(self.eye, self.target))

        # `up` stays as it is, unless the matrix rolls the camera away from it.
        up = self.up
        matrix_up = transforms.normalize(matrix[:3, 1])
        if matrix_up.any():
            level_up = transforms.look_at(eye, target, up)[1, :3]
            if level_up @ matrix_up < _MIN_COSINE_OF_NO_ROLL:
                up = values.point(matrix_up)

        orbit = Orbit.of(eye, target, up)
        return {"eye": eye, "target": target, "up": up, "_orbit": orbit._asdict()}


def lens_of(camera: Camera, parent: Array = links.IDENTITY) -> Lens:
    """Return a camera's present settings in world space, under a parent with this world matrix."""
    with changes.lock:
        eye, target = transforms.transform_points(parent, [camera.eye, camera.target])
        if (eye == target).all():  # The parent is scaled to nothing, or is immensely far off.
            target = eye - (0, 0, 1 + abs(eye[2]))  # This step is too large to be lost in rounding.
        return Lens(
            eye,
            target,
            up=parent[:3, :3] @ camera.up,
            fovy=camera.fovy,
            widen=camera.widen,
            near=camera.near,
            far=camera.far,
            orthographic=camera.projection == "orthographic",
            viewport=camera.viewport,
            shift=camera.shift,
            pixel_aspect=camera.pixel_aspect,
        )


def settle_target(camera: Camera, scene: Node) -> None:
    """Move a target that `from_opencv` guessed along the view axis, to the depth of a scene."""
    if camera._field_values.get("_guessed_target") != camera.target:
        return
    if (box := scene.world_bounds) is None:
        return
    lens = _world_lens(camera)
    depth = -(lens.view_matrix @ (*np.mean(box, axis=0), 1))[2]
    if depth > _MIN_TARGET_DEPTH * np.linalg.norm(np.subtract(box[1], box[0])):
        camera.target = camera.eye + (camera.target - camera.eye) * (depth / lens.distance)


def default_size(camera: Camera | None) -> tuple[int, int]:
    """Return the size of a picture through a camera, where none is given."""
    image_size = camera.image_size if isinstance(camera, Camera) else None
    if image_size and max(image_size) > values.MAX_PICTURE_SIDE:
        raise ValueError(
            f"the camera's image_size of {image_size} is over {values.MAX_PICTURE_SIDE} pixels; "
            "give a smaller size of the same shape"
        )
    return image_size or _DEFAULT_SIZE


def set_lens_fit(camera: Camera, lens_fit: LensFit | None) -> None:
    """Give a camera a rule for fitting its lens to pictures. Its copies have the same rule."""
    camera._lens_fit = lens_fit


def lens_fit_of(camera: Camera) -> LensFit | None:
    """Return the rule that fits a camera's lens to pictures, if one still holds."""
    lens_fit = camera._lens_fit
    return lens_fit if lens_fit is not None and lens_fit.viewport == camera.viewport else None


def fit_lens(lens: Lens, camera: Camera, size: tuple[int, int]) -> Lens:
    """Return a camera's lens as it is in a picture of this size."""
    lens_fit = lens_fit_of(camera)
    return lens if lens_fit is None else lens_fit.fit(lens, size)


def _world_lens(camera: Camera) -> Lens:
    """Return a camera's present settings in world space, under its own parents."""
    return lens_of(camera, links.parent_matrix(camera))


def clip_planes(camera: Camera, scene: Node | None) -> tuple[float, float]:
    """Return the distances from a camera's eye to its near and far planes.

    A plane that is None is fitted to `scene`, or to the camera's target if there is no scene.
    """
    world_lens = _world_lens(camera)
    if scene is None:
        return world_lens.clip_planes(None, moved_by_shaders=False)

    placements = flatten(scene)
    depths = depth_range(placements.volumes, world_lens.view_matrix)
    shaders = [placements.nodes[index].shader for index in placements.meshes]
    return world_lens.clip_planes(depths, moved_by_shaders=moves_vertices(shaders))


def frame_volumes(camera: Camera, volumes: BoundingVolumes, aspect: float) -> None:
    """Move a camera until these volumes, which are in its parent's space, fill its view."""
    # The target is on the view axis, so with a shift it is the nearer side that counts.
    left, right, bottom, top = lens_of(camera).window(aspect)
    tan_half_angles = (
        max(min(-left, right), _MIN_FRAMED_SHARE * (right - left)),
        max(min(-bottom, top), _MIN_FRAMED_SHARE * (top - bottom)),
    )
    framing = fit_view(volumes, camera.local_matrix, camera.up, tan_half_angles)
    if framing:
        target, eye_offset = framing
        camera.update(target=target, eye=target + eye_offset)


def orbited_clone(camera: Camera, degrees: float) -> Camera:
    """Return a clone of a camera, with its azimuth increased by an angle.

    The clone has the camera's place in the world, although no group lists it as a child.
    """
    clone = camera._clone()
    clone._parents = camera._parents
    clone._parent_stand_in = camera._parent_stand_in
    return clone.update(azimuth=camera.azimuth + degrees)
