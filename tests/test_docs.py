"""The manual's examples run, its links lead somewhere, and generated files are up to date."""

import importlib
import inspect
import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import numpy as np
import pytest
from measures import ROOT

import vwnotebook as vw
from vwnotebook.render import picture

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]


def code_blocks(page, language):
    """Return the text of each fenced block in a Markdown page that is in this language."""
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_examples_run_quietly_and_links_lead_somewhere(page, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(code_blocks(page, "python")), {"__name__": "__main__"})
    assert capfd.readouterr().err == ""
    text_outside_code = re.sub(r"(`+).*?\1", "", page.read_text(), flags=re.DOTALL)
    for target in re.findall(r"\]\((?!https:)([^)#]+)", text_outside_code):
        assert (page.parent / target).exists(), target


def test_every_picture_belongs_to_an_example():
    shown = re.findall(r"pictures/(.+?)\)\s*```python\n", "".join(map(Path.read_text, PAGES)))
    assert set(shown) == {path.name for path in DOCS.glob("pictures/*")}


def run_shell(page, folder, **replacements):
    """Run a page's Bash commands in a folder, with this Python's programs and no browser."""
    script = re.sub(r"pip install .*", "", "".join(code_blocks(page, "sh")))
    for placeholder, value in replacements.items():
        script = script.replace(placeholder, f"'{value}'")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "BROWSER": "true", "TMPDIR": str(folder)}
    command = ["bash", "-ec", script]
    return subprocess.check_output(command, cwd=folder, env=environment, text=True)


@pytest.mark.parametrize("page", ["guides/show-a-file.md", "reference/views.md"])
def test_the_command_line_examples_write_a_picture(page, tmp_path):
    shutil.copy(vw.sample("pyramid.obj"), tmp_path / "model.obj")
    run_shell(DOCS / page, tmp_path)
    assert (tmp_path / "out.png").is_file()


@pytest.mark.slow
def test_the_publishing_guides_commands_write_pages(tmp_path):
    (tmp_path / "notes").mkdir()
    for name in "lecture.ipynb", "notes/one.ipynb":
        cell = nbformat.v4.new_markdown_cell("# Notes")
        nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / name)
    run_shell(DOCS / "guides/publish-notes.md", tmp_path)
    assert {"lecture.html", "index.html"} <= {path.name for path in tmp_path.glob("site/*")}


@pytest.mark.slow
def test_the_course_guides_commands_give_what_it_says(tmp_path):
    page = DOCS / "guides/run-a-course.md"
    (tmp_path / "tower.py").write_text(*code_blocks(page, 'python title="tower.py"'))
    printed = run_shell(page, tmp_path, CLONE=ROOT)
    build_report, table = code_blocks(page, "text")
    assert build_report in printed
    assert table == (tmp_path / "marks.csv").read_text("utf-8-sig")
    assert ",20.0,20.0" in (tmp_path / "course/grades.csv").read_text()


def test_the_reference_is_up_to_date_and_every_public_name_has_help(monkeypatch):
    monkeypatch.syspath_prepend(DOCS / "site")
    writer = importlib.import_module("write_reference")
    pages = writer.pages()
    written = {path: path.read_text("utf-8") for path in DOCS.glob("reference/api/*")}
    assert written == pages, "run docs/site/write_reference.py"

    listed_names = [*" ".join(writer.NAMES_BY_TITLE.values()).split(), *writer.MODULES]
    assert sorted(listed_names) == sorted(vw.__all__)
    for text in pages.values():
        assert not re.findall(r"\| `(\w+)` \|  \|", text)  # These have no description.
        assert not re.findall(r"```py\n(\w+)[^`]*```\n\n[#|]", text)
    assert "spot_cutoff : float in [0, 180], default 180\n    The cone's half" in vw.Light.__doc__
    assert inspect.signature(vw.Material).parameters["shininess"].default == 0


def test_the_changelog_begins_with_this_version():
    assert re.findall(r"\n## (.*)", (ROOT / "CHANGELOG.md").read_text())[0] == vw.__version__


@pytest.fixture(scope="module")
def architecture_examples():
    namespace = {}
    exec("\n".join(code_blocks(ROOT / "docs/architecture.md", "python")), namespace)
    return namespace


def test_the_example_node_kind_is_drawn_followed_and_noted(architecture_examples, tmp_path):
    line = architecture_examples["Dimension"]([(0, 0, 0), (3, 4, 0)])
    view = vw.View(line, size=(200, 150))
    before = view.snapshot().color
    assert [caption.text for caption, _, _ in view.shot().captions] == ["5 m"]
    line.unit = "km"
    assert [caption.text for caption, _, _ in view.shot().captions] == ["5 km"]
    assert (view.snapshot().color != before).any()
    assert "Left out: labels." in vw.save(line, tmp_path / "a.glb")
    assert view.to_html(tmp_path / "a.html").is_file()


def test_the_example_pass_darkens_the_corners(architecture_examples, monkeypatch):
    passes = [*picture.SCENE_PASSES, architecture_examples["VignettePass"]()]
    monkeypatch.setattr(picture, "SCENE_PASSES", passes)
    color = vw.render(vw.Scene(background="white"), size=(41, 31), antialias=True).color
    assert color[15, 20, 0] == 255
    assert int(color[0, 0, 0]) == pytest.approx(128, abs=5)


def test_the_example_reader_loads_points_and_notes_a_bad_line(architecture_examples, tmp_path):
    namespace = architecture_examples
    path = tmp_path / "a.xyz"
    path.write_text("1 2 3\n4 5 6 7\n")
    context = namespace["LoadContext"](path)
    scene = namespace["read"](context)
    assert scene.bounds.tolist() == [[1, 2, 3], [4, 5, 6]]
    assert len(context.notes) == 1


def test_the_stored_glyph_outlines_match_the_font():
    tracer = runpy.run_path(str(ROOT / "tools/trace_font.py"))
    with np.load(tracer["OUTLINES"]) as stored:
        for name, table in tracer["traced"]().items():
            assert np.array_equal(stored[name], table)


def test_no_public_signature_is_too_long_to_read_in_help():
    for name in vw.__all__:
        owner = getattr(vw, name)
        for member_name, member in [(name, owner), *inspect.getmembers_static(owner)]:
            member = getattr(member, "__func__", member)  # of a class or static method
            is_ours = str(getattr(member, "__module__", "")).startswith("vwnotebook")
            if inspect.isroutine(member) and is_ours and not member_name.startswith("_"):
                assert "_SupportsArray" not in str(inspect.signature(member)), (name, member_name)
