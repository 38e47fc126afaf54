"""Clips in saved files: their order, their names, their precision and the pose that they start from."""

import json

import moving
import numpy as np
import pytest
from lxml import etree
from numpy.testing import assert_allclose

import vwnotebook as vw

FAR = np.array([512345.678, 4123456.789, 12.3])
BOTH = pytest.mark.parametrize("suffix", ["glb", "x3d"])


def saved(scene, folder, suffix):
    notes = vw.save(scene, path := folder / f"model.{suffix}")
    return vw.load(path), notes


def slide(node, *places, **fields):
    return vw.Animation(vw.Track(node, "translation", range(len(places)), places), **fields)


def random_clips(rng, offset):
    """A chain of boxes, with three clips that each move the first and some of the others."""
    nodes = [vw.Group(vw.Shape(vw.Box(rng.uniform(0.5, 2, 3)))) for _ in range(3)]
    nodes[0].add(nodes[1].add(nodes[2].translate(2, 0, 0)).translate(0, 2, 0)).translate(*offset)
    ranges = {"translation": (-2, 2), "rotation": (-40, 40), "scaling": (0.5, 2)}
    clips = []
    for number in range(3):
        tracks = []
        for node in nodes[: rng.integers(1, 4)]:
            for field in rng.choice(list(ranges), rng.integers(1, 3), replace=False).tolist():
                values = rng.uniform(*ranges[field], (3, 3))
                values += offset if node is nodes[0] and field == "translation" else 0
                how = str(rng.choice(["linear", "step", "cubic"]))
                tracks.append(vw.Track(node, field, [0, rng.uniform(0.5, 1.5), 2], values, how))
        clips.append(vw.Animation(*tracks, name=f"clip {number}", playing=False))
    return vw.Scene(nodes[0], animations=clips)


@BOTH
def test_clips_keep_their_order_and_inherit_no_scrubbed_pose(tmp_path, rng, suffix):
    scene = random_clips(rng, FAR * rng.integers(2))
    at_rest = scene.bounds
    scene.animations[1].play().time = 1.7
    scrubbed = scene.bounds
    back, notes = saved(scene, tmp_path, suffix)
    assert_allclose(scene.bounds, scrubbed, rtol=0)
    assert_allclose(back.bounds, at_rest, rtol=0, atol=1e-4)
    assert any("rest pose" in note for note in notes)
    assert [(one.name, one.playing) for one in back.animations] == [
        (one.name, one.playing) for one in scene.animations
    ]
    for number in 0, 2, 1:
        time = rng.uniform(0, 2)
        for one in scene, back:
            one.animations[number].play().time = time
        assert_allclose(back.bounds, scene.bounds, rtol=0, atol=1e-4 if suffix == "glb" else 0.02)


@BOTH
def test_a_scrubbed_character_gives_the_same_file_as_one_at_rest(tmp_path, suffix):
    scene, _ = moving.arm()
    assert not any("rest pose" in note for note in saved(scene, tmp_path, suffix)[1])
    before = (path := tmp_path / f"model.{suffix}").read_bytes()
    for clip in scene.animations:
        clip.time = 1.2
    vw.save(scene, path)
    assert path.read_bytes() == before


def test_a_character_that_is_placed_twice_moves_in_both_places(tmp_path):
    character, _ = moving.arm()
    scene = vw.Scene(vw.Group(character), vw.Group(character).translate(5, 0, 1))
    back, _ = saved(scene, tmp_path, "glb")
    for one in character, back:
        one.animations["wave"].time = 1
    assert_allclose(back.bounds, scene.bounds, atol=1e-5)


def test_a_skin_that_is_placed_twice_without_its_joints_is_saved_as_it_stands(tmp_path):
    scene, _ = moving.arm()
    scene.add(vw.Group(scene["arm"]).translate(5, 0, 1))
    back, notes = saved(scene, tmp_path, "glb")
    assert_allclose(back.bounds, scene.bounds, atol=1e-5)
    assert any("joints are not saved with each placement" in note for note in notes)


def test_what_a_clip_has_hidden_stays_out_of_a_glb(tmp_path):
    shown, hidden = vw.Shape(vw.Box()), vw.Shape(vw.Cone())
    clip = vw.Animation(vw.Track(hidden, "visible", [0, 1], [True, False], "step"))
    clip.time = 1
    assert len(saved(vw.Scene(shown, hidden, animations=[clip]), tmp_path, "glb")[0].shapes()) == 1


@pytest.mark.parametrize("field", ["eye", "azimuth", "local_matrix"])
def test_a_camera_or_a_matrix_at_map_coordinates_keeps_its_track(tmp_path, field):
    camera = vw.Camera(FAR + np.array([0, 1, 5]), FAR)
    moved = vw.transforms.translation(0.123, 0, 0) @ camera.local_matrix
    values = {"eye": [camera.eye, moved[:3, 3]], "azimuth": [0, 30]}
    track = vw.Track(camera, field, [0, 1], values.get(field, [camera.local_matrix, moved]))
    scene = vw.Scene(camera, animations=[vw.Animation(track)])
    back, _ = saved(scene, tmp_path, "glb")
    for one in scene, back:
        one.animations[0].time = 1
    (eye,) = [matrix[:3, 3] for node, _, matrix in back.instances() if isinstance(node, vw.Camera)]
    assert_allclose(eye, camera.eye, rtol=0, atol=1e-4)


def test_a_track_too_long_for_single_precision_has_a_note(tmp_path):
    box = vw.Shape(vw.Box())
    notes = vw.save(vw.Scene(box, animations=[slide(box, (0, 0, 0), FAR)]), tmp_path / "a.glb")
    assert any("rounded" in note for note in notes)


def test_a_camera_whose_far_plane_is_fitted_gets_no_limit(tmp_path):
    vw.save(vw.Scene(vw.Camera(), vw.Camera(far=9)), path := tmp_path / "a.gltf")
    cameras = json.loads(path.read_text())["cameras"]
    assert [camera["perspective"].get("zfar") for camera in cameras] == [None, 9]


@pytest.mark.parametrize("node", [vw.Group, vw.Light, vw.Camera])
def test_a_node_keeps_the_name_that_it_shares_with_a_clip_in_x3d(tmp_path, node):
    first, door = vw.Group(name="first"), node(name="door")
    field, values = ("intensity", [1, 2]) if node is vw.Light else ("translation", np.eye(3)[:2])
    tracks = *slide(first, (0, 0, 0), (1, 0, 0)).tracks, vw.Track(door, field, [0, 1], values)
    scene = vw.Scene(first, door, animations=[vw.Animation(*tracks, name="door")])
    back, _ = saved(scene, tmp_path, "x3d")
    assert [child.name for child in back] == ["first", "door"]
    assert [clip.name for clip in back.animations] == ["door"]


def long_clip():
    scene, _ = moving.arm(slices=60, rings=60)
    times = np.arange(0, 30.5, 0.5)
    angles = [(0, 0, 80 * (i % 2)) for i in range(len(times))]
    track = vw.Track(scene["shoulder"]["elbow"], "rotation", times, angles)
    return scene.update(animations=[vw.Animation(track, name="long")])


def key_count(path):
    tree = etree.parse(path, etree.XMLParser(huge_tree=True))
    return len(tree.find(".//CoordinateInterpolator").get("key").split())


def test_a_long_skinned_clip_keeps_15_poses_a_second_and_its_own_keys(tmp_path):
    notes = vw.save(long_clip(), path := tmp_path / "a.x3d")
    assert key_count(path) == 30 * 15 + 1 + 30  # keys on the half second fall between frames
    assert not any("too long" in note for note in notes)


def test_a_clip_that_must_be_thinned_says_so(tmp_path, monkeypatch):
    for name in "MAX_NUMBERS", "MIN_NUMBERS":
        monkeypatch.setattr(f"vwnotebook.formats.x3d.write.deformation.{name}", 61 * 60 * 3 * 31)
    notes = vw.save(long_clip(), path := tmp_path / "a.x3d")
    assert key_count(path) == 31
    assert any("'long' is too long" in note and "has 1." in note for note in notes)


@BOTH
@pytest.mark.parametrize("clips", ["one", "one each"])
def test_saving_reads_each_track_a_fixed_number_of_times(tmp_path, monkeypatch, suffix, clips):
    reads = []

    class Counting(vw.Animation):
        def __getattribute__(self, name):
            value = super().__getattribute__(name)
            if name in ("tracks", "triggers"):
                reads.append(max(len(value), 1))
            return value

    def work(count):
        nodes = [vw.Group() for _ in range(count)]
        tracks = [vw.Track(node, "translation", [0, 1], np.eye(3)[:2]) for node in nodes]
        groups = [tracks] if clips == "one" else [[track] for track in tracks]
        scene = vw.Scene(*nodes, animations=[Counting(*group) for group in groups])
        reads.clear()
        vw.save(scene, tmp_path / f"a.{suffix}")
        return sum(reads)

    assert 0 < work(100) <= 10 * work(10)
