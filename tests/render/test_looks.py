"""The studio and paper looks, ambient occlusion and the ground, by their pixels."""

import look_scenes
import numpy as np
import pytest

import vwnotebook as vw

SIZE = 160, 120


def rgb(scene, camera=None, **options):
    return vw.render(scene, camera, SIZE, **options).color[..., :3].astype(int)


def model_pixels(thing, **fields):
    """Return the colours of the pixels that are wholly inside a model, and the background's."""
    frame = vw.render(thing, size=SIZE, **fields)
    covered = np.pad(frame.depth < 1, 1)
    inside = np.lib.stride_tricks.sliding_window_view(covered, (3, 3)).all((2, 3))
    return frame.color[inside, :3].astype(int), frame.color[0, 0, :3].astype(int)


@pytest.mark.parametrize(
    "say_something",
    [
        lambda scene: scene.add(vw.Light()),
        lambda scene: scene.add(vw.Light(on=False)),
        lambda scene: scene.add(vw.Group(vw.Light(), visible=False)),
        lambda scene: scene.update(headlight=True),
        lambda scene: scene.update(headlight=False),
    ],
)
def test_a_scene_that_says_anything_about_its_light_is_plain(say_something):
    scene = look_scenes.corner()
    view = vw.View(scene, size=SIZE)
    studio = view.snapshot().color
    assert np.array_equal(studio, vw.render(scene, size=SIZE, look="studio").color)

    say_something(scene)
    plain = vw.render(scene, size=SIZE, look="plain", antialias=False).color
    assert not np.array_equal(plain, studio)
    assert np.array_equal(vw.render(scene, size=SIZE).color, plain)
    assert np.array_equal(view.snapshot().color, plain)


def test_the_plain_look_is_the_lighting_equation_with_a_light_at_the_eye():
    picture = rgb(vw.Box(), vw.Camera(), look="plain")
    assert picture[60, 80].tolist() == [round(255 * (0.2 * 0.2 + 0.8))] * 3


def test_the_headlight_is_the_key_light_and_keeps_a_position_that_it_is_given():
    view = vw.View(vw.Sphere(), size=SIZE)
    positions = []
    view.headlight.observe(lambda change: positions.append(change.new), "position")

    def left_minus_right():
        picture = view.snapshot().color.astype(int)
        return picture[60, 55, 2] - picture[60, 104, 2]

    assert view.headlight.position[0] < 0 < view.headlight.position[1]
    assert left_minus_right() > 20
    view.scene.look = "plain"
    assert view.headlight.position == positions[-1] == (0, 0, 1, 0)
    assert abs(left_minus_right()) < 3

    view.headlight.position = 1, 0, 0.5, 0
    for view.scene.look in "studio", "plain", "paper":
        assert left_minus_right() < -20


@pytest.mark.parametrize("look", ["studio", "paper"])
@pytest.mark.parametrize(
    "material",
    [
        vw.PhysicalMaterial(base_color="lightblue"),
        vw.PhysicalMaterial(metallic=1, roughness=0.1),
        vw.PhysicalMaterial(emission="white", emission_strength=50),
        vw.Material(ambient="white", diffuse="white", specular="white", shininess=1),
        vw.Material(ambient="red", diffuse="red", emission="red"),
    ],
)
def test_nothing_burns_out(look, material):
    colors, _ = model_pixels(vw.Shape(vw.Sphere(), material), look=look)
    assert 180 < colors.max() <= 251


@pytest.mark.parametrize("color", [None, "white", "ivory", "silver", "gray", "navy", "black"])
def test_a_model_of_any_colour_stands_out_and_shows_its_form(color):
    colors, background = model_pixels(vw.Sphere(), color=color)
    assert (np.abs(colors - background).max(1) <= 20).mean() < 0.1
    assert np.ptp(colors.max(1)) > 30


def test_only_a_material_that_was_given_no_colour_has_the_looks():
    def is_blue(material):
        colors, _ = model_pixels(vw.Shape(vw.Sphere(), material))
        red, _, blue = colors.mean(0)
        return blue > red + 40

    default = vw.Material()
    assert is_blue(default)
    assert is_blue(default.copy())
    assert default.diffuse == (0.8, 0.8, 0.8, 1)
    assert not is_blue(vw.Material(diffuse=(0.8, 0.8, 0.8)))
    assert not is_blue(vw.Material(lit=False))
    assert not is_blue(vw.Material(texture=np.ones((2, 2, 3))))
    faded = rgb(vw.Sphere(), opacity=0.8)[60, 80]
    assert faded[2] > faded[0] + 40


def test_paper_is_white_unless_the_scene_has_a_background():
    assert rgb(vw.Sphere(), look="paper", color="white")[0, 0].tolist() == [255] * 3
    assert rgb(vw.Sphere(), look="paper", background="navy")[0, 0].tolist() == [0, 0, 128]


def test_colours_from_scalars_can_be_read_against_their_bar():
    ball = vw.Sphere().mesh
    shape = vw.Shape(ball, scalars=ball.positions[:, 1], colorbar=False)
    shaded, _ = model_pixels(shape)
    exact, _ = model_pixels(shape, material=vw.Material(lit=False))
    palette = np.unique(exact, axis=0)
    palette = palette[np.argsort(palette[:, 1])]  # The green of viridis rises with the value.

    def values(colors):
        return np.abs(colors[:, None] - palette).sum(2).argmin(1) / len(palette)

    assert np.percentile(np.abs(values(shaded) - values(exact)), 90) < 0.1


def test_lines_and_what_is_unlit_keep_their_exact_colours():
    scene = look_scenes.corner()
    scene["ball"].material = vw.Material(diffuse="orange", lit=False)
    scene.add(vw.Polyline([(-2, -0.5, 1), (0, -0.5, 0.9), (2, -0.5, 0)], "lime", line_width=5))
    picture = rgb(scene)
    plain = rgb(scene, look="plain", antialias=True)
    for color in (255, 165, 0), (0, 255, 0):
        is_color = (plain == color).all(-1)
        assert is_color.sum() > 100
        assert (picture[is_color] == color).all()


def test_a_flat_drawing_has_no_occlusion_and_no_shadow():
    square = vw.Mesh([(0, 0), (1, 0), (1, 1), (0, 1)], [(0, 1, 2, 3)])
    for up in "y", "z":
        bare = rgb(square, up=up, ground=False, ambient_occlusion=False)
        assert np.array_equal(rgb(square, up=up), bare)


def test_a_cloud_with_no_normals_shows_its_form_and_a_flat_one_stays_even():
    colors, _ = model_pixels(look_scenes.cloud())
    assert colors[:, 2].std() > 10
    assert model_pixels(look_scenes.cloud(), look="plain")[0].std() < 1
    flat = np.random.default_rng(0).random((5000, 2))
    assert np.ptp(model_pixels(flat, point_size=8)[0][:, 2]) <= 2


@pytest.mark.parametrize("build_scene", [look_scenes.car, look_scenes.corner, look_scenes.copies])
@pytest.mark.parametrize("projection", ["perspective", "orthographic"])
def test_occlusion_correlates_with_traced_rays(build_scene, projection):
    scene = build_scene()
    view = vw.View(scene, size=(320, 240))
    view.camera.projection = projection
    occlusion = view.snapshot().occlusion
    origins, directions = np.broadcast_arrays(*view.camera.rays(view.size))
    hits = vw.cast_rays(scene, origins, directions)
    is_hit = np.isfinite(hits.distance)
    assert (occlusion[~is_hit] == 1).mean() > 0.99

    rng = np.random.default_rng(0)
    rows, columns = rng.permutation(np.argwhere(is_hit))[:250].T
    normals = hits.normal[rows, columns]
    normals *= -np.sign((normals * directions[rows, columns]).sum(1, keepdims=True))
    # A unit vector added to the normal is distributed by the cosine.
    rays = normals[:, None] + vw.transforms.normalize(rng.normal(size=(len(rows), 64, 3)))
    starts = hits.point[rows, columns] + 1e-3 * normals
    openness = np.isinf(vw.cast_rays(scene, starts[:, None], rays).distance).mean(1)
    assert np.corrcoef(occlusion[rows, columns], openness)[0, 1] > 0.7


@pytest.mark.parametrize("look", ["studio", "plain"])
def test_occlusion_darkens_hollows_and_can_be_set_by_itself(look):
    scene = look_scenes.corner().update(look=look)
    occlusion = vw.render(scene, size=SIZE).occlusion
    darkening = (rgb(scene, ambient_occlusion=False) - rgb(scene, ambient_occlusion=True)).max(-1)
    assert darkening.min() >= 0
    assert darkening[occlusion < 0.85].mean() > 15
    assert darkening[occlusion > 0.99].mean() < 1


@pytest.mark.parametrize("size", [1e-6, 1, 1e6])
@pytest.mark.parametrize("up", ["x", "y", "z", "-x", "-y", "-z"])
def test_the_picture_is_the_same_at_any_size_and_with_any_axis_up(up, size):
    upright = vw.View(look_scenes.corner(), size=SIZE)
    turned = vw.View(vw.Box(), up=up).camera.update(azimuth=0, elevation=0)
    matrix = np.diag([size, size, size, 1.0])
    matrix[:3, :3] = size * turned.local_matrix[:3, :3]
    scene = vw.Scene(vw.Group(*look_scenes.corner(), local_matrix=matrix), up=up)
    expected_up = np.eye(3)["xyz".index(up[-1])] * (-1 if up[0] == "-" else 1)
    assert np.allclose(turned.up, expected_up)
    differences = np.abs(rgb(scene) - upright.snapshot().color[..., :3]).max(-1)
    assert (differences > 4).mean() < 0.005


def test_the_ground_is_a_shadow_under_the_model_and_nothing_else(tmp_path):
    view = vw.View(vw.Sphere(), vw.Camera((0, 2, 5)), size=SIZE)
    with_ground = view.snapshot()
    view.scene.ground = False
    without = view.snapshot()
    shadow = (without.color.astype(int) - with_ground.color).max(-1)
    y, x = np.unravel_index(shadow.argmax(), shadow.shape)
    assert shadow.max() > 25
    assert y > 80
    assert abs(x - 80) < 15
    assert not shadow[:40].any()
    assert np.array_equal(with_ground.depth, without.depth)

    view.scene.ground = "grid"
    assert np.allclose(view.scene.bounds, [[-1] * 3, [1] * 3], atol=0.01)
    assert view.click(x, 115).node is None
    assert any("ground" in cause for cause in view.explain(x, y + 3).causes)
    assert any("Scene.ground" in note for note in vw.save(view.scene, tmp_path / "ball.glb"))
    assert np.abs(np.diff(view.snapshot().color[100, :50, 0].astype(int))).max() > 8

    view.camera.elevation = -30
    assert np.array_equal(view.snapshot().color, rgba_without_ground(view))


def rgba_without_ground(view):
    return vw.render(view.scene, view.camera, SIZE, ground=False).color


def test_the_shadow_is_translucent_on_a_transparent_background():
    frame = vw.render(vw.Sphere(), vw.Camera((0, 2, 5)), SIZE, background="transparent")
    in_shadow = frame.color[95, 80]
    assert frame.depth[95, 80] == 1
    assert in_shadow[:3].max() == 0
    assert 10 < in_shadow[3] < 200
    assert frame.color[0, 0, 3] == 0


def test_the_ground_stays_still_under_something_that_jumps():
    ball = vw.Shape(vw.Sphere(0.5))
    jump = vw.Animation(vw.Track(ball, "translation", [0, 1, 2], [(0, 0, 0), (0, 1, 0), (0, 0, 0)]))
    view = vw.View(vw.Scene(ball, animations=[jump]), vw.Camera((0, 2, 6)), size=SIZE)

    def darkest_row_of_shadow():
        shadow = rgba_without_ground(view).astype(int) - view.snapshot().color
        return np.average(np.arange(SIZE[1]), weights=shadow[..., 0].sum(1))

    at_rest = darkest_row_of_shadow()
    view.time = 0.5
    assert darkest_row_of_shadow() == pytest.approx(at_rest, abs=4)


def test_fog_hides_occlusion_and_the_ground_too():
    picture = rgb(look_scenes.corner(), fog=0.5)
    assert np.ptp(picture, axis=(0, 1)).max() <= 1


@pytest.mark.parametrize("look", ["studio", "plain"])
def test_depth_is_at_the_pixels_centres_and_is_of_the_scene_as_it_was_drawn(look):
    scene = look_scenes.corner().add(vw.Polyline([(-2, 0, 1), (2, 1, 1)]))
    view = vw.View(scene, size=SIZE, look=look)
    aliased = vw.render(scene, view.camera, SIZE, look="plain", antialias=False).depth
    frame = view.snapshot(antialias=True)
    scene["ball"].translate(1, 0, 0)
    view.camera.azimuth = 100
    assert np.array_equal(frame.depth, aliased)


def test_antialiasing_is_on_by_default_except_in_the_plain_look():
    for look, default in ("studio", True), ("paper", True), ("plain", False):
        picture = rgb(vw.Box(), look=look)
        assert np.array_equal(picture, rgb(vw.Box(), look=look, antialias=default))
        assert not np.array_equal(picture, rgb(vw.Box(), look=look, antialias=not default))


@pytest.mark.parametrize("build_scene", look_scenes.ALL)
def test_an_explanation_has_the_snapshots_colour(build_scene):
    view = vw.View(build_scene(), size=(80, 60))
    picture = view.snapshot().color
    for x, y in np.random.default_rng(0).integers((20, 15), (60, 55), (5, 2)).tolist():
        assert view.explain(x, y).color == tuple(picture[y, x])


@pytest.mark.parametrize(
    "material", [vw.Material(), vw.Material(diffuse="peru", specular="gray", shininess=10)]
)
def test_the_terms_of_an_explanation_add_up_to_the_pixel(material):
    view = vw.View(look_scenes.corner(), size=SIZE, material=material)
    frame = view.snapshot()
    checked = []
    for y, x in np.random.default_rng(0).permutation(np.argwhere(frame.occlusion < 0.95))[:30]:
        trace = view.explain(x, y)
        is_smooth = np.ptp(frame.color[y - 1 : y + 2, x - 1 : x + 2, 2]) < 15
        if (
            not is_smooth or max(trace.color[:3]) / trace.occlusion > 215
        ):  # Brighter colours are compressed.
            continue
        [key] = trace.lights
        total = trace.emission + trace.scene_ambient + trace.environment
        total += key.ambient + key.diffuse + key.specular
        assert np.allclose(255 * total * trace.occlusion, trace.color[:3], atol=4)
        assert "Ambient occlusion darkens it" in repr(trace)
        assert "studio look" in repr(trace)
        checked.append(trace)
    assert len(checked) >= 3


def test_the_textbook_stages_are_always_plain():
    box = vw.Scene(vw.Shape(vw.Box()))
    stages = vw.pipeline.draw(box, size=(40, 30))
    plain = vw.render(box, size=(40, 30), look="plain")
    assert (np.abs(stages.color.astype(int) - plain.color).max(-1) <= 2).mean() > 0.95
    assert stages.notes == ()
    assert "Scene.look" in vw.pipeline.draw(box.update(look="paper"), size=(8, 6)).notes[0]


def test_a_shaders_standard_color_is_the_studios():
    scene = look_scenes.corner().update(ground=False, ambient_occlusion=False)
    with_shader = rgb(scene, shader=vw.Shader(look_scenes.STANDARD))
    assert (np.abs(with_shader - rgb(scene)).max(-1) <= 2).mean() > 0.99


def test_the_ground_fades_out_at_the_sides_of_a_picture_for_paper():
    picture = rgb(vw.Sphere(), look="paper")
    assert picture[-6, 60:100].min() < 245
    assert picture[-1].min() >= 250


@pytest.mark.parametrize("size", [(1, 1, 1), (5, 1, 1), (1, 5, 1), (1, 1, 5), (4, 0.5, 4)])
def test_automatic_framing_keeps_the_names_of_a_boxs_axes_in_view(size):
    shape = vw.Shape(vw.Box(size))
    view = vw.View(shape, vw.helpers.BoundingBox(shape, labels=True))
    assert {"x", "y", "z"} <= {caption.text for caption, _, _ in view.shot().captions}


def test_the_key_light_keeps_a_position_that_is_also_a_looks_own():
    view = vw.View(vw.Box())
    view.headlight.position = 0, 0, 1, 0
    for look in "plain", "studio":
        view.scene.look = look
        assert view.headlight.position == (0, 0, 1, 0)


def test_a_view_with_no_antialiasing_has_none_in_its_snapshots():
    view = vw.View(vw.Box(), size=SIZE, antialias=False)
    assert np.array_equal(view.snapshot().color, view.snapshot(antialias=False).color)
    assert not np.array_equal(view.snapshot().color, view.snapshot(antialias=True).color)


def test_the_occlusion_of_a_thin_post_has_no_streaks():
    post, floor = vw.Shape(vw.Cylinder(0.015, 2)), vw.Shape(vw.Plane(4))
    frame = vw.render(vw.Scene(post, floor), vw.Camera((0, 1.5, 3)), (400, 300))
    beside_the_post = frame.occlusion[130:165, 212:280]
    assert beside_the_post.min() < 0.995
    assert np.abs(np.diff(beside_the_post, axis=1)).max() < 0.01


def test_labels_are_drawn_at_any_scale():
    frame = vw.render(vw.Group(vw.Shape(vw.Box()), vw.Label("$x_1$")), scale=0.05)
    assert frame.color.shape == (24, 32, 4)
