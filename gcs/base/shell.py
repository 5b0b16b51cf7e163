"""Commands that are printed for the user to type."""

import os
import shlex
import shutil
import sys
from pathlib import Path


def command_line(*words: object) -> str:
    """Quoted as this platform's shell expects."""
    if os.name == "nt":
        from subprocess import list2cmdline

        return list2cmdline(map(str, words))
    return shlex.join(map(str, words))


def gcs_command(*words: object) -> str:
    """A command line that starts gcs in the user's shell.

    PowerShell and oh-my-zsh's git plugin each have an alias `gcs`, which hides the program.
    """
    started = Path(sys.argv[0] if sys.argv else "")
    if started.parts[-2:] == ("gcs", "__main__.py"):
        program = [sys.orig_argv[0], "-m", "gcs"]
    elif started.stem == "gcs" and not shutil.which("gcs"):
        program = [sys.argv[0]]
    elif os.name == "nt":
        program = ["gcs.exe"]
    elif "ZSH" in os.environ or "PSModulePath" in os.environ:
        program = ["env", "gcs"]
    else:
        program = ["gcs"]
    return command_line(*program, *words)
