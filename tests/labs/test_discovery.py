"""Everything that is handed in gets a row or a warning, and bad options are found first."""

import os
import sysconfig

import pytest
from labs.classroom import answer_cell, check_cell, write_notebook

from vwnotebook.cli import main

LAB = answer_cell("a", "a = 1"), check_cell("a", "assert a == 1")


@pytest.fixture
def classroom(classroom):
    classroom.set_lab(*LAB)
    return classroom


def test_a_notebook_is_marked_whatever_its_name(classroom):
    names = ["a/LAB.IPYNB", "b/lab.ipynb.txt", "c/lab.json", "d/lab", "e.ipynb/lab.ipynb (1)"]
    for name in names:
        classroom.submit(name, *LAB)
    for clutter in "a/.ipynb_checkpoints/lab.ipynb", "__MACOSX/a/lab.ipynb", "a/._lab.ipynb":
        classroom.submit(clutter, *LAB)
    (classroom.folder / "a/data.json").write_text('{"cells": []}')
    scores = {name: row["score"] for name, row in classroom.mark().items()}
    assert scores == dict.fromkeys(names, "1")
    assert classroom.warnings == ""


def test_linked_folders_and_notebooks_are_marked(classroom, tmp_path):
    write_notebook(tmp_path / "homes/ada/lab.ipynb", LAB)
    (tmp_path / "homes/ada/again").symlink_to(tmp_path / "homes/ada")
    (classroom.folder / "ada").symlink_to(tmp_path / "homes/ada")
    (classroom.folder / "bo.ipynb").symlink_to(write_notebook(tmp_path / "homes/bo/lab.ipynb", LAB))
    rows = classroom.mark()
    scores = {name: row["score"] for name, row in rows.items()}
    assert scores == {"ada/again": "", "ada/lab.ipynb": "1", "bo.ipynb": "1"}
    assert "homes/ada/lab.ipynb" in rows["ada/lab.ipynb"]["note"]


def test_what_cannot_be_marked_gets_a_row_that_says_why(classroom, tmp_path):
    folder = classroom.folder
    classroom.submit("ada/lab.ipynb", *LAB)
    (folder / "empty/lab/figures").mkdir(parents=True)
    (folder / "packed.zip").write_bytes(b"PK")
    (folder / "gone").symlink_to(tmp_path / "nowhere")
    (folder / "loop").symlink_to(folder / "loop")
    (folder / "same").symlink_to(folder / "ada")
    (folder / "source").symlink_to(classroom.master.parent)
    (folder / "system").symlink_to(sysconfig.get_path("stdlib"))
    for name in "copier", "cheat", "pipe":
        (folder / name).mkdir()
    (folder / "copier/lab.ipynb").symlink_to(folder / "ada/lab.ipynb")
    (folder / "cheat/lab.ipynb").symlink_to(classroom.master)
    os.mkfifo(folder / "pipe/lab.ipynb")
    expected_notes = {
        "empty": "no notebook",
        "packed.zip": "unpack it",
        "gone": "broken",
        "loop": "broken",
        "same": "rows of their own",
        "source": "link to the solutions",
        "system": "system's own files",
        "copier/lab.ipynb": "rows of their own",
        "cheat/lab.ipynb": "link to the solutions",
        "pipe/lab.ipynb": "not an ordinary file",
    }
    rows = classroom.mark()
    assert rows.pop("ada/lab.ipynb")["score"] == "1"
    assert rows.keys() == expected_notes.keys()
    for name, phrase in expected_notes.items():
        assert rows[name]["score"] == ""
        assert phrase in rows[name]["note"]


def test_what_may_be_work_gets_a_warning(classroom):
    classroom.submit("ada.ipynb", *LAB)
    classroom.submit(".bo/lab.ipynb", *LAB)
    (classroom.folder / "cy.pdf").write_text("")
    (classroom.folder / "di/figures").mkdir(parents=True)
    assert list(classroom.mark()) == ["ada.ipynb"]
    for phrase in ".bo is hidden", "cy.pdf is not a notebook", f"in {classroom.folder / 'di'}.":
        assert phrase in classroom.warnings


@pytest.mark.parametrize(
    ("options", "phrase"),
    [
        (["-o", "absent/marks.csv"], "there is no folder"),
        (["-o", "folder.csv"], "not an ordinary file"),
        (["-o", "link.csv"], "there is no folder"),
        (["-o", "marks.txt"], "must end in .csv"),
        (["-o", "source/lab.ipynb/marks.csv"], "there is no folder"),
        (["-o", "x" * 300 + ".csv"], "too long"),
        (["--allow", "absent"], "does not exist"),
        (["--allow", "submitted"], "name only the lab's data"),
        (["--memory", "nan"], "takes gigabytes"),
        (["--against", "blank.ipynb"], "has no checks"),
    ],
)
def test_a_bad_option_is_found_before_anything_runs(
    classroom, monkeypatch, capsys, options, phrase
):
    monkeypatch.chdir(classroom.root)
    classroom.submit("ada.ipynb", *LAB)
    write_notebook(classroom.root / "blank.ipynb", [])
    (classroom.root / "folder.csv").mkdir()
    (classroom.root / "link.csv").symlink_to("absent/marks.csv")
    monkeypatch.setattr("subprocess.Popen", lambda *_, **__: pytest.fail("a notebook was run"))
    assert main(["check", "submitted", "--against", "source/lab.ipynb", *options]) == 1
    assert phrase in capsys.readouterr().err


def test_the_table_is_printed_if_its_file_fails_at_the_end(classroom, monkeypatch, capsys):
    def fail_as_if_disk_is_full(descriptor):
        raise OSError("no space is left")

    monkeypatch.setattr("os.fsync", fail_as_if_disk_is_full)
    monkeypatch.chdir(classroom.root)
    classroom.submit("ada.ipynb", *LAB)
    assert main(["check", "submitted", "--against", "source/lab.ipynb", "-o", "marks.csv"]) == 1
    assert "ada.ipynb,1,1,1," in capsys.readouterr().out
