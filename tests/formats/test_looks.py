"""Maps in OBJ, 3DS and DAE, and X3D's appearance."""

import numpy as np
import pytest
from formats import tds_files as tds
from formats.test_x3d import FACE, document
from measures import DATA, area, color_at, hue, middle
from numpy.testing import assert_allclose
from PIL import Image

import vwnotebook as vw

SQUARE = "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4"
RED = '<Material diffuseColor="0 0 0" emissiveColor="1 0 0"/>'


@pytest.fixture
def halves(load):
    """Black on the left, and white on the right."""
    Image.fromarray(np.array([[0] * 8 + [255] * 8], np.uint8)).save(load.folder / "halves.png")
    return load


@pytest.mark.parametrize(
    ("lines", "left", "right"),
    [
        ("Kd 0 0 0\nmap_Ke halves.png", 0, 255),
        (
            "Kd 0 0 0\nKe 1 1 1\nmap_Kd -s 3 3 halves.png\nillum 2\nKd 0.001 0 0\nmap_Ke -o 0.5 0 halves.png",
            255,
            0,
        ),
        ("Kd 0 0 0\nNs 1\nmap_Ks halves.png", 0, 255),
        ("Kd 1 1 1\nmap_d halves.png", 0, 255),
    ],
)
def test_obj_maps(halves, lines, left, right):
    (halves.folder / "a.mtl").write_text(f"newmtl m\n{lines}")
    scene = halves("a.obj", SQUARE)
    assert [color_at(scene, (x, 0.4, 0))[1] for x in (0.25, 0.75)] == [left, right]
    assert scene.notes == ()


def test_a_bump_map_rises_towards_white(halves):
    (halves.folder / "a.mtl").write_text("newmtl m\nbump -bm 9 halves.png")
    view = vw.View(
        halves("a.obj", SQUARE), vw.Camera((0.5, 0.4, 3), (0.5, 0.4, 0)), size=(101, 101)
    )
    assert view.explain(50, 50).normal[0] < -0.3


def test_3ds_and_dae_maps(halves):
    maps = [
        tds.chunk(id, tds.chunk(0xA300, "halves.png")) for id in (0xA204, 0xA210, 0xA230, 0xA33D)
    ]
    material = tds.chunk(0xAFFF, tds.chunk(0xA000, "wood"), *maps)
    slots = "".join(
        f'<{slot}><texture texture="i"/></{slot}>'
        for slot in ("specular", "transparent", "emission", "bump")
    )
    image = (
        '<library_images><image id="i"><init_from>halves.png</init_from></image></library_images>'
    )
    dae = (
        (DATA / "sample.dae")
        .read_text()
        .replace("<diffuse>", f"{slots}<diffuse>", 1)
        .replace("</COLLADA>", f"{image}</COLLADA>")
    )
    for scene in halves("a.3ds", tds.file([material, tds.TEXTURED])), halves("a.dae", dae):
        look = scene.shapes()[0].material
        assert all((look.specular_map, look.opacity_map, look.normal_map, look.emission_map))
        assert not [note for note in scene.notes if "map" in note]


@pytest.fixture
def x3d(load):
    def shape(appearance="", geometry=FACE, around="{}"):
        body = around.format(f"<Shape><Appearance>{appearance}</Appearance>{geometry}</Shape>")
        return load("a.x3d", document(body, "4.0"))

    return shape


@pytest.mark.parametrize(
    "look",
    [
        RED + '<UnlitMaterial containerField="backMaterial" emissiveColor="0 0 1"/>',
        '<TwoSidedMaterial separateBackColor="true" diffuseColor="1 0 0" backDiffuseColor="0 0 1"/>',
    ],
)
def test_two_sides(x3d, look):
    scene = x3d(look, FACE.replace("coordIndex", 'solid="false" coordIndex'))
    assert [hue(middle(scene, vw.Camera((0, 0, z)))) for z in (5, -5)] == ["red", "blue"]


def test_x3d_lights_keep_their_scale_on_a_physical_material(x3d):
    look = '<PhysicalMaterial metallic="0"/>'
    lit = x3d(look, around='<NavigationInfo headlight="false"/><DirectionalLight global="true"/>{}')
    grey = 255 * (1.055 * (0.97 / np.pi) ** (1 / 2.4) - 0.055)
    assert (
        middle(lit, vw.Camera())
        == middle(x3d(look), vw.Camera())
        == pytest.approx([grey] * 3, abs=2)
    )


@pytest.mark.parametrize(
    ("geometry", "size", "corner"),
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
def test_flat_geometry(x3d, geometry, size, corner):
    scene = x3d(RED, geometry)
    assert (area(scene), *scene.bounds[1, :2]) == pytest.approx((size, *corner), rel=0.01, abs=1e-3)
    assert not scene.shapes()[0].cull_back_faces


def test_text_is_laid_out_by_its_style(x3d):
    text = """<Text string='"HH" "H"' maxExtent="2"><FontStyle size="4" justify='"END" "END"'/></Text>"""
    assert_allclose(x3d(RED, text).bounds[:, :2], [(-1.87, 0.96), (-0.13, 7.88)], atol=0.02)


def test_sizes_fog_sky_and_billboards(x3d):
    air = '<Fog visibilityRange="9" color="0 1 0"/><Background skyColor="0 0 1, 1 0 0" skyAngle="1.57" groundColor="0 1 0, 0 1 0" groundAngle="1"/>'
    sizes = '<LineProperties linewidthScaleFactor="4"/><PointProperties pointSizeScaleFactor="9" pointSizeMaxValue="6"/>'
    scene = x3d(RED + sizes, around=air + "<Billboard>{}</Billboard>")
    assert (scene.shapes()[0].line_width, scene.shapes()[0].point_size, scene.notes) == (4, 6, ())
    assert middle(scene, vw.Camera((3, 0, 0))) == (170, 85, 0)
    skies = [middle(scene, vw.Camera((0, 0, 50), (0, y, 51))) for y in (99, -0.1, -99)]
    assert list(map(hue, skies)) == ["blue", "red", "green"]


@pytest.mark.parametrize(("mode", "turned"), [("SPHERE", 255), ("SPHERE-LOCAL", 128)])
def test_generated_coordinates(halves, x3d, mode, turned):
    face = FACE.replace("</I", f'<TextureCoordinateGenerator mode="{mode}"/></I')
    scene = x3d('<ImageTexture url="halves.png"/>', face).rotate(30, (0, 1, 0))
    assert middle(scene, vw.Camera())[0] == pytest.approx(turned, abs=1)


def test_a_view_never_starts_at_an_inlines_viewpoint(load):
    load("part.x3d", document(f'<Viewpoint DEF="inner"/><Shape>{FACE}</Shape>'))
    scene = load("a.x3d", document('<Inline url="part.x3d"/><Viewpoint DEF="outer"/>'))
    assert (vw.View(scene).camera.name, scene.find("Inline/inner").default) == ("outer", False)
