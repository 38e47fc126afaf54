"""The build hook that puts the labs into the wheel, with no solutions for students to find."""

import json
import runpy
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class HandoutsHook(BuildHookInterface):
    """A hook that adds each lab's handout to the wheel, under vwnotebook/labs/notebooks."""

    def initialize(self, version, build_data):
        """Write the handouts into a temporary folder, and tell the build to include them."""
        self.handouts_folder = tempfile.TemporaryDirectory()
        if version != "standard":
            return  # An editable install makes its handouts from the clone when they are needed.

        # The package cannot be imported, as the build's environment lacks its dependencies.
        stripping = runpy.run_path(f"{self.root}/vwnotebook/stripping.py")
        for lab_path in Path(self.root).glob("notebooks/labs/*.ipynb"):
            handout = stripping["make_handout"](json.loads(lab_path.read_bytes()))
            handout_path = Path(self.handouts_folder.name, lab_path.name)
            handout_path.write_text(json.dumps(handout))
            path_in_wheel = f"vwnotebook/labs/notebooks/{lab_path.name}"
            build_data["force_include"][str(handout_path)] = path_in_wheel

    def finalize(self, version, build_data, artifact_path):
        """Remove the temporary folder, once the wheel has been built."""
        self.handouts_folder.cleanup()
