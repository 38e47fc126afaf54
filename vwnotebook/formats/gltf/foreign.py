"""Running another library's reader under this package's rules."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from ..errors import LoadError
from ..reading import Reading


@contextmanager
def foreign_reader(reading: Reading) -> Iterator[None]:
    """Keep warnings off stderr, and turn whatever a broken file raises into a LoadError."""
    # With a handler of its own, a logger no longer falls back on stderr.
    log, silence = logging.getLogger("trimesh"), logging.NullHandler()
    log.addHandler(silence)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (LoadError, RecursionError, MemoryError):
        raise
    except Exception as error:
        kind = reading.path.suffix[1:].upper()
        cause = f"not a valid {kind} file ({type(error).__name__}: {str(error)[:200]})"
        raise LoadError(reading.path, cause) from error
    finally:
        log.removeHandler(silence)
