"""Calls every function of CUDA's libraries, translates the calls and compiles them for ROCm.

usage: call_all.py HIPLIFT CLANG CUDA ROCM BUILD WORK
"""
import re
import subprocess
import sys
from pathlib import Path

SOLVER = "cusolverDn.h cusolverSp.h cusolverRf.h"
# The target, the headers, the prefix of their functions and the languages of ROCm's headers.
LIBRARIES = [
    ("hip", "cublas_v2.h", "cublas", "c++ c"),
    ("hip", "cublas.h", "cublas", "c++ c"),
    ("hip", "cublasLt.h", "cublasLt", "c++"),
    ("hip", "cusparse.h", "cusparse", "c++ c"),
    ("hip", SOLVER, "cusolver", "c++ c"),
    ("hip", "cufftXt.h", "cufft", "c++"),
    ("hip", "curand.h", "curand", "c++ c"),
    ("hip", "cudnn.h", "cudnn", "c++ c"),
    ("roc", "cublas_v2.h", "cublas", "c++ c"),
    ("roc", "cusparse.h", "cusparse", "c++ c"),
    ("roc", SOLVER, "cusolver", "c++ c"),
    ("roc", "curand.h", "curand", "c++ c"),
]
STRICT = ["-Werror", "-Wall", "-Wshorten-64-to-32", "-Wno-deprecated-declarations",
          "-Wno-unused-function", "-ferror-limit=50"]

hiplift, clang, cuda, rocm, build, work = sys.argv[1:]


def run(*command, text):
    result = subprocess.run(command, input=text, text=True, capture_output=True)
    if result.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{result.stderr}")
    return result


def find_functions(includes, prefix, language):
    """Yields each prototype's result, name and parameters, also under its macro aliases."""
    text = run(clang, "-x", language, "-E", "-P", "-dD", f"-I{cuda}/include",
               f"-I{cuda}/include/cccl", "-", text=includes).stdout
    aliases = re.findall(rf"^#define ({prefix}\w+) (\w+)$", text, re.M)
    text = re.sub(r"^#.*|__attribute__ ?\(\(visibility.*?\)\)\)", "", text, flags=re.M)
    text = " ".join(text.split())
    for result, name, parameters in re.findall(
            rf"((?:const )?\w+[ *]+)({prefix}[A-Z]\w*) ?\(([^()]*)\) ?;", text):
        if result.strip() != "return" and not name.endswith("_internal"):
            for spelling in [name] + [alias for alias, meaning in aliases if meaning == name]:
                yield result, spelling, parameters


def write_call(index, result, name, parameters):
    names = re.findall(r"(\w+) ?(?:\[\w*\])? ?(?:,|$)", parameters)
    arguments = ", ".join(word for word in names if word != "void")
    return f"{result}call{index}({parameters or 'void'}) {{ return {name}({arguments}); }}\n"


def translate(lines, target, language):
    """Returns the translation, and the numbers of the lines that it reports as unsupported."""
    file = Path(work + (".c" if language == "c" else ".cpp"))
    file.write_text("".join(lines))
    result = run(hiplift, *(["--roc"] if target == "roc" else []), str(file), text="")
    reported = re.findall(r":(\d+):\d+: .*\[hiplift-unsupported\]$", result.stderr, re.M)
    return result.stdout, set(map(int, reported))


def check_library(target, headers, prefix, language):
    includes = [f"#include <{header}>\n" for header in headers.split()]
    functions = find_functions("".join(includes), prefix, language)
    lines = includes + [write_call(index, *function) for index, function in enumerate(functions)]
    _, reported = translate(lines, target, language)
    kept = [line for number, line in enumerate(lines, 1) if number not in reported]
    text, _ = translate(kept, target, language)
    run(clang, "-x", language, "-fsyntax-only", *STRICT, "-D__HIP_PLATFORM_AMD__", "-isystem",
        f"{rocm}/include", f"-I{build}/include", "-", text=text)
    return len(kept) - len(includes), len(reported)


for target, headers, prefix, languages in LIBRARIES:
    counts = [check_library(target, headers, prefix, language) for language in languages.split()]
    print(f"{target} {headers}: {counts[0][0]} compile, {counts[0][1]} are reported")
