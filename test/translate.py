"""Prints the HIP that the plugin exports for one file, without comments.

usage: translate.py COMPILER FLAGS... -- FILE [hiplift options]

A CHECK line would match itself in the output, so comments go; their line ends stay.
"""
import re
import subprocess
import sys
import tempfile
from pathlib import Path

LITERAL_OR_COMMENT = re.compile(
    rb"""R"([^ ()\\]*)\(.*?\)\1"|\b\d[\w.']*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
    rb"|(?P<comment>[ \t]*//[^\r\n]*|/\*.*?\*/)", re.S)


def strip_comments(text):
    return LITERAL_OR_COMMENT.sub(
        lambda match: b"\n" * match[0].count(b"\n") if match["comment"] else match[0], text)


def make_flag(option):
    """hiplift's options go to the plugin; -D, -I, -U, -f and -std go to Clang."""
    if re.match(r"-([DIUf]|std=)", option):
        return option
    return "-fplugin-arg-hiplift-" + option.lstrip("-")


def main():
    split = sys.argv.index("--")
    compiler, (name, *options) = sys.argv[1:split], sys.argv[split + 1:]
    file = Path(name).absolute()
    with tempfile.TemporaryDirectory() as out:
        flags = map(make_flag, [f"out={out}", f"root={file.parent}", *options])
        result = subprocess.run([*compiler, "--cuda-host-only", "-fsyntax-only", *flags, file])
        exported = Path(out, file.name)
        if exported.exists():
            sys.stdout.buffer.write(strip_comments(exported.read_bytes()))
    return result.returncode


if __name__ == "__main__":
    sys.exit(main())
