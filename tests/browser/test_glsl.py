"""GLSL in NumPy, held to Chromium's."""

import numpy as np
import pytest
import shaded
from browser.lab import CANVAS, pixels, until
from glsl import cases, moved, pasted, programs
from measures import agreement

import vwnotebook as vw

REFUSED = """sources => {
  const gl = document.createElement("canvas").getContext("webgl2");
  return sources.map((source) => {
    const shader = gl.createShader(gl.FRAGMENT_SHADER);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    return !gl.getShaderParameter(shader, gl.COMPILE_STATUS);
  });
}"""


@pytest.fixture
def both(browser, tmp_path):
    """What a page draws, and what NumPy does."""
    page = browser.new_context(reduced_motion="reduce").new_page()

    def draw(scene, camera=None, size=(240, 180), time=0):
        view = vw.View(scene, camera, antialias=False)
        view.time = time
        page.set_viewport_size(dict(zip(("width", "height"), size)))
        page.goto(view.to_html(tmp_path / "a.html").as_uri())
        until(lambda: pixels(page.locator(CANVAS))[..., 3].any(), 100)
        assert not page.get_by_text("graphics card").count(), page.locator(
            ".vw-error"
        ).all_inner_texts()
        if time:  # a shader that reads it has a timeline, which takes some of the page's height
            height = 2 * size[1] - len(pixels(page.locator(CANVAS)))
            page.set_viewport_size({"width": size[0], "height": height})
            until(lambda: pixels(page.locator(CANVAS)).shape[1::-1] == size)
            until(lambda: pixels(page.locator(CANVAS))[..., 3].any())
        picture = pixels(page.locator(CANVAS))
        return picture, view.snapshot(picture.shape[1::-1]).color

    draw.page = page
    yield draw
    page.context.close()


def in_strips(codes):
    """Each shader has a strip across the picture."""
    vertex = (
        "void main() {{ gl_Position = vec4(2.0 * vec2(uv.x, ({}. + uv.y) / {}.) - 1.0, 0, 1); }}"
    )
    shaders = [vw.Shader(code, vertex.format(i, len(codes))) for i, code in enumerate(codes)]
    assert [shader.errors for shader in shaders if shader.errors] == []
    return vw.Scene(*(vw.Shape(vw.Plane(), shader=shader) for shader in shaders))


def test_chromium_refuses_just_what_we_do(both):
    written = [*cases.VALID, *(case for case, _ in cases.INVALID)]
    refused = both.page.evaluate(REFUSED, list(map(cases.whole, written)))
    assert [c for c, no in zip(written, refused) if no == (c in cases.VALID)] == []


@pytest.mark.slow
def test_the_valid_cases_are_as_right_in_chromium(both):
    picture, _ = both(
        in_strips(list(map(cases.whole, cases.VALID))), size=(40, 4 * len(cases.VALID))
    )
    rows = picture[::-4, :, :3]
    assert [case for case, row in zip(cases.VALID, rows) if (row != (0, 255, 0)).any()] == []


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_random_programs_give_the_same_bits(both, seed):
    rng = np.random.default_rng(seed)
    codes = [programs.program(rng) for _ in range(6)]
    theirs, ours = both(in_strips(codes), size=(64, 16 * len(codes)))
    differs = (theirs != ours).reshape(len(codes), -1).any(1)[::-1]
    assert len(np.unique(ours.reshape(-1, 4), axis=0)) > 500
    assert [code for code, wrong in zip(codes, differs) if wrong][:1] == []


@pytest.mark.parametrize("make", shaded.ALL)
def test_students_shaders_agree(both, make):
    assert agreement(*both(*make()), 4) > 0.99


@pytest.mark.parametrize("first", range(0, len(pasted.CHECKS), 12))
def test_what_is_pasted_from_other_hosts_has_the_right_values(both, first):
    names = list(pasted.CHECKS)[first : first + 12]
    scene, camera = pasted.in_a_row(names)
    for picture in both(scene, camera, size=(40 * len(names), 40), time=pasted.TIME):
        colors = picture[20, 20::40, :3].tolist()
        assert [name for name, color in zip(names, colors) if color != [0, 255, 0]] == []


@pytest.mark.parametrize("name", pasted.CANVASES)
def test_a_shader_made_for_a_canvas_fills_the_picture(both, name):
    shape = vw.shaders.preview_shape(vw.Shader(pasted.CANVASES[name]))
    for picture in both(vw.Scene(shape), size=(80, 60), time=pasted.TIME):
        assert np.abs(picture[..., :3] - pasted.ramp(80, 60)).max() <= 2


def test_a_tutorials_lit_object_agrees(both):
    assert agreement(*both(*pasted.lit_object()), 4) > 0.99


def test_a_uniform_with_no_value_has_a_note_under_the_view(both):
    both(
        vw.Scene(
            vw.shaders.preview_shape(vw.Shader("uniform float k; void main() { fragColor.r = k; }"))
        )
    )
    assert "The uniform k has no value" in both.page.locator(".vw-note").inner_text()


@pytest.mark.parametrize("projection", ["perspective", "orthographic"])
@pytest.mark.parametrize("time", [0.5, 6])
def test_fitted_planes_keep_what_a_vertex_shader_moves(both, projection, time):
    camera = moved.from_above(projection)
    picture, _ = both(vw.Scene(moved.wave()), camera, time=time)
    expected = vw.render(moved.waved_mesh(time), camera, (240, 180)).color
    assert agreement(picture, expected) > 0.99


@pytest.mark.parametrize("light", moved.LIGHTS)
@pytest.mark.parametrize("copies", [False, True])
def test_a_shadow_follows_what_a_vertex_shader_moves(both, light, copies):
    picture, _ = both(*moved.over_a_floor(light, by_shader=True, copies=copies))
    expected = vw.render(*moved.over_a_floor(light, by_shader=False, copies=copies), (240, 180))
    assert agreement(picture, expected.color, 4) > 0.995
