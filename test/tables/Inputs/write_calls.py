"""Writes a call of every supported function in CUDA's headers, with the types of its prototype.

usage: write_calls.py PREPROCESSED RULES
PREPROCESSED is the output of `-E -dD`. For C++, each default argument is also left out in turn.
"""
import re
import sys
from pathlib import Path

from rules import read_rows

text = Path(sys.argv[1]).read_text()
with open(sys.argv[2]) as file:
    rows = [row for row in read_rows(file) if row.kind == "name" and not row.get("when")]
unsupported = {row.subject for row in rows if row.target == "-"}
supported = {row.subject for row in rows if row.target not in ("-", "=")}

# cuda.h declares cuMemAlloc as cuMemAlloc_v2, by a macro.
plain_names = {versioned: plain for plain, versioned in
               re.findall(r"^#define (cu\w+) +(?:\w+\()?(cu\w+_v\d)\)?$", text, re.M)}
text = re.sub(r"^#.*", "", text, flags=re.M)

PROTOTYPE = re.compile(r"\b(cudaError_t|CUresult|nvrtcResult|int|void|nvtx\w+_t)\s+"
                       r"((?:cu|nvrtc|nvtx)\w+)\s*\(([^()]*)\)\s*;")


def write_calls(result, name, parameters):
    declarations = [parameter.partition("=")[0].strip() for parameter in parameters]
    arguments = [re.findall(r"\w+", d)[-1] for d in declarations if d not in ("void", "")]
    required = len(arguments) - sum("=" in parameter for parameter in parameters)
    for count in range(required, len(arguments) + 1):
        if arguments[count - 1:count] == ["edgeData_out"]:
            continue  # CUDA itself refuses edge data with no place for their number.
        print(f"{result} call_{name}_{count}({', '.join(declarations)}) {{"
              f" {'' if result == 'void' else 'return'} {name}({', '.join(arguments[:count])}); }}")


for header in ("cuda_runtime.h", "cuda.h", "cuda_profiler_api.h", "nvrtc.h", "nvtx3/nvToolsExt.h"):
    print(f"#include <{header}>")
prototypes = {name: (result, parameters) for result, name, parameters in PROTOTYPE.findall(text)}
for name, (result, parameters) in prototypes.items():
    if unsupported.isdisjoint(re.findall(r"\w+", f"{result} {parameters}")):
        for spelling in sorted(supported & {name, plain_names.get(name)}):
            write_calls(result, spelling, parameters.split(","))
