"""Zips of a class's work, as Canvas and Moodle name their files."""

import csv
import io
import zipfile

import pytest
from labs.classroom import answer_cell, check_cell, write_notebook

from vwnotebook.cli import main
from vwnotebook.labs.marking import Policy, unpack_download

CELLS = answer_cell("a", "from shapes import a"), check_cell("a", "assert a == 1")


def make_zip(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return buffer.getvalue()


def unpacked_names(tmp_path, files):
    (tmp_path / "class.zip").write_bytes(make_zip(files))
    with unpack_download(tmp_path / "class.zip", Policy()) as (folder, _):
        names = {
            path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()
        }
    assert not folder.exists()
    return names


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("lovelaceada_4021_998877_lab3_cameras.ipynb", "lovelaceada_4021/lab3_cameras.ipynb"),
        ("lovelaceada_LATE_4021_998877_lab_1_2_x-1.ipynb", "lovelaceada_4021/lab_1_2_x-1.ipynb"),
        ("núñez_garcía_7_8_lab.ipynb", "núñez_garcía_7/lab.ipynb"),
        ("शर्माराम_7_8_lab.ipynb", "शर्माराम_7/lab.ipynb"),
        ("LATE_anon_aB3xZ_998877_lab.ipynb", "anon_aB3xZ/lab.ipynb"),
        ("lovelaceada_4021_text.html", "lovelaceada_4021/text.html"),
        ("Ada Lovelace_31_assignsubmission_file_/lab.ipynb", "Ada Lovelace_31/lab.ipynb"),
        (
            "Ada Lovelace_31_assignsubmission_file/data/a_1_2_b.obj",
            "Ada Lovelace_31/data/a_1_2_b.obj",
        ),
        ("Ada Lovelace_31_assignsubmission_file_lab_3.ipynb", "Ada Lovelace_31/lab_3.ipynb"),
        ("Team 2_assignsubmission_onlinetext/onlinetext.html", "Team 2/onlinetext.html"),
        ("submitted/ada/lab.ipynb", "submitted/ada/lab.ipynb"),
        ("../../ada\\..\\lab.ipynb", "ada/lab.ipynb"),
        ("/tmp/lab.ipynb", "tmp/lab.ipynb"),
    ],
)
def test_each_file_goes_to_its_students_folder_under_its_own_name(tmp_path, name, expected):
    assert unpacked_names(tmp_path, {name: "", f"__MACOSX/._{name}": ""}) == {expected}


def test_two_files_of_one_name_are_both_kept_and_a_zip_of_data_stays_a_zip(tmp_path):
    files = {
        "ada_1_5_lab.ipynb": "",
        "ada_1_6_lab.ipynb": "",
        "ada_1_7_data.zip": make_zip({"a": ""}),
    }
    assert unpacked_names(tmp_path, files) == {
        "ada_1/lab.ipynb",
        "ada_1/lab (2).ipynb",
        "ada_1/data.zip",
    }


def test_a_canvas_download_is_marked_as_it_is_and_no_student_is_missed(classroom, capsys):
    classroom.set_lab(*CELLS)
    notebook = write_notebook(classroom.root / "lab.ipynb", CELLS).read_text()
    files = {
        "ada_1_10_lab.ipynb": notebook,
        "ada_1_11_shapes.py": "a = 1",
        "bob_LATE_2_12_lab-1.ipynb": notebook,
        "bob_LATE_2_9_shapes-1.py": "a = 0",
        "bob_LATE_2_13_shapes-2.py": "a = 1",
        "readme.txt": "",
        "cat_3_14_work.zip": make_zip({"work/lab.ipynb": notebook, "work/shapes.py": "a = 1"}),
        "dan_4_15_lab.ipynb": notebook,
        "eve_5_16_lab.pdf": "",
        "fay_6_17_work.zip": "damaged",
    }
    download = classroom.root / "submissions.zip"
    download.write_bytes(make_zip(files))
    assert main(["check", str(download), "--against", str(classroom.master)]) == 0
    table, warnings = capsys.readouterr()
    rows = {row["notebook"]: row for row in csv.DictReader(io.StringIO(table))}

    assert {name: row["score"] for name, row in rows.items()} == {
        "ada_1/lab.ipynb": "1",
        "bob_2/lab-1.ipynb": "1",
        "cat_3/work/work/lab.ipynb": "1",
        "dan_4/lab.ipynb": "0",  # He cannot use a classmate's shapes.py.
        "eve_5": "",
        "fay_6/work.zip": "",
    }
    assert rows["bob_2/lab-1.ipynb"]["note"] == "Canvas says that it was late"
    assert "could not be unpacked" in rows["fay_6/work.zip"]["note"]
    assert "warning: eve_5/lab.pdf is not a notebook" in warnings

    row_path = download / "dan_4/lab.ipynb"
    assert main(["check", str(row_path), "--against", str(classroom.master)]) == 0
    assert "No module named 'shapes'" in capsys.readouterr().out


def test_a_students_zip_past_the_limit_is_left_packed(tmp_path, monkeypatch):
    monkeypatch.setattr("vwnotebook.labs.marking.downloads._MAX_STUDENT_ZIP_GIGABYTES", 1e-6)
    bomb = make_zip({"lab.ipynb": "0" * 10_000})
    assert unpacked_names(tmp_path, {"ada_1_2_work.zip": bomb}) == {"ada_1/work.zip"}


def test_a_damaged_download_is_named(tmp_path, capsys):
    (tmp_path / "class.zip").write_bytes(make_zip({"a.ipynb": ""})[:-9])
    assert main(["check", str(tmp_path / "class.zip")]) == 1
    assert "class.zip cannot be unpacked" in capsys.readouterr().err
