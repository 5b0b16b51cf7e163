"""Commands that are printed for the user to type."""

import os
import shlex


def command_line(*words: object) -> str:
    """Quoted as this platform's shell expects."""
    if os.name == "nt":
        from subprocess import list2cmdline

        return list2cmdline(map(str, words))
    return shlex.join(map(str, words))
