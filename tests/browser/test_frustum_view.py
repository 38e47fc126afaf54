"""The FrustumView, which shows a camera from inside and from outside."""

from browser.lab import CANVAS, pixels, wait_until
from measures import agreement


def test_the_frustum_view_follows_its_camera(notebook):
    inside = notebook.show(
        "tool = vw.FrustumView(vw.Shape(vw.Box()), vw.Camera(near=2, far=8)); tool"
    )
    outside = notebook.wait_for_picture(notebook.page.locator(CANVAS).nth(1))
    notebook.page.get_by_text("2.414").wait_for()  # The projection matrix has cot(45° / 2).
    before = pixels(outside)
    notebook.drag(inside, 60, 0)
    wait_until(lambda: agreement(pixels(outside), before) < 0.99)
    notebook.execute("tool.inside.camera.fovy = 53.13")
    notebook.page.get_by_text("2.414").wait_for(state="detached")
