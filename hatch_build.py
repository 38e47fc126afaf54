"""Puts the labs into the wheel as handouts, so that a student's install has no solutions."""

import json
import runpy
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Handouts(BuildHookInterface):
    def initialize(self, version, build_data):
        self.scratch = tempfile.TemporaryDirectory()
        handout = runpy.run_path(f"{self.root}/vwnotebook/labs/stripping.py")["handout"]
        for source in (
            Path(self.root).glob("notebooks/labs/*.ipynb") if version == "standard" else ()
        ):
            path = Path(self.scratch.name, source.name)
            path.write_text(json.dumps(handout(json.loads(source.read_bytes()))))
            build_data["force_include"][str(path)] = f"vwnotebook/labs/notebooks/{source.name}"

    def finalize(self, *_):
        self.scratch.cleanup()
