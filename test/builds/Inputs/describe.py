"""Prints the shared libraries that a file needs, and the kernels that it holds for each GPU."""
import re
import struct
import subprocess
import sys
from pathlib import Path


def read_bundle(data):
    """Yields the target and the bytes of each entry of a Clang offload bundle."""
    count, = struct.unpack_from("<Q", data, 24)
    position = 32
    for _ in range(count):
        offset, size, name_size = struct.unpack_from("<QQQ", data, position)
        position += 24 + name_size
        yield data[position - name_size:position].decode(), data[offset:offset + size]


file = Path(sys.argv[1])
data = file.read_bytes()
if data.startswith(b"\x7fELF"):
    dynamic = subprocess.check_output(["readelf", "-d", file], text=True)
    print("needs", *sorted(re.findall(r"NEEDED.*\[(.*)\]", dynamic)))
for match in re.finditer(rb"__CLANG_OFFLOAD_BUNDLE__.\0{7}", data, re.S):
    for target, code in sorted(read_bundle(data[match.start():])):
        if "gfx" in target:
            kernels = sorted(set(re.findall(rb"\0(\w+)\.kd(?=\0)", code)))
            print(target[target.index("gfx"):] + ":", *(name.decode() for name in kernels))
