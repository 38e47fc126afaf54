"""MTL material libraries."""

import math
import re
from pathlib import Path
from typing import Any

import numpy as np

from ...scene.materials.material import Material
from ...scene.materials.texture import Texture
from ...transforms import Array
from .. import maps
from ..errors import LimitError, LoadError, excerpt
from ..export.save_context import SIGNATURE
from ..load_context import LoadContext
from ..maps import Look
from ..side_files import MATERIAL_LIBRARIES
from ..text import decode, unpasted

_NUMBER = r"[-+]?[\d.,]+(?:e[-+]?\d+)?(?=\s)"
_OPTION = re.compile(
    rf"-(?:([ost]|mm)((?:\s+{_NUMBER}){{1,3}})"
    r"|(blendu|blendv|bm|boost|cc|clamp|colorspace|imfchan|texres|type)\s+(\S+))\s+",
    re.IGNORECASE,
)
_COUNTS = {"ka": 3, "kd": 3, "ks": 3, "ke": 3, "ns": 1, "d": 1, "tr": 1, "illum": 1}
_OTHER_MAP = re.compile(r"map_\w+|bump|disp|decal|refl|norm")
_FIELDS = {
    "map_d": "opacity_map",
    "map_ke": "emission_map",
    "map_ks": "specular_map",
    **dict.fromkeys(("bump", "map_bump", "norm", "map_kn"), "normal_map"),
}


class Library:
    """The materials that an OBJ file's `mtllib` lines bring. Each is built when first used."""

    def __init__(self, context: LoadContext, mtllibs: list[str]) -> None:
        self._reading = context
        self._entries: dict[str, tuple[Path, dict[str, Any]]] = {}
        self._looks: dict[str, Look] = {}
        self._complete = True
        self._literal: set[Path] = set()
        """The files that `save` wrote. They mean what they say, so no habit is undone in them."""
        for text in dict.fromkeys(mtllibs):
            # One name with spaces in it, or several names.
            whole = context.side_files.find(text, context.path, MATERIAL_LIBRARIES)
            names = [text] if whole else re.split(r"(?i)(?<=\.mtl)\s+", uncommented(text))
            for name in filter(None, names):
                if path := context.find(
                    [name], context.path, "material library", MATERIAL_LIBRARIES
                ):
                    self._read(path)
                else:
                    self._complete = False
        self._folded = {uncommented(name).casefold(): name for name in reversed(self._entries)}
        self._folded |= {name.casefold(): name for name in self._entries}

    def name(self, text: str) -> str:
        """The name in what follows `usemtl`. A # starts a comment unless a material has it."""
        for name in text, uncommented(text), re.sub(r"(?<=\S)#(?!\d).*", "", text):
            if name in self._entries or name.casefold() in self._folded:
                return name
        return uncommented(text)

    def __getitem__(self, name: str) -> Look:
        if name not in self._looks:
            known = name if name in self._entries else self._folded.get(name.casefold())
            entry = None if known is None else self._entries[known]
            if not entry and self._complete and name not in ("", "(null)", "None"):
                self._reading.note(f"The material {excerpt(name)} is not defined.")
            self._looks[name] = self._build(name, *entry) if entry else Look(Material(name=name))
        return self._looks[name]

    def _read(self, path: Path) -> None:
        try:
            text = unpasted(decode(self._reading.read(path)))
        except LimitError:
            raise
        except LoadError as error:
            self._complete = False
            return self._reading.note(f"A material library was skipped: {error}.")
        if text.startswith(f"# {SIGNATURE}"):
            self._literal.add(path)
        entry: dict[str, Any] = {}
        for number, line in enumerate(re.split(r"\r\n?|\n", text.rstrip("\0\x1a")), 1):
            keyword, rest, *_ = [*str.split(line.strip(), None, 1), "", ""]
            keyword = keyword.lower()
            if keyword == "newmtl":
                entry = {}
                self._entries.setdefault(rest, (path, entry))
            elif keyword in _COUNTS:
                if numbers := _numbers(rest.removeprefix("-halo"), _COUNTS[keyword]):
                    entry[keyword] = numbers
                else:
                    self._reading.note(f"{path.name}, line {number}: {excerpt(line)} was skipped.")
            elif rest and _OTHER_MAP.fullmatch(keyword):
                entry[keyword] = rest
                for name in _map(rest)[1]:
                    self._reading.protect(name, path)

    def _build(self, name: str, path: Path, entry: dict[str, Any]) -> Look:
        look = Look(Material(name=name))
        self._wear(look, entry, path)
        is_literal = path in self._literal

        def color(keyword: str, default: float) -> Any:
            field = _FIELDS.get(f"map_{keyword}")
            is_black = keyword not in entry or not (any(entry[keyword]) or is_literal)
            if field and getattr(look.material, field) and is_black:
                return np.ones(3)  # nobody means a map to be multiplied away
            given = np.array(entry.get(keyword, [default] * 3))
            in_bytes = keyword in ("ka", "kd") and given.max() > 10
            return np.clip(given / 255 if in_bytes else given, 0, 1)

        diffuse = color("kd", 0.8)
        if "map_kd" in entry and ("kd" not in entry or not (diffuse.any() or is_literal)):
            diffuse = np.full(3, 1.0 if look.material.texture else 0.8)
        # Exporters write "Ka 1 1 1" for "all of the ambient light", which would wash colours out.
        ambient = color("ka", 1)
        if "ka" not in entry or (ambient.min() == 1 and not is_literal):
            ambient = diffuse
        # Those that invert Tr write 1 for opaque, and nobody means a material to be invisible.
        clear = entry.get("tr", [0])[0]
        (opacity,) = entry.get("d", [1 - clear if clear < 1 else 1])
        (shininess,), (model,) = entry.get("ns", [0]), entry.get("illum", [2])
        if opacity <= 0:
            self._reading.note(f"The material {excerpt(name)} is wholly transparent.")
        look.material.update(
            ambient=ambient,
            diffuse=(*diffuse, min(max(opacity, 0), 1)),
            specular=color("ks", 0) * (model != 1 and (shininess > 0 or is_literal)),
            emission=color("ke", 0),
            shininess=min(max(shininess, 0), 128),
            lit=model != 0,
        )
        if look.material.emission_map or look.material.specular_map:
            # Each of these maps has a term of its own, which the diffuse map must not darken.
            look.material.texture_mode = "diffuse"
        return look

    def _wear(self, look: Look, entry: dict[str, Any], path: Path) -> None:
        context, material, baked = self._reading, look.material, np.eye(3)
        if "map_kd" in entry:
            baked, material.texture_wrap, _ = _options(entry["map_kd"])
            look.uv_matrix = None if (baked == np.eye(3)).all() else baked
            material.texture = context.texture(_map(entry["map_kd"])[1], path)
        for keyword in filter(_OTHER_MAP.fullmatch, entry):
            if field := _FIELDS.get(keyword):
                (matrix, wrap, relief), names = _options(entry[keyword]), _map(entry[keyword])[1]
                image = context.texture(names, path)
                transform = maps.relative(matrix, baked)
                if image and path in self._literal and keyword in ("norm", "map_d"):
                    setattr(material, field, Texture(image, wrap=wrap, transform=transform))
                else:
                    maps.wear(material, field, image, context, wrap, transform)
                material.normal_scale = relief if field == "normal_map" else material.normal_scale
            elif entry[keyword] != entry.get("map_kd"):
                context.note(f"The maps of {keyword} are not drawn.")


def _options(text: str) -> tuple[Array, str, float]:
    """A map's matrix, its wrap, and the factor of its bumps."""
    matrix, wrap, relief = np.eye(3), "repeat", 1.0
    for option in _map(text)[0]:
        key = (option[1] or option[3]).lower()
        given = [n for word in (option[2] or option[4]).split() for n in _numbers(word, 1)]
        if key == "s":
            matrix[0, 0], matrix[1, 1] = (*given, 1, 1)[:2]
        elif key == "o":
            matrix[:2, 2] = (*given, 0, 0)[:2]
        elif key == "bm" and given:
            relief = given[0]
        elif key == "clamp" and option[4].lower() == "on":
            wrap = "clamp"
    return matrix, wrap, relief


def uncommented(text: str) -> str:
    """A name without the comment after it. 3ds Max's "Material #25" has none."""
    return re.sub(r"(?:^#(?!\S)|(?<=\s)#(?!\d)).*", "", text).rstrip()


def _map(text: str) -> tuple[list[re.Match[str]], list[str]]:
    """A map's options, and what its file may be called."""
    options: list[re.Match[str]] = []
    while option := _OPTION.match(text, options[-1].end() if options else 0):
        options.append(option)
    name = text[options[-1].end() :] if options else text
    return options, [name, re.sub(r"(?<=\s)#.*", "", name).rstrip()]


def _numbers(text: str, count: int) -> list[float]:
    """`count` numbers, for which one may stand; or none if the text is something else."""
    words = text.partition("#")[0].split()
    try:
        numbers = [float(word.rstrip(",").replace(",", ".")) for word in words[:count]]
    except ValueError:
        return []
    numbers *= count if len(numbers) == 1 else 1
    return numbers if len(numbers) == count and math.hypot(*numbers) < 1e7 else []
