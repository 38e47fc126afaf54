import copy

import ipywidgets
import numpy as np
import pytest
import traitlets
from PIL import Image

import vwnotebook as vw


@pytest.mark.parametrize("value", ["red", "#f00", "#ff0000ff", (1, 0, 0), np.array([1, 0, 0, 1])])
def test_colours_read_back_as_rgba(value):
    assert vw.Material(diffuse=value).diffuse == (1, 0, 0, 1)


@pytest.mark.parametrize(
    ("thing", "name", "value"),
    [
        (vw.Material(), "diffuse", (255, 0, 0)),
        (vw.Material(), "diffuse", "reddish"),
        (vw.Material(), "shininess", -1),
        (vw.Material(), "texture", "no such file.png"),
        (vw.Light(), "position", (0, 0, 0, 0)),
        (vw.Light(), "attenuation", (0, 0, 0)),
        (vw.Light(), "on", "yes"),
        (vw.Camera(), "fovy", 180),
        (vw.Camera(), "eye", (0, np.nan, 0)),
        (vw.Camera(), "eye", (0, 0, 0)),
        (vw.Camera(far=5), "near", 6),
        (vw.Camera(), "viewport", (0.5, 0, 1, 1)),
        (vw.Node(), "local_matrix", vw.transforms.translation(1, 2, 3).T),
        (vw.Shape(vw.Box()), "draw_mode", "wire"),
        (vw.Shape(vw.Box()), "geometry", None),
        (vw.Sphere(), "slices", 2.5),
        (vw.Mesh(np.eye(3)), "triangles", [(0, 1, 3)]),
        (vw.Mesh(np.eye(3)), "triangles", [(0.0, 1.0, 1.5)]),
        (vw.Mesh(np.eye(3)), "colors", [(1, 0, 0)]),
    ],
)
def test_a_bad_value_is_refused_by_name_and_changes_nothing(thing, name, value):
    before = getattr(thing, name)
    with pytest.raises(traitlets.TraitError, match=name):
        setattr(thing, name, value)
    assert getattr(thing, name) is before


def test_misspelt_names_and_assigned_methods_are_refused():
    with pytest.raises(TypeError, match="did you mean 'diffuse'"):
        vw.Material(difuse="red")
    with pytest.raises(AttributeError, match="did you mean 'fovy'"):
        vw.Camera().fov = 30
    with pytest.raises(AttributeError, match="scale is a method"):
        vw.Node().scale = 2


def test_arrays_are_copied_in_and_read_only():
    source = np.eye(3, dtype=np.float32)
    mesh, node = vw.Mesh(source, [(0, 1, 2)]), vw.Node().translate(1, 0, 0)
    source[0, 0] = 5
    assert mesh.positions[0, 0] == 1
    for array in mesh.positions, mesh.triangles, node.local_matrix, node.world_matrix:
        with pytest.raises(ValueError, match="read-only"):
            array[0, 0] = 2


def test_update_changes_several_arrays_at_once():
    mesh = vw.Mesh(np.eye(3), [(0, 1, 2)], colors=["red", "lime", "blue"])
    mesh.update(positions=np.zeros((2, 3)), triangles=None, lines=[(0, 1)], colors=None)
    assert (mesh.triangles.shape, mesh.lines.shape, mesh.points.shape) == ((0, 3), (1, 2), (0,))


def test_a_primitives_mesh_says_how_to_edit_it():
    with pytest.raises(ValueError, match=r"mesh\.copy"):
        vw.Box().mesh.colors = None


def test_observers_hear_of_derived_fields_that_change():
    node, heard = vw.Node(), []
    node.observe(lambda change: heard.append(change.name))
    node.translate(1, 0, 0)
    assert sorted(heard) == ["local_matrix", "translation"]


def test_fields_link_to_widgets_and_to_each_other():
    camera, slider, a, b = vw.Camera(), ipywidgets.FloatSlider(), vw.Node(), vw.Node()
    ipywidgets.link((camera, "azimuth"), (slider, "value"))
    ipywidgets.link((a, "local_matrix"), (b, "local_matrix"))
    slider.value = 90
    assert camera.eye == pytest.approx((5, 0, 0))
    camera.eye = (1, 0, 1)
    assert slider.value == pytest.approx(45)
    b.translate(0, 2, 0)
    assert a.translation + (1, 0, 0) == pytest.approx((1, 2, 0))  # noqa: RUF005


def test_a_texture_is_shared_until_it_is_drawn_on():
    first = vw.Material(texture=Image.new("RGB", (2, 2), "red"))
    assert vw.Material(texture=first.texture).texture is first.texture
    assert first.texture.texels[0, 0, 0] == 255
    first.texture.paste("blue", (0, 0, 2, 2))
    assert vw.Material(texture=first.texture).texture.texels[0, 0].tolist() == [0, 0, 255, 255]


def test_uniforms_are_checked_and_observable():
    shader, heard = vw.Shader("", uniforms={"tint": "red"}), []
    shader.observe(heard.append, "uniforms")
    shader.uniforms["size"] = 2
    assert (dict(shader.uniforms), len(heard)) == ({"tint": (1, 0, 0), "size": 2.0}, 1)
    for name, value in ("a b", 1), ("size", range(5000)):
        with pytest.raises(ValueError, match=name):
            shader.uniforms[name] = value


def test_a_copied_shader_has_uniforms_of_its_own():
    shader = vw.shaders.toon(3)
    twin = copy.copy(shader)
    twin.uniforms["bands"] = 5
    assert shader.uniforms["bands"] == 3
    view = vw.Viewer(vw.Scene(*(vw.Shape(vw.Box(), shader=s) for s in (shader, twin))))
    assert len({state["id"] for state in view.get_state()["_shaders"]}) == 2
