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

COMPILE = """
import os, sys
from mypyc.build import mypycify
from setuptools import setup

options = ["--config-file", "", "--follow-imports", "silent"]
extensions = mypycify([*options, *sys.argv[1:]], group_name="gcs._compiled", debug_level="0")
if os.name != "nt":
    # The compiler can then inline one of the library's functions in another.
    inlining = ["--param", "inline-unit-growth=150", "--param", "max-inline-insns-auto=60"]
    extensions[0].extra_compile_args.extend(["-fvisibility=hidden", "-fno-plt", *inlining])
arguments = ["-q", "build_ext", "--inplace", "--parallel", str(os.cpu_count() or 1)]
setup(name="gcs", packages=[], ext_modules=extensions, script_args=arguments)
"""

TRY_THE_COMPILER = """
from setuptools import Extension, setup

open("trial.c", "w").write("#include <Python.h>\\nPyMODINIT_FUNC PyInit_trial(void) { return 0; }")
setup(name="trial", ext_modules=[Extension("trial", ["trial.c"])], script_args=["-q", "build_ext"])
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
        if not has_compiler():
            self.app.display_warning("No C compiler works here, so gcs is built as pure Python.")
            return
        self.folder = Path(tempfile.mkdtemp(prefix="gcs-compile-"))
        shutil.copytree(Path(self.root, "gcs"), self.folder / "gcs", ignore=NOT_SOURCE)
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
    subprocess.run([sys.executable, "-c", COMPILE, *modules], cwd=folder, check=True)
    if kept:
        partial = shutil.copytree(folder / "gcs", f"{kept}.{os.getpid()}")
        with suppress(OSError):  # Another build has just kept the same.
            os.rename(partial, kept)
    return folder / "gcs"


def is_wanted():
    return os.environ.get("GCS_COMPILE") == "1"


def has_compiler():
    with tempfile.TemporaryDirectory() as folder:
        trial = [sys.executable, "-c", TRY_THE_COMPILER]
        return subprocess.run(trial, cwd=folder, capture_output=True).returncode == 0
