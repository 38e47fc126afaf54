import gzip

import numpy as np
import pytest

import vwnotebook as vw


@pytest.mark.parametrize(
    "text",
    [
        "1 2.5 3\n4 5 6",
        "\ufeff//X,Y,Z\r\n2\r\n1,2.5,3\r\n4,5,6\r\n",
        '"x", "y", "z"\n1, 2.5, 3\n# a remark\n4, 5, 6\n',
        "# scan\n1 2,5 3\n4 5 6\n",
        "1;2,5;3\n4;5;6\n",
        "1\t2,5\t3\n4\t5\t6\n",
        "nan nan nan\n1 2.5 3\n4 5 6\n",
    ],
)
def test_points_as_people_save_them(load, text):
    assert load("a.xyz", text).bounds.tolist() == [[1, 2.5, 3], [4, 5, 6]]


def test_further_columns_are_told_apart(load):
    scene = load("a.xyz", "0 0 0 -7 255 0 0 0.6 0 0.8\n1 1 1 -9 0 51 0 0 -1 0\n")
    mesh = scene.shapes()[0].mesh
    assert np.allclose(mesh.colors, [(1, 0, 0, 1), (0, 0.2, 0, 1)])
    assert np.allclose(mesh.normals, [[0.6, 0, 0.8], [0, -1, 0]])
    assert mesh.data["column 4"].tolist() == [-7, -9]


@pytest.mark.parametrize(
    "text",
    [
        "1 2 3 255 0 0 255\n4 5 6 0 51 0 255",
        "1 2 3 255 0 0 -17\n4 5 6 0 51 0 90",
        "id,X,Y,Z,R,G,B,i\n0,1,2,3,255,0,0,17\n1,4,5,6,0,51,0,90",
    ],
)
def test_colours_are_found_among_other_columns(load, text):
    mesh = load("a.xyz", text).shapes()[0].mesh
    assert np.allclose(mesh.colors, [(1, 0, 0, 1), (0, 0.2, 0, 1)])
    assert mesh.positions[0].tolist() == [1, 2, 3]


def test_columns_that_could_be_either_are_not_guessed(load):
    scene = load("a.xyz", "1 2 3 255 0 0 17\n4 5 6 0 51 0 90")
    assert (scene.shapes()[0].mesh.colors, "cannot be told" in scene.notes[0]) == (None, True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 2 3\n4 5\n", "line 2"),
        ("x y z\n1 2 3\n4 five 6\n", "line 3"),
        ("3\nwater\nO 0 0 0\n", "no lines"),
    ],
)
def test_what_is_not_points_is_refused(load, text, message):
    with pytest.raises(vw.LoadError, match=message):
        load("a.xyz", text)


def test_a_fraction_just_over_one_does_not_make_the_colours_bytes(load):
    (shape,) = load("a.xyz", "x y z r g b\n0 0 0 1.001 0.5 0\n1 0 0 0 0.25 1\n").shapes()
    assert shape.mesh.colors[:, :3].tolist() == [[1, 0.5, 0], [0, 0.25, 1]]


def test_a_gzipped_files_shape_has_its_plain_name(load):
    assert "scan" in load("scan.xyz.gz", gzip.compress(b"0 0 0\n1 0 0\n"))
