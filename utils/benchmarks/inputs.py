"""Generated CUDA, for the sizes and shapes that the samples lack."""

HEADER = "#include <cuda_runtime.h>\n#include <stdio.h>\n"


def program(kernels: int) -> str:
    """A file that compiles, both as CUDA and after hipify-perl."""
    return HEADER + "".join(f"""
// Scales a tile, and reports what went wrong.
__global__ void scale{i}(float *data, int count) {{
  __shared__ float tile[256];
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  tile[threadIdx.x] = index < count ? data[index] * {i}.5f : 0;
  __syncthreads();
  if (index < count)
    atomicAdd(&data[index], fmaxf(tile[255 - threadIdx.x], 0));
}}
void run{i}(float *host, int count, cudaStream_t stream) {{
  float *data;
  cudaMalloc(&data, count * sizeof(float));
  cudaMemcpyAsync(data, host, count * sizeof(float), cudaMemcpyHostToDevice, stream);
  scale{i}<<<(count + 255) / 256, 256, 0, stream>>>(data, count);
  if (cudaGetLastError() != cudaSuccess)
    printf("scale{i} failed\\n");
  cudaFree(data);
}}
""" for i in range(kernels))


def long_line(statements: int) -> str:
    """One line, with a warning for every fourth call."""
    calls = "cudaFree(a); cudaEventCreate(&e, 0); cudaMemset(a, 0, 4); cudaThreadSynchronize(); "
    return f"{HEADER}void f(void *a, cudaEvent_t e) {{ {calls * statements}}}\n"


def launches(count: int) -> str:
    launch = "  kernel<float, 4><<<dim3(n, 2), 64, 0, stream>>>(data, f(n, 1));\n"
    return f"{HEADER}void run(float *data, int n, cudaStream_t stream) {{\n{launch * count}}}\n"


def nests(depth: int, count: int) -> str:
    """Rewritten calls inside each other's arguments, inside as many conditionals."""
    call = "cudaMemcpyToSymbol(table, host, " * depth + "4" + ")" * depth + ";\n"
    nest = "#if defined(__CUDA_ARCH__) || FAST\n" * depth + call + "#endif\n" * depth
    return f"{HEADER}void f(void *host) {{\n{nest * count}}}\n"
