"""Compiles the modules that `pyproject.toml` lists into the wheel, if GCS_COMPILE=1 is set.

The compiler works on a copy of the source, so nothing compiled is ever left beside it. With
GCS_COMPILE_CACHE=FOLDER its work is kept there, and used again for exactly the same source.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NOT_SOURCE = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
CONTENT = ("catalog", "encounters", "flowgraphs")

# With GCC the library is built twice. The first plays these games, and counts what its code does.
# The second is laid out by those counts, which makes it about a sixth faster.
COUNTING = ["-flto=auto", "-fprofile-generate"]
GUIDED = ["-flto=auto", "-fprofile-use", "-fprofile-partial-training", "-Wno-error"]
TRAINING = [
    "threshing_field --bot random -n 2000 --detail 100",
    "long_harvest --bot random -n 100 --detail 30 --check-forecasts",
    "long_harvest --bot greedy -n 8 --detail 0",
    "short_harvest --bot search -n 2 --detail 0",
    "--rules standard --bot random -n 30",
]

COMPILE = f"""
import os, subprocess, sys
from mypyc.build import mypycify
from setuptools import setup

is_guided, modules = sys.argv[1] == "guided", sys.argv[2:]
options = ["--config-file", "", "--follow-imports", "silent"]
library, *shims = mypycify([*options, *modules], group_name="gcs._compiled", debug_level="0")
# The compiler can then inline one of the library's functions in another.
usual = [*library.extra_compile_args, *["-fvisibility=hidden", "-fno-plt"] * (os.name != "nt")]

def build(flags, *others):
    library.extra_compile_args, library.extra_link_args = [*usual, *flags], flags
    command = ["-q", "build_ext", "--inplace", "--force", "--parallel", str(os.cpu_count() or 1)]
    setup(name="gcs", packages=[], ext_modules=[library, *others], script_args=command)

def has_played(game):
    command = [sys.executable, "-B", "-m", "gcs", "sim", *game.split()]
    return subprocess.run(command, stdout=subprocess.DEVNULL).returncode == 0

build({COUNTING} if is_guided else [], *shims)
if is_guided:
    # A designer's edit to the bundled content may have stopped the games, but must not stop this.
    build({GUIDED} if all(map(has_played, {TRAINING})) else [])
"""

TRY_THE_COMPILER = """
import sys
from setuptools import Extension, setup

flags = sys.argv[1:]
open("trial.c", "w").write("#include <Python.h>\\nPyMODINIT_FUNC PyInit_trial(void) { return 0; }")
trial = Extension("trial", ["trial.c"], extra_compile_args=flags, extra_link_args=flags)
setup(name="trial", ext_modules=[trial], script_args=["-q", "build_ext"])
"""


class CompileHook(BuildHookInterface):
    def dependencies(self):
        """mypyc checks the source's types, so it needs all that the source imports."""
        return [*self.config["requires"], *self.metadata.core.dependencies] if is_wanted() else []

    def initialize(self, version, build_data):
        self.folder = None
        if not is_wanted():
            return
        if version == "editable":
            self.app.display_warning("An editable install is never compiled: it would hide edits.")
            return
        if not compiles_with():
            self.app.display_warning("No C compiler works here, so gcs is built as pure Python.")
            return
        self.folder = Path(tempfile.mkdtemp(prefix="gcs-compile-"))
        shutil.copytree(Path(self.root, "gcs"), self.folder / "gcs", ignore=NOT_SOURCE)
        for name in CONTENT:
            shutil.copytree(Path(self.root, name), self.folder / name)
        modules = sorted(
            file.relative_to(self.folder).as_posix()
            for pattern in self.config["modules"]
            for file in self.folder.glob(pattern)
            if file.name != "__init__.py"
        )
        built = compiled(self.folder, modules, os.environ.get("GCS_COMPILE_CACHE"))
        for file in built.rglob(f"*{EXTENSION_SUFFIXES[0]}"):
            build_data["force_include"][str(file)] = f"gcs/{file.relative_to(built).as_posix()}"
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version, build_data, artifact_path):
        if self.folder is not None:
            shutil.rmtree(self.folder)


def compiled(folder, modules, cache):
    """The folder of the package, with its extension modules."""
    digest = hashlib.sha256(repr((modules, COMPILE, EXTENSION_SUFFIXES)).encode())
    # Compiled code depends on the types and constants of the modules that it imports too.
    for file in sorted(folder.rglob("*.py")):
        digest.update(repr((file.relative_to(folder).as_posix(), file.read_bytes())).encode())
    kept = cache and Path(cache, f"modules-{digest.hexdigest()[:16]}")
    if kept and kept.is_dir():
        kept.touch()
        return kept
    way = "guided" if can_be_guided() else "plain"
    variables = {**os.environ, "GCS_HOME": str(folder / "home")}
    command = [sys.executable, "-c", COMPILE, way, *modules]
    subprocess.run(command, cwd=folder, env=variables, check=True)
    if kept:
        partial = shutil.copytree(folder / "gcs", f"{kept}.{os.getpid()}")
        with suppress(OSError):  # Another build has just kept the same.
            os.rename(partial, kept)
    return folder / "gcs"


def is_wanted():
    return os.environ.get("GCS_COMPILE") == "1"


def can_be_guided():
    """Only GCC has these flags. Clang would take some of them, and warn of the rest."""
    return os.name != "nt" and compiles_with(*COUNTING, "-fprofile-partial-training", "-Werror")


def compiles_with(*flags):
    with tempfile.TemporaryDirectory() as folder:
        trial = [sys.executable, "-c", TRY_THE_COMPILER, *flags]
        return subprocess.run(trial, cwd=folder, capture_output=True).returncode == 0
