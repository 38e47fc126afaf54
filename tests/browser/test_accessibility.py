"""Pages and panels by keyboard, by touch, in both themes and as axe-core judges them."""

import ipywidgets
import pytest
from browser.exported_pages import readout, serious_violations, swipe
from browser.lab import CANVAS, pixels, screenshot, wait_until

import vwnotebook as vw

PHONE = {"size": (390, 700), "has_touch": True, "is_mobile": True}


def view_with_controls(**fields):
    shape = vw.Shape(vw.Box(), "tomato", name="crate")
    turn = vw.Track(shape, "translation", [0, 1], [(0, 0, 0), (1, 0, 0)])
    scene = vw.Scene(shape, vw.Light(), vw.Camera(eye=(0, 0, 5)), look="plain")
    scene.animations = [vw.Animation(turn, playing=False)]
    return vw.show(scene, controls=True, antialias=False, **fields)


def overflows(page):
    """Return whether anything reaches beyond the width of a phone."""
    return page.evaluate("document.documentElement.scrollWidth") > 390


@pytest.mark.slow
def test_a_page_with_controls_is_accessible_on_a_phone(pages):
    page = pages.open(view_with_controls(description='A "red" <b>'), color_scheme="dark", **PHONE)
    assert page.get_by_role("application", name='A "red" <b>').count() == 1
    page.get_by_role("button", name="more of Camera").tap()
    assert serious_violations(page) == []
    assert not overflows(page)

    box = page.get_by_role("slider", name="azimuth").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    assert box["height"] >= 24
    swipe(page, (x, y), (x + 50, y))
    wait_until(lambda: readout(page, "azimuth") > 45)

    page.get_by_role("slider", name="position z").scroll_into_view_if_needed()
    assert page.evaluate("scrollY") > 0
    assert page.locator(CANVAS).bounding_box()["y"] == 0  # The picture stays in sight.


@pytest.mark.slow
@pytest.mark.parametrize(
    "make",
    [
        lambda: vw.FrustumView(vw.Scene(vw.Shape(vw.Box()), look="plain")),
        lambda: vw.Figure([vw.Box(), vw.Sphere()], titles=["box", "ball"], look="plain"),
        lambda: ipywidgets.HBox(
            [
                vw.ShaderEditor(vw.shaders.toon()),
                vw.SoftwareView(vw.Box()),
                ipywidgets.IntSlider(description="count"),
                ipywidgets.Dropdown(options=["a", "b"]),
            ]
        ),
    ],
    ids=["FrustumView", "Figure", "Box"],
)
def test_other_pages_are_accessible_on_a_phone(pages, make, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = pages.open(make(), **PHONE)
    assert not overflows(page)
    for scheme in "light", "dark":
        page.emulate_media(color_scheme=scheme)
        wait_until(lambda scheme=scheme: color_scheme(page) == scheme)
        assert serious_violations(page) == []


def color_scheme(page):
    return page.locator(".vw-sheet").evaluate("(sheet) => getComputedStyle(sheet).colorScheme")


@pytest.mark.slow
def test_an_output_follows_each_way_of_setting_the_theme(pages):
    css = """
        .scheme { color-scheme: dark; background: Canvas }
        [data-theme=dark] { color: #eee; background: #111 }
        .jupyter { --jp-ui-font-color1: #fff; --jp-layout-color2: #424242; background: #111 }
    """
    page = pages.open_document(view_with_controls(), css=css)
    for name, value in ("class", "scheme"), ("data-theme", "dark"), ("class", "jupyter"):
        page.evaluate("(a) => document.documentElement.setAttribute(...a)", [name, value])
        wait_until(lambda: color_scheme(page) == "dark")
        assert screenshot(page.locator(".vw-timeline"))[0, 0, :3].max() < 100
        assert serious_violations(page, ".vw-page") == []
        page.evaluate("(name) => document.documentElement.removeAttribute(name)", name)
        wait_until(lambda: color_scheme(page) == "light")
    assert serious_violations(page, ".vw-page") == []


@pytest.mark.slow
def test_a_finger_scrolls_a_document_over_a_view_unless_it_sets_off_sideways(pages):
    page = pages.open_document(view_with_controls(), **PHONE)
    swipe(page, (200, 100), (100, 100))
    wait_until(lambda: readout(page, "azimuth") == 40)
    assert page.evaluate("scrollY") == 0
    swipe(page, (200, 250), (200, 100))
    wait_until(lambda: page.evaluate("scrollY") > 100)
    assert (readout(page, "azimuth"), readout(page, "elevation")) == (40, 0)


def test_the_keys_and_the_wheel_work_and_leave_a_document_free_to_scroll(pages):
    page = pages.open_document(view_with_controls(size=(300, 400)))
    canvas = page.locator(CANVAS)
    page.keyboard.press("Tab")
    before = pixels(canvas)
    for key in "ArrowLeft", "ArrowLeft", "Shift+ArrowUp":
        page.keyboard.press(key)
    wait_until(lambda: readout(page, "azimuth") == 15 and (pixels(canvas) != before).any())
    assert page.get_by_label("target y value").first.input_value() != "0.00"

    page.mouse.move(100, 300)
    page.mouse.wheel(0, 100)
    wait_until(lambda: readout(page, "distance") > 5)
    distance = readout(page, "distance")
    page.mouse.move(700, 590)
    page.mouse.wheel(0, 50)
    wait_until(lambda: page.evaluate("scrollY") == 50)
    page.mouse.move(100, 200)
    page.mouse.wheel(0, 50)
    wait_until(lambda: page.evaluate("scrollY") == 100)
    assert readout(page, "distance") == distance
    page.keyboard.press("PageDown")
    wait_until(lambda: page.evaluate("scrollY") > 400)


@pytest.mark.slow
def test_a_live_panel_is_accessible_on_a_phone_and_a_saved_copy_says_what_it_lacks(open_notebook):
    notebook = open_notebook(has_touch=True)
    notebook.show('view = vw.show(ball(), vw.Light(), controls=True, description="A ball"); view')
    page = notebook.page
    page.set_viewport_size({"width": 390, "height": 900})
    page.evaluate("jupyterapp.shell.collapseLeft()")
    page.get_by_role("button", name="more of Camera").tap()
    assert page.get_by_role("application", name="A ball").count() == 1
    for theme in "Dark", "Light":  # The server keeps the last one for later tests.
        change = "(theme) => jupyterapp.commands.execute('apputils:change-theme', { theme })"
        page.evaluate(change, f"JupyterLab {theme}")
        page.locator(f"body[data-jp-theme-name='JupyterLab {theme}']").wait_for(state="attached")
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        assert serious_violations(page, ".vw-beside") == []

    handle = page.get_by_role("slider", name="elevation")
    handle.scroll_into_view_if_needed()
    box = handle.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    swipe(page, (x, y), (x - 40, y))
    wait_until(lambda: notebook.evaluate("view.camera.elevation") < 0)

    # nbconvert's HTML has this element, and no kernel.
    page.add_script_tag(content="{}", type="application/vnd.jupyter.widget-state+json")
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    page.get_by_text("which this page does not run").wait_for()
