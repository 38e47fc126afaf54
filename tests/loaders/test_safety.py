import gzip
import io
import socket
import struct
import subprocess
import sys
import zlib

import pytest
from PIL import Image


def wearing(name):
    return f"""<X3D><Scene><Shape><Appearance><ImageTexture url='"{name}"'/></Appearance><Box/></Shape></Scene></X3D>"""


def has_texture(scene):
    return scene.shapes()[0].material.texture is not None


def test_side_files_come_only_from_under_the_parent_folder_or_the_root(load, tmp_path):
    for folder in tmp_path, load.folder.parent:
        Image.new("RGB", (1, 1)).save(
            folder / f"{'secret' if folder == tmp_path else 'shared'}.png"
        )
    (load.folder / "link.png").symlink_to(tmp_path / "secret.png")
    assert has_texture(load("a.x3d", wearing("../Shared.png")))
    for name in (
        "../../secret.png",
        tmp_path / "secret.png",
        f"file://{tmp_path}/secret.png",
        "link.png",
    ):
        scene = load("a.x3d", wearing(name))
        assert not has_texture(scene)
        assert "not found" in scene.notes[0]
        assert has_texture(load("a.x3d", wearing(name), root=tmp_path))
    assert not has_texture(load("a.x3d", wearing("../shared.png"), root=load.folder))


def test_no_url_dtd_or_entity_is_fetched(load, tmp_path):
    (tmp_path / "secret.xml").write_text("<Shape><Sphere/></Shape>")
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}"
        doctype = (
            f'<!DOCTYPE X3D SYSTEM "{url}/a.dtd" [<!ENTITY e SYSTEM "{tmp_path}/secret.xml">]>'
        )
        body = wearing(f"{url}/a.png").replace(
            "</Scene>", f'&e;<Inline url="{url}/b.x3d"/></Scene>'
        )
        scene = load("a.x3d", doctype + body)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert len(scene.shapes()) == 1
    assert ["never fetched" in note for note in scene.notes] == [
        False,
        True,
        True,
    ]  # the entity first


def huge_png():
    file = io.BytesIO()
    Image.new("1", (1, 1)).save(file, "PNG")
    header = b"IHDR" + struct.pack(">II", 12_000, 12_000) + file.getvalue()[24:29]
    return (
        file.getvalue()[:12] + header + struct.pack(">I", zlib.crc32(header)) + file.getvalue()[33:]
    )


def doubling(first, step):
    return "#VRML V2.0 utf8\n" + first + "".join(step.format(i + 1, i) for i in range(40))


def doubling_collada():
    nodes = "".join(
        f'<node id="n{i + 1}"><instance_node url="#n{i}"/><instance_node url="#n{i}"/></node>'
        for i in range(40)
    )
    return f"""<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema"><library_nodes><node id="n0"/>{nodes}
        </library_nodes><library_visual_scenes><visual_scene id="s"><node><instance_node url="#n40"/></node>
        </visual_scene></library_visual_scenes></COLLADA>"""


LAUGHS = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(12))
BOMBS = {
    "zip.x3dz": (lambda: gzip.compress(b" " * (1 << 20)) * 2000, "unpacked bytes"),
    "zip.obj": (lambda: gzip.compress(b" " * (1 << 20)) * 2000, "unpacked bytes"),
    "deep.x3d": (
        lambda: f"<X3D><Scene>{'<Group>' * 900}{'</Group>' * 900}</Scene></X3D>",
        "nesting",
    ),
    "deep.wrl": (lambda: "#VRML V2.0 utf8\n" + "Group { children " * 9000, "nesting"),
    "use.wrl": (
        lambda: doubling("DEF n0 Group {}", "DEF n{0} Group {{ children [USE n{1} USE n{1}] }}"),
        "placements",
    ),
    "proto.wrl": (
        lambda: (
            doubling(
                "PROTO P0 [] { Group {} }",
                "PROTO P{0} [] {{ Group {{ children [P{1} {{}} P{1} {{}}] }} }}",
            )
            + "P40 {}"
        ),
        "nodes",
    ),
    "use.dae": (doubling_collada, "placements"),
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
    "texture.x3d": (lambda: wearing("huge.png"), "pixels"),
    "laughs.x3d": (
        lambda: (
            f'<!DOCTYPE X3D [<!ENTITY e0 "ha">{LAUGHS}]><X3D><Scene><Group DEF="&e12;"/></Scene></X3D>'
        ),
        "XML",
    ),
    "zeros.gltf": (lambda: '{"accessors": [{"count": 4000000000}]}', "generated vertices"),
}
CAPPED = """
import resource, sys
import vwnotebook as vw
resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
try:
    vw.load(sys.argv[1])
except vw.LoadError as error:
    print(error)
"""


@pytest.mark.parametrize("name", BOMBS)
def test_a_file_past_a_limit_is_refused_within_a_gigabyte(tmp_path, name):
    make, limit = BOMBS[name]
    content = make()
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    (tmp_path / "huge.png").write_bytes(huge_png())
    result = subprocess.run(
        [sys.executable, "-c", CAPPED, tmp_path / name], capture_output=True, text=True
    )
    assert (result.stderr, result.stdout.startswith(name)) == ("", True)
    assert limit in result.stdout


def test_loading_an_obj_imports_neither_jupyter_nor_trimesh():
    script = "import sys, vwnotebook as vw; vw.render(vw.load(vw.sample('car.obj'))); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "vwnotebook.loaders.obj.parser" in modules
    assert not {"IPython", "ipywidgets", "anywidget", "trimesh", "pythreejs"}.intersection(modules)
