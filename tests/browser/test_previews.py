"""Sliders move the picture before the kernel answers, and Python has the last word."""

import numpy as np
import pytest
from browser.barriers import busy_kernel, let_frames_pass, unanswered, wait_for_quiet, wait_for_rest
from browser.lab import CANVAS, center_pixel, decode_png, pixels, wait_until

SCENE = """
globe = vw.Shape(vw.Sphere(0.6), vw.Material(diffuse="orange", specular="white", shininess=9))
metal = vw.Shape(vw.Box(0.7), vw.PhysicalMaterial(base_color="teal", metallic=0.4))
tinted = vw.Shape(vw.Box(0.6)).translate(0, 1, 0)
tinted.shader = vw.Shader(
    "void main() { fragColor = vec4(tint * gain + vec3(shift, 0), 1); }",
    uniforms={"tint": "gray", "gain": 0.7, "shift": (0.1, 0.2)},
)
sheet = vw.Shape(vw.Box(0.7), scalars=[1, 3, 10, 30, 100, 1000]).translate(0, -1, 0)
lamp = vw.Light(position=(0.5, 1, 2, 1), spot_direction=(-0.2, -0.4, -1), spot_cutoff=25)
lamp.update(ambient=(0.2, 0.2, 0.2), spot_exponent=3, shadows=True)
arm = vw.Group(metal.translate(-1.2, 0, 0), lamp, rotation=(10, 20, 5))
camera = vw.Camera((2, 1.5, 4), near=3.9, far=4.9)
scene = vw.Scene(globe, tinted, sheet, arm, clip_planes=[(0, 0, -2, 0.8)], headlight=True)
view = vw.show(scene, camera=camera, size=(240, 160), antialias=False)
view
"""
PLAIN_BALL = """
globe = vw.Shape(vw.Sphere())
view = vw.show(globe, size=(200, 150), antialias=False)
view
"""
PICK_COLOR = """(input, type) => {
    input.value = "#c03090";
    input.dispatchEvent(new Event(type, { bubbles: true }));
}"""
RECORD_FRAMES = """(canvas) => {
    window.pictures = new Set();
    canvas.addEventListener("vwnotebook:drawn", () => pictures.add(canvas.toDataURL()));
}"""
WHOLE_FIGURE = ".vw-figure canvas"


def settled_pixels(notebook, canvases):
    """Return the pixels of some canvases as one row, once no draft is waiting to be replaced."""
    let_frames_pass(notebook, 2)
    return np.concatenate([pixels(canvas).reshape(-1, 4) for canvas in canvases.all()]).astype(int)


def move(notebook, label):
    """Choose a colour, or press the key that takes a slider some way towards its middle."""
    picker = notebook.page.locator(".widget-colorpicker", has_text=label).locator("[type=color]")
    if picker.count():
        for event in "input", "change":
            picker.evaluate(PICK_COLOR, event)
        return
    handle = notebook.slider_handle(label)
    now, low, high = (
        float(handle.get_attribute(f"aria-value{end}")) for end in ("now", "min", "max")
    )
    handle.press("Shift+ArrowLeft" if now > (low + high) / 2 else "Shift+ArrowRight")


def check_preview(notebook, canvases, *labels):
    """Check that moves change the picture with no kernel, to what the kernel then makes of them."""

    def pixels_in_sight():
        # Using a slider may scroll the view out of sight, where it does not draw.
        canvases.first.scroll_into_view_if_needed()
        let_frames_pass(notebook, 1)
        return settled_pixels(notebook, canvases)

    before = pixels_in_sight()
    with unanswered(notebook):
        for label in labels:
            move(notebook, label)
        previewed = pixels_in_sight()
    wait_for_quiet(notebook)
    assert notebook.page.evaluate("vwnotebookPreviews.previews.size") == 0
    answered = pixels_in_sight()

    changed = (answered != before).any(-1).sum()
    wrong = (np.abs(answered - previewed).max(-1) > 1).sum()
    assert changed > 0, labels
    assert wrong <= changed / 100, labels


def show_panel(notebook, source):
    """Put a panel in the notebook's third cell, and return the labels of its sliders and pickers."""
    has_cell = notebook.page.locator(".vw-panel").count()
    notebook.run(f"panel = {source}\npanel", 2 if has_cell else None)
    notebook.page.locator(".vw-panel .vw-refusal").last.wait_for(state="attached")
    wait_for_quiet(notebook)
    labels = notebook.page.locator(".widget-slider label, .widget-colorpicker label")
    return labels.all_inner_texts()


def test_each_kind_of_rule_gives_the_picture_that_python_does(notebook):
    canvas = notebook.show(SCENE)
    show_panel(
        notebook,
        """ipywidgets.VBox([
            vw.sliders(camera, "azimuth", "near"), vw.sliders(lamp, "diffuse", "intensity"),
            vw.sliders(globe.material, "opacity"), vw.sliders(arm, "rotation"),
            vw.sliders(tinted.shader, "gain"), vw.sliders(scene, "clip_planes"),
            vw.sliders(sheet, "limits"),
        ])""",
    )
    check_preview(notebook, canvas, "diffuse", "intensity", "opacity", "gain", "high")
    check_preview(notebook, canvas, "rotation x", "rotation z", "azimuth", "near", "plane 1")


@pytest.mark.slow
def test_every_slider_of_the_default_panels_is_previewed_exactly(notebook):
    canvas = notebook.show(SCENE)
    targets = "lamp", "view.headlight", "globe.material", "metal.material", "arm", "tinted.shader"
    for target in *targets, "camera":
        notebook.execute("view.headlight.update(position=(0, 0, 0.1, 1), spot_cutoff=12)")
        for label in show_panel(notebook, f"vw.sliders({target})"):
            notebook.execute(f"saved = {target}._field_values.copy()")
            # The headlight points along z, so the length of that part changes nothing.
            if (target, label) != ("view.headlight", "spot z"):
                check_preview(notebook, canvas, label)
            # Each slider starts from the same scene, in which all of them make a difference.
            notebook.execute(
                f"{target}._restore(saved); vw.fields.changes.publish({target}, saved.keys())"
            )
            wait_for_quiet(notebook)


@pytest.mark.slow
def test_a_node_carries_its_camera_and_its_animation_along(notebook):
    canvas = notebook.show(
        """
        box = vw.Shape(vw.Box(), "red")
        rig = vw.Group(camera := vw.Camera((0, 1, 5)))
        rise = vw.Animation(vw.Track(box, "translation", [0, 1e6], [(0, 0, 0), (0, 1, 0)]))
        scene = vw.Scene(box, rig, vw.Light(), animations=[rise])
        vw.show(scene, camera=camera, size=(200, 150), antialias=False)
        """
    )
    show_panel(
        notebook, "ipywidgets.VBox([vw.sliders(rig, 'rotation'), vw.sliders(box, 'scaling')])"
    )
    notebook.page.get_by_role("button", name="Pause", exact=True).wait_for()
    check_preview(notebook, canvas, "rotation y")
    check_preview(notebook, canvas, "scaling y")


@pytest.mark.slow
@pytest.mark.parametrize("norm", ["log", "symmetric"])
def test_a_figures_panels_and_its_bar_follow_the_limits_of_one_shape(notebook, norm):
    notebook.run(
        f"""
        shapes = [
            vw.Shape(vw.Box(), scalars=values, norm={norm!r}) for values in (np.geomspace(1, 1e4, 6), [1e3] + [2e3] * 5)
        ]
        for shape in shapes:
            shape.material.lit = False
        figure = vw.Figure([vw.Scene(s, look="plain") for s in shapes], size=(480, 180), antialias=False)
        figure
        """
    )
    notebook.wait_for_picture(notebook.page.locator(CANVAS).last)
    show_panel(
        notebook, "ipywidgets.VBox([vw.sliders(shapes[0], 'limits'), vw.sliders(figure.camera)])"
    )
    canvases = notebook.page.locator(WHOLE_FIGURE)
    # Python lays the panels out again for the bar's new numbers, so only colours are compared.
    panel = notebook.page.locator(CANVAS).last
    before = center_pixel(panel)
    with unanswered(notebook):
        for _ in range(3):
            move(notebook, "high")
        let_frames_pass(notebook, 2)
        previewed = center_pixel(panel)
    wait_for_quiet(notebook)
    assert before != previewed == pytest.approx(center_pixel(panel), abs=1)
    check_preview(notebook, canvases, "azimuth")
    if norm == "log":
        track = notebook.slider("low").locator(".noUi-base")
        track.click()
        wait_until(lambda: notebook.evaluate("(shapes[0].limits[0] or 0) > 1"))
        assert notebook.evaluate("shapes[0].limits[0]") == pytest.approx(100, rel=0.1)


def test_python_has_the_last_word_and_the_picture_never_flickers(notebook):
    canvas = notebook.show(
        """
        globe = ball()
        view = vw.show(vw.Scene(globe, background="black"), size=(200, 150), antialias=False)
        view
        """
    )
    show_panel(notebook, "vw.sliders(globe.material, 'opacity')")
    notebook.execute(
        """
        twin = ipywidgets.FloatSlider()
        link = ipywidgets.dlink((panel["opacity"], "value"), (twin, "value"))
        """
    )
    handle = notebook.slider_handle("opacity")
    with busy_kernel(notebook):
        for _ in range(5):
            handle.press("PageDown")
        wait_until(lambda: abs(center_pixel(canvas)[0] - 191) <= 2)  # Both sides show.
        canvas.evaluate(RECORD_FRAMES)
    wait_for_quiet(notebook)
    assert notebook.page.evaluate("pictures.size") == 1
    assert notebook.evaluate("[globe.material.opacity, twin.value]") == pytest.approx([0.5, 0.5])

    # This observer leaves the view's state just as it was.
    notebook.execute(
        "globe.material.observe(lambda _: globe.material.update(opacity=0.5), 'opacity')"
    )
    with unanswered(notebook):
        handle.press("End")
        wait_until(lambda: center_pixel(canvas)[0] == 255)
    wait_until(
        lambda: abs(center_pixel(canvas)[0] - 191) <= 2 and notebook.readout("opacity") == 0.5
    )


@pytest.mark.slow
def test_a_near_plane_is_never_shown_beyond_the_far_one(notebook):
    canvas = notebook.show(SCENE)
    show_panel(notebook, "vw.sliders(camera, 'near', 'far')")
    before = settled_pixels(notebook, canvas)
    with unanswered(notebook):
        notebook.slider_handle("near").press("End")
        assert (settled_pixels(notebook, canvas) == before).all()
    notebook.page.get_by_text("must be less than far").wait_for()
    wait_until(lambda: notebook.readout("near") == 3.9)


def test_drags_and_sliders_of_a_camera_take_turns_while_the_kernel_is_busy(notebook):
    canvas = notebook.show(SCENE.replace(", near=3.9, far=4.9", ""))
    show_panel(notebook, "vw.sliders(camera)")
    with busy_kernel(notebook):
        move(notebook, "azimuth")
        move(notebook, "field of view")
        notebook.drag(canvas, 40, 10)
        move(notebook, "elevation")
        notebook.drag(canvas, -15, 0)
        move(notebook, "distance")
        previewed = settled_pixels(notebook, canvas)
        canvas.evaluate(RECORD_FRAMES)
    wait_for_quiet(notebook)
    assert notebook.evaluate("camera.azimuth") == pytest.approx(17 - 16 + 6, abs=0.1)
    for picture in notebook.page.evaluate("[...pictures]"):
        assert (decode_png(picture).reshape(-1, 4) != previewed).any(-1).mean() < 0.002


@pytest.mark.slow
def test_the_still_waits_for_python_and_a_colour_ends_the_studios_own(notebook):
    canvas = notebook.show(PLAIN_BALL)
    show_panel(notebook, "vw.sliders(globe.material)")
    wait_for_rest(notebook)
    with unanswered(notebook):
        move(notebook, "ambient")
        wait_until(lambda: notebook.page.evaluate("vwTimers.running.size") == 0)
        previewed = settled_pixels(notebook, canvas)
    wait_for_rest(notebook)
    assert np.abs(settled_pixels(notebook, canvas) - previewed).max() <= 1

    # The scene changes, so a still is due, while the handle is held at a value that is refused.
    notebook.execute(
        """
        globe.material.observe(lambda _: globe.material.update(opacity=1), "opacity")
        globe.material.diffuse = "red"
        """
    )
    notebook.drag(notebook.slider_handle("opacity"), -120, 0, release=False)
    wait_for_rest(notebook)
    held = center_pixel(canvas)
    still_while_held = notebook.evaluate("view.still().color[75, 100, :3]")
    notebook.page.mouse.up()
    wait_for_rest(notebook)
    assert held != center_pixel(canvas)
    assert still_while_held == pytest.approx(center_pixel(canvas), abs=8)


@pytest.mark.slow
def test_a_second_tab_follows_and_a_restart_in_mid_drag_leaves_no_preview(open_notebook):
    first = open_notebook()
    canvas = first.show(SCENE)
    show_panel(first, "vw.sliders(camera, 'azimuth')")
    first.command("docmanager:save")
    second = open_notebook(first.name)
    other_canvas = second.wait_for_picture(second.page.locator(CANVAS))
    for notebook in first, second, first:
        notebook.slider_handle("azimuth").wait_for()
        wait_for_quiet(notebook)
        check_preview(notebook, notebook.page.locator(CANVAS), "azimuth")
        wait_until(lambda: (pixels(canvas) != pixels(other_canvas)).any(-1).mean() < 0.002)

    accepted = pixels(canvas)
    first.start("time.sleep(60)")
    first.drag(first.slider_handle("azimuth"), 30, 0, release=False)
    wait_until(lambda: (pixels(canvas) != accepted).any())
    first.restart_kernel()
    first.page.mouse.up()
    wait_until(lambda: (pixels(canvas) == accepted).all())
    assert not first.page_errors
