"""Large scenes arrive behind a poster, are coarse while they move, and end up exact."""

import contextlib

import numpy as np
import pytest
import splat_scenes
from browser.barriers import KERNEL, wait_for_rest
from browser.harness import SIZE, in_chromium
from browser.lab import CANVAS, Notebook, center_pixel, decode_png, pixels, wait_until
from browser.slow_link import SlowLink
from large_scenes import rough_ball
from measures import ROOT, agreement, foreground_agreement
from random_scenes import random_scene

import vwnotebook as vw

pytestmark = pytest.mark.slow

RECORD_PICTURES = """
window.pictures = [];
addEventListener("vwnotebook:drawn", ({ detail, target }) => {
    pictures.push({ ...detail, png: target.toDataURL() });
});
"""
RECORD_MESSAGE_SIZES = """
Object.assign(window, { largest: 0, received: 0 });
window.WebSocket = class extends WebSocket {
    constructor(...values) {
        super(...values);
        this.addEventListener("message", ({ data }) => {
            largest = Math.max(largest, data.byteLength ?? 0);
            received += data.byteLength ?? 0;
        });
    }
};
"""
SHOW_BALL = (
    "from large_scenes import *; shape = red_ball(); view = vw.show(shape, size=(200, 150)); view"
)


def is_red(canvas):
    red, green, _ = center_pixel(canvas)
    return red > 2 * green + 50


def wait_for_finished_picture(page):
    page.wait_for_function("pictures.length && !pictures.at(-1).isDraft", timeout=90_000)


@pytest.fixture(scope="module")
def harness(browser):
    with in_chromium(browser, script="window.admitsNoGpu = true;" + RECORD_PICTURES) as harness:
        yield harness


@pytest.fixture(scope="module")
def trusting_harness(browser):
    """Open a harness that takes its WebGL for a fast card's, and so draws each frame at once."""
    with in_chromium(browser) as harness:
        yield harness


@pytest.mark.parametrize("seed", [3])
def test_random_scenes_are_exact_when_they_are_drawn_in_slices(harness, seed):
    scene, camera = random_scene(seed)
    scene.add(vw.Shape(rough_ball(330)).scale(0.1).translate(*camera.target))
    harness.check(scene, camera, picks=6)
    assert harness.page.evaluate("pictures.splice(0).some(({ isCoarse }) => isCoarse)")


def scalars_with_lines():
    mesh = rough_ball(600)  # This is large enough for a worker.
    mesh.positions = mesh.positions.astype(float) + 1e6
    return vw.Shape(mesh, scalars=mesh.positions[:, 1], isolines=3, colorbar=False)


def textured():
    texture = vw.Texture(np.kron([[1, 0], [0, 1]], np.ones((8, 8)))[..., None] * [1, 0.5, 0.0])
    return vw.Shape(vw.Sphere(slices=400, stacks=200), vw.Material(texture=texture))


def shader_attribute():
    mesh = rough_ball(400)
    mesh.data = {"height": mesh.positions[:, 1]}
    shader = vw.Shader(
        vertex="in float height; out float shade; void main() { shade = height; }",
        fragment="in float shade; void main() { fragColor = vec4(shade, -shade, 0.5, 1.0); }",
    )
    return vw.Shape(mesh, shader=shader)


def colored_points():
    positions = np.random.default_rng(0).random((120_000, 3))
    return vw.Shape(vw.Mesh(positions, colors=positions))


def copies_with_scalars():
    positions = np.random.default_rng(0).random((12_000, 3))
    return vw.Copies(vw.Box(0.08), positions, scalars=positions[:, 0], colorbar=False)


def splats_and_a_pane():
    splats = splat_scenes.cloud(12_000, size=0.04)
    splats.colors = (splats.positions + 1) / 2
    return vw.Group(splats, vw.Shape(vw.Box((3, 3, 0.01)), vw.Material(diffuse=(0, 0, 1, 0.3))))


@pytest.mark.parametrize(
    "create",
    [
        scalars_with_lines,
        textured,
        shader_attribute,
        colored_points,
        copies_with_scalars,
        splats_and_a_pane,
    ],
)
def test_a_coarse_picture_is_much_like_the_exact_one_that_follows(
    harness, trusting_harness, create
):
    view = vw.View(vw.Scene(create(), look="plain"), size=SIZE)
    capture = harness.show(view)
    assert (capture.picture == trusting_harness.show(view).picture).all()
    pictures = harness.page.evaluate("pictures.splice(0)")
    assert pictures[0]["isCoarse"]
    coarse = decode_png(pictures[0]["png"])
    assert foreground_agreement(coarse, capture.picture, levels=60) > 0.7


def test_a_large_view_is_used_beside_another_and_saves_only_finished_pictures(open_notebook):
    notebook = open_notebook(script=RECORD_PICTURES)
    page = notebook.page
    canvas = notebook.show(SHOW_BALL)
    wait_for_finished_picture(page)
    wait_for_rest(notebook)

    page.evaluate("pictures.length = 0")
    notebook.drag(canvas, 40, 10)
    notebook.execute("shape.scale(1, 0.5, 1)")
    notebook.run("""
        spinner = vw.show(vw.Shape(vw.Box()), size=(60, 40))
        spinner.on_frame(lambda time, dt: spinner.scene[0].rotate(5, (0, 1, 0)))
        spinner
    """)
    wait_until(lambda: notebook.evaluate("view._viewer_still.received_count"), 90)
    assert page.evaluate("pictures.some(({ isCoarse }) => isCoarse)")
    assert agreement(pixels(canvas), notebook.snapshot(antialias=True), levels=12) > 0.98
    saved_png = notebook.save_and_read().cells[1].outputs[1].data["image/png"]
    assert agreement(decode_png(saved_png), pixels(canvas)) == 1
    notebook.execute("spinner.close()")

    # New arrays that never stop coming are shown as they come, and the last ones exactly.
    frames = notebook.frame_count()
    notebook.run(
        "for _ in range(12): shape.mesh.positions = shape.mesh.positions * 0.97; time.sleep(0.25)"
    )
    assert notebook.frame_count() > frames
    expected = notebook.snapshot(antialias=True)
    wait_until(lambda: agreement(pixels(canvas), expected, levels=12) > 0.98, 60)
    assert not notebook.page_errors


def test_an_interrupt_leaves_the_poster_and_a_button_that_loads_the_rest(notebook):
    notebook.start(f"""
        from unittest import mock
        from vwnotebook.view.wire.store import Pack
        with mock.patch.object(Pack, "encode_compressed", lambda pack: time.sleep(1) or pack.encode()):
            {SHOW_BALL.removesuffix("view").replace("red_ball()", "red_ball(900)")}display(view)
    """)
    canvas = notebook.page.locator(CANVAS)
    wait_until(lambda: is_red(canvas))
    frames = notebook.frame_count()
    notebook.page.evaluate(f"{KERNEL}.interrupt()")
    assert "KeyboardInterrupt" in str(notebook.finish())
    button = notebook.page.get_by_role("button", name="Load the rest")
    button.wait_for()
    assert is_red(canvas)
    assert notebook.frame_count() == frames

    button.click()
    wait_until(lambda: notebook.evaluate("view._viewer_still.received_count"), 60)
    assert is_red(canvas)
    assert button.count() == 0


def test_a_reloaded_page_gets_a_scene_once_and_in_pieces_over_a_slow_link(browser, server):
    with contextlib.closing(SlowLink(server)) as link, browser.new_context() as context:
        context.add_init_script(RECORD_PICTURES + RECORD_MESSAGE_SIZES)
        name = server.write(
            f"import sys, vwnotebook as vw; sys.path.insert(0, {str(ROOT / 'tests')!r})"
        )
        notebook = Notebook(context.new_page(), link.server, name)
        notebook.run(None, 0)
        notebook.show(SHOW_BALL.replace("red_ball()", "red_ball(900)"))
        array_bytes = notebook.evaluate("shape.mesh.positions.nbytes + shape.mesh.triangles.nbytes")

        link.slow_down(megabits_per_second=20, round_trip_seconds=0.05)
        notebook.reload()
        wait_until(notebook.frame_count, 90)
        assert is_red(notebook.page.locator(CANVAS))
        assert notebook.page.evaluate("largest") < 2.2e6
        assert notebook.page.evaluate("received") < 0.6 * array_bytes
        speed = notebook.evaluate("vw.widgets.sync.sender.sender._link_bytes_per_second")
        assert 2e5 < speed < 2e7
        server.end_session(name)
