"""Stands in for Visual Studio's cl, which cannot be had here. It takes only options that cl has."""

import re
import subprocess
import sys

GCC_OPTIONS = {
    r"-nologo|-EHsc|-utf-8|-F\d+": "",
    r"-(O2|w|I.*|D\w+)": r"-\1",
    r"-Od": "-O0",
    r"-permissive": "-fpermissive",
    r"-std:(c11|c\+\+17|c\+\+20)": r"-std=\1",
    r"-Fe(.+)": r"-o\1",
    r"([^-].*)": r"\1",
}


def translate(argument: str) -> str:
    for pattern, gcc in GCC_OPTIONS.items():
        if found := re.fullmatch(pattern, argument):
            return found.expand(gcc)
    sys.exit(f"cl has no option {argument}")


compiler = "g++" if "main.cpp" in sys.argv else "gcc"
options = filter(None, map(translate, sys.argv[2:]))
# Like cl, it writes its messages to stdout.
command = [rf"{sys.argv[1]}\{compiler}", "-static", *options]
sys.exit(subprocess.run(command, stderr=subprocess.STDOUT, check=False).returncode)
