"""The COLLADA reader: nodes, primitives, effects, controllers and errors."""

import io

import numpy as np
import pytest
from formats import writers
from formats.writers import CUBE, SIDES
from measures import DATA, area, area_vectors, color_at, hue
from numpy.testing import assert_allclose
from PIL import Image

import vwnotebook as vw

SAMPLE = (DATA / "sample.dae").read_text()
DIFFUSE = "<diffuse><color>0 0.5 1 1</color></diffuse>"


def test_the_graph_is_kept_and_turned_y_up():
    scene = vw.load(DATA / "sample.dae")
    (root,) = scene
    assert root.find("low/part") is root.find("high/part")
    assert_allclose(scene.bounds, [(0, 0, -1), (2, 3, 0)])
    assert scene.shapes()[0].material.diffuse == (0, 0.5, 1, 1)
    assert (root.find("high/lamp").diffuse, root.find("tripod/eye").fovy) == ((1, 1, 0, 1), 30)


@pytest.mark.parametrize(
    ("old", "new", "top"),
    [
        ("0 0 3</translate>", "0 0 3</translate><rotate>2 0 0 90</rotate>", 4),
        ("<translate>0 0 3</translate>", "<lookat>0 0 3 0 0 0 0 1 0</lookat>", 3),
        ('target="#blue"', 'target="#gone"', 3),
        ("</mesh>", '<triangles count="0"/></mesh>', 3),
        ('<node name="low">', '<node name="low" id="tile">', 3),
    ],
)
def test_variations_that_exporters_write_are_read(load, old, new, top):
    scene = load("a.dae", SAMPLE.replace(old, new))
    assert (area(scene), scene.bounds[1, 1]) == pytest.approx((4, top))


@pytest.mark.parametrize(
    ("kind", "index_lists", "expected_area", "line_count"),
    [
        ("polygons", "<ph><p>0 1 2 3</p><h>7 6 5 4</h></ph><p>4 5 6</p>", 9 - 1 + 0.5, 0),
        ("tristrips", "<p>0 1 3 2</p>", 9, 0),
        ("trifans", "<p>0 1 2 3</p><p>4 5 6</p>", 9.5, 0),
        ("linestrips", "<p>0 1 2</p><p>4 5</p>", 0, 3),
        ("lines", "<p>0 1 2 3</p>", 0, 2),
    ],
)
def test_each_kind_of_primitive(load, kind, index_lists, expected_area, line_count):
    square = np.array([(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)])
    primitive = f'<{kind}><input semantic="VERTEX" source="#v"/>{index_lists}</{kind}>'
    outer_square = square * 3
    inner_square = np.add(square, (1, 1, 0))
    scene = load("a.dae", writers.dae([*outer_square, *inner_square], {}, primitives=primitive))
    assert area(scene) == pytest.approx(expected_area)
    assert area_vectors(scene)[:, 2].sum() == pytest.approx(expected_area)
    assert len(scene.shapes()[0].mesh.lines) == line_count
    assert scene.notes == ()


@pytest.mark.parametrize(
    ("mode", "opacity"), [("A_ONE", 0.4), ("A_ZERO", 0.6), ("RGB_ONE", 0.1), ("RGB_ZERO", 0.9)]
)
def test_each_mode_of_transparency(load, mode, opacity):
    transparency = f'<transparent opaque="{mode}"><color>.2 .2 .2 .8</color></transparent><transparency><float>.5</float></transparency>'
    (shape,) = load("a.dae", SAMPLE.replace(DIFFUSE, DIFFUSE + transparency)).shapes()
    assert shape.material.diffuse[3] == pytest.approx(opacity)


def test_a_texture_through_a_sampler_and_a_surface_or_embedded_as_hex(load):
    png = io.BytesIO()
    Image.new("RGB", (1, 1), "red").save(png, "PNG")
    (load.folder / "my label.png").write_bytes(png.getvalue())
    chain = """<newparam sid="s"><surface><init_from>pic0</init_from></surface></newparam>
        <newparam sid="sampler"><sampler2D><source>s</source><wrap_s>CLAMP</wrap_s></sampler2D></newparam><technique"""
    text = (DATA / "reports/dae_texture_links/direct.dae").read_text()
    text = text.replace('texture="pic0"', 'texture="sampler"').replace("<technique ", f"{chain} ")
    for name in "./my%20label.png", f"<hex>{png.getvalue().hex()}</hex>":
        scene = load("a.dae", text.replace("label.png", name))
        assert hue(color_at(scene, (0, 0, 0))) == "red"
        assert scene.shapes()[0].material.texture_wrap == ("clamp", "repeat")


def test_a_morph_under_a_skin_has_its_weights_and_bind_shape(load):
    skin = '<controller id="bones"><skin source="#keys"><bind_shape_matrix>1 0 0 5 0 1 0 0 0 0 1 0 0 0 0 1</bind_shape_matrix></skin></controller>'
    text = (DATA / "reports/dae_morph/cushion.dae").read_text()
    text = text.replace('url="#keys"', 'url="#bones"')
    text = text.replace("</library_controllers>", f"{skin}</library_controllers>")
    text = text.replace(">0</float_array>", ">0.5</float_array>")
    assert_allclose(load("a.dae", text).bounds, [(3.5, -0.6, -1.5), (6.5, 0.6, 1.5)], atol=1e-6)


def test_a_unit_is_noted_and_not_applied(load):
    scene = load(
        "a.dae", writers.dae(CUBE, {"red": SIDES}, '<asset><unit meter="0,0254"/></asset>')
    )
    assert area(scene) == 24
    assert scene.notes == ("Lengths are in the file's own unit, which is 0.0254 m.",)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("<p>0 1 2 3", "<p>0 1 2 4", "line 20: <polylist>: a POSITION index is not among the 4"),
        ("<vcount>4", "<vcount>3", "line 20: <polylist>: its vcount"),
        ("0 0 0 2", "0 0 nil 2", "line 14: <float_array>: 'nil' is not a number"),
        ('"part"><instance_g', '"part"><instance_node url="#part"/><instance_g', "contains itself"),
    ],
)
def test_an_error_has_its_line(load, old, new, message):
    with pytest.raises(vw.LoadError, match=message):
        load("a.dae", SAMPLE.replace(old, new))
