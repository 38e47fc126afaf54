"""The rules for what a submission may read, and the environment variables that it starts with.

A *submission* is a student's notebook, a *link* is a symbolic link, and a *clone* is a git clone of
this project, which holds the labs' solutions. *Hidden* paths are those that a submission may not
read, whatever their names.
"""

import functools
import json
import mimetypes
import os
import site
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

GIGABYTE = 2**30
DEFAULT_GIGABYTES = 2.0  # This is the memory that a submission may use by default.

_PACKAGE_FOLDER = Path(__file__).resolve().parents[2]
_PROGRAM_PATHS = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/gnu/store")
_CONFIGURATION_PATHS = (
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/os-release",
    "/etc/fonts",
    "/etc/matplotlibrc",
    "/etc/passwd",
    "/etc/group",
    "/etc/nsswitch.conf",
    "/etc/ssl/certs",
    "/etc/ssl/openssl.cnf",
    "/var/cache/fontconfig",
)
_DEVICE_PATHS = ("/dev/zero", "/dev/random", "/dev/urandom")
_HARDWARE_INFO_PATHS = ("/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu")
_SYSTEM_PATHS = _PROGRAM_PATHS + _CONFIGURATION_PATHS + _DEVICE_PATHS + _HARDWARE_INFO_PATHS

# Any other variable may hold a secret, such as JupyterHub's token.
_INHERITED_VARIABLES = (
    "PATH",
    "LANG",
    "LANGUAGE",
    "TZ",
    "LD_LIBRARY_PATH",
    "PYTHONHOME",
    "PYTHONHASHSEED",
)
_INHERITED_VARIABLE_PREFIXES = ("LC_", "PYTHONNOUSERSITE", "PYTHONUTF8")


def _print_warning(text: str) -> None:
    print(f"warning: {text}", file=sys.stderr)


@dataclass
class Policy:
    """The limits under which submissions run.

    Parameters
    ----------
    allowed
        Files and folders that every submission may read.
    private
        Files and folders that stay unreadable even inside an allowed folder or one of Python's.
    gigabytes
        The memory that each submission may use.
    on_warning
        A function that shows a warning to the user. It gets each warning once.
    scratch_folder
        The folder in which submissions are copied and run. The default is the system's.
    has_neighbors
        Whether other submissions run at the same time.
    """

    allowed: list[Path] = field(default_factory=list)
    private: list[Path] = field(default_factory=list)
    gigabytes: float = DEFAULT_GIGABYTES
    on_warning: Callable[[str], object] = _print_warning
    scratch_folder: Path | None = None
    has_neighbors: bool = False
    cancelled: threading.Event = field(default_factory=threading.Event, init=False)
    """Setting this stops the submissions that are running."""
    _past_warnings: set[str] = field(default_factory=set, init=False)

    @property
    def max_memory_bytes(self) -> int:
        """The memory that each submission may use, in bytes."""
        return int(self.gigabytes * GIGABYTE)

    def warn(self, text: str) -> None:
        """Pass a warning to `on_warning`, unless it has been given before."""
        if text not in self._past_warnings:
            self._past_warnings.add(text)
            self.on_warning(text)

    def is_allowed(self, path: Path) -> bool:
        """Return whether a path, with its links resolved, is inside one of the allowed paths."""
        return any(real_path(path).is_relative_to(real_path(root)) for root in self.allowed)

    def data_paths(self, submission_folder: Path) -> list[Path]:
        """Return the allowed paths, less what is hidden from a submission."""
        return list(_cover_without(self.allowed, self._hidden_paths(submission_folder)))

    def readable_paths(self, submission_folder: Path) -> list[Path]:
        """Return all that a submission may read: the system, Python and the lab's data."""
        hidden_paths = self._hidden_paths(submission_folder)
        python_prefixes = (sys.prefix, sys.exec_prefix, sys.base_prefix, sys.base_exec_prefix)
        roots = [Path(path) for path in (*_SYSTEM_PATHS, *mimetypes.knownfiles, *python_prefixes)]
        roots += [entry for entry in _import_path() if not _has_any_inside(entry, hidden_paths)]
        roots += self.linked_modules(submission_folder).values()
        roots += self.allowed
        return [path.absolute() for path in _cover_without(roots, hidden_paths)]

    def linked_modules(self, submission_folder: Path) -> dict[str, Path]:
        """Return the modules that a submission must import through links, by their files' names.

        Python lists a folder to import from it. That cannot be allowed where the folder also holds
        something private, as the clone behind an editable install holds the solutions.
        """
        hidden_paths = self._hidden_paths(submission_folder)
        modules = {_PACKAGE_FOLDER.name: _PACKAGE_FOLDER}
        for entry in _import_path():
            is_wholly_private = entry in hidden_paths and not _is_clone(entry)
            if is_wholly_private or not _has_any_inside(entry, hidden_paths):
                continue
            for path in _list_without_links(entry):
                if _is_module(path):
                    modules.setdefault(path.name, path)
        return modules

    def _hidden_paths(self, submission_folder: Path) -> set[Path]:
        """Return the real paths that a submission may not read.

        They are the private paths, any clone of the project, and the submission's original folder.
        """
        clones = list(filter(_is_clone, (_PACKAGE_FOLDER.parent, *_import_path())))
        solutions = [clone / "notebooks" / "labs" for clone in clones]
        return {real_path(path) for path in (*self.private, submission_folder, *clones, *solutions)}


def real_path(path: Path) -> Path:
    """Return a path as absolute and with no links. Unlike `Path.resolve`, this accepts a loop."""
    return Path(os.path.realpath(path))


def make_environment(home: Path, modules_folder: Path) -> dict[str, str]:
    """Return a submission's environment variables, given its home and its links to modules."""
    variables = dict(os.environ)
    if sys.platform == "linux":
        variables = {
            name: value
            for name, value in variables.items()
            if name in _INHERITED_VARIABLES or name.startswith(_INHERITED_VARIABLE_PREFIXES)
        }

    entries = [real_path(Path(entry)) for entry in _pythonpath_entries()]
    variables["PYTHONPATH"] = os.pathsep.join(map(str, [*entries, modules_folder]))
    variables["PYTHONUSERBASE"] = site.getuserbase()
    variables["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"  # A kernel sets this too.
    for name in ("HOME", "TMPDIR", "IPYTHONDIR"):
        variables[name] = str(home)

    # Each thread reserves address space, so many cores would use up the memory limit.
    for name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"):
        variables[name] = "1"
    variables["MALLOC_ARENA_MAX"] = "2"
    return variables


def _pythonpath_entries() -> list[str]:
    return [entry for entry in os.environ.get("PYTHONPATH", "").split(os.pathsep) if entry]


def _import_path() -> list[Path]:
    """Return the `sys.path` of a new Python. That of this process may have the current folder."""
    entries = [*_pythonpath_entries(), *_default_import_path()]
    return [real_path(Path(entry)) for entry in entries]


@functools.cache
def _default_import_path() -> list[str]:
    """Start a Python without PYTHONPATH, and return its `sys.path`."""
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    command = [sys.executable, "-P", "-c", "import json, sys; print(json.dumps(sys.path))"]
    output = subprocess.run(command, env=variables, capture_output=True, check=True).stdout
    entries: list[str] = json.loads(output.splitlines()[-1])
    return entries


def _is_clone(folder: Path) -> bool:
    """Return whether a folder is a clone of this project, and so holds the labs' solutions."""
    return os.access(folder / "notebooks" / "labs", os.F_OK)


def _is_module(path: Path) -> bool:
    """Return whether a path is a Python module, an extension module or a package."""
    return path.suffix in (".py", ".so") or os.access(path / "__init__.py", os.F_OK)


def _has_any_inside(folder: Path, paths: set[Path]) -> bool:
    """Return whether any of the paths is `folder`, or is below it."""
    return any(path.is_relative_to(folder) for path in paths)


def _list_without_links(folder: Path) -> list[Path]:
    """List a folder without its links, which could lead anywhere. An unreadable one is empty."""
    with suppress(OSError):
        return [path for path in sorted(folder.iterdir()) if not path.is_symlink()]
    return []


def _cover_without(roots: Iterable[Path], hidden_paths: set[Path]) -> Iterator[Path]:
    """Yield paths that together cover the roots, except for the hidden paths.

    Landlock can only allow, so a folder that holds a hidden path is replaced by its other contents.
    """
    for root in roots:
        real_root = real_path(root)
        if real_root in hidden_paths:
            continue
        if _has_any_inside(real_root, hidden_paths):
            yield from _cover_without(_list_without_links(root), hidden_paths)
        else:
            yield root
