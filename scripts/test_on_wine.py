"""Runs the tests on Windows Python, under Wine.

python scripts/test_on_wine.py [ARGUMENTS FOR PYTEST]

It needs x86-64 Linux with wine, MinGW's gcc and micromamba. The first run downloads Python and the
locked wheels. They and the Wine prefix stay in .tools/windows.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

import dev  # noqa: E402

VERSION = "3.11"
"""Later versions copy files with CopyFile2, which Wine 8.0 lacks."""
FOLDER = dev.TOOLS / "windows"
PYTHON = FOLDER / "python"
PACKAGES = PYTHON / "Lib" / "site-packages"
STAMP = FOLDER / "gcs-setup"
COMPILER = "x86_64-w64-mingw32-gcc"
PROGRAMS = {
    "wine": "Debian's wine and wine64",
    COMPILER: "Debian's gcc-mingw-w64-x86-64-win32",
    "micromamba": "micromamba",
}

# Extensions written in Rust, such as pydantic-core, import this function. Wine 8.0 lacks it.
PROCESS_PRNG = """
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
    return RtlGenRandom(data, size);
}
"""


def main(arguments):
    for program, package in PROGRAMS.items():
        if not shutil.which(program):
            sys.exit(f"There is no {program} on the PATH. Install {package}.")
    wanted = dev.fingerprint(VERSION)
    if not STAMP.exists() or STAMP.read_text(encoding="utf-8") != wanted:
        print(f"Setting up {FOLDER} ...", file=sys.stderr)
        shutil.rmtree(PYTHON, ignore_errors=True)
        install_python()
        install_packages()
        build_process_prng()
        dev.require(["wine", "wineboot", "--init"], "make a Wine prefix", wine_variables())
        # Wine 8.0 claims to be Windows 7 and has the pipes of later ones, so process pools hang.
        dev.require(["wine", "winecfg", "-v", "win10"], "set up the Wine prefix", wine_variables())
        STAMP.write_text(wanted, encoding="utf-8")
    # Dask sets its clock by the coarse ticks of Windows, and under Wine waits for them for ever.
    return run_python("-m", "pytest", "--ignore", "tests/lab/test_cluster.py", *arguments)


def install_python():
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(PYTHON)]
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    dev.require([*create, *source, f"python={VERSION}"], "install Windows Python", os.environ)


def install_packages():
    uv, variables = dev.find_uv(), dev.uv_variables(PYTHON)
    locked = FOLDER / "requirements.txt"
    export = [uv, "export", "--quiet", "--frozen", "--no-emit-project", "--project", str(ROOT)]
    dev.require([*export, "--output-file", str(locked)], "read uv.lock", variables)
    install = [uv, "pip", "install", "--quiet", "--python", sys.executable]
    install += ["--target", str(PACKAGES)]
    windows = ["--python-platform", "windows", "--python-version", VERSION]
    dev.require([*install, *windows, "-r", str(locked)], "install the Windows wheels", variables)
    dev.require([*install, "--no-deps", "--editable", str(ROOT)], "install gcs", variables)
    # The editable install names the checkout by its Linux path.
    (paths,) = PACKAGES.glob("*gcs*.pth")
    folders = paths.read_text(encoding="utf-8").splitlines()
    paths.unlink()  # uv links it to its cache, and so to the file in .venv.
    paths.write_text("\n".join(map(windows_path, folders)), encoding="utf-8")


def build_process_prng():
    source = FOLDER / "process_prng.c"
    source.write_text(PROCESS_PRNG, encoding="utf-8")
    build = [COMPILER, "-shared", "-o", str(PYTHON / "bcryptprimitives.dll"), str(source)]
    dev.require(build, "build bcryptprimitives.dll", os.environ)


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def wine_variables():
    return {
        **os.environ,
        "WINEPREFIX": str(FOLDER / "prefix"),
        "WINEDEBUG": "-all",
        # Wine would offer to download .NET and a browser, add entries to the desktop's menu,
        # and wait in its debugger after a crash. Its C library lacks functions that NumPy needs.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
        "WINEPATH": ";".join(map(windows_path, (PYTHON, PYTHON / "Library" / "bin"))),
        # Wine spells file names on disk in the locale's encoding.
        "LC_ALL": "C.UTF-8",
    }


def run_python(*arguments):
    """The streams are pipes, because Windows Python cannot start on a file that Linux opened."""
    with subprocess.Popen(
        ["wine", str(PYTHON / "python.exe"), *arguments],
        cwd=ROOT,
        env=wine_variables(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        bufsize=0,
    ) as process:
        process.stdin.close()
        while output := process.stdout.read(4096):
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    return process.returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
