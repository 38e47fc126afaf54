"""The text of published pages: Markdown, formulas, pictures and links. No kernel is needed."""

import base64
import sys

import pytest
from books import contents, publish, read_page, text, write_notebook
from PIL import Image

from vwnotebook.publish.private_paths import PrivatePaths


@pytest.fixture
def page_of(tmp_path):
    """Return a function that publishes some cells from the folder "book", and parses the page."""
    (tmp_path / "book").mkdir()

    def publish_cells(*cells):
        cells = [text(cell) if isinstance(cell, str) else cell for cell in cells]
        assert publish(write_notebook(tmp_path / "book/a.ipynb", *cells), tmp_path / "site") == 0
        return read_page(tmp_path / "site/a.html")

    return publish_cells


def test_formulas_become_mathml_with_macros_numbers_and_references(page_of, tmp_path):
    page = page_of(
        r"$\newcommand{\R}{\mathbb{R}}$ See $\eqref{e}$, for \$5, and `$x$`.",
        r"\begin{equation}\frac{a}{b} \in \R \label{e}\end{equation}",
        r"$$x \tag{7}$$",
        '<div class="alert">If $p<q$, <b>stop</b>.</div>',
    )
    assert [part.text for part in page.mfrac.children] == ["a", "b"]
    assert "ℝ" in page.main.text and "(7)" in page.main.text
    assert page.select_one('math a[href="#e"]').text == "(1)"
    assert "$5" in page.main.text and page.code.text == "$x$"
    assert page.select_one(".alert math").text == "p<q"
    assert page.select_one(".alert b").text == "stop"
    assert page.script is None
    assert len(list(tmp_path.glob("site/*.woff"))) == 1


def test_a_reference_needs_no_dollars_and_a_label_may_have_underscores(page_of):
    page = page_of(
        r"See \eqref{eq:a_b} & on.", r"\begin{equation}\label{eq:a_b} \vec v\end{equation}"
    )
    link = page.select_one("math a")
    assert link.text == "(1)" and page.find(id=link["href"][1:])
    assert "& on." in page.main.text and page.mover.text == "v→"


@pytest.mark.parametrize(
    ("tex", "expected"),
    [
        (r"\DeclareMathOperator{\tr}{tr} \tr", "tr"),
        (r"\text{if $x$ or $y^{2}$.}", "ifxory2."),
        (r"\begin{eqnarray*} a &=& b \end{eqnarray*}", "a=b"),
        (r"\require{cancel} \begin{split} a &= \mbox{b} \end{split}", "a=b"),
        (r"\sin x", "sin\N{FUNCTION APPLICATION}x"),
    ],
)
def test_formulas_that_are_written_for_mathjax_convert(page_of, tex, expected):
    assert "".join(page_of(f"$${tex}$$").math.text.split()) == expected


def test_a_bad_formula_is_shown_as_typed_with_a_note(page_of, capsys):
    assert page_of(r"$\nonsense <b>$").select_one("code.tex").text == r"\nonsense <b>"
    assert "Unknown command" in capsys.readouterr().out


def test_html_in_markdown_keeps_its_looks_and_loses_what_runs_or_loads(page_of):
    page = page_of(
        "# `</title><script>` and vector<int>",
        '<p style="color:red;position:fixed" onclick="go()">red</p><script>go()</script>',
        '<style>main{display:none}</style><meta http-equiv="refresh" content="0"><div><table>',
        '[a](javascript:go()) <a href="data:text/html,x">b</a> ![far](https://example.invalid/a.png)',
        '<iframe src="https://example.invalid/film"></iframe>',
        "```python\nimport this\n```",
    )
    assert page.title.text == page.h1.text == "</title><script> and vector<int>"
    assert page.main.p.attrs == {"style": "color:red"}
    assert not page.main.select("script, style, meta, iframe, img")
    links = [link["href"] for link in page.select("a[href]")]
    assert links == ["https://example.invalid/a.png", "https://example.invalid/film"]
    assert len(page.select("main > .text")) == 6  # No cell's open tag has swallowed the others.
    assert page.select_one("pre .kn").text == "import"


def test_pictures_and_files_come_only_from_the_notebooks_folder(page_of, tmp_path, capsys):
    book = tmp_path / "book"
    Image.new("RGB", (2, 2), "red").save(book / "my picture.png")
    Image.new("RGB", (2, 2), "blue").save(tmp_path / "private.png")
    (book / "link.png").symlink_to(tmp_path / "private.png")
    for name in "data.csv", ".env", "answers.ipynb", "unlinked.txt":
        (book / name).write_text(name)
    encoded = base64.b64encode((book / "my picture.png").read_bytes()).decode()

    page = page_of(
        '![a](my%20picture.png) <img src="my picture.png">',
        text("![b](<attachment:b c.png>)", attachments={"b c.png": {"image/png": encoded}}),
        f"![](../private.png) ![](link.png) ![]({tmp_path}/private.png) ![](missing.png)",
        "[1](data.csv) [2](.env) [3](answers.ipynb) [4](../private.png) [5](link.png)",
    )
    assert [image["src"] for image in page("img")] == [f"data:image/png;base64,{encoded}"] * 3
    assert [link["href"] for link in page.select("a[href]")] == ["data.csv"]
    assert set(contents(tmp_path / "site")) == {"a.html", "data.csv", ".vwnotebook-published.json"}
    assert str(tmp_path) not in str(page)
    assert "link.png is left out, as it is outside" in capsys.readouterr().out


def test_a_folder_gets_an_index_in_numeric_order_and_working_links(tmp_path):
    book = tmp_path / "<b>ook"
    write_notebook(book / "ch10.ipynb", text("# Ten\n[on](<more/a %23%3F.ipynb#A-part>)"))
    write_notebook(book / "ch2.ipynb", text("# Two & `<i>`"))
    write_notebook(book / "more/a #?.ipynb", text("## A part\n[back](../ch2.ipynb)"))
    write_notebook(book / ".ipynb_checkpoints/ch2-checkpoint.ipynb", text("old"))
    (book / "outside.ipynb").symlink_to(write_notebook(tmp_path / "private.ipynb", text("mine")))
    assert publish(book, tmp_path / "site") == 0

    index = read_page(tmp_path / "site/index.html")
    assert index.h1.text == "<b>ook"
    assert [(link.text, link["href"]) for link in index("a")] == [
        ("Two & <i>", "ch2.html"),
        ("Ten", "ch10.html"),
        ("A part", "more/a%20%23%3F.html"),
    ]
    assert read_page(tmp_path / "site/ch10.html").main.a["href"] == "more/a%20%23%3F.html#A-part"
    inner = read_page(tmp_path / "site/more/a #?.html")
    assert inner.h2["id"] == "A-part"
    assert [link["href"] for link in inner("a")] == ["../index.html", "../ch2.html"]


def test_a_notebook_called_index_is_the_index(tmp_path):
    write_notebook(tmp_path / "book/index.ipynb", text("# Welcome"))
    assert publish(tmp_path / "book", tmp_path / "site") == 0
    assert read_page(tmp_path / "site/index.html").main.text.strip() == "Welcome"


@pytest.mark.parametrize(
    ("content", "message"),
    [(None, "there is no notebook"), ("{", "is damaged"), ("[]", "is damaged"), ("{}", "damaged")],
)
def test_a_missing_or_damaged_notebook_is_a_clear_error(tmp_path, capsys, content, message):
    if content is not None:
        (tmp_path / "a.ipynb").write_text(content)
    assert publish(tmp_path / "a.ipynb", tmp_path / "site") == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_without_the_extra_the_command_says_how_to_get_it(tmp_path, monkeypatch, capsys):
    for name in list(sys.modules):
        if name.startswith("vwnotebook.publish"):
            monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "nbconvert", None)
    assert publish(tmp_path, tmp_path / "site") == 1
    assert 'pip install "vwnotebook[publish]"' in capsys.readouterr().err


@pytest.mark.parametrize(
    ("warning", "expected"),
    [
        ("/srv/ada/lib/x.py:3: careful", "…/x.py:3: careful"),
        ("no file '/home/Ada King/book/a/b.obj'", "no file '…/b.obj'"),
        (r"in C:\Users\ada\x.py", "in …/x.py"),
        ("see https://example.org/a/b and 1/2/3", "see https://example.org/a/b and 1/2/3"),
    ],
)
def test_folders_are_cut_from_warnings(tmp_path, warning, expected):
    assert PrivatePaths(tmp_path / "/home/Ada King/book").cut_all(warning) == expected
