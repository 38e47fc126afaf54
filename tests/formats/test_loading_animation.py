"""The loading of animation from X3D, 3DS and COLLADA. glTF's is in test_gltf.py."""

import numpy as np
import pytest
from formats import tds_files as tds
from measures import DATA
from numpy.testing import assert_allclose

import vwnotebook as vw
from vwnotebook.formats.load_context import LoadContext
from vwnotebook.formats.motion import decompose_keyframes, tracks_from_matrices

CLOCK = "DEF Clock TimeSensor { loop TRUE cycleInterval 4 }"
SLIDE = "DEF Slide PositionInterpolator { key [0 1] keyValue [0 0 0, 8 0 0] }"
BOX = "DEF Box Transform { children Shape { appearance Appearance { material DEF Paint Material {} } geometry Box {} } }"
ROUTES = "ROUTE Clock.fraction_changed TO Slide.set_fraction ROUTE Slide.value_changed TO Box.set_translation"


@pytest.fixture
def load_vrml_at(load):
    def load_at_time(time, *parts):
        scene = load("a.wrl", " ".join(["#VRML V2.0 utf8\n", *parts]))
        for animation in scene.animations:
            animation.time = time
        return scene

    return load_at_time


def routed_interpolator(kind, keys, values, target):
    return (
        f"{CLOCK} DEF I {kind} {{ key [{keys}] keyValue [{values}] }} "
        f"ROUTE Clock.fraction_changed TO I.set_fraction ROUTE I.value_changed TO {target}"
    )


def test_a_route_may_come_first_and_have_blanks(load_vrml_at):
    scene = load_vrml_at(1, ROUTES.replace(".", " . "), CLOCK, SLIDE, BOX)
    assert (scene["Box"].translation, scene.notes) == ((2, 0, 0), ())
    assert (scene.animations["Clock"].playing, scene.animations[0].duration) == (True, 4)


def test_a_transform_turns_about_its_centre(load_vrml_at):
    box = BOX.replace(
        "Transform {", "Transform { center 3 0 0 scale 2 1 1 scaleOrientation 0 0 1 1.5708"
    )
    turn = routed_interpolator("OrientationInterpolator", "0 1", "0 0 1 0, 0 0 1 2", "Box.rotation")
    animated = load_vrml_at(2, box, turn)
    still = load_vrml_at(0, box.replace("center", "rotation 0 0 1 1 center"))
    assert_allclose(animated.bounds, still.bounds, atol=1e-6)


def test_colours_go_through_hues_and_transparency_moves_alone(load_vrml_at):
    (shape,) = load_vrml_at(
        2,
        BOX,
        routed_interpolator("ColorInterpolator", "0 1", "1 0 0, 0 1 0", "Paint.diffuseColor"),
    ).shapes()
    assert (*shape.color, *shape.material.ambient[:3]) == pytest.approx((1, 1, 0, 1, 0.2, 0.2, 0))
    scene = load_vrml_at(
        1, BOX, routed_interpolator("ScalarInterpolator", "0 1", "0 1", "Paint.transparency")
    )
    assert [(track.field, track.at(1)) for track in scene.animations[0].tracks] == [
        ("opacity", 0.75)
    ]


def test_points_and_normals_reach_vertices_that_were_split(load_vrml_at):
    face = """Shape { geometry IndexedFaceSet { coordIndex [0 1 2 -1 0 2 3] colorPerVertex FALSE
        color Color { color [1 0 0, 0 1 0] } normal DEF N Normal { vector [0 0 1, 0 0 1] } normalPerVertex FALSE
        coord DEF C Coordinate { point [0 0 0, 1 0 0, 1 1 0, 0 1 0] } } }"""
    points = "0 0 0, 1 0 0, 1 1 0, 0 1 0,  0 0 0, 1 0 0, 1 1 4, 0 1 0"
    lift = routed_interpolator("CoordinateInterpolator", "0 1", points, "C.point")
    mesh = load_vrml_at(1, face, lift).shapes()[0].mesh
    assert mesh.positions[mesh.triangles][..., 2].tolist() == [[0, 0, 1], [0, 1, 0]]
    normals = "0 0 1, 0 0 1, 1 0 0, 0 1 0"
    turn = routed_interpolator("NormalInterpolator", "0 1", normals, "N.vector")
    mesh = load_vrml_at(4, face, turn).shapes()[0].mesh
    assert mesh.normals[mesh.triangles[:, 0]].tolist() == [[1, 0, 0], [0, 1, 0]]


@pytest.mark.parametrize(
    "geometry", ["TriangleSet {", "PointSet {", "IndexedLineSet { coordIndex [0 1 2]"]
)
@pytest.mark.parametrize("vectors", ["", "vector [0 0 1, 0 0 1, 0 0 1]"])
@pytest.mark.parametrize(("end", "degrees"), [("1 0 0", 90), ("0 0 -1", 180)])
def test_normals_turn_at_an_even_rate_even_if_only_a_route_gives_them(
    load_vrml_at, geometry, vectors, end, degrees
):
    shape = f"""Shape {{ appearance Appearance {{ material Material {{}} }} geometry {geometry}
        coord Coordinate {{ point [0 0 0, 1 0 0, 0 1 0] }} normal DEF N Normal {{ {vectors} }} }} }}"""
    turn = routed_interpolator(
        "NormalInterpolator", "0 1", "0 0 1, " * 3 + f"{end}, " * 3, "N.vector"
    )
    scene = load_vrml_at(1, shape, turn)
    (shape,) = scene.shapes()
    assert (scene.notes, shape.material.lit) == ((), True)
    assert_allclose(shape.mesh.normals[:, 2], np.cos(np.radians(degrees / 4)), atol=1e-6)


def test_an_interpolator_with_too_few_values_holds_its_last(load_vrml_at):
    slide = SLIDE.replace("key [0 1]", "key [0 0.5 1]")
    assert [load_vrml_at(t, CLOCK, slide, BOX, ROUTES)["Box"].translation[0] for t in (1, 3)] == [
        4,
        8,
    ]
    dots = "Shape { geometry PointSet { coord DEF C Coordinate { point [0 0 0, 1 0 0] } } }"
    lift = routed_interpolator(
        "CoordinateInterpolator", "0 0.5 0.7 1", "0 0 0, 1 0 0, 0 2 0, 1 2 0", "C.point"
    )
    scene = load_vrml_at(1, dots, lift)
    assert scene.bounds.tolist() == [[0, 1, 0], [1, 1, 0]]
    assert "2 values for 4 keys" in scene.notes[0]


def test_interpolators_chain_and_jump(load_vrml_at):
    backwards = routed_interpolator(
        "ScalarInterpolator", "0 0.5 0.5 1", "1 0.5 0 0.25", "Slide.set_fraction"
    )
    for time, x in (0, 8), (1, 6), (1.999, 4), (2, 0), (3, 1):
        scene = load_vrml_at(
            time, BOX, SLIDE, backwards, "ROUTE Slide.value_changed TO Box.translation"
        )
        assert scene["Box"].translation[0] == pytest.approx(x, abs=0.01)


def test_a_sequencer_switches(load_vrml_at):
    choices = "DEF S Switch { whichChoice 0 choice [Shape { geometry Box {} } Shape { geometry Sphere { radius 3 } }] }"
    steps = routed_interpolator("IntegerSequencer", "0 0.5", "0 1", "S.whichChoice")
    assert [load_vrml_at(t, choices, steps).bounds[1, 1] for t in (1.9, 2.1)] == [1, 3]


def test_routes_pass_into_and_within_protos(load_vrml_at):
    inner = f"PROTO Slider [] {{ {BOX} {CLOCK} {SLIDE} {ROUTES} }} DEF A Slider {{}}"
    outer = "PROTO Movable [exposedField SFVec3f offset 0 0 0] { Transform { translation IS offset } } DEF B Movable {} DEF C Movable {}"
    scene = load_vrml_at(
        1,
        inner,
        outer,
        routed_interpolator("PositionInterpolator", "0 1", "0 0 0, 0 4 0", "B.set_offset"),
    )
    assert [scene[name].translation for name in "ABC"] == [(2, 0, 0), (0, 1, 0), (0, 0, 0)]


def test_a_touch_sensor_starts_its_clock(load_vrml_at):
    once = CLOCK.replace("TRUE", "FALSE")
    touch = "DEF T TouchSensor {} ROUTE T.touchTime TO Clock.startTime"
    scene = load_vrml_at(0, once, SLIDE, BOX, touch, ROUTES)
    view = vw.View(scene, vw.Camera(), size=(40, 40))
    for x, expected in (0, 0), (20, 2):
        view.click(x, 20)
        view.advance(1)
        assert scene["Box"].translation[0] == expected


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("key [0 1]", "key [1 0]", "out of order"),
        ("0 0 0, 8 0 0", "", "0 values for 2 keys"),
        ("TO Box", "TO Gone", "no node 'Gone'"),
        ("DEF Box", "ROUTE Box.translation TO Slide.set_fraction DEF Box", "cycle"),
        ("cycleInterval 4", "cycleInterval 0", "above 0"),
        ("set_translation", "set_rotation_x", "not played"),
        (
            "Clock TimeSensor { loop TRUE cycleInterval 4",
            'Clock Script { url "javascript: x"',
            "never run",
        ),
    ],
)
def test_broken_routes_leave_a_note_and_a_still_model(load_vrml_at, old, new, message):
    scene = load_vrml_at(1, f"{CLOCK} {SLIDE} {BOX} {ROUTES}".replace(old, new))
    assert (scene["Box"].translation, list(scene.animations)) == ((0, 0, 0), [])
    assert message in " ".join(scene.notes)


def keyframed_triangle(*tracks):
    node = tds.chunk(tds.OBJECT_NODE, tds.node_header("tri"), *tracks)
    return tds.file([tds.mesh("tri", *tds.TRIANGLE)], [node])


def test_the_3ds_keyframer_plays_at_thirty_frames_a_second(load):
    rising_keys = [(0, 0, 0, 0), (60, 0, 0, 4)]
    rise = tds.track(tds.POSITION_TRACK, rising_keys)
    # This goes clockwise, and past a half turn.
    spin = tds.track(tds.ROTATION_TRACK, [(0, 0, 0, 0, 1), (60, 1.5 * np.pi, 0, 0, 1)])
    scene = load("a.3ds", keyframed_triangle(rise, spin))
    (animation,) = scene.animations
    animation.time = 2 / 3
    assert (animation.playing, animation.duration, scene.notes) == (True, 2, ())
    assert_allclose(scene.bounds, [(0, 4 / 3, 0), (1, 4 / 3, 2)], atol=1e-5)

    broken = load("a.3ds", keyframed_triangle(tds.track(tds.POSITION_TRACK, rising_keys[::-1])))
    assert len(broken.animations) == 0
    assert "out of order" in broken.notes[0]


def test_dae_moves_nodes_and_skins(load):
    text = (DATA / "moving.dae").read_text()
    scene = load("a.dae", text)
    assert scene.notes == ()
    assert_allclose(scene.bounds, [(0, 0, 0), (2, 2, 0)], atol=1e-6)
    scene.animations[0].time = 1  # This is a third of three quarters of a turn.
    assert_allclose(scene.bounds, [(-1, 0, 0), (2, 1, 0)], atol=1e-6)
    for old, new, message in (
        (">base tip<", ">base toe<", "'toe'"),
        (">0 3<", ">3 0<", "out of order"),
    ):
        broken = load("a.dae", text.replace(old, new))
        for animation in broken.animations:
            animation.time = 1
        assert message in broken.notes[0]
        assert broken.bounds[1, 1] == 2


@pytest.mark.parametrize(("shear", "note_count"), [(0, 0), (0.5, 1)])
def test_shear_that_tracks_cannot_carry_is_noted(tmp_path, shear, note_count):
    matrices = np.array([np.eye(4), vw.transforms.rotation(40, (1, 2, 3)) @ np.diag([1, 5, 0, 1])])
    matrices[1, :3, 1] += shear * matrices[1, :3, 0]
    context = LoadContext(tmp_path / "a.dae")
    assert tracks_from_matrices(vw.Group(), np.array([0, 1]), matrices, context)
    assert sum("has shear" in note for note in context.notes) == note_count


def test_a_sequencers_last_key_is_reached_when_its_clock_stops(load_vrml_at):
    moving = routed_interpolator("BooleanSequencer", "0 1", "TRUE FALSE", "Box.set_visible")
    assert not load_vrml_at(9, BOX, moving.replace("loop TRUE", ""))["Box"].visible


def test_a_fade_from_black_gains_its_saturation_as_in_x_ite(load_vrml_at):
    scene = load_vrml_at(
        2,
        BOX,
        routed_interpolator("ColorInterpolator", "0 1", "0 0 0, 1 0 0", "Paint.diffuseColor"),
    )
    assert scene.shapes()[0].material.diffuse[:3] == pytest.approx((0.5, 0.25, 0.25))


@pytest.mark.parametrize(
    ("routes", "message"),
    [
        (ROUTES.replace("translation", "rotation"), "OrientationInterpolator"),
        (ROUTES[ROUTES.index("ROUTE S") :], "no ROUTE leads"),
    ],
)
def test_routes_that_cannot_work_get_a_note(load_vrml_at, routes, message):
    assert message in load_vrml_at(1, CLOCK, SLIDE, BOX, routes).notes[0]


@pytest.mark.parametrize("axis", range(3))
def test_a_scale_that_passes_through_zero_does_not_spin(axis):
    scales = np.ones((5, 3))
    scales[:, axis] = 1, 0.5, 0, -0.5, -1
    rotation = vw.transforms.rotation(70, (1, 2, 3))
    parts = decompose_keyframes(np.array([rotation @ np.diag([*scale, 1]) for scale in scales]))
    assert_allclose(parts["scaling"], scales, atol=1e-9)
    assert np.ptp(parts["rotation"], axis=0).max() < 1e-9
