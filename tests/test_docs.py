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

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run_quietly_and_links_lead_somewhere(page, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks(page, "python")), {"__name__": "__main__"})
    assert capfd.readouterr().err == ""
    for target in re.findall(r"\]\(([^)#]+)", page.read_text()):
        assert (page.parent / target).exists(), target


def shell(script, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "BROWSER": "true", "TMPDIR": str(folder)}
    subprocess.run(["bash", "-ec", script], cwd=folder, env=environment, check=True)


def test_the_command_line_examples(tmp_path):
    shutil.copy(vw.sample("pyramid.obj"), tmp_path / "model.obj")
    shell(*blocks(ROOT / "docs/views.md", "sh"), tmp_path)
    assert (tmp_path / "out.png").is_file()


def test_the_route_from_nothing_to_marks(tmp_path):
    script = "".join(blocks(ROOT / "docs/teaching.md", "sh")).replace("pip install nbgrader", "")
    script = script.replace("CLONE", f"'{ROOT}'").replace("check submitted", "check source/lab2")
    shell(script, tmp_path)
    assert ".ipynb,20,20," in (tmp_path / "marks.csv").read_text()
    assert ",20.0,20.0" in (tmp_path / "course/grades.csv").read_text()


def test_the_reference_is_up_to_date_and_every_public_name_has_help():
    writer = runpy.run_path(ROOT / "docs/write_reference.py")
    assert writer["PAGE"].read_text("utf-8") == writer["page"](), "run docs/write_reference.py"
    for name in vw.__all__:
        thing = getattr(vw, name)
        assert writer["summary"](thing), name
        if inspect.isclass(thing) or inspect.ismodule(thing):
            described = getattr(thing, "__dataclass_fields__", ())  # where they are declared
            for part in set(writer["members"](thing)).difference(described):
                assert writer["summary"](getattr(thing, part)), (name, part)
    assert "spot_cutoff: The cone's half angle" in vw.Light.__doc__
    assert inspect.signature(vw.Material).parameters["shininess"].default == 0


def test_the_example_of_a_reader_reads(tmp_path):
    exec(blocks(ROOT / "docs/architecture.md", "python")[0], module := {})
    (path := tmp_path / "a.xyz").write_text("1 2 3\n4 5 6 7\n")
    scene = module["read"](reading := module["LoadContext"](path))
    assert (scene.bounds.tolist(), len(reading.notes)) == ([[1, 2, 3], [4, 5, 6]], 1)


def test_the_stored_letters_are_the_fonts():
    tool = runpy.run_path(str(ROOT / "tools/trace_font.py"))
    with np.load(tool["OUTLINES"]) as stored:
        for name, table in tool["traced"]().items():
            assert np.array_equal(stored[name], table)
