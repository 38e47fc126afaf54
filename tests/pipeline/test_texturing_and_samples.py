import numpy as np
import pytest
from measures import agreement

import vwnotebook as vw
from vwnotebook import pipeline

pytestmark = pytest.mark.usefixtures("plain_look")

CAMERA = vw.Camera((1, 1.5, 3))


def striped_floor(wrap="repeat"):
    row_stripes, column_stripes = np.indices((32, 32)) // 4 % 2
    image = 0.8 * np.dstack([row_stripes, column_stripes, row_stripes])
    texture = vw.Texture(image, wrap=wrap, transform=np.diag([2, 2, 1]))
    return vw.Shape(vw.Plane(8), vw.Material(diffuse="white", lit=False, texture=texture))


@pytest.mark.parametrize("wrap", ["repeat", "clamp", "mirror"])
def test_textures_are_drawn_as_render_does_even_past_the_near_plane(wrap):
    staged = pipeline.draw(striped_floor(wrap), CAMERA, (48, 36))
    rendered = vw.render(striped_floor(wrap), CAMERA, (48, 36))
    assert agreement(staged.color, rendered.color, 16) > 0.95


@pytest.mark.parametrize(
    "wrong_stage",
    [
        {"barycentric": lambda *_: (0.2, 0.3, 0.5)},
        {"perspective_correct": lambda weights, w: weights},
        {"depth_test": lambda *_: False},
        {"bilinear": lambda *_: (1, 0, 0)},
        {"mip_level": lambda *_: 3},
        {"downsample": lambda image, factor: image[::factor, ::factor]},
    ],
)
def test_each_stage_can_be_replaced(wrong_stage):
    assert pipeline.compare(striped_floor(), CAMERA, (16, 12), samples=2, **wrong_stage).count > 10


def test_a_software_view_takes_samples():
    box = vw.Shape(vw.Box(), vw.Material(diffuse="white", lit=False))
    view = vw.SoftwareView(box, resolution=(16, 12), samples=2)
    assert len(np.unique(view.snapshot().color[..., 0])) == 5
    assert view.explain(8, 6).color == (255, 255, 255, 255)
