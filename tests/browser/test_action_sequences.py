"""Seeded sequences of user actions on a view, on a slow machine and with default settings.

After each action the picture, the controls and Python must agree.
"""

import numpy as np
import pytest
from browser.barriers import busy_kernel, let_frames_pass
from browser.lab import CANVAS, pixels, wait_until
from measures import foreground_mask
from numpy.lib.stride_tricks import sliding_window_view

SCENE = """
from inside_scenes import torus
from splat_scenes import cloud

def build():
    box = vw.Shape(vw.Box(1.2), "tomato", name="box", draggable=True).translate(-1, 0, 0)
    ball = vw.Shape(vw.Sphere(0.6), vw.PhysicalMaterial(base_color="gold"), name="ball")
    cone = vw.Shape(vw.Cone(0.5, 1), name="cone").translate(1.3, 0, 0)
    cone.shader = vw.Shader("void main() { fragColor = vec4(0.2, 0.8, 0.8, 1); }")
    rise = vw.Track(ball, "translation", [0, 2], [(0, 0, 0), (0, 1, 0)])
    spin = vw.Track(cone, "rotation", [0, 3], [(0, 0, 0), (0, 0, 170)])
    rings = [vw.Isosurface(torus, level, resolution=12) for level in (0, 0.05)]
    sequence = vw.Sequence(rings, name="rings").translate(0, -0.9, 0).scale(0.5)
    sequence.animation.pause()
    ball.variants = {"glass": vw.PhysicalMaterial(transmission=1, roughness=0, thickness=1)}
    splats = cloud(20, name="splats").translate(0.7, 0.8, 0).scale(0.4)
    move = vw.Animation(rise, spin, name="move")
    return vw.Scene(box, ball, cone, sequence, splats, animations=[move])

scene = build()
"""
VIEW = """
view = vw.show(scene, size=(240, 180), controls=True)
view.paused = True
view
"""
MATERIAL = "vw.sliders(scene['box'].material, 'opacity', 'shininess')"
EDITOR = "vw.ShaderEditor(scene['cone'].shader)"
CELLS = SCENE, VIEW, MATERIAL, EDITOR
BUSY_CELL = len(CELLS) + 1  # This empty cell follows the set-up cell and CELLS.
# For each slider's label, this has its value in Python and how far its readout may be from that.
READOUTS = {
    "azimuth": ("view.camera.azimuth", 0.51),
    "elevation": ("view.camera.elevation", 0.51),
    "field of view": ("view.camera.fovy", 0.51),
    "opacity": ("scene['box'].material.opacity", 0.0051),
}
EDITS = [
    "scene['box'].rotate({angle}, (0, 1, 0))",
    "scene['box'].material.opacity = {fraction}",
    "scene['ball'].material.update(roughness={fraction}, specular_strength={fraction})",
    "scene['ball'].material.update(clearcoat={fraction}, iridescence={fraction})",
    "scene.variant = None if scene.variant else 'glass'",
    "scene['splats'].update(positions=cloud(20, int({angle}) % 9).positions, opacities={fraction})",
    "scene['cone'].geometry.height = 0.5 + {fraction}",
    "scene['cone'].visible = not scene['cone'].visible",
    "scene['box'].update(scalars=np.arange(6) * {fraction}, colormap='jet', colorbar=False)",
    "scene['box'].scalars = None",
    "scene['box'].update(scalars=list('abcabd'), colorbar=False)",
    "scene['box'].update(edge_angle=120 * {fraction}, outline={fraction} > 0.5)",
    "scene.look = 'paper' if scene.look == 'auto' else 'auto'",
    "scene.update(ground='grid', ambient_occlusion={fraction} > 0.6)",
    "scene.clip_planes = [(0, 0, -1, {fraction})] if not scene.clip_planes else []",
    "scene.update(clip_planes=[(0, 0, -1, 0.1)], caps={fraction} > 0.5)",
    "scene['rings'].index = 1 - scene['rings'].index",
    "scene['rings'][0].geometry.level = {fraction} / 10",
    "view.camera.update(shift=({fraction} / 9, 0.05), pixel_aspect=0.5 + {fraction})",
    "scene.animations['move'].time = 3 * {fraction}",
    "view.time = 5 * {fraction}",
    "view.camera.update(azimuth={angle}, elevation={angle} / 3)",
]


class Session:
    """A notebook with a view, its sliders and its timeline. Most methods are user actions."""

    def __init__(self, notebook, rng):
        self.notebook = notebook
        self.page = notebook.page
        self.rng = rng
        for source in *CELLS, "":
            notebook.run(source)
        self.canvas = self.page.locator(CANVAS).first
        self.editor = self.page.locator(".vw-editor textarea")
        self.timeline = self.page.get_by_label("Time", exact=True).first
        self.typed_shader = self.editor.input_value()
        self.devtools = self.page.context.new_cdp_session(self.page)
        self.slow_down(3)

    def slow_down(self, rate):
        """Make the page's CPU this many times slower."""
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})

    def choice(self, options):
        return list(options)[self.rng.integers(len(options))]

    def random_edit(self):
        """Return a line of Python that makes a random change to the scene or the view."""
        fraction = round(self.rng.uniform(0.3, 1), 2)
        angle = self.rng.integers(-60, 60)
        return self.choice(EDITS).format(fraction=fraction, angle=angle)

    def slide_with_keys(self):
        handle = self.notebook.slider_handle(self.choice(READOUTS))
        for _ in range(self.rng.integers(1, 4)):
            handle.press(self.choice(["ArrowLeft", "ArrowRight"]))

    def slide_with_the_mouse(self):
        handle = self.notebook.slider_handle(self.choice(READOUTS))
        self.notebook.drag(handle, int(self.rng.integers(-12, 12)), 0, steps=3)

    def type_a_number(self):
        label, value = self.choice(
            [("azimuth", "-20"), ("field of view", "50"), ("opacity", "0.8")]
        )
        self.notebook.slider(label).locator(".widget-readout").click()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.type(f"{value}\n")
        wait_until(
            lambda: self.notebook.evaluate(READOUTS[label][0]) == pytest.approx(float(value))
        )

    def type_a_shader(self):
        self.typed_shader = (
            f"void main() {{\nfragColor = vec4(0.{self.rng.integers(9)}); fragColor.a = 1.; }}"
        )
        self.editor.click()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.type(self.typed_shader)

    def drag(self):
        """Drag from the view's middle, which moves the box if it is there, or else the camera."""
        self.notebook.drag(self.canvas, *self.rng.integers(-25, 25, 2).tolist(), steps=3)

    def orbit_with_keys(self):
        self.canvas.press(self.choice(["ArrowLeft", "ArrowUp", "+", "-"]))
        self.page.keyboard.press("Escape")

    def scrub(self):
        self.notebook.drag(self.timeline, int(self.rng.integers(-40, 40)), 0, steps=2)

    def scrub_to_an_end(self):
        self.timeline.press(self.choice(["Home", "End"]))

    def play_and_pause(self):
        self.page.get_by_role("button", name="Play", exact=True).click()
        let_frames_pass(self.notebook, 3)
        self.page.get_by_role("button", name="Pause", exact=True).click()

    def reset(self):
        self.canvas.hover()
        self.page.get_by_role("button", name="Reset view").first.click()

    def look_from_a_side(self):
        self.canvas.hover()
        self.page.get_by_role("button", name="Look from a side").first.click()
        side = self.choice(["front", "back", "left"])
        self.page.get_by_title(f"Look from the {side}").first.click()

    def edit(self):
        self.notebook.execute(self.random_edit())

    def act_during_a_cell(self):
        """Use the view and its controls twice while the kernel is busy."""
        flag = self.notebook.server.folder / f"{self.notebook.name}.busy"
        flag.touch()
        wait_code = f"while __import__('os').path.exists({flag.name!r}): time.sleep(0.02)"
        self.notebook.start(f"{self.random_edit()}\n{wait_code}", BUSY_CELL)
        actions = [self.drag, self.slide_with_keys, self.slide_with_the_mouse, self.scrub]
        for _ in range(2):
            self.choice(actions)()
        flag.unlink()
        assert self.notebook.finish() == []

    def slide_during_a_cell(self):
        """Move sliders and the camera in turn while the kernel is busy. The picture must follow."""
        with busy_kernel(self.notebook, BUSY_CELL):
            for action in self.slide_with_keys, self.orbit_with_keys, self.slide_with_the_mouse:
                action()
            before = pixels(self.canvas)
            handle = self.notebook.slider_handle("azimuth")
            handle.press("PageDown" if self.notebook.readout("azimuth") > 0 else "PageUp")
            wait_until(lambda: (pixels(self.canvas) != before).any())

    def orbit_a_large_mesh(self):
        """Add a mesh that is drawn coarsely, drag while it arrives, and then take it away."""
        self.notebook.execute(
            "import large_scenes; large = large_scenes.red_ball().scale(0.3); scene.add(large)"
        )
        self.drag()
        wait_until(lambda: not self.disagreements())
        self.notebook.execute("scene.remove(large)")

    def rerun(self):
        for index in range(self.choice([1, 2]), BUSY_CELL):
            self.notebook.run(None, index)

    def reload(self):
        self.slow_down(1)  # JupyterLab's own start is not under test.
        self.notebook.reload()
        self.canvas.wait_for(timeout=60_000)
        self.slow_down(3)

    def restart(self):
        self.notebook.restart_kernel()
        for index in range(BUSY_CELL):
            self.notebook.run(None, index)

    def disagreements(self):
        """Return what the page shows differently from Python, keyed by what it is."""
        return self._wrong_readouts() | self._wrong_shader_text() | self._wrong_pixels()

    def _wrong_readouts(self):
        expressions = ", ".join(expression for expression, _ in READOUTS.values())
        *values, time = self.notebook.evaluate(f"[{expressions}, scene.animations['move'].time]")
        wrong = {}
        for (label, (_, tolerance)), value in zip(READOUTS.items(), values):
            readout = self.notebook.readout(label)
            if abs(readout - value) > tolerance:
                wrong[label] = readout, value
        timeline_time = float(self.timeline.input_value())
        if abs(timeline_time - time) > 0.01:
            wrong["time"] = timeline_time, time
        return wrong

    def _wrong_shader_text(self):
        in_editor = self.editor.input_value()
        in_python = self.notebook.evaluate("scene['cone'].shader.fragment")
        # The editor indents as one types, so white space is ignored.
        if self.typed_shader.split() == in_editor.split() == in_python.split():
            return {}
        return {"shader": (self.typed_shader, in_editor, in_python)}

    def _wrong_pixels(self):
        self.canvas.scroll_into_view_if_needed()
        picture = pixels(self.canvas)
        expected = self.notebook.snapshot()
        # An antialiased line may lie a pixel aside, so any colour of a pixel's neighbours is right.
        padded = np.pad(expected.astype(int), ((1, 1), (1, 1), (0, 0)), "edge")
        neighbours = sliding_window_view(padded, (3, 3), (0, 1))
        nearest = picture.clip(neighbours.min((3, 4)), neighbours.max((3, 4)))
        differs = np.abs(picture - nearest).max(-1) > 12
        # Antialiasing may change any pixel on an edge, so only whole 2x2 blocks count.
        blocks = differs[1:, 1:] & differs[1:, :-1] & differs[:-1, 1:] & differs[:-1, :-1]
        if blocks.sum() > 0.01 * foreground_mask(expected).sum():
            return {"pixels": int(blocks.sum())}
        return {}


# These are the names of Session's methods.
QUICK_ACTIONS = [
    "slide_with_keys",
    "slide_with_the_mouse",
    "type_a_number",
    "type_a_shader",
    "drag",
    "orbit_with_keys",
    "scrub",
    "scrub_to_an_end",
    "play_and_pause",
    "reset",
    "look_from_a_side",
    "edit",
    "edit",
    "act_during_a_cell",
    "slide_during_a_cell",
]
SLOW_ACTIONS = ["orbit_a_large_mesh", "rerun", "reload", "restart"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_the_picture_the_controls_and_python_agree_after_each_action(open_notebook, seed):
    rng = np.random.default_rng(seed)
    notebook = open_notebook()
    session = Session(notebook, rng)
    history = []
    actions = QUICK_ACTIONS + SLOW_ACTIONS
    for name in rng.permutation(actions).tolist():
        history.append(name)
        getattr(session, name)()
        try:
            wait_until(lambda: not session.disagreements())
        except AssertionError:
            pytest.fail(f"after {history}: {session.disagreements()}")
    assert not notebook.page_errors
