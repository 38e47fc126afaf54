"""The Linux system calls that Python's `os` module lacks."""

import ctypes
import os
import struct

PR_SET_PDEATHSIG = 1
PR_SET_CHILD_SUBREAPER = 36
_PR_SET_NO_NEW_PRIVS = 38
_CAPABILITY_VERSION_3 = 0x20080522
_CAPABILITY_DATA_BYTES = 24  # The effective, permitted and inheritable sets have 64 bits each.


def call_libc(function_name: str, *arguments: int | bytes | None) -> int:
    """Call a function of the C library and return its result, or raise an OSError if it fails."""
    libc = ctypes.CDLL(None, use_errno=True)
    # Variadic functions read whole registers, so a C int is not wide enough.
    widened = [ctypes.c_long(value) if isinstance(value, int) else value for value in arguments]
    result: int = getattr(libc, function_name)(*widened)
    if result == -1:
        error_number = ctypes.get_errno()
        raise OSError(error_number, f"{function_name}: {os.strerror(error_number)}")
    return result


def prctl(option: int, value: int) -> None:
    """Set one attribute of this process, as prctl(2) describes."""
    call_libc("prctl", option, value, 0, 0, 0)


def drop_privileges() -> None:
    """Give up every capability for good. With them, root could lift its own limits."""
    prctl(_PR_SET_NO_NEW_PRIVS, 1)
    header = struct.pack("Ii", _CAPABILITY_VERSION_3, 0)
    no_capabilities = bytes(_CAPABILITY_DATA_BYTES)
    call_libc("capset", header, no_capabilities)
