"""The kinds of difference from hipify-perl that docs/hipify.md lists, and how to recognise each.

A new name counts as explained only if a real header has it, so a slip in a table is not excused.
"""
import re
import subprocess
from collections.abc import Callable, Iterable
from pathlib import Path

from benchmarks.differences import Difference
from benchmarks.workspace import PRIVATE, ROCM, Workspace

ADDED_INCLUDES = "Added includes"
PROLOGUE_LINE = re.compile(r'(#include [<"].*[>"]|#define HIPLIFT_\w+ \w+)\r?')
EDITED_BY_HIPIFY = {"cudaFuncGetAttributes", "cuOccupancyMaxPotentialBlockSize"}
KEYWORDS = {"const", "void", "int", "unsigned", "static", "size_t", "reinterpret_cast"}


def words_of(text: str) -> set[str]:
    return set(re.findall(r"\b[A-Za-z_]\w*", text)) - KEYWORDS


def find_words(words: Iterable[str], folder: Path) -> set[str]:
    found = subprocess.run(["grep", "-rhoawFf", "-", folder], input="\n".join(words), text=True,
                           stdout=subprocess.PIPE, env={"LC_ALL": "C", "PATH": "/usr/bin:/bin"})
    return set(found.stdout.split())


def open_calls(code: str) -> set[str]:
    """Returns the names whose parenthesis is still open at the end of `code`."""
    stack: list[str] = []
    for name, bracket in re.findall(r"(\w*)\s*([()])", code):
        stack = [*stack, name] if bracket == "(" else stack[:-1]
    return set(stack)


class Classifier:
    def __init__(self, workspace: Workspace, differences: list[Difference]) -> None:
        rules = subprocess.check_output([workspace.hiplift, "--dump-rules"], text=True)
        self.calls = set(re.findall(r"^call\s+(\w+)", rules, re.M)) | EDITED_BY_HIPIFY
        self.unsupported = set(re.findall(r"^(?:name|header)\s+(\S+)\s+-", rules, re.M))
        self.experimental = set(re.findall(r"^name\s+(\S+).* experimental=", rules, re.M))
        self.known = set(re.findall(r"^name\s+(\S+)", rules, re.M))
        self.project_files = {name.name for name in workspace.names}
        self.helpers = workspace.built("include")
        words = {word for each in differences if each.kind == "code"
                 for word in words_of(f"{each.source} {each.ours}")}
        self.in_rocm = find_words(words, ROCM / "include")
        self.in_helpers = find_words(words, self.helpers / "hiplift")
        # A macro defines each shuffle together with its _sync form.
        shuffles = find_words({word.removesuffix("_sync") for word in words if "_shfl" in word},
                              self.helpers / "hiplift")
        self.in_helpers |= {f"{word}_sync" for word in shuffles}
        self.in_cuda = find_words({word for word in words if re.match("cu[^_]*[A-Z]|CU.*_", word)},
                                  PRIVATE / "cuda-13/include")
        self.kinds: dict[str, Callable[[Difference], object]] = {
            "Comments and strings": lambda d: d.kind in ("comment", "string") and is_kept(d),
            "The project's headers": self.is_project_header,
            "Header paths": self.is_header_path,
            "Names that ROCm lacks": self.is_unsupported,
            "The project's names": self.is_project_name,
            "Inline PTX": lambda d: re.search(r"\b(__)?asm(__)?\b", d.before + d.source),
            "Case labels": is_case_label,
            "Operators and overloads": lambda d: not d.source and not d.theirs and re.fullmatch(
                r" ?(HIPLIFT_(PREFERRED|FORWARD_\w+\(.*\)) ?)+", d.ours),
            "Shared objects": is_shared_object,
            "Index types": lambda d: not d.source and (
                d.ours in ("hiplift_shape(", "hiplift_index(")
                or d.ours == ")" and re.search(r"<<<[^>]*$|\buint3\b", d.before)),
            "Arguments": self.is_argument_edit,
            "Guards and versions": lambda d: self.is_declared(d) and re.search(
                r"_VER(SION|_)|_ARCH_|^__CUDACC|^__NVCC|_[Hh]_*$|^CUSPARSEAPI$", d.source),
            "Warps": lambda d: self.is_helper(d) and re.search(
                r"shfl|ballot|_sync$|warp|activemask|^cooperative_groups$", d.source, re.I),
            "Wrappers": self.is_helper,
            "More names": lambda d: self.is_declared(d) and d.theirs == d.source,
            "Corrected names": self.is_declared,
        }

    def classify(self, difference: Difference) -> str | None:
        return next((kind for kind, test in self.kinds.items() if test(difference)), None)

    def is_project_header(self, d: Difference) -> bool:
        return (d.kind == "header" and is_kept(d)
                and Path(path_of(d.source)).name in self.project_files)

    def is_header_path(self, d: Difference) -> bool:
        path = path_of(d.ours)
        return d.kind == "header" and (
            path_of(d.source) == f"cuda/std/{path}"
            or any((folder / path).is_file() for folder in (ROCM / "include", self.helpers)))

    def is_unsupported(self, d: Difference) -> bool:
        return is_kept(d) and path_of(d.source) in self.unsupported | self.experimental

    def is_project_name(self, d: Difference) -> bool:
        return (d.kind == "code" and is_kept(d) and d.source.isidentifier()
                and d.source not in self.known | self.in_cuda)

    def is_declared(self, d: Difference) -> bool:
        """Says whether a name became words that ROCm or hiplift's headers have."""
        return (d.source.isidentifier() and d.ours != "" and not is_kept(d)
                and words_of(d.ours) <= self.in_rocm | self.in_helpers)

    def is_helper(self, d: Difference) -> bool:
        return self.is_declared(d) and d.ours.lower().startswith("hiplift")

    def is_argument_edit(self, d: Difference) -> bool:
        if d.source in self.calls:
            return self.is_declared(d) and "(" in d.ours + d.theirs
        # The last bracket of an edit may stand after the call's own, and its caller's.
        callers = open_calls(d.before.rstrip(")"))
        return bool(callers & self.calls) and not d.source.isidentifier() and (
            words_of(d.ours) <= self.in_rocm | self.in_helpers)


def is_kept(d: Difference) -> bool:
    return d.ours == d.source


def path_of(header: str) -> str:
    return header.strip(' \t<>"')


def is_case_label(d: Difference) -> bool:
    if d.source == "case":
        return d.ours.startswith("/* case ")
    return d.ours == "" and re.search(r"\bcase\s*\w*\s*$", d.before) is not None


def is_shared_object(d: Difference) -> bool:
    """Plain storage, or `__shared__` moved behind `alignas`."""
    if re.search(r"HIPLIFT_(SHARED|STORAGE|NAME)\b", d.ours):
        return True
    return "__shared__" in d.before + d.source and all(
        text.strip() in ("", ")", "__shared__") for text in (d.source, d.ours))
