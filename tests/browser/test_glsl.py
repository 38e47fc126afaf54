"""The NumPy interpreter of GLSL, compared with Chromium's WebGL."""

import numpy as np
import pytest
import shader_scenes
from browser.lab import CANVAS, pixels, wait_until
from glsl import cases, moved, pasted, programs
from measures import agreement

import vwnotebook as vw

BATCH_COUNT = 4  # Software WebGL blocks the page for over half a second to compile each shader.
ARE_REFUSED = """sources => {
  const gl = document.createElement("canvas").getContext("webgl2");
  return sources.map((source) => {
    const shader = gl.createShader(gl.FRAGMENT_SHADER);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    return !gl.getShaderParameter(shader, gl.COMPILE_STATUS);
  });
}"""


@pytest.fixture
def page(browser):
    """Open a blank page in which animations start paused."""
    with browser.new_context(reduced_motion="reduce") as context:
        yield context.new_page()


@pytest.fixture
def draw_both(page, tmp_path):
    """Return a function that draws a scene, and returns Chromium's RGBA and NumPy's."""
    canvas = page.locator(CANVAS)

    def draw(scene, camera=None, size=(240, 180), time=0):
        width, height = size
        view = vw.View(scene, camera, antialias=False)
        view.time = time
        page.set_viewport_size({"width": width, "height": height})
        page.goto(view.to_html(tmp_path / "a.html").as_uri())
        wait_until(lambda: pixels(canvas)[..., 3].any(), 100)
        errors = page.locator(".vw-error")
        assert not page.get_by_text("graphics card").count(), errors.all_inner_texts()

        if time:  # A shader that reads the time has a timeline, which takes some of the height.
            timeline_height = height - len(pixels(canvas))
            page.set_viewport_size({"width": width, "height": height + timeline_height})
            wait_until(lambda: pixels(canvas).shape[:2] == (height, width))
            wait_until(lambda: pixels(canvas)[..., 3].any())

        picture = pixels(canvas)
        return picture, view.snapshot((picture.shape[1], picture.shape[0])).color

    return draw


def strip_scene(codes):
    """Return a scene in which each fragment shader fills a horizontal strip, from the bottom up."""
    vertex = (
        "void main() {{ gl_Position = vec4(2.0 * vec2(uv.x, ({}. + uv.y) / {}.) - 1.0, 0, 1); }}"
    )
    shaders = [vw.Shader(code, vertex.format(i, len(codes))) for i, code in enumerate(codes)]
    assert [shader.errors for shader in shaders if shader.errors] == []
    return vw.Scene(*(vw.Shape(vw.Plane(), shader=shader) for shader in shaders), look="plain")


def test_chromium_refuses_exactly_the_shaders_that_our_checker_does(page):
    all_cases = [*cases.VALID, *(case for case, _ in cases.INVALID)]
    refusals = page.evaluate(ARE_REFUSED, [cases.shader_code(case) for case in all_cases])
    refused_cases = [case for case, is_refused in zip(all_cases, refusals) if is_refused]
    assert refused_cases == [case for case in all_cases if case not in cases.VALID]


@pytest.mark.slow
@pytest.mark.parametrize("batch", range(BATCH_COUNT))
def test_the_valid_cases_pass_their_checks_in_chromium(draw_both, batch):
    strip_height = 4
    valid_cases = cases.VALID[batch::BATCH_COUNT]
    scene = strip_scene([cases.shader_code(case) for case in valid_cases])
    picture, _ = draw_both(scene, size=(40, strip_height * len(valid_cases)))
    rows = picture[::-strip_height, :, :3]  # Take a row of each strip, from the bottom up.
    assert [case for case, row in zip(valid_cases, rows) if (row != (0, 255, 0)).any()] == []


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_random_programs_give_the_same_bits(draw_both, seed):
    rng = np.random.default_rng(seed)
    codes = [programs.program(rng) for _ in range(6)]
    browser_picture, numpy_picture = draw_both(strip_scene(codes), size=(64, 16 * len(codes)))
    differs = (browser_picture != numpy_picture).reshape(len(codes), -1).any(1)[::-1]
    assert len(np.unique(numpy_picture.reshape(-1, 4), axis=0)) > 500
    assert [code for code, is_wrong in zip(codes, differs) if is_wrong][:1] == []


@pytest.mark.parametrize("build_scene", shader_scenes.SCENE_BUILDERS)
def test_students_shaders_agree(draw_both, build_scene):
    assert agreement(*draw_both(*build_scene()), 4) > 0.99


@pytest.mark.parametrize("first_index", range(0, len(pasted.CHECKS), 12))
def test_what_is_pasted_from_other_hosts_has_the_right_values(draw_both, first_index):
    names = list(pasted.CHECKS)[first_index : first_index + 12]
    scene, camera = pasted.in_a_row(names)
    for picture in draw_both(scene, camera, size=(40 * len(names), 40), time=pasted.TIME):
        colors = picture[20, 20::40, :3].tolist()
        assert [name for name, color in zip(names, colors) if color != [0, 255, 0]] == []


@pytest.mark.parametrize("name", pasted.CANVASES)
def test_a_shader_made_for_a_canvas_fills_the_picture(draw_both, name):
    shape = vw.shaders.preview_shape(vw.Shader(pasted.CANVASES[name]))
    for picture in draw_both(vw.Scene(shape), size=(80, 60), time=pasted.TIME):
        assert np.abs(picture[..., :3] - pasted.ramp(80, 60)).max() <= 2


def test_a_tutorials_lit_object_agrees(draw_both):
    assert agreement(*draw_both(*pasted.lit_object()), 4) > 0.99


def test_a_uniform_with_no_value_has_a_note_under_the_view(draw_both, page):
    shader = vw.Shader("uniform float k; void main() { fragColor.r = k; }")
    draw_both(vw.Scene(vw.shaders.preview_shape(shader)))
    assert "The uniform k has no value" in page.locator(".vw-note").inner_text()


@pytest.mark.parametrize("projection", ["perspective", "orthographic"])
@pytest.mark.parametrize("time", [0.5, 6])
def test_fitted_planes_keep_what_a_vertex_shader_moves(draw_both, projection, time):
    camera = moved.from_above(projection)
    picture, _ = draw_both(vw.Scene(moved.wave()), camera, time=time)
    expected = vw.render(moved.waved_mesh(time), camera, (240, 180), antialias=False).color
    assert agreement(picture, expected) > 0.99


@pytest.mark.parametrize("light", moved.LIGHTS)
@pytest.mark.parametrize("copies", [False, True])
def test_a_shadow_follows_what_a_vertex_shader_moves(draw_both, light, copies):
    picture, _ = draw_both(*moved.over_a_floor(light, by_shader=True, copies=copies))
    expected = vw.render(*moved.over_a_floor(light, by_shader=False, copies=copies), (240, 180))
    assert agreement(picture, expected.color, 4) > 0.995
