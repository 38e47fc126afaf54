"""The browser's pictures, compared with NumPy's and with real OpenGL's."""

import numpy as np
import pytest
import scenes
from browser.harness import in_chromium
from browser.lab import CANVAS, center_pixel, pixels, screenshot, wait_until
from measures import DATA, agreement, foreground_agreement, foreground_mask
from PIL import Image, ImageFilter
from scoring import Reference

import vwnotebook as vw

ALIASED_VIEW = "view = vw.Viewer(*scenes.{}, size=(240, 180), antialias=False); view"
MAX_SCORED_SHAPES = 20  # Scoring a shape costs a picture.


def dilate(mask):
    """Grow a boolean mask by a pixel in every direction, and return it as 0 or 255."""
    return np.asarray(Image.fromarray(mask).convert("L").filter(ImageFilter.MaxFilter(3)))


@pytest.mark.parametrize("name", scenes.OPENGL)
def test_the_browser_matches_real_opengl(notebook, name):
    canvas = notebook.show(ALIASED_VIEW.format(f"opengl({name!r})"))
    assert agreement(pixels(canvas), Image.open(DATA / f"opengl/{name}.png")) >= 0.995


@pytest.mark.parametrize("call", scenes.SURFACES)
def test_the_browser_and_numpy_draw_alike(notebook, call):
    canvas = notebook.show(ALIASED_VIEW.format(call))
    expected = notebook.snapshot()
    # GPUs are free to approximate the choice of mipmap level.
    levels = {"textured()": 12, "scalars()": 6}.get(call, 2)
    wait_until(lambda: foreground_agreement(pixels(canvas), expected, levels) > 0.97)
    picture = pixels(canvas)
    assert foreground_mask(picture).mean() > 0.03
    render_view = vw.View(*eval(call, vars(scenes)), size=(240, 180)).shot()
    if len(render_view.shapes) <= MAX_SCORED_SHAPES:
        assert Reference(render_view, antialias=False).faults(picture) == {}


def test_a_translucent_box_is_right_at_rest_with_default_settings(notebook):
    canvas = notebook.show("view = vw.show(vw.Box(1), opacity=0.6, size=(240, 180)); view")
    reference = Reference(
        vw.View(vw.Shape(vw.Box(1), vw.Material(opacity=0.6)), size=(240, 180)).shot()
    )
    draft = notebook.snapshot()
    # With no GPU, a draft with no antialiasing comes first.
    wait_until(lambda: foreground_agreement(pixels(canvas), draft) < 0.99)
    assert reference.faults(pixels(canvas)) == {}


@pytest.mark.parametrize("call", ["wireframe()", "quad_wireframe()", "points_and_lines()"])
def test_lines_and_points_are_within_a_pixel_of_numpys(notebook, call):
    browser_mask = foreground_mask(pixels(notebook.show(ALIASED_VIEW.format(call))))
    numpy_mask = foreground_mask(notebook.snapshot())
    assert browser_mask.sum() == pytest.approx(numpy_mask.sum(), rel=0.1)
    assert dilate(numpy_mask)[browser_mask].mean() > 254
    assert dilate(browser_mask)[numpy_mask].mean() > 254


@pytest.mark.parametrize("projection", ["perspective", "orthographic"])
def test_edges_are_within_a_pixel_of_numpys(notebook, projection):
    canvas = notebook.show(ALIASED_VIEW.format("edged()"))
    notebook.execute(f"view.camera.projection = {projection!r}")
    expected = notebook.snapshot()
    wait_until(lambda: agreement(pixels(canvas), expected) > 0.97)
    browser_edges = (pixels(canvas)[..., :3] == 255).all(-1)
    numpy_edges = (expected[..., :3] == 255).all(-1)
    assert browser_edges.sum() > 500
    assert browser_edges.sum() == pytest.approx(numpy_edges.sum(), rel=0.1)
    assert dilate(numpy_edges)[browser_edges].mean() > 250
    assert dilate(browser_edges)[numpy_edges].mean() > 250


def test_every_kind_of_change_shows_with_no_refresh(notebook):
    canvas = notebook.show(
        """
        shape = vw.Shape(vw.Box(), name="shape")
        lamp = vw.Light(position=(1, 2, 3, 0))
        scene = vw.Scene(shape, lamp, background="black")
        view = vw.Viewer(scene, vw.Camera((2, 2, 5)), size=(160, 120), antialias=False); view
        """
    )
    for change in [
        "shape.rotate(30, (0, 1, 0))",
        "shape.material.diffuse = 'orange'",
        "shape.geometry.size = (3, 1, 2)",
        "shape.geometry = vw.Cone().mesh.copy()",
        "shape.mesh.positions = shape.mesh.positions * 1.5",
        "shape.material.texture = scenes.checker()[:8, :8]",
        "shape.material.diffuse = (1, 1, 1, 0.5)",
        "lamp.diffuse = 'cyan'",
        "lamp.rotate(60, (0, 1, 0))",
        "lamp.on = False",
        "scene.add(vw.Group(shape).translate(-2, 0, 0))",
        "scene.remove(shape)",
        "scene.background = 'navy'",
        "scene.clip_planes = [(0, -1, 0, 0)]",
        "scene.clip_planes = []",
        "view.camera.fovy = 70",
        "view.camera = vw.Camera((-2, 0, -6))",
        "shape.visible = False",
        "view.scene = ball()",
    ]:
        before = notebook.snapshot()
        notebook.execute(change)
        after = notebook.snapshot()
        assert agreement(before, after) < 0.98, change
        wait_until(lambda after=after: foreground_agreement(pixels(canvas), after, 3) > 0.97)


def test_scalars_have_the_same_colorbar_in_both_renderers_and_show_under_the_pointer(notebook):
    canvas = notebook.show(
        """
        corners = [(-2, -1), (2, -1), (2, 1), (-2, 1)]
        shape = vw.Shape(vw.Mesh(corners, [(0, 1, 2, 3)]), scalars=[0, 40, 40, 0], colorbar="<b>")
        view = vw.show(shape, vw.Camera(), size=(400, 300), antialias=False); view
        """
    )
    for change in (
        "pass",
        "shape.colormap = 'magma'",
        "shape.limits = 10, 20",
        "shape.scalars = [15]",
    ):
        notebook.execute(change)
        expected = notebook.snapshot()
        wait_until(lambda expected=expected: agreement(pixels(canvas), expected, 6) > 0.98)
        colorbar = np.s_[60:260, 378:386]
        assert agreement(pixels(canvas)[colorbar], expected[colorbar], 6) == 1
    canvas.hover(position={"x": 150, "y": 170})
    notebook.page.get_by_text("15 (face 0, vertex 0)").wait_for()


def test_labels_are_at_the_same_places_in_both_renderers_and_follow(notebook):
    canvas = notebook.show(
        """
        label = vw.Label("<b>θ\\nsecond line", (1, 0, 0), color="red", size=20)
        group = vw.Group(label)
        scene = vw.Scene(group, background="black")
        view = vw.Viewer(scene, vw.Camera(), size=(400, 300)); view
        """
    )

    def red_bounds(picture):
        """Return the top, bottom, left and right of the red pixels, or all -9 if there are none."""
        rows, columns = np.nonzero(picture[..., 0] > 128)
        if not len(rows):
            return np.full(4, -9)
        return np.array([rows.min(), rows.max(), columns.min(), columns.max()])

    for change in (
        "pass",
        "label.side = 'left'",
        "label.update(side='above', text='A')",
        "group.translate(-1, -1, 0)",
        "scene.clip_planes = [(0, 1, 0, 0)]",
    ):
        notebook.execute(change)
        expected = red_bounds(notebook.snapshot())
        wait_until(
            lambda expected=expected: np.abs(red_bounds(pixels(canvas)) - expected).max() <= 3
        )


@pytest.mark.slow
def test_the_browser_keeps_up_with_any_edits(notebook):
    canvas = notebook.show(
        """
        import edits
        rng = np.random.default_rng(1)
        scene = vw.Scene(background="black")
        view = vw.Viewer(scene, vw.Camera((3, 4, 9)), size=(160, 120), antialias=False); view
        """
    )

    def matches(picture, expected):
        wrong_pixels = (np.abs(picture.astype(int) - expected).max(-1) > 3).sum()
        # A stray pixel is much of a picture that has only a sliver.
        return wrong_pixels <= 2 or foreground_agreement(picture, expected, 3) > 0.97

    for _ in range(25):
        notebook.execute("for _ in range(8): edits.apply_random_edit(scene, rng)")
        # The renderers may put a thin line a pixel apart, and these shapes are small.
        notebook.execute(
            "scene.set_style(draw_mode='solid', outline=False, edges=False, edge_angle=None)"
        )
        expected = notebook.snapshot()
        wait_until(lambda expected=expected: matches(pixels(canvas), expected))


def test_changes_show_from_a_sleeping_cell(notebook):
    canvas = notebook.show("shape = ball(); vw.show(shape, size=(100, 100))")
    notebook.start(
        """
        import pathlib
        shape.material.diffuse = "lime"
        while not pathlib.Path("seen").exists():
            time.sleep(0.05)
        """
    )
    wait_until(lambda: center_pixel(canvas) == (0, 255, 0))
    (notebook.server.folder / "seen").touch()
    assert notebook.finish() == []


def test_the_view_fills_the_cell_sharply_and_reads_in_the_dark(open_notebook):
    notebook = open_notebook(device_scale_factor=2)
    notebook.command("apputils:change-theme", theme="JupyterLab Dark")
    notebook.page.locator("body[data-jp-theme-light=false]").wait_for(state="attached")
    canvas = notebook.show("vw.show(vw.Scene(ball(), notes=['<b>$a$ note</b>']))")
    width = canvas.bounding_box()["width"]
    assert width > notebook.page.locator(".jp-InputArea-editor").last.bounding_box()["width"] - 10
    assert pixels(canvas).shape[:2] == (960, pytest.approx(2 * width, abs=1))
    note = notebook.page.locator(".vw-note")
    assert note.inner_text() == "<b>$a$ note</b>"
    wait_until(lambda: np.ptp(screenshot(note)) > 120 and np.median(screenshot(note)) < 60)


def test_without_webgl_there_is_a_message_and_the_still_picture(open_notebook):
    notebook = open_notebook(
        script="""
        const original = HTMLCanvasElement.prototype.getContext;
        HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
            return kind.includes("webgl") ? null : original.call(this, kind, ...rest);
        };"""
    )
    notebook.run("vw.show(ball(), size=(300, 200))")
    notebook.page.get_by_text("has no WebGL 2").wait_for()
    notebook.page.locator(".jp-OutputArea img").wait_for()
    assert not pixels(notebook.page.locator(CANVAS)).any()


@pytest.mark.parametrize("background", ["transparent", "#0000ff80"])
def test_overlapping_points_stay_opaque_over_a_background_that_is_not(browser, background):
    positions = np.random.default_rng(0).uniform(-1, 1, (200, 3))
    cloud = vw.Shape(vw.Mesh(positions), "lime", point_size=24)
    view = vw.View(vw.Scene(cloud, background=background), size=(200, 150))
    is_covered = Image.fromarray(view.snapshot().depth < 1).convert("L")
    is_inside = np.asarray(is_covered.filter(ImageFilter.MinFilter(5))) > 0
    with in_chromium(browser) as harness:
        alpha = harness.show(view).picture[..., 3]
    assert is_inside.sum() > 3000
    assert (alpha[is_inside] == 255).mean() > 0.995
