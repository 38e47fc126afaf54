"""Converts STEP to GLB, in metres."""

import sys
from pathlib import Path

if __name__ == "__main__":
    import cascadio

    # An absolute tolerance would give large parts far more triangles than small ones.
    glb = cascadio.load(sys.stdin.buffer.read(), tol_relative=True, tol_angular=0.3)
    Path("result").write_bytes(glb)
