"""Holds every row of the built-in tables against CUDA's and ROCm's real headers.

usage: check_rows.py SCRATCH CUDA_INCLUDE ROCM_INCLUDE HELPER_INCLUDE CLANG HIP_COMMAND... <RULES
Prints each fault, and fails if there is one.
"""
import fnmatch
import re
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path

from probe import probe, read_words
from rules import read_rows

scratch, cuda, rocm, helpers = (Path(argument) for argument in sys.argv[1:5])
clang, hip_command = sys.argv[5], sys.argv[6:]
rows = read_rows(sys.stdin)
faults = []

# The host headers whose declarations must all have rows, and which give the enumerators' values.
CUDA_HEADERS = """cuda_runtime.h cuda.h cuda_profiler_api.h cudaProfiler.h cuComplex.h nvrtc.h
    nccl.h nvtx3/nvToolsExt.h nvtx3/nvToolsExtCuda.h nvtx3/nvToolsExtCudaRt.h cuda_fp8.h cuda_fp4.h
    cublas_v2.h cublasLt.h cublasXt.h cudnn.h cufft.h cufftXt.h curand.h cusolverDn.h cusolverSp.h
    cusolverRf.h cusolverMg.h cusparse.h""".split()
# NCCL's and cuDNN's names are left out, as their versions differ from machine to machine.
PUBLIC_NAME = re.compile(r"(cuda|cu|nvrtc|nvtx|cublas|cufft|curand|cusolver|cusparse)[A-Z]\w+"
                         r"|CU[a-z]\w+|(CU|CUDA|NVRTC)_\w+")
KEYWORDS = {"unsigned", "void", "int", "const", "enum", "struct", "long", "char", "float", "double",
            "sizeof", "true", "false", "nullptr", "bool", "short"}


def read_exceptions():
    """Returns the patterns of exceptions.txt under each heading."""
    patterns, heading = defaultdict(list), ""
    for line in Path(__file__).with_name("exceptions.txt").read_text().splitlines():
        if line.startswith("["):
            heading = line.strip("[]")
        else:
            patterns[heading] += line.partition("#")[0].split()
    return {heading: re.compile("|".join(map(fnmatch.translate, found)))
            for heading, found in patterns.items()}


exceptions = read_exceptions()


def report(heading, row, problem):
    pattern = exceptions.get(heading)
    keys = row.subject, f"{row.get('library')}>{row.target}"
    if not pattern or not any(map(pattern.match, keys)):
        faults.append(f"[{heading}] {row.kind} {row.subject} {row.get('when')}: {problem}")


def last_word(name):
    return re.split(r"::|\.", name)[-1]


def is_ordinary(row):
    """Says whether a row is about a word of C++ or its library, and not one of CUDA's."""
    return row.target == "=" and not row.get("category")


def find_scope_targets():
    return {row.subject: row.subject if row.target == "=" else row.target
            for row in rows if row.kind == "name" and "namespace" in row.words("only")}


scope_targets = find_scope_targets()


def target_names(row):
    """Returns the names that a translation by `row` needs declared, as probe() takes them."""
    if row.kind not in ("name", "call") or row.target == "-" or "member" in row.words("only"):
        return []
    if row.kind == "call":
        # An argument of one of hiplift's macros may be a piece of a name, or a variable of its own.
        words = re.findall(r"(?<![$\w.>])[A-Za-z_][\w:]*", row.target)
        return [word for word in words[:1] + [w for w in words if not re.match("(?i)hiplift_", w)]
                if word not in KEYWORDS]
    if "keyword" in row.words("is") and row.target == "=":
        return []
    scope, _, name = row.subject.rpartition("::")
    name = name if row.target == "=" else re.match(r"[\w:]*", row.target)[0]
    if not name or name in KEYWORDS or name[0].isdigit():
        return []
    if scope:
        outer, separator, inner = scope.partition("::")
        name = f"{scope_targets.get(outer, outer)}{separator}{inner}::{name}"
    return [name + "::" if "namespace" in row.words("only") else name]


def find_header(name):
    roots = (helpers, rocm, Path("/usr/include"), *Path("/usr/include/c++").glob("*"))
    return next((root / name for root in roots if (root / name).exists()), None)


@cache
def text_through(header):
    """Returns the text of one of hiplift's headers, and of those that it includes."""
    text = (helpers / header).read_text()
    return text + "".join(map(text_through, re.findall(r"#\s*include <(hiplift/[^>]*)>", text)))


@cache
def names_through(header):
    """Returns the words in such a header, and the pieces that it pastes at a start or an end."""
    text = text_through(header)
    return [tuple(set(re.findall(pattern, text))) for pattern in (r"\w+", r"(\w+)##", r"##(\w+)")]


def brings(header, name):
    words, starts, ends = names_through(header)
    return name in words or name.startswith(starts) or name.endswith(ends)


def check_subjects():
    paths = [path for path in cuda.rglob("*") if path.is_file()]
    words = read_words(paths)
    files = {str(path.relative_to(cuda)).removeprefix("cccl/") for path in paths}
    files |= {name.rpartition("/")[0] + "/" for name in files}
    for row in rows:
        if row.get("removed") or is_ordinary(row):
            continue
        if row.kind == "header" and row.subject not in files:
            report("not in CUDA", row, "there is no such header")
        elif row.kind in ("name", "call") and last_word(row.subject) not in words:
            report("not in CUDA", row, "no header spells it")


def check_headers():
    for row in rows:
        has_headers = row.kind in ("header", "prefix") and row.target != "-"
        for header in (row.target.split(",") if has_headers else []) + row.words("needs"):
            if not find_header(row.subject if header == "=" else header):
                report("not in ROCm", row, f"there is no {header}")


def check_needs():
    """A target of hiplift's own must come with the header that has it."""
    for row in rows:
        needs = [header for header in row.words("needs") if (helpers / header).exists()]
        for name in map(last_word, target_names(row)):
            if re.match("hiplift|HIPLIFT", name) and not any(brings(h, name) for h in needs):
                report("needs", row, f"its headers do not bring {name}")


def check_second_translation():
    for option in ("", "roc", "native"):
        overridden = {row.subject for row in rows if option and row.get("when") == option}
        active = [row for row in rows if row.kind in ("name", "call", "header")
                  and row.get("when") == (option if row.subject in overridden else "")]
        renamed = {row.subject for row in active if row.target not in ("=", row.subject)}
        for row in active:
            words = [row.target] if row.kind == "header" else re.findall(r"\w+", row.target)
            for word in renamed.intersection(words):
                report("translated again", row, f"{word} has a row of its own ({option})")


def check_targets(declared):
    for row in rows:
        for name in set(target_names(row)) - declared:
            if name + "::" not in declared:
                report("not in ROCm", row, f"{name} is not declared")


def check_values(enumerators, cuda_values, rocm_values):
    for row in enumerators:
        before, after = cuda_values.get(row.subject), rocm_values.get(value_of(row))
        if None not in (before, after) and (before != after) != ("renumbered" in row.words("is")):
            report("renumbered", row, f"CUDA has {before}, and its target {after}")


def check_completeness(declared):
    known = {row.subject for row in rows}
    pattern = exceptions["no row"]
    faults.extend(f"[no row] {name}" for name in sorted(declared - known)
                  if not pattern.match(name))


def value_of(row):
    return row.subject if row.target == "=" else row.target


def list_rocm_headers():
    """Returns every header that a translated file may include, in the order of a prologue."""
    headers = {header for row in rows for header in row.words("needs")}
    headers |= {row.target for row in rows if row.kind == "header"}
    headers = [header for header in headers if (find_header(header) or rocm).is_file()]
    first = ["hip/hip_runtime.h", "hipcub/hipcub.hpp", "thrust/system/hip/error.h",
             "thrust/system/hip/execution_policy.h"]
    return first + sorted(headers, key=lambda header: (not header.startswith("hiplift/"), header))


def main():
    scratch.mkdir(parents=True, exist_ok=True)
    enumerators = [row for row in rows if "enumerator" in row.words("is") and row.target != "-"]
    names = {name for row in rows for name in target_names(row)}
    names |= {name + "::" for name in names if "::" in name.removesuffix("::")}
    declared, rocm_values = probe(hip_command, list_rocm_headers(), names,
                                  set(map(value_of, enumerators)), scratch / "rocm.hip")

    spelled = read_words(cuda.glob("*.h")) | read_words(cuda.glob("nvtx3/*.h"))
    public, cuda_values = probe([clang, "-isystem", cuda], CUDA_HEADERS,
                                filter(PUBLIC_NAME.fullmatch, spelled),
                                {"CUDA_VERSION", *(row.subject for row in enumerators)},
                                scratch / "cuda.cpp")

    # The rows describe CUDA 13. Its predecessor, which Clang 19 gets, lacks the newest names.
    if cuda_values["CUDA_VERSION"] >= 13000:
        check_subjects()
    check_completeness(public)
    check_headers()
    check_needs()
    check_second_translation()
    check_targets(declared)
    check_values(enumerators, cuda_values, rocm_values)
    print(*faults, sep="\n")
    compared = sum(r.subject in cuda_values and value_of(r) in rocm_values for r in enumerators)
    print(f"{len(rows)} rows, {len(declared)} targets found, {compared} values compared, "
          f"{len(faults)} faults")
    return bool(faults)


sys.exit(main())
