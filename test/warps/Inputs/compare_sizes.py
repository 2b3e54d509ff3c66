"""Reads AMDGPU assembly, and fails if a named kernel is over 10% longer than NAME_by_hand."""
import re
import sys


def count_instructions(assembly: str, kernel: str) -> int:
    body = assembly.split(f"\n{kernel}:")[1].split(".Lfunc_end")[0]
    return len(re.findall(r"^\t[a-z]", body, re.M))


def main() -> int:
    assembly, failed = sys.stdin.read(), False
    for kernel in sys.argv[1:]:
        translated = count_instructions(assembly, kernel)
        by_hand = count_instructions(assembly, f"{kernel}_by_hand")
        print(f"{kernel}: {translated} instructions, {by_hand} by hand")
        failed |= not 0 < translated <= 1.1 * by_hand
    return failed


if __name__ == "__main__":
    sys.exit(main())
