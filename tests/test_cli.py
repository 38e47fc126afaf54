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


def test_render_writes_a_picture(tmp_path):
    assert main(["render", CAR, "-o", str(tmp_path / "car.png"), "--size", "90x60"]) == 0
    picture = np.asarray(Image.open(tmp_path / "car.png"))
    assert picture.shape == (60, 90, 3)
    assert foreground_mask(picture).mean() > 0.1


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
        ["draw"],
    ],
)
def test_an_error_is_one_line_and_a_failing_status(arguments, capsys):
    with pytest.raises(SystemExit, match=r"[12]"):
        raise SystemExit(main(arguments))
    assert capsys.readouterr().err.count("\n") == 1
