"""Physical materials, shadows and the order of translucent surfaces."""

import itertools

import numpy as np
import pytest
import scenes
from measures import center_color

import vwnotebook as vw
from vwnotebook import pipeline
from vwnotebook.pipeline.physical import tone_map
from vwnotebook.transforms import normalize

FRONT = vw.Camera((0, 0, 5))


def pane(material, **fields):
    return vw.Shape(vw.Plane(2), material, **{"rotation": (90, 0, 0)} | fields)


def hemisphere(count=300):
    """Return directions over a hemisphere, which each stand for an equal solid angle."""
    z, angle = np.meshgrid((np.arange(count) + 0.5) / count, np.arange(12) * np.pi / 6)
    radius = np.sqrt(1 - z * z)
    x, y = radius * np.cos(angle), radius * np.sin(angle)
    return np.column_stack([x.ravel(), y.ravel(), z.ravel()])


def test_the_brdf_is_reciprocal_and_conserves_energy(rng):
    material = vw.PhysicalMaterial(metallic=rng.random(), roughness=rng.uniform(0.5, 1))
    first, second = normalize(np.abs(rng.normal(size=(2, 3))))
    assert np.allclose(
        pipeline.brdf((0, 0, 1), first, second, material),
        pipeline.brdf((0, 0, 1), second, first, material),
    )
    directions = hemisphere(40)
    projected_areas = [pipeline.ggx(z, material.roughness) * z for z in directions[:, 2]]
    assert 2 * np.pi * np.mean(projected_areas) == pytest.approx(1, abs=0.03)
    reflected = [
        sum(pipeline.brdf((0, 0, 1), (0, 0, 1), to_light, material))[0] * to_light[2]
        for to_light in directions
    ]
    albedo = 2 * np.pi * np.mean(reflected)
    assert 0.3 < albedo < 1.01


def test_the_renderer_has_the_textbooks_brdf(rng):
    material = vw.PhysicalMaterial(
        base_color=rng.random(3), metallic=rng.random(), roughness=rng.uniform(0.2, 1)
    )
    to_light = normalize(np.abs(rng.normal(size=3)))
    scene = vw.Scene(pane(material), vw.Light(position=(*to_light, 0)), ambient="black")
    expected = tone_map(
        np.pi * to_light[2] * sum(pipeline.brdf((0, 0, 1), (0, 0, 1), to_light, material))
    )
    assert center_color(scene, FRONT) == pytest.approx(255 * expected.clip(0, 1), abs=1)


@pytest.mark.parametrize(("metallic", "roughness"), [(0, 1), (1, 0.1), (1, 0.9)])
@pytest.mark.usefixtures("plain_look")
def test_white_in_an_even_environment_is_as_bright_as_the_environment(metallic, roughness):
    ball = vw.Shape(vw.Sphere(), vw.PhysicalMaterial(metallic=metallic, roughness=roughness))
    scene = vw.Scene(ball, environment=np.full((4, 8, 3), 153, np.uint8), ambient="black")
    assert center_color(scene, FRONT) == pytest.approx([153] * 3, abs=4)


def test_metal_reflects_the_studio_until_a_light_is_on():
    scene = vw.Scene(vw.Shape(vw.Sphere(), vw.PhysicalMaterial(metallic=1, roughness=0.1)))
    frame = vw.render(scene, size=(60, 60))
    assert np.median(frame.color[frame.depth < 1]) > 100 and frame.color[frame.depth < 1].std() > 25
    frame = vw.render(scene.add(vw.Light()).update(ambient="black"), size=(60, 60))
    assert np.median(frame.color[frame.depth < 1][:, :3]) < 30


@pytest.mark.parametrize("scale", [1e-3, 1, 1e4])
@pytest.mark.parametrize(
    "fields",
    [
        {"position": (0, 1, 0, 0)},
        {"position": (0, 4, 0, 1)},
        {"position": (0, 4, 0, 1), "spot_direction": (0, -1, 0), "spot_cutoff": 50},
    ],
)
def test_shadows_fall_only_where_they_should_at_any_scale(fields, scale):
    ball = vw.Shape(vw.Sphere(0.5), name="ball").translate(0, 2, 0)
    light = vw.Light(name="lamp", **fields)
    world = vw.Group(vw.Shape(vw.Plane(6)), ball, light).scale(scale)
    view = vw.View(vw.Scene(world), vw.Camera(np.array([0, 3, 6]) * scale), size=(120, 90))
    unshadowed = view.snapshot().color[..., 0].astype(int)
    light.shadows = True
    darker = np.argwhere(unshadowed - view.snapshot().color[..., 0] > 40)
    assert 40 < len(darker) < 450 and np.abs(darker - (45, 60)).max() < 19
    assert view.explain(60, 45).casters == {"lamp": ball}
    assert "ball" in " ".join(view.explain(60, 45).causes)


def test_crossing_panes_blend_in_the_order_of_each_pixel():
    def panes():
        red, blue = (vw.Material(diffuse=color, lit=False) for color in ("#ff000080", "#0000ff80"))
        return pane(red, rotation=(90, 40, 0)), pane(blue, rotation=(90, -40, 0))

    for order in itertools.permutations(panes()):
        row = vw.render(vw.Scene(*order, background="black"), FRONT, (60, 60)).color[30]
        assert row[[24, 36], :3].tolist() == [[128, 0, 64], [64, 0, 128]]


def test_a_far_texture_is_the_mean_of_its_texels():
    texture = vw.Texture(scenes.checker(), transform=np.diag([500, 500, 1]))
    scene = vw.Scene(pane(vw.Material(diffuse="white", lit=False, texture=texture)))
    assert center_color(scene, FRONT) == pytest.approx(scenes.checker().mean((0, 1))[:3], abs=2)
