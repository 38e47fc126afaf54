"""What goes into the pages of views, panels and tools, and the descriptions of views."""

import base64
import io
import json

import ipywidgets
import numpy as np
import pytest
from PIL import Image

import vwnotebook as vw
from vwnotebook.widgets.closing import open_widgets
from vwnotebook.widgets.pages import page_state_of
from vwnotebook.widgets.still_output import StillOutput

TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"


def text_of(widget):
    """Return all that a widget's page has, but for its arrays."""
    state = page_state_of(widget)
    values = {key: value for key, value in state.items() if not isinstance(value, bytes)}
    return json.dumps(values, ensure_ascii=False)


def controls_of(widget, kind):
    """Return the controls of one kind in a widget's page."""
    pending, found = [page_state_of(widget)["_page"]], []
    while pending:
        control = pending.pop(0)
        pending += control.get("children", [])
        if control["kind"] == kind:
            found.append(control)
    return found


def test_a_page_names_no_hidden_node():
    hidden = vw.Group(vw.Light(name="secret lamp"), vw.Camera(name="secret eye"), visible=False)
    shapes = vw.Shape(vw.Box(), name="secret", visible=False), vw.Shape(vw.Box(), name="crate")
    scene = vw.Scene(hidden, *shapes, vw.Light(name="sun"), vw.Camera(name="front"))
    text = text_of(vw.show(scene, controls=True))
    assert ("secret" in text, "sun" in text, "front" in text) == (False, True, True)
    assert "secret" not in text_of(vw.Explorer(scene))


def test_an_explorers_page_names_no_folder_and_no_other_file(tmp_path):
    folder = tmp_path / "alice"
    folder.mkdir()
    (folder / "a.obj").write_text("mtllib missing.mtl\n" + TRIANGLE)
    (folder / "answers.obj").write_text(TRIANGLE)
    text = text_of(vw.Explorer(folder / "a.obj"))
    assert ("alice" in text, "answers" in text, "needs Python" in text) == (False, False, True)


def test_an_editors_page_has_its_code_and_uniforms_and_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    editor = vw.ShaderEditor(vw.shaders.toon())
    assert editor.shader.fragment in [code["value"] for code in controls_of(editor, "code")]
    assert {slider["rule"]["kind"] for slider in controls_of(editor, "slider")} == {"uniform"}
    assert tmp_path.name not in text_of(editor)


def test_a_software_views_page_has_the_picture_that_python_drew():
    view = vw.SoftwareView(vw.Box(), resolution=(16, 12))
    (picture,) = controls_of(view, "picture")
    image = Image.open(io.BytesIO(base64.b64decode(picture["value"]))).convert("RGBA")
    assert np.array_equal(image.resize((16, 12), Image.Resampling.NEAREST), view.snapshot().color)
    assert "needs Python" in text_of(view)


def test_other_widgets_show_what_they_can():
    box = ipywidgets.VBox(
        [
            ipywidgets.HTML(
                "<h1>Title</h1><img src=x onerror=run()><script>run()</script>a &lt; b"
            ),
            ipywidgets.IntSlider(7, description="count"),
            ipywidgets.Password("secret", description="key"),
            ipywidgets.Label("secret", layout={"display": "none"}),
            ipywidgets.Output(
                outputs=[{"output_type": "stream", "name": "stdout", "text": "done"}]
            ),
        ]
    )
    assert [text["value"] for text in controls_of(box, "text")] == ["Title\na < b"]
    assert [(c["value"], c.get("rule")) for c in controls_of(box, "counter")] == [(7, None)]
    assert [listing["value"] for listing in controls_of(box, "code")] == ["done"]
    assert len(controls_of(box, "note")) == 1
    assert "secret" not in text_of(box)


def test_a_page_says_which_handlers_it_lacks():
    view = vw.View(vw.Box())
    assert page_state_of(view)["_status"]["notes"] == []
    view.on_key("a", lambda event: None)
    view.on_click(lambda event: None)
    view.on_frame(lambda time, dt: None)
    first, second = page_state_of(view)["_status"]["notes"]
    assert "keys and clicks needs Python" in first
    assert "motion needs Python" in second


def test_exporting_leaves_the_view_and_its_widgets_as_they_were():
    cameras = [vw.Camera(name=f"eye {i}") for i in range(18)]
    view = vw.show(vw.Scene(vw.Shape(vw.Box()), *cameras), cameras[-1], controls=True)
    widget_count = len(open_widgets())
    (menu,) = (menu for menu in controls_of(view, "chooser") if menu["description"] == "camera")
    assert (len(menu["states"]), menu["_options_labels"][menu["index"]]) == (16, "eye 17")
    assert (view.camera, len(open_widgets())) == (cameras[-1], widget_count)


def test_to_html_refuses_bad_arguments_and_writes_nothing(tmp_path):
    closed_view, closed_panel = vw.show(vw.Box()), vw.sliders(vw.Light())
    closed_view.close()
    closed_panel.close()
    for widgets, error, words in [
        ([], ValueError, "empty"),
        ([vw.Box()], TypeError, "vw.show"),
        (closed_view, ValueError, "closed"),
        (closed_panel, ValueError, "closed"),
    ]:
        with pytest.raises(error, match=words):
            vw.to_html(widgets, tmp_path / "a.html")
    with pytest.raises(ValueError, match="html"):
        vw.to_html(vw.show(vw.Box()), tmp_path / "a.ipynb")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (lambda: vw.View(vw.Sphere()), "3D view of a sphere"),
        (lambda: vw.View(vw.Scene()), "3D view of an empty scene"),
        (lambda: vw.View(vw.Scene(name="yard")), "3D view of yard"),
        (
            lambda: vw.View(vw.Box(), vw.Shape(vw.Box(), name="lid"), vw.Light()),
            "3D view of a box and lid",
        ),
        (
            lambda: vw.View(np.eye(3), [[0, 1, 2]], scalars=[0, 1, 2], colorbar="heat"),
            "3D view of a shape, coloured by heat",
        ),
        (
            lambda: vw.View(vw.Box(), vw.Shape(vw.Box(), name="answer", visible=False)),
            "3D view of a box",
        ),
        (lambda: vw.View(vw.Scene(name="/home/ada/yard.obj")), "3D view of yard.obj"),
        (lambda: vw.show(vw.Box(), description="A crate"), "A crate"),
    ],
)
def test_a_view_has_a_description(make, expected):
    assert page_state_of(make())["_settings"]["description"] == expected


def test_a_figure_has_a_description():
    figure = vw.Figure([vw.Box(), vw.Sphere()], titles=["before", "after"])
    assert "before and after" in page_state_of(figure)["_figure"]["description"]
    figure.description = "Rounding"
    assert page_state_of(figure)["_figure"]["description"] == "Rounding"
    with pytest.raises(ValueError, match="text"):
        vw.Figure([vw.Box()], description=["a"])


@pytest.mark.parametrize("make", [vw.show, lambda box, **fields: vw.Figure([box], **fields)])
def test_a_still_has_the_description_as_its_alt_text(make):
    from vwnotebook.widgets.still import _stills

    bundle = {}
    still = _stills[make(vw.Box(), size=(40, 30), description='A "box" <b>')]
    still.take_over(StillOutput(bundle, "still", "live"))
    still.show_picture(b"", notes=())
    assert 'alt="A &quot;box&quot; &lt;b&gt;"' in bundle["text/html"]
