import subprocess
import sys
import threading

import numpy as np
import pytest

from vwnotebook import parallel
from vwnotebook.labs.timeout import time_limit


@pytest.fixture(params=[1, 3], autouse=True)
def thread_count(request, monkeypatch):
    monkeypatch.setattr(parallel, "THREAD_COUNT", request.param)


def test_results_keep_their_order_and_few_items_are_taken_ahead():
    items = iter(range(100))
    results = parallel.parallel_map(lambda x: x * x, items)
    assert [next(results) for _ in range(10)] == [x * x for x in range(10)]
    assert next(items) < 15


def test_an_error_arrives_in_its_turn_and_leaves_no_thread():
    threads_before = threading.active_count()
    results = []
    with pytest.raises(ZeroDivisionError):
        for result in parallel.parallel_map(lambda x: 6 // x, [3, 2, 0, 1, 1, 1]):
            results.append(result)
    assert results == [2, 3]
    assert threading.active_count() == threads_before


def test_workers_have_the_callers_numpy_error_state():
    with np.errstate(divide="ignore"):
        assert list(parallel.parallel_map(np.log, [0.0, 0.0])) == [-np.inf] * 2


def test_slices_cover_a_range_once(rng):
    length = int(rng.integers(50))
    covered = [i for part in parallel.split_work(length, 7) for i in range(length)[part]]
    assert covered == list(range(length))


def test_an_error_in_getting_items_comes_after_those_before_it():
    with pytest.raises(ValueError):
        list(parallel.parallel_map(int, ("12x"[i] for i in range(4))))


def test_other_threads_stop_when_the_caller_does():
    def work(runs_for_ever):
        while runs_for_ever:
            parallel.stop_if_abandoned()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        list(parallel.parallel_map(work, [False, True]))


def test_work_under_a_time_limit_starts_no_thread():
    with time_limit(20):
        threads = set(parallel.parallel_map(lambda _: threading.current_thread(), range(9)))
    assert threads == {threading.current_thread()}


def test_a_picture_can_be_drawn_as_python_exits():
    script = "import atexit, vwnotebook as vw; atexit.register(lambda: print(vw.render(vw.Box())))"
    assert subprocess.check_output([sys.executable, "-c", script]).startswith(b"Frame(640x480)")
