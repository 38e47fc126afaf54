"""Installed copies, outside the checkout and with no Node to hand."""

import os
import shutil
import site
import subprocess
import sys
import venv

import pytest
from browser.lab import MAIN_JOB, Notebook, Server, check_main_job
from measures import ROOT


def from_sdist(folder):
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def from_git(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [from_sdist, from_git])
@pytest.mark.slow
def test_an_installed_copy_runs_the_main_job_and_writes_the_labs(browser, tmp_path, source):
    # The new environment borrows this one's dependencies, but not its editable vwnotebook.
    venv.create(tmp_path / "env", symlinks=True)
    python, work = tmp_path / "env/bin/python", tmp_path / "work"
    (packages,) = tmp_path.glob("env/lib/*/site-packages")
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    for shared in "share", "etc":
        (tmp_path / "env" / shared).symlink_to(f"{sys.prefix}/{shared}")
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/git").symlink_to(shutil.which("git"))
    install = [
        python,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--ignore-installed",
        source(tmp_path / "dist"),
    ]
    subprocess.run(install, check=True, env=os.environ | {"PATH": str(tmp_path / "bin")})

    work.mkdir()
    subprocess.run([tmp_path / "env/bin/vwnotebook", "labs", "course"], cwd=work, check=True)
    assert len(list(work.glob("course/lab*/*.ipynb"))) == 13
    assert not [p for p in packages.rglob("*.ipynb") if b"### BEGIN" in p.read_bytes()]
    solutions = [tmp_path / "env/bin/vwnotebook", "labs", "source", "--solutions"]
    assert b"git clone" in subprocess.run(solutions, cwd=work, capture_output=True).stderr
    subprocess.run([*solutions, ROOT], cwd=work, check=True)
    assert b"### BEGIN" in next(work.glob("source/lab2/*.ipynb")).read_bytes()
    assert (packages / "vwnotebook/view/static/three.LICENSE").is_file()
    server = Server(work, python)
    try:
        with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
            notebook = Notebook(context.new_page(), server, server.write(MAIN_JOB))
            notebook.run(None, 0)
            assert notebook.value("vw.__file__").startswith(str(packages))
            check_main_job(notebook)
    finally:
        server.stop()
