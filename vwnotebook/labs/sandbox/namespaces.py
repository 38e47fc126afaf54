"""Linux namespaces, which cover what Landlock does not.

Landlock lets a process change any of its user's files' permissions and times, and its early
versions let it send signals and use the network. See user_namespaces(7) and mount_setattr(2).
"""

import os
import struct
from pathlib import Path

from .syscalls import call_libc

# These have the names and values of Linux's headers.
_CLONE_NEWNS = 0x00020000
_CLONE_NEWIPC = 0x08000000
_CLONE_NEWUSER = 0x10000000
_CLONE_NEWPID = 0x20000000
_CLONE_NEWNET = 0x40000000
_MS_BIND = 1 << 12
_MS_PRIVATE = 1 << 18
_SYS_MOUNT_SETATTR = 442
_AT_FDCWD = -100
_AT_RECURSIVE = 0x8000
_MOUNT_ATTR_RDONLY = 1

SHARED_MEMORY = "/dev/shm"


def can_enter(writable: str) -> bool:
    """Return whether `enter` works. A child tries it, as a failure halfway cannot be undone."""
    child_pid = os.fork()
    if child_pid == 0:
        try:
            enter(writable)
            os._exit(0)
        finally:
            os._exit(1)  # This is reached only if `enter` raised.
    _, wait_status = os.waitpid(child_pid, 0)
    return wait_status == 0


def enter(writable: str) -> None:
    """Leave the network, and make every mount read-only except for one folder.

    The next child of this process is the first of a new PID namespace. It sees no process outside,
    and when it ends the kernel kills all those inside.
    """
    user_id = os.geteuid()
    group_id = os.getegid()
    call_libc(
        "unshare", _CLONE_NEWUSER | _CLONE_NEWNS | _CLONE_NEWPID | _CLONE_NEWNET | _CLONE_NEWIPC
    )

    # The process keeps its user and group inside the new user namespace.
    Path("/proc/self/setgroups").write_text("deny")
    Path("/proc/self/uid_map").write_text(f"{user_id} {user_id} 1")
    Path("/proc/self/gid_map").write_text(f"{group_id} {group_id} 1")

    # Binding the folder to itself makes it a separate mount, which can be made writable again.
    folder = os.fsencode(writable)
    _set_mount_attributes(b"/", add=_MOUNT_ATTR_RDONLY, propagation=_MS_PRIVATE)
    call_libc("mount", folder, folder, None, _MS_BIND, None)
    _set_mount_attributes(folder, remove=_MOUNT_ATTR_RDONLY)


def replace_shared_memory(writable: str) -> bool:
    """Mount an empty /dev/shm, which `multiprocessing` needs, and return whether that worked.

    Nothing is mounted if that would hide the folder `writable`.
    """
    if Path(writable).is_relative_to(SHARED_MEMORY):
        return False
    try:
        call_libc("mount", b"tmpfs", SHARED_MEMORY.encode(), b"tmpfs", 0, b"size=64m")
    except OSError:
        return False
    return True


def _set_mount_attributes(
    path: bytes, *, add: int = 0, remove: int = 0, propagation: int = 0
) -> None:
    """Add and remove attributes of a mount and of all the mounts below it."""
    mount_attr = struct.pack("QQQQ", add, remove, propagation, 0)
    call_libc(
        "syscall", _SYS_MOUNT_SETATTR, _AT_FDCWD, path, _AT_RECURSIVE, mount_attr, len(mount_attr)
    )
