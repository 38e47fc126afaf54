"""Cameras and lights that an exporter left in a file, and those that were meant."""

import numpy as np
import pytest
from formats import tds_files as tds
from formats import writers
from formats.writers import CUBE, SIDES
from measures import DATA

import vwnotebook as vw

RED_FACES = {"red": SIDES}
DAE_CAMERA = '<library_cameras><camera id="eye"><optics><technique_common><perspective><yfov>40</yfov></perspective></technique_common></optics></camera></library_cameras>'
DAE_LIGHT = '<library_lights><light id="lamp"><technique_common><point><color>1 1 1</color></point></technique_common></light></library_lights>'


def with_camera(suffix, eye):
    """Return a file with a red cube, and a camera that looks down -Z."""
    if suffix == "x3d":
        return writers.x3d(CUBE, RED_FACES, f'<Viewpoint position="{writers.words(eye)}"/>')
    if suffix == "dae":
        node = (
            f'<node><translate>{writers.words(eye)}</translate><instance_camera url="#eye"/></node>'
        )
        return writers.dae(CUBE, RED_FACES, DAE_CAMERA, node)
    x, y, z = eye
    camera = tds.chunk(0x4700, tds.floats(x, -z, y, x, 1 - z, y, 0, 50))
    return writers.three_ds(CUBE, RED_FACES, tds.chunk(0x4000, "eye", camera))


def with_lamps(suffix, *positions):
    if suffix == "x3d":
        lamps = "".join(
            f'<PointLight location="{writers.words(position)}"/>' for position in positions
        )
        return writers.x3d(CUBE, RED_FACES, f'<NavigationInfo headlight="false"/>{lamps}').replace(
            "<Scene>", '<head><meta name="generator" content="Blender"/></head><Scene>'
        )
    if suffix == "dae":
        node = '<node><translate>{}</translate><instance_light url="#lamp"/></node>'
        return writers.dae(
            CUBE,
            RED_FACES,
            DAE_LIGHT,
            "".join(node.format(writers.words(position)) for position in positions),
        )
    lamps = (
        tds.chunk(0x4000, "lamp", tds.chunk(0x4600, tds.floats(x, -z, y))) for x, y, z in positions
    )
    return writers.three_ds(CUBE, RED_FACES, *lamps)


def assert_well_shown(scene):
    frame = vw.render(scene, size=(80, 60))
    assert 0.05 < (frame.depth < 1).mean() < 0.9
    assert np.median(frame.color[frame.depth < 1][:, :3].max(1)) > 100


def nodes_of_type(scene, node_type):
    return [node for node, _, _ in scene.instances() if isinstance(node, node_type)]


@pytest.mark.parametrize(
    "name",
    [
        "dae_leftover_lights/dim_lamp.dae",
        "dae_leftover_lights/far_lamp.dae",
        "leftover_camera/far_off.gltf",
        "leftover_camera/looks_away.dae",
    ],
)
def test_exported_files_with_leftovers_are_well_shown(name):
    assert_well_shown(vw.load(DATA / "reports" / name))


@pytest.mark.parametrize("suffix", ["dae", "3ds", "x3d"])
@pytest.mark.parametrize(
    "eye", [(0, 0, -5), (0, 0, 900), (30, 0, 5)], ids=["past", "far", "beside"]
)
def test_a_camera_that_misses_the_model_is_passed_over_but_kept(load, suffix, eye):
    scene = load(f"a.{suffix}", with_camera(suffix, eye))
    assert_well_shown(scene)
    (camera,) = nodes_of_type(scene, vw.Camera)
    assert camera.world_matrix[:3, 3] == pytest.approx(eye)
    assert vw.show(scene).camera is not camera
    assert "hardly shows the model" in scene.notes[0]
    assert_well_shown(vw.Scene(vw.Group(scene)))


@pytest.mark.parametrize(
    "eye", [(0, 0, 0.5), (0, 0, 1.2), (3.6, 0, 6)], ids=["inside", "against", "grazing"]
)
def test_a_camera_that_sees_one_wall_is_passed_over(load, eye):
    assert_well_shown(load("a.dae", with_camera("dae", eye)))


@pytest.mark.parametrize("suffix", ["dae", "3ds", "x3d"])
def test_a_camera_and_a_lamp_that_work_are_obeyed(load, suffix):
    scene = load(f"a.{suffix}", with_camera(suffix, (0.5, 0, 7)))
    assert [vw.show(scene).camera] == nodes_of_type(scene, vw.Camera)
    assert scene.notes == ()
    scene = load(f"a.{suffix}", with_lamps(suffix, (5, 5, 9)))
    assert scene.headlight is not True
    assert scene.notes == ()


@pytest.mark.parametrize("suffix", ["dae", "3ds", "x3d"])
@pytest.mark.parametrize("position", [(0, 0, 0), (-9, -9, -9)], ids=["buried", "behind"])
def test_a_lamp_that_lights_nothing_is_joined_by_the_headlight(load, suffix, position):
    scene = load(f"a.{suffix}", with_lamps(suffix, position))
    assert_well_shown(scene)
    assert [light.on for light in nodes_of_type(scene, vw.Light)] == [True]
    assert "headlight" in scene.notes[0]


@pytest.mark.parametrize("suffix", ["dae", "3ds", "x3d"])
def test_lights_past_the_limit_are_noted(load, suffix):
    for count in 32, 33:
        scene = load(f"a.{suffix}", with_lamps(suffix, *[(5, 5, 9)] * count))
        expected = ("Only the first 32 lights that are on shine.",) if count > 32 else ()
        assert scene.notes == vw.render(scene, size=(4, 4)).notes == expected


def test_a_dark_world_that_was_written_by_hand_stays_as_it_is_and_says_so(load):
    world = "NavigationInfo { headlight FALSE } PointLight {} Shape { appearance Appearance { material Material {} } geometry Box {} }"
    scene = load("a.wrl", f"#VRML V2.0 utf8\n{world}")
    assert scene.headlight is False
    assert "scene.headlight = True" in scene.notes[0]
    for credit in "# VRML file written by a toolkit", 'WorldInfo { title "Exported from CAD" }':
        assert_well_shown(load("a.wrl", f"#VRML V2.0 utf8\n{credit}\n{world}"))
