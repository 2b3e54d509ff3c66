"""Runs commands side by side, and prints what they cost beside the project's goals."""
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from benchmarks.workspace import Workspace

Command = Sequence[str | Path]


@dataclass
class Costs:
    """One value for each run: seconds, and bytes at the peak."""
    wall: list[float] = field(default_factory=list)
    cpu: list[float] = field(default_factory=list)
    memory: list[float] = field(default_factory=list)


def ratios(ours: Sequence[float], theirs: Sequence[float]) -> list[float]:
    return [a / b for a, b in zip(ours, theirs, strict=True)]


class Bench:
    def __init__(self, workspace: Workspace, runs: int, use_cpu: bool) -> None:
        self.workspace = workspace
        self.runs = runs
        self.use_cpu = use_cpu
        self.output = workspace.scratch / "output"  # It is removed before each run.
        self.missed: list[str] = []

    def time(self, costs: Costs) -> list[float]:
        return costs.cpu if self.use_cpu else costs.wall

    def run_once(self, command: Command, costs: Costs, folder: Path | None = None) -> None:
        shutil.rmtree(self.output, ignore_errors=True)
        run = subprocess.run([self.workspace.built("utils/benchmarks/measure"), *command],
                             cwd=folder, capture_output=True, text=True, errors="replace")
        if run.returncode:
            sys.exit(f"bench: this failed: {' '.join(map(str, command))[:2000]}\n"
                     f"{run.stderr[-2000:]}")
        for values, value in zip((costs.wall, costs.cpu, costs.memory), run.stdout.split()):
            values.append(float(value))

    def compare(self, *commands: Command, runs: int | None = None,
                folder: Path | None = None) -> list[Costs]:
        """Takes the commands in turn, so that a change in the machine's load strikes all alike.

        A first round, which fills the caches, is not counted unless `runs` is given.
        """
        for command in commands if runs is None else []:
            self.run_once(command, Costs(), folder)
        pairs = [(command, Costs()) for command in commands]
        for number in range(runs or self.runs):
            for command, costs in reversed(pairs) if number % 2 else pairs:
                self.run_once(command, costs, folder)
        return [costs for _, costs in pairs]

    def heading(self, title: str) -> None:
        print(f"\n### {title}\n\n| Measure | Median | Worst | Goal |\n|---|--:|--:|---|")

    def row(self, name: str, values: Sequence[float], unit: str, at_most: float | None = None,
            at_least: float | None = None) -> None:
        """Prints a row of a Markdown table. The goal applies to the median."""
        def spell(value: float) -> str:
            return f"{value:.{0 if value >= 100 else 1 if value >= 20 else 2}f}{unit}"

        middle = median(values)
        goal = (f"at least {at_least:g}{unit}" if at_least else
                f"at most {at_most:g}{unit}" if at_most else "")
        if (at_least and middle < at_least) or (at_most and middle > at_most):
            goal += ": **missed**"
            self.missed.append(name)
        worst = spell(min(values) if at_least else max(values)) if len(values) > 1 else ""
        print(f"| {name} | {spell(middle)} | {worst} | {goal} |", flush=True)

    def time_row(self, name: str, costs: Costs) -> None:
        self.row(name, [seconds * 1e3 for seconds in self.time(costs)], " ms")

    def memory_row(self, name: str, costs: Costs, at_most: float | None = None) -> None:
        self.row(name, [size / 1e6 for size in costs.memory], " MB", at_most)

    def ratio_row(self, name: str, ours: Costs, theirs: Costs,
                  at_most: float | None = None) -> None:
        self.row(name, ratios(self.time(ours), self.time(theirs)), "x", at_most)
