"""Arrays, point files and pasted shaders as people have them. Each has its own check.py."""

import runpy
import sys

import pytest
from measures import DATA

CHECKS = sorted((DATA / "inputs").glob("*/check.py"))


@pytest.mark.parametrize("check", CHECKS, ids=lambda path: path.parent.name)
def test_an_input_gives_the_right_result(check, monkeypatch, capsys):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.delitem(sys.modules, "look", raising=False)  # That module collects the failures.
    with pytest.raises(SystemExit) as verdict:
        runpy.run_path(str(check))
    assert verdict.value.code == 0, capsys.readouterr().out
