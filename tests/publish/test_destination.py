"""Publishing replaces and removes only the files that it wrote."""

import json
from pathlib import Path

import pytest
from books import contents, publish, text, write_notebook

from vwnotebook.publish.destination import MANIFEST


@pytest.fixture
def book(tmp_path):
    for name in "a", "more/b":
        write_notebook(tmp_path / f"book/{name}.ipynb", text(f"# {name}"))
    return tmp_path / "book"


@pytest.fixture
def site(book, tmp_path):
    assert publish(book, tmp_path / "site") == 0
    return tmp_path / "site"


def test_pages_are_updated_and_removed_and_other_files_stay(book, site, tmp_path):
    (site / "notes.html").write_text("mine")
    assert publish(write_notebook(tmp_path / "extra.ipynb", text("extra")), site) == 0
    write_notebook(book / "a.ipynb", text("# New"))
    (book / "more/b.ipynb").unlink()
    assert publish(book, site) == 0
    assert set(contents(site)) == {"a.html", "index.html", "notes.html", "extra.html", MANIFEST}
    assert "New" in (site / "a.html").read_text()
    assert not (site / "more").exists()


@pytest.mark.parametrize("name", ["index.html", "more/b.html", "new.html"])
def test_a_file_that_is_edited_or_not_ours_is_never_replaced(book, site, name, capsys):
    (site / name).write_text("mine")
    write_notebook(book / "new.ipynb", text("new"))
    before = contents(site)
    assert publish(book, site) == 1
    assert f"{name} was not written by this command" in capsys.readouterr().err
    assert contents(site) == before


def test_an_edited_page_outlives_its_notebook(book, site):
    (site / "a.html").write_text("mine")
    (book / "a.ipynb").unlink()
    assert publish(book, site) == 0
    assert (site / "a.html").read_text() == "mine"


def test_publishing_beside_the_notebook_never_takes_over_its_files(book):
    (book / "data.csv").write_text("1,2")
    for source in "[data](data.csv)", "no link":
        write_notebook(book / "a.ipynb", text(source))
        assert publish(book, book) == 0
    assert (book / "data.csv").read_text() == "1,2"


def test_nothing_outside_the_destination_is_written_or_removed(book, site, tmp_path):
    (site / "more").rename(tmp_path / "elsewhere")
    manifest = json.loads((site / MANIFEST).read_text())
    manifest["book"]["../elsewhere/b.html"] = manifest["book"]["more/b.html"]
    (site / MANIFEST).write_text(json.dumps(manifest))
    before = contents(tmp_path / "elsewhere")
    assert publish(book, site) == 0

    (site / "more/b.html").unlink()
    (site / "more").rmdir()
    (site / "more").symlink_to(tmp_path / "elsewhere")
    write_notebook(book / "more/b.ipynb", text("new"))
    assert publish(book, site) == 1
    assert contents(tmp_path / "elsewhere") == before


def test_a_full_disk_leaves_the_old_pages_whole(book, site, monkeypatch):
    for name in "a", "more/b":
        write_notebook(book / f"{name}.ipynb", text("new"))
    before = contents(site)
    write_bytes = Path.write_bytes

    def write_until_full(path, content):
        if path.parent.name == "more":
            raise OSError("No space left on device")
        write_bytes(path, content)

    monkeypatch.setattr(Path, "write_bytes", write_until_full)
    assert publish(book, site) == 1
    assert contents(site) == before
