"""The program that an autograder runs: it marks one submission and writes Gradescope's results.

python -m vwnotebook.labs.gradescope.grading MASTER SUBMISSION_FOLDER RESULTS
"""

import json
import sys
from pathlib import Path

from ...stripping import JsonObject
from ..marking.cells import read_cells, read_notebook
from ..marking.discovery import find_submissions
from ..marking.feedback_pages import format_findings
from ..marking.masters import Masters, load_masters
from ..marking.runner import WorkerStartError
from ..marking.scoring import Mark, total_marks
from ..marking.submissions import mark_notebook
from ..sandbox.policy import Policy

_MAX_PICTURE_BYTES = 200_000  # The pictures of each task may take this much of the results.


def grade(master_path: Path, submission_folder: Path) -> JsonObject:
    """Return the results for a submission. All of them are shown to the student."""
    masters = load_masters(solutions=False, against=master_path)
    expected_name = read_notebook(master_path)["metadata"]["vwnotebook"]["notebook_name"]
    policy = Policy()
    marks: list[Mark] = []
    try:
        path = _find_notebook(submission_folder, expected_name, masters, policy)
        mark_notebook(path, policy, masters, lambda _name, visible: marks.extend(visible))
    except WorkerStartError:
        raise  # Gradescope then reports a failed autograder, and gives no score.
    except (ValueError, OSError) as error:
        return {"score": 0, "output": f"Nothing was marked: {error}.", "output_format": "text"}

    lines = [f"{path.name} was marked."]
    if manual_tasks := [mark.task for mark in marks if mark.is_manual]:
        lines.append(f"A person marks these tasks: {', '.join(manual_tasks)}.")
    return {
        "score": total_marks(marks)[0],
        "output": "\n".join(lines),
        "output_format": "text",
        "stdout_visibility": "hidden",
        "tests": [_test_result(mark) for mark in marks if not mark.is_manual],
    }


def _find_notebook(folder: Path, expected_name: str, masters: Masters, policy: Policy) -> Path:
    """Return the submission's notebook for this lab, or raise a ValueError that says why not."""
    paths = []
    problems = []
    for path, problem in find_submissions(folder, masters.solution_paths, policy):
        try:
            if problem:
                problems.append(f"{path.name}: {problem}")
            elif masters.find_match(read_cells(path)) is None:
                problems.append(f"{path.name} does not have this lab's answer cells")
            else:
                paths.append(path)
        except ValueError as error:
            problems.append(str(error))

    paths = [path for path in paths if path.name == expected_name] or paths
    if len(paths) > 1:
        names = ", ".join(path.relative_to(folder).as_posix() for path in paths)
        raise ValueError(f"there are several copies of the lab ({names}); hand in only one")
    if not paths:
        raise ValueError("; ".join([*problems, f"hand in your copy of {expected_name}"]))
    return paths[0]


def _test_result(mark: Mark) -> JsonObject:
    return {
        "name": mark.task,
        "name_format": "text",
        "score": mark.points_earned,
        "max_score": mark.points,
        "status": "passed" if mark.score == mark.points else "failed",
        "output": format_findings(mark, _MAX_PICTURE_BYTES),
        "output_format": "html",
        "visibility": "visible",
    }


def main() -> None:
    master_path, submission_folder, results_path = map(Path, sys.argv[1:])
    results = grade(master_path, submission_folder)
    results_path.parent.mkdir(exist_ok=True)
    results_path.write_text(json.dumps(results))


if __name__ == "__main__":
    main()
