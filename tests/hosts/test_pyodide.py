"""The core's own tests, run in Pyodide under Node: no threads, 32-bit indices and no earcut."""

import os
import site
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from measures import ROOT

HERE = Path(__file__).parent
# These match the version of Pyodide in js/package.json.
WASM_PIP_OPTIONS = ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"]
TESTS = ["scene", "formats", "render", "pipeline", "drawlist", "test_transforms.py"]
UNSUPPORTED_TESTS = [
    "scene/test_threads.py",
    # These start processes.
    "formats/test_safety.py::test_a_file_past_a_limit_is_refused_within_a_gigabyte",
    "formats/test_safety.py::test_loading_an_obj_imports_neither_jupyter_nor_trimesh",
    "formats/test_saving_copies.py::test_awkward_copies_pass_the_gltf_validator",
    # DracoPy is compiled, and has no wasm build.
    "formats/test_gltf.py::test_a_draco_primitive_is_decompressed",
    # Freeing any objects that are nested a thousand deep overflows the stack of JavaScript.
    "scene/test_large_graphs.py::test_a_deep_graph_is_copied",
]


def test_the_core_passes_its_tests_in_pyodide(tmp_path):
    install = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--target",
        tmp_path,
        *WASM_PIP_OPTIONS,
    ]
    options = ["--only-binary=:all:", "--ignore-requires-python", "--no-compile"]
    subprocess.run([*install, *options, "numpy"], check=True, timeout=300)

    # The packages that are plain Python are borrowed from this environment.
    path = os.pathsep.join(map(str, [tmp_path, HERE, *site.getsitepackages()]))
    result = subprocess.run(
        [
            *("node", HERE / "pyodide.mjs", ROOT, path),
            *("-q", "--tb=short", "--capture=sys", "--junitxml=/mounted/1/report.xml"),
            *("-p", "in_pyodide", "-p", "no:cacheprovider", "-p", "no:faulthandler"),
            *(f"tests/{name}" for name in TESTS),
            *(f"--deselect=tests/{name}" for name in UNSUPPORTED_TESTS),
        ],
        timeout=900,
    )
    assert result.returncode == 0

    cases = ElementTree.parse(tmp_path / "report.xml").findall(".//testcase")
    passed = [case for case in cases if case.find("skipped") is None]
    assert len(passed) > 0.55 * len(cases)  # Antialiasing needs Pillow, so many are skipped.
    passing_areas = {case.get("classname").split(".")[1] for case in passed}
    assert passing_areas == {Path(name).stem for name in TESTS}
