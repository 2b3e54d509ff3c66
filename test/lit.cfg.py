"""The lit suite: which files are tests, and the substitutions that they use."""
import os
import shlex
from pathlib import Path

import lit.formats

build = Path(config.build_root)
source = Path(config.source_root)
llvm_bin = Path(config.llvm_root, "bin")
private = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share", "hiplift")

config.name = f"hiplift (Clang {config.clang_version})"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".c", ".cpp", ".cu", ".hip", ".test"]
config.excludes = ["Inputs", "fuzz"]
config.test_source_root = str(source / "test")
config.test_exec_root = str(build / "test")

config.environment["PATH"] = os.pathsep.join([str(llvm_bin), config.environment["PATH"]])
for name in ("HOME", "XDG_DATA_HOME"):
    if name in os.environ:
        config.environment[name] = os.environ[name]


def find_private(name):
    """Returns a folder that the set-up makes. Without it the run fails: no test is skipped."""
    if not (private / name).is_dir():
        lit_config.fatal(f"{private / name} is missing: run utils/check {config.clang_version}")
    return private / name


def join(*words):
    return shlex.join(map(str, words))


rocm = find_private("rocm/usr")
config.rocm_root = str(rocm)
bitcode = rocm / f"lib/llvm-{config.clang_version}/lib/clang/{config.clang_version}/amdgcn/bitcode"
rocm_flags = join(f"--rocm-path={rocm}", "-isystem", rocm / "include",
                  f"--rocm-device-lib-path={bitcode}")

# Clang 19 cannot parse CUDA 13.
cuda_major = 13 if config.clang_version >= 22 else 12
if config.clang_version >= 22:
    config.available_features.add("cuda-surfaces")  # Clang 19 lacks them when it compiles CUDA.
cuda = find_private(f"cuda-{cuda_major}")
cuda_flags = join(f"--cuda-path={cuda}", "-isystem", cuda / "include", "-isystem",
                  cuda / "include/cccl", "-nocudalib", "-Wno-unknown-cuda-version")
if config.clang_version < 22:
    # Without NVIDIA's device library, its device pass would assume the launches of CUDA 9.
    cuda_flags += " -Xclang -target-sdk-version=12.5"

clangxx = join(llvm_bin / "clang++")
plugin = join(build / "lib/hiplift.so")
translate = join(config.python, source / "test/translate.py")
retarget = f"{clangxx} -x hip {rocm_flags} -fplugin={plugin}"
wavesim = join(config.python, source / "test/wavesim/wavesim.py",
               "--runtime", build / "test/wavesim/libwavesim.so")

# lit applies these in order, so a name stands before any that it starts with.
config.substitutions += [
    ("%hiplift", join(build / "bin/hiplift")),
    ("%hip", f"{clangxx} -x hip {rocm_flags} -I {join(build / 'include')}"),
    ("%plugin", plugin),
    ("%clang_version", str(config.clang_version)),
    ("%clangxx", clangxx),
    ("%clang", join(llvm_bin / "clang")),
    ("%cc", f"{join(config.c_compiler)} {config.c_flags}"),
    ("%cuda_root", join(cuda)),
    ("%cuda_major", str(cuda_major)),
    ("%cuda", f"{clangxx} -x cuda {cuda_flags}"),
    ("%rocm_root", join(rocm)),
    ("%rocm_flags", rocm_flags),
    ("%retarget", retarget),
    ("%observe", f"{clangxx} -x cuda {cuda_flags} -fplugin={plugin}"),
    ("%translate", f"{translate} {retarget} --"),
    ("%wavesim", wavesim),
    ("%recorded", f"{wavesim} --check -o %t -- {retarget}"),
    ("%python", join(config.python)),
    ("%build", join(build)),
    ("%root", join(source)),
]
