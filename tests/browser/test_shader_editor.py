"""The ShaderEditor under real key presses: what is typed is saved, and the footer says so."""

import re

import pytest
from browser.lab import CANVAS, center_pixel, pixels, wait_until

RED_SHADER = "void main() { fragColor = vec4(1, 0, 0, 1); }"
GREEN_SHADER = "void main() {\n  fragColor = vec4(0, 1, 0, 1);\n}"
MAIN_IMAGE_SHADER = "void mainImage(out vec4 c, in vec2 p) { c = vec4(0, 0, 1, 1); }"


class Editor:
    """A ShaderEditor in a new cell, which saves its files in `folder`."""

    def __init__(self, notebook, folder):
        self.notebook = notebook
        self.folder = folder
        self.keyboard = notebook.page.keyboard
        self.textarea = notebook.page.locator(".vw-editor textarea")
        self.footer = notebook.page.locator(".vw-editor .vw-footer")
        self.menu = notebook.page.get_by_label("Other saved text")
        self.canvas = notebook.show(self.cell(RED_SHADER))

    def cell(self, code):
        """Return the source of a cell that shows an editor with this starting code."""
        return f"""
            import contextlib, vwnotebook as vw
            shader = vw.Shader({code!r})
            with contextlib.chdir({str(self.folder)!r}):
                editor = vw.ShaderEditor(shader)
            editor
            """

    def type_at_end(self, text):
        self.textarea.click()
        self.keyboard.press("Control+End")
        self.keyboard.type(text)

    def paste_over(self, text):
        self.textarea.click()
        self.keyboard.press("Control+a")
        self.keyboard.insert_text(text)

    def wait_for_status(self, state):
        self.footer.get_by_text(state, exact=True).wait_for()

    def open_saved_text(self, name):
        """Choose the entry of the "Other saved text" menu that has this name."""
        option = self.menu.locator("option", has_text=name)
        self.menu.select_option(option.get_attribute("value"))

    def file_texts(self, pattern):
        """Return the sorted contents of the saved files whose names match a glob pattern."""
        return sorted(path.read_text() for path in self.folder.glob(pattern))


@pytest.fixture
def editor(notebook, tmp_path):
    """Show an editor of the red shader in the shared notebook."""
    return Editor(notebook, tmp_path)


def test_lines_are_typed_compiled_saved_and_undone(editor, notebook):
    editor.textarea.click()
    editor.keyboard.press("Control+a")
    editor.keyboard.type(GREEN_SHADER.replace(";", ""))
    assert editor.textarea.input_value() == GREEN_SHADER.replace(";", "")
    notebook.page.locator(".vw-error", has_text="line").wait_for()
    for key in "ArrowUp", "End", ";":
        editor.keyboard.press(key)
    wait_until(lambda: center_pixel(editor.canvas) == (0, 255, 0))
    editor.wait_for_status("Saved")
    assert editor.file_texts("*") == [GREEN_SHADER]
    editor.keyboard.press("Control+z")
    wait_until(lambda: notebook.evaluate("shader.fragment") == GREEN_SHADER.replace(";", ""))


def test_tab_indents_the_caret_or_the_selected_lines(editor, notebook):
    editor.paste_over(GREEN_SHADER)
    for key in "Control+Home", "Tab", "Control+a", "Tab":
        editor.keyboard.press(key)
    indented = "    " + GREEN_SHADER.replace("\n", "\n  ")
    wait_until(lambda: notebook.evaluate("shader.fragment") == indented)
    for key in "Escape", "Tab":
        editor.keyboard.press(key)
    assert editor.textarea.input_value() == indented
    assert not editor.textarea.evaluate("box => box === document.activeElement")


def test_a_paste_and_an_outside_edit_lose_nothing(editor):
    editor.type_at_end(" // a")
    editor.paste_over(f"{RED_SHADER} // b")  # Only the browser can tell that this is a paste.
    editor.wait_for_status("Saved")
    assert editor.file_texts("*.old") == [f"{RED_SHADER} // a"]
    next(editor.folder.glob("*.frag")).write_text(GREEN_SHADER)
    editor.keyboard.type("c")
    editor.footer.get_by_text("changed outside").wait_for()
    assert editor.file_texts("*.frag") == [f"{RED_SHADER} // bc"]
    backups = editor.folder.glob("*.old")
    editor.open_saved_text(next(path.name for path in backups if path.read_text() == GREEN_SHADER))
    wait_until(
        lambda: (
            editor.textarea.input_value() == GREEN_SHADER
            and center_pixel(editor.canvas) == (0, 255, 0)
        )
    )
    assert f"{RED_SHADER} // bc" in editor.file_texts("*.old")


def test_text_for_other_starting_code_is_offered_by_name(editor, notebook):
    editor.paste_over(GREEN_SHADER)
    editor.wait_for_status("Saved")
    [name] = (path.name for path in editor.folder.iterdir())
    notebook.run(editor.cell(RED_SHADER.replace("1, 0, 0", "1, 0, 1")), 1)
    editor.footer.get_by_text("The menu has other saved text").wait_for()
    editor.open_saved_text(name)
    wait_until(
        lambda: (
            notebook.evaluate("shader.fragment") == GREEN_SHADER == editor.textarea.input_value()
        )
    )


def test_a_pasted_main_image_fills_the_picture_and_an_error_is_explained_as_one(editor, notebook):
    editor.paste_over(MAIN_IMAGE_SHADER)
    wait_until(lambda: (pixels(editor.canvas) == (0, 0, 255, 255)).all())
    editor.paste_over(GREEN_SHADER)
    wait_until(lambda: center_pixel(editor.canvas) == (0, 255, 0))
    assert tuple(pixels(editor.canvas)[20, 20, :3]) != (0, 255, 0)
    editor.keyboard.type("x")
    notebook.page.locator(".vw-error").wait_for()
    editor.canvas.click(modifiers=["Alt"])
    notebook.page.get_by_text("last version that worked").wait_for()
    assert notebook.page.get_by_text("Click a variable").count() == 0


def test_text_typed_while_a_cell_runs_survives_a_rerun(editor, notebook, tmp_path):
    notebook.start(
        f"import os\nwhile not os.path.exists({str(tmp_path / 'go')!r}): time.sleep(0.02)"
    )
    try:
        editor.type_at_end(" // first")
        editor.paste_over(GREEN_SHADER)
        editor.wait_for_status("Not saved")
        assert editor.file_texts("*") == []
        notebook.start(None, 1)
    finally:
        (tmp_path / "go").touch()
    notebook.finish()
    editor.wait_for_status("Saved")
    wait_until(
        lambda: editor.file_texts("*.frag") == [GREEN_SHADER] == [editor.textarea.input_value()]
    )
    assert f"{RED_SHADER} // first" in editor.file_texts("*.old")


@pytest.mark.slow
@pytest.mark.parametrize("code", [RED_SHADER, f"{RED_SHADER} "], ids=["same code", "other code"])
def test_text_typed_while_a_cell_runs_survives_a_restart_and_a_reload(
    open_notebook, tmp_path, code
):
    notebook = open_notebook()
    editor = Editor(notebook, tmp_path)
    notebook.start("time.sleep(600)")
    editor.type_at_end("\n// mine")
    editor.wait_for_status("Not saved")
    notebook.restart_kernel()
    editor.wait_for_status("Not saved")
    notebook.reload()
    notebook.run(editor.cell(code.replace("} ", "} // new")), 1)
    notebook.wait_for_picture(notebook.page.locator(CANVAS))
    if code != RED_SHADER:
        editor.open_saved_text(re.compile("in this browser"))
    wait_until(lambda: editor.file_texts("*.frag") == [f"{RED_SHADER}\n// mine"])
    editor.wait_for_status("Saved")
    assert (
        notebook.evaluate("shader.fragment")
        == editor.textarea.input_value()
        == f"{RED_SHADER}\n// mine"
    )
    assert editor.menu.is_hidden()
