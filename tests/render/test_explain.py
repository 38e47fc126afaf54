"""Explanations of single pixels."""

import numpy as np
import pytest
import scenes
from measures import foreground_mask
from numpy.testing import assert_allclose

import vwnotebook as vw


@pytest.mark.parametrize("call", [*scenes.SURFACES, "wireframe()", "points_and_lines()"])
def test_the_explained_colour_is_the_rendered_one(call):
    view = vw.Viewer(*eval(call, vars(scenes)), size=(80, 60))
    picture = view.snapshot().color
    for y, x in np.random.default_rng(0).permutation(np.argwhere(foreground_mask(picture)))[:6]:
        trace = view.explain(x, y)
        assert trace.color == tuple(picture[y, x])
        assert trace.node is None or view.scene.find(trace.path) is trace.node
        assert "Pixel" in trace._repr_html_()


@pytest.mark.parametrize(
    "make_scene",
    [scenes.per_pixel, scenes.x3d_lights, scenes.mirrored_and_culled, scenes.orthographic_viewport],
)
@pytest.mark.usefixtures("plain_look")
def test_the_terms_add_up_and_the_matrices_lead_to_the_pixel(make_scene, rng):
    view = vw.Viewer(*make_scene(), size=(80, 60))
    y, x = rng.choice(np.argwhere(foreground_mask(view.snapshot().color)))
    trace = view.explain(x, y)
    total = (
        trace.emission
        + trace.scene_ambient
        + sum(light.ambient + light.diffuse + light.specular for light in trace.lights)
    )
    assert_allclose(np.minimum(total, 1) * 255, trace.color[:3], atol=1)
    point = np.append(trace.points["object"], 1)
    for name in "model", "view", "projection", "viewport":
        point = trace.matrices[name] @ point
    assert_allclose(point[:2] / point[3], (x + 0.5, y + 0.5), atol=0.01)
    mesh = trace.node.mesh
    vertices = mesh.positions[mesh.triangles[trace.triangle]]
    assert (vertices.min(0) - 1e-5 <= trace.points["object"]).all()
    assert (trace.points["object"] <= vertices.max(0) + 1e-5).all()


@pytest.mark.parametrize(
    ("light", "camera", "cause"),
    [
        ({"position": (0, -1, 0, 0)}, {}, "facing away from the light 'lamp'"),
        ({"position": (0, 3, 0), "spot_cutoff": 10}, {}, "outside the cone"),
        ({"position": (0, 1, 0, 0), "diffuse": "black"}, {}, "none of the colours"),
        ({"on": False}, {}, "No light is on"),
        ({}, {"eye": (0, -3, 3)}, "culled"),
        ({}, {"near": 9}, "near plane"),
        ({}, {"far": 2}, "far plane"),
        ({}, {"viewport": (0, 0, 0.2, 0.2)}, "viewport"),
        ({}, {"target": (0, 9, 9)}, "behind the camera"),
    ],
)
def test_explain_names_the_cause_of_a_dark_or_empty_pixel(light, camera, cause):
    scene = vw.Scene(
        vw.Shape(vw.Plane(), cull_back_faces=True), vw.Light(name="lamp", **light), headlight=False
    )
    view = vw.Viewer(scene, vw.Camera(**{"eye": (0, 3, 3)} | camera))
    assert cause in repr(view.explain(320, 240))


def test_names_are_escaped_and_pixels_must_exist():
    view = vw.Viewer(vw.Scene(vw.Shape(vw.Box(), name="<img>"), vw.Light(name="a<img>")))
    assert "<img>" not in view.explain(320, 240)._repr_html_()
    with pytest.raises(ValueError, match="no pixel"):
        view.explain(640, 0)
