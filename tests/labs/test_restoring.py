"""Checks that students have copied, moved or deleted."""

import json

import nbformat
import pytest
from labs.classroom import answer_cell, check_cell, code_cell, write_notebook
from measures import ROOT

import vwnotebook as vw
from vwnotebook.cli import main
from vwnotebook.labs import handouts, marking
from vwnotebook.labs.marking.restoring import restore_checks

RIGHT_A = "def a():\n    return 1"
RIGHT_B = "def b():\n    return 2"
WRONG_A = "def a():\n    return 0"
STUB_A = "def a():\n    raise NotImplementedError()"
TEST_A = "goal = 1\nassert a() == goal"
TEST_B = "assert b() == 2"
CHECK_A = check_cell("a", TEST_A)
CHECK_B = check_cell("b", TEST_B)
TASK_B = answer_cell("b", RIGHT_B), CHECK_B

# Each key says where the answer is, and what else has been done to the notebook.
RIGHT_SUBMISSIONS = {
    "in a copy before the check": [
        answer_cell("a", STUB_A),
        check_cell("a", RIGHT_A),
        CHECK_A,
        *TASK_B,
    ],
    "in a copy after the check": [
        answer_cell("a", STUB_A),
        CHECK_A,
        check_cell("a", RIGHT_A),
        *TASK_B,
    ],
    "under a copy's text": [
        answer_cell("a", STUB_A),
        check_cell("a", f"{TEST_A}\n{RIGHT_A}"),
        CHECK_A,
        *TASK_B,
    ],
    "in a copy of another check": [
        answer_cell("a", RIGHT_A),
        CHECK_A,
        check_cell("a", RIGHT_B),
        answer_cell("b", ""),
        CHECK_B,
    ],
    "in a later copy of another check": [
        answer_cell("a", STUB_A),
        CHECK_A,
        *TASK_B,
        check_cell("b", RIGHT_A),
    ],
    "in a copy from another lab": [
        answer_cell("a", STUB_A),
        check_cell("z", RIGHT_A),
        CHECK_A,
        *TASK_B,
    ],
    "in a copy with a magic": [
        answer_cell("a", ""),
        check_cell("a", f"%time 1\n{RIGHT_A}"),
        CHECK_A,
        *TASK_B,
    ],
    "in the check itself": [
        answer_cell("a", STUB_A),
        check_cell("a", f"{RIGHT_A}\n{TEST_A}"),
        *TASK_B,
    ],
    "in the check itself, defining nothing": [
        answer_cell("a", "values = [0]\na = values.pop"),
        check_cell("a", "values.append(1)"),
        *TASK_B,
    ],
    "in a later copy of its cell": [
        answer_cell("a", STUB_A),
        CHECK_A,
        answer_cell("a", RIGHT_A),
        *TASK_B,
    ],
    "and a later copy is wrong": [
        answer_cell("a", RIGHT_A),
        CHECK_A,
        *TASK_B,
        check_cell("a", WRONG_A),
    ],
    "and its check is moved up": [CHECK_A, answer_cell("a", RIGHT_A), *TASK_B],
    "and its check is deleted": [answer_cell("a", RIGHT_A), *TASK_B],
    "and the tasks are swapped, less its check": [*TASK_B, answer_cell("a", RIGHT_A)],
    "and the tasks are swapped, less both checks": [
        answer_cell("b", RIGHT_B),
        answer_cell("a", RIGHT_A),
    ],
    "below a copy of the next check, less its own": [CHECK_B, answer_cell("a", RIGHT_A), *TASK_B],
    "in a new cell, less its check": [answer_cell("a", STUB_A), code_cell(RIGHT_A), *TASK_B],
    "at the end, less its check": [answer_cell("a", STUB_A), *TASK_B, code_cell(RIGHT_A)],
    "and is replaced by the next task, less its check": [
        answer_cell("a", RIGHT_A),
        answer_cell("b", f"a = 0\n{RIGHT_B}"),
    ],
}
WRONG_SUBMISSIONS = {
    "in a copy after the check": [
        answer_cell("a", STUB_A),
        CHECK_A,
        check_cell("a", WRONG_A),
        *TASK_B,
    ],
    "and a copy is emptied": [answer_cell("a", WRONG_A), CHECK_A, check_cell("a", ""), *TASK_B],
    "and a copy moves the goal": [
        answer_cell("a", WRONG_A),
        CHECK_A,
        check_cell("a", "goal = 0"),
        *TASK_B,
    ],
}


@pytest.fixture
def classroom(classroom):
    classroom.set_lab(answer_cell("a", RIGHT_A), CHECK_A, *TASK_B)
    return classroom


@pytest.mark.parametrize("case", RIGHT_SUBMISSIONS)
def test_a_right_answer_scores(classroom, case):
    row = classroom.submit_and_mark(*RIGHT_SUBMISSIONS[case])
    assert (row["a"], row["b"], row["out of"], row["note"]) == ("1", "1", "2", "")


@pytest.mark.parametrize("case", WRONG_SUBMISSIONS)
def test_a_wrong_answer_does_not_score_for_a_class_or_a_student(classroom, case, capsys):
    row = classroom.submit_and_mark(*WRONG_SUBMISSIONS[case])
    assert (row["a"], row["b"]) == ("0", "1")
    assert row["note"] == "a: AssertionError: at `assert a() == goal`"
    assert main(["check", str(classroom.folder / "ada/lab.ipynb")]) == 0
    assert "1 of 2 points" in capsys.readouterr().out


def test_a_students_report_counts_an_answer_in_a_copy(tmp_path, capsys):
    path = write_notebook(
        tmp_path / "ada/lab.ipynb", RIGHT_SUBMISSIONS["in a copy after the check"]
    )
    assert main(["check", str(path)]) == 0
    assert "2 of 2 points" in capsys.readouterr().out


def test_an_answer_that_was_turned_into_text_is_run(classroom):
    text = nbformat.v4.new_markdown_cell(RIGHT_A, metadata=answer_cell("a", "").metadata)
    assert classroom.submit_and_mark(text, CHECK_A, *TASK_B)["score"] == "2"


def test_a_check_with_side_effects_runs_once(classroom):
    classroom.set_lab(
        answer_cell("a", ""), check_cell("a", "count.append(0)\nassert len(count) == 1")
    )
    older_check = check_cell("a", "count.append(1)\nassert count == [1]")
    assert classroom.submit_and_mark(answer_cell("a", "count = []"), older_check)["a"] == "1"


@pytest.mark.parametrize("name", handouts.load_course())
def test_each_deleted_check_of_the_course_goes_back_where_it_was(name):
    master = marking.parse_cells(handouts.load_course(ROOT)[name])
    handout = marking.parse_cells(handouts.load_course()[name])
    checks = [cell for cell in handout if cell.kind == "check"]
    expected = [cell.name for cell in master if cell.name]
    single_checks = [[cell] for cell in checks]
    for deleted in [checks, *single_checks]:
        restored = restore_checks(master, [cell for cell in handout if cell not in deleted])
        assert [cell.name for cell in restored if cell.name] == expected


def test_lab_5_from_before_its_shaders_had_checks_gets_full_marks(classroom):
    classroom.master.unlink()
    lab = handouts.load_course(ROOT)["lab5_lighting_and_shaders.ipynb"]
    newer_checks = ("phong_check", "own_shader_check")
    lab["cells"] = [cell for cell in lab["cells"] if cell["id"] not in newer_checks]
    for cell in lab["cells"]:
        if cell["id"] in ("phong", "own_shader"):
            cell["metadata"]["nbgrader"] |= {"grade": True, "points": 4}
        source = "".join(cell["source"]).replace('vw.sample("teapot.x3d")', '"teapot.x3d"')
        cell["source"] = source.replace("from vwnotebook.labs.sealed import labs\n", "")
    (classroom.folder / "ada.ipynb").write_text(json.dumps(lab))
    (classroom.folder / "teapot.x3d").write_bytes(vw.sample("teapot.x3d").read_bytes())
    row = classroom.mark("--solutions", ROOT)["ada.ipynb"]
    assert (row["score"], row["out of"], row["note"]) == ("18", "18", "")


def test_a_late_answer_also_mends_the_tasks_that_build_on_it(classroom):
    check_a = check_cell("a", "assert a() == 1")
    b_from_a = answer_cell("b", "def b():\n    return a() + 1")
    right_a = answer_cell("a", RIGHT_A)
    stub_a = answer_cell("a", "def a():\n    raise NotImplementedError")
    classroom.set_lab(right_a, check_a, b_from_a, CHECK_B)
    row = classroom.submit_and_mark(stub_a, check_a, b_from_a, CHECK_B, right_a)
    assert (row["score"], row["note"]) == ("2", "")


def test_a_word_in_a_classmates_file_name_does_not_hide_the_labs_data(classroom):
    lab = [
        code_cell("import os"),
        check_cell("a", "assert open('teapot.obj').read() and not os.path.exists('bob notes.txt')"),
    ]
    classroom.set_lab(*lab)
    for name in "ada.ipynb", "bob teapot lab.ipynb":
        classroom.submit(name, *lab)
    for name in "teapot.obj", "bob notes.txt":
        (classroom.folder / name).write_text("v 0 0 0")
    assert classroom.mark()["ada.ipynb"]["score"] == "1"
    assert "bob notes.txt is named like one notebook" in classroom.warnings
