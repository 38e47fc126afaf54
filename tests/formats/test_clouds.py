"""Point clouds in PCD and NumPy's files, and which of those the Explorer lists."""

import io
import struct

import numpy as np
import pytest
from numpy.testing import assert_allclose

import vwnotebook as vw
from vwnotebook.widgets.tools.model_files import find_models

ENCODINGS = "ascii", "binary", "binary_compressed"
POINTS = np.array(
    [(0, 0, 0, 0xFF0000, 7), (1, 2, 3, 0x00FF00, 8), (4, 5, 6, 0x0000FF, 9)],
    [("x", "<f4"), ("y", "<f4"), ("z", "<f4"), ("rgb", "<u4"), ("label", "<u2")],
)
TABLE = np.arange(300.0).reshape(100, 3) ** 1.5


def pcd(encoding, points=POINTS):
    header = f"""# .PCD v0.7
VERSION .7
FIELDS x y z rgb label
SIZE 4 4 4 4 2
TYPE F F F U U
COUNT 1 1 1 1 1
WIDTH {len(points)}
HEIGHT 1
POINTS {len(points)}
DATA {encoding}
""".encode()
    if encoding == "ascii":
        return header + "".join(" ".join(map(str, row)) + "\n" for row in points.tolist()).encode()
    if encoding == "binary":
        return header + points.tobytes()
    columns = [points[name].tobytes() for name in points.dtype.names]
    packed = b"".join(bytes([len(column) - 1]) + column for column in columns)
    return header + struct.pack("<2I", len(packed), points.nbytes) + packed


def npy(array):
    file = io.BytesIO()
    np.save(file, array)
    return file.getvalue()


SAMPLES = {f"{encoding}.pcd": pcd(encoding) for encoding in ENCODINGS} | {"a.npy": npy(POINTS)}


@pytest.mark.parametrize("name", SAMPLES)
def test_named_columns(load, name):
    (cloud,) = load(name, SAMPLES[name]).shapes()
    assert cloud.mesh.positions.tolist() == [[0, 0, 0], [1, 2, 3], [4, 5, 6]]
    assert_allclose(cloud.mesh.colors[:, :3], np.eye(3))
    assert {name: list(column) for name, column in cloud.mesh.data.items()} == {"label": [7, 8, 9]}


@pytest.mark.parametrize("name", SAMPLES)
def test_truncation_is_an_error(load, name):
    for size in range(0, len(SAMPLES[name]) - 2, 7):
        with pytest.raises(vw.LoadError):
            load(name, SAMPLES[name][:size])


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_huge_count_is_an_error(load, encoding):
    with pytest.raises(vw.LoadError):
        load("a.pcd", pcd(encoding).replace(b"POINTS 3", b"POINTS 3000000000000"))


def test_a_missed_point_keeps_its_row(load):
    points = POINTS.copy()
    points["x"][1] = np.nan
    mesh = load("a.pcd", pcd("binary", points)).shapes()[0].mesh
    assert mesh.points.tolist() == [0, 2]
    assert mesh.data["label"].tolist() == [7, 8, 9]


@pytest.mark.parametrize(
    ("text", "rgb"),
    [
        ("16744448", (255, 128, 0)),
        ("2.34639693e-38", (255, 128, 0)),
        ("-1.7014118e+38", (0, 0, 0)),
        ("-2.5521178e+38", (64, 0, 0)),
        ("4.2108e+06", (128, 128, 224)),
    ],
)
def test_a_packed_colour_may_be_an_integer_or_a_float(load, text, rgb):
    white = "16777215" if text.isdigit() else "2.3509886e-38"
    content = f"FIELDS x y z rgb\nPOINTS 2\nDATA ascii\n0 0 0 {text}\n1 1 1 {white}\n"
    assert_allclose(load("a.pcd", content).shapes()[0].mesh.colors[0, :3] * 255, rgb, atol=2)


@pytest.mark.parametrize(
    ("field", "height", "z", "up"),
    [("label", 1, 1, "y"), ("label", 2, 1, "-y"), ("ring", 2, -1, "z")],
)
def test_the_kind_of_sensor_says_which_way_is_up(load, field, height, z, up):
    header = f"FIELDS x y z {field}\nWIDTH 2\nHEIGHT {height}\nDATA ascii\n"
    assert load("a.pcd", header + f"0 0 {z} 0\n1 1 1 0\n" * height).up == up


def test_lzf_repeats_what_came_before(load):
    packed = b"\x03" + struct.pack("<f", 2) + b"\xe0\x0b\x03"
    header = b"FIELDS x y z\nPOINTS 2\nDATA binary_compressed\n" + struct.pack("<2I", 8, 24)
    assert load("a.pcd", header + packed).shapes()[0].mesh.positions.tolist() == [[2] * 3] * 2


@pytest.mark.parametrize(
    "array", [TABLE, TABLE.T, TABLE.reshape(10, 10, 3), TABLE.astype(">f4", order="F")]
)
def test_rows_columns_and_grids_of_points(load, array):
    assert_allclose(load("a.npy", npy(array)).shapes()[0].mesh.positions, TABLE, rtol=1e-6)


def test_unnamed_columns_are_guessed_as_a_table_s_are(load):
    colors = np.tile((255, 51, 0), (100, 1))
    mesh = load("a.npy", npy(np.hstack([TABLE, colors]))).shapes()[0].mesh
    assert_allclose(mesh.colors[0, :3], (1, 0.2, 0))
    mesh = load("a.npy", npy(np.hstack([TABLE, -TABLE[:, :1]]))).shapes()[0].mesh
    assert_allclose(mesh.data["column 4"], -TABLE[:, 0])


@pytest.mark.parametrize(
    ("array", "message"),
    [
        (np.array([{}]), "pickled"),
        (np.zeros((12, 12, 12)), "Isosurface"),
        (np.zeros((8, 8, 3), np.uint8), "not rows of x, y and z"),
        (np.zeros(9), "not rows of x, y and z"),
        (np.zeros((0, 3)), "no rows"),
    ],
)
def test_other_arrays_are_refused(load, array, message):
    with pytest.raises(vw.LoadError, match=message):
        load("a.npy", npy(array))


def test_the_explorer_lists_each_format_but_only_arrays_of_points(tmp_path):
    listed = {f"a.{suffix}": b"" for suffix in ("FBX", "3mf", "step", "stp", "las", "laz", "pcd")}
    listed |= {"rows.npy": npy(TABLE), "columns.npy": npy(TABLE.T), "fields.npy": npy(POINTS)}
    others = {"empty.npy": b"", "text.npy": b"1 2 3", "objects.npy": npy(np.array([{}]))}
    others |= {"labels.npy": npy(np.zeros(9)), "weights.npy": npy(np.zeros((32, 32)))}
    others["image.npy"] = npy(np.zeros((8, 8, 3), np.uint8))
    for name, content in (listed | others).items():
        (tmp_path / name).write_bytes(content)
    assert {path.name for path in find_models(tmp_path, recursive=False)} == set(listed)
