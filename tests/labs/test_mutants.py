"""The tool that mutates the labs' solutions, and its list of mutants that are right too."""

import subprocess
import sys

import pytest
from measures import ROOT

pytestmark = pytest.mark.slow


def mutate(*numbers, root=ROOT):
    command = [sys.executable, root / "tools/mutate_labs.py", *numbers]
    return subprocess.run(command, capture_output=True, text=True)


def test_every_mutant_of_a_lab_fails_or_has_a_reason():
    result = mutate("10")  # All the labs together take minutes.
    assert result.returncode == 0, result.stdout + result.stderr
    assert ", 0 with no reason" in result.stdout


def test_a_fault_that_a_check_lets_through_is_listed(tmp_path):
    (tmp_path / "tools").mkdir()
    for name in "mutants.py", "mutate_labs.py":
        (tmp_path / "tools" / name).write_bytes((ROOT / "tools" / name).read_bytes())
    sources = tmp_path / "notebooks/labs/text"
    sources.mkdir(parents=True)
    (sources / "surviving_mutants.toml").write_text("")
    (sources / "lab1_double.py").write_text(
        '# %% answer="double"\ndef double(x):\n'
        "    ### BEGIN SOLUTION\n    return x + x\n    ### END SOLUTION\n"
        '# %% check="double" points=1\nassert double(0) == 0\n'
    )
    result = mutate(root=tmp_path)
    assert result.returncode == 1
    assert result.stdout == "lab1: 1 mutants, 1 survive, 1 with no reason\n  double: return x - x\n"
