"""The record, on each node, geometry and material of a loaded model, of the files it came from.

Such an object may outlive its scene, or be copied or moved into another. So the record is in the
object's own state, where its copies inherit it. `source_files.py` writes and collects the records,
so that saving never overwrites one of those files.
"""

from pathlib import Path

from ..fields.live import Live

Files = tuple[Path, ...]


def files_of(owner: Live) -> Files:
    """Return the files that a node, geometry or material was loaded or computed from."""
    files: Files = owner._field_values.get("_source_files", ())
    return files


def add_files(owner: Live, files: Files) -> None:
    """Record that a node, geometry or material came from these files too."""
    earlier_files = files_of(owner)
    if earlier_files:
        files = tuple({*earlier_files, *files})
    owner._field_values["_source_files"] = files
