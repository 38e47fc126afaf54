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
    ("owner", "name", "value"),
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
def test_a_bad_value_is_refused_by_name_and_changes_nothing(owner, name, value):
    before = getattr(owner, name)
    with pytest.raises(traitlets.TraitError, match=name):
        setattr(owner, name, value)
    assert getattr(owner, name) is before


def test_misspelt_names_and_assigned_methods_are_refused():
    with pytest.raises(TypeError, match="did you mean 'diffuse'"):
        vw.Material(difuse="red")
    with pytest.raises(AttributeError, match="did you mean 'fovy'"):
        vw.Camera().fov = 30
    with pytest.raises(AttributeError, match="scale is a method"):
        vw.Node().scale = 2


def test_arrays_are_copied_in_and_read_only():
    source = np.eye(3, dtype=np.float32)
    mesh = vw.Mesh(source, [(0, 1, 2)])
    node = vw.Node().translate(1, 0, 0)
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


def test_observers_are_notified_of_derived_fields_that_change():
    node = vw.Node()
    changed_names = []
    node.observe(lambda change: changed_names.append(change.name))
    node.translate(1, 0, 0)
    assert sorted(changed_names) == ["local_matrix", "translation"]


def test_fields_link_to_widgets_and_to_each_other():
    camera = vw.Camera()
    slider = ipywidgets.FloatSlider()
    source, target = vw.Node(), vw.Node()
    ipywidgets.link((camera, "azimuth"), (slider, "value"))
    ipywidgets.link((source, "local_matrix"), (target, "local_matrix"))
    slider.value = 90
    assert camera.eye == pytest.approx((5, 0, 0))
    camera.eye = (1, 0, 1)
    assert slider.value == pytest.approx(45)
    target.translate(0, 2, 0)
    assert source.translation + (1, 0, 0) == pytest.approx((1, 2, 0))  # noqa: RUF005


def test_a_texture_is_shared_until_it_is_drawn_on():
    first = vw.Material(texture=Image.new("RGB", (2, 2), "red"))
    assert vw.Material(texture=first.texture).texture is first.texture
    assert first.texture.texels[0, 0, 0] == 255
    first.texture.paste("blue", (0, 0, 2, 2))
    assert vw.Material(texture=first.texture).texture.texels[0, 0].tolist() == [0, 0, 255, 255]


def test_uniforms_are_checked_and_observable():
    shader = vw.Shader("", uniforms={"tint": "red"})
    notifications = []
    shader.observe(notifications.append, "uniforms")
    shader.uniforms["size"] = 2
    assert (dict(shader.uniforms), len(notifications)) == ({"tint": (1, 0, 0), "size": 2.0}, 1)
    for name, value in ("a b", 1), ("size", range(5000)):
        with pytest.raises(ValueError, match=name):
            shader.uniforms[name] = value


def test_a_copied_shader_has_uniforms_of_its_own():
    shader = vw.shaders.toon(3)
    clone = copy.copy(shader)
    clone.uniforms["bands"] = 5
    assert shader.uniforms["bands"] == 3
    view = vw.Viewer(vw.Scene(vw.Shape(vw.Box(), shader=shader), vw.Shape(vw.Box(), shader=clone)))
    assert len({state["id"] for state in view.get_state()["_shaders"]}) == 2


@pytest.mark.parametrize(
    ("cls", "entry"),
    [
        (vw.Camera, "fovy : float in (0, 180), default 45\n    The vertical field of view"),
        (vw.Camera, "projection : {'perspective', 'orthographic'}, default 'perspective'\n"),
        (vw.Camera, "near : float or None, default None\n"),
        (vw.Light, "attenuation : 3 floats >= 0, not all zero, default (1, 0, 0)\n"),
        (vw.PhysicalMaterial, "base_color : colour, default 'white'\n"),
        (vw.Shape, "geometry : required\n"),
        (vw.Shape, "line_width : float in [0.1, 128], default 1\n"),
        (vw.Polyline, "line_width : float in [0.1, 128], default 2\n"),
        (vw.Node, "local_matrix : 4x4 array, default the identity\n"),
    ],
)
def test_a_docstring_lists_each_field_with_its_range_and_default(cls, entry):
    assert entry in cls.__doc__
