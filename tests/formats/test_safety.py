"""The confinement of side files, and the limits on what a file may demand."""

import gzip
import io
import itertools
import json
import os
import socket
import struct
import subprocess
import sys
import zlib

import pytest
from formats import tds_files, writers
from PIL import Image

import vwnotebook as vw


def gltf_of(accessor, **header):
    accessors = [{"count": 3, "type": "VEC3", "componentType": 5126} | accessor]
    meshes = [{"primitives": [{"attributes": {"POSITION": 0}}]}]
    return json.dumps({"meshes": meshes, "accessors": accessors} | header)


def x3d_with_texture(name):
    return f"""<X3D><Scene><Shape><Appearance><ImageTexture url='"{name}"'/></Appearance><Box/></Shape></Scene></X3D>"""


def has_texture(scene):
    return scene.shapes()[0].material.texture is not None


def test_side_files_come_only_from_under_the_parent_folder_or_the_root(load, tmp_path):
    Image.new("RGB", (1, 1)).save(tmp_path / "secret.png")
    Image.new("RGB", (1, 1)).save(load.folder.parent / "shared.png")
    (load.folder / "link.png").symlink_to(tmp_path / "secret.png")
    assert has_texture(load("a.x3d", x3d_with_texture("../Shared.png")))
    for name in (
        "../../secret.png",
        tmp_path / "secret.png",
        f"file://{tmp_path}/secret.png",
        "link.png",
    ):
        scene = load("a.x3d", x3d_with_texture(name))
        assert not has_texture(scene)
        assert "not found" in scene.notes[0]
        assert has_texture(load("a.x3d", x3d_with_texture(name), root=tmp_path))
    assert not has_texture(load("a.x3d", x3d_with_texture("../shared.png"), root=load.folder))


@pytest.mark.parametrize("folder", ["me", "me/Downloads"])
def test_a_download_reaches_nothing_private_in_the_home_folder(tmp_path, monkeypatch, folder):
    home = tmp_path / "me"
    monkeypatch.setenv("HOME", str(home))
    private = [home / ".config/key.png", home / ".key.png", tmp_path / "other.png"]
    if folder != "me":
        private.append(home / "Pictures/me.png")
    model = tmp_path / folder / "a.x3d"
    for path in private:
        for parent in path.parent, model.parent:
            parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (1, 1)).save(path)
        for name in os.path.relpath(path, model.parent), path:
            model.write_text(x3d_with_texture(name))
            scene = vw.load(model)
            assert not has_texture(scene)
            assert "root=" in scene.notes[0]
            assert has_texture(vw.load(model, root=tmp_path))
            buffers = {"buffers": [{"uri": str(name)}], "bufferViews": [{"buffer": 0}]}
            gltf = model.with_suffix(".gltf")
            gltf.write_text(gltf_of({"bufferView": 0}, **buffers))
            with pytest.raises(vw.LoadError, match="root="):
                vw.load(gltf)


def test_hidden_files_count_only_in_the_models_own_folder(tmp_path):
    project = tmp_path / ".cache" / "home" / "project"
    model = project / "models" / "a.x3d"
    model.parent.mkdir(parents=True)
    (model.parent / "link.png").symlink_to("../.git/d.png")
    names = {
        "../textures/a.png": True,
        ".maps/b.png": True,
        "../.c.png": False,
        "../.git/d.png": False,
    }
    for name, allowed in (names | {"link.png": False}).items():
        (model.parent / name).parent.mkdir(exist_ok=True)
        Image.new("RGB", (1, 1)).save(model.parent / name)
        model.write_text(x3d_with_texture(name))
        assert has_texture(vw.load(model)) == allowed


def test_only_3ds_cuts_names_short(load):
    Image.new("RGB", (1, 1)).save(load.folder / "texture12.png")
    assert load("a.x3d", x3d_with_texture("texture1.png")).notes == (
        "The texture 'texture1.png' was not found.",
    )
    content = tds_files.EVERYTHING.replace(b"LONGWOOD", b"TEXTURE1")
    assert has_texture(load("a.3ds", content))
    Image.new("RGB", (1, 1)).save(load.folder / "texture13.png")
    assert "2 files have names that shorten to 'TEXTURE1.PNG'" in load("a.3ds", content).notes[0]


def test_a_name_in_an_old_code_page_finds_its_file(load):
    Image.new("RGB", (1, 1)).save(load.folder / "表紙.png")
    (load.folder / "a.mtl").write_bytes("newmtl m\nmap_Kd 表紙.png".encode("shift_jis"))
    assert has_texture(load("a.obj", "mtllib a.mtl\nusemtl m\nv 0 0 0\np 1"))


def test_no_url_dtd_or_entity_is_fetched(load, tmp_path):
    (tmp_path / "secret.xml").write_text("<Shape><Sphere/></Shape>")
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}"
        doctype = (
            f'<!DOCTYPE X3D SYSTEM "{url}/a.dtd" [<!ENTITY e SYSTEM "{tmp_path}/secret.xml">]>'
        )
        body = x3d_with_texture(f"{url}/a.png").replace(
            "</Scene>", f'&e;<Inline url="{url}/b.x3d"/></Scene>'
        )
        scene = load("a.x3d", doctype + body)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert len(scene.shapes()) == 1
    # The first note is about the entity.
    assert ["never fetched" in note for note in scene.notes] == [False, True, True]


def huge_png():
    file = io.BytesIO()
    Image.new("1", (1, 1)).save(file, "PNG")
    header = b"IHDR" + struct.pack(">II", 12_000, 12_000) + file.getvalue()[24:29]
    return (
        file.getvalue()[:12] + header + struct.pack(">I", zlib.crc32(header)) + file.getvalue()[33:]
    )


def doubling_vrml(first, step):
    return "#VRML V2.0 utf8\n" + first + "".join(step.format(i + 1, i) for i in range(40))


def doubling_collada():
    nodes = "".join(
        f'<node id="n{i + 1}"><instance_node url="#n{i}"/><instance_node url="#n{i}"/></node>'
        for i in range(40)
    )
    return f"""<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema"><library_nodes><node id="n0"/>{nodes}
        </library_nodes><library_visual_scenes><visual_scene id="s"><node><instance_node url="#n40"/></node>
        </visual_scene></library_visual_scenes></COLLADA>"""


def doubling_3dxml():
    levels = [1, *range(3, 33), 2]
    structure = "".join(f'<Reference3D id="{level}"/>' for level in levels[1:-1])
    structure += "".join(
        writers.instance(parent, child) * 2 for parent, child in itertools.pairwise(levels)
    )
    return writers.three_dxml(writers.CUBE, {"red": writers.SIDES}, structure)


def big_mesh(extra_fields=""):
    points = " ".join(f"{i} {i % 7} {i % 5}" for i in range(60_000))
    faces = " ".join(f"{i} {i + 1} {i + 2} -1" for i in range(0, 60_000, 3))
    return f"Shape {{ geometry IndexedFaceSet {{ {extra_fields} coord DEF C Coordinate {{ point [{points}] }} coordIndex [{faces}] }} }}"


def gzipped(start, piece, megabytes):
    return gzip.compress(start) + gzip.compress(piece * ((1 << 20) // len(piece))) * megabytes


NESTED_ENTITIES = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(12))
OVERSIZED_FILES = {
    "zip.x3dz": (lambda: gzip.compress(b" " * (1 << 20)) * 2000, "unpacked bytes"),
    "zip.obj": (lambda: gzip.compress(b" " * (1 << 20)) * 2000, "unpacked bytes"),
    "deep.x3d": (
        lambda: f"<X3D><Scene>{'<Group>' * 900}{'</Group>' * 900}</Scene></X3D>",
        "nesting",
    ),
    "deep.wrl": (lambda: "#VRML V2.0 utf8\n" + "Group { children " * 9000, "nesting"),
    "use.wrl": (
        lambda: doubling_vrml(
            "DEF n0 Group {}", "DEF n{0} Group {{ children [USE n{1} USE n{1}] }}"
        ),
        "placements",
    ),
    "proto.wrl": (
        lambda: (
            doubling_vrml(
                "PROTO P0 [] { Group {} }",
                "PROTO P{0} [] {{ Group {{ children [P{1} {{}} P{1} {{}}] }} }}",
            )
            + "P40 {}"
        ),
        "nodes",
    ),
    "use.dae": (doubling_collada, "placements"),
    "use.3dxml": (doubling_3dxml, "placements"),
    "groups.x3dz": (lambda: gzipped(b"<X3D><Scene>", b"<Group/>", 100), "XML tags"),
    "groups.dae": (lambda: gzipped(b"<COLLADA>", b"<node/>", 100), "XML tags"),
    "nodes.dae": (
        lambda: gzipped(b"<COLLADA>", b"<node/>", 20) + gzip.compress(b"</COLLADA>"),
        "300,000 nodes",
    ),
    "groups.wrz": (lambda: gzipped(b"#VRML V2.0 utf8\n", b"Group{} ", 100), "nodes"),
    "uses.wrz": (lambda: gzipped(b"#VRML V2.0 utf8\nDEF a Group{}", b" USE a", 100), "uses"),
    "solids.stl": (lambda: gzipped(b"", b"solid\nendsolid\n", 100), "solids"),
    "mesh.wrl": (
        lambda: (
            doubling_vrml(
                f"PROTO P0 [] {{ {big_mesh()} }}",
                "PROTO P{0} [] {{ Group {{ children [P{1} {{}} P{1} {{}}] }} }}",
            )
            + "P15 {}"
        ),
        "placed vertices",
    ),
    "creases.wrl": (
        lambda: (
            f"#VRML V2.0 utf8\nPROTO P [field SFFloat a 0] {{ {big_mesh('creaseAngle IS a')} }}"
            + "".join(f"P {{ a {i} }}" for i in range(9000))
        ),
        "more than once",
    ),
    "grid.wrl": (
        lambda: (
            "#VRML V2.0 utf8\nShape { geometry ElevationGrid { xDimension 90000 zDimension 90000 } }"
        ),
        "generated vertices",
    ),
    "sweep.x3d": (
        lambda: (
            f'<X3D><Scene><Shape><Extrusion spine="{"0 1 0 " * 9000}" crossSection="{"0 1 " * 9000}"/></Shape></Scene></X3D>'
        ),
        "generated vertices",
    ),
    "texture.x3d": (lambda: x3d_with_texture("huge.png"), "pixels"),
    "laughs.x3d": (
        lambda: (
            f'<!DOCTYPE X3D [<!ENTITY e0 "ha">{NESTED_ENTITIES}]><X3D><Scene><Group DEF="&e12;"/></Scene></X3D>'
        ),
        "XML",
    ),
    "zeros.gltf": (lambda: gltf_of({"count": 4_000_000_000}), "generated vertices"),
}
LOAD_WITH_LIMITS_SCRIPT = """
import resource, sys
import vwnotebook as vw
resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
try:
    vw.load(sys.argv[1])
except vw.LoadError as error:
    print(error)
"""


@pytest.mark.parametrize("name", OVERSIZED_FILES)
def test_a_file_past_a_limit_is_refused_within_a_gigabyte(tmp_path, name):
    make_content, limit = OVERSIZED_FILES[name]
    content = make_content()
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    (tmp_path / "huge.png").write_bytes(huge_png())
    result = subprocess.run(
        [sys.executable, "-c", LOAD_WITH_LIMITS_SCRIPT, tmp_path / name],
        capture_output=True,
        text=True,
    )
    assert result.stderr == ""
    assert result.stdout.startswith(name)
    assert limit in result.stdout


def test_what_is_used_again_is_not_built_again(load):
    scene = load("a.wrl", f"#VRML V2.0 utf8\nPROTO P [] {{ {big_mesh()} }}" + "P {} " * 3000)
    assert (len(scene), len({shape.mesh for shape in scene})) == (3000, 1)
    face = "Shape {{ geometry IndexedFaceSet {{ coord USE C coordIndex [{0} 59998 59999] }} }}"
    scene = load("a.wrl", f"#VRML V2.0 utf8\n{big_mesh()}" + "".join(map(face.format, range(3000))))
    assert scene.shapes()[-1].mesh.positions.tolist() == [
        [2999, 3, 4],
        [59998, 1, 3],
        [59999, 2, 4],
    ]


def test_loading_an_obj_imports_neither_jupyter_nor_trimesh():
    script = "import sys, vwnotebook as vw; vw.render(vw.load(vw.sample('car.obj'))); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "vwnotebook.formats.obj.parser" in modules
    assert not {"IPython", "ipywidgets", "anywidget", "trimesh", "pythreejs"}.intersection(modules)
    assert not {"lxml", "cmap", "lark", "pcpp"}.intersection(modules)
