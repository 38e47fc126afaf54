#!/usr/bin/env bash
# Gradescope runs this once. It makes a Python environment with what the lab needs.
set -euo pipefail
cd "$(dirname "$0")"

# Ubuntu's Python comes without the module that puts pip into a virtual environment.
if ! python3 -c 'import ensurepip' 2>/dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y python3 python3-venv
fi

if python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
  python3 -m venv environment
else
  # Ubuntu 22.04 has Python 3.10, so uv gets a newer one.
  python3 -m venv installer
  installer/bin/python -m pip install uv
  installer/bin/uv run --no-project --python 3.12 python -m venv environment
fi
environment/bin/python -m pip install --requirement requirements.txt
