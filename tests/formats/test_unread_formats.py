"""A format that is not read, or whose extra is missing, gives an error that names a way round."""

import struct
import sys

import pytest

import vwnotebook as vw

EMPTY_STEP = "ISO-10303-21;\nHEADER;\nENDSEC;\nDATA;\nENDSEC;\nEND-ISO-10303-21;\n"


def las_header(point_format=0):
    """Return the start of a LAS file of one point, with zeros for the rest."""
    return struct.pack("<4s21xB70x2IBHI200x", b"LASF", 2, 227, 0, point_format, 20, 1)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("a.usdz", "Blender"),
        ("a.BLEND", "Export > glTF"),
        ("a.sldprt", "as STEP"),
        ("a.e57", "CloudCompare"),
        ("a.zip", "unpack it"),
        ("a.unknown", r"there are loaders for .*\.3mf.*\.fbx"),
    ],
)
def test_an_unread_format_has_a_way_round(load, name, message):
    with pytest.raises(vw.LoadError, match=message):
        load(name, "content")


@pytest.mark.parametrize(
    ("name", "content", "library", "extra"),
    [
        ("a.step", EMPTY_STEP, "cascadio", "step"),
        ("a.las", las_header(), "laspy", "las"),
        ("a.laz", las_header(0x80), "lazrs", "las"),
    ],
    ids=["step", "las", "laz"],
)
def test_a_missing_extra_is_named(load, monkeypatch, name, content, library, extra):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(vw.LoadError, match=rf"vwnotebook\[{extra}\]"):
        load(name, content)
