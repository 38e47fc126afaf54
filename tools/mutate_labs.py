"""Put small faults into the labs' solutions, and list those that the visible checks let through.

python tools/mutate_labs.py        # every lab, in a few minutes
python tools/mutate_labs.py 3 7    # only labs 3 and 7

A mutant must fail a check of its own task, or have a reason in surviving_mutants.toml beside the
labs' text. Each is tried in a forked process, so this needs Linux or macOS.
"""

import ast
import contextlib
import os
import resource
import signal
import sys
import time
import tomllib
import warnings
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from mutants import Mutant, mutate_cell

from vwnotebook import parallel
from vwnotebook.labs.marking import Cell, parse_cells
from vwnotebook.labs.marking.lab_file import read_lab
from vwnotebook.labs.marking.masters import without_hidden_tests

SOURCES = Path(__file__).resolve().parents[1] / "notebooks" / "labs" / "text"
MAX_MEMORY_BYTES = 3 * 2**30
MAX_SLOWDOWN = 5  # A mutant is stopped after this many times the usual time, plus a second.


class Survivor(NamedTuple):
    """A mutant that passes its task's checks."""

    task: str
    change: str


def read_reasons() -> dict[str, list[dict]]:
    """Return each lab's entries. One with no `mutants` covers the whole of an open-ended task."""
    return tomllib.loads((SOURCES / "surviving_mutants.toml").read_text("utf-8"))


def find_survivors(path: Path) -> tuple[int, list[Survivor]]:
    """Return the number of a lab's mutants, and those that survive."""
    cells = [cell for cell in without_hidden_tests(parse_cells(read_lab(path))) if cell.code]
    mutants = {cell: list(mutate_cell(cell.code)) for cell in cells if cell.kind == "answer"}
    count = sum(map(len, mutants.values()))
    with (
        warnings.catch_warnings(action="ignore"),
        contextlib.redirect_stdout(None),
        parallel.single_threaded(),  # A forked process would have none of the threads.
    ):
        seconds = _try_functions_alone(cells, mutants)
        return count, list(_try_whole_cells(cells, mutants, seconds))


def _try_functions_alone(cells: list[Cell], mutants: dict[Cell, list[Mutant]]) -> dict[Cell, float]:
    """Drop the mutants that fail when only their function is redefined, which is quick to test.

    Return the time that each cell takes with its solution.
    """
    namespace = _new_namespace()
    seconds = {}
    for task in _split_into_tasks(cells):
        checks = [cell for cell in task if cell.kind == "check"]
        for cell in task:
            start_time = time.perf_counter()
            exec(cell.code, namespace)
            seconds[cell] = time.perf_counter() - start_time

        limit = sum(seconds[check] for check in checks)
        for mutant in list(mutants.get(task[0], ())):
            function = _mutated_function(mutant)
            if function and not _passes(
                [task[0]._replace(code=function), *checks], namespace, limit
            ):
                mutants[task[0]].remove(mutant)
    return seconds


def _try_whole_cells(
    cells: list[Cell], mutants: dict[Cell, list[Mutant]], seconds: dict[Cell, float]
) -> Iterator[Survivor]:
    """Yield the mutants that pass when their task is run as a student would run it."""
    namespace = _new_namespace()
    for task in _split_into_tasks(cells):
        answer, *others = task
        while others and others[-1].kind != "check":
            others.pop()
        limit = sum(seconds[cell] for cell in (answer, *others))
        for mutant in mutants.get(answer, ()):
            if _passes([answer._replace(code=mutant.code), *others], namespace, limit):
                yield Survivor(answer.name, mutant.change)
        for cell in task:
            exec(cell.code, namespace)


def _new_namespace() -> dict[str, object]:
    return {"display": lambda *_: None, "__name__": "__main__"}


def _split_into_tasks(cells: list[Cell]) -> list[list[Cell]]:
    """Split cells into runs, of which each but the first begins with an answer."""
    tasks: list[list[Cell]] = []
    for cell in cells:
        if cell.kind == "answer" or not tasks:
            tasks.append([])
        tasks[-1].append(cell)
    return tasks


def _mutated_function(mutant: Mutant) -> str | None:
    """Return the function that has a mutant's fault, if defining it again has no other effect."""
    for statement in ast.parse(mutant.code).body:
        is_plain_function = isinstance(statement, ast.FunctionDef) and not statement.decorator_list
        if is_plain_function and statement.lineno <= mutant.line_number <= statement.end_lineno:
            return ast.get_source_segment(mutant.code, statement)
    return None


def _passes(cells: list[Cell], namespace: dict[str, object], usual_seconds: float) -> bool:
    """Run cells in a copy of this process, and return whether every check among them passes."""
    process_id = os.fork()
    if process_id:
        exit_code = os.waitstatus_to_exitcode(os.waitpid(process_id, 0)[1])
        if exit_code == -signal.SIGALRM:  # It was forked while a view's timer thread held a lock.
            return _passes(cells, namespace, usual_seconds)
        return exit_code == 0

    resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    processor_seconds = MAX_SLOWDOWN * usual_seconds + 1
    signal.setitimer(signal.ITIMER_PROF, processor_seconds)
    signal.setitimer(signal.ITIMER_REAL, 5 * processor_seconds)
    for cell in cells:
        try:
            exec(cell.code, namespace)
        except BaseException:
            if cell.kind == "check":
                os._exit(1)
    os._exit(0)


def report(lab: str, count: int, survivors: list[Survivor], entries: list[dict]) -> bool:
    """Print a lab's counts, its survivors that lack a reason, and reasons that have no survivor."""
    open_tasks = {entry["task"] for entry in entries if "mutants" not in entry}
    explained = {
        Survivor(entry["task"], change) for entry in entries for change in entry.get("mutants", ())
    }
    unexplained = [
        survivor
        for survivor in survivors
        if survivor.task not in open_tasks and survivor not in explained
    ]
    outdated = sorted(explained - set(survivors))
    print(f"{lab}: {count} mutants, {len(survivors)} survive, {len(unexplained)} with no reason")
    for task, change in unexplained:
        print(f"  {task}: {change}")
    for task, change in outdated:
        print(f"  {task} no longer has this survivor: {change}")
    return not unexplained and not outdated


def main() -> None:
    numbers = sys.argv[1:] or ["*"]
    paths = [path for number in numbers for path in sorted(SOURCES.glob(f"lab{number}_*.py"))]
    reasons = read_reasons()
    is_complete = True
    with ProcessPoolExecutor() as pool:
        for path, (count, survivors) in zip(paths, pool.map(find_survivors, paths)):
            lab = path.name.partition("_")[0]
            is_complete &= report(lab, count, survivors, reasons.get(lab, []))
            sys.stdout.flush()
    sys.exit(0 if is_complete else 1)


if __name__ == "__main__":
    main()
