#!/usr/bin/env python3
"""Builds a HIP program whose kernels run on the CPU as an AMD GPU's waves would run them.

The compile command follows `--`. Run the result as `WAVESIM_ARCH=gfx942 PROGRAM`.
"""
import argparse
import difflib
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from lockstep import add_wait_points
from lower import lower

HERE = Path(__file__).resolve().parent
STRUCTURE = "-passes=lower-switch,mergereturn,fix-irreducible,unify-loop-exits,structurizecfg"
# Modules load below 2 GB, since a pointer to shared memory must survive a trip through 32 bits.
FIRST_BASE, BASE_STEP = 0x10000000, 0x4000000
TIME_LIMIT = 600


def run(*command: str | Path, text: str | None = None) -> str:
    done = subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="latin-1")
    if done.returncode:
        sys.exit(f"wavesim: {command[0]} failed")
    return done.stdout


@dataclass
class Build:
    compiler: Path
    flags: list[str]
    runtime: Path
    optimize: bool

    def compile(self, source: str, *arguments: str | Path) -> str:
        return run(self.compiler, f"-I{HERE.parent}/semantics", "-cuid=wavesim", *arguments,
                   *self.flags, source)

    def link(self, output: str | Path, *inputs: str | Path) -> None:
        run(self.compiler, "-fuse-ld=lld", "-o", output, *inputs, self.runtime,
            f"-Wl,-rpath,{self.runtime.parent}")

    def build_device(self, source: str, stem: str, arch: str, base: int) -> None:
        """Makes STEM.ARCH.so, and leaves its IR beside it."""
        tools = self.compiler.resolve().parent
        module = self.compile(source, f"--offload-arch={arch}", "--cuda-device-only", "-O3", "-S",
                              "-emit-llvm", "-include", HERE / "host_services.h", "-o", "-")
        module = lower(add_wait_points(run(tools / "opt", "-S", STRUCTURE, text=module)))
        Path(f"{stem}.{arch}.ll").write_text(module, encoding="latin-1")
        # The CPU's own conversions to bfloat16 flush denormals, and the GPU's do not.
        run(tools / "llc", f"-O{self.optimize:d}", "-mtriple=x86_64-linux-gnu", "-mcpu=native",
            "-mattr=-avx512bf16,-avxneconvert",
            "-relocation-model=pic", "-filetype=obj", f"{stem}.{arch}.ll")
        self.link(f"{stem}.{arch}.so", f"{stem}.{arch}.o", "-shared",
                  f"-Wl,-Bsymbolic,--no-undefined,--image-base={base}")

    def build_host(self, source: str, stem: str, arch: str) -> str:
        """Returns an object that serves every GPU: in place of their code it holds `stem`."""
        Path(stem).write_bytes(os.fsencode(stem) + b"\0")
        self.compile(source, f"--offload-arch={arch}", "--cuda-host-only", f"-O{self.optimize:d}",
                     "-fPIC", "-c", "-Xclang", "-fcuda-include-gpubinary", "-Xclang", stem,
                     "-o", f"{stem}.o")
        return f"{stem}.o"

    def build_plain(self, source: str, stem: str) -> str:
        """As nvcc does, compiles a .cpp file for the host alone."""
        run(self.compiler, *self.flags, "-Qunused-arguments", "-D__HIP_PLATFORM_AMD__", "-c",
            f"-O{self.optimize:d}", "-fPIC", "-x", "c++", source, "-o", f"{stem}.o")
        return f"{stem}.o"


def check_output(program: Path, arch: str, expected: Path) -> bool:
    done = subprocess.run([program], env={**os.environ, "WAVESIM_ARCH": arch},
                          stdout=subprocess.PIPE, text=True, timeout=TIME_LIMIT)
    difference = list(difflib.unified_diff(
        expected.read_text().splitlines(), done.stdout.splitlines(), str(expected), arch,
        n=0, lineterm=""))
    if done.returncode:
        difference.append(f"wavesim: as {arch}, the program ended with status {done.returncode}")
    for line in difference:
        print(line, file=sys.stderr)
    return not difference


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runtime", type=Path, required=True, help="libwavesim.so")
    parser.add_argument("-o", dest="program", type=Path, required=True)
    parser.add_argument("--arch", action="append", help="a GPU (default: gfx942 and gfx1100)")
    parser.add_argument("--optimize", action="store_true", help="build slower and run faster")
    parser.add_argument("--check", action="store_true",
                        help="run as each GPU and compare with the first source's .expected file")
    parser.add_argument("command", nargs="+")
    return parser.parse_args()


def main() -> int:
    options = parse_arguments()
    compiler, *arguments = options.command
    sources = [word for before, word in zip(options.command, arguments)
               if word.endswith((".cu", ".hip", ".cpp")) and before != "-include"]
    build = Build(Path(shutil.which(compiler) or compiler),
                  [word for word in arguments if word not in sources],
                  options.runtime.resolve(), options.optimize)
    program, arches = options.program.resolve(), options.arch or ["gfx942", "gfx1100"]
    objects = []
    for index, source in enumerate(sources):
        stem = f"{program}.{index}"
        if source.endswith(".cpp"):
            objects.append(build.build_plain(source, stem))
            continue
        objects.append(build.build_host(source, stem, arches[0]))
        for arch in arches:
            build.build_device(source, stem, arch, FIRST_BASE + index * BASE_STEP)
    build.link(program, *objects)
    if not options.check:
        return 0
    expected = Path(sources[0]).with_suffix(".expected")
    return not all([check_output(program, arch, expected) for arch in arches])


if __name__ == "__main__":
    sys.exit(main())
