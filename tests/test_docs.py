"""The manual's examples run, its links lead somewhere, and generated files are up to date."""

import inspect
import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from measures import ROOT

import vwnotebook as vw
from vwnotebook.render import picture

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def code_blocks(page, language):
    """Return the text of each fenced block in a Markdown page that is in this language."""
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run_quietly_and_links_lead_somewhere(page, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(code_blocks(page, "python")), {"__name__": "__main__"})
    assert capfd.readouterr().err == ""
    for target in re.findall(r"\]\(([^)#]+)", page.read_text()):
        assert (page.parent / target).exists(), target


def run_shell(script, folder):
    """Run a Bash script in a folder, with this Python's programs on the path and no browser."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "BROWSER": "true", "TMPDIR": str(folder)}
    subprocess.run(["bash", "-ec", script], cwd=folder, env=environment, check=True)


def test_the_command_line_examples_write_a_picture(tmp_path):
    shutil.copy(vw.sample("pyramid.obj"), tmp_path / "model.obj")
    run_shell(*code_blocks(ROOT / "docs/views.md", "sh"), tmp_path)
    assert (tmp_path / "out.png").is_file()


@pytest.mark.slow
def test_the_teaching_guides_commands_produce_marks(tmp_path):
    script = "".join(code_blocks(ROOT / "docs/teaching.md", "sh")).replace(
        "pip install nbgrader", ""
    )
    script = script.replace("CLONE", f"'{ROOT}'").replace("check submitted", "check source/lab2")
    run_shell(script, tmp_path)
    assert ".ipynb,20,20," in (tmp_path / "marks.csv").read_text()
    assert ",20.0,20.0" in (tmp_path / "course/grades.csv").read_text()


def test_the_reference_is_up_to_date_and_every_public_name_has_help():
    writer = runpy.run_path(ROOT / "docs/write_reference.py")
    assert writer["PAGE"].read_text("utf-8") == writer["page"](), "run docs/write_reference.py"
    for name in vw.__all__:
        public_object = getattr(vw, name)
        assert writer["summary"](public_object), name
        if inspect.isclass(public_object) or inspect.ismodule(public_object):
            # A dataclass's fields are described where they are declared.
            dataclass_fields = getattr(public_object, "__dataclass_fields__", ())
            for member in set(writer["members"](public_object)).difference(dataclass_fields):
                assert writer["summary"](getattr(public_object, member)), (name, member)
    assert (
        "spot_cutoff : float in [0, 180], default 180\n    The cone's half angle"
        in vw.Light.__doc__
    )
    assert inspect.signature(vw.Material).parameters["shininess"].default == 0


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
