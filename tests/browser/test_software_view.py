"""The SoftwareView, which draws with a student's own pipeline stages."""

import pytest
from browser.lab import center_pixel, pixels, wait_until
from measures import foreground_mask


def test_arrow_keys_orbit_a_software_view(notebook):
    canvas = notebook.show("view = vw.SoftwareView(vw.Box(), vw.Camera(), (48, 36)); view")
    canvas.click()
    for _ in range(3):
        notebook.page.keyboard.press("ArrowRight")
    wait_until(lambda: notebook.evaluate("view.camera.azimuth") == 30)
    # Each of the view's pixels is drawn as a 5 by 5 block.
    wait_until(
        lambda: (pixels(canvas)[2::5, 2::5] == notebook.evaluate("view.snapshot().color")).all()
    )


@pytest.mark.parametrize(
    "trigger",
    ["key", *(pytest.param(name, marks=pytest.mark.slow) for name in ("cell", "thread", "start"))],
)
def test_an_endless_stage_can_be_interrupted_and_holds_up_no_other_view(open_notebook, trigger):
    notebook = open_notebook()
    other_canvas = notebook.show("shape = ball(); vw.show(shape, size=(60, 60))")
    notebook.run(
        """
        endless = False
        def line(*ends):
            if endless:
                shape.material.diffuse = "lime"
            while endless:
                pass
            return vw.pipeline.dda_line(*ends)
        def make_view():
            return vw.SoftwareView(vw.Shape(vw.Box(), draw_mode="wireframe"), draw_line=line)
        """
    )
    canvas = notebook.show("view = make_view(); view")
    notebook.execute("endless = True")
    if trigger == "key":
        canvas.click()
        notebook.page.keyboard.press("ArrowRight")
    else:
        sources = {
            "cell": "view.camera.azimuth += 5",
            "thread": "threading.Timer(0.3, view.scene.translate, (1, 0, 0)).start()",
            "start": "make_view()",
        }
        notebook.start(sources[trigger])
    other_canvas.scroll_into_view_if_needed()
    wait_until(lambda: center_pixel(other_canvas) == (0, 255, 0))
    notebook.command("notebook:interrupt-kernel")
    notebook.page.get_by_text("KeyboardInterrupt").first.wait_for()
    notebook.finish()
    notebook.wait_for_kernel()
    if trigger == "start":
        notebook.execute("shape.material.diffuse = 'blue'")
    else:
        notebook.execute("view.camera.azimuth += 5\nshape.material.diffuse = 'blue'")
    other_canvas.scroll_into_view_if_needed()
    wait_until(lambda: center_pixel(other_canvas) == (0, 0, 255))


def test_alt_click_on_a_stopped_software_view_does_not_run_its_stages(notebook):
    canvas = notebook.show(
        """
        calls = []
        def line(*arguments):
            if calls:
                calls.append("drawn")
                raise KeyboardInterrupt
            return []
        view = vw.SoftwareView(vw.Shape(vw.Box(), draw_mode="wireframe"), draw_line=line); view
        """
    )
    notebook.execute("calls.append('armed')")
    canvas.click()
    notebook.page.keyboard.press("ArrowLeft")
    notebook.page.get_by_text("Drawing has stopped").wait_for()
    canvas.click(modifiers=["Alt"])
    notebook.page.get_by_text("your code was not run").wait_for()
    assert notebook.evaluate("calls") == ["armed", "drawn"]


def test_an_explanation_is_of_the_students_own_picture_and_goes_when_that_changes(notebook):
    canvas = notebook.show(
        """
        def draw_lower(*ends):
            return [(x, y + 3) for x, y in vw.pipeline.dda_line(*ends)]
        wire = vw.Shape(vw.Mesh([(-2, 0, 0), (2, 0, 0)], lines=[(0, 1)]), name="wire")
        view = vw.SoftwareView(wire, vw.Camera(), (48, 36), draw_line=draw_lower); view
        """
    )
    y = int(foreground_mask(pixels(canvas))[:, 120].argmax()) + 2
    explanation = notebook.page.locator(".vw-explanation")
    for change in "view.camera.distance += 0.01", "wire.material.diffuse = 'red'":
        canvas.click(position={"x": 120, "y": y}, modifiers=["Alt"])
        text = explanation.inner_text()
        assert all(part in text for part in (f"(24, {y // 5})", "wire", "Without your draw_line"))
        notebook.execute(change)
        explanation.wait_for(state="detached")
