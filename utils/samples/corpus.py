"""NVIDIA's samples as Debian packages them, and the commands that compile one."""
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
PRIVATE = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share", "hiplift")
ROCM = PRIVATE / "rocm/usr"
SAMPLES = ROCM / "share/doc/nvidia-cuda-toolkit/examples"
TIME_LIMIT = 600


def fetch() -> None:
    subprocess.run([HERE.parent / "setup/packages", "22", "samples"], check=True)
    subprocess.run([HERE.parent / "setup/rocm", "extras"], check=True)


def listed() -> list[Path]:
    """The .cu files that compile as CUDA on Debian 12, relative to SAMPLES."""
    return [Path(line) for line in (HERE / "samples.list").read_text().splitlines()]


def project_flags(name: Path) -> list[str]:
    """The -I and -D flags of the sample's Makefile, relative to the sample's folder."""
    folder = (SAMPLES / name).parent
    flags = ["-I.", "-I" + os.path.relpath(SAMPLES / "Common", folder)]
    for above in Path("."), Path(".."):
        if (folder / above / "Makefile").is_file():
            text = re.sub(r"#.*", "", (folder / above / "Makefile").read_text(errors="replace"))
            flags += [f"-I{above / path}"
                      for path in re.findall(r"(?<!\S)-I\s*([\w.][\w./-]*)(?!\S)", text)]
            return flags + re.findall(r"(?<!\S)-D(?!DEBUG|_?WIN)\w+(?:=[\w.]+)?(?!\S)", text)
    return flags


@dataclass
class Outcome:
    succeeded: bool
    messages: str


def run(command: list[str], folder: Path) -> Outcome:
    try:
        done = subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL,
                              stderr=subprocess.PIPE, text=True, errors="replace",
                              timeout=TIME_LIMIT)
    except subprocess.TimeoutExpired:
        return Outcome(False, "error: timed out")
    return Outcome(done.returncode == 0, done.stderr)


@dataclass
class Toolchain:
    build: Path
    version: int

    def plugin(self) -> str:
        return f"-fplugin={self.build / 'lib/hiplift.so'}"

    def hip(self, arch: str) -> list[str]:
        bitcode = ROCM / f"lib/llvm-{self.version}/lib/clang/{self.version}/amdgcn/bitcode"
        return [f"clang++-{self.version}", "-x", "hip", "-std=c++17", "-O1",
                f"--offload-arch={arch}", f"--rocm-path={ROCM}", "-isystem", str(ROCM / "include"),
                f"--rocm-device-lib-path={bitcode}"]

    def cuda(self) -> list[str]:
        """The samples are CUDA 12's, and some use what CUDA 13 removed."""
        cuda = PRIVATE / "cuda-12"
        return [f"clang++-{self.version}", "-x", "cuda", "-std=c++17", "--cuda-gpu-arch=sm_80",
                f"--cuda-path={cuda}", "-isystem", str(cuda / "include"), "-nocudalib",
                "-Wno-unknown-cuda-version",
                # Without CUDA's device library, Clang does not pass the toolkit's version on.
                "-Xclang", "-target-sdk-version=12.9"]
