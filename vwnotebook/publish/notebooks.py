"""Publishing a notebook or a folder of them, from finding the notebooks to writing the pages."""

import functools
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from nbformat import NotebookNode

from . import solutions
from .destination import Destination
from .exporter import export_cells
from .fragments import Fragments
from .layout import INDEX, Page, index_page, page_files
from .links import Links
from .private_paths import PrivatePaths
from .running import read_notebook, run_notebook


def publish(
    source: Path,
    output: Path,
    *,
    with_solutions: bool = False,
    timeout: int | None = None,
    report: Callable[[str], None] = print,
) -> Path:
    """Run notebooks and write their pages into a folder. Return the page to open first.

    Nothing is written until every notebook has run. `timeout` is the seconds that one cell may
    take, and `report` is given each line of progress and each note on what was left out.
    """
    is_folder = source.is_dir()
    root = (source if is_folder else source.parent).resolve()
    paths = _find_notebooks(root, output, report) if is_folder else [root / source.name]
    if not source.exists():
        raise FileNotFoundError(f"there is no notebook or folder {source}")
    if not paths:
        raise ValueError(f"there are no notebooks in {source}")

    names = {path: path.relative_to(root).as_posix() for path in paths}
    places = {path: PurePosixPath(name).with_suffix(".html") for path, name in names.items()}
    destination = Destination(output, root.name if is_folder else source.name)
    destination.check([*places.values(), *([INDEX] if is_folder else [])])

    def note(path: Path, text: str) -> None:
        report(f"note: {names[path]}: {text}")

    notebooks = {}
    for path in paths:  # All are read first, so that a damaged one is found without a wait.
        with _naming(names[path]):
            notebooks[path] = read_notebook(path)
            if not with_solutions and solutions.remove_solutions(notebooks[path]):
                note(path, "its solutions and hidden tests are left out")

    files: dict[PurePosixPath, bytes] = {}
    linked_files: dict[PurePosixPath, Path] = {}
    titles = {}
    for path in paths:
        report(f"running {names[path]}")
        notebook = notebooks.pop(path)
        note_once = functools.cache(functools.partial(note, path))
        links = Links(path, root, places, note_once)
        is_handout = not with_solutions and any(map(solutions.is_answer, notebook.cells))
        with _naming(names[path]):
            run_notebook(notebook, path, is_handout=is_handout, timeout=timeout, note=note_once)
        page = _make_page(notebook, path.stem, links, PrivatePaths(root), note_once)
        files |= page_files(page, places[path], has_index=is_folder)
        linked_files |= links.linked_files
        titles[places[path]] = page.title

    if is_folder and INDEX not in files:
        files |= page_files(index_page(root.name, titles), INDEX, has_index=True)
    files |= {
        place: path.read_bytes() for place, path in linked_files.items() if place not in files
    }
    destination.write(files)
    return output / (INDEX if is_folder else places[paths[0]])


@contextmanager
def _naming(name: str) -> Iterator[None]:
    """Put a notebook's name before the message of a ValueError."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"nothing was published, because of {name}: {error}") from None


def _make_page(
    notebook: NotebookNode,
    default_title: str,
    links: Links,
    paths: PrivatePaths,
    note: Callable[[str], None],
) -> Page:
    fragments = Fragments(links, note)
    body = export_cells(notebook, fragments, paths, note)
    return Page(
        title=str(notebook.metadata.get("title") or fragments.title or default_title),
        body=body,
        language=str(notebook.metadata.get("lang", "en")),
        has_views=fragments.has_views,
        has_formulas=fragments.has_formulas,
    )


def _find_notebooks(root: Path, output: Path, report: Callable[[str], None]) -> list[Path]:
    """List the notebooks in and below a folder, with numbers in their names in numeric order."""

    def is_searched(folder: Path) -> bool:
        is_environment = (folder / "pyvenv.cfg").exists() or folder.name == "node_modules"
        is_output = folder == output.resolve()
        return not (folder.name.startswith((".", "_")) or is_environment or is_output)

    paths = []
    for parent, folder_names, file_names in os.walk(root):
        folder_names[:] = [name for name in folder_names if is_searched(Path(parent, name))]
        for name in file_names:
            path = Path(parent, name)
            if path.suffix != ".ipynb" or name.startswith((".", "_")):
                continue
            if Path(os.path.realpath(path)).is_relative_to(root):
                paths.append(path)
            else:
                report(f"note: {path.relative_to(root)} is left out, as it links out of the folder")
    return sorted(paths, key=_natural_order)


def _natural_order(path: Path) -> list[str | int]:
    pieces = re.split(r"(\d+)", path.as_posix().casefold())
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)]
