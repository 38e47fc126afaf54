"""An Explorer takes a model's side files in later uploads."""

import io
import itertools

import pytest
from PIL import Image

import vwnotebook as vw
from vwnotebook.widgets.tools.upload import UploadButton

OBJ = b"mtllib a.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n"
MTL = b"newmtl a\nmap_Kd a.png\n"
_batches = itertools.count()


def png():
    file = io.BytesIO()
    Image.new("RGB", (2, 2), "red").save(file, "png")
    return file.getvalue()


@pytest.fixture
def explorer():
    explorer = vw.Explorer(vw.Box())
    yield explorer
    explorer.close()


def widgets_in(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from widgets_in(child)


def upload(explorer, files):
    """Send files as a browser does, and return the error that is then shown."""
    button = next(widget for widget in widgets_in(explorer) if isinstance(widget, UploadButton))
    event = {"batch": next(_batches), "serial": 0}
    for name, data in files.items():
        button._on_event(
            event | {"type": "piece", "name": name, "size": len(data), "at": 0}, [data]
        )
    button._on_event(event | {"type": "end"}, [])
    return explorer._alert.value


def test_a_broken_texture_replaces_neither_the_scene_nor_the_good_one(explorer):
    assert not upload(explorer, {"a.obj": OBJ, "a.mtl": MTL, "a.png": png()})
    scene = explorer.scene
    assert "a.png: it is not an image" in upload(explorer, {"a.png": b"no"})
    assert explorer.scene is scene
    assert not upload(explorer, {"a.mtl": MTL})
    assert explorer.scene.shapes()[0].material.texture is not None


def test_a_refused_side_file_does_not_stay_beside_the_model(explorer):
    upload(explorer, {"a.obj": OBJ, "a.mtl": MTL})
    assert "a.png: it is not an image" in upload(explorer, {"a.png": b"no"})
    assert sorted(path.name for path in explorer._current_file.parent.iterdir()) == [
        "a.mtl",
        "a.obj",
    ]


def test_a_texture_may_come_before_the_material_that_names_it(explorer):
    upload(explorer, {"a.obj": OBJ})
    assert "a.png" in upload(explorer, {"a.png": png()})
    assert not upload(explorer, {"a.mtl": MTL})
    assert explorer.scene.shapes()[0].material.texture is not None


def test_a_model_that_needs_a_side_file_shows_once_that_comes(explorer):
    gltf = b"""{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 0}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 1, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 12}],
        "buffers": [{"uri": "b.bin", "byteLength": 12}]}"""
    scene = explorer.scene
    assert "b.bin" in upload(explorer, {"b.gltf": gltf})
    assert "notes.docx" in upload(explorer, {"notes.docx": b"no"})
    assert explorer.scene is scene
    assert not upload(explorer, {"b.bin": bytes(12)})
    assert len(explorer.scene.shapes()[0].mesh.positions) == 1
