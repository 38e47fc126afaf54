"""Near and far planes, picking and shadows for shapes that a vertex shader moves."""

import numpy as np
import pytest
from glsl import moved
from measures import agreement
from numpy.testing import assert_allclose

import vwnotebook as vw
from vwnotebook.drawlist.render_view import RenderView

SIZE = (81, 61)
PROJECTIONS = ["perspective", "orthographic"]


def view_at(time, camera):
    view = vw.View(moved.wave(), camera, size=SIZE, antialias=False)
    view.time = time
    return view


@pytest.mark.parametrize("projection", PROJECTIONS)
@pytest.mark.parametrize("time", [0.5, 6, 100])
def test_fitted_planes_keep_what_a_vertex_shader_moves(projection, time):
    camera = moved.from_above(projection)
    expected = vw.render(moved.waved_mesh(time), camera, SIZE, antialias=False)
    assert (expected.depth < 1).mean() > 0.2
    assert agreement(view_at(time, camera).snapshot().color, expected.color) > 0.99


@pytest.mark.parametrize("projection", PROJECTIONS)
def test_explicit_planes_are_obeyed_and_unmoved_scenes_keep_tight_planes(projection):
    def planes(shape, **camera_fields):
        camera = moved.from_above(projection, **camera_fields)
        render_view = RenderView.from_node(shape, camera, SIZE)
        assert_allclose(
            camera.projection_matrix(SIZE[0] / SIZE[1], shape), render_view.projection_matrix
        )
        return render_view.near, render_view.far

    assert planes(moved.wave(), near=7.9, far=8.1) == (7.9, 8.1)
    assert planes(moved.wave(), near=7.9)[0] == 7.9
    assert planes(moved.wave(), far=8.1)[1] == 8.1
    tight_planes = planes(vw.Shape(vw.Plane(4)))
    assert tight_planes == pytest.approx((7.92, 8.08))
    for vertex in None, "void main() { vUv *= 2.0; }":
        shader = vw.Shader("in float h; void main() { fragColor.r = vUv.x; }", vertex)
        assert planes(vw.Shape(vw.Plane(4), shader=shader)) == tight_planes
    assert (
        planes(vw.Scene(vw.Shape(vw.Plane(4)), moved.wave().update(visible=False))) == tight_planes
    )


@pytest.mark.parametrize("projection", PROJECTIONS)
def test_picking_and_explaining_find_the_moved_surface(projection):
    view = view_at(2, moved.from_above(projection))
    trace = view.explain(46, 30)
    x, height, _ = trace.points["world"]
    assert view.click(46, 30).node is trace.node is not None
    assert height > 1
    assert height == pytest.approx(2 * np.sin(3 * x), abs=0.05)
    assert_allclose(trace.points["window"][:2], (46.5, 30.5), atol=0.01)

    clipped_trace = view_at(2, moved.from_above(projection, near=7.9)).explain(46, 30)
    assert "cut by the near plane" in clipped_trace.causes[0]


@pytest.mark.parametrize("light", moved.LIGHTS)
@pytest.mark.parametrize("copies", [False, True])
def test_a_shadow_follows_what_a_vertex_shader_moves(light, copies):
    drawn, expected = (
        vw.render(*moved.over_a_floor(light, by_shader=by_shader, copies=copies), SIZE).color
        for by_shader in (True, False)
    )
    assert agreement(drawn, expected, 4) > 0.998


def test_a_sky_box_does_not_blur_the_shadows():
    scene, camera = moved.over_a_floor("sun", by_shader=False)
    expected = vw.render(scene, camera, SIZE).color
    vertex = "void main() { gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1)).xyww; }"
    scene.add(vw.Shape(vw.Box(2), shader=vw.Shader("void main() {}", vertex)))
    assert agreement(vw.render(scene, camera, SIZE).color, expected, 30) > 0.995
