"""Which editor gets which saved text."""

import nbformat
import pytest

import vwnotebook as vw
from vwnotebook import hosts
from vwnotebook.widgets.tools import drafts


class Kernel(hosts.Host):
    notebook_name, running_cell = "lab", (None, "")

    def run(self, cell, typed=None, code="// start", count=1):
        """The text of each editor that a cell makes."""
        self.running_cell = object(), cell
        self.editors = [vw.ShaderEditor(vw.Shader(code)) for _ in range(count)]
        for editor, text in zip(self.editors, typed or ()):
            editor.code["fragment"].value = text
        return [editor.shader.fragment for editor in self.editors]

    def restart(self, name, *cells):
        self.notebook_name = name
        drafts._open.clear()
        drafts._closed.clear()
        if cells:
            notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
            nbformat.write(notebook, f"{name}.ipynb")


@pytest.fixture
def kernel(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hosts.use(kernel := Kernel())
    kernel.restart("lab", "one", "two")
    yield kernel
    hosts.use(None)


@pytest.mark.parametrize("name", ["lab", ""], ids=["student", "grader"])
def test_each_editor_gets_its_own_text_in_any_order(kernel, name):
    kernel.run("one", ["// é", "// b"], count=2)
    assert kernel.run("two") == ["// start"]
    kernel.restart(name)
    assert kernel.run("two") == ["// start"]
    assert kernel.run("one", count=2) == kernel.run("one", count=2) == ["// é", "// b"]
    assert kernel.run("one", code="// other") == ["// other"]


def test_text_follows_an_edited_cell_and_a_renamed_notebook_but_not_a_neighbour(kernel, tmp_path):
    kernel.run("one", ["// mine"])
    kernel.editors[0].close()
    assert kernel.run("one, edited") == ["// mine"]
    kernel.restart("lab", "edited again")
    assert kernel.run("edited again") == ["// mine"]
    kernel.restart("neighbour", "edited again")
    assert kernel.run("edited again") == ["// start"]
    (tmp_path / "lab.ipynb").unlink()
    kernel.restart("renamed", "edited again")
    assert kernel.run("edited again") == ["// mine"]


def test_typing_over_code_from_python_loses_no_earlier_text(kernel, tmp_path):
    kernel.run("one", ["// mine"])
    kernel.editors[0].shader.fragment = "// assigned"
    kernel.editors[0].code["fragment"].value = "// assigned!"
    assert {file.read_text() for file in tmp_path.glob("*.frag*")} == {"// mine", "// assigned!"}
