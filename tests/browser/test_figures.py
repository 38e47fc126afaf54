"""Figures and colour bars in a browser: live in JupyterLab, and in exported pages."""

import numpy as np
import pytest
from browser.lab import CANVAS, center_pixel, decode_png, pixels, screenshot, wait_until
from measures import agreement

import vwnotebook as vw
from vwnotebook.drawlist.colorbars import Colorbar
from vwnotebook.drawlist.draw_list import DrawList
from vwnotebook.shading.color_mapping import colormap_image

FIGURE = ".vw-figure"
CELL = """
boxes = [vw.Shape(vw.Box((1, 2, 3)), scalars=np.arange(6) * top) for top in (1, 1, 3)]
view = vw.Figure(boxes, titles=["<b>one</b>", "two", "three"], look="plain", {})
view
"""


def show_figure(notebook, keywords="size=(664, 226)"):
    notebook.show(CELL.format(keywords))
    canvases = notebook.page.locator(CANVAS).all()
    for canvas in canvases:
        notebook.wait_for_picture(canvas)
    return canvases


def looks_like(locator, color, min_agreement=0.95):
    shown = screenshot(locator)[: len(color), : color.shape[1]]
    return agreement(shown, color[..., :3], levels=40) > min_agreement


def figure_looks_like_snapshot(notebook):
    notebook.page.mouse.move(0, 0)
    return looks_like(notebook.page.locator(FIGURE), notebook.snapshot())


def test_a_live_figure_looks_like_its_snapshot_and_follows_edits(notebook):
    canvases = show_figure(notebook)
    wait_until(lambda: figure_looks_like_snapshot(notebook))
    backdrop = notebook.page.locator(".vw-backdrop")
    strip = np.s_[70:180, 642:650]
    assert agreement(pixels(backdrop)[strip], notebook.snapshot()[strip], 6) == 1

    color, bar = center_pixel(canvases[0]), pixels(backdrop)
    notebook.execute("boxes[2].scalars = np.arange(6) / 2")
    wait_until(lambda: center_pixel(canvases[0]) != color and (pixels(backdrop) != bar).any())
    notebook.execute("view.camera.azimuth = 120; view.titles = None")
    wait_until(lambda: figure_looks_like_snapshot(notebook))
    notebook.execute("clicks = []; view.views[2].on_click(lambda event: clicks.append(event.node))")
    wait_until(lambda: canvases[2].click() or notebook.evaluate("boxes[2] in clicks"))


def test_dragging_one_panel_moves_all_while_the_kernel_is_busy(notebook):
    canvases = show_figure(notebook)
    before = pixels(canvases[0])
    notebook.start("time.sleep(3)")
    notebook.drag(canvases[1], -100, 0, release=False)
    wait_until(lambda: agreement(pixels(canvases[0]), before) < 0.9, seconds=2.5)
    wait_until(lambda: agreement(pixels(canvases[0]), pixels(canvases[1])) > 0.97)
    notebook.page.mouse.up()
    notebook.finish()
    wait_until(lambda: round(notebook.evaluate("view.camera.azimuth")) == 75)


def test_panels_with_their_own_cameras_move_alone(notebook):
    canvases = show_figure(notebook, "share_camera=False")
    notebook.drag(canvases[1], -100, 0)
    azimuths = "[round(panel.camera.azimuth) for panel in view.views]"
    wait_until(lambda: notebook.evaluate(azimuths) == [35, 75, 35])
    figure, cell = notebook.page.locator(FIGURE), notebook.page.locator(".jp-OutputArea").last
    assert 0.85 < figure.bounding_box()["width"] / cell.bounding_box()["width"] <= 1


def test_a_figure_leaves_one_still_and_closes_on_rerun(notebook):
    def stills():
        outputs = notebook.save_and_read().cells[1].outputs
        return [decode_png(out.data["image/png"]) for out in outputs if "image/png" in out.data]

    canvases = show_figure(notebook)
    (first,) = wait_until(stills)
    assert agreement(first, notebook.snapshot(), 40) > 0.95
    assert not notebook.page.locator("[class*=vw-still] img").is_visible()

    notebook.drag(canvases[2], -100, 0)
    wait_until(lambda: agreement(stills()[0], first, 40) < 0.9)
    (second,) = stills()
    assert agreement(second, notebook.snapshot(), 40) > 0.95

    notebook.execute("old_view = view")
    notebook.run(None, 1)
    assert notebook.evaluate("repr(old_view)") == "Figure(closed)"
    wait_until(lambda: notebook.page.locator(FIGURE).count() == 1)


@pytest.fixture
def open_in_window(browser, tmp_path):
    """Return a function that shows a view's or a figure's page in a window of some size."""
    with browser.new_context() as context:
        page = context.new_page()

        def open_in_window(view, size):
            page.set_viewport_size({"width": size[0], "height": size[1]})
            page.goto(view.to_html(tmp_path / "page.html").as_uri())
            page.locator(CANVAS).first.wait_for()
            wait_until(lambda: all(pixels(c)[..., 3].any() for c in page.locator(CANVAS).all()))
            return page

        yield open_in_window


def test_a_figures_page_looks_like_its_snapshot_and_its_panels_move_together(open_in_window):
    boxes = [vw.Shape(vw.Box((1, 2, 3)), scalars=np.arange(6) * top) for top in (1, 1, 3)]
    figure = vw.Figure(boxes, ["</script>", "b", "c"], columns=2, size=(464, 400), look="plain")
    page = open_in_window(figure, figure.size)
    wait_until(lambda: looks_like(page.locator(FIGURE), figure.snapshot().color))

    page.mouse.move(100, 300)
    page.mouse.down()
    page.mouse.move(0, 300, steps=4)
    figure.camera.azimuth += 40
    wait_until(lambda: looks_like(page.locator(FIGURE), figure.snapshot().color))


@pytest.mark.parametrize("size", [(300, 400), (640, 480), (900, 200)])
def test_a_page_of_any_shape_leaves_the_same_room_for_bars_as_numpy(open_in_window, size):
    slab = vw.Shape(vw.Box((4, 1, 0.01)), vw.Material(diffuse="red", lit=False))
    titles = "a", "von Mises stress / MPa", "c"
    specks = [vw.Shape(vw.Box(0.001), scalars=range(6), colorbar=title) for title in titles]
    view = vw.View(vw.Scene(slab, *specks, look="plain"), antialias=False)
    shown = pixels(open_in_window(view, size).locator(CANVAS))
    expected = view.snapshot(size).color
    assert agreement(shown, expected, 40) > 0.96
    is_red, should_be_red = ((color == (255, 0, 0, 255)).all(-1) for color in (shown, expected))
    assert (is_red != should_be_red).sum() < 0.02 * should_be_red.sum()


@pytest.mark.parametrize("background", ["white", (0, 0, 0, 0)])
def test_legends_and_isolines_are_as_in_numpy(open_in_window, monkeypatch, background):
    viridis = colormap_image("viridis")
    names = tuple(((i + 0.5) / 30, f"{i} {'long ' * 20}name") for i in range(30))
    bars = [
        Colorbar("kind", names, viridis, is_legend=True),
        Colorbar("height", ((0, "0"), (1, "1")), viridis, isolines=(0.25, 0.5)),
    ]
    monkeypatch.setattr(DrawList, "colorbars", bars)
    shape = vw.Shape(vw.Box(), scalars=range(6))
    view = vw.View(vw.Scene(shape, background=background, look="plain"), size=(480, 300))
    shown, expected = pixels(open_in_window(view, view.size).locator(CANVAS)), view.snapshot().color
    for part in np.s_[50:245, 241:253], np.s_[65:255, 456:471]:  # the swatches, and the strip
        assert agreement(shown[part], expected[part], 6) == 1
    name_ink = [
        (color[:, 260:400, :3].max(-1) < 99) * color[:, 260:400, 3] for color in (shown, expected)
    ]
    assert name_ink[0].sum() == pytest.approx(name_ink[1].sum(), rel=0.35)
