"""At WebGL 2's minimum limits, the picture is right, or a message under it says what is not."""

from pathlib import Path

import edge_case_scenes
import numpy as np
import pytest
import scenes
from browser.harness import in_chromium
from browser.lab import pixels, wait_until
from measures import agreement
from scoring import Reference

import vwnotebook as vw

MINIMUM_LIMITS = Path(__file__).with_name("minimum_limits.js").read_text()
# Makes WebGL report that it is out of memory for any buffer over 20,000 bytes.
OUT_OF_MEMORY = """
    const { getError, bufferData } = WebGL2RenderingContext.prototype;
    let code = 0;
    Object.assign(WebGL2RenderingContext.prototype, {
        bufferData(target, data, usage) {
            if (data.byteLength > 20000) code = this.OUT_OF_MEMORY;
            else bufferData.call(this, target, data, usage);
        },
        getError() {
            const error = code || getError.call(this);
            code = 0;
            return error;
        },
    });
"""


@pytest.fixture(scope="module")
def harness(browser):
    """Open the harness in a page whose WebGL has the minimum limits."""
    with in_chromium(browser, MINIMUM_LIMITS) as harness:
        yield harness


@pytest.mark.parametrize(
    "build_scene",
    [
        edge_case_scenes.four_cube_shadow_maps,
        edge_case_scenes.thousands_of_copies,
        edge_case_scenes.large_points,
        edge_case_scenes.far_lamp,
    ],
)
def test_what_can_be_drawn_is_drawn_right(harness, build_scene):
    harness.check(*build_scene())


@pytest.mark.parametrize(
    ("build_scene", "message"),
    [
        (edge_case_scenes.wide_table, "A shader's table of 3000 × 5 is too large"),
        (edge_case_scenes.wide_texture, "A texture of 3000 × 1 is too large"),
    ],
)
def test_an_image_beyond_the_limit_is_reduced_and_named(harness, build_scene, message):
    harness.check(*build_scene(2048))
    harness.check(*build_scene(3000), message=message)


def test_a_picture_beyond_the_limit_is_stretched_and_named(browser):
    view = vw.View(*scenes.face_normals(), size=(2200, 100))
    with in_chromium(browser, MINIMUM_LIMITS, width=2300) as harness:
        capture = harness.show(view)
    assert "A picture of 2200 × 100 is too large" in capture.message
    scores = Reference(view.shot()).scores(capture.picture)
    assert len(scores) == 4
    assert all(0.8 < score.strength < 1.2 for score in scores.values())


@pytest.mark.slow
def test_copies_beyond_the_limit_are_named_and_the_rest_is_drawn(harness):
    ball = vw.Shape(vw.Sphere(), "red")
    dots = vw.Copies(vw.Mesh([(0, 0, 0)], points=[0]), np.zeros((2**20 + 1, 3)))
    view = vw.View(vw.Scene(ball, dots), size=(100, 100))
    capture = harness.show(view)
    assert "cannot hold so many copies" in capture.message
    dots.visible = False
    assert Reference(view.shot()).faults(capture.picture) == {}


def test_an_error_of_webgl_is_named_under_its_own_view_only(browser):
    with in_chromium(browser, OUT_OF_MEMORY) as harness:
        dense = vw.View(vw.Sphere(slices=99, stacks=99), size=(100, 100))
        assert "ran out of memory" in harness.show(dense).message
        harness.check(vw.Scene(vw.Shape(vw.Box())))


@pytest.mark.slow
def test_all_the_lights_fit_webgls_minimum_of_uniform_vectors(open_notebook):
    notebook = open_notebook(
        script="""
        const { prototype } = WebGL2RenderingContext;
        const { linkProgram } = prototype;
        window.maxVectors = 0;
        prototype.linkProgram = function (program) {
            if (window.broken) this.detachShader(program, this.getAttachedShaders(program)[0]);
            linkProgram.call(this, program);
            let vectors = 0;
            for (let i = this.getProgramParameter(program, this.ACTIVE_UNIFORMS); i--; ) {
                const { size, type } = this.getActiveUniform(program, i);
                vectors += size * (type === this.FLOAT_MAT4 ? 4 : 1);
            }
            maxVectors = Math.max(maxVectors, vectors);
        };"""
    )
    canvas = notebook.show(
        """
        scene = vw.Scene(vw.Shape(vw.Sphere()), headlight=True)
        view = vw.Viewer(scene, size=(120, 90), antialias=False); view
        """
    )
    for count in 15, 32:
        notebook.execute(
            f"while len(scene) <= {count}: scene.add(vw.Light(position=np.random.normal(size=3) * 5, diffuse=np.random.rand(3) / 20))"
        )
        wait_until(lambda: agreement(pixels(canvas), notebook.snapshot()) > 0.99)
    assert 0 < notebook.page.evaluate("maxVectors") <= 224
    notebook.page.evaluate("window.broken = true")
    notebook.execute("scene.set_style(shading='gouraud')")
    notebook.page.get_by_text("could not link a shader").wait_for()
