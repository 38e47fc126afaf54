"""The commands that show, draw and describe a model."""

import webbrowser

import numpy as np
import pytest
from measures import DATA, foreground_mask
from PIL import Image

import vwnotebook as vw
from vwnotebook.cli import main

CAR = str(vw.sample("car.obj"))


def test_info_prints_the_tree_counts_and_notes(capsys):
    assert main(["info", str(DATA / "cases/missing_mtl.obj")]) == 0
    printed = capsys.readouterr().out
    for part in "└─ Shape", "1 shape, 4 vertices, 2 triangles", "note: The material library":
        assert part in printed


def test_info_prints_the_size_unit_area_volume_and_open_edges(tmp_path, capsys):
    vw.save(vw.Box((1, 2, 3)), tmp_path / "box.glb")
    assert main(["info", str(tmp_path / "box.glb")]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert {"size 1 × 2 × 3 m", "unit m", "area 22 m²", "volume 6 m³", "open edges 0"} <= set(lines)


def test_render_writes_a_picture(tmp_path):
    assert main(["render", CAR, "-o", str(tmp_path / "car.png"), "--size", "90x60"]) == 0
    picture = np.asarray(Image.open(tmp_path / "car.png"))
    assert picture.shape == (60, 90, 3)
    assert foreground_mask(picture).mean() > 0.1


def test_render_takes_the_look_background_direction_and_scale(tmp_path):
    def rendered(*options):
        output = tmp_path / "car.png"
        assert main(["render", CAR, "-o", str(output), "--size", "90x60", *options]) == 0
        return np.asarray(Image.open(output))

    assert rendered("--look", "paper", "--scale", "2")[0, 0].tolist() == [255] * 3
    assert rendered("--scale", "2").shape == (120, 180, 3)
    assert rendered("--background", "transparent")[0, 0, 3] == 0
    plain = "--look", "plain", "--background", "navy"
    from_the_side = rendered(*plain, "--direction", "right")
    assert from_the_side[0, 0].tolist() == [0, 0, 128]
    assert np.array_equal(from_the_side, rendered(*plain, "--direction", "2,0,0"))
    silhouette = foreground_mask(from_the_side)
    mirrored = foreground_mask(rendered(*plain, "--direction=-1,0,0"))[:, ::-1]
    assert (silhouette == mirrored).mean() > 0.95
    assert (silhouette != foreground_mask(rendered(*plain, "--direction", "top"))).mean() > 0.05
    from_the_top = rendered(*plain, "--up=x", "--direction", "top")
    assert foreground_mask(from_the_top).any()


def test_view_opens_a_page(monkeypatch, tmp_path):
    opened_urls = []

    def open_url(url):
        opened_urls.append(url)
        return True

    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(webbrowser, "open", open_url)
    assert main(["view", CAR]) == 0
    assert opened_urls == [page.as_uri() for page in tmp_path.glob("*/view.html")]


@pytest.mark.parametrize(
    "arguments",
    [
        ["info", "absent.obj"],
        ["view", str(DATA / "cases/trunc.x3d")],
        ["render", CAR, "-o", "no/such/folder.png"],
        ["render", CAR, "-o", "out.nonsense"],
        ["render", CAR, "-o", "out.png", "--size", "big"],
        ["render", CAR, "-o", "out.png", "--direction", "0,0,0"],
        ["render", CAR, "-o", "out.png", "--background", "no colour"],
        ["render", CAR, "-o", "out.png", "--scale", "100"],
        ["draw"],
    ],
)
def test_an_error_is_one_line_and_a_failing_status(arguments, capsys):
    with pytest.raises(SystemExit, match=r"[12]"):
        raise SystemExit(main(arguments))
    assert capsys.readouterr().err.count("\n") == 1
