"""What the page says is what Python has."""

import numpy as np
import pytest
from browser.lab import CANVAS, centre, pixels, until
from measures import agreement, drawn

CONTROLS = "view = vw.show(vw.Box(), size=(200, 150), antialias=False, controls=True); view"


def menu(nb, label):
    return nb.page.get_by_label(label, exact=True).locator("visible=true")


def picked(nb, label):
    return menu(nb, label).evaluate(
        "menu => menu.selectedOptions[0]?.text.replaceAll('\\xa0', ' ')"
    )


def type_into(nb, label, text):
    readout = nb.slider(label).locator(".widget-readout")
    readout.fill(text)
    readout.press("Enter")


@pytest.mark.parametrize("seed", range(2))
def test_sliders_python_and_the_picture_agree_after_any_run_of_moves(nb, seed):
    canvas, rng = nb.show(CONTROLS), np.random.default_rng(seed)

    def handle(label):
        return nb.slider(label).locator(".noUi-handle")

    def agree():
        real = nb.value("[view.camera.azimuth, view.camera.elevation]")
        return np.allclose(real, [nb.readout("azimuth"), nb.readout("elevation")], atol=0.51)

    def there_and_back(label):
        nb.drag(handle(label), 25, 0, steps=3, release=False)
        box = handle(label).bounding_box()
        nb.page.mouse.move(box["x"] + box["width"] / 2 - 25, box["y"] + 5, steps=3)
        nb.page.mouse.up()

    moves = [
        lambda label: handle(label).press("ArrowRight"),
        lambda label: handle(label).press("ArrowLeft"),
        lambda label: [handle(label).press(key) for key in ("ArrowRight", "ArrowLeft")],
        lambda label: nb.do(f"view.camera.{label} = {rng.choice([-36, 0, 18, 36])}"),
        lambda label: nb.do(f"for view.camera.{label} in 0, 18, 36, 0: time.sleep(0.03)"),
        lambda _: nb.drag(canvas, *rng.integers(-30, 30, 2).tolist(), steps=3),
        there_and_back,
    ]
    for _ in range(12):
        label = str(rng.choice(["azimuth", "elevation"]))
        for move in rng.choice(moves, 4):
            move(label)
        until(agree)
        until(lambda: agreement(pixels(canvas), nb.snapshot()) > 0.99, 5)


def test_a_number_typed_beside_a_slider_is_taken_or_refused_in_words(nb):
    nb.show(CONTROLS)
    type_into(nb, "distance", "500")
    until(lambda: nb.value("view.camera.distance") == pytest.approx(500) == nb.readout("distance"))
    type_into(nb, "field of view", "500")
    nb.page.get_by_text("fovy cannot be 500").wait_for()
    assert nb.value("view.camera.fovy") == nb.readout("field of view") == 35
    type_into(nb, "distance", "abc")
    nb.page.get_by_text("'abc' is not a number").wait_for()
    nb.page.get_by_role("button", name="Reset view").click()
    until(lambda: nb.readout("distance") == round(nb.value("view.camera.distance"), 1) < 10)
    type_into(nb, "field of view", "40")
    nb.page.get_by_text("not a number").wait_for(state="detached")


def test_every_readout_fits(nb):
    nb.show(
        "vw.show(vw.Scene(vw.Shape(vw.Box(9000)), vw.Light(position=(0, 9, 0))), controls=True)"
    )
    nb.slider("quadratic").wait_for()
    readouts = nb.page.locator(".widget-readout")
    assert readouts.evaluate_all("all => all.every(r => r.scrollWidth <= r.clientWidth)")


@pytest.mark.parametrize("button", ["Reset view", "reset"])
def test_reset_brings_back_a_clipped_view(nb, button):
    canvas = nb.show(CONTROLS)
    first = pixels(canvas)
    nb.do("view.camera.update(near=0.1, far=0.2, projection='orthographic', azimuth=3)")
    until(lambda: not drawn(pixels(canvas)).any())
    nb.page.get_by_role("button", name=button, exact=True).click()
    until(lambda: agreement(pixels(canvas), first) == 1)


def test_the_only_light_goes_off_and_the_headlight_is_listed(nb):
    canvas = nb.show(
        "view = vw.show(vw.Scene(vw.Shape(vw.Sphere()), vw.Light(name='lamp', diffuse='grey')), controls=True); view"
    )
    lit, tick = centre(canvas), nb.page.get_by_label("on", exact=True)
    tick.uncheck()
    until(lambda: centre(canvas) < lit)
    menu(nb, "light").select_option("headlight")
    until(lambda: nb.page.locator(".vw-panel b", has_text="headlight").count())
    tick.check()
    until(lambda: centre(canvas) > lit)


def test_the_camera_menu_follows_python_and_lists_the_whole_scene_once(nb):
    nb.show("view = vw.show(vw.Scene(ball(), vw.Camera(name='front')), controls=True); view")
    for _ in range(2):
        menu(nb, "camera").select_option(index=1)
        until(lambda: nb.value("view.camera.name") != "front")
        nb.do("view.camera = view.scene['front']")
        until(lambda: picked(nb, "camera") == "front")
    nb.do("view.scene.add(vw.Camera(name='side'))")
    options = menu(nb, "camera").locator("option")
    until(
        lambda: (
            [text.split() for text in options.all_inner_texts()]
            == [["front"], ["side"], ["whole", "scene"]]
        )
    )


def test_an_explanation_is_of_the_students_own_picture_and_goes_when_that_changes(nb):
    canvas = nb.show(
        """
        def lower(*ends):
            return [(x, y + 3) for x, y in vw.pipeline.dda_line(*ends)]
        wire = vw.Shape(vw.Mesh([(-2, 0, 0), (2, 0, 0)], lines=[(0, 1)]), name="wire")
        view = vw.SoftwareView(wire, vw.Camera(), (48, 36), draw_line=lower); view
        """
    )
    y = int(drawn(pixels(canvas))[:, 120].argmax()) + 2
    explanation = nb.page.locator(".vw-explanation")
    for change in "view.camera.distance += 0.01", "wire.material.diffuse = 'red'":
        canvas.click(position={"x": 120, "y": y}, modifiers=["Alt"])
        text = explanation.inner_text()
        assert all(part in text for part in (f"(24, {y // 5})", "wire", "Without your draw_line"))
        nb.do(change)
        explanation.wait_for(state="detached")


def test_all_that_a_handler_writes_is_shown(nb):
    canvas = nb.show(
        """
        from IPython.display import HTML
        view, out = vw.show(ball(), size=(99, 99)), ipywidgets.Output()
        @view.on_key
        def talk(event):
            print(*range(99), sep="\\n")
            print("to stderr", file=sys.stderr)
            display(HTML("<i>rich</i>"), view.snapshot(), "<b>plain</b>")
            with out:
                print("in a box")
                display("also there")
        display(view, out)
        """
    )
    canvas.press("a")
    below = nb.page.locator(".vw-below")
    below.locator("i", has_text="rich").wait_for()
    below.locator("img").wait_for()
    until(lambda: all(t in below.inner_text() for t in ("is cut", "98", "to stderr", "<b>plain")))
    until(
        lambda: (
            "in a box\n'also there'"
            in nb.page.locator(".widget-output").inner_text().replace("\n\n", "\n")
        )
    )


def test_a_deleted_cells_handler_goes_and_its_view_stays(nb):
    canvas = nb.show("log = []; view = vw.show(ball(), size=(99, 99)); view")
    nb.run("view.on_key(lambda event: log.append('old')); other = vw.Viewer(ball())")
    nb.command("notebook:delete-cell")
    nb.run("view.on_key(lambda event: log.append('new'))")
    canvas.press("a")
    assert until(lambda: nb.value("log")) == ["new"]
    assert nb.value("len(other.scene)") == 1


def test_all_the_lights_fit_the_least_of_graphics_cards(open_notebook):
    nb = open_notebook(
        script="""
        const { prototype } = WebGL2RenderingContext, { linkProgram } = prototype;
        window.mostVectors = 0;
        prototype.linkProgram = function (program) {
            if (window.broken) this.detachShader(program, this.getAttachedShaders(program)[0]);
            linkProgram.call(this, program);
            let vectors = 0;
            for (let i = this.getProgramParameter(program, this.ACTIVE_UNIFORMS); i--; ) {
                const { size, type } = this.getActiveUniform(program, i);
                vectors += size * (type === this.FLOAT_MAT4 ? 4 : 1);
            }
            mostVectors = Math.max(mostVectors, vectors);
        };"""
    )
    canvas = nb.show(
        """
        scene = vw.Scene(vw.Shape(vw.Sphere()), headlight=True)
        view = vw.Viewer(scene, size=(120, 90), antialias=False); view
        """
    )
    for count in 15, 32:
        nb.do(
            f"while len(scene) <= {count}: scene.add(vw.Light(position=np.random.normal(size=3) * 5, diffuse=np.random.rand(3) / 20))"
        )
        until(lambda: agreement(pixels(canvas), nb.snapshot()) > 0.99)
    assert 0 < nb.page.evaluate("mostVectors") <= 224
    nb.page.evaluate("window.broken = true")
    nb.do("scene.set_style(shading='gouraud')")
    nb.page.get_by_text("could not link a shader").wait_for()


def test_views_with_no_size_share_a_row_and_keep_their_shape(nb):
    nb.show("ipywidgets.HBox([vw.Viewer(vw.Box()) for _ in range(2)])")
    for box in (canvas.bounding_box() for canvas in nb.page.locator(CANVAS).all()):
        assert box["width"] == pytest.approx(box["height"] * 4 / 3, abs=1)
        assert box["width"] > 400


def test_there_is_no_full_screen_button_where_there_is_no_full_screen(open_notebook):
    nb = open_notebook(script="delete Document.prototype.fullscreenEnabled")
    nb.show("vw.show(ball())")
    assert nb.page.locator(".vw-buttons button:visible").count() == nb.page.locator(CANVAS).count()
