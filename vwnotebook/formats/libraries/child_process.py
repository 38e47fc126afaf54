"""Running a compiled library on a file's bytes, in a process and an empty folder of its own.

A damaged file can make such a library crash or print, which must not reach the kernel.
"""

import importlib.util
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from .. import limits
from ..errors import LoadError, limit_error, missing_extra_error
from ..load_context import LoadContext

_SCRIPTS = Path(__file__).with_name("converters")
_MAX_MESSAGE_LENGTH = 200


def convert_in_child(context: LoadContext, data: bytes, *, extra: str, library: str) -> bytes:
    """Return what the script in converters/ that is named after an extra makes of some bytes.

    The script reads them from its standard input, and writes the file "result" or else "error".
    """
    path, format_name = context.path, extra.upper()
    if importlib.util.find_spec(library) is None:
        raise missing_extra_error(path, format_name, extra)

    module_paths = os.pathsep.join(str(Path(folder).resolve()) for folder in sys.path if folder)
    with tempfile.TemporaryDirectory() as folder:
        try:
            subprocess.run(
                [sys.executable, "-P", _SCRIPTS / f"{extra}.py"],
                input=data,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                cwd=folder,
                env=os.environ | {"PYTHONPATH": module_paths},
                timeout=limits.MAX_CONVERSION_SECONDS,
                check=True,
            )
        except subprocess.TimeoutExpired:
            raise limit_error(path, limits.MAX_CONVERSION_SECONDS, "seconds") from None
        except OSError as error:  # Python in a browser can start no process.
            cause = f"{library} needs a process of its own, which cannot start: {error.strerror}"
            raise LoadError(path, cause) from None
        except subprocess.CalledProcessError:
            error_file = Path(folder, "error")
            cause = error_file.read_text("utf-8") if error_file.exists() else "it may be damaged"
            raise LoadError(
                path, f"{library} cannot read it: {cause[:_MAX_MESSAGE_LENGTH]}"
            ) from None
        result = Path(folder, "result")
        context.spend(result.stat().st_size, limits.MAX_FILE_BYTES, "bytes", path)
        return result.read_bytes()
