"""A class is marked on all cores, and no mark depends on the notebooks that ran beside it."""

import re
import sys
import threading
import time

import psutil
import pytest
from labs.classroom import answer_cell, check_cell

from vwnotebook.cli import main
from vwnotebook.labs import marking
from vwnotebook.labs.marking import runner, scheduling


def submit_class(classroom, check, answers):
    classroom.set_lab(answer_cell("a", ""), check_cell("a", check))
    for index, answer in enumerate(answers):
        classroom.submit(f"s{index}/lab.ipynb", answer_cell("a", answer), check_cell("a", check))


def test_the_table_is_the_same_with_any_number_of_jobs_and_a_terminal_gets_a_bar(
    classroom, monkeypatch
):
    submit_class(
        classroom, "assert x == 1", ["import time; time.sleep(1); x = 1", "x = 2", "x = 1"]
    )
    one_by_one = classroom.mark("--jobs", 1)
    assert "3/3" not in classroom.warnings
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert list(classroom.mark("--jobs", 3).items()) == list(one_by_one.items())
    assert [row["score"] for row in one_by_one.values()] == ["1", "0", "1"]
    assert re.search("1/3.*3/3", classroom.warnings, re.DOTALL)
    assert main(["check", str(classroom.folder), "--jobs", "0"]) != 0


def test_by_default_every_core_has_a_notebook(monkeypatch):
    monkeypatch.setattr(scheduling, "CORE_COUNT", 7)
    all_started = threading.Barrier(7, timeout=20)
    policy = marking.Policy(gigabytes=0.001)
    results = scheduling.run_in_parallel([all_started.wait] * 7, policy, None, lambda *_: None)
    assert sorted(results) == list(range(7))


def test_a_notebook_that_runs_out_of_time_beside_others_is_marked_again_alone(
    classroom, monkeypatch
):
    # Only the marker's own limit is shortened, so the sleep stands for a cell that was held up.
    monkeypatch.setattr(runner, "CELL_TIMEOUT_SECONDS", 1)
    had_neighbors = []
    run = runner.Runner.run

    def record_and_run(self, cell):
        if "sleep" in cell.code:
            had_neighbors.append(self._policy.has_neighbors)
        return run(self, cell)

    monkeypatch.setattr(runner.Runner, "run", record_and_run)
    submit_class(classroom, "assert x == 1", ["import time; time.sleep(1.5); x = 1", "x = 1"])
    assert [row["score"] for row in classroom.mark("--jobs", 2).values()] == ["1", "1"]
    assert had_neighbors[-1] is False


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can confine")
def test_a_notebook_cannot_read_the_copy_of_one_that_runs_beside_it(
    classroom, tmp_path, monkeypatch
):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(temporary))
    check = """
import os, time
time.sleep(1.5)
try:
    others = os.listdir(os.path.dirname(os.path.dirname(os.environ["HOME"])))
except OSError:
    others = []
assert not others
"""
    submit_class(classroom, check, ["pass", "pass"])
    rows = classroom.mark("--jobs", 2, "--allow", temporary)
    assert [row["score"] for row in rows.values()] == ["1", "1"]


def test_an_interrupt_ends_every_notebook_at_once(classroom):
    def interrupt(done, _total):
        if done:
            raise KeyboardInterrupt

    submit_class(classroom, "pass", ["pass"] + ["import time; time.sleep(18)"] * 4)
    masters = marking.load_masters(False, classroom.master)
    children = set(psutil.Process().children(recursive=True))
    start_time = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        marking.mark_class(classroom.folder, masters, marking.Policy(), 2, interrupt)
    assert time.monotonic() - start_time < 17
    assert set(psutil.Process().children(recursive=True)) <= children
