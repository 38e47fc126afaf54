"""Views in marimo, which has its own widget manager and puts widgets in shadow roots."""

import pytest
from browser.lab import CANVAS, Notebook, Server, center_pixel, pixels, wait_until

NOTEBOOK = """
import marimo
app = marimo.App()

@app.cell
def _():
    import marimo as mo
    import vwnotebook as vw
    ball = vw.Shape(vw.Sphere(), vw.Material(diffuse="red", lit=False))
    scene = vw.Scene(ball, vw.Camera(name="far", eye=(0, 0, 50), default=False))
    again = mo.ui.button(label="again")
    again
    return again, ball, scene, vw

@app.cell
def _(again, scene, vw):
    again
    view = vw.show(scene, controls=True)
    view
    return (view,)

@app.cell
def _(ball, view):
    @view.on_key("g")
    def _(event):
        ball.material.diffuse = "lime" if ball.material.diffuse[0] else "red"
        print("pressed")
    return

@app.cell
def _(vw):
    vw.Explorer(vw.sample("car.obj"))
    return
"""


class Marimo(Server):
    """A marimo server that opens its `source` for editing."""

    mode = "edit"
    source = NOTEBOOK

    def command(self):
        (self.folder / "app.py").write_text(self.source)
        (self.folder / ".marimo.toml").write_text("[runtime]\nauto_instantiate = true\n")
        self.environment |= {"MARIMO_SERVER_SKIP_UPDATE_CHECK": "1", "HOME": str(self.folder)}
        address_options = [
            "--host=127.0.0.1",
            f"--port={self.port}",
            f"--token-password={self.token}",
        ]
        return ["marimo", self.mode, "--headless", "--token", *address_options, "app.py"]


class MarimoApp(Marimo):
    """A marimo server that runs its `source` as an app."""

    mode = "run"


@pytest.mark.parametrize("host", [Marimo, MarimoApp])
def test_a_view_drags_slides_takes_keys_and_is_rerun(browser, tmp_path, host):
    server = host(tmp_path)
    try:
        with browser.new_context(viewport={"width": 1400, "height": 1100}) as context:
            url = f"{server.url}/?access_token={server.token}"
            check_notebook(Notebook(context.new_page(), server, "", url), host.mode)
    finally:
        server.stop()
    assert "Traceback" not in server.log.read_text()


def check_notebook(notebook, mode):
    """Use the view and its controls before and after a rerun, and then use the explorer."""
    page = notebook.page
    canvas = page.locator(CANVAS).first
    azimuth = page.get_by_label("azimuth value").first
    red, lime = (255, 0, 0), (0, 255, 0)
    for color, next_color in (red, lime), (lime, red):
        canvas.wait_for(timeout=90_000)
        wait_until(lambda: azimuth.input_value() == "35")
        assert center_pixel(notebook.wait_for_picture(canvas)) == color
        notebook.drag(canvas, -100, 0)
        wait_until(lambda: azimuth.input_value() == "75")
        picture = pixels(canvas)
        notebook.drag(page.get_by_role("slider", name="distance").first, 20, 0)
        wait_until(lambda picture=picture: (pixels(canvas) != picture).any(-1).mean() > 0.1)
        canvas.press("g")
        wait_until(lambda next_color=next_color: center_pixel(canvas) == next_color)
        page.get_by_role("combobox", name="camera").first.select_option("far")
        wait_until(lambda: page.get_by_label("distance value").first.input_value() == "50")
        if mode == "edit":  # An app's visitors share one stdout, so it shows no prints.
            assert page.locator(".vw-printed").inner_text() == "pressed"
        assert canvas.bounding_box()["height"] <= 480
        page.get_by_role("button", name="again").click()
        wait_until(lambda: page.get_by_label("distance value").first.input_value() != "50")
    check_folding(notebook)
    check_refusals(notebook)
    page.locator(".vw-row", has_text="body").click()
    page.get_by_role("slider", name="shininess").wait_for()
    assert not notebook.page_errors


def check_folding(notebook):
    """Check that a light's rows follow its kind, and unfold the camera's by a key."""
    page = notebook.page
    linear, near = (page.get_by_label(f"{name} value").first for name in ("linear", "near"))
    assert not linear.is_visible() and not near.is_visible()
    page.get_by_label("directional").uncheck()
    linear.wait_for()
    page.get_by_role("button", name="more of Camera").press("Enter")
    near.wait_for()


def check_refusals(notebook):
    """Check that a handle or readout that asks for a refused value goes back to Python's."""
    page = notebook.page
    near, far = (page.get_by_label(f"{name} value").first for name in ("near", "far"))
    handle = page.get_by_role("slider", name="near").first

    def enter(readout, text):
        readout.click()
        page.keyboard.press("Control+a")
        page.keyboard.type(text + "\n")

    enter(far, "3")
    wait_until(lambda: not page.get_by_label("fit far").first.is_checked())
    for refused_move in lambda: notebook.drag(handle, 50, 0), lambda: handle.press("End"):
        refused_move()
        page.get_by_text("must be less than far").wait_for()
        wait_until(lambda: float(handle.input_value()) < 3, 5)
    for _ in range(2):  # The second refusal changes nothing in Python.
        enter(near, "abc")
        wait_until(lambda: near.input_value() != "abc", 5)
    page.get_by_role("slider", name="azimuth").first.press("ArrowRight")
    wait_until(lambda: page.get_by_label("azimuth value").first.input_value() == "36")
