"""Gives hiplift-nvcc each of nvcc's options, by both names, and prints what became of it."""
import shlex
import subprocess
import sys

# These are spelt alike for Clang and mean the same, or come from the driver itself.
SHARED = {"-c", "-E", "-o", "-x", "-g", "-w", "-pg", "-include", "-isystem", "-shared", "-Xlinker",
          "-Wreorder", "--no-device-link", "-Wno-deprecated-declarations"}


def run(*option):
    result = subprocess.run(["hiplift-nvcc", "--dryrun", "a.cu", *option], capture_output=True,
                            text=True)
    commands = [shlex.split(line) for line in result.stderr.splitlines() if "#$ /" in line]
    if result.returncode == 0:
        passed_on = option[0] not in SHARED and any(option[0] in words for words in commands)
        return "passed on" if passed_on else "accepted"
    return "refused" if " is not supported: " in result.stderr else result.stderr


for line in open(sys.argv[1]):
    if not line.startswith("#"):
        long, short, *value = line.split()
        print(long, *{run(long, *value), run(short, *value)})
