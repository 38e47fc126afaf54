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


def build_wheel_from_sdist(folder):
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


def make_environment(environment):
    """Make an environment that borrows this one's dependencies, and return its site-packages.

    It does not get this one's editable vwnotebook.
    """
    venv.create(environment, symlinks=True)
    [site_packages] = environment.glob("lib/*/site-packages")
    (site_packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    for name in "share", "etc":
        (environment / name).symlink_to(f"{sys.prefix}/{name}")
    return site_packages


def install_with_only_git_on_path(python, requirement, bin_folder):
    bin_folder.mkdir()
    (bin_folder / "git").symlink_to(shutil.which("git"))
    command = [python, "-m", "pip", "install", "--no-deps", "--ignore-installed", requirement]
    subprocess.run(command, check=True, env=os.environ | {"PATH": str(bin_folder)})


def assert_solutions_come_only_from_a_clone(program, site_packages, work):
    subprocess.run([program, "labs", "course"], cwd=work, check=True)
    assert len(list(work.glob("course/lab*/*.ipynb"))) == 16
    for notebook_path in site_packages.rglob("*.ipynb"):
        assert b"### BEGIN" not in notebook_path.read_bytes()

    write_solutions = [program, "labs", "source", "--solutions"]
    assert b"git clone" in subprocess.run(write_solutions, cwd=work, capture_output=True).stderr
    subprocess.run([*write_solutions, ROOT], cwd=work, check=True)
    assert b"### BEGIN" in next(work.glob("source/lab2/*.ipynb")).read_bytes()


@pytest.mark.parametrize("get_requirement", [build_wheel_from_sdist, git_url])
@pytest.mark.slow
def test_an_installed_copy_runs_the_main_job_and_writes_the_labs(
    browser, tmp_path, get_requirement
):
    site_packages = make_environment(tmp_path / "env")
    python = tmp_path / "env/bin/python"
    install_with_only_git_on_path(python, get_requirement(tmp_path / "dist"), tmp_path / "bin")

    work = tmp_path / "work"
    work.mkdir()
    assert_solutions_come_only_from_a_clone(tmp_path / "env/bin/vwnotebook", site_packages, work)
    assert (site_packages / "vwnotebook/view/static/three.LICENSE").is_file()

    server = Server(work, python)
    try:
        with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
            notebook = Notebook(context.new_page(), server, server.write(MAIN_JOB))
            notebook.run(None, 0)
            assert notebook.evaluate("vw.__file__").startswith(str(site_packages))
            check_main_job(notebook)
    finally:
        server.stop()
