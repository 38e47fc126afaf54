"""Tools for writing notebooks and publishing them."""

import nbformat
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from vwnotebook.cli import main


def code(source, *tags, **metadata):
    return new_code_cell(source, metadata={"tags": list(tags), **metadata})


def text(source, *tags, attachments=None, **metadata):
    cell = new_markdown_cell(source, metadata={"tags": list(tags), **metadata})
    if attachments:
        cell.attachments = attachments
    return cell


def write_notebook(path, *cells):
    path.parent.mkdir(parents=True, exist_ok=True)
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(new_notebook(cells=list(cells), metadata={"kernelspec": kernel}), path)
    return path


def publish(source, output, *options):
    """Run the command, and return its exit status."""
    return main(["publish", str(source), "-o", str(output), *options])


def read_page(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def contents(folder):
    """Return the bytes of every file in and below a folder, by its relative name."""
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
