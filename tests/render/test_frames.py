"""Frames as arrays and files, and the same picture with more pixels."""

import copy
import pickle

import look_scenes
import numpy as np
import pytest
from PIL import Image

import vwnotebook as vw


def test_a_frame_is_an_array_of_its_colours():
    frame = vw.render(vw.Box(), size=(40, 30))
    assert np.asarray(frame) is frame.color
    assert np.array(frame) is not frame.color
    assert np.asarray(frame, float).shape == (30, 40, 4)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda f: pickle.loads(pickle.dumps(f))])
def test_a_copy_of_a_frame_has_its_arrays(duplicate):
    frame = vw.render(look_scenes.corner(), size=(40, 30))
    twin = duplicate(frame)
    assert frame.depth.min() < 1
    for name in "color", "depth", "occlusion":
        assert np.array_equal(getattr(twin, name), getattr(frame, name))


@pytest.mark.parametrize(
    ("name", "corner"),
    [("a.png", 0), ("a.WEBP", 0), ("a.tiff", 0), ("a.jpg", 255), ("a.bmp", 255)],
)
def test_a_frame_is_saved_by_its_suffix_and_is_on_white_if_need_be(tmp_path, name, corner):
    frame = vw.render(vw.Box(), size=(64, 48), background="transparent", color="red")
    assert frame.save(str(tmp_path / name)) == tmp_path / name
    with Image.open(tmp_path / name) as image:
        saved = np.asarray(image, int)
    assert saved[0, 0, -1] == corner
    assert np.abs(saved[28, 25, :3] - frame.color[28, 25, :3]).max() < 10


def test_a_frame_is_not_saved_over_its_models_texture_nor_under_an_unknown_suffix(tmp_path):
    vw.save(vw.Shape(vw.Box(), vw.Material(texture=np.ones((2, 2, 3)))), tmp_path / "box.obj")
    [texture] = tmp_path.glob("*.png")
    original = texture.read_bytes()
    frame = vw.render(tmp_path / "box.obj", size=(16, 12))
    with pytest.raises(ValueError, match="model's own files"):
        frame.save(texture)
    with pytest.raises(ValueError, match=r"try \.png"):
        frame.save(tmp_path / "figure.txt")
    assert texture.read_bytes() == original


@pytest.mark.parametrize("scale", [3, 1.5])
@pytest.mark.parametrize("build_scene", [look_scenes.corner, look_scenes.waves, look_scenes.cloud])
def test_a_scale_gives_the_same_picture_with_more_pixels(build_scene, scale):
    scene = build_scene().set_style(line_width=3)
    small = vw.render(scene, size=(160, 120))
    large = vw.View(scene, size=(160, 120)).snapshot(scale=scale)
    assert large.color.shape == (120 * scale, 160 * scale, 4)
    reduced = np.asarray(large.image.resize((160, 120), Image.Resampling.BOX), int)
    assert np.abs(reduced - small.color).mean() < 2.2


@pytest.mark.parametrize(
    ("scale", "message"), [(0, "above 0"), ("big", "above 0"), (13, "smaller size or scale")]
)
def test_a_bad_scale_is_refused(scale, message):
    with pytest.raises(ValueError, match=message):
        vw.render(vw.Box(), scale=scale)


def test_a_view_takes_whatever_show_takes():
    corners, faces = [(0, 0, 0), (1, 0, 0), (0, 1, 1)], [(0, 1, 2)]
    camera = vw.Camera((0, 1, 6))
    things = vw.sample("pyramid.obj"), corners, faces, camera
    view = vw.View(*things, size=(40, 30), color="tomato", look="paper")
    assert view.camera is camera
    expected = vw.render(*things, size=(40, 30), color="tomato", look="paper")
    assert np.array_equal(view.snapshot(), expected)
    with pytest.raises(TypeError, match="colour"):
        vw.View(vw.Box(), colour="red")


def test_dpi_sets_the_size_in_print(tmp_path):
    frame = vw.render(vw.Box(), size=(60, 30))
    with Image.open(frame.save(tmp_path / "a.png", dpi=300)) as image:
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert b"/MediaBox [ 0 0 14.4 7.2 ]" in frame.save(tmp_path / "a.pdf", dpi=300).read_bytes()
