"""Saved clips keep their order, their names, their precision and their rest pose."""

import json

import animated_scenes
import numpy as np
import pytest
from lxml import etree
from numpy.testing import assert_allclose

import vwnotebook as vw

FAR = np.array([512345.678, 4123456.789, 12.3])
FORMATS_WITH_ANIMATION = pytest.mark.parametrize("suffix", ["glb", "x3d"])


def save_and_load(scene, folder, suffix):
    path = folder / f"model.{suffix}"
    notes = vw.save(scene, path)
    return vw.load(path), notes


def slide(node, *positions, **fields):
    return vw.Animation(vw.Track(node, "translation", range(len(positions)), positions), **fields)


def random_clips(rng, offset):
    """Return a chain of boxes, with three clips that each move the first and some of the others."""
    nodes = [vw.Group(vw.Shape(vw.Box(rng.uniform(0.5, 2, 3)))) for _ in range(3)]
    nodes[0].add(nodes[1].add(nodes[2].translate(2, 0, 0)).translate(0, 2, 0)).translate(*offset)
    ranges = {"translation": (-2, 2), "rotation": (-40, 40), "scaling": (0.5, 2)}
    clips = []
    for number in range(3):
        tracks = []
        for node in nodes[: rng.integers(1, 4)]:
            for field in rng.choice(list(ranges), rng.integers(1, 3), replace=False).tolist():
                values = rng.uniform(*ranges[field], (3, 3))
                if node is nodes[0] and field == "translation":
                    values += offset
                interpolation = str(rng.choice(["linear", "step", "cubic"]))
                times = [0, rng.uniform(0.5, 1.5), 2]
                tracks.append(vw.Track(node, field, times, values, interpolation))
        clips.append(vw.Animation(*tracks, name=f"clip {number}", playing=False))
    return vw.Scene(nodes[0], animations=clips)


@FORMATS_WITH_ANIMATION
def test_clips_keep_their_order_and_inherit_no_scrubbed_pose(tmp_path, rng, suffix):
    scene = random_clips(rng, FAR * rng.integers(2))
    at_rest = scene.bounds
    scene.animations[1].play().time = 1.7
    scrubbed = scene.bounds
    loaded, notes = save_and_load(scene, tmp_path, suffix)
    assert_allclose(scene.bounds, scrubbed, rtol=0)
    assert_allclose(loaded.bounds, at_rest, rtol=0, atol=1e-4)
    assert any("rest pose" in note for note in notes)
    assert [(clip.name, clip.playing) for clip in loaded.animations] == [
        (clip.name, clip.playing) for clip in scene.animations
    ]
    for number in 0, 2, 1:
        time = rng.uniform(0, 2)
        for model in scene, loaded:
            model.animations[number].play().time = time
        assert_allclose(loaded.bounds, scene.bounds, rtol=0, atol=1e-4 if suffix == "glb" else 0.02)


@FORMATS_WITH_ANIMATION
def test_a_scrubbed_character_gives_the_same_file_as_one_at_rest(tmp_path, suffix):
    scene, _ = animated_scenes.arm()
    assert not any("rest pose" in note for note in save_and_load(scene, tmp_path, suffix)[1])
    path = tmp_path / f"model.{suffix}"
    before = path.read_bytes()
    for clip in scene.animations:
        clip.time = 1.2
    vw.save(scene, path)
    assert path.read_bytes() == before


def test_a_character_that_is_placed_twice_moves_in_both_places(tmp_path):
    character, _ = animated_scenes.arm()
    scene = vw.Scene(vw.Group(character), vw.Group(character).translate(5, 0, 1))
    loaded, _ = save_and_load(scene, tmp_path, "glb")
    for model in character, loaded:
        model.animations["wave"].time = 1
    assert_allclose(loaded.bounds, scene.bounds, atol=1e-5)


def test_a_skin_that_is_placed_twice_without_its_joints_is_saved_as_it_stands(tmp_path):
    scene, _ = animated_scenes.arm()
    scene.add(vw.Group(scene["arm"]).translate(5, 0, 1))
    loaded, notes = save_and_load(scene, tmp_path, "glb")
    assert_allclose(loaded.bounds, scene.bounds, atol=1e-5)
    assert any("joints are not saved with each placement" in note for note in notes)


def test_what_is_hidden_stays_out_of_a_glb_unless_a_clip_shows_it(tmp_path):
    blinking = vw.Shape(vw.Cone(), name="blinking")
    clip = vw.Animation(vw.Track(blinking, "visible", [0, 1], [True, False], "step"))
    clip.time = 1
    scene = vw.Scene(vw.Shape(vw.Box(), visible=False), blinking, animations=[clip])
    loaded, _ = save_and_load(scene, tmp_path, "glb")
    assert [node.name for node in loaded] == ["blinking"]


@pytest.mark.parametrize("field", ["eye", "azimuth", "local_matrix"])
def test_a_camera_or_a_matrix_at_map_coordinates_keeps_its_track(tmp_path, field):
    camera = vw.Camera(FAR + np.array([0, 1, 5]), FAR)
    moved = vw.transforms.translation(0.123, 0, 0) @ camera.local_matrix
    values = {"eye": [camera.eye, moved[:3, 3]], "azimuth": [0, 30]}
    track = vw.Track(camera, field, [0, 1], values.get(field, [camera.local_matrix, moved]))
    scene = vw.Scene(camera, animations=[vw.Animation(track)])
    loaded, _ = save_and_load(scene, tmp_path, "glb")
    for model in scene, loaded:
        model.animations[0].time = 1
    (eye,) = [
        matrix[:3, 3] for node, _, matrix in loaded.instances() if isinstance(node, vw.Camera)
    ]
    assert_allclose(eye, camera.eye, rtol=0, atol=1e-4)


def test_a_track_too_long_for_single_precision_has_a_note(tmp_path):
    box = vw.Shape(vw.Box())
    notes = vw.save(vw.Scene(box, animations=[slide(box, (0, 0, 0), FAR)]), tmp_path / "a.glb")
    assert any("rounded" in note for note in notes)


def test_a_camera_whose_far_plane_is_fitted_gets_no_limit(tmp_path):
    path = tmp_path / "a.gltf"
    vw.save(vw.Scene(vw.Camera(), vw.Camera(far=9)), path)
    cameras = json.loads(path.read_text())["cameras"]
    assert [camera["perspective"].get("zfar") for camera in cameras] == [None, 9]


@pytest.mark.parametrize("node_class", [vw.Group, vw.Light, vw.Camera])
def test_a_node_keeps_the_name_that_it_shares_with_a_clip_in_x3d(tmp_path, node_class):
    first = vw.Group(name="first")
    door = node_class(name="door")
    if node_class is vw.Light:
        door_track = vw.Track(door, "intensity", [0, 1], [1, 2])
    else:
        door_track = vw.Track(door, "translation", [0, 1], np.eye(3)[:2])
    tracks = *slide(first, (0, 0, 0), (1, 0, 0)).tracks, door_track
    scene = vw.Scene(first, door, animations=[vw.Animation(*tracks, name="door")])
    loaded, _ = save_and_load(scene, tmp_path, "x3d")
    assert [child.name for child in loaded] == ["first", "door"]
    assert [clip.name for clip in loaded.animations] == ["door"]


def long_clip():
    scene, _ = animated_scenes.arm(slices=60, rings=60)
    times = np.arange(0, 30.5, 0.5)
    angles = [(0, 0, 80 * (i % 2)) for i in range(len(times))]
    track = vw.Track(scene["shoulder"]["elbow"], "rotation", times, angles)
    return scene.update(animations=[vw.Animation(track, name="long")])


def key_count(path):
    tree = etree.parse(path, etree.XMLParser(huge_tree=True))
    return len(tree.find(".//CoordinateInterpolator").get("key").split())


def test_a_long_skinned_clip_keeps_15_poses_a_second_and_its_own_keys(tmp_path):
    path = tmp_path / "a.x3d"
    notes = vw.save(long_clip(), path)
    assert key_count(path) == 30 * 15 + 1 + 30  # Keys on the half second fall between frames.
    assert not any("too long" in note for note in notes)


def test_a_clip_that_must_be_thinned_says_so(tmp_path, monkeypatch):
    for name in "MAX_NUMBERS", "MIN_NUMBERS":
        monkeypatch.setattr(f"vwnotebook.formats.x3d.write.deformation.{name}", 61 * 60 * 3 * 31)
    path = tmp_path / "a.x3d"
    notes = vw.save(long_clip(), path)
    assert key_count(path) == 31
    assert any("'long' is too long" in note and "has 1." in note for note in notes)


@FORMATS_WITH_ANIMATION
@pytest.mark.parametrize("clips", ["one", "one each"])
def test_saving_reads_each_track_a_fixed_number_of_times(tmp_path, monkeypatch, suffix, clips):
    reads = []

    class CountingAnimation(vw.Animation):
        def __getattribute__(self, name):
            value = super().__getattribute__(name)
            if name in ("tracks", "triggers"):
                reads.append(max(len(value), 1))
            return value

    def count_reads(count):
        nodes = [vw.Group() for _ in range(count)]
        tracks = [vw.Track(node, "translation", [0, 1], np.eye(3)[:2]) for node in nodes]
        groups = [tracks] if clips == "one" else [[track] for track in tracks]
        scene = vw.Scene(*nodes, animations=[CountingAnimation(*group) for group in groups])
        reads.clear()
        vw.save(scene, tmp_path / f"a.{suffix}")
        return sum(reads)

    assert 0 < count_reads(100) <= 10 * count_reads(10)


@FORMATS_WITH_ANIMATION
@pytest.mark.parametrize("is_drawn_first", [True, False])
def test_the_rest_pose_and_a_large_scenes_cached_draw_list_do_not_mix(
    tmp_path, suffix, is_drawn_first
):
    box = vw.Shape(vw.Box())
    clip = slide(box, (0, 0, 0), (9, 0, 0))
    scene = vw.Scene(box, vw.Light(), *(vw.Group() for _ in range(300)), animations=[clip])
    at_rest = scene.bounds
    clip.time = 0.9
    camera = vw.Camera((8, 0, 5), (8, 0, 0))
    if is_drawn_first:
        vw.render(scene, camera, (9, 9))

    loaded, _ = save_and_load(scene, tmp_path, suffix)
    assert_allclose(loaded.bounds, at_rest)
    assert vw.render(scene, camera, (9, 9)).depth[4, 4] < 1
