"""The layers of a physical material, glass that bends and blurs, and variants."""

import layered_scenes
import numpy as np
import pytest
from numpy.testing import assert_allclose

import vwnotebook as vw

SIZE = 60, 45
FRONT = vw.Camera((0, 0, 40), fovy=4)


def ball_picture(**fields):
    material = vw.PhysicalMaterial(base_color="steelblue", roughness=0.4, **fields)
    scene = vw.Scene(vw.Shape(vw.Sphere(), material), vw.Light(position=(1, 1, 1, 0)))
    return vw.render(scene, FRONT, size=SIZE).color.astype(int)


def row_through_glass(tilt=0, **fields):
    """Return the middle row of a black and white wall, as seen through a tilted pane."""
    texture = vw.Texture(np.array([[0.0, 1.0]]), filter="nearest")
    halves = vw.Material(diffuse="white", texture=texture, lit=False)
    wall = vw.Shape(vw.Plane(6), halves, rotation=(90, 0, 0), translation=(0, 0, -3))
    glass = {"base_color": "white", "transmission": 1, "roughness": 0, "specular_strength": 0}
    pane = vw.Shape(vw.Plane(5), vw.PhysicalMaterial(**glass | fields), rotation=(90, 0, 0))
    scene = vw.Scene(wall, vw.Group(pane).rotate(tilt, (0, 1, 0)), look="plain")
    return vw.render(scene, FRONT, size=(200, 150)).color[75, 50:150, :3].astype(int)


@pytest.mark.parametrize("name", layered_scenes.LAYERS)
def test_each_layer_changes_the_picture(name):
    fields = layered_scenes.LAYERS[name]
    base = {"metallic": fields.get("metallic", 0)}
    assert np.abs(ball_picture(**fields) - ball_picture(**base)).max() > 10


def test_the_settings_of_layers_that_are_off_change_nothing():
    settings = {"clearcoat_roughness": 1, "sheen_roughness": 1, "iridescence_ior": 2}
    settings |= {"anisotropy_rotation": 40, "thickness": 2, "attenuation_color": "red"}
    assert (ball_picture(**settings) == ball_picture()).all()


@pytest.mark.parametrize("ior", [1.2, 1.5, 2.4])
def test_thick_glass_shifts_what_is_behind_it_by_snells_law(ior):
    tilt = np.radians(40)
    shift = 1.5 * np.sin(tilt - np.arcsin(np.sin(tilt) / ior))
    pixels_per_unit = 150 / (2 * 40 * np.tan(np.radians(2)))
    edge = (row_through_glass(40, ior=ior, thickness=1.5)[:, 1] < 188).sum()
    assert abs(edge - 50) == pytest.approx(shift * pixels_per_unit, abs=2)


def test_glass_absorbs_by_beers_law():
    row = row_through_glass(thickness=1, attenuation_color=(0.8, 0.6, 1), attenuation_distance=0.5)
    expected = vw.srgb.to_display(vw.srgb.to_linear(np.array([0.8, 0.6, 1])) ** 2)
    assert_allclose(row[-1], 255 * expected, atol=2)


def test_rougher_glass_blurs_more_and_dispersion_gives_coloured_fringes():
    rows = [row_through_glass(roughness=roughness)[:, 1] for roughness in (0, 0.3, 0.5)]
    widths = [((row > 10) & (row < 245)).sum() for row in rows]
    assert widths[0] == 0 < widths[1] < widths[2]
    assert np.ptp(row_through_glass(40, thickness=1.5, dispersion=10), axis=1).max() > 100
    assert np.ptp(row_through_glass(40, thickness=1.5), axis=1).max() == 0


@pytest.mark.parametrize("build_scene", [layered_scenes.mapped_layers, layered_scenes.glasses])
def test_explain_names_each_layer(build_scene):
    text = str(vw.View(*build_scene(), size=(80, 60)).explain(46, 30))
    is_glass = build_scene is layered_scenes.glasses
    terms = ["transmitted", "attenuation"] if is_glass else ["clearcoat", "sheen", "thin film"]
    assert all(term in text for term in terms)
    assert "none of the colours" not in text


def test_a_panel_has_the_layers_that_are_in_use_or_asked_for():
    material = vw.PhysicalMaterial()
    assert "sheen" not in repr(vw.sliders(material))
    assert "sheen color" in repr(vw.sliders(material, "sheen_color", "clearcoat"))
    assert "clearcoat" in repr(vw.sliders(material.update(clearcoat=1)))


def test_a_shape_without_the_variant_shows_its_own_material():
    scene, _ = layered_scenes.variants()
    assert scene.variants == ("gold", "glass")
    expected = {"gold": ["gold", "gold"], "glass": ["glass", "red"], None: ["red", "red"]}
    for scene.variant, names in expected.items():
        assert [shape.material.name for shape in scene.shapes()] == names
    with pytest.raises(ValueError, match="there are 'gold', 'glass'"):
        scene.variant = "silver"


def test_a_copy_switches_its_variants_alone():
    scene, _ = layered_scenes.variants()
    copy = scene.update(variant="gold").copy()
    copy.variant = None
    assert (scene["ball"].material.name, copy["ball"].material.name) == ("gold", "red")


def test_an_edit_while_a_variant_is_shown_stays_with_that_variant():
    scene, _ = layered_scenes.variants()
    scene.update(variant="gold")["ball"].color = "lime"
    for scene.variant, color in (None, (1, 0, 0, 1)), ("gold", (0, 1, 0, 1)):
        assert scene["ball"].color == color
    with pytest.raises(TypeError):
        scene["ball"].variants["new"] = "green"
