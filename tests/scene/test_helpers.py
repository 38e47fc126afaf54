import gc
import weakref

import numpy as np
import pytest
from measures import foreground_mask
from numpy.testing import assert_allclose

import vwnotebook as vw
from vwnotebook import helpers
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
