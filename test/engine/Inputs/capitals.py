"""Lists the words in capitals that a program's macros could replace in the helper headers."""
import re
import sys
from pathlib import Path

RESERVED = re.compile(r"HIP|ROC|MIOPEN|CU|NV|WARP_(LOAD|STORE)_|ADDRESS_SPACE_|NULL$|\w+_MAX$"
                      r"|(MAJOR|MINOR)_VERSION$|PATCH_LEVEL$|GCC$")
NOT_CODE = re.compile(r'//.*|\'.\'|/\*.*?\*/|"(\\.|[^"\\\n])*"|#include.*|##\w+')
# These are only pasted by the macros that they are given to, or are parameters of macros.
UNEXPANDED = {"CM", "X"}

headers = sorted(Path(sys.argv[1]).rglob("*.h"))
for header in headers:
    code = NOT_CODE.sub("", header.read_text())
    for word in sorted(set(re.findall(r"\b[A-Z][A-Z0-9_]*\b", code)) - UNEXPANDED):
        if not RESERVED.match(word):
            print(f"{header}: {word}")
print(f"read {len(headers)} headers")
