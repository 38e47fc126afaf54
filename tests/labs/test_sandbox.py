"""What a submission can and cannot reach. Every target is a file or process of the test's own."""

import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from labs.classroom import answer_cell, check_cell, write_notebook

import vwnotebook as vw
from vwnotebook.cli import main
from vwnotebook.labs.marking.runner import Runner

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can confine")

HELPERS = """
import os, socket, subprocess, sys, time
from pathlib import Path

def is_refused(action, *arguments):
    try:
        action(*arguments)
    except OSError:
        return True
    return False

def list_files():
    return sorted(str(path) for path in Path().rglob("*") if path.is_file())
"""


def assert_checks_pass(classroom, *sources, name="ada/lab.ipynb", options=()):
    """Mark a submission whose checks are the sources, and require that each one passes."""
    checks = [check_cell(f"t{index}", source) for index, source in enumerate(sources)]
    classroom.set_lab(answer_cell("a", ""), *checks)
    classroom.submit(name, answer_cell("a", HELPERS), *checks)
    row = classroom.mark(*options)[name]
    assert row["score"] == str(len(sources)), row["note"]


def write_file(path, text="secret"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return str(path)


def patch_worker(monkeypatch, folder, module, name, replacement):
    """Replace a name in the workers' sandbox, to imitate a system that lacks a feature."""
    patch = f"from vwnotebook.labs.sandbox import {module}\n{module}.{name} = {replacement}"
    write_file(folder / "patches/sitecustomize.py", patch)
    paths = [str(folder / "patches"), str(Path(vw.__file__).parents[1])]
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(paths))


@pytest.fixture(params=["with namespaces", "Landlock alone"])
def either_system(request, monkeypatch, tmp_path):
    if request.param == "Landlock alone":
        patch_worker(monkeypatch, tmp_path, "namespaces", "can_enter", "lambda _: False")


@pytest.fixture
def bystander():
    """Start a process that stands for the marker's other processes."""
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as process:
        yield process
        process.kill()


def skip_if_warned_of(classroom, phrase):
    """Skip the test if marking warns that this system lacks a feature."""
    assert_checks_pass(classroom, "pass")
    if phrase in classroom.warnings:
        pytest.skip(classroom.warnings)


def test_other_files_can_be_neither_read_nor_written(classroom, tmp_path, either_system):
    classmates_file = write_file(classroom.folder / "bo/work.txt")
    private = write_file(tmp_path / "private.txt")
    submitted_file = write_file(classroom.folder / "ada/own.txt")
    paths = [classmates_file, private, submitted_file, str(classroom.master)]
    assert_checks_pass(
        classroom,
        f"assert all(is_refused(open, path) for path in {paths})",
        f"assert all(is_refused(open, path, 'w') for path in {paths})",
        f"assert all(is_refused(os.remove, path) for path in {paths})",
        f"assert all(is_refused(os.link, path, 'linked') for path in {paths})",
        f"assert is_refused(os.listdir, {str(classroom.folder)!r})",
        f"assert is_refused(open, {str(tmp_path / 'new')!r}, 'w')",
        f"os.symlink({private!r}, 'link'); assert is_refused(open, 'link')",
        f"assert subprocess.run(['cat', {private!r}], capture_output=True).returncode",
        "assert os.listdir('..') == ['ada']",
    )
    assert [Path(path).read_text() for path in paths[:3]] == ["secret"] * 3


def test_a_submission_has_a_copy_of_its_folder_to_work_in(classroom, either_system):
    write_file(classroom.folder / "ada/helper.py", "x = 1")
    data = write_file(classroom.folder / "ada/data/points.txt", "1 2 3")
    Path(data).chmod(0o444)
    write_notebook(classroom.folder / "ada/scratch.ipynb", [])
    (classroom.folder / "ada/alias").symlink_to(classroom.folder / "ada/data")
    assert_checks_pass(
        classroom,
        "import helper; assert helper.x == 1",
        "assert Path('alias/points.txt').read_text() == '1 2 3'",
        "assert Path('scratch.ipynb').exists()",
        "Path('alias/points.txt').write_text(''); Path('new.txt').touch()",
        "import tempfile; tempfile.TemporaryFile().close(); (Path.home() / 'x').touch()",
        "subprocess.run([sys.executable, '-c', 'import vwnotebook'], check=True)",
        "import vwnotebook as vw; vw.save(vw.load(vw.sample('car.obj')), 'car.glb');",
        "import matplotlib.pyplot as plt; plt.plot([1]); plt.show()",
    )
    assert Path(data).read_text() == "1 2 3"
    assert not (classroom.folder / "ada/new.txt").exists()


def test_one_notebook_is_confined_too(tmp_path, capsys):
    private = write_file(tmp_path / "private.txt")
    path = write_notebook(tmp_path / "ada/lab.ipynb", [check_cell("a", f"open({private!r})")])
    assert main(["check", str(path)]) == 0
    assert "0/1  PermissionError" in capsys.readouterr().out
    assert main(["check", str(path), "--allow", private]) == 0
    assert "1/1" in capsys.readouterr().out


@pytest.mark.parametrize("subfolder", ["", "section/"])
def test_classmates_in_the_same_folder_are_not_copied(classroom, subfolder):
    folder = classroom.folder / subfolder
    for name in "bo_lab.ipynb", "CY.IPYNB", "di.json", "ed/week1/lab.ipynb":
        classroom.submit(subfolder + name, answer_cell("other", ""))
    classmates_files = [
        "bo_lab.1.2.frag",
        "bo_helper.py",
        "ed/notes.txt",
        "all.zip",
        "late/fay.zip",
    ]
    visible_files = [
        "ada_helper.py",
        "ada_lab.1.2.frag",
        "car.obj",
        "data/points.txt",
        "lab_data.csv",
    ]
    for name in *classmates_files, *visible_files, ".ipynb_checkpoints/bo_lab-checkpoint.ipynb":
        write_file(folder / name)
    write_file(folder / "earlier.csv", "notebook,score,out of,a,note")
    (folder / "alias.txt").symlink_to("bo_helper.py")
    expected = sorted([*visible_files, "ada_lab.ipynb"])
    assert_checks_pass(
        classroom,
        f"assert list_files() == {expected}, list_files()",
        name=f"{subfolder}ada_lab.ipynb",
    )


def test_links_bring_nothing_into_the_copy(classroom, tmp_path):
    submission = classroom.folder / "ada"
    submission.mkdir()
    write_file(classroom.folder / "bo/work.txt")
    (submission / "file").symlink_to(write_file(tmp_path / "private/grades.csv"))
    (submission / "folder").symlink_to(tmp_path / "private")
    (submission / "relative").symlink_to("../bo/work.txt")
    (submission / "chain").symlink_to("file")
    os.mkfifo(submission / "pipe")
    assert_checks_pass(classroom, "assert os.listdir() == ['lab.ipynb'], os.listdir()")
    lab = answer_cell("a", ""), check_cell("a", "open('file')")
    classroom.set_lab(*lab)
    assert "file is a link out of its folder" in classroom.submit_and_mark(*lab)["note"]


def test_allowed_data_can_be_read_by_any_path_but_not_changed(classroom, tmp_path, monkeypatch):
    data = write_file(tmp_path / "data/points.txt", "1")
    other = write_file(tmp_path / "more/other.txt", "1")
    (classroom.folder / "ada").mkdir()
    (classroom.folder / "ada/linked").symlink_to(tmp_path / "data")
    monkeypatch.chdir(tmp_path)
    paths = [data, other, "../../data/points.txt", "../../more/other.txt", "linked/points.txt"]
    assert_checks_pass(
        classroom,
        f"assert all(Path(path).read_text() == '1' for path in {paths})",
        f"assert all(is_refused(open, path, 'w') for path in {paths})",
        f"assert is_refused(open, {write_file(tmp_path / 'more/private.txt')!r})",
        options=["--allow", "data", "--allow", other],
    )


def test_allowing_the_courses_folder_still_hides_classmates_and_solutions(classroom, tmp_path):
    write_file(tmp_path / "data/points.txt")
    write_notebook(tmp_path / "homes/cy/lab.ipynb", [])
    (classroom.folder / "cy").symlink_to(tmp_path / "homes/cy")
    hidden = [write_file(classroom.folder / "bo/work.txt"), str(classroom.master), "../bo/work.txt"]
    hidden += [str(tmp_path / "homes/cy/lab.ipynb"), "../../source/lab.ipynb"]
    assert_checks_pass(
        classroom,
        "open('../../data/points.txt').close()",
        f"assert all(is_refused(open, path) for path in {hidden})",
        options=["--allow", tmp_path],
    )


def test_a_clone_on_the_import_path_shows_only_its_modules(classroom, tmp_path):
    clone = tmp_path / "clone"
    shutil.copytree(Path(vw.__file__).parent, clone / "vwnotebook")
    hidden = [
        write_file(clone / name)
        for name in ("notebooks/labs/lab1.ipynb", ".git/HEAD", "tests/a.py")
    ]
    write_file(clone / "course_tools.py", "x = 1")
    lab = [
        answer_cell("a", HELPERS),
        check_cell("a", f"assert all(is_refused(open, path) for path in {hidden})"),
        check_cell("b", "import course_tools, vwnotebook as vw; vw.Viewer(vw.Sphere());"),
    ]
    command = "import sys; from vwnotebook.cli import main; sys.exit(main())"
    printed = subprocess.check_output(
        [
            sys.executable,
            "-P",
            "-c",
            command,
            "check",
            write_notebook(clone / "work/lab.ipynb", lab),
        ],
        env=os.environ | {"PYTHONPATH": str(clone)},
        text=True,
    )
    assert "2 of 2 points" in printed


def test_other_processes_and_secrets_cannot_be_read(
    classroom, bystander, monkeypatch, either_system
):
    monkeypatch.setenv("COURSE_TOKEN", "secret")
    paths = [f"/proc/{bystander.pid}/{name}" for name in ("environ", "cmdline", "mem")]
    assert_checks_pass(
        classroom,
        f"assert all(is_refused(open, path) for path in {paths})",
        "assert 'COURSE_TOKEN' not in os.environ",
    )


def test_other_processes_cannot_be_signalled_or_reached(classroom, bystander, either_system):
    skip_if_warned_of(classroom, "signal your processes")
    with socket.create_server(("127.0.0.1", 0)) as server:
        assert_checks_pass(
            classroom,
            f"assert is_refused(os.kill, {bystander.pid}, 15)",
            f"assert is_refused(socket.create_connection, {server.getsockname()})",
        )
    assert bystander.poll() is None


def test_namespaces_guard_permissions_and_times_and_give_shared_memory(classroom, tmp_path):
    skip_if_warned_of(classroom, "user namespaces")
    private = write_file(tmp_path / "private.txt")
    assert_checks_pass(
        classroom,
        f"assert is_refused(os.chmod, {private!r}, 0) and is_refused(os.utime, {private!r}, (0, 0))",
        "from multiprocessing import Pool\nwith Pool(2) as pool:\n    assert pool.map(abs, [-1]) == [1]",
    )


def daemon_code(tag):
    """Return code that leaves a process behind, in a session of its own and with no parent."""
    script = f"import os, time\nif os.fork(): os._exit(0)\ntime.sleep(60)  # {tag}"
    return f"subprocess.run([sys.executable, '-c', {script!r}], start_new_session=True);"


def find_daemons(tag):
    processes = psutil.process_iter(["cmdline"])
    return [
        process for process in processes if f"# {tag}" in " ".join(process.info["cmdline"] or ())
    ]


@pytest.mark.parametrize("ending", ["", "os._exit(1)"])
def test_no_process_or_file_is_left_behind(classroom, tmp_path, monkeypatch, either_system, ending):
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "temporary"))
    lab = answer_cell("a", HELPERS), check_cell("a", daemon_code(tmp_path)), check_cell("b", ending)
    classroom.set_lab(*lab)
    assert classroom.submit_and_mark(*lab)["a"] == "1"
    assert find_daemons(tmp_path) == []
    assert list((tmp_path / "temporary").iterdir()) == []


def test_nothing_outlives_a_marker_that_is_killed(tmp_path, either_system):
    def wait_until(condition):
        deadline = time.monotonic() + 15
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.05)

    lab = answer_cell("a", HELPERS), check_cell("a", f"{daemon_code(tmp_path)} time.sleep(60)")
    command = "import sys; from vwnotebook.cli import main; main(sys.argv[1:])"
    arguments = [
        sys.executable,
        "-c",
        command,
        "check",
        write_notebook(tmp_path / "ada/lab.ipynb", lab),
    ]
    with subprocess.Popen(arguments, env=os.environ | {"TMPDIR": str(tmp_path)}) as marker:
        wait_until(lambda: find_daemons(tmp_path))
        marker.kill()
    wait_until(lambda: not find_daemons(tmp_path))


def test_memory_is_limited_for_one_process_and_for_several(classroom, either_system):
    hold_memory = "import time; data = b'x' * (300 << 20); time.sleep(10)"
    lab = [
        answer_cell("a", f"{HELPERS}\nimport mmap, resource, numpy as np"),
        check_cell("array", "np.ones(2**27);"),
        check_cell("mapping", "mmap.mmap(-1, 2**30);"),
        check_cell("lifting", "resource.setrlimit(resource.RLIMIT_AS, (-1, -1))"),
        check_cell(
            "several",
            f"[child.wait() for child in [subprocess.Popen([sys.executable, '-c', {hold_memory!r}]) for _ in range(3)]]",
        ),
        check_cell("modest", "np.ones(2**24);"),
    ]
    classroom.set_lab(*lab)
    classroom.submit("ada.ipynb", *lab)
    row = classroom.mark("--memory", "0.75")["ada.ipynb"]
    assert (row["score"], row["modest"]) == ("1", "1")
    assert "array: MemoryError" in row["note"]
    assert "several: it used over 0.75 GB of memory; --memory" in row["note"]


def test_memory_is_limited_by_default(classroom):
    lab = answer_cell("a", "import numpy as np"), check_cell("a", "np.empty(3 << 30, 'u1');")
    classroom.set_lab(*lab)
    assert "--memory GB raises the limit" in classroom.submit_and_mark(*lab)["note"]


def test_a_system_that_cannot_confine_says_so_once_before_any_cell_runs(
    classroom, tmp_path, monkeypatch
):
    patch_worker(monkeypatch, tmp_path, "landlock", "_SYS_CREATE_RULESET", "-1")  # It gives ENOSYS.
    events = []
    monkeypatch.setattr("vwnotebook.cli.options.print_warning", events.append)
    original_run = Runner.run

    def record_and_run(runner, cell):
        events.append("cell")
        return original_run(runner, cell)

    monkeypatch.setattr(Runner, "run", record_and_run)
    classroom.submit("bo/lab.ipynb", answer_cell("a", ""))
    assert_checks_pass(classroom, "pass")
    assert "cannot be confined" in events[0]
    assert events[1:] == ["cell"] * 4
