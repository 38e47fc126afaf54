"""OFF. trimesh's reader fans concave faces and drops colours."""

import re

import numpy as np
import webencodings

from ..scene.group import Scene
from ..transforms import Array
from .errors import LoadError
from .polygon_files import polygon_scene
from .reading import Reading


def read(reading: Reading) -> Scene:
    """Load a file."""
    text, _ = webencodings.decode(reading.read(reading.path), "utf-8")
    text = re.sub("#.*", "", text)
    header = re.match(r"\s*(?:ST)?(C?)(N?)OFF\s*(\d{1,15})\s+(\d{1,15}).*", text)
    if not header:
        raise LoadError(reading.path, "it does not start with OFF and the counts", "line 1")
    vertices, faces = int(header[3]), int(header[4])
    numbered = enumerate(text[header.end() :].split("\n"), header[0].count("\n") + 1)
    rows = [(number, line) for number, line in numbered if line.strip()][: vertices + faces]
    if len(rows) < vertices + faces:
        raise LoadError(reading.path, "it has fewer vertices and faces than it says", "the end")

    width = 3 + 3 * bool(header[1]) + 3 * bool(header[2])
    table, corners, sizes, face_colors = [], [], [], []
    for i, (number, line) in enumerate(rows):
        try:
            words = line.split()
            if i < vertices:
                table.append([float(words[column]) for column in range(width)])
                continue
            sizes.append(size := max(int(words[0]), 0))
            corners += [float(int(words[1 + corner])) for corner in range(size)]
            face_colors.append([float(word) for word in words[1 + size : 4 + size]])
        except (ValueError, IndexError, OverflowError):
            raise LoadError(
                reading.path, "numbers are missing or malformed", f"line {number}"
            ) from None

    columns = np.reshape(table, (-1, width))
    tables = {"normals": ("vertex", columns[:, 3:6])} if header[2] else {}
    if header[1]:
        tables["colors"] = "vertex", _fractions(columns[:, -3:])
    elif any(len(color) == 3 for color in face_colors):
        colors = _fractions(np.array([c if len(c) == 3 else [-1] * 3 for c in face_colors]))
        tables["colors"] = "face", np.where(colors < 0, 0.8, colors)
    return polygon_scene(reading, columns[:, :3], (np.array(corners), np.array(sizes, int)), tables)


def _fractions(colors: Array) -> Array:
    return colors / 255 if colors.max(initial=0) > 2 else colors
