"""What an output leaves out is the difference between a snapshot's features and its own."""

from typing import NamedTuple

import numpy as np
import pytest

import vwnotebook as vw
from vwnotebook.drawlist.capabilities import field_features
from vwnotebook.drawlist.features import used_features
from vwnotebook.drawlist.snapshot import SceneSnapshot
from vwnotebook.fields import values
from vwnotebook.fields.field import Field
from vwnotebook.scene.graph.drawable import Drawable

SUFFIXES = "glb", "x3d", "obj", "ply", "stl"
OUTPUTS = *SUFFIXES, "pythreejs", "textbook stages"
IMAGE = np.eye(2)


@pytest.fixture
def notes_of(tmp_path):
    """Return a function that gives all that an output says about a scene, as one text."""

    def notes(output, scene):
        if output == "pythreejs":
            renderer = vw.to_pythreejs(scene)
            renderer.close()
            return ", ".join(renderer.left_out)
        if output == "textbook stages":
            return " ".join(vw.pipeline.draw(scene, size=(4, 4)).notes)
        return " ".join(vw.save(scene, tmp_path / f"model.{output}"))

    return notes


def feature_names(*nodes, **settings):
    snapshot = SceneSnapshot.of(vw.Scene(*nodes, **settings))
    return {path[-1] for path in used_features(snapshot)}


def with_new_field(base, module):
    """Return a subclass with a field `glow`, as if it were declared in a module."""
    namespace = {"glow": Field(0, values.finite, "A new field."), "__module__": module}
    return type(f"Glowing{base.__name__}", (base,), namespace)


def scene_with_new_field(base, module, glow):
    cls = with_new_field(base, module)
    if base is vw.Scene:
        return cls(vw.Shape(vw.Box()), glow=glow)
    if base is vw.Shape:
        return vw.Scene(cls(vw.Box(), glow=glow))
    if base is vw.Mesh:
        return vw.Scene(vw.Shape(cls(np.eye(3), [(0, 1, 2)], glow=glow)))
    if base is vw.Material:
        return vw.Scene(vw.Shape(vw.Box(), cls(glow=glow)))
    if base is vw.Texture:
        return vw.Scene(vw.Shape(vw.Box(), vw.Material(texture=cls(IMAGE, glow=glow))))
    return vw.Scene(vw.Shape(vw.Box()), cls(glow=glow))


@pytest.mark.parametrize("output", OUTPUTS)
@pytest.mark.parametrize("base", [vw.Scene, vw.Group, vw.Shape, vw.Mesh, vw.Material, vw.Texture])
def test_a_new_field_gets_a_note_once_it_is_off_its_default(notes_of, output, base):
    assert "glow" not in notes_of(output, scene_with_new_field(base, base.__module__, glow=0))
    notes = notes_of(output, scene_with_new_field(base, base.__module__, glow=1))
    if output == "stl" and base in (vw.Material, vw.Texture):
        assert "Left out: names, materials" in notes
    else:
        assert f"Glowing{base.__name__}.glow" in notes


@pytest.mark.parametrize("output", OUTPUTS)
def test_a_field_of_a_users_own_subclass_gets_no_note(notes_of, output):
    assert "glow" not in notes_of(output, scene_with_new_field(vw.Shape, "__main__", glow=1))


@pytest.mark.parametrize("output", OUTPUTS)
def test_a_new_kind_of_drawable_gets_a_note(notes_of, output):
    class DrawableWithVoxels(NamedTuple):
        is_shape: bool = False
        voxels: object = None

        def __getattr__(self, name):
            return getattr(Drawable(), name)

    class Voxels(vw.Group):
        def drawable(self):
            return DrawableWithVoxels(voxels=np.ones((5, 3)))

    assert "Drawable.voxels" in notes_of(output, vw.Scene(Voxels()))


@pytest.mark.parametrize("output", ["obj", "ply", "stl"])
def test_the_parts_of_a_feature_that_is_left_out_get_no_notes_of_their_own(notes_of, output):
    back_material = vw.Material(alpha_mode="mask", texture=vw.Texture(IMAGE, filter="nearest"))
    shape = vw.Shape(vw.Box(), back_material=back_material)
    notes = notes_of(output, vw.Scene(shape, vw.Light(shadows=True), vw.Label("A", size=30)))
    assert all(
        f"Left out: {feature}." in notes for feature in ("lights", "labels", "Shape.back_material")
    )
    assert not any(name in notes for name in ("Light.", "Label.", "alpha_mode", "Texture."))


@pytest.mark.parametrize("output", OUTPUTS)
@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_loaded_model_gets_no_note_about_fields_that_its_reader_set(
    notes_of, tmp_path, output, suffix
):
    vw.save(vw.Shape(vw.Box(), "red"), tmp_path / f"box.{suffix}")
    notes = notes_of(output, vw.load(tmp_path / f"box.{suffix}"))
    unimportant = "vertex_ambient", "texture_mode", "Mesh.", "Node.", "Scene.files", "Scene.notes"
    assert not any(name in notes for name in unimportant)


@pytest.mark.parametrize("output", ["pythreejs", "textbook stages"])
def test_an_ordinary_scene_is_drawn_with_no_note(notes_of, output):
    textured = vw.Shape(vw.Box(), vw.Material(texture=IMAGE, specular="white", shininess=9))
    scene = vw.Scene(textured.translate(1, 0, 0), vw.Light(), vw.Camera(fovy=20), ambient="gray")
    assert notes_of(output, scene.add(vw.Arrows(np.eye(3), np.eye(3)))) == ""


def test_the_mirror_and_the_plain_stages_name_what_they_cannot_draw(notes_of):
    glass = vw.Shape(vw.Box(), vw.Material(opacity=0.5, normal_map=IMAGE), edges=True)
    scene = vw.Scene(glass, vw.Light(shadows=True), vw.Light(on=False, radius=1), fog=9)
    assert notes_of("pythreejs", scene) == "fog, shadows, maps other than a plain colour texture"
    assert notes_of("textbook stages", scene) == (
        "The textbook stages leave out: Scene.fog, Shape.edges, Light.shadows, transparency, "
        "normal maps."
    )


def test_a_field_is_no_feature_while_it_makes_no_difference():
    material = vw.Material(vertex_ambient=0, normal_scale=2, normal_map=IMAGE)
    without_uvs = vw.Mesh(np.eye(3), [(0, 1, 2)])
    with_colors_and_uvs = vw.Mesh(np.eye(3), [(0, 1, 2)], colors=np.eye(3), uvs=np.eye(3)[:, :2])
    dependent = {"Material.vertex_ambient", "Material.normal_scale", "normal maps"}
    assert not dependent & feature_names(vw.Shape(without_uvs, material))
    assert dependent <= feature_names(vw.Shape(with_colors_and_uvs, material))


def test_hidden_nodes_and_the_settings_of_inner_scenes_add_no_fields():
    names = feature_names(vw.Shape(vw.Box(), edges=True, visible=False), vw.Scene(fog=3))
    assert names == {"hidden nodes", "Node.name"}


def test_a_declaration_refuses_a_field_that_does_not_exist():
    assert field_features(vw.Copies, "edges scales") == {"Shape.edges", "Copies.scales"}
    with pytest.raises(ValueError, match="no field 'edge'"):
        field_features(vw.Shape, "edge")
