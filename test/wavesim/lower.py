"""Turns an AMDGPU module into one for x86-64 that the runtime can load.

The intrinsic `llvm.amdgcn.a.b` becomes a call to `sim_a_b`, which the runtime defines.
"""
import re
from collections.abc import Callable

from ir import NAME, split_list

# Applied in order, and never inside a string constant.
REWRITES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"^(@\S+) = external .*addrspace\(3\) global.*", r"\1 = alias i8, ptr @wavesim_dynamic_lds"),
    (r"^(@\S+ = .*addrspace\(3\) global .*(?:undef|poison))(?:, comdat)?",
     r'\1, section "wavesim_lds"'),
    (r"^(target |attributes #|@llvm\.(compiler\.)?used).*", ""),
    (r',? ?\baddrspace\(\d+\)|syncscope\("[^"]*"\) | #\d+\b| immarg\b', ""),
    (r"(?<= )(externally_initialized|protected|hidden|fastcc) ", ""),
    (r"(?<= )addrspacecast\b", "bitcast"),
    (r"\.p[1-5](?=[.(])", ".p0"),
    (r"@llvm\.amdgcn\.([\w.]+)", lambda match: "@sim_" + match[1].replace(".", "_")),
    (r"@llvm\.fmuladd\.", "@llvm.fma."),
    (r"(\bcall [^@\n]*)@llvm\.fma\.((?:v2)?f16)\(", r"\1@wavesim_fma_\2("),
    # An empty assembly statement hides a value from the optimiser; x86 has other register names.
    (r'(asm (?:sideeffect )?"", )("[^"]*")',
     lambda match: match[1] + re.sub(r"\b[vs]\b", "r", match[2])),
]

# The runtime finds the module's shared memory through `wavesim_lds_range`.
SHARED_MEMORY = """
@wavesim_dynamic_lds = global [65536 x i8] zeroinitializer, align 256
@wavesim_lds_anchor = global i8 0, section "wavesim_lds"
@__start_wavesim_lds = external hidden global i8
@__stop_wavesim_lds = external hidden global i8
@wavesim_lds_range = constant [2 x ptr] [ptr @__start_wavesim_lds, ptr @__stop_wavesim_lds]
"""


def define_half_fma(suffix: str, half: str, double: str) -> str:
    """LLVM 19 computes this in single precision for x86-64, which rounds twice."""
    return f"""
define internal {half} @wavesim_fma_{suffix}({half} %a, {half} %b, {half} %c) {{
  %x = fpext {half} %a to {double}
  %y = fpext {half} %b to {double}
  %z = fpext {half} %c to {double}
  %product = fmul {double} %x, %y
  %sum = fadd {double} %product, %z
  %result = fptrunc {double} %sum to {half}
  ret {half} %result
}}"""


def rewrite(module: str) -> str:
    strings: list[str] = []

    def hide(string: re.Match[str]) -> str:
        strings.append(string[0])
        return "\0"

    module = re.sub(r'(?<=\] )c"[^"]*"', hide, module)
    for pattern, replacement in REWRITES:
        module = re.sub(pattern, replacement, module, flags=re.M)
    hidden = iter(strings)
    return re.sub("\0", lambda _: next(hidden), module)


def name_registers(module: str) -> str:
    """Makes each read of a register, such as exec_hi, a call to sim_read_NAME."""
    reads = set(re.findall(r"@llvm\.read_register\.(i\d+)\(metadata (!\d+)\)", module))
    for kind, node in sorted(reads):
        register = re.findall(rf'^{node} = !{{!"(\w+)"}}', module, re.M)[0]
        module = module.replace(f"@llvm.read_register.{kind}(metadata {node})",
                                f"@sim_read_{register}()")
        module += f"declare {kind} @sim_read_{register}()\n"
    return module


def write_entry_point(kernel: str, parameters: list[str]) -> str:
    """Returns a function that unpacks hipLaunchKernel's argument array and calls the kernel."""
    lines, arguments = [], []
    for i, parameter in enumerate(parameters):
        lines += [f"%s{i} = getelementptr ptr, ptr %a, i32 {i}", f"%p{i} = load ptr, ptr %s{i}"]
        if "byref(" in parameter:
            arguments.append(f"ptr %p{i}")
            continue
        kind = re.findall(r'<?\{.*\}>?|<[^>]*>|\[.*\]|%"[^"]+"|\S+', parameter)[0]
        lines.append(f"%v{i} = load {kind}, ptr %p{i}, align 1")
        arguments.append(f"{kind} %v{i}")
    lines += [f"call void @{kernel}({', '.join(arguments)})", "ret void"]
    name = kernel.strip('"')
    return f'define void @"launch.{name}"(ptr %a) {{\n  ' + "\n  ".join(lines) + "\n}"


def lower(module: str) -> str:
    module = name_registers(rewrite(module))
    kernels = re.findall(rf"^define .*amdgpu_kernel void @({NAME})\((.*)", module, re.M)
    # Intrinsics that differed only in an address space now have one name.
    declarations = {name: line for line, name
                    in re.findall(rf"^(declare [^@]*@({NAME}).*)", module, re.M)}
    return "\n".join([
        re.sub(r"^declare .*|(?<= )amdgpu_kernel ", "", module, flags=re.M),
        *declarations.values(), SHARED_MEMORY,
        define_half_fma("f16", "half", "double"),
        define_half_fma("v2f16", "<2 x half>", "<2 x double>"),
        *(write_entry_point(name, split_list(parameters)) for name, parameters in kernels)])
