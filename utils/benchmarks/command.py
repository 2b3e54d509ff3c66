"""The engine and the hiplift command."""
import subprocess
from collections.abc import Callable
from pathlib import Path
from statistics import median

from benchmarks import inputs
from benchmarks.timing import Bench, Command, Costs, ratios


def describe_tree(bench: Bench) -> str:
    workspace = bench.workspace
    size = sum((workspace.samples / name).stat().st_size for name in workspace.names)
    return f"{len(workspace.names)} files, {size / 1e6:.1f} MB"


def translate_tree(bench: Bench, *options: str) -> Command:
    return [bench.workspace.hiplift, *options, f"--o-dir={bench.output}", bench.workspace.tree]


def measure_scanner(bench: Bench) -> None:
    workspace = bench.workspace
    bench.heading(f"The engine on one core ({describe_tree(bench)})")
    speeds = subprocess.check_output(
        [workspace.built("utils/benchmarks/scan"), str(bench.runs + 1), *workspace.names],
        cwd=workspace.samples).split()[1:]
    bench.row("Speed", [float(speed) for speed in speeds], " MB/s", at_least=200)


def measure_file(bench: Bench) -> None:
    workspace = bench.workspace
    by_size = sorted((workspace.samples / name for name in workspace.names if name.suffix == ".cu"),
                     key=lambda path: path.stat().st_size)
    bench.heading("The command on one file")
    for label, path, goal in (("The median .cu file", by_size[len(by_size) // 2], 2),
                              ("The largest .cu file", by_size[-1], None)):
        ours, cat = bench.compare([workspace.hiplift, path], ["cat", path])
        bench.time_row(f"{label} ({path.stat().st_size / 1e3:.0f} kB)", ours)
        bench.ratio_row(f"{label}, against `cat`", ours, cat, goal)


def measure_tree(bench: Bench) -> None:
    bench.heading(f"The command on a tree ({describe_tree(bench)})")
    ours, copy, one_thread, roc = bench.compare(
        translate_tree(bench), ["cp", "-r", bench.workspace.tree, bench.output],
        translate_tree(bench, "-j1"), translate_tree(bench, "-roc"))
    bench.time_row("`hiplift --o-dir`", ours)
    bench.ratio_row("Against `cp -r`", ours, copy, 2)
    bench.ratio_row("With one thread, against `cp -r`", one_thread, copy)
    bench.ratio_row("With `-roc`, against without", roc, ours)
    bench.memory_row("Peak memory", ours, 32)


def measure_hipify(bench: Bench) -> None:
    workspace = bench.workspace
    bench.heading(f"Against hipify-perl ({describe_tree(bench)})")
    [ours] = bench.compare(translate_tree(bench))
    # It is given the lighter job: one process, whose output is thrown away.
    perl = Costs()
    bench.run_once(["perl", workspace.hipify, "-quiet-warnings", *workspace.names], perl,
                   workspace.tree)
    bench.row("`hipify-perl -quiet-warnings`, one run", bench.time(perl), " s")
    bench.row("`hiplift --o-dir` is faster by",
              [median(bench.time(perl)) / seconds for seconds in bench.time(ours)], "x",
              at_least=250)


def measure_report(bench: Bench) -> None:
    workspace = bench.workspace
    bench.heading(f"The report ({describe_tree(bench)})")
    formats = ("html", "json", "sarif")
    options = ["--no-output", *(f"--report={bench.output}/report.{name}" for name in formats)]
    commands: list[Command] = [[workspace.hiplift, option, workspace.tree] for option in options]
    plain, *reports = bench.compare(*commands)
    bench.time_row("`--no-output`", plain)
    for name, costs in zip(formats, reports):
        bench.ratio_row(f"`--report=report.{name}`, against that", costs, plain)
        bench.memory_row(f"`--report=report.{name}`, peak memory", costs)


def write_input(bench: Bench, name: str, text: str, copies: int = 1) -> Path:
    """Returns a folder with the copies, a hundred in each folder below it."""
    folder = bench.workspace.scratch / name
    for number in range(copies):
        path = folder / str(number // 100) / f"{number}.cu"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return folder


def measure_scaling(bench: Bench) -> None:
    bench.heading("Ten times the input")
    shapes: dict[str, Callable[[int], tuple[str, int]]] = {
        "File size (1.4 MB)": lambda scale: (inputs.program(2000 * scale), 1),
        "Line length (0.4 MB)": lambda scale: (inputs.long_line(5000 * scale), 1),
        "File count (300)": lambda scale: (inputs.program(10), 300 * scale),
        "Launches (10,000)": lambda scale: (inputs.launches(10000 * scale), 1),
        "Nesting (20 deep)": lambda scale: (inputs.nests(20 * scale, 400), 1),
    }
    for number, (name, make) in enumerate(shapes.items()):
        commands: list[Command] = [
            [bench.workspace.hiplift, "-j1", "--hip-kernel-execution-syntax",
             f"--o-dir={bench.output}", write_input(bench, f"{number}-{scale}", *make(scale))]
            for scale in (1, 10)]
        small, large = bench.compare(*commands)
        bench.ratio_row(f"{name}, time", large, small, 11)
        bench.row(f"{name}, memory", ratios(large.memory, small.memory), "x", 11)
