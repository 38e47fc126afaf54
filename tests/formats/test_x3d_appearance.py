"""X3D's materials, 2D geometry, text, fog, backgrounds and viewpoints."""

import numpy as np
import pytest
from formats.test_x3d import FACE, document
from measures import area, center_color, hue
from numpy.testing import assert_allclose

import vwnotebook as vw

RED = '<Material diffuseColor="0 0 0" emissiveColor="1 0 0"/>'


@pytest.fixture
def load_shape(load):
    def load_x3d_shape(appearance="", geometry=FACE, scene_template="{}"):
        shape = f"<Shape><Appearance>{appearance}</Appearance>{geometry}</Shape>"
        return load("a.x3d", document(scene_template.format(shape), "4.0"))

    return load_x3d_shape


@pytest.mark.parametrize(
    "appearance",
    [
        RED + '<UnlitMaterial containerField="backMaterial" emissiveColor="0 0 1"/>',
        '<TwoSidedMaterial separateBackColor="true" diffuseColor="1 0 0" backDiffuseColor="0 0 1"/>',
    ],
)
def test_front_and_back_have_their_own_materials(load_shape, appearance):
    scene = load_shape(appearance, FACE.replace("coordIndex", 'solid="false" coordIndex'))
    assert [hue(center_color(scene, vw.Camera((0, 0, z)))) for z in (5, -5)] == ["red", "blue"]


def test_x3d_lights_keep_their_scale_on_a_physical_material(load_shape):
    appearance = '<PhysicalMaterial metallic="0"/>'
    lit = load_shape(
        appearance,
        scene_template='<NavigationInfo headlight="false"/><DirectionalLight global="true"/>{}',
    )
    grey = 255 * (1.055 * (0.97 / np.pi) ** (1 / 2.4) - 0.055)
    lit_color = center_color(lit, vw.Camera())
    assert lit_color == center_color(load_shape(appearance), vw.Camera())
    assert lit_color == pytest.approx([grey] * 3, abs=2)


@pytest.mark.parametrize(
    ("geometry", "expected_area", "corner"),
    [
        ('<Rectangle2D size="2 4"/>', 8, (1, 2)),
        ('<Disk2D innerRadius="1" outerRadius="2"/>', 3 * np.pi, (2, 2)),
        ("<ArcClose2D/>", np.pi / 4, (1, 1)),
        ('<ArcClose2D closureType="CHORD"/>', np.pi / 4 - 0.5, (1, 1)),
        ('<TriangleSet2D vertices="0 0 2 0 0 1"/>', 1, (2, 1)),
        ('<Circle2D radius="3"/>', 0, (3, 3)),
        ('<Arc2D startAngle="1.5708" endAngle="3.1416"/>', 0, (0, 1)),
        ('<Polyline2D lineSegments="0 0 1 2"/>', 0, (1, 2)),
        ('<Polypoint2D point="0 0 1 2"/>', 0, (1, 2)),
    ],
)
def test_2d_geometry_has_its_area_and_bounds(load_shape, geometry, expected_area, corner):
    scene = load_shape(RED, geometry)
    assert (area(scene), *scene.bounds[1, :2]) == pytest.approx(
        (expected_area, *corner), rel=0.01, abs=1e-3
    )
    assert not scene.shapes()[0].cull_back_faces


def test_text_is_laid_out_by_its_style(load_shape):
    text = """<Text string='"HH" "H"' maxExtent="2"><FontStyle size="4" justify='"END" "END"'/></Text>"""
    assert_allclose(load_shape(RED, text).bounds[:, :2], [(-1.87, 0.96), (-0.13, 7.88)], atol=0.02)


def test_sizes_fog_sky_and_billboards(load_shape):
    environment = '<Fog visibilityRange="9" color="0 1 0"/><Background skyColor="0 0 1, 1 0 0" skyAngle="1.57" groundColor="0 1 0, 0 1 0" groundAngle="1"/>'
    sizes = '<LineProperties linewidthScaleFactor="4"/><PointProperties pointSizeScaleFactor="9" pointSizeMaxValue="6"/>'
    scene = load_shape(RED + sizes, scene_template=environment + "<Billboard>{}</Billboard>")
    assert (scene.shapes()[0].line_width, scene.shapes()[0].point_size, scene.notes) == (4, 6, ())
    assert center_color(scene, vw.Camera((3, 0, 0))) == (170, 85, 0)
    skies = [center_color(scene, vw.Camera((0, 0, 50), (0, y, 51))) for y in (99, -0.1, -99)]
    assert list(map(hue, skies)) == ["blue", "red", "green"]


def test_a_view_never_starts_at_an_inlines_viewpoint(load):
    load("part.x3d", document(f'<Viewpoint DEF="inner"/><Shape>{FACE}</Shape>'))
    scene = load("a.x3d", document('<Inline url="part.x3d"/><Viewpoint DEF="outer"/>'))
    assert (vw.View(scene).camera.name, scene.find("Inline/inner").default) == ("outer", False)
