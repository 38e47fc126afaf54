"""Written files never replace the user's own files, and hold only what is visible."""

import base64
import copy
import gc
import io
import os
import re
import resource
import signal
import zlib
from contextlib import contextmanager

import numpy as np
import pytest
from formats import tds_files as tds
from formats import writers
from PIL import ExifTags, Image, PngImagePlugin

import vwnotebook as vw
from vwnotebook.cli import main
from vwnotebook.scene.materials.material import textures_of

TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl m\nf 1/1 2/1 3/1\n"
MODELS_THAT_NAME_IMAGES = {
    "a.obj": f"mtllib a.mtl\n{TRIANGLE}",
    "a.3ds": tds.file([tds.chunk(0xAFFF, tds.chunk(0xA230, tds.chunk(0xA300, "MAP.PNG")))]),
    "a.x3d": "<X3D><Scene><Background frontUrl='\"map.png\"'/></Scene></X3D>",
    "a.gltf": '{"asset": {"version": "2.0"}, "images": [{"uri": "map.png"}]}',
    "a.dae": writers.dae(
        writers.CUBE,
        {"red": writers.SIDES},
        "<library_images><image><init_from>map.png</init_from></image></library_images>",
    ),
}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "map.png", "car.png", "car.gif":
        Image.new("RGB", (2, 2), "red").save(name)
    (tmp_path / "a.mtl").write_text(
        "newmtl m\nmap_Kd car.png\nnewmtl unused\nbump -bm 2 map.png\nmap_d car.gif"
    )
    (tmp_path / "lab1.ipynb").write_text("{}")
    for name, content in MODELS_THAT_NAME_IMAGES.items():
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return tmp_path


@pytest.mark.parametrize(
    "command",
    [
        "render a.obj -o car.png",
        "render a.obj -o link.png",
        "render inner/a.obj -o car.png --root inner",
        "view a.obj -o a.obj",
        "view a.obj -o lab1.ipynb",
        "view a.obj -o link.html",
        *(f"render {name} -o map.png" for name in MODELS_THAT_NAME_IMAGES),
    ],
)
def test_a_command_does_not_overwrite_inputs_or_files_of_other_kinds(folder, command, capsys):
    os.link("car.png", "link.png")
    (folder / "link.html").symlink_to("lab1.ipynb")
    (folder / "inner").mkdir()
    (folder / "inner/a.obj").write_text(MODELS_THAT_NAME_IMAGES["a.obj"])
    (folder / "inner/a.mtl").write_text("newmtl m\nmap_Kd ../car.png")
    before = contents(folder)
    assert main(command.split()) == 1
    assert re.search("own files|must end in", capsys.readouterr().err)
    assert contents(folder) == before


def test_a_view_does_not_overwrite_inputs_or_files_of_other_kinds(folder):
    before = contents(folder)
    model = vw.load("a.obj")
    with pytest.raises(ValueError, match=r"must end in \.html"):
        vw.show(model).to_html("lab1.ipynb")
    for source in (
        model,
        model.shapes()[0],
        vw.Group(model),
        vw.Shape(vw.Box(), vw.Material(texture="car.gif")),
    ):
        with pytest.raises(ValueError, match="own files"):
            vw.show(source).record("car.gif")
    assert contents(folder) == before


MODEL_PARTS = {
    "mesh": lambda shape: shape.mesh,
    "geometry": lambda shape: shape.geometry,
    "copied mesh": lambda shape: shape.mesh.copy().update(crease_angle=10),
    "positions": lambda shape: shape.mesh.positions,
    "some positions": lambda shape: shape.mesh.positions[::2],
    "shape": lambda shape: shape,
    "copied shape": lambda shape: shape.copy(),
    "deep copy": copy.deepcopy,
    "new shape": lambda shape: vw.Group(vw.Shape(shape.mesh, "red")),
    "merged copies": lambda shape: vw.Copies(shape.mesh, np.eye(3)).merged(),
    "material": lambda shape: vw.Shape(vw.Cone(), shape.material.copy()),
    "image": lambda shape: vw.Shape(vw.Cone(), vw.Material(texture=image_of(shape))),
}


def image_of(shape):
    return textures_of(shape.material)["color"].image


@pytest.mark.parametrize("suffix", ["obj", "glb", "x3d", "ply"])
@pytest.mark.parametrize("part", MODEL_PARTS)
def test_no_part_of_a_model_replaces_it_even_after_the_scene_is_gone(folder, part, suffix):
    name = f"box.{suffix}"
    vw.save(vw.Shape(vw.Box(), vw.Material(texture="car.png")), name)
    source = MODEL_PARTS[part](vw.load(name).shapes()[0])
    gc.collect()
    before = contents(folder)
    with pytest.raises(ValueError, match="own files"):
        vw.save(source, name)
    assert contents(folder) == before


def test_a_loaded_primitive_keeps_its_file_and_an_equal_one_does_not(folder):
    (folder / "box.x3d").write_text("<X3D><Scene><Shape><Box/></Shape></Scene></X3D>")
    mesh = vw.load("box.x3d").shapes()[0].mesh
    with pytest.raises(ValueError, match="own files"):
        vw.save(mesh, "box.x3d")
    vw.save(vw.Box().mesh, "box.x3d")
    assert "IndexedFaceSet" in (folder / "box.x3d").read_text()


def test_a_recording_does_not_overwrite_the_images_of_a_model_or_shader(folder):
    shader = vw.Shader("void main() { fragColor = texture(a, vUv); }")
    shader.uniforms["a"] = vw.Texture("car.gif")
    for source in vw.load("a.obj").shapes()[0].mesh, vw.Shape(vw.Box(), shader=shader):
        with pytest.raises(ValueError, match="own files"):
            vw.show(source).record("car.gif")


@contextmanager
def disk_with_room_for(size):
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def test_a_failed_write_leaves_the_old_file_or_none(folder, capsys):
    view = vw.show("a.obj")
    view.to_html("page.html").chmod(0o640)
    view.record("turn.gif", 0.2)
    assert main(["render", "a.obj", "-o", "out.png"]) == 0
    before = contents(folder)
    with disk_with_room_for(500):
        for write in lambda: view.to_html("page.html"), lambda: view.record("turn.gif", 0.3):
            with pytest.raises(OSError, match="too large"):
                write()
        assert main(["render", "a.obj", "-o", "out.png"]) == main(["labs", "course"]) == 1
    assert contents(folder) == before
    assert all(vw.labs.write_labs("course").values())
    assert view.to_html("page.html").stat().st_mode & 0o777 == 0o640


def test_a_page_that_cannot_hold_its_model_is_an_error(folder, monkeypatch, capsys):
    monkeypatch.setattr("vwnotebook.view.page.builder.MAX_BYTES", 10)
    assert main(["view", "a.obj", "-o", "page.html"]) == 1
    assert "MB" in capsys.readouterr().err
    assert not (folder / "page.html").exists()


def page_data(page):
    encoded = re.search(r'renderOffline\("(.*?)"', page.read_text())[1]
    return zlib.decompress(base64.b64decode(encoded))


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("JPEG", {}),
        ("JPEG", {"progressive": True, "restart_marker_blocks": 1}),
        ("PNG", {}),
        ("WEBP", {}),
    ],
)
def test_a_page_has_a_textures_pixels_and_none_of_its_metadata(folder, kind, options):
    exif = Image.Exif()
    exif[ExifTags.Base.ImageDescription] = "secret place"
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", "secret name")
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 256, (40, 40, 3), np.uint8))
    extras = {
        "exif": exif,
        "comment": "secret remark",
        "xmp": b"secret xmp",
        "icc_profile": b"secret profile",
    }
    file = io.BytesIO()
    noise.save(file, kind, pnginfo=text, **extras, **options)
    (folder / "car.png").write_bytes(file.getvalue() + b"secret trailer")
    data = page_data(vw.show("a.obj").to_html("page.html"))
    assert b"secret" not in data
    assert b"iCCP" not in data
    png_or_jpeg_start = re.search(rb"\x89PNG|\xff\xd8\xff", data).start()
    embedded = Image.open(io.BytesIO(data[png_or_jpeg_start:]))
    assert (np.asarray(embedded)[..., :3] == np.asarray(Image.open(file))).all()


def test_a_page_has_nothing_hidden_or_removed(folder):
    def shape_containing(x):
        shader = vw.Shader(f"void main() {{ fragColor = vec4({x}); }}")
        return vw.Shape(vw.Mesh([(x, 0, 0), (0, 1, 0), (0, 0, 1)], [(0, 1, 2)]), shader=shader)

    shown, hidden, removed = map(shape_containing, (111.5, 222.5, 333.5))
    scene = vw.Scene(shown, vw.Group(hidden, visible=False), removed)
    view = vw.show(scene)
    scene.remove(removed)
    data = page_data(view.to_html("page.html"))
    for x in 111.5, 222.5, 333.5:
        is_shown = x == 111.5
        assert (np.float32(x).tobytes() in data) == is_shown
        assert (str(x).encode() in data) == is_shown


@pytest.mark.parametrize("absence", ["hidden", "in a hidden group", "removed"])
def test_a_page_has_no_track_of_what_it_does_not_show(folder, absence):
    mesh = vw.Mesh([(222.5, 0, 0), (0, 1, 0), (0, 0, 1)], [(0, 1, 2)])
    shape = vw.Shape(mesh, name="secret shape")
    shown = vw.Shape(vw.Box())
    tracks = [
        vw.Track(mesh, "positions", [0, 1], [mesh.positions, mesh.positions * (1, 2, 1)]),
        vw.Track(shape, "translation", [0, 1], [(0, 0, 0), (333.5, 0, 0)]),
        vw.Track(shape, "rotation", [0, 1], [(0, 0, 0), (0, 360, 0)]),
        vw.Track(shape, "casts_shadow", [0, 1], [True, False]),
        vw.Track(shape.material, "shininess", [0, 1], [0, 77.25]),
    ]
    slide = vw.Track(shown, "translation", [0, 1], [(0, 0, 0), (111.5, 0, 0)])
    group = vw.Group(shape)
    scene = vw.Scene(shown, group)
    scene.animations = [vw.Animation(slide, *tracks), vw.Animation(*tracks, name="secret clip")]
    if absence == "removed":
        scene.remove(group)
    elif absence == "hidden":
        shape.visible = False
    else:
        group.visible = False
    data = page_data(vw.show(scene).to_html("page.html"))
    for x in 111.5, 222.5, 333.5, 77.25:
        assert (np.float32(x).tobytes() in data) == (x == 111.5)
    assert b"secret" not in data


def test_a_page_of_a_hidden_scene_is_empty(folder):
    scene = vw.Scene(vw.Shape(vw.Mesh([(222.5, 0, 0), (0, 1, 0), (0, 0, 1)], [(0, 1, 2)])))
    view = vw.View(scene.update(visible=False), vw.Camera())
    assert np.float32(222.5).tobytes() not in page_data(view.to_html("page.html"))


def test_a_page_has_no_texture_that_is_not_drawn(folder):
    covered = vw.Shape(vw.Box(), vw.Material(texture="car.png"), scalars=np.arange(24))
    back = vw.Material(texture="map.png")
    culled = vw.Shape(vw.Box(), back_material=back, cull_back_faces=True)
    data = page_data(vw.show(covered, culled).to_html("page.html"))
    assert image_of(covered).encoded not in data
    assert image_of(covered).encoded in page_data(
        vw.show(covered, scalars=None).to_html("page.html")
    )


def test_a_page_does_not_say_where_a_missing_texture_was(folder):
    (folder / "a.mtl").write_text("newmtl m\nmap_Kd C:\\Users\\secret\\wood.png")
    data = page_data(vw.show("a.obj").to_html("page.html"))
    assert b"wood.png" in data
    assert b"secret" not in data
