"""Reading OBJ files and their MTL libraries."""

import gzip

import numpy as np
import pytest
from measures import area, center_color
from numpy.testing import assert_allclose
from PIL import Image

import vwnotebook as vw
from vwnotebook.formats import load_context

SQUARE = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n"
ROOF = "v 0 0 0\nv 0 0 1\nv 1 1 0\nv 1 1 1\nv 2 0 0\nv 2 0 1\n{}\nf 1 2 4 3\n{}\nf 3 4 6 5\n"


def test_objects_groups_and_materials_become_named_nodes(load):
    scene = load(
        "a.obj",
        SQUARE + "o car\ng door\nf 1 2 3\ng body\nusemtl red\nf 1 2 3\nusemtl blue\nf 1 2 3\n"
        "g door\nusemtl\nf 1 3 4\no cone\nf 1 2 4\n",
    )
    assert ["/".join(instance.path) for instance in scene.instances()][1:] == [
        "car",
        "car/door",
        "car/body",
        "car/body/red",
        "car/body/blue",
        "cone",
    ]
    assert len(scene.find("car/door").mesh.triangles) == 2


def test_positions_alone_keep_their_order(load, rng):
    points = rng.normal(size=(30, 3)).round(4)
    faces = [rng.permutation(30)[:3] for _ in range(9)]
    text = "".join(f"v {x} {y} {z}\n" for x, y, z in points)
    text += "".join(f"f {i + 1} {j + 1} {k + 1}\n" for i, j, k in faces)
    (shape,) = load("a.obj", text).shapes()
    assert (shape.mesh.positions == points.astype(np.float32)).all()
    assert (shape.mesh.triangles == faces).all()


@pytest.mark.parametrize("block_bytes", [7, 64, 1 << 20])
def test_every_corner_gets_its_own_attributes_however_the_file_is_cut(
    load, rng, monkeypatch, block_bytes
):
    monkeypatch.setattr(load_context, "_BLOCK_BYTES", block_bytes)
    tables = {"v": rng.normal(size=(6, 3)), "vt": rng.random((5, 2)), "vn": rng.normal(size=(4, 3))}
    faces = rng.integers(0, (6, 5, 4), (20, 3, 3))
    faces[..., 0].sort()  # This keeps any two faces from lying back to back.
    groups = rng.integers(0, 3, 20)
    lines = [
        f"{key} " + " ".join(f"{x:.6f}" for x in row)
        for key, table in tables.items()
        for row in table
    ]
    for face, group in zip(faces, groups):
        indices = face + 1 if group else face - (6, 5, 4)
        lines += [
            f"g {group}",
            "f " + " \\\r\n".join("/".join(map(str, corner)) for corner in indices),
        ]
    scene = load("a.obj", "\r\n".join(lines))
    for group in set(groups):
        mesh = scene[str(group)].mesh
        for i, (actual, table) in enumerate(
            zip((mesh.positions, mesh.uvs, mesh.normals), tables.values())
        ):
            assert_allclose(actual[mesh.triangles], table[faces[groups == group, :, i]], atol=1e-6)


def test_read_obj_gives_the_files_own_tables(load):
    load(
        "a.obj",
        SQUARE
        + "vt 0.5 0.25\nvn 0 0 1\nvn 0 1 0\nf 1/1/2 2/1/1 3/1/2 4/1/1\nf 3//1 2//1 1//1\nf 1 2 4",
    )
    tables = vw.read_obj(load.folder / "a.obj")
    assert tables.position_indices == [(0, 1, 2, 3), (2, 1, 0), (0, 1, 3)]
    assert tables.normal_indices == [(1, 0, 1, 0), (0, 0, 0), ()]
    assert tables.uv_indices == [(0, 0, 0, 0), (), ()]
    assert tables.positions.shape == (4, 3)
    assert tables.uvs.tolist() == [[0.5, 0.25]]
    assert len(tables.normals) == 2


@pytest.mark.parametrize(
    ("first", "second", "smooth"),
    [
        ("s 1", "", True),
        ("s 1", "g other", True),
        ("s 1", "s 3", False),
        ("s off", "", False),
        ("", "", False),
    ],
)
def test_smoothing_groups(load, first, second, smooth):
    scene = load("a.obj", ROOF.format(first, second))
    normal = vw.Viewer(scene, vw.Camera((0.99, 5, 0.5), (0.99, 0, 0.5))).click(319, 240).normal
    assert normal[1] == pytest.approx(1 if smooth else 0.5**0.5, abs=0.01)


def test_lines_points_and_vertex_colours(load):
    (shape,) = load("a.obj", "v 0 0 0 1 0 0\nv 1 0 0 0 1 0\nv 1 1 0\nl 1 2 3\np 3 1\n").shapes()
    assert (shape.mesh.lines.tolist(), shape.mesh.points.tolist()) == ([[0, 1], [1, 2]], [2, 0])
    assert_allclose(shape.mesh.colors[:, :3], [(1, 0, 0), (0, 1, 0), (0.8, 0.8, 0.8)])
    assert len(load("cloud.obj", SQUARE).shapes()[0].mesh.points) == 4


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("Kd 1 0 0\nd 0.25\nTr 0.5", {"diffuse": (1, 0, 0, 0.25)}),
        ("Kd 0,5 0,5 0,5 # grey\nTr 0.25", {"diffuse": (0.5, 0.5, 0.5, 0.75)}),
        (
            "Ks 1 1 1\nNs 900\nKe 0 1 0",
            {"shininess": 128, "specular": (1, 1, 1, 1), "emission": (0, 1, 0, 1)},
        ),
        ("Ks 1 1 1\nNs 9\nillum 1", {"specular": (0, 0, 0, 1)}),
        ("Ka 1 1 1\nKd 0 0 1\nillum 0", {"ambient": (0, 0, 1, 1), "lit": False}),
    ],
)
def test_material_fields(load, lines, expected):
    (load.folder / "a.mtl").write_text("newmtl Material #2\n" + lines)
    (shape,) = load("a.obj", SQUARE + "mtllib a.mtl\nusemtl Material #2\nf 1 2 3").shapes()
    assert {name: getattr(shape.material, name) for name in expected} == expected


def test_a_texture_shows_the_right_way_up_with_its_options(load):
    Image.fromarray(np.array([[(255, 0, 0)]] * 4 + [[(0, 0, 255)]] * 4, np.uint8)).save(
        load.folder / "my map.png"
    )
    (load.folder / "a.mtl").write_text(
        "newmtl m\nillum 0\nmap_Kd -s 1 0.4 1 -o 0 0.6 -clamp on My Map.PNG"
    )
    scene = load(
        "a.obj",
        SQUARE + "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nmtllib a.mtl\nusemtl m\nf 1/1 2/2 3/3 4/4",
    )
    assert center_color(scene) == (255, 0, 0)


def test_what_is_missing_or_skipped_is_a_note_and_not_on_stderr(load, capfd):
    (load.folder / "b.mtl").write_text("newmtl m\nKd spectral x.rfl\nmap_Kd gone.png")
    scene = load("a.obj", SQUARE + "mtllib a.mtl b.mtl\nusemtl m\nf 1 2 3\ncurv 0 1 1 2")
    for name in "a.mtl", "b.mtl, line 2", "gone.png", "curv":
        assert any(name in note for note in scene.notes)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("v 1 two 3", "'two' is not a number"),
        ("v 1.0 2.0 3.-5", "is not a number"),
        ("v 1 2\nv 1 2 3 4", "expected 3 numbers, found 2"),
        ("f 1 2 0", "count from 1"),
        ("f 1 2 -9", "before the first"),
        ("f 1 2 5", "no vertex 5"),
        ("f 1 2 3.5", "not a corner"),
        ("f 1/1/1/1 2 3", "not a corner"),
    ],
)
def test_errors_give_the_line_and_cause(load, line, cause):
    with pytest.raises(vw.LoadError, match=f"a.obj, line 8: .*{cause}"):
        load("a.obj", "# C:\\art\\\n" + SQUARE + "f 1 2 \\\n 3\n" + line)


@pytest.mark.parametrize(
    "convert",
    [
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace(" ", "\t").replace("\n", "  \n  "),
        lambda text: text.replace(" ", "\xa0"),
        lambda text: text.replace("\n", " # note\n\n"),
        lambda text: text.replace("1.5", "15e-1"),
        lambda text: text.replace("1.5", "1,5"),
        lambda text: ("g café\n" + text).encode("latin-1"),
        lambda text: text.encode("utf-16"),
        lambda text: gzip.compress(text.encode()),
    ],
)
def test_a_file_as_people_save_it(load, convert):
    assert area(load("A.OBJ", convert("v 0 0 0\nv 1.5 0 0\nv 0 4 0\nf 1 2 3\n"))) == 3


def test_progress_rises_to_one(load, monkeypatch):
    monkeypatch.setattr(load_context, "_BLOCK_BYTES", 4096)
    fractions = []
    load("a.obj", SQUARE + "f 1 2 3\n" * 20_000, progress=fractions.append)
    assert fractions == sorted(set(fractions))
    assert len(fractions) > 5
    assert fractions[-1] == 1


def test_a_registered_loader_and_an_unknown_suffix(load):
    with pytest.raises(vw.LoadError, match=r"a\.ball: no loader"):
        load("a.ball", "3")
    vw.register_loader("Radius", lambda path: vw.Shape(vw.Sphere(float(path.read_text()))))
    assert load("a.radius", "3").bounds[1, 1] == 3
    with pytest.raises(vw.LoadError, match="no file"):
        vw.load(load.folder / "absent.obj")


def test_names_that_are_not_utf_8_stay_apart(load):
    (load.folder / "a.mtl").write_bytes(
        "newmtl é\nKd 1 0 0\nmap_Kd é.png\nnewmtl ü\nKd 0 200 0".encode("latin-1")
    )
    Image.new("RGB", (1, 1)).save(load.folder / "e\u0301.png")
    text = SQUARE + "mtllib a.mtl\nusemtl é\nf 1/0 2/0 3/0\nusemtl ü\nf 1 3 4"
    first, second = (shape.material for shape in load("a.obj", text.encode("latin-1")).shapes())
    assert (first.name, first.texture.size, second.diffuse[1]) == ("é", (1, 1), 200 / 255)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("表", "shift_jis"), ("成功", "big5"), ("あソ", "shift_jis"), ("maps\\", "ascii")],
)
def test_a_name_that_ends_in_a_backslash_byte_continues_no_line(load, name, encoding):
    (load.folder / "a.mtl").write_bytes(f"newmtl {name}\nKd 1 0 0\n".encode(encoding))
    text = f"mtllib a.mtl\ng {name}\nv 0 0 0\nv 1 0 0 # {name}\nv 0 1 0\nusemtl {name}\nf 1 2 3\n"
    scene = load("a.obj", text.encode(encoding))
    assert (area(scene), scene.shapes()[0].material.diffuse, scene.notes) == (0.5, (1, 0, 0, 1), ())


def test_a_comment_after_a_name_is_not_part_of_it(load):
    library = (
        "newmtl red # warm\nKd 1 0 0\nnewmtl Material #1\nKd 0 1 0\nnewmtl tone #00f\nKd 0 0 1\n"
    )
    (load.folder / "a.mtl").write_text(library)
    uses = "red # comment", "red#comment", "Material #1", "tone #00f # cold", "Material #2"
    text = "mtllib a.mtl # looks\nv 0 0 0\nv 1 0 0\nv 0 1 0\ng door # the left\n"
    scene = load("a.obj", text + "".join(f"usemtl {use}\nf 1 2 3\n" for use in uses))
    assert {shape.name: shape.material.diffuse[:3] for shape in scene["door"]} == {
        "red": (1, 0, 0),
        "Material #1": (0, 1, 0),
        "tone #00f": (0, 0, 1),
        "Material #2": (0.8, 0.8, 0.8),
    }
    assert scene.notes == ("The material 'Material #2' is not defined.",)


def test_polypaint_goes_to_the_vertices_before_it(load):
    triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
    scene = load(
        "a.obj",
        f"{triangle}o bare\nf 1 2 3\n{triangle}#MRGB 0000ff000000ff00\n#MRGB ff00ff00\no painted\nf 4 5 6\n",
    )
    assert scene["bare"].mesh.colors is None
    assert scene["painted"].mesh.colors.tolist() == [[0, 1, 0, 1]] * 3
    assert "does not fit" in load("a.obj", f"{triangle}#MRGB {'ff' * 16}\nf 1 2 3\n").notes[0]


@pytest.mark.parametrize(
    ("ending", "place"), [("f 1/0 2/0 3/0\nf 1 2 x\n", "line 5"), ("f -9 2 3\nl 1\n", "line 4")]
)
def test_an_error_names_the_first_line_that_is_wrong(load, ending, place):
    with pytest.raises(vw.LoadError, match=place):
        load("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n" + ending)
