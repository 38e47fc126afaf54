"""A ShaderEditor saves what is typed, and opens the right text again."""

import os
import shutil

import nbformat
import pytest
from measures import DATA

import vwnotebook as vw
from vwnotebook import hosts
from vwnotebook.widgets.tools import autosave


class Kernel(hosts.Host):
    """A fake kernel, whose cells each make some editors."""

    notebook_name = "lab"
    running_cell = None, ""
    cell_id = None

    def run(self, cell, typed=None, code="// start", count=1, is_rerun=False):
        """Run a cell that makes editors, type into them, and return the text of each."""
        self.running_cell = object(), cell
        if is_rerun:
            for editor in self.editors:
                editor.close()
        self.editors = [vw.ShaderEditor(vw.Shader(code)) for _ in range(count)]
        for editor, text in zip(self.editors, typed or ()):
            editor.code["fragment"].value = text
        return [editor.shader.fragment for editor in self.editors]

    @property
    def box(self):
        return self.editors[0].code["fragment"]

    def menu_names(self):
        """Return the names in the first editor's menu."""
        return [other["name"] for other in self.box._footer["others"]]

    def restart(self, name, *cells):
        """Start again under a notebook's name, and save that notebook if it has cells."""
        self.notebook_name = name
        autosave._open_by_path.clear()
        autosave._closing_run_by_path.clear()
        if cells:
            notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
            nbformat.write(notebook, f"{name}.ipynb")


@pytest.fixture
def kernel(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    kernel = Kernel()
    hosts.use(kernel)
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
    assert kernel.run("one, edited", is_rerun=True) == ["// mine"]
    kernel.restart("lab", "edited again")
    assert kernel.run("edited again") == ["// mine"]
    kernel.restart("neighbour", "edited again")
    assert kernel.run("edited again") == ["// start"]
    for name in "lab", "neighbour":
        (tmp_path / f"{name}.ipynb").unlink()
    kernel.restart("renamed", "edited again")
    assert kernel.run("edited again") == ["// mine"]


def test_typing_over_code_from_python_loses_no_earlier_text(kernel, tmp_path):
    kernel.run("one", ["// mine"])
    kernel.editors[0].shader.fragment = "// assigned"
    kernel.editors[0].code["fragment"].value = "// assigned!"
    assert {file.read_text() for file in tmp_path.glob("*.frag*")} == {"// mine", "// assigned!"}


def file_texts(folder, pattern):
    return sorted(file.read_text() for file in folder.glob(pattern))


@pytest.mark.parametrize("name", ["lab", "", "renamed"], ids=["student", "grader", "renamed"])
@pytest.mark.parametrize("edit", ["", " # edited"], ids=["same cell", "edited cell"])
def test_the_files_of_an_earlier_version_are_found_whole(kernel, tmp_path, name, edit):
    """tests/data/editor_files holds what commit 6a6b16f wrote for these two cells."""
    shutil.copytree(DATA / "editor_files", tmp_path, dirs_exist_ok=True)
    (tmp_path / "lab.ipynb").unlink()
    kernel.restart(name or "lab", f"one{edit}", "two")
    kernel.restart(name)
    typed = ["// é\nvoid main() {}\n", "// second"]
    assert kernel.run(f"one{edit}", count=2) == typed
    backup = next(name for name in kernel.menu_names() if name.endswith(".old"))
    kernel.box._on_event({"type": "open", "name": backup}, [])
    assert kernel.editors[0].shader.fragment == "// before starting again"
    assert typed[0] in file_texts(tmp_path, "*.old")

    kernel.running_cell = object(), "two"
    shader = vw.ShaderEditor(vw.Shader("// start", "// start")).shader
    assert (shader.vertex, shader.fragment) == ("// vertex", "// fragment")


@pytest.mark.parametrize(
    ("notebook", "code"), [("lab-Copy1", "// start"), ("lab", "// start!")], ids=["copy", "code"]
)
def test_text_that_is_not_opened_is_offered_by_name(kernel, tmp_path, notebook, code):
    kernel.run("one", ["// mine"])
    [file] = tmp_path.glob("*.frag")
    kernel.restart(notebook, "one")
    assert kernel.run("one", code=code) == [code]
    assert (kernel.menu_names(), kernel.box._footer["isWarning"]) == ([file.name], True)
    kernel.box._on_event({"type": "open", "name": "lab.ipynb"}, [])
    assert kernel.box.value == code
    kernel.box._on_event({"type": "open", "name": file.name}, [])
    assert kernel.editors[0].shader.fragment == "// mine"
    assert file_texts(tmp_path, "*.frag") == ["// mine"] * 2


def test_an_edited_cell_does_not_choose_between_two_texts(kernel):
    kernel.run("one", ["// a"])
    kernel.run("two", ["// b"])
    kernel.restart("lab", "one, edited", "two, edited")
    assert kernel.run("one, edited") == ["// start"]
    assert len(kernel.menu_names()) == 2


def test_a_cell_that_was_edited_since_the_notebook_was_saved_keeps_its_text(kernel):
    kernel.run("one", ["// mine"])
    kernel.restart("lab")
    kernel.cell_id = nbformat.read("lab.ipynb", 4).cells[0].id
    assert kernel.run("one, edited") == ["// mine"]


def test_the_text_of_a_closed_editor_does_not_pass_to_another_cell(kernel):
    kernel.run("one", ["// mine"])
    kernel.run("one", code="// other", is_rerun=True)
    assert kernel.run("two") == ["// start"]


@pytest.mark.parametrize("first", [None, ["// mine"]], ids=["untouched", "typed in"])
@pytest.mark.parametrize("cell", ["one", "two"])
def test_either_editor_of_one_shader_opens_what_was_typed(kernel, tmp_path, first, cell):
    kernel.run("one", first)
    kernel.running_cell = object(), "two"
    second = vw.ShaderEditor(kernel.editors[0].shader).code["fragment"]
    assert second.value == kernel.box.value
    second.value += "!"
    assert (kernel.box.value, kernel.box._footer["state"]) == (second.value, "saved")
    kernel.restart("lab")
    assert kernel.run(cell) == [second.value]
    assert file_texts(tmp_path, "*.frag*") == [second.value] * 2


def test_a_file_that_two_notebooks_could_own_is_only_offered(kernel, tmp_path):
    kernel.run("one", ["// alice"])
    [file] = tmp_path.glob("*.frag")
    (tmp_path / "lab.ipynb").rename("final.ipynb")
    kernel.restart("bob", "one")
    for name in "bob", "final":
        kernel.restart(name)
        assert (kernel.run("one"), kernel.menu_names()) == (["// start"], [file.name])
    kernel.restart("bob", "another lab")
    kernel.restart("final")
    assert kernel.run("one") == ["// alice"]
    assert file.read_text() == "// alice"
    assert file_texts(tmp_path, "final.*.frag") == ["// alice"]


@pytest.mark.parametrize("name", ["lab", ""], ids=["student", "grader"])
@pytest.mark.parametrize("call", ["editor", "vw.ShaderEditor"])
def test_an_untouched_cell_does_not_take_an_edited_cells_text(kernel, tmp_path, name, call):
    kernel.run(f"{call}(b)", ["// answer"])
    [file] = tmp_path.glob("*.frag")
    kernel.restart("lab", f"{call}(a)", f"{call}(b)  # comment")
    kernel.restart(name)
    for cell in f"{call}(a)", f"{call}(b)  # comment":
        assert (kernel.run(cell), kernel.menu_names()) == (["// start"], [file.name])


@pytest.mark.parametrize("name", ["lab", ""], ids=["student", "grader"])
def test_an_edited_cell_keeps_its_text_among_cells_that_could_not_own_it(kernel, name):
    kernel.run("vw.ShaderEditor(a)", ["// answer"])
    other = "vw.ShaderEditor(vw.Shader('void main() {}'))"
    kernel.restart("lab", "import vwnotebook as vw", other, "vw.ShaderEditor(a)  # comment")
    kernel.restart(name)
    assert kernel.run("vw.ShaderEditor(a)  # comment") == ["// answer"]


def test_a_host_with_no_name_writes_back_to_the_notebooks_file(kernel, tmp_path):
    kernel.run("one", ["// a", "// b"], count=2)
    files = set(tmp_path.iterdir())
    kernel.restart("")
    kernel.run("one", ["// a!", "// b!"], count=2)
    kernel.restart("lab")
    assert kernel.run("one", count=2) == ["// a!", "// b!"]
    assert set(tmp_path.iterdir()) == files


@pytest.mark.parametrize("name", ["lab", ""], ids=["student", "grader"])
@pytest.mark.parametrize("newer", ["lab", "shader"])
def test_the_newer_of_a_named_and_a_nameless_file_is_opened(kernel, tmp_path, name, newer):
    kernel.run("one", ["// lab"])
    [named] = tmp_path.glob("*.frag")
    nameless = named.with_name(named.name.replace("lab", "shader"))
    nameless.write_text("// shader")
    os.utime(named if newer == "shader" else nameless, (0, 0))
    kernel.restart(name)
    assert kernel.run("one") == [f"// {newer}"]
    assert set(file_texts(tmp_path, "*.frag*")) == {"// lab", "// shader"}


@pytest.mark.parametrize("variable", ["JUPYTERHUB_USER", "JUPYTERHUB_SERVER_NAME"])
def test_a_browser_holds_each_users_unsaved_text_apart(kernel, monkeypatch, variable):
    keys = []
    for name in "alice", "bob", "alice":
        monkeypatch.setenv(variable, name)
        kernel.run("one")
        keys.append(kernel.box.get_state()["_file"]["storageKey"])
    assert keys[0] == keys[2] != keys[1]


def test_replaced_text_is_backed_up_and_ordinary_edits_are_not(kernel, tmp_path):
    kernel.run("one")
    for text in "// start a", "// start ab", "// start b", "void main() {}":
        kernel.box.value = text
    assert file_texts(tmp_path, "*.old") == ["// start b"]
    for outside in b"// \xff", b"// \xff\n":  # Their digests are the same.
        next(tmp_path.glob("*.frag")).write_bytes(outside)
        kernel.box._on_event({"type": "refresh"}, [])
        assert kernel.box._footer["state"] == "unsaved"
        kernel.box.value += " "
    backups = {file.read_bytes() for file in tmp_path.glob("*.old")}
    assert backups == {b"// start b", b"// \xff", b"// \xff\n"}


def test_text_typed_in_two_windows_at_once_is_all_kept(kernel, tmp_path):
    kernel.run("one")
    for author in "a", "b":
        edit = {"author": author, "serial": 1, "base": "// start", "replaced": []}
        kernel.box.set_state({"_edit": edit | {"text": f"// start {author}"}})
    assert file_texts(tmp_path, "*.frag*") == ["// start a", "// start b"]


def test_a_failure_to_save_is_shown_until_a_save_works(kernel, tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError("No space left on device")

    kernel.run("one", ["// mine"])
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        kernel.box.value = "// mine!"
    assert kernel.box._footer["state"] == "unsaved"
    assert "No space left" in kernel.box._footer["note"]
    assert kernel.editors[0].shader.fragment == "// mine!"
    assert file_texts(tmp_path, "*.frag") == ["// mine"]
    kernel.box.value = "// mine!!"
    assert kernel.box._footer["state"] == "saved"


@pytest.mark.parametrize("scene_kind", ["nothing", "geometry", "shape"])
@pytest.mark.parametrize("is_reopened", [False, True])
def test_a_main_image_fills_the_picture_whatever_it_replaced(kernel, scene_kind, is_reopened):
    def make_editor():
        shader = vw.Shader("void main() { fragColor = vec4(1, 0, 0, 1); }")
        scenes = {"geometry": vw.Sphere(), "shape": vw.Shape(vw.Sphere(), shader=shader)}
        return vw.ShaderEditor(shader, scenes.get(scene_kind))

    editor = make_editor()
    ball = editor.view.snapshot((40, 30)).color
    editor.code["fragment"].value = "void mainImage(out vec4 c, vec2 p) { c = vec4(0, 0, 1, 1); }"
    if is_reopened:
        editor.close()
        editor = make_editor()
    assert (editor.view.snapshot((40, 30)).color == (0, 0, 255, 255)).all()
    editor.code["fragment"].value = editor.code["fragment"].original
    assert (editor.view.snapshot((40, 30)).color == ball).all()
