"""The nbconvert exporter that turns the cells of a notebook that has run into a page's body."""

import html
from collections.abc import Callable
from pathlib import Path

from nbconvert import TemplateExporter
from nbformat import NotebookNode
from traitlets.config import Config

from .cell_outputs import CellOutputs
from .formulas import Formulas, resolve_references
from .fragments import Fragments
from .markdown import code_html, markdown_html
from .private_paths import PrivatePaths

_TEMPLATE = Path(__file__).parent / "static" / "cells.html.j2"


def _spellings(*tags: str) -> set[str]:
    """Return tags with underscores, as nbconvert's manual has them, and with hyphens."""
    return {spelling for tag in tags for spelling in (tag, tag.replace("_", "-"))}


_CONFIG = Config(
    TagRemovePreprocessor={
        "enabled": True,
        "remove_cell_tags": _spellings("remove_cell"),
        "remove_input_tags": _spellings("remove_input"),
        "remove_all_outputs_tags": _spellings("remove_output", "remove_all_outputs"),
        "remove_single_output_tags": _spellings("remove_output", "remove_single_output"),
    },
    CoalesceStreamsPreprocessor={"enabled": True},
)


def export_cells(
    notebook: NotebookNode, fragments: Fragments, paths: PrivatePaths, note: Callable[[str], None]
) -> str:
    """Return the HTML of a notebook's cells. All that is the notebook's own has been cleaned."""
    formulas = Formulas(note)
    outputs = CellOutputs(notebook.metadata, formulas, paths, note)

    def text_cell(cell: NotebookNode) -> str:
        return fragments.clean(markdown_html(cell.source, formulas), cell.get("attachments"))

    def raw_cell(cell: NotebookNode) -> str:
        mime_type = cell.metadata.get("raw_mimetype") or cell.metadata.get("format")
        if mime_type == "text/html":
            return fragments.clean(cell.source, cell.get("attachments"))
        return "" if mime_type else fragments.clean(f"<pre>{html.escape(cell.source)}</pre>")

    filters = {
        "text_cell": text_cell,
        "raw_cell": raw_cell,
        "code_block": lambda source: fragments.clean(code_html(source, "ipython3")),
        "cell_output": lambda output: fragments.clean(outputs.to_html(output)),
    }
    exporter = TemplateExporter(
        config=_CONFIG, raw_template=_TEMPLATE.read_text("utf-8"), filters=filters
    )
    body, _ = exporter.from_notebook_node(notebook)
    return resolve_references(body)
