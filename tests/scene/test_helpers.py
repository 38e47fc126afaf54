import gc
import weakref

import numpy as np
import pytest
from measures import foreground_mask
from numpy.testing import assert_allclose

import vwnotebook as vw
from vwnotebook import helpers
from vwnotebook.geometry.up_axes import TO_Y_UP
from vwnotebook.transforms import transform_points


def endpoints(helper):
    mesh = helper.mesh
    return transform_points(helper.local_matrix, mesh.positions)[mesh.lines]


def test_axes_are_red_green_and_blue_and_the_grid_lies_on_the_floor():
    mesh = helpers.Axes(2).mesh
    tip_vertices, tip_axes = (mesh.positions == 2).nonzero()
    assert (mesh.colors[tip_vertices, :3].argmax(1) == tip_axes).all()
    assert helpers.Grid(6, 3).bounds.tolist() == [[-3, 0, -3], [3, 0, 3]]


def test_a_bounding_box_follows_its_node_the_nodes_parents_and_its_geometry():
    shape = vw.Shape(vw.Cone())
    group = vw.Group(shape)
    box = helpers.BoundingBox(shape)
    scene = vw.Scene(group, box)
    for change in (lambda: group.rotate(30, (1, 0, 0)), lambda: shape.geometry.update(height=9)):
        change()
        assert_allclose(box.bounds, shape.world_bounds, atol=1e-5)
    scene_box = helpers.BoundingBox(scene)
    scene.add(scene_box)
    shape.scale(0.1)
    assert_allclose(scene_box.bounds, shape.world_bounds, atol=1e-5)


def test_normals_stay_perpendicular_to_a_stretched_surface():
    shape = vw.Shape(vw.Sphere()).scale(1, 3, 1)
    start, end = endpoints(helpers.Normals(shape, 0.5)).transpose(1, 0, 2)
    assert_allclose(end - start, 0.5 * vw.transforms.normalize(start / (1, 9, 1)), atol=1e-5)


def test_a_spots_marker_opens_to_its_cutoff():
    light = vw.Light(position=(1, 2, 3), spot_direction=(0, -1, 0), spot_cutoff=10)
    marker = helpers.LightMarker(light, 2)
    light.spot_cutoff = 30
    assert_allclose(marker.bounds[0], (0, 2 - 3**0.5, 2), atol=1e-5)
    assert foreground_mask(vw.render(helpers.LightMarker(vw.Light()), size=(60, 60)).color).any()


@pytest.mark.parametrize("projection", ["perspective", "orthographic"])
def test_a_frustums_edges_are_those_of_the_normalised_cube(projection):
    camera = vw.Camera(near=1, far=6, projection=projection)
    frustum = helpers.Frustum(camera, 2)
    camera.eye = (3, 2, 1)
    cube = transform_points(
        camera.projection_matrix(2) @ camera.view_matrix, endpoints(frustum)[:12]
    )
    assert_allclose(np.abs(cube), 1, atol=1e-4)


def test_a_subject_does_not_keep_its_helper_alive():
    shape = vw.Shape(vw.Box())
    reference = weakref.ref(helpers.BoundingBox(shape))
    gc.collect()
    assert reference() is None


def test_a_helper_is_right_inside_a_moved_group_and_in_a_copy_of_it():
    shape = vw.Shape(vw.Box(), name="shape")
    car = vw.Group(shape, helpers.BoundingBox(shape, name="box"))
    car.translate(3, 0, 0)
    for group in car, car.copy().translate(0, 5, 0):
        assert_allclose(group["box"].world_bounds, group["shape"].world_bounds)


def test_a_bounding_boxs_up_axis_overrides_the_scenes():
    def ticks(scene_up, box_up):
        shape = vw.Shape(vw.Box())
        scene = vw.Scene(shape, up=scene_up)
        box = vw.helpers.BoundingBox(shape, labels=True, up=box_up)
        scene.add(box)
        return box.mesh.positions.tolist()

    assert ticks("z", "y") == ticks("y", None) != ticks("z", None)


@pytest.mark.parametrize("up", TO_Y_UP)
def test_a_box_and_a_grid_look_the_same_whichever_axis_is_up(up):
    def label_places(up):
        shape = vw.Shape(vw.Box(np.abs(TO_Y_UP[up]).T @ (2, 3, 4)))
        box = helpers.BoundingBox(shape, labels=True)
        scene = vw.Scene(vw.Scene(shape, box, up="z"), helpers.Grid(6, up=up), look="plain")
        scene.up = up
        return np.array([(x, y) for _, x, y in vw.View(scene).shot().captions])

    distances = np.linalg.norm(label_places(up)[:, None] - label_places("y"), axis=-1)
    assert distances.min(0).max() < 0.01


def test_ticks_leave_a_flat_drawing_to_be_seen_face_on():
    line = vw.Polyline([(0, 0), (9, 1)])
    assert vw.View(vw.Scene(line, helpers.BoundingBox(line, labels=True))).camera.azimuth == 0


def test_each_edge_of_a_dashed_box_reaches_its_corners():
    shape = vw.Shape(vw.Box((2, 1, 1)))
    box = helpers.BoundingBox(shape)
    box.dashed = 0.1
    ends = endpoints(box)
    assert_allclose(np.linalg.norm(ends[:, 1] - ends[:, 0], axis=1), 0.1, rtol=0.1)
    assert np.isclose(np.abs(ends), (1, 0.5, 0.5)).all(-1).sum() == 3 * 8


def test_an_angles_arc_runs_between_its_sides_and_follows_them():
    angle = helpers.Angle((2, 0, 0), (0, 0, 5), at=(1, 2, 3), label="a")
    for end, degrees in ((0, 0, 5), 90), ((-3, 3, 0), 135), ((-2, 0, 0), 180), ((4, 0, 0), 0):
        angle.end = end
        arc = endpoints(angle) - (1, 2, 3)
        assert angle.degrees == pytest.approx(degrees)
        assert_allclose(np.linalg.norm(arc, axis=-1), 0.6, rtol=1e-5)
        assert_allclose(arc[-1, 1], 0.6 * vw.transforms.normalize(end), atol=1e-6)
        length = np.linalg.norm(arc[:, 1] - arc[:, 0], axis=1).sum()
        assert length == pytest.approx(0.6 * np.radians(degrees), abs=1e-3)
        (caption,) = angle.drawable().captions
        assert helpers.Angle(caption.position, end).degrees == pytest.approx(degrees / 2, abs=1e-3)


def test_only_a_right_angle_gets_a_square():
    angle = helpers.Angle((1, 0, 0), (0, 1, 0), radius=1, square=True)
    assert_allclose(angle.points, [(0.4, 0, 0), (0.4, 0.4, 0), (0, 0.4, 0)], atol=1e-6)
    assert len(angle.copy().update(end=(0.1, 1, 0)).points) > 3


def test_an_angle_refuses_a_side_with_no_direction_and_points_of_its_own():
    with pytest.raises(ValueError, match="start cannot be"):
        helpers.Angle((0, 0, 0), (0, 1, 0))
    with pytest.raises(ValueError, match="not `points`"):
        helpers.Angle((1, 0, 0), (0, 1, 0)).points = [(0, 0, 0)]
