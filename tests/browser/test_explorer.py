"""The Explorer: its tree, its menus and its uploads."""

import shutil
import zipfile

import pytest
from browser.lab import center_pixel, pixels, wait_until
from measures import DATA, agreement, hue

import vwnotebook as vw


def selected_names(notebook):
    """Return the names in the selected rows of the explorer's tree."""
    return notebook.page.locator(".vw-row[aria-selected=true] .vw-name").all_inner_texts()


def has_selection_outline(canvas):
    """Return whether any pixel has the orange of the selection's outline."""
    return (pixels(canvas)[..., :3] == (255, 176, 32)).all(-1).any()


@pytest.mark.slow
def test_the_explorer_opens_files_and_selects_and_restyles_nodes(notebook):
    folder = notebook.server.folder / "models"
    folder.mkdir()
    (folder / "a.obj").write_text(
        "mtllib gone.mtl\ng <img src=x>\nv -1 -1 0\nv 1 -1 0\nv 0 1 0\nf 1 2 3"
    )
    shutil.copy(DATA / "cases/trunc.x3d", folder)
    shutil.copy(vw.sample("teapot.x3d"), folder)
    page = notebook.page
    canvas = notebook.show("explorer = vw.Explorer('models'); explorer")
    page.locator(".vw-note", has_text="gone.mtl").wait_for()
    canvas.click()
    wait_until(
        lambda: selected_names(notebook) == ["<img src=x>"] and has_selection_outline(canvas)
    )
    page.get_by_text("1 shape, 3 vertices, 1 triangle").wait_for()
    assert page.locator(".vw-panel img").count() == 0

    page.get_by_label("file", exact=True).select_option("trunc.x3d")
    page.locator(".vw-note", has_text="not well-formed").wait_for()
    page.get_by_label("file", exact=True).select_option("teapot.x3d")
    body = page.locator(".vw-row", has_text="body")
    body.click()
    wait_until(
        lambda: (
            notebook.evaluate("explorer.selected and explorer.selected.name") == "body"
            and has_selection_outline(canvas)
        )
    )
    for action in (
        lambda: page.get_by_label("normal mode").select_option("face"),
        lambda: page.get_by_label("shader").select_option("toon"),
        lambda: page.get_by_label("draw mode").select_option("wireframe"),
        lambda: notebook.drag(notebook.slider_handle("translation y"), 8, 0),
        lambda: body.get_by_role("checkbox").click(),
        lambda: page.get_by_label("camera", exact=True).select_option("above"),
    ):
        canvas.scroll_into_view_if_needed()
        before = pixels(canvas)
        action()
        canvas.scroll_into_view_if_needed()
        wait_until(lambda before=before: agreement(pixels(canvas), before) < 0.99)
    assert notebook.evaluate("[explorer.selected.visible, explorer.view.camera.name]") == [
        False,
        "above",
    ]


@pytest.mark.slow
def test_the_tree_keeps_few_elements_for_ten_thousand_nodes(notebook):
    notebook.show(
        "explorer = vw.Explorer(vw.Scene(*(vw.Shape(vw.Box(), name=f'n{i}').translate(i % 100 * 3, i // 100 * 3, 0)"
        " for i in range(10_000)))); explorer"
    )
    notebook.execute("explorer.select('n9000')")
    wait_until(lambda: selected_names(notebook) == ["n9000"])
    assert notebook.page.locator(".vw-row").count() < 60


def test_the_explorer_takes_uploads_and_keeps_its_menus_current(notebook, tmp_path):
    folder = tmp_path / "models"
    folder.mkdir()
    canvas = notebook.show(f"explorer = vw.Explorer({str(folder)!r}); explorer")
    file_menu = notebook.page.get_by_label("file", exact=True)
    upload = notebook.page.locator(".vw-upload input")
    triangle = "v -1 -1 0\nv 1 -1 0\nv 0 2 0\nf 1 2 3\n"
    (tmp_path / "a.obj").write_text("#" * 11_000_000 + f"\nmtllib a.mtl\nusemtl a\n{triangle}")
    (tmp_path / "a.mtl").write_text("newmtl a\nKd 1 0 0\n")
    (tmp_path / "a.txt").write_text("")
    upload.set_input_files([tmp_path / "a.txt", tmp_path / "a.obj"])
    notebook.page.locator(".vw-note", has_text="a.mtl").wait_for()
    upload.set_input_files(tmp_path / "a.mtl")
    wait_until(lambda: hue(center_pixel(canvas)) == "red")
    with zipfile.ZipFile(tmp_path / "b.zip", "w") as archive:
        archive.writestr("__MACOSX/._b.obj", "junk")
        archive.writestr("b/b.obj", f"mtllib ../b.mtl\nusemtl b\n{triangle}")
        archive.writestr("../b.mtl", "newmtl b\nKd 0 0 1\n")
    upload.set_input_files(tmp_path / "b.zip")
    wait_until(lambda: hue(center_pixel(canvas)) == "blue")

    (folder / "broken.stl").write_text("<b>no</b>")
    # The menu is renewed as the pointer enters the panel, so move the pointer out first.
    canvas.hover()
    file_menu.hover()
    file_menu.select_option("broken.stl")
    assert "broken.stl" in notebook.page.locator(".vw-alert").inner_text()
    notebook.execute(
        "explorer.load(vw.sample('car.obj')); explorer.scene.set_style(draw_mode='points')"
    )
    wait_until(lambda: file_menu.input_value().endswith("car.obj"))
    wait_until(lambda: notebook.page.get_by_label("draw mode").input_value() == "points")
    assert notebook.page.locator(".vw-alert").count() == 0

    checkbox = notebook.page.locator(".vw-row input").nth(1)
    checkbox.focus()  # It must keep the focus when the tree is redrawn.
    for visible in False, True:
        notebook.page.keyboard.press("Space")
        wait_until(
            lambda visible=visible: (
                notebook.evaluate("next(iter(explorer.scene)).visible") == visible
            )
        )
        notebook.evaluate()  # The kernel's answer, which redraws the tree, comes before this reply.
        notebook.page.evaluate("new Promise(requestAnimationFrame)")


def test_an_unreadable_upload_is_reported_and_leaves_the_model_as_it_is(notebook, tmp_path):
    canvas = notebook.show("explorer = vw.Explorer(vw.Box()); explorer")

    def upload(name, text):
        (tmp_path / name).write_text(text)
        notebook.page.locator(".vw-upload input").set_input_files(tmp_path / name)

    upload("a.obj", "v -1 -1 0\nv 1 -1 0\nv 0 2 0\nf 1 2 3\n")
    wait_until(
        lambda: notebook.page.get_by_label("file", exact=True).input_value().startswith("a.obj")
    )
    notebook.execute(
        "edited = explorer.scene; edited.shapes()[0].material = vw.Material(diffuse='red')"
    )
    for name in "notes.docx", "broken.stl", "broken.zip":
        upload(name, "<b>no</b>")
        notebook.page.locator(".vw-alert", has_text=name).wait_for()
        assert notebook.evaluate("explorer.scene is edited")
    assert hue(center_pixel(canvas)) == "red"
