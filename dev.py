"""Sets up this checkout and runs it. It needs only Python and pip.

python dev.py play [ARGUMENTS]    run gcs, with an id to play or any of its commands
python dev.py test [ARGUMENTS]    run pytest on every core; add -m long for the long tests
python dev.py test-web [ARGS]     test exported pages in Chromium, which must be on the PATH
python dev.py sim [ARGUMENTS]     run gcs sim on the compiled build, and build that if it must
python dev.py tune [ARGUMENTS]    likewise gcs tune
python dev.py build               put the compiled wheel in dist
python dev.py setup               only bring .venv up to date with uv.lock
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
STAMP = ENVIRONMENT / "gcs-setup"
TOOLS = ROOT / ".tools"
BUILDS = ROOT / ".build"
BUILDS_KEPT = 3
PACKED = ("gcs", "monitor", "catalog", "encounters", "flowgraphs")
BUILD_FILES = ("pyproject.toml", "hatch_build.py")
COMMANDS = ("play", "test", "test-web", "sim", "tune", "build", "setup")
UV_REQUIREMENT = "uv>=0.9,<1"
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def main(arguments):
    if not arguments or arguments[0] not in COMMANDS:
        asked = arguments[:1] in (["-h"], ["--help"])
        print(__doc__, file=sys.stdout if asked else sys.stderr)
        return 0 if asked else 2
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"gcs needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    command, *rest = arguments
    set_up("all" if command in ("test", "test-web", "setup") else "play")
    if command == "build":
        [wheel] = compiled_build().glob("*.whl")
        (ROOT / "dist").mkdir(exist_ok=True)
        print(shutil.copy(wheel, ROOT / "dist"))
    if command in ("sim", "tune"):
        return run([find("gcs", ENVIRONMENT / SCRIPTS), *arguments], using(compiled_build()))
    if command == "play":
        # `dev.py play sim` is `gcs sim`, and `dev.py play ID` is `gcs play ID`.
        known = [module.stem for module in (ROOT / "gcs" / "cli" / "commands").glob("*.py")]
        if rest and not rest[0].startswith("-") and rest[0] not in known:
            rest.insert(0, "play")
        return run([find("gcs", ENVIRONMENT / SCRIPTS), *rest])
    if command == "test":
        pytest = [find("pytest", ENVIRONMENT / SCRIPTS), "-n", "auto", "-m", "not long"]
        return run([*pytest, *rest], cwd=ROOT)
    if command == "test-web":
        sync = [find_uv(), "sync", "--quiet", "--frozen", "--inexact", "--group", "browser"]
        require([*sync, "--project", str(ROOT)], "install Playwright", uv_variables(ENVIRONMENT))
        return run([find("pytest", ENVIRONMENT / SCRIPTS), "tests/browser", *rest], cwd=ROOT)
    return 0


def set_up(scope):
    """Install what the lock file lists. Playing leaves out the tools for development."""
    done = STAMP.read_text(encoding="utf-8") if STAMP.exists() else ""
    usable = all(find(program, ENVIRONMENT / SCRIPTS) for program in ("python", "gcs"))
    if usable and done in (fingerprint(scope), fingerprint("all")):
        return
    print(f"Setting up {ENVIRONMENT} ...", file=sys.stderr)
    sync = [
        find_uv(),
        "sync",
        "--compile-bytecode",
        "--quiet",
        "--frozen",
        "--inexact",
        "--project",
        str(ROOT),
    ]
    if scope == "play":
        sync.append("--no-dev")
    if not usable:
        sync += ["--python", sys.executable]
    require(sync, "install the dependencies", uv_variables(ENVIRONMENT))
    # The first game then starts as quickly as later ones, even where Python writes no bytecode.
    python = find("python", ENVIRONMENT / SCRIPTS)
    subprocess.call([python, "-m", "compileall", "-qq", "gcs", "monitor"], cwd=ROOT)
    subprocess.call([python, "-m", "gcs.game_files"], cwd=ROOT, stderr=subprocess.DEVNULL)
    STAMP.write_text(fingerprint(scope), encoding="utf-8")


def compiled_build(environment=ENVIRONMENT):
    """A folder with the compiled wheel of the checkout as it is now, and the wheel's files.

    It is named by a digest of all that goes into it, so after any edit it is another folder.
    """
    python = find("python", environment / SCRIPTS)
    files = [file for name in PACKED for file in (ROOT / name).rglob("*") if file.is_file()]
    files = [file for file in files if "__pycache__" not in file.parts]
    digest = hashlib.sha256((environment / "pyvenv.cfg").read_bytes())
    files = sorted([*files, *(ROOT / name for name in BUILD_FILES)])
    source = {file.relative_to(ROOT).as_posix(): file.read_bytes() for file in files}
    digest.update(repr(source).encode())
    build = BUILDS / f"wheel-{digest.hexdigest()[:16]}"
    if not build.is_dir():
        print("Building gcs. If its Python has changed, this takes minutes.", file=sys.stderr)
        BUILDS.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=BUILDS) as scratch:
            made, copy = Path(scratch, "wheel"), Path(scratch, "source")
            # From a copy, since the checkout may be edited while the compiler runs.
            for name, data in {**source, "README.md": (ROOT / "README.md").read_bytes()}.items():
                (copy / name).parent.mkdir(parents=True, exist_ok=True)
                (copy / name).write_bytes(data)
            wanted = {"GCS_COMPILE": "1", "GCS_COMPILE_CACHE": str(BUILDS)}
            command = [find_uv(), "build", "--wheel", "--python", python, "-o", made, copy]
            require(command, "build the wheel", uv_variables(environment) | wanted)
            [wheel] = made.glob("*.whl")
            with zipfile.ZipFile(wheel) as archive:
                archive.extractall(made)
            if not build.is_dir():
                made.rename(build)
    build.touch()
    for kind in ("wheel-*", "modules-*"):
        for old in sorted(BUILDS.glob(kind), key=os.path.getmtime)[:-BUILDS_KEPT]:
            shutil.rmtree(old, ignore_errors=True)
    return build


def using(build):
    """The environment variables with which Python imports gcs from that folder."""
    paths = [str(build), *filter(None, [os.environ.get("PYTHONPATH")])]
    return {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}


def uv_variables(environment):
    """The environment variables with which uv installs into `environment`."""
    # The system's certificates, so that a proxy that pip can use works for uv too.
    variables = {"UV_SYSTEM_CERTS": "1", **os.environ, "UV_PROJECT_ENVIRONMENT": str(environment)}
    variables.pop("VIRTUAL_ENV", None)
    return variables


def fingerprint(scope):
    """Changes with the dependencies, and when the checkout is moved."""
    inputs = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "uv.lock")]
    return f"{scope} {hashlib.sha256(b''.join([os.fsencode(ROOT), *inputs])).hexdigest()}"


def find_uv():
    """A copy inside the checkout, so that the version is known and nothing else is touched."""
    folders = (TOOLS / "bin", TOOLS / "Scripts")
    if not find("uv", *folders):
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        target = ["--no-user", "--upgrade", "--target", str(TOOLS)]
        variables = {
            **os.environ,
            "PIP_REQUIRE_VIRTUALENV": "0",
            "PIP_ROOT_USER_ACTION": "ignore",
        }
        require([*pip, *target, UV_REQUIREMENT], "install uv with pip", variables)
    return find("uv", *folders) or sys.exit(f"pip left no uv program in {TOOLS}.")


def find(program, *folders):
    name = f"{program}.exe" if os.name == "nt" else program
    return next(filter(None, (shutil.which(str(folder / name)) for folder in folders)), None)


def require(command, purpose, variables):
    if subprocess.call(command, env=variables, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(f"Could not {purpose}: see the message above. The first run needs the network.")


def run(command, variables=None, cwd=None):
    if command[0] is None:
        STAMP.unlink()
        sys.exit(f"{ENVIRONMENT} has lost a program. Run this again to restore it.")
    with subprocess.Popen(command, env=variables, cwd=cwd) as child:
        # Ctrl+C reaches the child too, and is the child's to answer.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        status = child.wait()
    return status if status >= 0 else 128 - status


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
