"""Prints docs/coverage.md from the built-in tables.

usage: hiplift --dump-rules | python3 -B utils/tables/coverage.py > docs/coverage.md
"""
import sys
from collections import Counter, defaultdict

from rules import Row, read_rows

# Each library of the tables that has names: CUDA's title, and where its names go.
TITLES = {
    "runtime": ("Runtime API", "HIP"),
    "driver": ("Driver API", "HIP"),
    "device": ("Device functions and types", "HIP"),
    "complex": ("cuComplex", "HIP"),
    "rtc": ("NVRTC", "hipRTC"),
    "blas": ("cuBLAS", "hipBLAS"),
    "blaslt": ("cuBLASLt", "hipBLASLt"),
    "sparse": ("cuSPARSE", "hipSPARSE"),
    "solver": ("cuSOLVER", "hipSOLVER"),
    "fft": ("cuFFT", "hipFFT"),
    "rand": ("cuRAND", "hipRAND"),
    "dnn": ("cuDNN", "MIOpen"),
    "cub": ("CUB", "hipCUB"),
    "thrust": ("Thrust", "rocThrust"),
    "nccl": ("NCCL", "RCCL"),
    "nvtx": ("NVTX", "rocTX"),
    "tensor": ("cuTENSOR", "hipTensor"),
    "file": ("cuFile", "hipFile"),
    "wmma": ("wmma", "nothing"),
}
ROC_TITLES = {"blas": "rocBLAS", "sparse": "rocSPARSE", "solver": "rocSOLVER", "rand": "rocRAND"}

PAGE = """\
# Coverage

How many of CUDA's names hiplift translates. Every other name in the tables is reported as
unsupported; `hiplift --explain NAME` describes one.

{names}

"By ROCm alone" counts the names of which some use needs only ROCm, and "with a helper" those that
always bring in one of hiplift's headers. The totals take in the names that CUDA has removed, and
each `_v2` spelling. CUB and Thrust are translated as namespaces, so only their macros and
exceptions are counted.

## With `roc`

The same names with the `roc` option. Those that have no row for it keep the translation above.

{roc}

## Headers

{headers}

A row that covers a folder counts once.

## Method and credit

This page is generated, and a test fails when it is stale:

```sh
build/bin/hiplift --dump-rules | python3 -B utils/tables/coverage.py > docs/coverage.md
```

`test/tables/every-row.test` holds each row against the headers of CUDA 13.0 and ROCm 7.2.4. The
rows that it cannot check are in `test/tables/Inputs/exceptions.txt`, with the reason. Among them
are all of cuTENSOR and cuFile, as Debian packages neither hipTensor nor hipFile.

Most name pairs, and the versions that deprecated and removed each name, are those that AMD
publishes with its HIPIFY tools.
"""


def format_table(titles: list[str], lines: list[list[str]], text_columns: int) -> str:
    rule = ["---"] * text_columns + ["---:"] * (len(titles) - text_columns)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (titles, rule, *lines))


def needs_helper(row: Row) -> bool:
    return "hiplift/" in row.get("needs") + row.target and row.get("only") not in ("c", "host")


def classify(rows: list[Row]) -> str:
    """A name counts as translated if any of its rows does: some have only a `call` row."""
    usable = [row for row in rows if row.target != "-"]
    if not usable:
        return "unsupported"
    return "helper" if all(map(needs_helper, usable)) else "rocm"


def count(rows: list[Row], kinds: tuple[str, ...], when: str) -> dict[str, Counter[str]]:
    """Counts the subjects of each library by class. A namespace or a word of C++ is no subject."""
    subjects: dict[tuple[str, str], list[Row]] = defaultdict(list)
    overridden = {row.subject for row in rows if when and row.get("when") == when}
    for row in rows:
        applies = row.get("when") == (when if row.subject in overridden else "")
        is_scope = row.target == "=" and row.get("only") == "namespace"
        if applies and row.kind in kinds and row.get("category") and not is_scope:
            subjects[row.get("library"), row.subject].append(row)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for (library, _), found in subjects.items():
        counts[library][classify(found)] += 1
    return counts


def format_counts(counts: Counter[str]) -> list[str]:
    total = sum(counts.values())
    share = 100 * (total - counts["unsupported"]) // total
    numbers = total, counts["rocm"], counts["helper"], counts["unsupported"]
    return [*(f"{number:,}" for number in numbers), f"{share}%"]


def main() -> None:
    rows = read_rows(sys.stdin)
    columns = ["By ROCm alone", "With a helper", "Unsupported", "Translated"]
    titles = ["Library", "Goes to", "Names", *columns]

    names = count(rows, ("name", "call"), "")
    lines = [[*TITLES.get(library, (library, "")), *format_counts(names[library])]
             for library in [*TITLES, *sorted(set(names) - set(TITLES))]]
    lines.append(["**All**", "", *format_counts(sum(names.values(), Counter()))])

    roc = count(rows, ("name", "call"), "roc")
    roc_lines = [[TITLES[library][0], target, *format_counts(roc[library])]
                 for library, target in ROC_TITLES.items()]

    headers = format_counts(sum(count(rows, ("header",), "").values(), Counter()))
    sys.stdout.write(PAGE.format(names=format_table(titles, lines, 2),
                                 roc=format_table(titles, roc_lines, 2),
                                 headers=format_table(["Headers", *columns], [headers], 0)))


if __name__ == "__main__":
    main()
