"""Marks where the lanes of a wave wait for each other.

The IR has been structured as the GPU back end structures it, so a wave passes its blocks in one
fixed order. Each block, and each operation that other lanes can observe, gets a number in that
order. The runtime always resumes the lanes that wait at the lowest number in the deepest call.
"""
import itertools
import re
from collections.abc import Iterator

from ir import FUNCTION, NAME, split_blocks

# An intrinsic that calls exchange() in runtime/cross_lane.c must be listed here.
CROSS_LANE = re.compile(
    r"@llvm\.amdgcn\.(ballot|icmp|ds\.b?permute|ds\.swizzle|read(first)?lane|(mov|update)\.dpp"
    r"|permlane|s\.barrier|wave\.barrier)|@sim_grid_sync|@llvm\.read_register"
    r"|\b(load|store) (atomic|volatile)\b|\b(atomicrmw|cmpxchg)\b|^\s*fence ")
CALL = re.compile(rf"\bcall [^@\n]*?([@%]{NAME})\(")


def is_lockstep_call(line: str, lockstep: set[str]) -> bool:
    call = CALL.search(line)
    return call is not None and (call[1][0] == "%" or call[1][1:] in lockstep)


def find_lockstep_functions(module: str) -> set[str]:
    """Returns the functions whose lanes can observe each other. The rest run lane by lane."""
    bodies = {match[1]: match[0].split("\n") for match in FUNCTION.finditer(module)}
    found = {name for name, lines in bodies.items() if any(map(CROSS_LANE.search, lines))}
    while callers := {name for name in bodies.keys() - found
                      if any(is_lockstep_call(line, found) for line in bodies[name])}:
        found |= callers
    return found


def order_blocks(blocks: dict[str, list[str]]) -> list[str]:
    """Returns the labels in reverse postorder."""
    def successors(label: str) -> Iterator[str]:
        return iter(re.findall(rf"label %({NAME})", blocks[label][-1]))

    entry = next(iter(blocks))
    finished, seen, path = [], {entry}, [(entry, successors(entry))]
    while path:
        following = next((label for label in path[-1][1] if label not in seen), None)
        if following is None:
            finished.append(path.pop()[0])
        else:
            seen.add(following)
            path.append((following, successors(following)))
    return finished[::-1]


def mark_block(lines: list[str], lockstep: set[str], points: Iterator[int]) -> Iterator[str]:
    has_waited = False
    for line in lines:
        if not line.startswith(" ") or " = phi " in line or " = alloca " in line:
            yield line
            continue
        is_call = is_lockstep_call(line, lockstep)
        if is_call or not has_waited or CROSS_LANE.search(line):
            yield f"  call void @sim_wait(i32 {next(points)})"
            has_waited = True
        if is_call:
            yield from ("  call void @sim_enter()", line, "  call void @sim_leave()")
            has_waited = False
        else:
            yield line


def add_wait_points(module: str) -> str:
    lockstep, points = find_lockstep_functions(module), itertools.count(1)

    def mark_function(function: re.Match[str]) -> str:
        if function[1] not in lockstep:
            return function[0]
        head, *body, tail = function[0].split("\n")
        blocks = split_blocks(body)
        for label in order_blocks(blocks):
            blocks[label] = list(mark_block(blocks[label], lockstep, points))
        return "\n".join([head, *itertools.chain(*blocks.values()), tail])

    return FUNCTION.sub(mark_function, module) + (
        "declare void @sim_wait(i32)\ndeclare void @sim_enter()\ndeclare void @sim_leave()\n")
