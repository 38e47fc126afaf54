"""The record, on each part of a loaded model, of the files that it came from.

A part may outlive its scene, or be copied or moved into another. So the record is in the part's
own state, where its copies inherit it. `source_files` writes and collects these records.
"""

from pathlib import Path

from ..fields.live import Live

Files = tuple[Path, ...]


def files_of(part: Live) -> Files:
    """Return the files that a node, geometry or material was loaded or computed from."""
    files: Files = part._field_values.get("_source_files", ())
    return files


def add_files(part: Live, files: Files) -> None:
    """Record that a node, geometry or material came from these files too."""
    earlier_files = files_of(part)
    if earlier_files:
        files = tuple({*earlier_files, *files})
    part._field_values["_source_files"] = files
