"""An exporter's leftover lamp or camera, and those that were meant."""

import numpy as np
import pytest
from formats import tds_files as tds
from formats import writers
from formats.writers import CUBE, SIDES
from measures import DATA

import vwnotebook as vw

RED = {"red": SIDES}
LENS = '<library_cameras><camera id="eye"><optics><technique_common><perspective><yfov>40</yfov></perspective></technique_common></optics></camera></library_cameras>'
LAMP = '<library_lights><light id="lamp"><technique_common><point><color>1 1 1</color></point></technique_common></light></library_lights>'


def with_camera(kind, eye):
    """A red cube, and a camera that looks down -Z."""
    if kind == "x3d":
        return writers.x3d(CUBE, RED, f'<Viewpoint position="{writers.words(eye)}"/>')
    if kind == "dae":
        node = (
            f'<node><translate>{writers.words(eye)}</translate><instance_camera url="#eye"/></node>'
        )
        return writers.dae(CUBE, RED, LENS, node)
    x, y, z = eye
    camera = tds.chunk(0x4700, tds.floats(x, -z, y, x, 1 - z, y, 0, 50))
    return writers.three_ds(CUBE, RED, tds.chunk(0x4000, "eye", camera))


def with_lamps(kind, *places):
    if kind == "x3d":
        lamps = "".join(f'<PointLight location="{writers.words(at)}"/>' for at in places)
        return writers.x3d(CUBE, RED, f'<NavigationInfo headlight="false"/>{lamps}').replace(
            "<Scene>", '<head><meta name="generator" content="Blender"/></head><Scene>'
        )
    if kind == "dae":
        node = '<node><translate>{}</translate><instance_light url="#lamp"/></node>'
        return writers.dae(
            CUBE, RED, LAMP, "".join(node.format(writers.words(at)) for at in places)
        )
    lamps = (
        tds.chunk(0x4000, "lamp", tds.chunk(0x4600, tds.floats(x, -z, y))) for x, y, z in places
    )
    return writers.three_ds(CUBE, RED, *lamps)


def assert_well_shown(scene):
    frame = vw.render(scene, size=(80, 60))
    assert 0.05 < (frame.depth < 1).mean() < 0.9
    assert np.median(frame.color[frame.depth < 1][:, :3].max(1)) > 100


def own(scene, kind):
    return [node for node, _, _ in scene.instances() if isinstance(node, kind)]


@pytest.mark.parametrize(
    "name",
    [
        "dae_leftover_lights/dim_lamp.dae",
        "dae_leftover_lights/far_lamp.dae",
        "leftover_camera/far_off.gltf",
        "leftover_camera/looks_away.dae",
    ],
)
def test_reported_files(name):
    assert_well_shown(vw.load(DATA / "reports" / name))


@pytest.mark.parametrize("kind", ["dae", "3ds", "x3d"])
@pytest.mark.parametrize(
    "eye", [(0, 0, -5), (0, 0, 900), (30, 0, 5)], ids=["past", "far", "beside"]
)
def test_a_camera_that_misses_the_model_is_passed_over_but_kept(load, kind, eye):
    scene = load(f"a.{kind}", with_camera(kind, eye))
    assert_well_shown(scene)
    (camera,) = own(scene, vw.Camera)
    assert camera.world_matrix[:3, 3] == pytest.approx(eye)
    assert vw.show(scene).camera is not camera
    assert "hardly shows the model" in scene.notes[0]
    assert_well_shown(vw.Scene(vw.Group(scene)))


@pytest.mark.parametrize(
    "eye", [(0, 0, 0.5), (0, 0, 1.2), (3.6, 0, 6)], ids=["inside", "against", "grazing"]
)
def test_a_camera_that_sees_one_wall_is_passed_over(load, eye):
    assert_well_shown(load("a.dae", with_camera("dae", eye)))


@pytest.mark.parametrize("kind", ["dae", "3ds", "x3d"])
def test_a_camera_and_a_lamp_that_work_are_obeyed(load, kind):
    scene = load(f"a.{kind}", with_camera(kind, (0.5, 0, 7)))
    assert ([vw.show(scene).camera], scene.notes) == (own(scene, vw.Camera), ())
    scene = load(f"a.{kind}", with_lamps(kind, (5, 5, 9)))
    assert (scene.headlight is True, scene.notes) == (False, ())


@pytest.mark.parametrize("kind", ["dae", "3ds", "x3d"])
@pytest.mark.parametrize("at", [(0, 0, 0), (-9, -9, -9)], ids=["buried", "behind"])
def test_a_lamp_that_lights_nothing_is_joined_by_the_headlight(load, kind, at):
    scene = load(f"a.{kind}", with_lamps(kind, at))
    assert_well_shown(scene)
    assert [light.on for light in own(scene, vw.Light)] == [True]
    assert "headlight" in scene.notes[0]


@pytest.mark.parametrize("kind", ["dae", "3ds", "x3d"])
def test_lights_past_the_limit_are_noted(load, kind):
    for count in 32, 33:
        scene = load(f"a.{kind}", with_lamps(kind, *[(5, 5, 9)] * count))
        wanted = ("Only the first 32 lights that are on shine.",) * (count > 32)
        assert scene.notes == vw.render(scene, size=(4, 4)).notes == wanted


def test_a_dark_world_that_was_written_by_hand_stays_as_it_is_and_says_so(load):
    world = "NavigationInfo { headlight FALSE } PointLight {} Shape { appearance Appearance { material Material {} } geometry Box {} }"
    scene = load("a.wrl", f"#VRML V2.0 utf8\n{world}")
    assert (scene.headlight, "scene.headlight = True" in scene.notes[0]) == (False, True)
    for credit in "# VRML file written by a toolkit", 'WorldInfo { title "Exported from CAD" }':
        assert_well_shown(load("a.wrl", f"#VRML V2.0 utf8\n{credit}\n{world}"))
