"""Running a class's notebooks on all cores, so that none loses points by the others' load."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from typing import TypeVar

import psutil

from ...parallel import CORE_COUNT
from ..sandbox.policy import Policy
from .runner import Contention, scratch_folder

Result = TypeVar("Result")


def run_in_parallel(
    tasks: Sequence[Callable[[], Result]],
    policy: Policy,
    jobs: int | None,
    on_progress: Callable[[int, int], object],
) -> list[Result]:
    """Return the results of tasks that each run one notebook under a policy, `jobs` at a time.

    A task that the others may have made fail is run again at the end, by itself.
    """
    jobs = min(jobs or _default_job_count(policy), len(tasks))
    results: dict[int, Result] = {}

    def record(index: int, result: Result) -> None:
        results[index] = result
        on_progress(len(results), len(tasks))

    on_progress(0, len(tasks))
    with _private_scratch_folder(policy):
        if jobs > 1:
            _run_on_threads(tasks, policy, jobs, record)
        for index, task in enumerate(tasks):
            if index not in results:
                record(index, task())
    return [results[index] for index in range(len(tasks))]


@contextmanager
def _private_scratch_folder(policy: Policy) -> Iterator[None]:
    """Keep notebooks out of each other's copies, even if the temporary folder is allowed."""
    with scratch_folder() as folder:
        policy.scratch_folder = folder
        policy.private.append(folder)
        try:
            yield
        finally:
            policy.scratch_folder = None
            policy.private.remove(folder)


def _default_job_count(policy: Policy) -> int:
    """Return the number of cores, or of notebooks that the free memory can hold if that is less."""
    fitting_count = int(psutil.virtual_memory().available // policy.max_memory_bytes)
    return max(min(CORE_COUNT, fitting_count), 1)


def _run_on_threads(
    tasks: Sequence[Callable[[], Result]],
    policy: Policy,
    jobs: int,
    record: Callable[[int, Result], None],
) -> None:
    """Run the tasks, and record the result of each that meets no contention, by its index."""
    policy.has_neighbors = True
    pool = ThreadPoolExecutor(jobs, "vwnotebook")  # Each thread only waits for a worker process.
    try:
        indices = {pool.submit(task): index for index, task in enumerate(tasks)}
        for future in as_completed(indices):
            if not isinstance(future.exception(), Contention):
                record(indices[future], future.result())
    except BaseException:
        policy.cancelled.set()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
        policy.has_neighbors = False
        policy.cancelled.clear()
