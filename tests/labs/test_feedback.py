"""Feedback pages, and one notebook that is marked against a master."""

import pytest
from labs.classroom import answer_cell, check_cell

from vwnotebook.cli import main

IMPORTS = "import numpy as np, vwnotebook as vw\nfrom vwnotebook import labs\n"
HIDDEN = (
    "### BEGIN HIDDEN TESTS\nlabs.close_to(double(7777), 15554, 'secret')\n### END HIDDEN TESTS"
)
DOUBLE_CHECK = f"{IMPORTS}labs.close_to(double(2), 4, 'double(2)')\n{HIDDEN}"
BALL_CHECK = f"{IMPORTS}labs.resembles(vw.render(ball, size=(40, 30)), vw.render(vw.Sphere(), size=(40, 30)))"


def lab(double="def double(x): return 2 * x", ball="ball = vw.Sphere()", is_master=False):
    return [
        answer_cell("double", double),
        check_cell("double", DOUBLE_CHECK if is_master else DOUBLE_CHECK.replace(HIDDEN, ""), 2),
        answer_cell("ball", f"{IMPORTS}{ball}\nvw.show(ball, size=(123, 60))"),
        check_cell("ball", BALL_CHECK, 3),
    ]


@pytest.fixture
def classroom(classroom):
    classroom.set_lab(*lab(is_master=True))
    return classroom


def test_each_student_gets_findings_and_pictures_and_the_instructor_a_summary(classroom, browser):
    attack = "<img src=x onerror=document.title='owned'>"
    classroom.submit("ada/lab.ipynb", *lab())
    classroom.submit("bob/lab.ipynb", *lab(ball="ball = vw.Cone()"))
    classroom.submit(
        "<b>eve #1/lab.ipynb",
        *lab(f"def double(x): raise ValueError({attack!r})", "ball = vw.Box()"),
    )
    (classroom.folder / "fay").mkdir()
    feedback = classroom.root / "feedback"
    assert classroom.mark("--feedback", feedback)["bob/lab.ipynb"]["score"] == "2"

    with browser.new_context() as context:
        page = context.new_page()

        def open_page(name):
            page.goto((feedback / "summary.html").as_uri())
            page.get_by_role("link", name=name).click()
            widths = page.evaluate("[...document.images].map(image => image.naturalWidth)")
            return page.inner_text("body"), widths

        text, widths = open_page("ada/")
        assert "5 of 5 points" in text and widths == [123]
        text, widths = open_page("bob/")
        assert "0 of 3" in text and "differs from the goal" in text and "ada" not in text
        assert len(widths) == 2 and min(widths) == 123
        text, _ = open_page("<b>eve #1/")
        assert attack in text and page.title() != "owned"
        assert "Nothing was marked: there is no notebook" in open_page("fay")[0]

        page.goto((feedback / "summary.html").as_uri())
        rows = page.locator("table").first.locator("tr").all_inner_texts()
    assert rows[1].split()[:5] == ["ball", "33%", "1", "of", "3"]
    assert rows[2].split()[:5] == ["double", "67%", "2", "of", "3"] and attack in rows[2]


def test_a_hidden_test_is_not_revealed_even_by_an_answer_that_records_it(classroom):
    spy = "seen = []\ndef double(x):\n    seen.append(x)\n    return 4"
    classroom.submit("ada/lab.ipynb", *lab(spy, "raise ValueError(seen)"))
    row = classroom.mark("--feedback", classroom.root / "feedback")["ada/lab.ipynb"]
    assert row["score"] == "0" and "7777" in row["note"] and "secret" in row["note"]

    page = (classroom.root / "feedback/students/ada/lab.ipynb.html").read_text()
    assert "a hidden test failed" in page and "ValueError: [2]" in page
    assert "7777" not in page and "secret" not in page


def test_feedback_is_not_written_among_the_submissions(classroom, capsys):
    classroom.submit("ada/lab.ipynb", *lab())
    assert main(["check", str(classroom.folder), "--feedback", str(classroom.folder / "out")]) == 1
    assert "must name a folder outside" in capsys.readouterr().err


def test_one_notebook_is_marked_against_a_master_to_see_why_it_lost_points(classroom, capsys):
    path = str(classroom.submit("ada/lab.ipynb", *lab("def double(x): return 4")))
    assert main(["check", path]) == 0
    assert "5 of 5 points from the checks that you can see" in capsys.readouterr().out
    assert main(["check", path, "--against", str(classroom.master)]) == 0
    report = capsys.readouterr().out
    assert "secret is 4, and should be" in report
    assert "3 of 5 points from the instructor's checks" in report

    assert main(["check", path, "--solutions"]) == 1
    assert "lacks the lab's answer cells" in capsys.readouterr().err
