"""Asks a compiler about thousands of names in one translation unit."""
import re
import subprocess
import sys
from pathlib import Path

TAG = "probe"
COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.S)


def read_words(paths):
    """Returns the identifiers that the files spell outside comments."""
    words = set()
    for path in paths:
        words.update(re.findall(r"\w+", COMMENT.sub(" ", path.read_text("latin-1"))))
    return words


def run_lines(command, headers, lines, path):
    """Compiles `lines` after `headers`, and returns the error messages of each, by index."""
    text = [f"#include <{header}>" for header in headers]
    text.append("template <long long> struct probed_value;")
    for index, line in enumerate(lines):
        text += [part if part.startswith("#") else f'#line {index + 1} "{TAG}"\n{part}'
                 for part in line.split("\n")]
    Path(path).write_text("\n".join(text) + "\n")
    flags = "-fsyntax-only -w -ferror-limit=0 -fno-spell-checking -fno-caret-diagnostics".split()
    output = subprocess.run([*command, *flags, path], stderr=subprocess.PIPE, text=True).stderr
    errors = [[] for _ in lines]
    for message in output.splitlines():
        if found := re.match(rf"{TAG}:(\d+):\d+: error: (.*)", message):
            errors[int(found[1]) - 1].append(found[2])
        elif "error: " in message:
            sys.exit(f"{path}: the headers do not compile:\n{message}")
    return errors


def ask_declared(index, name):
    scope = f"namespace probe{index}"
    if name.endswith("::"):
        return f"{scope} = {name[:-2]};"
    declaration = f"{scope} {{ using ::{name}; }}"
    return declaration if "::" in name else f"#ifndef {name}\n{declaration}\n#endif"


def probe(command, headers, names, constants, path):
    """Returns which of `names` are declared, and the values of those `constants` that have one.

    A name that ends in `::` is a namespace. A value comes back in the text of an error.
    """
    names, constants = sorted(names), sorted(constants)
    lines = [ask_declared(index, name) for index, name in enumerate(names)]
    lines += [f"probed_value<(long long)({name})> value{index};"
              for index, name in enumerate(constants)]
    errors = run_lines(command, headers, lines, path)
    declared = {name for name, messages in zip(names, errors) if not messages}
    values = {}
    for name, messages in zip(constants, errors[len(names):]):
        if found := re.search(r"undefined template 'probed_value<(-?\d+)", " ".join(messages)):
            values[name] = int(found[1])
    return declared, values
