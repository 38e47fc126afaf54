"""Landlock, with which any Linux process can give up access to files, sockets and processes.

The numbers are those of <linux/landlock.h>. See landlock(7).
"""

import os
import stat
import struct
from collections.abc import Iterable

from .syscalls import call_libc

_SYS_CREATE_RULESET = 444
_SYS_ADD_RULE = 445
_SYS_RESTRICT_SELF = 446

_CREATE_RULESET_VERSION = 1
_RULE_PATH_BENEATH = 1

_EXECUTE = 1 << 0
_WRITE_FILE = 1 << 1
_READ_FILE = 1 << 2
_READ_DIR = 1 << 3
_TRUNCATE = 1 << 14
_READ_RIGHTS = _EXECUTE | _READ_FILE | _READ_DIR
_FILE_RIGHTS = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE  # The other rights are for folders.

# These map each version that added rights to the number of bits that are defined from then on.
_FILESYSTEM_BITS = {1: 13, 2: 14, 3: 15, 5: 16, 9: 17}
_NETWORK_BITS = {4: 2, 10: 4}  # Version 4 added TCP, and version 10 added UDP.
_SCOPE_BITS = {6: 2}  # These are for abstract sockets and signals.

# These are the first versions of Landlock that can deny truncating files and sending signals.
VERSION_WITH_TRUNCATE = 3
VERSION_WITH_SIGNALS = 6


def restrict(readable: Iterable[str], writable: Iterable[str]) -> int:
    """Deny this thread and its children every right that Landlock controls, but for these paths.

    The result is the kernel's version of Landlock. If the kernel has none, an OSError is raised.
    """
    version = call_libc("syscall", _SYS_CREATE_RULESET, None, 0, _CREATE_RULESET_VERSION)
    filesystem_rights = _supported_rights(_FILESYSTEM_BITS, version)
    network_rights = _supported_rights(_NETWORK_BITS, version)
    scopes = _supported_rights(_SCOPE_BITS, version)

    # The ruleset denies every right that it names, except where a rule allows it.
    ruleset_attr = struct.pack("QQQ", filesystem_rights, network_rights, scopes)
    ruleset = call_libc("syscall", _SYS_CREATE_RULESET, ruleset_attr, len(ruleset_attr), 0)
    try:
        for path in readable:
            _allow(ruleset, path, _READ_RIGHTS)
        for path in writable:
            _allow(ruleset, path, filesystem_rights)
        call_libc("syscall", _SYS_RESTRICT_SELF, ruleset, 0)
    finally:
        os.close(ruleset)
    return version


def _supported_rights(bits_by_version: dict[int, int], version: int) -> int:
    """Return the mask of all the rights of one kind that a version of Landlock defines."""
    bit_counts = [count for added_in, count in bits_by_version.items() if added_in <= version]
    return (1 << max(bit_counts, default=0)) - 1


def _allow(ruleset: int, path: str, rights: int) -> None:
    """Add a rule that grants rights to a file, or to all that is below a folder."""
    try:
        descriptor = os.open(path, os.O_PATH)
    except OSError:
        return  # This system has no such path.
    try:
        if not stat.S_ISDIR(os.fstat(descriptor).st_mode):
            rights &= _FILE_RIGHTS
        path_beneath_attr = struct.pack("=Qi", rights, descriptor)
        call_libc("syscall", _SYS_ADD_RULE, ruleset, _RULE_PATH_BENEATH, path_beneath_attr, 0)
    except OSError:
        pass  # A path that cannot have a rule stays denied, and the rest are still confined.
    finally:
        os.close(descriptor)
