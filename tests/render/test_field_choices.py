"""Whatever a field lists as a choice, and every colour map's name, is drawn."""

import cmap
import numpy as np
import pytest
from measures import color_at

import vwnotebook as vw
from vwnotebook.fields import values
from vwnotebook.fields.field import fields_of

pytestmark = pytest.mark.usefixtures("plain_look")

PIXEL_CENTRES = (4 * np.arange(64) + 2.5) / 256  # Each is in the middle of one of a map's colours.


def draw_ramp(colormap, **fields):
    """Return the 64 colours of an unlit strip whose values run from 0 to 1."""
    strip = vw.Mesh([(-64, -9), (64, -9), (64, 9), (-64, 9)], [(0, 1, 2, 3)])
    shape = vw.Shape(
        strip, vw.Material(lit=False), scalars=[0, 1, 1, 0], colormap=colormap, **fields
    )
    camera = vw.Camera((0.25, 0, 1), (0.25, 0, 0), fovy=90, projection="orthographic")
    return vw.render(shape, camera, (64, 1)).color[0, :, :3]


def test_every_name_of_matplotlibs_draws_its_map(caplog):
    matplotlib = pytest.importorskip("matplotlib")
    for name, colormap in matplotlib.colormaps.items():
        expected = 255 * colormap(PIXEL_CENTRES)[:, :3]
        tolerance = 60 if name.startswith("gist_stern") else 3  # cmap's copy has another blue.
        assert np.abs(draw_ramp(name) - expected).max() <= tolerance, name
    assert not caplog.records


@pytest.mark.parametrize("step", [23, pytest.param(1, marks=pytest.mark.slow)])
def test_every_name_that_cmap_knows_is_drawn(step, caplog):
    for name in sorted(cmap.Catalog())[::step]:
        colors = draw_ramp(name)
        assert not caplog.records, name
        expected = 255 * cmap.Colormap(name)(PIXEL_CENTRES)
        is_opaque = expected[:, 3] == 255
        assert np.abs(colors - expected[:, :3])[is_opaque].max(initial=0) <= 1, name
        caplog.clear()  # cmap warns of a short name that several collections have


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(ValueError, match="did you mean 'coolwarm'"):
        draw_ramp("coolworm")


def examples_by_class():
    corners = [(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)]
    mesh = vw.Mesh(corners, [(0, 2, 1), (0, 1, 3), (0, 3, 2), (1, 2, 3)], colors=corners)
    texture = vw.Texture(np.eye(4))
    materials = vw.Material(texture=texture), vw.PhysicalMaterial(base_color_map=np.eye(4))
    with_scalars = vw.Shape(mesh, scalars=range(4))
    text = vw.Text("a")
    nodes = [with_scalars, vw.Shape(text)]
    nodes += [vw.Shape(vw.Sphere(0.5, slices=8), material) for material in materials]
    nodes += [vw.Light(), vw.Label("a"), vw.Camera(), vw.helpers.BoundingBox(with_scalars)]
    track = vw.Track(with_scalars, "translation", [0, 1], [(0, 0, 0), (1, 0, 0)])
    scene = vw.Scene(*nodes, animations=[vw.Animation(track)])
    examples = *nodes[::-1], scene, mesh, text, texture, track, *materials
    return {type(example): example for example in examples}


def choices_of(cls):
    for name, field in fields_of(cls).items():
        convert = getattr(field.convert, "convert", field.convert)
        if isinstance(convert, values.Choice):
            yield from ((cls, name, option) for option in convert.options)


CHOICES = [choice for cls in examples_by_class() for choice in choices_of(cls)]


@pytest.mark.parametrize(("cls", "name", "option"), CHOICES)
def test_every_listed_choice_is_drawn(cls, name, option):
    examples = examples_by_class()
    view = vw.View(examples[vw.Scene], size=(40, 30))
    if option == "cell":
        examples[cls].mesh.tetrahedra = [(0, 1, 2, 3)]
        examples[cls].scalars = [1]
    setattr(examples[cls], name, option)
    view.advance(0.1)
    assert getattr(examples[cls], name) == option
    assert (view.snapshot().depth < 1).any()


def test_the_choices_of_every_public_class_are_tested():
    public = (getattr(vw, name) for name in vw.__all__)
    listed = {(name, option) for _, name, option in CHOICES}
    for cls in (cls for cls in public if isinstance(cls, type)):
        assert {(name, option) for _, name, option in choices_of(cls)} <= listed, cls


@pytest.mark.parametrize(
    ("limits", "explicit_limits"),
    [
        ((0.5, None), (0.5, 1)),
        ((None, 2), (0, 2)),
        ((None, None), (0, 1)),
        ((5, None), (5, 6)),
        ((None, -1), (-2, -1)),
    ],
)
def test_either_limit_may_follow_the_values(limits, explicit_limits):
    assert (draw_ramp("jet", limits=limits) == draw_ramp("jet", limits=explicit_limits)).all()


@pytest.mark.parametrize("value", [0.25, 0.5, 0.5 - 1e-8, 0.75])
def test_a_constant_value_on_the_border_of_two_colours_has_one_of_them(value):
    ball = vw.Shape(vw.Sphere(), vw.Material(lit=False), colormap="prism", limits=(0, 1))
    ball.update(scalars=np.full(len(ball.mesh.positions), value), colorbar=False)
    frame = vw.render(ball, size=(90, 90))
    distinct_colors = np.unique(frame.color[frame.depth < 1, :3], axis=0).tolist()
    assert distinct_colors == [list(color_at(vw.Scene(ball), (0, 0, 0)))]
