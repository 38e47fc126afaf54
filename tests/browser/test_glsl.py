"""GLSL in NumPy, held to Chromium's."""

import numpy as np
import pytest
import shaded
from browser.lab import CANVAS, pixels, until
from glsl import cases, programs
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

    def draw(scene, camera=None, size=(240, 180)):
        view = vw.View(scene, camera, antialias=False)
        page.set_viewport_size(dict(zip(("width", "height"), size)))
        page.goto(view.to_html(tmp_path / "a.html").as_uri())
        until(lambda: pixels(page.locator(CANVAS))[..., 3].any(), 100)
        assert not page.get_by_text("graphics card").count(), page.locator(
            ".vw-error"
        ).all_inner_texts()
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
