"""Publishing notebooks that have code: their outputs, their failures, and labs' solutions."""

import copy
import json

import nbformat
import pytest
from books import code, contents, publish, read_page, text, write_notebook
from measures import ROOT

from vwnotebook.publish.running import read_notebook
from vwnotebook.publish.solutions import remove_solutions
from vwnotebook.stripping import make_handout

LABS = sorted(ROOT.glob("notebooks/labs/*.ipynb"))
ANSWER = {"solution": True}
CHECK = {"grade": True, "points": 1}


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("private")
    stale = code("", "stale")
    stale.outputs = [nbformat.v4.new_output("stream", text="REMOVED")]
    write_notebook(
        folder / "a.ipynb",
        code("import os, warnings\nfrom IPython.display import *\nword = 'REMOVED'", "remove_cell"),
        text("REMOVED", "remove-cell"),
        stale,
        code("print(word)", "remove-output"),
        code("warnings.warn(f'see {os.getcwd()}/x.obj')  # REMOVED", "remove_input"),
        code("display(word, metadata={'tags': ['remove_output']})"),
        code("print('<b>$x$</b>', end='', flush=True); print('\\x1b[31m!')", "hide-input"),
        code(
            "display(Math('x^2'), Markdown('*em*'), HTML('<u onclick=go()>u</u><script></script>'))"
        ),
        code("SVG('<svg xmlns=\"http://www.w3.org/2000/svg\"><script/></svg>')"),
        code(
            "import ipywidgets as w, vwnotebook as vw\nhidden = {'display': 'none'}\n"
            "stack = w.Stack([w.Label('on top'), w.Label(word)], selected_index=0)\n"
            "w.HBox([w.HTML(word, layout=hidden), stack])"
        ),
        code(
            "out = w.Output()\nwith out: print('capt' + 'ured')\n"
            "rocket = vw.show(vw.Shape(vw.Cone(), name='rocket'), size=(40, 30))\n"
            "w.HBox([rocket, out, vw.show(vw.Box(), description=word, layout=hidden)])"
        ),
        code(
            "@vw.interact(side=[1, 2], size=(40, 30))\n"
            "def cube(side):\n    print(word)  # In a page, this could not follow the menu.\n"
            "    return vw.Box(side)"
        ),
        code("print(f'cwd:{os.getcwd()} -I{os.getcwd()}/include')"),
        code("open(os.path.abspath('none.txt'))", "raises-exception"),
    )
    assert publish(folder / "a.ipynb", folder / "site") == 0
    return read_page(folder / "site/a.html")


def test_tags_remove_cells_inputs_and_outputs(page):
    assert "REMOVED" not in str(page)
    assert "print(word)" in page.main.text
    assert "flush=True" in page.details.text


def test_ordinary_outputs_are_shown_and_printed_text_stays_text(page):
    assert "<b>$x$</b>!" in [block.text for block in page.select(".output pre")]
    assert page.select_one(".ansi-red-fg").text == "!"
    assert page.select_one(".output msup").text == "x2"
    assert page.em.text == "em"
    assert page.u.attrs == {}
    assert page.img["src"].startswith("data:image/svg+xml")
    assert page.select("main script") == []


def test_widgets_show_their_text_and_what_they_have_captured(page):
    assert "on top" in [paragraph.text for paragraph in page.select(".output p")]
    assert "captured" in [block.text for block in page.select(".output pre")]
    descriptions = [image["alt"] for image in page.select(".vw-embed img")]
    assert descriptions == ["3D view of rocket", "3D view of a box"]


def test_warnings_and_errors_have_no_paths(page):
    assert page.select_one(".stderr").text == "UserWarning: see …/x.obj"
    assert page.select_one(".error").text.endswith("No such file or directory: '…/none.txt'")
    assert "private" not in str(page)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("1 / 0", "raised ZeroDivisionError: division by zero"),
        pytest.param("import os; os._exit(1)", "ended the kernel", marks=pytest.mark.slow),
        pytest.param("while True: pass", "took more than 2 s", marks=pytest.mark.slow),
    ],
)
def test_a_failing_cell_is_named_and_the_old_pages_stay(tmp_path, capsys, source, message):
    for name in "ab":
        write_notebook(tmp_path / f"book/{name}.ipynb", text("old"))
    assert publish(tmp_path / "book", tmp_path / "site") == 0
    before = contents(tmp_path / "site")

    write_notebook(tmp_path / "book/a.ipynb", text("new"))
    write_notebook(tmp_path / "book/b.ipynb", text("new"), code(source))
    options = ["--timeout", "2"] if "while" in source else []
    assert publish(tmp_path / "book", tmp_path / "site", *options) == 1
    assert f"b.ipynb: cell 2 (`{source}`) {message}" in capsys.readouterr().err
    assert contents(tmp_path / "site") == before


@pytest.mark.parametrize("path", LABS, ids=lambda path: path.stem.partition("_")[0])
def test_a_lab_becomes_exactly_its_handout_and_a_handout_stays_as_it_is(path):
    handout = make_handout(json.loads(path.read_bytes()))
    notebook = read_notebook(path)
    assert remove_solutions(notebook)
    expected = ["".join(cell["source"]) for cell in handout["cells"]]
    assert [cell.source for cell in notebook.cells] == expected
    assert not remove_solutions(notebook)


@pytest.mark.parametrize(
    "cell",
    [
        code("# BEGIN SOLUTION \r\nSECRET\r\n# END SOLUTION"),
        code("glsl = '''\n  // BEGIN SOLUTION\n  SECRET\n  // END SOLUTION\n'''"),
        code("SECRET", nbgrader=ANSWER),
        code("# YOUR CODE HERE\nSECRET", nbgrader=ANSWER),
        code("### BEGIN HIDDEN TESTS\nSECRET\n### END HIDDEN TESTS"),
        text("SECRET", nbgrader=ANSWER),
        text("1. === BEGIN MARK SCHEME ===\nSECRET\nThat is `all`. END MARK SCHEME"),
        text("Draw.\n=== BEGIN MARK SCHEME ===\nSECRET\n=== END MARK SCHEME ==="),
    ],
)
def test_other_spellings_of_the_marks_are_removed_too(cell):
    notebook = nbformat.v4.new_notebook(cells=[copy.deepcopy(cell)])
    assert remove_solutions(notebook)
    assert "SECRET" not in notebook.cells[0].source


@pytest.mark.parametrize("source", ["### BEGIN SOLUTION\nx = 1", "x = 1\n### END SOLUTION"])
def test_a_mark_without_its_partner_stops_the_publishing(tmp_path, capsys, source):
    assert publish(write_notebook(tmp_path / "a.ipynb", code(source)), tmp_path / "site") == 1
    assert "cell 1 has" in capsys.readouterr().err


def small_lab(*last_cells):
    return (
        code("### BEGIN SOLUTION\nanswer = 6 * 7007\n### END SOLUTION", nbgrader=ANSWER),
        code("### BEGIN HIDDEN TESTS\nprint('hid' + 'den')\n### END HIDDEN TESTS", nbgrader=CHECK),
        code("print(answer)"),
        *last_cells,
    )


def test_a_solution_is_not_run_so_no_later_output_shows_it(tmp_path):
    write_notebook(tmp_path / "a.ipynb", *small_lab(code("print('still', 'runs')")))
    assert publish(tmp_path / "a.ipynb", tmp_path / "site") == 0
    page = read_page(tmp_path / "site/a.html")
    assert [output.text for output in page.select(".output")] == ["still runs"]
    assert "YOUR CODE HERE" in page.main.text
    assert "7007" not in page.main.text and "hid" not in page.main.text


@pytest.mark.slow
def test_solutions_are_published_on_request_and_a_labs_other_errors_count(tmp_path, capsys):
    write_notebook(tmp_path / "a.ipynb", *small_lab())
    assert publish(tmp_path / "a.ipynb", tmp_path / "site", "--solutions") == 0
    outputs = read_page(tmp_path / "site/a.html").select(".output")
    assert [output.text for output in outputs] == ["hidden", "42042"]

    write_notebook(tmp_path / "a.ipynb", *small_lab(code("1 / 0")))
    assert publish(tmp_path / "a.ipynb", tmp_path / "site") == 1
    assert "cell 4" in capsys.readouterr().err


@pytest.mark.slow
def test_a_real_lab_is_published_with_its_views_and_formulas(tmp_path):
    assert publish(ROOT / "notebooks/labs/lab3_cameras.ipynb", tmp_path) == 0
    page = read_page(tmp_path / "lab3_cameras.html")
    assert page.title.text == "Lab 3: Cameras"
    assert page.select("[data-vw-state]") and page.select("mtable") and page.select(".text img")
    assert not page.select("code.tex, .error")
    assert "turn @ move" not in page.main.text and "the same picture, cropped" not in page.main.text
