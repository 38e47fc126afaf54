"""The live mirror of a scene that `to_pythreejs` makes."""

import numpy as np
import pytest
from browser.lab import screenshot, wait_until
from measures import DATA, agreement, foreground_mask


def show_mirror(notebook, source):
    """Run a cell that displays a pythreejs renderer, and return its canvas once it has drawn."""
    notebook.run(source)
    canvas = notebook.page.locator(".jp-OutputArea canvas").last
    canvas.scroll_into_view_if_needed()
    wait_until(lambda: foreground_mask(screenshot(canvas)[4:-4, 4:-4]).any())
    return canvas


def test_the_pythreejs_mirror_is_live_both_ways(notebook):
    canvas = show_mirror(
        notebook,
        """
        import pythreejs as three
        shape = vw.Shape(vw.Sphere(), vw.Material(diffuse="red"))
        camera = vw.Camera()
        scene = vw.Scene(shape, background="black", ambient="black")
        renderer = vw.to_pythreejs(scene, camera, (201, 151))
        ipywidgets.HBox([renderer, vw.sliders(camera)])
        """,
    )
    for change, color in [
        ("pass", (255, 0, 0)),
        ("shape.material.diffuse = 'white'", (255, 255, 255)),
        ("lamp = vw.Light(diffuse='lime'); scene.add(lamp)", (0, 255, 0)),
        ("lamp.update(diffuse='cyan', position=(0, 0, 9), spot_cutoff=30)", (0, 255, 255)),
        ("shape.translate(3, 0, 0)", (0, 0, 0)),
        ("camera.look_at((3, 0, 0))", None),
        ("camera.look_at((0, 0, 0)); other = ball('blue'); scene.add(other)", (0, 0, 255)),
        ("other.visible = False", (0, 0, 0)),
        ("other.visible = True", (0, 0, 255)),
        ("scene.remove(other)", (0, 0, 0)),
        (
            "renderer.scene.add(three.Mesh(three.BoxGeometry(), three.MeshBasicMaterial(color='yellow')))",
            (255, 255, 0),
        ),
    ]:
        notebook.execute(change)
        if color:
            wait_until(lambda color=color: np.allclose(screenshot(canvas)[75, 100], color, atol=4))
        else:
            wait_until(lambda: screenshot(canvas)[75, 100].any())
    notebook.drag(canvas, 20, 0)
    wait_until(lambda: notebook.readout("azimuth") < -10)
    assert notebook.evaluate("camera.distance") == pytest.approx(5)


@pytest.mark.parametrize(
    "source",
    [
        "vw.load(vw.sample('car.obj'))",
        "vw.load(vw.sample('tree.3ds'))",
        f"vw.load({str(DATA / 'sample.x3d')!r})",
        "scenes.textured()[0]",
    ],
)
def test_loaded_files_arrive_in_pythreejs_with_their_colours(notebook, source):
    canvas = show_mirror(
        notebook,
        f"view = vw.show({source}, size=(320, 240), look='plain'); vw.to_pythreejs(view.scene, view.camera, view.size)",
    )
    expected = notebook.snapshot()
    foreground = foreground_mask(expected)

    def matches(picture):
        """Return whether a screenshot has NumPy's colours, apart from highlights and edges."""
        # A screenshot may start a row above the canvas.
        crops = (picture[row : row + 240, :320] for row in range(len(picture) - 239))
        return any(agreement(crop[foreground], expected[foreground], 6) > 0.6 for crop in crops)

    wait_until(lambda: matches(screenshot(canvas)))
    assert not matches(screenshot(canvas)[..., ::-1])
    assert not matches(screenshot(canvas) * 0.9)
