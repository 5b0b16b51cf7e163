"""Runs the tests on one version of Python, which it installs if it must.

python .ci/run_tests.py VERSION [--compiled | --lowest] [ARGUMENTS FOR PYTEST]

With --lowest, each dependency is at the lowest version that pyproject.toml allows.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

import dev  # noqa: E402


def main(version, *arguments):
    uv, environment = dev.find_uv(), dev.TOOLS / f"venv-{version}"
    python = installed_python(uv, version) or python_from_micromamba(version)
    variables = dev.uv_variables(environment)
    sync = [uv, "sync", "--quiet", "--frozen", "--project", str(ROOT), "--python", python]
    dev.require(sync, f"install the dependencies for Python {version}", variables)
    programs = environment / dev.SCRIPTS
    if arguments[:1] == ("--lowest",):
        arguments, install = arguments[1:], [uv, "pip", "install", "--python", str(environment)]
        dev.require([*install, *lowest_versions()], "install the lowest versions", variables)
    # Tests that start `gcs` or `python` by name must get this environment's.
    variables = {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    if arguments[:1] == ("--compiled",):
        arguments, variables = arguments[1:], dev.using(dev.compiled_build(environment)) | variables
        said = subprocess.check_output([dev.find("gcs", programs), "--version"], env=variables)
        if b"compiled" not in said:
            return "The build is not compiled: is there a C compiler?"
    pytest = [dev.find("pytest", programs), "-n", "auto", *arguments]
    return subprocess.call(pytest, cwd=ROOT, env=os.environ | variables)


def lowest_versions():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    groups = (project["dependencies"], *project["optional-dependencies"].values())
    return [one.split(",")[0].replace(">=", "==") for group in groups for one in group]


def installed_python(uv, version):
    """An interpreter on the PATH, or one that uv manages."""
    find = [uv, "python", "find", "--system", "--no-project", version]
    found = subprocess.run(find, capture_output=True, text=True)
    return found.stdout.strip() if found.returncode == 0 else None


def python_from_micromamba(version):
    prefix = dev.TOOLS / f"python-{version}"
    folders = (prefix / "bin", prefix)
    if not dev.find("python", *folders) and (micromamba := shutil.which("micromamba")):
        channel = ["--override-channels", "--channel", "conda-forge"]
        create = [micromamba, "create", "--yes", "--quiet", "--prefix", str(prefix), *channel]
        dev.require([*create, f"python={version}"], f"install Python {version}", os.environ)
    return dev.find("python", *folders) or sys.exit(
        f"The tests must run on Python {version}, which is not on the PATH or known to uv. "
        "Install it, or install micromamba, with which this script fetches it."
    )


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
