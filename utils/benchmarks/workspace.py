"""Where the programs and the sample files are, and hipify-perl's output for them."""
import argparse
import hashlib
import os
import re
import shutil
import subprocess
import sys
from functools import cached_property
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
PRIVATE = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share", "hiplift")
ROCM = PRIVATE / "rocm/usr"
SOURCE_SUFFIXES = {".c", ".cc", ".cpp", ".cxx", ".cu", ".cuh", ".h", ".hpp", ".hxx"}


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--build", type=Path, default=PROJECT / "build", metavar="DIR",
                        help="the build tree (default: build)")
    parser.add_argument("--samples", type=Path, metavar="DIR",
                        default=ROCM / "share/doc/nvidia-cuda-toolkit/examples",
                        help="a tree of CUDA sources (default: NVIDIA's samples)")


def require(path: Path, remedy: str) -> Path:
    if not path.exists():
        sys.exit(f"{Path(sys.argv[0]).name}: {path} is missing: {remedy}")
    return path.resolve()


class Workspace:
    """`scratch` is an empty folder, which the caller removes."""

    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.build = require(options.build, "build the project first")
        self.samples = require(options.samples, "run utils/setup/rocm")
        self.scratch = scratch
        self.hiplift = self.built("bin/hiplift")
        self.hipify = require(ROCM / "bin/hipify-perl", "run utils/setup/rocm")

    def built(self, name: str) -> Path:
        require(self.build / name, "build the project first")
        return self.build / name

    def setting(self, name: str) -> str:
        """Returns a variable of the build's CMake cache."""
        match = re.search(rf"^{name}:\w+=(.*)$", self.built("CMakeCache.txt").read_text(), re.M)
        return match[1] if match else ""

    @cached_property
    def names(self) -> list[Path]:
        """The source files, relative to the samples' folder."""
        return sorted(path.relative_to(self.samples) for path in self.samples.rglob("*")
                      if path.suffix in SOURCE_SUFFIXES and path.is_file())

    def copy_sources(self, to: Path) -> Path:
        for name in self.names:
            (to / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self.samples / name, to / name)
        return to

    @cached_property
    def tree(self) -> Path:
        """A copy of the samples with nothing but their source files."""
        return self.copy_sources(self.scratch / "sources")

    @cached_property
    def hipified(self) -> Path:
        """hipify-perl's translation of the tree. It is slow to make, so the build tree keeps it."""
        digest = hashlib.sha256(self.hipify.read_bytes())
        for name in self.names:
            digest.update(bytes(name) + (self.samples / name).read_bytes())
        kept = self.build / "utils/benchmarks" / f"hipified-{digest.hexdigest()[:12]}"
        if not kept.exists():
            print(f"Running hipify-perl on {len(self.names)} files...", file=sys.stderr)
            folder = self.copy_sources(self.scratch / "hipified")
            subprocess.run(["perl", self.hipify, "-quiet-warnings", "-inplace", *self.names],
                           cwd=folder, check=True)
            partial = kept.with_suffix(".partial")
            shutil.copytree(folder, partial, ignore=shutil.ignore_patterns("*.prehip"),
                            dirs_exist_ok=True)
            partial.rename(kept)
        return kept
