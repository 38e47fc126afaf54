"""Cutting the folders of the author's machine out of a notebook's outputs."""

import re
import sys
import tempfile
from pathlib import Path

_START = r"(?:(?<![\w+/\\.:~<-])|(?<=file://)|(?<=\x1b\[\d\dm))"  # not in a URL, base64 or a tag
_ANY_FOLDERS = re.compile(rf"""{_START}(?:/|[A-Za-z]:\\+)(?:[^\s/\\'"<>:,]+[/\\]+)+""")


class PrivatePaths:
    """Replaces folders, whose names can tell of people and projects, with an ellipsis."""

    def __init__(self, root: Path) -> None:
        """`root` is the folder that is published."""
        package_parent = Path(__file__).parents[2]
        folders = [root, Path.home(), package_parent, Path(sys.prefix), Path(sys.base_prefix)]
        folders.append(Path(tempfile.gettempdir()))
        # The root of a disk tells nothing, and would match every path.
        names = {str(folder) for folder in folders if folder.parent != folder}
        names |= {spelling for name in names for spelling in _other_spellings(name)}
        patterns = map(_pattern_of, sorted(names, key=len, reverse=True))
        self._known = re.compile(rf"(?:{'|'.join(patterns)})(?![\w-])")

    def cut_known(self, text: str) -> str:
        """Cut the published, home and temporary folders, and Python's, out of some text."""
        return self._known.sub("…", text)

    def cut_all(self, text: str) -> str:
        """Cut every absolute path down to its last name, as suits a warning or an error."""
        # A known folder may have spaces in its name, so it is first made into one that has none.
        return _ANY_FOLDERS.sub("…/", self._known.sub("/…/…", text))


def _pattern_of(folder: str) -> str:
    """Return the pattern for a folder. One as short as /tmp counts only where a path starts."""
    is_short = folder.count("/") + folder.count("\\") == 1
    return _START + re.escape(folder) if is_short else re.escape(folder)


def _other_spellings(folder: str) -> tuple[str, str]:
    """Return a folder of Windows as `repr` writes a string and a Path."""
    return folder.replace("\\", "\\\\"), folder.replace("\\", "/")
