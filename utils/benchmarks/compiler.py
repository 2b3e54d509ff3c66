"""The plugin and the drivers, each against the same compile without them."""
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import median
from subprocess import check_output

from benchmarks import inputs
from benchmarks.timing import Bench, Command, Costs, ratios
from benchmarks.workspace import ROCM, require

FLAGS = ["-std=c++17", "-O1", "-w", "-c", "-o", "/dev/null"]
GPU = "--offload-arch=gfx90a"


@dataclass
class Program:
    """One file with its include flags, as CUDA and as hipify-perl translates it."""
    name: str
    cuda: Command
    hip: Command


def name_sample(root: Path, name: str) -> Command:
    return [f"-I{root}/Common", f"-I{(root / name).parent}", root / name]


def median_ratio(ours: list[float], theirs: list[float]) -> float:
    return median(ratios(ours, theirs))


class Compilers:
    """Each program is compiled `runs` times, and each of the first `count` samples is a program."""

    def __init__(self, bench: Bench, count: int, runs: int, cuda_root: Path) -> None:
        self.bench, self.count, self.runs, self.cuda_root = bench, count, runs, cuda_root
        version = bench.workspace.setting("HIPLIFT_CLANG_VERSION")
        self.clang = f"clang++-{version}"
        bitcode = ROCM / f"lib/llvm-{version}/lib/clang/{version}/amdgcn/bitcode"
        self.hip: Command = [self.clang, "-x", "hip", GPU, f"--rocm-path={ROCM}",
                             f"-isystem{ROCM}/include", f"--rocm-device-lib-path={bitcode}", *FLAGS]

    @property
    def plugin(self) -> str:
        return f"-fplugin={self.bench.workspace.built('lib/hiplift.so')}"

    @cached_property
    def samples(self) -> list[Program]:
        workspace = self.bench.workspace
        lines = Path(__file__).with_name("compiled.list").read_text().splitlines()
        names = [line for line in lines if not line.startswith("#")][:self.count]
        return [Program(Path(name).name, name_sample(workspace.tree, name),
                        name_sample(workspace.hipified, name)) for name in names]

    def generate(self, kernels: int) -> Program:
        workspace = self.bench.workspace
        cuda = workspace.scratch / f"kernels-{kernels}.cu"
        hip = cuda.with_suffix(".hip")
        cuda.write_text(inputs.program(kernels))
        hip.write_bytes(check_output(["perl", workspace.hipify, "-quiet-warnings", cuda]))
        return Program(f"{kernels} generated kernel{'s' * (kernels > 1)}", [cuda], [hip])

    def measure(self, title: str, rivals: Callable[[Program], tuple[Command, Command]],
                goal: float | None) -> None:
        """`rivals` gives a program's command with hiplift, and the one to compare it with."""
        bench = self.bench
        small, large = self.generate(1), self.generate(300)
        # One short compile varies by more than the goals allow, so it gets more turns.
        groups = [(f"{len(self.samples)} samples", self.samples, self.runs),
                  (small.name, [small], bench.runs), (large.name, [large], self.runs)]
        bench.heading(title)
        bench.run_once(rivals(small)[0], Costs())  # This fills the caches.
        for label, programs, runs in groups:
            times, sizes = [], []
            for program in programs:
                ours, theirs = bench.compare(*rivals(program), runs=runs)
                times.append(median_ratio(bench.time(ours), bench.time(theirs)))
                sizes.append(median_ratio(ours.memory, theirs.memory))
                if sys.stderr.isatty():
                    print(f"  {program.name}: {times[-1]:.2f}x", file=sys.stderr)
            if programs:
                bench.row(f"{label}, time", times, "x", goal)
                bench.row(f"{label}, memory", sizes, "x", goal)

    def measure_retargeting(self) -> None:
        self.measure("Retargeting, against compiling hipify-perl's output",
                     lambda program: ([*self.hip, self.plugin, *program.cuda],
                                      [*self.hip, *program.hip]), 1.10)

    def measure_observing(self) -> None:
        root = self.cuda_root
        require(root / "bin/ptxas", "name a CUDA toolkit with --cuda")
        cuda = [self.clang, "-x", "cuda", "--cuda-gpu-arch=sm_80", f"--cuda-path={root}",
                f"-isystem{root}/include/cccl", *FLAGS]
        self.measure("Observing, against the plain CUDA compile",
                     lambda program: ([*cuda, self.plugin, *program.cuda],
                                      [*cuda, *program.cuda]), 1.05)

    def measure_driver(self) -> None:
        nvcc = self.bench.workspace.built("bin/hiplift-nvcc")
        self.measure("hiplift-nvcc, against the same compile with the plugin's flag",
                     lambda program: ([nvcc, GPU, *FLAGS, *program.cuda],
                                      [*self.hip, self.plugin, *program.cuda]), None)
